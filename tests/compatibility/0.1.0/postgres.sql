SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.api_keys (
    pk bigint NOT NULL,
    id text NOT NULL,
    digest text NOT NULL,
    name text,
    role text NOT NULL,
    project_pk bigint,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT ck_api_keys_project CHECK (((role = 'admin'::text) = (project_pk IS NULL))),
    CONSTRAINT ck_api_keys_role CHECK ((role = ANY (ARRAY['admin'::text, 'write'::text, 'read'::text])))
);
CREATE SEQUENCE public.api_keys_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.api_keys_pk_seq OWNED BY public.api_keys.pk;
CREATE TABLE public.assignments (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    order_pk bigint NOT NULL,
    id text NOT NULL,
    sentence_pk bigint,
    status text NOT NULL,
    judged text,
    price bigint NOT NULL,
    basis text NOT NULL,
    probability double precision NOT NULL,
    model_name text NOT NULL,
    model_version bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    translator_pk bigint,
    CONSTRAINT ck_assignments_basis CHECK ((basis = ANY (ARRAY['best'::text, 'trial'::text, 'random'::text]))),
    CONSTRAINT ck_assignments_judged CHECK ((judged = ANY (ARRAY['accepted'::text, 'ungraded'::text, 'pending'::text, 'rejected'::text, 'deleted'::text]))),
    CONSTRAINT ck_assignments_lease_has_a_pair CHECK (((status <> 'leased'::text) OR ((translator_pk + sentence_pk) IS NOT NULL))),
    CONSTRAINT ck_assignments_only_work_is_judged CHECK (((status = 'submitted'::text) = (judged IS NOT NULL))),
    CONSTRAINT ck_assignments_price CHECK ((price >= 0)),
    CONSTRAINT ck_assignments_probability CHECK (((probability >= (0)::double precision) AND (probability <= (1)::double precision))),
    CONSTRAINT ck_assignments_status CHECK ((status = ANY (ARRAY['leased'::text, 'submitted'::text, 'expired'::text, 'declined'::text, 'withdrawn'::text])))
);
CREATE SEQUENCE public.assignments_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assignments_pk_seq OWNED BY public.assignments.pk;
CREATE TABLE public.clicks (
    pk bigint NOT NULL,
    sentence_pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    translator_pk bigint NOT NULL,
    unknown json NOT NULL,
    asked json,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.clicks_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.clicks_pk_seq OWNED BY public.clicks.pk;
CREATE TABLE public.deliveries (
    pk bigint NOT NULL,
    webhook_pk bigint NOT NULL,
    event_pk bigint NOT NULL,
    status text NOT NULL,
    failures bigint NOT NULL,
    next_attempt_at timestamp with time zone,
    attempts json NOT NULL,
    CONSTRAINT ck_deliveries_status CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);
CREATE SEQUENCE public.deliveries_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.deliveries_pk_seq OWNED BY public.deliveries.pk;
CREATE TABLE public.events (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    type text NOT NULL,
    data json NOT NULL,
    translator_pk bigint,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.events_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_pk_seq OWNED BY public.events.pk;
CREATE TABLE public.fitted_abilities (
    pk bigint NOT NULL,
    model_version_pk bigint NOT NULL,
    translator_pk bigint NOT NULL,
    parameters json NOT NULL
);
CREATE SEQUENCE public.fitted_abilities_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fitted_abilities_pk_seq OWNED BY public.fitted_abilities.pk;
CREATE TABLE public.grades (
    pk bigint NOT NULL,
    sentence_pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    translator_pk bigint NOT NULL,
    grader text NOT NULL,
    acceptable boolean,
    score bigint,
    fluency bigint,
    adequacy bigint,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_grades_adequacy CHECK (((adequacy >= 1) AND (adequacy <= 5))),
    CONSTRAINT ck_grades_fluency CHECK (((fluency >= 1) AND (fluency <= 5))),
    CONSTRAINT ck_grades_not_empty CHECK (((acceptable IS NOT NULL) OR (COALESCE(score, fluency, adequacy) IS NOT NULL))),
    CONSTRAINT ck_grades_score CHECK (((score >= 1) AND (score <= 5)))
);
CREATE SEQUENCE public.grades_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.grades_pk_seq OWNED BY public.grades.pk;
CREATE TABLE public.idempotent_replies (
    pk bigint NOT NULL,
    digest text NOT NULL,
    request_digest text NOT NULL,
    status bigint NOT NULL,
    sealed_body bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.idempotent_replies_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.idempotent_replies_pk_seq OWNED BY public.idempotent_replies.pk;
CREATE TABLE public.jobs (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    options json NOT NULL,
    status text NOT NULL,
    progress double precision NOT NULL,
    result json,
    error json,
    postponed_at timestamp with time zone,
    dispatched_at timestamp with time zone,
    claim text,
    heartbeat_at timestamp with time zone,
    lost_runs bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    CONSTRAINT ck_jobs_progress CHECK (((progress >= (0)::double precision) AND (progress <= (1)::double precision))),
    CONSTRAINT ck_jobs_status CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text])))
);
CREATE SEQUENCE public.jobs_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.jobs_pk_seq OWNED BY public.jobs.pk;
CREATE TABLE public.links (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    signing_key text NOT NULL,
    role text NOT NULL,
    translator_pk bigint,
    grader text,
    order_id text,
    task_limit bigint,
    tasks_done bigint NOT NULL,
    completion_url text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT ck_links_grader CHECK (((role = 'grader'::text) = (grader IS NOT NULL))),
    CONSTRAINT ck_links_role CHECK ((role = ANY (ARRAY['translator'::text, 'grader'::text]))),
    CONSTRAINT ck_links_translator CHECK (((role <> 'translator'::text) OR (translator_pk IS NOT NULL)))
);
CREATE SEQUENCE public.links_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.links_pk_seq OWNED BY public.links.pk;
CREATE TABLE public.model_versions (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    version bigint NOT NULL,
    name text NOT NULL,
    revision bigint NOT NULL,
    resource_pks json NOT NULL,
    features json NOT NULL,
    settings json NOT NULL,
    data json NOT NULL,
    objective double precision NOT NULL,
    iterations bigint NOT NULL,
    converged boolean NOT NULL,
    seconds double precision NOT NULL,
    parameters json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.model_versions_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.model_versions_pk_seq OWNED BY public.model_versions.pk;
CREATE TABLE public.order_sentences (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    order_pk bigint NOT NULL,
    sentence_pk bigint NOT NULL,
    held boolean NOT NULL,
    random boolean NOT NULL,
    state text NOT NULL,
    attention text,
    judged text,
    score double precision,
    translator_pk bigint,
    CONSTRAINT ck_order_sentences_attention CHECK ((attention = ANY (ARRAY['attempt_limit'::text, 'nobody_left'::text, 'in_another_order'::text]))),
    CONSTRAINT ck_order_sentences_attention_has_a_cause CHECK (((state = 'attention'::text) = (attention IS NOT NULL))),
    CONSTRAINT ck_order_sentences_judged CHECK ((judged = ANY (ARRAY['accepted'::text, 'ungraded'::text, 'pending'::text, 'rejected'::text]))),
    CONSTRAINT ck_order_sentences_state CHECK ((state = ANY (ARRAY['open'::text, 'leased'::text, 'grading'::text, 'accepted'::text, 'attention'::text, 'cancelled'::text])))
);
CREATE SEQUENCE public.order_sentences_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.order_sentences_pk_seq OWNED BY public.order_sentences.pk;
CREATE TABLE public.orders (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    status text NOT NULL,
    budget bigint,
    spent bigint NOT NULL,
    reserved bigint NOT NULL,
    max_attempts bigint NOT NULL,
    lease_seconds bigint NOT NULL,
    min_probability double precision NOT NULL,
    accept_above double precision,
    trial_share double precision NOT NULL,
    random_share double precision NOT NULL,
    leases_made bigint NOT NULL,
    trials_made bigint NOT NULL,
    edition text NOT NULL,
    ended_at timestamp with time zone,
    finished_while_paused boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_orders_budget CHECK (((spent + reserved) <= budget)),
    CONSTRAINT ck_orders_ended_at CHECK (((status = ANY (ARRAY['open'::text, 'paused'::text])) = (ended_at IS NULL))),
    CONSTRAINT ck_orders_limits CHECK (((max_attempts > 0) AND (lease_seconds > 0))),
    CONSTRAINT ck_orders_money CHECK (((spent >= 0) AND (reserved >= 0))),
    CONSTRAINT ck_orders_nothing_left_reserved CHECK (((ended_at IS NULL) OR (reserved = 0))),
    CONSTRAINT ck_orders_status CHECK ((status = ANY (ARRAY['open'::text, 'paused'::text, 'finished'::text, 'cancelled'::text])))
);
CREATE SEQUENCE public.orders_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.orders_pk_seq OWNED BY public.orders.pk;
CREATE TABLE public.projects (
    pk bigint NOT NULL,
    id text NOT NULL,
    source_language text NOT NULL,
    target_language text NOT NULL,
    model text NOT NULL,
    accept_at bigint NOT NULL,
    vocabulary_precision double precision,
    translation_precision double precision,
    pinned_version bigint,
    latest_version bigint NOT NULL,
    revision bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_projects_accept_at CHECK (((accept_at >= 1) AND (accept_at <= 5))),
    CONSTRAINT ck_projects_precisions CHECK (((vocabulary_precision > (0)::double precision) AND (translation_precision > (0)::double precision)))
);
CREATE SEQUENCE public.projects_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.projects_pk_seq OWNED BY public.projects.pk;
CREATE TABLE public.resources (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    size bigint NOT NULL,
    content text NOT NULL,
    language_model bytea,
    retired boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_resources_kind CHECK ((kind = ANY (ARRAY['frequency'::text, 'graded'::text, 'corpus'::text])))
);
CREATE SEQUENCE public.resources_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.resources_pk_seq OWNED BY public.resources.pk;
CREATE TABLE public.sentences (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    text text NOT NULL,
    "references" json NOT NULL,
    domain text,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_sentences_text CHECK ((text <> ''::text))
);
CREATE SEQUENCE public.sentences_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sentences_pk_seq OWNED BY public.sentences.pk;
CREATE TABLE public.translations (
    pk bigint NOT NULL,
    sentence_pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    translator_pk bigint NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_translations_text CHECK ((text <> ''::text))
);
CREATE SEQUENCE public.translations_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.translations_pk_seq OWNED BY public.translations.pk;
CREATE TABLE public.translators (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    price bigint NOT NULL,
    capacity bigint,
    active boolean NOT NULL,
    revision bigint NOT NULL,
    evidence_revision bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_translators_capacity CHECK ((capacity >= 0)),
    CONSTRAINT ck_translators_price CHECK ((price >= 0))
);
CREATE SEQUENCE public.translators_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.translators_pk_seq OWNED BY public.translators.pk;
CREATE TABLE public.webhooks (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    events json,
    active boolean NOT NULL,
    busy_until timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.webhooks_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.webhooks_pk_seq OWNED BY public.webhooks.pk;
CREATE TABLE public.word_tests (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    translator_pk bigint NOT NULL,
    id text NOT NULL,
    words json NOT NULL,
    made_up json NOT NULL,
    unknown json,
    created_at timestamp with time zone NOT NULL,
    answered_at timestamp with time zone,
    CONSTRAINT ck_word_tests_answer CHECK (((unknown IS NULL) = (answered_at IS NULL)))
);
CREATE SEQUENCE public.word_tests_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.word_tests_pk_seq OWNED BY public.word_tests.pk;
ALTER TABLE ONLY public.api_keys ALTER COLUMN pk SET DEFAULT nextval('public.api_keys_pk_seq'::regclass);
ALTER TABLE ONLY public.assignments ALTER COLUMN pk SET DEFAULT nextval('public.assignments_pk_seq'::regclass);
ALTER TABLE ONLY public.clicks ALTER COLUMN pk SET DEFAULT nextval('public.clicks_pk_seq'::regclass);
ALTER TABLE ONLY public.deliveries ALTER COLUMN pk SET DEFAULT nextval('public.deliveries_pk_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN pk SET DEFAULT nextval('public.events_pk_seq'::regclass);
ALTER TABLE ONLY public.fitted_abilities ALTER COLUMN pk SET DEFAULT nextval('public.fitted_abilities_pk_seq'::regclass);
ALTER TABLE ONLY public.grades ALTER COLUMN pk SET DEFAULT nextval('public.grades_pk_seq'::regclass);
ALTER TABLE ONLY public.idempotent_replies ALTER COLUMN pk SET DEFAULT nextval('public.idempotent_replies_pk_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN pk SET DEFAULT nextval('public.jobs_pk_seq'::regclass);
ALTER TABLE ONLY public.links ALTER COLUMN pk SET DEFAULT nextval('public.links_pk_seq'::regclass);
ALTER TABLE ONLY public.model_versions ALTER COLUMN pk SET DEFAULT nextval('public.model_versions_pk_seq'::regclass);
ALTER TABLE ONLY public.order_sentences ALTER COLUMN pk SET DEFAULT nextval('public.order_sentences_pk_seq'::regclass);
ALTER TABLE ONLY public.orders ALTER COLUMN pk SET DEFAULT nextval('public.orders_pk_seq'::regclass);
ALTER TABLE ONLY public.projects ALTER COLUMN pk SET DEFAULT nextval('public.projects_pk_seq'::regclass);
ALTER TABLE ONLY public.resources ALTER COLUMN pk SET DEFAULT nextval('public.resources_pk_seq'::regclass);
ALTER TABLE ONLY public.sentences ALTER COLUMN pk SET DEFAULT nextval('public.sentences_pk_seq'::regclass);
ALTER TABLE ONLY public.translations ALTER COLUMN pk SET DEFAULT nextval('public.translations_pk_seq'::regclass);
ALTER TABLE ONLY public.translators ALTER COLUMN pk SET DEFAULT nextval('public.translators_pk_seq'::regclass);
ALTER TABLE ONLY public.webhooks ALTER COLUMN pk SET DEFAULT nextval('public.webhooks_pk_seq'::regclass);
ALTER TABLE ONLY public.word_tests ALTER COLUMN pk SET DEFAULT nextval('public.word_tests_pk_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.api_keys VALUES (1, '8e61a6642a654a808d5f8c0a8812a675', 'f0033216cb660cb1aa68edc0b58166d2d3026a76629c6e552b52a862f628f2a1', NULL, 'write', 1, '2026-12-26 09:11:52.216775+00', NULL);
INSERT INTO public.assignments VALUES (1, 1, 1, '4ea17f50396d4c058ce0dcc1308e89e7', 9, 'submitted', 'accepted', 10, 'best', 0.331765072582594, 'auto', 0, '2026-12-26 09:11:50.848133+00', '2026-12-26 10:11:50.847054+00', '2026-12-26 09:11:50.879013+00', 1);
INSERT INTO public.assignments VALUES (2, 1, 1, '4bb46dd34ac64804a494c1c349b70cc8', 10, 'submitted', 'accepted', 10, 'best', 0.4805671239888015, 'auto', 0, '2026-12-26 09:11:50.969217+00', '2026-12-26 10:11:50.968875+00', '2026-12-26 09:11:50.985369+00', 2);
INSERT INTO public.assignments VALUES (3, 1, 1, '89d93970bf0e46ebb03ed89564ffc488', 11, 'submitted', 'accepted', 10, 'best', 0.3851410531285173, 'auto', 0, '2026-12-26 09:11:51.06602+00', '2026-12-26 10:11:51.065694+00', '2026-12-26 09:11:51.082508+00', 3);
INSERT INTO public.assignments VALUES (4, 1, 1, '68f8427447714f0dacc802e681b05819', 12, 'submitted', 'accepted', 10, 'best', 0.5574476343856453, 'auto', 0, '2026-12-26 09:11:51.163383+00', '2026-12-26 10:11:51.163071+00', '2026-12-26 09:11:51.177109+00', 4);
INSERT INTO public.clicks VALUES (1, 5, 1, 1, '[]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (2, 8, 1, 1, '[]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (3, 6, 1, 1, '["inclination"]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (4, 8, 1, 2, '["robinson"]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (5, 7, 1, 2, '["gcc"]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (6, 1, 1, 2, '["selective"]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (7, 4, 1, 3, '[]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (8, 5, 1, 3, '[]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (9, 7, 1, 3, '["boobs"]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (10, 5, 1, 4, '[]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (11, 8, 1, 4, '["robinson"]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.clicks VALUES (12, 7, 1, 4, '["betrayal","boobs","dim"]', NULL, '2026-12-26 09:11:49.102174+00', '2026-12-26 09:11:49.102174+00');
INSERT INTO public.events VALUES (1, 1, '1e38d2d7679946c58807263c3c584079', 'assignment.created', '{"assignment":"4ea17f50396d4c058ce0dcc1308e89e7","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-26T10:11:50.847054Z"}', 1, '2026-12-26 09:11:50.854604+00');
INSERT INTO public.events VALUES (2, 1, '76ee03dc8ddb41b2bec50d146719c749', 'assignment.submitted', '{"assignment":"4ea17f50396d4c058ce0dcc1308e89e7","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-26T10:11:50.847054Z"}', 1, '2026-12-26 09:11:50.879341+00');
INSERT INTO public.events VALUES (3, 1, 'a07319c1e919421986045a059bdf8c64', 'sentence.accepted', '{"order":"o","sentence":"new0","translator":null,"judged":"accepted"}', 1, '2026-12-26 09:11:50.903735+00');
INSERT INTO public.events VALUES (4, 1, 'fd955e38d3c5447a8aaf96e379b05938', 'assignment.created', '{"assignment":"4bb46dd34ac64804a494c1c349b70cc8","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-26T10:11:50.968875Z"}', 2, '2026-12-26 09:11:50.971769+00');
INSERT INTO public.events VALUES (5, 1, 'e38137e9ca5f4b3489f84281b0f63bfb', 'assignment.submitted', '{"assignment":"4bb46dd34ac64804a494c1c349b70cc8","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-26T10:11:50.968875Z"}', 2, '2026-12-26 09:11:50.985607+00');
INSERT INTO public.events VALUES (6, 1, 'daf5ae2112764bc08ca4d093dd03d290', 'sentence.accepted', '{"order":"o","sentence":"new1","translator":null,"judged":"accepted"}', 2, '2026-12-26 09:11:51.000608+00');
INSERT INTO public.events VALUES (7, 1, '98bda2b0c21149f3874f890242d1e52c', 'assignment.created', '{"assignment":"89d93970bf0e46ebb03ed89564ffc488","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-26T10:11:51.065694Z"}', 3, '2026-12-26 09:11:51.068692+00');
INSERT INTO public.events VALUES (8, 1, '0a2edaba949c41108cfe8fa1345b8d25', 'assignment.submitted', '{"assignment":"89d93970bf0e46ebb03ed89564ffc488","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-26T10:11:51.065694Z"}', 3, '2026-12-26 09:11:51.082828+00');
INSERT INTO public.events VALUES (9, 1, 'cff1c882814f44aa8954d046218972b4', 'sentence.accepted', '{"order":"o","sentence":"new2","translator":null,"judged":"accepted"}', 3, '2026-12-26 09:11:51.09863+00');
INSERT INTO public.events VALUES (10, 1, '44bfb7dce87c4a38ad8b599a226dcaf2', 'assignment.created', '{"assignment":"68f8427447714f0dacc802e681b05819","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-26T10:11:51.163071Z"}', 4, '2026-12-26 09:11:51.165387+00');
INSERT INTO public.events VALUES (11, 1, 'c74e8826d7db42e8bf077b1b247163db', 'assignment.submitted', '{"assignment":"68f8427447714f0dacc802e681b05819","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-26T10:11:51.163071Z"}', 4, '2026-12-26 09:11:51.177284+00');
INSERT INTO public.events VALUES (12, 1, '79569cc3ea1642dfb32dca97f29309c4', 'sentence.accepted', '{"order":"o","sentence":"new3","translator":null,"judged":"accepted"}', 4, '2026-12-26 09:11:51.19292+00');
INSERT INTO public.events VALUES (13, 1, '58f59f9a01f64140bd43da14fcb1633c', 'model.trained', '{"version":1,"name":"vktqp-d"}', NULL, '2026-12-26 09:11:51.931642+00');
INSERT INTO public.events VALUES (14, 1, 'f405c385d53a4c7abb697ff2f133b04d', 'model.trained', '{"version":2,"name":"auto"}', NULL, '2026-12-26 09:11:52.191646+00');
INSERT INTO public.fitted_abilities VALUES (1, 1, 1, '{"translation_ability":0.4438289282674339,"vocabulary_ability":0.43484022519148885,"unreliability":0.07405917573089743}');
INSERT INTO public.fitted_abilities VALUES (2, 1, 2, '{"translation_ability":-0.35254573729037364,"vocabulary_ability":-0.3634374694932933,"unreliability":0.18415136940233548}');
INSERT INTO public.fitted_abilities VALUES (3, 1, 3, '{"translation_ability":0.8707371628181123,"vocabulary_ability":0.8595593980760706,"unreliability":0.2617195165881367}');
INSERT INTO public.fitted_abilities VALUES (4, 1, 4, '{"translation_ability":0.07315941386335852,"vocabulary_ability":0.03743832117014771,"unreliability":-0.3811915238466434}');
INSERT INTO public.fitted_abilities VALUES (5, 2, 1, '{"translation_ability":-0.5540672871571817,"translation_ability_sd":0.9992760170094565,"vocabulary_ability":-1.3528323957857826,"vocabulary_ability_sd":0.7309144102170889,"reading_level":-1.5045974778950901,"prior_weight":0.8880334492315151,"candour":0.49292285413619374,"overclaiming":0.845072050100938,"fluent":1.4473675513535618e-31,"words_asked":59.0,"words_unknown":13.0,"made_up_asked":10.0,"made_up_claimed":7.0,"grades":1.0,"grades_acceptable":1.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":-4.440892098500626e-16,"luck_count":1.0,"strength:sea":0.024744263351157342}');
INSERT INTO public.fitted_abilities VALUES (6, 2, 2, '{"translation_ability":-0.40886816820060207,"translation_ability_sd":0.8546607248050028,"vocabulary_ability":-1.1475714265764458,"vocabulary_ability_sd":0.6952424535471812,"reading_level":-1.2848876979345336,"prior_weight":0.6782499382752691,"candour":0.5470986225440463,"overclaiming":0.7548355757205664,"fluent":3.59746355215416e-36,"words_asked":79.0,"words_unknown":15.0,"made_up_asked":10.0,"made_up_claimed":7.0,"grades":3.0,"grades_acceptable":2.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":2.9605947323337506e-16,"luck_count":3.0,"strength:sea":0.02276498737921789}');
INSERT INTO public.fitted_abilities VALUES (7, 2, 3, '{"translation_ability":-0.41562645035932816,"translation_ability_sd":0.9822532912709603,"vocabulary_ability":-0.7734904721664616,"vocabulary_ability_sd":0.7178254431424419,"reading_level":-0.9170697109365289,"prior_weight":0.898611943972147,"candour":0.5067567918683668,"overclaiming":0.8206476876204793,"fluent":5.6783784357605395e-24,"words_asked":88.0,"words_unknown":11.0,"made_up_asked":10.0,"made_up_claimed":5.0,"grades":1.0,"grades_acceptable":1.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":4.440892098500626e-16,"luck_count":1.0,"strength:sea":0.023025564907127326}');
INSERT INTO public.fitted_abilities VALUES (8, 2, 4, '{"translation_ability":-0.014519080455946578,"translation_ability_sd":0.8926116870534339,"vocabulary_ability":-1.3906873747815764,"vocabulary_ability_sd":0.7509751550831606,"reading_level":-1.5494623539027221,"prior_weight":0.7291111240824547,"candour":0.5441009720629619,"overclaiming":0.7598316988165044,"fluent":2.1437408563922288e-38,"words_asked":73.0,"words_unknown":16.0,"made_up_asked":10.0,"made_up_claimed":7.0,"grades":3.0,"grades_acceptable":3.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":1.4802973661668753e-16,"luck_count":3.0,"strength:sea":0.018981721604018047}');
INSERT INTO public.grades VALUES (1, 8, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-26 09:11:49.122992+00', '2026-12-26 09:11:49.122992+00');
INSERT INTO public.grades VALUES (2, 5, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-26 09:11:49.122992+00', '2026-12-26 09:11:49.122992+00');
INSERT INTO public.grades VALUES (3, 1, 1, 2, 'default', NULL, 5, NULL, NULL, '2026-12-26 09:11:49.122992+00', '2026-12-26 09:11:49.122992+00');
INSERT INTO public.grades VALUES (4, 7, 1, 2, 'default', NULL, 4, NULL, NULL, '2026-12-26 09:11:49.122992+00', '2026-12-26 09:11:49.122992+00');
INSERT INTO public.grades VALUES (5, 9, 1, 1, 'default', NULL, 5, 4, NULL, '2026-12-26 09:11:50.895136+00', '2026-12-26 09:11:50.895136+00');
INSERT INTO public.grades VALUES (6, 10, 1, 2, 'default', NULL, 5, 4, NULL, '2026-12-26 09:11:50.996825+00', '2026-12-26 09:11:50.996825+00');
INSERT INTO public.grades VALUES (7, 11, 1, 3, 'default', NULL, 5, 4, NULL, '2026-12-26 09:11:51.09494+00', '2026-12-26 09:11:51.09494+00');
INSERT INTO public.grades VALUES (8, 12, 1, 4, 'default', NULL, 5, 4, NULL, '2026-12-26 09:11:51.189224+00', '2026-12-26 09:11:51.189224+00');
INSERT INTO public.idempotent_replies VALUES (1, '8c6a7b2573e9106c33a876e30a6ff08dc80cb00dbdd892849e0f1500529ba593', 'b816016200553330a99dc13ea24054262fc72f7f040eac3be05908e4e8c265fa', 201, '\x67414141414142724c3454566f5f6d49506b65707941536b4f51416b334a753476444942672d504c6f2d736a463153797439394749752d4d36557a3039425a4c48563139644a4859594f5076785350685a63776949396869665934727a316d446333536869694c3665535370704a333056324e6275315979614e796e59374b6a4246524c2d6755424e666339463938677965327559654458484d59476c544e4253344c473230564f7a693158625a4d4476536950495374736b45303377424f7731635a74387949414d48426553515f5f4a5269375279467243336c5f46735a6c6d575f7256413458634b4e6955735f4c387745694438776546777972317541515062735861645530566c5956434e4a48594a764c4c784c34593050463872724c4e337973525a466e7437694643756d46564c5f496245516c4c5f396d4d415956586a306750574c4b383947775337726b703767636b46586e61583365796b35526d5861534b726b78586b6a684f416e7842355743414e425370537479386d5650675a434961505768507070766f714b7774645459495665774f6a44585943347a385332536a3036304174544558726f776c492d59717763536e412d72394d37703575624159324c3233684f546b4f534356436e30656457325a723141495f6b426f48656d52366b68363177577261716c5236516d5a3164496238776d5455396c347147793230614873646b434153535948496a4b4e624378527772684e3868626263393345714333684f6a63424c78625355476f71567374356a75797a59464a64767a6774346d4266364c5f4f556d6b6443655872346d7030563353612d4a4b776137654f5a736377435551597745463474504e7775684762316b316863625176356256794131635a497a5f485f76785633454b383748786a4d75584155754d572d4648413069535550306764366d644d3255446454553d', '2026-12-26 09:11:49.187084+00');
INSERT INTO public.jobs VALUES (1, 1, '7d15360b1f754a048fe598df6de259fa', 'training', '{}', 'succeeded', 1, '{"version":1,"name":"vktqp-d","settings":{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"},"data":{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":29.530843912692713,"iterations":6,"converged":true,"seconds":0.17954419899979257,"created_at":"2026-12-26T09:11:51.926206Z"}', NULL, NULL, '2026-12-26 09:11:51.372905+00', NULL, '2026-12-26 09:11:51.733238+00', 0, '2026-12-26 09:11:49.101676+00', '2026-12-26 09:11:51.733238+00', '2026-12-26 09:11:51.933377+00');
INSERT INTO public.jobs VALUES (2, 1, '841eb1c1e0b745459c5aa0bd7475ffea', 'training', '{}', 'succeeded', 1, '{"version":2,"name":"auto","settings":{"weights_from":"priors and grades","vocabulary_weight":0.3691570290757638,"agreement_weight":0.8,"completeness_weight":0.3,"reference_score_weight":0.9,"copying_weight":-0.8,"overclaiming_weight":-0.8651696014847723,"fluent_weight":1.4,"unknown_word_cost":0.12036352380546683,"ability_residual_sd":0.8686572925373126,"sentence_residual_sd":0.6875970537705774,"domain_strength_sd":0.2992953920961237,"vocabulary_sd":1.1281424146416734,"word_residual_sd":0.7928000723996271},"data":{"translators":4,"sentences":10,"words":212,"clicks":12,"word_tests":4,"translations":4,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":167.49892769055103,"iterations":13,"converged":true,"seconds":0.13991320399986762,"created_at":"2026-12-26T09:11:52.187324Z"}', NULL, NULL, '2026-12-26 09:11:52.029534+00', NULL, '2026-12-26 09:11:52.042009+00', 0, '2026-12-26 09:11:51.968243+00', '2026-12-26 09:11:52.042009+00', '2026-12-26 09:11:52.192591+00');
INSERT INTO public.links VALUES (1, 1, '20e4b9a4c8c946fa90dbe36ec243e8e9', 'olY4ucXSIGWst06582FqLVlHlGp_JoXucM-yOC2IO1Y=', 'translator', 1, NULL, NULL, NULL, 0, NULL, '2026-12-26 09:11:50.785438+00', '2027-01-02 09:11:50.784159+00', NULL);
INSERT INTO public.links VALUES (2, 1, 'c6075dbd61b845bd96c58a8056d504b7', 'wP1T1gjud7EXEOtLgQfOXtSLp6if_WYnL7IRS1_gIqc=', 'translator', 2, NULL, NULL, NULL, 0, NULL, '2026-12-26 09:11:50.941161+00', '2027-01-02 09:11:50.940765+00', NULL);
INSERT INTO public.links VALUES (3, 1, '365d443c2fcf4350a8d90569d015184e', 'KSnfuaabnCA7AcqUbcwPOJAzcYnET5PPDnd64Uf1qgI=', 'translator', 3, NULL, NULL, NULL, 0, NULL, '2026-12-26 09:11:51.035305+00', '2027-01-02 09:11:51.034886+00', NULL);
INSERT INTO public.links VALUES (4, 1, '4c8b716d73bd4494a58ea28e6cb15478', 'qm_aJCwqQ4fUJ5srAneRXxXkG08euecSRlUKW_jL_Uc=', 'translator', 4, NULL, NULL, NULL, 0, NULL, '2026-12-26 09:11:51.137144+00', '2027-01-02 09:11:51.136755+00', NULL);
INSERT INTO public.model_versions VALUES (1, 1, 1, 'vktqp-d', 12, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"}', '{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8}', 29.530843912692713, 6, true, 0.17954419899979257, '{"dependent":true,"word_scaling":{"names":["log_length","number","wordfreq","level:levels"],"mean":[1.731330219690591,0.0,8.660074866229992,6.931818181818182],"factor":[2.6575802178128813,0.0,0.38655179675893664,1.5724317177620941]},"sentence_scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"word_weights":[-3.866817777338517,0.2861567768857547,-2.0702765571497066e-19,1.6115773380134426,0.004273379891472131],"sentence_weights":[-1.06846161827611,-0.058635344917804054,0.09688091282893602,0.10285472424924523,-0.024785168370118852,-0.0434087951089945,-0.08630705709932662,-0.024785168370118852]}', '2026-12-26 09:11:51.926206+00');
INSERT INTO public.model_versions VALUES (2, 1, 2, 'auto', 12, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"weights_from":"priors and grades","vocabulary_weight":0.3691570290757638,"agreement_weight":0.8,"completeness_weight":0.3,"reference_score_weight":0.9,"copying_weight":-0.8,"overclaiming_weight":-0.8651696014847723,"fluent_weight":1.4,"unknown_word_cost":0.12036352380546683,"ability_residual_sd":0.8686572925373126,"sentence_residual_sd":0.6875970537705774,"domain_strength_sd":0.2992953920961237,"vocabulary_sd":1.1281424146416734,"word_residual_sd":0.7928000723996271}', '{"translators":4,"sentences":10,"words":212,"clicks":12,"word_tests":4,"translations":4,"verdicts":8}', 167.49892769055103, 13, true, 0.13991320399986762, '{"words":{"scaling":{"names":["wordfreq","log_length","number","level:levels"],"mean":[9.0,1.9,0.0,6.971698113207547],"factor":[0.25,2.0,1.0,2.4324469809026823]},"regression":{"weights":[-2.6937307971737434,1.8264247239972764,0.3400129605980125,-2.0,0.008903189715512629,-0.02603114792030393,-0.01745853955977198,0.0,-0.0013497792345320194],"covariance":[[0.3212780029979047,-0.191707207387002,-0.05241095132745311,0.0,-0.031715866312241554,-0.007353408269279856,-0.008412952090813131,0.0,-0.0011406407961796605],[-0.191707207387002,0.34964904663746477,-0.05607703942360055,0.0,-0.008664545078904117,-0.010266053227784375,-0.000644776779378399,0.0,0.0008422107254523167],[-0.05241095132745314,-0.056077039423600525,0.29316508427850196,0.0,-0.0029795481956337595,-0.0005208516981578721,-0.002212979738577287,0.0,0.0003361315022638696],[0.0,0.0,0.0,0.6400000000000001,0.0,0.0,0.0,0.0,0.0],[-0.03171586631224155,-0.008664545078904119,-0.0029795481956337573,0.0,0.6158746389022699,0.00029362663750765166,-2.9720887289509668e-05,0.0,0.004073226064983922],[-0.007353408269279864,-0.010266053227784367,-0.0005208516981578737,0.0,0.00029362663750765247,0.02183712659610467,-6.488069532601175e-05,0.0,-7.621488083452133e-05],[-0.008412952090813131,-0.0006447767793783974,-0.0022129797385772856,0.0,-2.972088728951005e-05,-6.488069532601221e-05,0.021737997155855563,0.0,-2.3806132788440256e-05],[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0225,0.0],[-0.00114064079617966,0.0008422107254523164,0.00033613150226386926,0.0,0.004073226064983922,-7.621488083452136e-05,-2.380613278844025e-05,0.0,0.021789935233299012]],"variance":0.6285319547968541},"offsets":{"the":-0.002,"in":-0.001,"is":-0.003,"and":-0.002,"where":-0.009,"crushing":-0.067,"monmouth":-0.103,"total":-0.018,"when":-0.005,"clauses":-0.081,"ended":-0.024,"gcc":0.024,"fell":-0.027,"thai":-0.048,"may":-0.008,"anything":-0.02,"eternal":-0.063,"girls":-0.023,"with":-0.004,"seldom":-0.082,"for":-0.003,"ones":-0.022,"conversation":-0.048,"betrayal":-0.001,"cousin":-0.047,"find":-0.012,"boobs":0.112,"sq":-0.046,"dim":0.024,"always":-0.015,"water":-0.017,"patient":-0.038,"want":-0.009,"not":-0.005,"turn":-0.018,"make":-0.009,"floor":-0.03,"at":-0.003,"have":-0.005,"manufacturing":-0.061,"number":-0.018,"feels":-0.031,"robinson":0.141}},"readers":{"shares":{"frank":0.7174173406543406,"unusual":0.02528216296274076,"fluent":0.0375,"skips_clicking":0.012587793380280191,"hides_some":0.16137806595097093,"hides_most":0.004167970385000868,"hides_all":0.04166666666666667},"spread":1.1281424146416734},"sentences":{"scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"domains":["sea"],"regression":{"weights":[-1.7420467357717035,-0.045786042528142036,0.059715301892546854,0.062340179679760716,-0.03279109022123674,-0.04079829862067274,-0.05651373577231725,-0.03279109022123673,-0.17464856700011358],"covariance":[[0.492139516524028,0.00012197828220489888,-0.0012747380406729592,-0.0013103829873361205,-0.0004299100546015678,-0.0001712668443074697,-0.0009726297788568031,-0.0004299100546015678,-0.03334551915771494],[0.00012197828220489874,0.038562546208975736,0.0013603791026479126,0.0013452214321286367,-0.0012820241956141131,-0.0013614853768876842,-0.0007400752085608201,-0.001282024195614113,-0.002504437483664186],[-0.0012747380406729584,0.0013603791026479124,0.03843184082838927,-0.0015883288929962429,0.0010462534385858055,0.0012224953495232089,0.0009973384185020537,0.0010462534385858055,0.001968646418330979],[-0.0013103829873361208,0.0013452214321286364,-0.0015883288929962433,0.038383244056135406,0.0010304563465323986,0.001212075789496235,0.001081856269198902,0.0010304563465323986,0.0019354092897840385],[-0.00042991005460156636,-0.001282024195614113,0.0010462534385858057,0.0010304563465323984,0.03864657740009945,-0.0013312508954360593,-0.0008025547387357878,-0.0013534225999005613,-0.002679670064380393],[-0.0001712668443074697,-0.0013614853768876838,0.0012224953495232089,0.0012120757894962346,-0.001331250895436059,0.03863953029637107,-0.0008535801899610171,-0.0013312508954360595,-0.0026196694087889166],[-0.0009726297788568029,-0.0007400752085608201,0.0009973384185020541,0.001081856269198902,-0.000802554738735788,-0.0008535801899610172,0.03836218997312909,-0.0008025547387357882,-0.0016349279862911124],[-0.0004299100546015664,-0.0012820241956141127,0.0010462534385858057,0.0010304563465323984,-0.001353422599900561,-0.001331250895436059,-0.0008025547387357881,0.03864657740009945,-0.0026796700643803933],[-0.03334551915771495,-0.002504437483664186,0.001968646418330979,0.0019354092897840383,-0.002679670064380393,-0.0026196694087889166,-0.0016349279862911124,-0.002679670064380393,0.15261482730451195]],"variance":0.4727897083539784}},"ability":{"regression":{"weights":[0.0,0.3691570290757638,0.8,0.3,0.9,-0.8,-0.8651696014847723,1.4],"covariance":[[0.009928426150129007,0.0008281370556025771,0.0,0.0,0.0,0.0,-0.00155408559589116,-2.9771258181253634e-27],[0.0008281370556025771,0.11013259459792296,0.0,0.0,0.0,0.0,0.02344066287615881,-2.4832417262314193e-28],[0.0,0.0,0.12249999999999997,0.0,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0625,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.12249999999999997,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.0,0.4899999999999999,0.0,0.0],[-0.00155408559589116,0.023440662876158806,0.0,0.0,0.0,0.0,0.4440221836105233,4.660062210408036e-28],[-2.9771258181253638e-27,-2.4832417262314193e-28,0.0,0.0,0.0,0.0,4.660062210408036e-28,0.4899999999999999]],"variance":0.7545654918782543},"best_reliability":[0.0,0.0,0.16666666666666666]},"scale":{"edges":[[-1000.0,-2.0909004315149984,-1.3072248945714546,-0.7860693457938305,-0.0320867055759842,0.0],[0.0,0.0649485078050218,0.12842453307283766,0.25139809442934846,0.5397483766605445,1000.0]]},"strength_variance":0.08957773172997244,"unknown_word_cost":0.12036352380546683}', '2026-12-26 09:11:52.187324+00');
INSERT INTO public.order_sentences VALUES (1, 1, 1, 9, true, false, 'accepted', NULL, 'accepted', 5, 1);
INSERT INTO public.order_sentences VALUES (2, 1, 1, 10, true, false, 'accepted', NULL, 'accepted', 5, 2);
INSERT INTO public.order_sentences VALUES (3, 1, 1, 11, true, false, 'accepted', NULL, 'accepted', 5, 3);
INSERT INTO public.order_sentences VALUES (4, 1, 1, 12, true, false, 'accepted', NULL, 'accepted', 5, 4);
INSERT INTO public.order_sentences VALUES (5, 1, 1, 13, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (6, 1, 1, 14, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (7, 1, 1, 15, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (8, 1, 1, 16, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.orders VALUES (1, 1, 'o', 'open', 400, 40, 0, 3, 3600, 0, NULL, 0.05, 0, 4, 0, '5177e29e49c14d3eafb89dc90a63622d', NULL, false, '2026-12-26 09:11:49.194341+00', '2026-12-26 09:11:51.177973+00');
INSERT INTO public.projects VALUES (1, 'recorded', 'en', 'de', 'auto', 5, NULL, NULL, NULL, 2, 12, '2026-12-26 09:11:48.669468+00', '2026-12-26 09:11:52.187073+00');
INSERT INTO public.resources VALUES (1, 1, 'graded', 'levels', 2, '{"the": 1.0, "bailiff": 6.0}', NULL, false, '2026-12-26 09:11:49.159908+00');
INSERT INTO public.resources VALUES (2, 1, 'corpus', 'corpus', 2, 'the ferry leaves the harbour
the harbour is quiet', '\x504b03042d000000080000002100636521e8ffffffffffffffff090014006172725f302e6e707901001000a10000000000000066000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a05e536aa8aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ac6c63a9a3a0ab50ae403ae928c54aeb4d4a2a24aae9cd4c4b2d462ae8cc4a2a4fcd222aecc62aec2d2ccd41200504b03042d00000008000000210011aa7a79ffffffffffffffff090014006172725f312e6e707901001000880000000000000046000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a9a3a0ab50a14012e4e06080000504b03042d00000008000000210090f057baffffffffffffffff090014006172725f322e6e707901001000b80000000000000056000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e06286086d22c509a154ab341697628cd01a501504b03042d00000008000000210065c4558cffffffffffffffff090014006172725f332e6e707901001000b80000000000000050000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086086d28c6834130e7100504b03042d000000080000002100b928e4b1ffffffffffffffff090014006172725f342e6e707901001000b8000000000000004f000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086082d28c68342e7100504b03042d000000080000002100ac5e241fffffffffffffffff090014006172725f352e6e707901001000c8000000000000005d000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e660608e085d2fc505a1c4acb41695528ad0da54da1b439940600504b03042d0000000800000021003eb840a0ffffffffffffffff090014006172725f362e6e707901001000c8000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e46060880d14c687c626900504b03042d0000000800000021006ad348b5ffffffffffffffff090014006172725f372e6e707901001000c00000000000000059000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e06286086d2f2505a114a6b426903286d0ba5dda13400504b03042d0000000800000021006fb795c3ffffffffffffffff090014006172725f382e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e26060880d18c38f8b86800504b03042d00000008000000210091c7bb89ffffffffffffffff090014006172725f392e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e4606086082d2b8f8b86800504b03042d0000000800000021001e9673a3ffffffffffffffff0a0014006172725f31302e6e707901001000d00000000000000060000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e660608e085d2fc505a1c4acb40692528ad0ea58da1b41d947680d200504b03042d0000000800000021009b26a35affffffffffffffff0a0014006172725f31312e6e707901001000d0000000000000004c000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e26060860a4120d00504b01022d032d000000080000002100636521e866000000a10000000900000000000000000000008001000000006172725f302e6e7079504b01022d032d00000008000000210011aa7a7946000000880000000900000000000000000000008001a10000006172725f312e6e7079504b01022d032d00000008000000210090f057ba56000000b80000000900000000000000000000008001220100006172725f322e6e7079504b01022d032d00000008000000210065c4558c50000000b80000000900000000000000000000008001b30100006172725f332e6e7079504b01022d032d000000080000002100b928e4b14f000000b800000009000000000000000000000080013e0200006172725f342e6e7079504b01022d032d000000080000002100ac5e241f5d000000c80000000900000000000000000000008001c80200006172725f352e6e7079504b01022d032d0000000800000021003eb840a04e000000c80000000900000000000000000000008001600300006172725f362e6e7079504b01022d032d0000000800000021006ad348b559000000c00000000900000000000000000000008001e90300006172725f372e6e7079504b01022d032d0000000800000021006fb795c34e000000c000000009000000000000000000000080017d0400006172725f382e6e7079504b01022d032d00000008000000210091c7bb894e000000c00000000900000000000000000000008001060500006172725f392e6e7079504b01022d032d0000000800000021001e9673a360000000d00000000a000000000000000000000080018f0500006172725f31302e6e7079504b01022d032d0000000800000021009b26a35a4c000000d00000000a000000000000000000000080012b0600006172725f31312e6e7079504b0506000000000c000c0096020000b30600000000', false, '2026-12-26 09:11:49.173631+00');
INSERT INTO public.sentences VALUES (1, 1, 's0', 'area son winter starting soft my selective both ace playoffs product play full fix name.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (2, 1, 's1', 'was from the you pronounce time took talking also for ugh but come that second running part done sense out one is potomac your a.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (3, 1, 's2', 'lengthy characters care and long called cheese sir source have put times investigation stronger be referenced be india shroud texans up spoils lean yard to were october are veteran.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (4, 1, 's3', 'non square am quoting how it gravy just of the winter process in is should his was indigenous normal listing exceptions shoe pictures old to.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (5, 1, 's4', 'and where and crushing in monmouth total when clauses ended.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (6, 1, 's5', 'to stage mar the without them flight inclination humans league war.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (7, 1, 's6', 'gcc the fell thai may anything eternal girls with seldom the for ones conversation betrayal cousin find boobs sq dim always water the patient want not turn make.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (8, 1, 's7', 'not floor at have is manufacturing number feels robinson.', '[]', NULL, '2026-12-26 09:11:49.068628+00', '2026-12-26 09:11:49.068628+00');
INSERT INTO public.sentences VALUES (9, 1, 'new0', 'Die Fähre, new0 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.sentences VALUES (10, 1, 'new1', 'Die Fähre, new1 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.sentences VALUES (11, 1, 'new2', 'Die Fähre, new2 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.sentences VALUES (12, 1, 'new3', 'Die Fähre, new3 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.sentences VALUES (13, 1, 'new4', 'Die Fähre, new4 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.sentences VALUES (14, 1, 'new5', 'Die Fähre, new5 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.sentences VALUES (15, 1, 'new6', 'Die Fähre, new6 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.sentences VALUES (16, 1, 'new7', 'Die Fähre, new7 😀', '["The ferry"]', 'sea', '2026-12-26 09:11:49.147127+00', '2026-12-26 09:11:49.147127+00');
INSERT INTO public.translations VALUES (1, 9, 1, 1, 'The ferry of t000', '2026-12-26 09:11:50.875923+00', '2026-12-26 09:11:50.875923+00');
INSERT INTO public.translations VALUES (2, 10, 1, 2, 'The ferry of t001', '2026-12-26 09:11:50.983766+00', '2026-12-26 09:11:50.983766+00');
INSERT INTO public.translations VALUES (3, 11, 1, 3, 'The ferry of t002', '2026-12-26 09:11:51.080824+00', '2026-12-26 09:11:51.080824+00');
INSERT INTO public.translations VALUES (4, 12, 1, 4, 'The ferry of t003', '2026-12-26 09:11:51.175983+00', '2026-12-26 09:11:51.175983+00');
INSERT INTO public.translators VALUES (1, 1, 't000', 10, 3, true, 6, 6, '2026-12-26 09:11:49.040785+00', '2026-12-26 09:11:49.135721+00');
INSERT INTO public.translators VALUES (2, 1, 't001', 10, 3, true, 8, 8, '2026-12-26 09:11:49.040785+00', '2026-12-26 09:11:49.135721+00');
INSERT INTO public.translators VALUES (3, 1, 't002', 10, 3, true, 10, 10, '2026-12-26 09:11:49.040785+00', '2026-12-26 09:11:49.135721+00');
INSERT INTO public.translators VALUES (4, 1, 't003', 10, 3, true, 12, 12, '2026-12-26 09:11:49.040785+00', '2026-12-26 09:11:49.135721+00');
INSERT INTO public.webhooks VALUES (1, 1, 'ccace640adf84b1fa84d5a68918d4868', 'https://platform.example/hook', 'whsec_rvEOcTmXtUib8aBx8yzu87EE/ZzfmKvy2Wq4d66mDP0=', NULL, false, '2026-12-26 09:11:51.204574+00', '2026-12-26 09:11:51.204582+00', '2026-12-26 09:11:51.204583+00');
INSERT INTO public.word_tests VALUES (1, 1, 1, 'e2bf71de04bf402a9b38fc5a56ee9520', '["receipt","fiewed","inaugural","muffled","immaculate","bequest","scribe","isotein","speculation","corived","fijian","specific","busted","corporate","distance","exclusive","dented","background","celebration","tender","rebunit","squency","judgment","imperseded","viewfinder","slergy","malfunction","toenched","psychiatric","denied","merrier","allegiance","contrast","safeguard","looted","hamstring","surment","bacteria","opergized","propelled"]', '["opergized","fiewed","isotein","surment","imperseded","toenched","squency","corived","slergy","rebunit"]', '["receipt","fiewed","inaugural","muffled","immaculate","bequest","scribe","isotein","speculation","corived","fijian","specific","busted","corporate","distance"]', '2026-12-26 09:11:50.758247+00', '2026-12-26 09:11:50.771231+00');
INSERT INTO public.word_tests VALUES (2, 1, 2, '2359a15777dd46358af9af3769af0921', '["derived","punctorate","rebounds","legitimate","insert","elements","biaper","simplified","unravel","riphon","assent","itinerary","juicing","regret","edible","landlord","undestation","irritized","repeat","lacerathers","robbery","shoppers","posque","litany","immigrated","cucumber","crumble","contest","offention","motivated","musicians","wether","opergized","webplot","airport","cascade","sports","method","grenadines","cornerback"]', '["lacerathers","punctorate","biaper","posque","offention","irritized","riphon","webplot","undestation","opergized"]', '["derived","punctorate","rebounds","legitimate","insert","elements","biaper","simplified","unravel","riphon","assent","itinerary","juicing","regret","edible"]', '2026-12-26 09:11:50.919508+00', '2026-12-26 09:11:50.928986+00');
INSERT INTO public.word_tests VALUES (3, 1, 3, '7bf2bd8868114257ae85d537631d11e5', '["baptised","postponed","osseech","exclellan","vagress","direction","seized","advocate","anxious","sphinance","accident","fingers","butput","vision","bonfire","endowment","fascist","balkans","creative","immigrated","geypad","outward","lawful","unkind","hypnotic","ingredients","wooden","nibble","penalized","reschiatric","waistline","accrowave","anecdotes","outpathize","unconscious","highly","conceived","butter","airfeit","metronome"]', '["osseech","sphinance","outpathize","vagress","butput","airfeit","geypad","reschiatric","accrowave","exclellan"]', '["baptised","postponed","osseech","exclellan","vagress","direction","seized","advocate","anxious","sphinance","accident","fingers","butput","vision","bonfire"]', '2026-12-26 09:11:51.013612+00', '2026-12-26 09:11:51.02297+00');
INSERT INTO public.word_tests VALUES (4, 1, 4, '8cf1a9b3b495498184671e50e769a5e7', '["assets","nickel","poached","fumped","amphetamine","islets","optisan","provocation","proposal","arrival","reorganeous","excited","armchair","allegations","farther","contingency","infant","bloodhound","retricate","weakness","pinion","maneuver","sciendlies","permit","canada","whoops","artery","citabase","database","investment","meatement","microphone","gloricate","terrorized","merchandise","anxican","exhibbling","agitated","vision","mistrust"]', '["retricate","reorganeous","anxican","optisan","exhibbling","fumped","gloricate","sciendlies","meatement","citabase"]', '["assets","nickel","poached","fumped","amphetamine","islets","optisan","provocation","proposal","arrival","reorganeous","excited","armchair","allegations","farther"]', '2026-12-26 09:11:51.1152+00', '2026-12-26 09:11:51.125192+00');
SELECT pg_catalog.setval('public.api_keys_pk_seq', 1, true);
SELECT pg_catalog.setval('public.assignments_pk_seq', 4, true);
SELECT pg_catalog.setval('public.clicks_pk_seq', 12, true);
SELECT pg_catalog.setval('public.deliveries_pk_seq', 1, false);
SELECT pg_catalog.setval('public.events_pk_seq', 14, true);
SELECT pg_catalog.setval('public.fitted_abilities_pk_seq', 8, true);
SELECT pg_catalog.setval('public.grades_pk_seq', 8, true);
SELECT pg_catalog.setval('public.idempotent_replies_pk_seq', 1, true);
SELECT pg_catalog.setval('public.jobs_pk_seq', 2, true);
SELECT pg_catalog.setval('public.links_pk_seq', 4, true);
SELECT pg_catalog.setval('public.model_versions_pk_seq', 2, true);
SELECT pg_catalog.setval('public.order_sentences_pk_seq', 8, true);
SELECT pg_catalog.setval('public.orders_pk_seq', 1, true);
SELECT pg_catalog.setval('public.projects_pk_seq', 1, true);
SELECT pg_catalog.setval('public.resources_pk_seq', 2, true);
SELECT pg_catalog.setval('public.sentences_pk_seq', 16, true);
SELECT pg_catalog.setval('public.translations_pk_seq', 4, true);
SELECT pg_catalog.setval('public.translators_pk_seq', 4, true);
SELECT pg_catalog.setval('public.webhooks_pk_seq', 1, true);
SELECT pg_catalog.setval('public.word_tests_pk_seq', 4, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT pk_api_keys PRIMARY KEY (pk);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT pk_assignments PRIMARY KEY (pk);
ALTER TABLE ONLY public.clicks
    ADD CONSTRAINT pk_clicks PRIMARY KEY (pk);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT pk_deliveries PRIMARY KEY (pk);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (pk);
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT pk_fitted_abilities PRIMARY KEY (pk);
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT pk_grades PRIMARY KEY (pk);
ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT pk_idempotent_replies PRIMARY KEY (pk);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (pk);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (pk);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT pk_model_versions PRIMARY KEY (pk);
ALTER TABLE ONLY public.order_sentences
    ADD CONSTRAINT pk_order_sentences PRIMARY KEY (pk);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT pk_orders PRIMARY KEY (pk);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT pk_projects PRIMARY KEY (pk);
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT pk_resources PRIMARY KEY (pk);
ALTER TABLE ONLY public.sentences
    ADD CONSTRAINT pk_sentences PRIMARY KEY (pk);
ALTER TABLE ONLY public.translations
    ADD CONSTRAINT pk_translations PRIMARY KEY (pk);
ALTER TABLE ONLY public.translators
    ADD CONSTRAINT pk_translators PRIMARY KEY (pk);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT pk_webhooks PRIMARY KEY (pk);
ALTER TABLE ONLY public.word_tests
    ADD CONSTRAINT pk_word_tests PRIMARY KEY (pk);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT uq_api_keys_digest UNIQUE (digest);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT uq_api_keys_id UNIQUE (id);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT uq_assignments_id UNIQUE (id);
ALTER TABLE ONLY public.clicks
    ADD CONSTRAINT uq_clicks_translator_pk_sentence_pk UNIQUE (translator_pk, sentence_pk);
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT uq_fitted_abilities_model_version_pk_translator_pk UNIQUE (model_version_pk, translator_pk);
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT uq_grades_translator_pk_sentence_pk_grader UNIQUE (translator_pk, sentence_pk, grader);
ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT uq_idempotent_replies_digest UNIQUE (digest);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_id UNIQUE (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT uq_links_id UNIQUE (id);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT uq_model_versions_project_pk_version UNIQUE (project_pk, version);
ALTER TABLE ONLY public.order_sentences
    ADD CONSTRAINT uq_order_sentences_sentence_pk_order_pk UNIQUE (sentence_pk, order_pk);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT uq_orders_project_pk_id UNIQUE (project_pk, id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT uq_orders_project_pk_pk UNIQUE (project_pk, pk);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT uq_projects_id UNIQUE (id);
ALTER TABLE ONLY public.sentences
    ADD CONSTRAINT uq_sentences_project_pk_id UNIQUE (project_pk, id);
ALTER TABLE ONLY public.sentences
    ADD CONSTRAINT uq_sentences_project_pk_pk UNIQUE (project_pk, pk);
ALTER TABLE ONLY public.translations
    ADD CONSTRAINT uq_translations_translator_pk_sentence_pk UNIQUE (translator_pk, sentence_pk);
ALTER TABLE ONLY public.translators
    ADD CONSTRAINT uq_translators_project_pk_id UNIQUE (project_pk, id);
ALTER TABLE ONLY public.translators
    ADD CONSTRAINT uq_translators_project_pk_pk UNIQUE (project_pk, pk);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT uq_webhooks_id UNIQUE (id);
ALTER TABLE ONLY public.word_tests
    ADD CONSTRAINT uq_word_tests_id UNIQUE (id);
CREATE INDEX ix_api_keys_project_pk ON public.api_keys USING btree (project_pk);
CREATE INDEX ix_assignments_leases ON public.assignments USING btree (expires_at) WHERE (status = 'leased'::text);
CREATE INDEX ix_assignments_order_pk_pk ON public.assignments USING btree (order_pk, pk);
CREATE INDEX ix_assignments_project_pk_judged_pk ON public.assignments USING btree (project_pk, judged, pk);
CREATE INDEX ix_assignments_project_pk_pk ON public.assignments USING btree (project_pk, pk);
CREATE INDEX ix_assignments_project_pk_status_expires_at ON public.assignments USING btree (project_pk, status, expires_at);
CREATE INDEX ix_assignments_sentence_pk ON public.assignments USING btree (sentence_pk);
CREATE INDEX ix_assignments_translator_pk_status ON public.assignments USING btree (translator_pk, status);
CREATE INDEX ix_clicks_project_pk_pk ON public.clicks USING btree (project_pk, pk);
CREATE INDEX ix_clicks_sentence_pk ON public.clicks USING btree (sentence_pk);
CREATE INDEX ix_deliveries_event_pk ON public.deliveries USING btree (event_pk);
CREATE INDEX ix_deliveries_webhook_pk_next_attempt_at_pk ON public.deliveries USING btree (webhook_pk, next_attempt_at, pk);
CREATE INDEX ix_deliveries_webhook_pk_pk ON public.deliveries USING btree (webhook_pk, pk);
CREATE INDEX ix_events_created_at ON public.events USING btree (created_at);
CREATE INDEX ix_events_project_pk_pk ON public.events USING btree (project_pk, pk);
CREATE INDEX ix_events_project_pk_type_pk ON public.events USING btree (project_pk, type, pk);
CREATE INDEX ix_events_translator_pk ON public.events USING btree (translator_pk);
CREATE INDEX ix_fitted_abilities_translator_pk ON public.fitted_abilities USING btree (translator_pk);
CREATE INDEX ix_grades_project_pk_pk ON public.grades USING btree (project_pk, pk);
CREATE INDEX ix_grades_sentence_pk ON public.grades USING btree (sentence_pk);
CREATE INDEX ix_idempotent_replies_created_at ON public.idempotent_replies USING btree (created_at);
CREATE INDEX ix_jobs_project_pk_pk ON public.jobs USING btree (project_pk, pk);
CREATE INDEX ix_jobs_status_project_pk_kind ON public.jobs USING btree (status, project_pk, kind);
CREATE INDEX ix_links_project_pk_pk ON public.links USING btree (project_pk, pk);
CREATE INDEX ix_links_translator_pk ON public.links USING btree (translator_pk);
CREATE INDEX ix_order_sentences_order_pk_pk ON public.order_sentences USING btree (order_pk, pk);
CREATE INDEX ix_order_sentences_order_pk_state_sentence_pk_random ON public.order_sentences USING btree (order_pk, state, sentence_pk, random);
CREATE INDEX ix_order_sentences_translator_pk ON public.order_sentences USING btree (translator_pk);
CREATE INDEX ix_resources_project_pk_pk ON public.resources USING btree (project_pk, pk);
CREATE INDEX ix_sentences_project_pk_domain_pk ON public.sentences USING btree (project_pk, domain, pk);
CREATE INDEX ix_translations_project_pk_pk ON public.translations USING btree (project_pk, pk);
CREATE INDEX ix_translations_sentence_pk ON public.translations USING btree (sentence_pk);
CREATE INDEX ix_translators_project_pk_revision ON public.translators USING btree (project_pk, revision);
CREATE INDEX ix_webhooks_project_pk_pk ON public.webhooks USING btree (project_pk, pk);
CREATE INDEX ix_word_tests_project_pk_pk ON public.word_tests USING btree (project_pk, pk);
CREATE INDEX ix_word_tests_translator_pk ON public.word_tests USING btree (translator_pk);
CREATE UNIQUE INDEX uq_assignments_leased_once ON public.assignments USING btree (sentence_pk) WHERE (status = 'leased'::text);
CREATE UNIQUE INDEX uq_assignments_paid_once ON public.assignments USING btree (translator_pk, sentence_pk) WHERE (status = ANY (ARRAY['leased'::text, 'submitted'::text]));
CREATE UNIQUE INDEX uq_jobs_running ON public.jobs USING btree (project_pk, kind) WHERE (status = 'running'::text);
CREATE UNIQUE INDEX uq_order_sentences_held ON public.order_sentences USING btree (sentence_pk) WHERE held;
CREATE UNIQUE INDEX uq_resources_in_use ON public.resources USING btree (project_pk, kind, name) WHERE (NOT retired);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT fk_api_keys_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT fk_assignments_orders FOREIGN KEY (project_pk, order_pk) REFERENCES public.orders(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT fk_assignments_sentences FOREIGN KEY (sentence_pk) REFERENCES public.sentences(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT fk_assignments_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.clicks
    ADD CONSTRAINT fk_clicks_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.clicks
    ADD CONSTRAINT fk_clicks_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT fk_deliveries_events FOREIGN KEY (event_pk) REFERENCES public.events(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT fk_deliveries_webhooks FOREIGN KEY (webhook_pk) REFERENCES public.webhooks(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT fk_fitted_abilities_model_versions FOREIGN KEY (model_version_pk) REFERENCES public.model_versions(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT fk_fitted_abilities_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT fk_grades_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT fk_grades_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT fk_model_versions_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.order_sentences
    ADD CONSTRAINT fk_order_sentences_orders FOREIGN KEY (project_pk, order_pk) REFERENCES public.orders(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.order_sentences
    ADD CONSTRAINT fk_order_sentences_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.order_sentences
    ADD CONSTRAINT fk_order_sentences_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT fk_orders_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT fk_resources_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.sentences
    ADD CONSTRAINT fk_sentences_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.translations
    ADD CONSTRAINT fk_translations_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.translations
    ADD CONSTRAINT fk_translations_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.translators
    ADD CONSTRAINT fk_translators_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT fk_webhooks_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.word_tests
    ADD CONSTRAINT fk_word_tests_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
