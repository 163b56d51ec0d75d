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
INSERT INTO public.api_keys VALUES (1, '827c6e90b8ff46059c8533f143cdca13', 'b5d5846b3b538df520af67584f31323ca3512cca9641c68764311614c10b008a', NULL, 'write', 1, '2026-12-26 11:29:30.729668+00', NULL);
INSERT INTO public.assignments VALUES (1, 1, 1, '344983f7da8f42bba074acdc59308a52', 9, 'submitted', 'accepted', 10, 'best', 0.3769944487537746, 'auto', 0, '2026-12-26 11:29:29.528233+00', '2026-12-26 12:29:29.527521+00', '2026-12-26 11:29:29.547345+00', 1);
INSERT INTO public.assignments VALUES (2, 1, 1, 'f4684688c30e4ca5b2bc356222167c3e', 10, 'submitted', 'accepted', 10, 'best', 0.48757114488784076, 'auto', 0, '2026-12-26 11:29:29.646575+00', '2026-12-26 12:29:29.646263+00', '2026-12-26 11:29:29.662331+00', 2);
INSERT INTO public.assignments VALUES (3, 1, 1, '225c19e35af049a1bd134d1875a5938c', 11, 'submitted', 'accepted', 10, 'best', 0.3530679549666373, 'auto', 0, '2026-12-26 11:29:29.737638+00', '2026-12-26 12:29:29.737412+00', '2026-12-26 11:29:29.749961+00', 3);
INSERT INTO public.assignments VALUES (4, 1, 1, '4dd22abbe28549229de9a79964cc16ee', 12, 'submitted', 'accepted', 10, 'best', 0.5735445370061039, 'auto', 0, '2026-12-26 11:29:29.839217+00', '2026-12-26 12:29:29.83887+00', '2026-12-26 11:29:29.855403+00', 4);
INSERT INTO public.clicks VALUES (1, 5, 1, 1, '[]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (2, 8, 1, 1, '[]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (3, 6, 1, 1, '["inclination"]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (4, 8, 1, 2, '["robinson"]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (5, 7, 1, 2, '["gcc"]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (6, 1, 1, 2, '["selective"]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (7, 4, 1, 3, '[]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (8, 5, 1, 3, '[]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (9, 7, 1, 3, '["boobs"]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (10, 5, 1, 4, '[]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (11, 8, 1, 4, '["robinson"]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.clicks VALUES (12, 7, 1, 4, '["betrayal","boobs","dim"]', NULL, '2026-12-26 11:29:27.851574+00', '2026-12-26 11:29:27.851574+00');
INSERT INTO public.events VALUES (1, 1, 'b03adc125e48456a8b25b72891521e64', 'assignment.created', '{"assignment":"344983f7da8f42bba074acdc59308a52","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-26T12:29:29.527521Z"}', 1, '2026-12-26 11:29:29.532784+00');
INSERT INTO public.events VALUES (2, 1, '72547633616e4b2ba93dc4b389d3142b', 'assignment.submitted', '{"assignment":"344983f7da8f42bba074acdc59308a52","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-26T12:29:29.527521Z"}', 1, '2026-12-26 11:29:29.547605+00');
INSERT INTO public.events VALUES (3, 1, '149e6aa3107b4bb1bdc5e50d456d6fa3', 'sentence.accepted', '{"order":"o","sentence":"new0","translator":null,"judged":"accepted"}', 1, '2026-12-26 11:29:29.568893+00');
INSERT INTO public.events VALUES (4, 1, 'd93fa9a1b75641dcab0045df7e19d03b', 'assignment.created', '{"assignment":"f4684688c30e4ca5b2bc356222167c3e","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-26T12:29:29.646263Z"}', 2, '2026-12-26 11:29:29.649049+00');
INSERT INTO public.events VALUES (5, 1, '2f40341ad4c845ecb1f34be44907f762', 'assignment.submitted', '{"assignment":"f4684688c30e4ca5b2bc356222167c3e","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-26T12:29:29.646263Z"}', 2, '2026-12-26 11:29:29.662708+00');
INSERT INTO public.events VALUES (6, 1, 'fa7a64ab0ac64d299264e73f2df182e3', 'sentence.accepted', '{"order":"o","sentence":"new1","translator":null,"judged":"accepted"}', 2, '2026-12-26 11:29:29.680949+00');
INSERT INTO public.events VALUES (7, 1, '5a6ceb6d241d4415ac2598ead24cc059', 'assignment.created', '{"assignment":"225c19e35af049a1bd134d1875a5938c","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-26T12:29:29.737412Z"}', 3, '2026-12-26 11:29:29.739371+00');
INSERT INTO public.events VALUES (8, 1, 'e71f8cf0c4a248dba831e313fff0816d', 'assignment.submitted', '{"assignment":"225c19e35af049a1bd134d1875a5938c","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-26T12:29:29.737412Z"}', 3, '2026-12-26 11:29:29.750183+00');
INSERT INTO public.events VALUES (9, 1, '4ab9714016774c089d4870574370cd2b', 'sentence.accepted', '{"order":"o","sentence":"new2","translator":null,"judged":"accepted"}', 3, '2026-12-26 11:29:29.764167+00');
INSERT INTO public.events VALUES (10, 1, '4d06efcde96943a49284813e6c3878a4', 'assignment.created', '{"assignment":"4dd22abbe28549229de9a79964cc16ee","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-26T12:29:29.838870Z"}', 4, '2026-12-26 11:29:29.841719+00');
INSERT INTO public.events VALUES (11, 1, '240a1f405a544b718414ff18307434fb', 'assignment.submitted', '{"assignment":"4dd22abbe28549229de9a79964cc16ee","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-26T12:29:29.838870Z"}', 4, '2026-12-26 11:29:29.855689+00');
INSERT INTO public.events VALUES (12, 1, '3fe8e241ec13474fb92bea849944d8c9', 'sentence.accepted', '{"order":"o","sentence":"new3","translator":null,"judged":"accepted"}', 4, '2026-12-26 11:29:29.874079+00');
INSERT INTO public.events VALUES (13, 1, 'c098b98e6ca644ce9cb8115d9c3d85f3', 'model.trained', '{"version":1,"name":"vktqp-d"}', NULL, '2026-12-26 11:29:30.321006+00');
INSERT INTO public.events VALUES (14, 1, '8cae1d3f3ba2477794c534a9ffecc4d1', 'model.trained', '{"version":2,"name":"auto"}', NULL, '2026-12-26 11:29:30.713022+00');
INSERT INTO public.fitted_abilities VALUES (1, 1, 1, '{"translation_ability":0.44382892826743403,"vocabulary_ability":0.43484022519148896,"unreliability":0.07405917573089764}');
INSERT INTO public.fitted_abilities VALUES (2, 1, 2, '{"translation_ability":-0.35254573729037364,"vocabulary_ability":-0.3634374694932933,"unreliability":0.18415136940233565}');
INSERT INTO public.fitted_abilities VALUES (3, 1, 3, '{"translation_ability":0.8707371628181123,"vocabulary_ability":0.8595593980760707,"unreliability":0.26171951658813664}');
INSERT INTO public.fitted_abilities VALUES (4, 1, 4, '{"translation_ability":0.07315941386335857,"vocabulary_ability":0.037438321170147754,"unreliability":-0.3811915238466429}');
INSERT INTO public.fitted_abilities VALUES (5, 2, 1, '{"translation_ability":-0.4259602424843455,"translation_ability_sd":1.0153873606188484,"vocabulary_ability":-0.8147847739197056,"vocabulary_ability_sd":0.8175968740485569,"reading_level":-1.009273775212404,"prior_weight":0.8991702822029741,"candour":0.5851898609411468,"overclaiming":0.6912987389638157,"fluent":1.6521839578723336e-28,"words_asked":59.0,"words_unknown":12.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":1.0,"grades_acceptable":1.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":-4.440892098500626e-16,"luck_count":1.0,"strength:sea":0.02335493693121591}');
INSERT INTO public.fitted_abilities VALUES (6, 2, 2, '{"translation_ability":-0.5457586512027746,"translation_ability_sd":0.8539928320851746,"vocabulary_ability":-1.255861222996176,"vocabulary_ability_sd":0.6557879662144233,"reading_level":-1.375040896149354,"prior_weight":0.6665076849715519,"candour":0.4646245464193209,"overclaiming":0.8922922150972633,"fluent":1.1820765477479892e-32,"words_asked":79.0,"words_unknown":14.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":3.0,"grades_acceptable":2.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":7.401486830834377e-17,"luck_count":3.0,"strength:sea":0.02434262049579114}');
INSERT INTO public.fitted_abilities VALUES (7, 2, 3, '{"translation_ability":-0.5757353087464312,"translation_ability_sd":0.968561149481923,"vocabulary_ability":-0.9153642548180334,"vocabulary_ability_sd":0.6016534787216736,"reading_level":-1.017878845991183,"prior_weight":0.8929818780647131,"candour":0.45032727368049597,"overclaiming":0.9151096281833065,"fluent":3.5390632099388284e-30,"words_asked":88.0,"words_unknown":13.0,"made_up_asked":10.0,"made_up_claimed":7.0,"grades":1.0,"grades_acceptable":1.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":-4.440892098500626e-16,"luck_count":1.0,"strength:sea":0.0248412713157649}');
INSERT INTO public.fitted_abilities VALUES (8, 2, 4, '{"translation_ability":0.15769628110544734,"translation_ability_sd":0.8736079171386834,"vocabulary_ability":-0.6808216189422396,"vocabulary_ability_sd":0.7484059562202164,"reading_level":-0.860726195844862,"prior_weight":0.7686839378326915,"candour":0.7662196125522108,"overclaiming":0.3896339768923472,"fluent":6.067855104823454e-38,"words_asked":73.0,"words_unknown":16.0,"made_up_asked":10.0,"made_up_claimed":7.0,"grades":3.0,"grades_acceptable":3.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":-7.401486830834377e-17,"luck_count":3.0,"strength:sea":0.017261437436079198}');
INSERT INTO public.grades VALUES (1, 8, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-26 11:29:27.870389+00', '2026-12-26 11:29:27.870389+00');
INSERT INTO public.grades VALUES (2, 5, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-26 11:29:27.870389+00', '2026-12-26 11:29:27.870389+00');
INSERT INTO public.grades VALUES (3, 1, 1, 2, 'default', NULL, 5, NULL, NULL, '2026-12-26 11:29:27.870389+00', '2026-12-26 11:29:27.870389+00');
INSERT INTO public.grades VALUES (4, 7, 1, 2, 'default', NULL, 4, NULL, NULL, '2026-12-26 11:29:27.870389+00', '2026-12-26 11:29:27.870389+00');
INSERT INTO public.grades VALUES (5, 9, 1, 1, 'default', NULL, 5, 4, NULL, '2026-12-26 11:29:29.56153+00', '2026-12-26 11:29:29.56153+00');
INSERT INTO public.grades VALUES (6, 10, 1, 2, 'default', NULL, 5, 4, NULL, '2026-12-26 11:29:29.675961+00', '2026-12-26 11:29:29.675961+00');
INSERT INTO public.grades VALUES (7, 11, 1, 3, 'default', NULL, 5, 4, NULL, '2026-12-26 11:29:29.761034+00', '2026-12-26 11:29:29.761034+00');
INSERT INTO public.grades VALUES (8, 12, 1, 4, 'default', NULL, 5, 4, NULL, '2026-12-26 11:29:29.869159+00', '2026-12-26 11:29:29.869159+00');
INSERT INTO public.idempotent_replies VALUES (1, '8c6a7b2573e9106c33a876e30a6ff08dc80cb00dbdd892849e0f1500529ba593', 'b816016200553330a99dc13ea24054262fc72f7f040eac3be05908e4e8c265fa', 201, '\x67414141414142724c3655585462614b35576e2d457a39546f426e4f7a796668742d645f496258597859524c4270434d454e42725949646f7a7837436c393135706f47633536364f4b5f486e704469506161474e4d673236684e5a30333777546175504c6c4369686a365458446659754a796c396d6e304f7a336b69546e6d4342327a334e784c345978723468416f415f7a6c5050486f36365553684c515a745a6d4c556150774e7243365463596a5f467734585335496648615f72767662634d69374f30705738516832544b564b3334577974736b717273746c77713550697463704252596d614e5547396f76394e746e4a304c584451734f57304a57565563435a5a77627a55555849707647346f50554c716c766f397175593768445a49504d4e32436a72737a41414b77486c77764b2d59736e553059705f596148654c776741354d674634574443416848454a693572467352586c34544b68597a72526259634c444f5a325535335169544b62615a566a47667572334737744336325f70742d42505a64316f44693751725a773451434a386e344b4b736a4a4f6b64376d716346497579474e3844336f7059415a6c7536597a63557756643151325078576e5f425f38695376615268456a486559726c4235735a542d5a70736b68416363747974545f545857564d623432592d4b36336b2d6658437247457350524f72303673594535494b6f4d33727a38764b555942615151705139374e673347644b466c43467170304d356a6273674f31747366386b5f65396d3731702d37425a34585f6e574a52337032594c735636386c4167724e2d4e59544a7959673073506b672d506c33424b6f3250414e4a58427372613969736a47334677735f6d4c574b6e6553786a466a57774d796b4158795841504932484b6351352d653332544e3177636e4d6c5434346247734979662d7649326279354a6b3d', '2026-12-26 11:29:27.943286+00');
INSERT INTO public.jobs VALUES (1, 1, '89de20c0e5114a4f8f3bb762936cf7a1', 'training', '{}', 'succeeded', 1, '{"version":1,"name":"vktqp-d","settings":{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"},"data":{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":29.530843912692713,"iterations":6,"converged":true,"seconds":0.2208828299999368,"created_at":"2026-12-26T11:29:30.315921Z"}', NULL, NULL, '2026-12-26 11:29:30.037061+00', NULL, '2026-12-26 11:29:30.079884+00', 0, '2026-12-26 11:29:27.851034+00', '2026-12-26 11:29:30.079884+00', '2026-12-26 11:29:30.323086+00');
INSERT INTO public.jobs VALUES (2, 1, 'e2133f91843a4185aeb4419817d74f5f', 'training', '{}', 'succeeded', 1, '{"version":2,"name":"auto","settings":{"weights_from":"priors and grades","vocabulary_weight":0.42561150754849464,"agreement_weight":0.8,"completeness_weight":0.3,"reference_score_weight":0.9,"copying_weight":-0.8,"overclaiming_weight":-0.9359097299195671,"fluent_weight":1.4,"unknown_word_cost":0.12020076875254071,"ability_residual_sd":0.8579264309590435,"sentence_residual_sd":0.6863748667547548,"domain_strength_sd":0.2993115357716339,"vocabulary_sd":1.1029346742300254,"word_residual_sd":0.7932677682087206},"data":{"translators":4,"sentences":10,"words":211,"clicks":12,"word_tests":4,"translations":4,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":161.19534292203744,"iterations":13,"converged":true,"seconds":0.15421447399967292,"created_at":"2026-12-26T11:29:30.709018Z"}', NULL, NULL, '2026-12-26 11:29:30.46377+00', NULL, '2026-12-26 11:29:30.547451+00', 0, '2026-12-26 11:29:30.372178+00', '2026-12-26 11:29:30.547451+00', '2026-12-26 11:29:30.71425+00');
INSERT INTO public.links VALUES (1, 1, '52e79232e7814019839f97992269c215', 'f6fwZoa7NLg5ouZ0UjtYsGqKvO8Rk0akrBYCaviREDw=', 'translator', 1, NULL, NULL, NULL, 0, NULL, '2026-12-26 11:29:29.263069+00', '2027-01-02 11:29:29.261316+00', NULL);
INSERT INTO public.links VALUES (2, 1, 'c5126cf046d84b07aea25fdf769c9433', 'DpSnK21odcQLv_czD_U3cIrfqGh7iFm6A0KgRoKAJQA=', 'translator', 2, NULL, NULL, NULL, 0, NULL, '2026-12-26 11:29:29.61574+00', '2027-01-02 11:29:29.615386+00', NULL);
INSERT INTO public.links VALUES (3, 1, '8f9c6be391584d74bd80638fc94a8570', 'Hqo70Su0Ds8_JGG48CvDbtWue-pnvNKgcZcBfh66-WE=', 'translator', 3, NULL, NULL, NULL, 0, NULL, '2026-12-26 11:29:29.711583+00', '2027-01-02 11:29:29.711252+00', NULL);
INSERT INTO public.links VALUES (4, 1, 'da0e6bf7b5d840e5b98a3f3e45a75f3b', 'qejxHNaU_3wYF3mgAM2AlHSP5z-yNuGdGIZrJ8zVs_U=', 'translator', 4, NULL, NULL, NULL, 0, NULL, '2026-12-26 11:29:29.804229+00', '2027-01-02 11:29:29.803783+00', NULL);
INSERT INTO public.model_versions VALUES (1, 1, 1, 'vktqp-d', 12, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"}', '{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8}', 29.530843912692713, 6, true, 0.2208828299999368, '{"dependent":true,"word_scaling":{"names":["log_length","number","wordfreq","level:levels"],"mean":[1.731330219690591,0.0,8.660074866229992,6.931818181818182],"factor":[2.6575802178128813,0.0,0.38655179675893664,1.5724317177620941]},"sentence_scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"word_weights":[-3.8668177773385164,0.28615677688575464,8.77292737924269e-20,1.6115773380134424,0.004273379891472032],"sentence_weights":[-1.0684616182761102,-0.05863534491780404,0.09688091282893598,0.10285472424924516,-0.02478516837011884,-0.043408795108994494,-0.08630705709932658,-0.02478516837011884]}', '2026-12-26 11:29:30.315921+00');
INSERT INTO public.model_versions VALUES (2, 1, 2, 'auto', 12, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"weights_from":"priors and grades","vocabulary_weight":0.42561150754849464,"agreement_weight":0.8,"completeness_weight":0.3,"reference_score_weight":0.9,"copying_weight":-0.8,"overclaiming_weight":-0.9359097299195671,"fluent_weight":1.4,"unknown_word_cost":0.12020076875254071,"ability_residual_sd":0.8579264309590435,"sentence_residual_sd":0.6863748667547548,"domain_strength_sd":0.2993115357716339,"vocabulary_sd":1.1029346742300254,"word_residual_sd":0.7932677682087206}', '{"translators":4,"sentences":10,"words":211,"clicks":12,"word_tests":4,"translations":4,"verdicts":8}', 161.19534292203744, 13, true, 0.15421447399967292, '{"words":{"scaling":{"names":["wordfreq","log_length","number","level:levels"],"mean":[9.0,1.9,0.0,6.971563981042654],"factor":[0.25,2.0,1.0,2.4267305503539456]},"regression":{"weights":[-2.774022703270503,1.970777981052713,0.6485380287623782,-2.0,0.0051897370825598685,-0.021001160255292518,0.011472028359534744,0.0,-0.000982554309341446],"covariance":[[0.3100982153772387,-0.1893283093794815,-0.08142545316698437,0.0,-0.03350067545077947,-0.006369016634777709,-0.00835165046720829,0.0,-0.0008857794754680005],[-0.18932830937948147,0.32945330135231343,-0.04896711464828054,0.0,-0.007230214497850824,-0.012081477016078073,-0.0004921666175415395,0.0,0.0006001508284467511],[-0.0814254531669843,-0.04896711464828055,0.2773007270274796,0.0,-0.003161105525298473,-0.00028658367663068,-0.003918927178860122,0.0,0.0002670496971063103],[0.0,0.0,0.0,0.6400000000000001,0.0,0.0,0.0,0.0,0.0],[-0.03350067545077949,-0.007230214497850813,-0.0031611055252984683,0.0,0.6219444872140711,0.0002158099824784967,-5.5421314980265805e-05,0.0,0.003014429409338052],[-0.0063690166347777155,-0.012081477016078066,-0.00028658367663068006,0.0,0.00021580998247849666,0.021724438510246778,-2.106305577173301e-05,0.0,-5.938698606585227e-05],[-0.008351650467208288,-0.0004921666175415388,-0.003918927178860122,0.0,-5.542131498026618e-05,-2.1063055771733187e-05,0.021667744635310536,0.0,-1.9208356491903566e-05],[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0225,0.0],[-0.000885779475468001,0.0006001508284467513,0.0002670496971063104,0.0,0.003014429409338053,-5.93869860658523e-05,-1.9208356491903573e-05,0.0,0.021974376641956363]],"variance":0.6292737520788444},"offsets":{"the":-0.001,"in":-0.001,"is":-0.002,"and":-0.002,"where":-0.012,"crushing":-0.132,"monmouth":-0.203,"total":-0.028,"when":-0.007,"clauses":-0.155,"ended":-0.037,"gcc":-0.052,"fell":-0.027,"thai":-0.05,"may":-0.006,"anything":-0.026,"eternal":-0.08,"girls":-0.024,"with":-0.003,"seldom":-0.101,"for":-0.002,"ones":-0.021,"conversation":-0.077,"betrayal":0.138,"cousin":-0.056,"find":-0.01,"boobs":0.226,"sq":-0.041,"dim":0.198,"always":-0.016,"water":-0.017,"patient":-0.047,"want":-0.008,"not":-0.004,"turn":-0.017,"make":-0.007,"floor":-0.038,"at":-0.003,"have":-0.005,"manufacturing":-0.118,"number":-0.023,"feels":-0.039,"robinson":0.197}},"readers":{"shares":{"frank":0.7266187514312034,"unusual":0.025366027316288498,"fluent":0.0375,"skips_clicking":0.012560525836247824,"hides_some":0.15212121211902774,"hides_most":0.004166816630565956,"hides_all":0.04166666666666667},"spread":1.1029346742300254},"sentences":{"scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"domains":["sea"],"regression":{"weights":[-1.7419874172570022,-0.04432185424114865,0.056540072915806795,0.059136597863003515,-0.03315124700884243,-0.04017434718110304,-0.05580457886014448,-0.03315124700884243,-0.17536819195861078],"covariance":[[0.49398157603468434,0.00010621103295246575,-0.0013552209220745795,-0.0013857853376741123,-0.0005556096185965572,-0.00023818235679622175,-0.0010521812838563491,-0.0005556096185965572,-0.03347394718317537],[0.00010621103295246684,0.038561747474213336,0.0013634143489389347,0.001348078739774966,-0.0012816625513019442,-0.0013624128213400356,-0.0007423288783362422,-0.0012816625513019445,-0.0025047379123897865],[-0.0013552209220745795,0.0013634143489389345,0.038431834937157315,-0.0015880133339782677,0.001051671495786251,0.001226807796145501,0.0009980428959386481,0.001051671495786251,0.0019741126943519176],[-0.001385785337674113,0.0013480787397749658,-0.0015880133339782677,0.03838385451022494,0.001035600925556365,0.0012160357852077461,0.0010819665395736685,0.001035600925556365,0.0019406648142025222],[-0.0005556096185965586,-0.0012816625513019445,0.001051671495786251,0.0010356009255563653,0.03865346092886178,-0.0013278933496421238,-0.0007986706791470112,-0.0013465390711382198,-0.0026742259299980652],[-0.00023818235679622137,-0.0013624128213400352,0.0012268077961455012,0.0012160357852077453,-0.0013278933496421233,0.038640513055972124,-0.0008506283483263382,-0.0013278933496421235,-0.00261737258240166],[-0.0010521812838563496,-0.000742328878336242,0.0009980428959386483,0.0010819665395736685,-0.0007986706791470113,-0.0008506283483263382,0.0383795299735079,-0.0007986706791470113,-0.0016324081113126294],[-0.0005556096185965585,-0.0012816625513019445,0.001051671495786251,0.0010356009255563649,-0.0013465390711382196,-0.0013278933496421235,-0.0007986706791470113,0.03865346092886178,-0.0026742259299980657],[-0.03347394718317536,-0.0025047379123897874,0.001974112694351917,0.0019406648142025224,-0.0026742259299980657,-0.0026173725824016605,-0.0016324081113126294,-0.0026742259299980657,0.15261727619194473]],"variance":0.47111045771260746}},"ability":{"regression":{"weights":[0.0,0.42561150754849464,0.8,0.3,0.9,-0.8,-0.9359097299195671,1.4],"covariance":[[0.00992586586531738,0.0007054599381811712,0.0,0.0,0.0,0.0,-0.0014593213027757207,-8.909045116352536e-32],[0.0007054599381811712,0.11279685857230051,0.0,0.0,0.0,0.0,0.020226964811731425,-6.331915524867274e-33],[0.0,0.0,0.12249999999999997,0.0,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0625,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.12249999999999997,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.0,0.4899999999999999,0.0,0.0],[-0.001459321302775721,0.020226964811731425,0.0,0.0,0.0,0.0,0.4468901378978918,1.3098262158781994e-32],[-8.909045116352536e-32,-6.331915524867272e-33,0.0,0.0,0.0,0.0,1.3098262158781994e-32,0.4899999999999999]],"variance":0.7360377609381226},"best_reliability":[0.0,0.0,0.16666666666666666]},"scale":{"edges":[[-1000.0,-2.103348505037703,-1.3150073940884426,-0.7907491712235359,-0.03227773220933844,0.0],[0.0,0.06533517557177006,0.12918910225351898,0.25289478069702354,0.5429617422398719,1000.0]]},"strength_variance":0.08958739544597406,"unknown_word_cost":0.12020076875254071}', '2026-12-26 11:29:30.709018+00');
INSERT INTO public.order_sentences VALUES (1, 1, 1, 9, true, false, 'accepted', NULL, 'accepted', 5, 1);
INSERT INTO public.order_sentences VALUES (2, 1, 1, 10, true, false, 'accepted', NULL, 'accepted', 5, 2);
INSERT INTO public.order_sentences VALUES (3, 1, 1, 11, true, false, 'accepted', NULL, 'accepted', 5, 3);
INSERT INTO public.order_sentences VALUES (4, 1, 1, 12, true, false, 'accepted', NULL, 'accepted', 5, 4);
INSERT INTO public.order_sentences VALUES (5, 1, 1, 13, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (6, 1, 1, 14, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (7, 1, 1, 15, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (8, 1, 1, 16, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.orders VALUES (1, 1, 'o', 'open', 400, 40, 0, 3, 3600, 0, NULL, 0.05, 0, 4, 0, '2628c301e483484784293b33252c29c7', NULL, false, '2026-12-26 11:29:27.950262+00', '2026-12-26 11:29:29.856666+00');
INSERT INTO public.projects VALUES (1, 'recorded', 'en', 'de', 'auto', 5, NULL, NULL, NULL, 2, 12, '2026-12-26 11:29:27.38193+00', '2026-12-26 11:29:30.708666+00');
INSERT INTO public.resources VALUES (1, 1, 'graded', 'levels', 2, '{"the": 1.0, "bailiff": 6.0}', NULL, false, '2026-12-26 11:29:27.915486+00');
INSERT INTO public.resources VALUES (2, 1, 'corpus', 'corpus', 2, 'the ferry leaves the harbour
the harbour is quiet', '\x504b03042d000000080000002100636521e8ffffffffffffffff090014006172725f302e6e707901001000a10000000000000066000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a05e536aa8aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ac6c63a9a3a0ab50ae403ae928c54aeb4d4a2a24aae9cd4c4b2d462ae8cc4a2a4fcd222aecc62aec2d2ccd41200504b03042d00000008000000210011aa7a79ffffffffffffffff090014006172725f312e6e707901001000880000000000000046000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a9a3a0ab50a14012e4e06080000504b03042d00000008000000210090f057baffffffffffffffff090014006172725f322e6e707901001000b80000000000000056000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e06286086d22c509a154ab341697628cd01a501504b03042d00000008000000210065c4558cffffffffffffffff090014006172725f332e6e707901001000b80000000000000050000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086086d28c6834130e7100504b03042d000000080000002100b928e4b1ffffffffffffffff090014006172725f342e6e707901001000b8000000000000004f000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086082d28c68342e7100504b03042d000000080000002100ac5e241fffffffffffffffff090014006172725f352e6e707901001000c8000000000000005d000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e660608e085d2fc505a1c4acb41695528ad0da54da1b439940600504b03042d0000000800000021003eb840a0ffffffffffffffff090014006172725f362e6e707901001000c8000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e46060880d14c687c626900504b03042d0000000800000021006ad348b5ffffffffffffffff090014006172725f372e6e707901001000c00000000000000059000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e06286086d2f2505a114a6b426903286d0ba5dda13400504b03042d0000000800000021006fb795c3ffffffffffffffff090014006172725f382e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e26060880d18c38f8b86800504b03042d00000008000000210091c7bb89ffffffffffffffff090014006172725f392e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e4606086082d2b8f8b86800504b03042d0000000800000021001e9673a3ffffffffffffffff0a0014006172725f31302e6e707901001000d00000000000000060000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e660608e085d2fc505a1c4acb40692528ad0ea58da1b41d947680d200504b03042d0000000800000021009b26a35affffffffffffffff0a0014006172725f31312e6e707901001000d0000000000000004c000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e26060860a4120d00504b01022d032d000000080000002100636521e866000000a10000000900000000000000000000008001000000006172725f302e6e7079504b01022d032d00000008000000210011aa7a7946000000880000000900000000000000000000008001a10000006172725f312e6e7079504b01022d032d00000008000000210090f057ba56000000b80000000900000000000000000000008001220100006172725f322e6e7079504b01022d032d00000008000000210065c4558c50000000b80000000900000000000000000000008001b30100006172725f332e6e7079504b01022d032d000000080000002100b928e4b14f000000b800000009000000000000000000000080013e0200006172725f342e6e7079504b01022d032d000000080000002100ac5e241f5d000000c80000000900000000000000000000008001c80200006172725f352e6e7079504b01022d032d0000000800000021003eb840a04e000000c80000000900000000000000000000008001600300006172725f362e6e7079504b01022d032d0000000800000021006ad348b559000000c00000000900000000000000000000008001e90300006172725f372e6e7079504b01022d032d0000000800000021006fb795c34e000000c000000009000000000000000000000080017d0400006172725f382e6e7079504b01022d032d00000008000000210091c7bb894e000000c00000000900000000000000000000008001060500006172725f392e6e7079504b01022d032d0000000800000021001e9673a360000000d00000000a000000000000000000000080018f0500006172725f31302e6e7079504b01022d032d0000000800000021009b26a35a4c000000d00000000a000000000000000000000080012b0600006172725f31312e6e7079504b0506000000000c000c0096020000b30600000000', false, '2026-12-26 11:29:27.930745+00');
INSERT INTO public.sentences VALUES (1, 1, 's0', 'area son winter starting soft my selective both ace playoffs product play full fix name.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (2, 1, 's1', 'was from the you pronounce time took talking also for ugh but come that second running part done sense out one is potomac your a.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (3, 1, 's2', 'lengthy characters care and long called cheese sir source have put times investigation stronger be referenced be india shroud texans up spoils lean yard to were october are veteran.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (4, 1, 's3', 'non square am quoting how it gravy just of the winter process in is should his was indigenous normal listing exceptions shoe pictures old to.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (5, 1, 's4', 'and where and crushing in monmouth total when clauses ended.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (6, 1, 's5', 'to stage mar the without them flight inclination humans league war.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (7, 1, 's6', 'gcc the fell thai may anything eternal girls with seldom the for ones conversation betrayal cousin find boobs sq dim always water the patient want not turn make.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (8, 1, 's7', 'not floor at have is manufacturing number feels robinson.', '[]', NULL, '2026-12-26 11:29:27.826026+00', '2026-12-26 11:29:27.826026+00');
INSERT INTO public.sentences VALUES (9, 1, 'new0', 'Die Fähre, new0 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.sentences VALUES (10, 1, 'new1', 'Die Fähre, new1 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.sentences VALUES (11, 1, 'new2', 'Die Fähre, new2 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.sentences VALUES (12, 1, 'new3', 'Die Fähre, new3 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.sentences VALUES (13, 1, 'new4', 'Die Fähre, new4 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.sentences VALUES (14, 1, 'new5', 'Die Fähre, new5 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.sentences VALUES (15, 1, 'new6', 'Die Fähre, new6 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.sentences VALUES (16, 1, 'new7', 'Die Fähre, new7 😀', '["The ferry"]', 'sea', '2026-12-26 11:29:27.900671+00', '2026-12-26 11:29:27.900671+00');
INSERT INTO public.translations VALUES (1, 9, 1, 1, 'The ferry of t000', '2026-12-26 11:29:29.544863+00', '2026-12-26 11:29:29.544863+00');
INSERT INTO public.translations VALUES (2, 10, 1, 2, 'The ferry of t001', '2026-12-26 11:29:29.659844+00', '2026-12-26 11:29:29.659844+00');
INSERT INTO public.translations VALUES (3, 11, 1, 3, 'The ferry of t002', '2026-12-26 11:29:29.748397+00', '2026-12-26 11:29:29.748397+00');
INSERT INTO public.translations VALUES (4, 12, 1, 4, 'The ferry of t003', '2026-12-26 11:29:29.853216+00', '2026-12-26 11:29:29.853216+00');
INSERT INTO public.translators VALUES (1, 1, 't000', 10, 3, true, 6, 6, '2026-12-26 11:29:27.800588+00', '2026-12-26 11:29:27.881014+00');
INSERT INTO public.translators VALUES (2, 1, 't001', 10, 3, true, 8, 8, '2026-12-26 11:29:27.800588+00', '2026-12-26 11:29:27.881014+00');
INSERT INTO public.translators VALUES (3, 1, 't002', 10, 3, true, 10, 10, '2026-12-26 11:29:27.800588+00', '2026-12-26 11:29:27.881014+00');
INSERT INTO public.translators VALUES (4, 1, 't003', 10, 3, true, 12, 12, '2026-12-26 11:29:27.800588+00', '2026-12-26 11:29:27.881014+00');
INSERT INTO public.webhooks VALUES (1, 1, '2bc9a48b951740288c24258b1961f9a0', 'https://platform.example/hook', 'whsec_7dh4C9g8CnQJg6h8D4oZHPws09K/EGyi3fzpDCSxaVA=', NULL, false, '2026-12-26 11:29:29.88632+00', '2026-12-26 11:29:29.886327+00', '2026-12-26 11:29:29.886328+00');
INSERT INTO public.word_tests VALUES (1, 1, 1, '9cd5394c27e9454b857dc322cfb654e5', '["divergent","deritan","designated","resipid","publication","indignant","oratant","caunch","kilograms","preparation","patriots","pyjamas","assumption","bartender","strategy","solution","pounds","devised","topogration","inundated","conceived","nephew","fracture","applicrafts","spectators","glazed","newspaper","applied","timescale","insomite","zillion","response","ironic","reviled","mosnia","melanoma","scratch","housemates","technitive","imblem"]', '["deritan","imblem","oratant","topogration","caunch","technitive","mosnia","resipid","applicrafts","insomite"]', '["divergent","deritan","designated","resipid","publication","indignant","oratant","caunch","kilograms","preparation","patriots","pyjamas","assumption","bartender","strategy"]', '2026-12-26 11:29:29.226439+00', '2026-12-26 11:29:29.242052+00');
INSERT INTO public.word_tests VALUES (2, 1, 2, '97ddadb2a8b84d2f9a80d4ce1755019c', '["fingertips","progress","leverage","vacked","bolster","required","beyonce","designated","rersey","abilway","defined","garish","fountify","insane","vaccine","distress","timeframe","elements","muttering","apostrophe","steregnated","staircase","quothache","armenian","lesser","neurologist","entitled","cadence","metaphor","veneybees","gawyer","reestrosity","impartial","leisode","spoiled","warriors","resist","fluorine","terrorized","distance"]', '["reestrosity","abilway","fountify","leisode","quothache","steregnated","gawyer","vacked","veneybees","rersey"]', '["fingertips","progress","leverage","vacked","bolster","required","beyonce","designated","rersey","abilway","defined","garish","fountify","insane","vaccine"]', '2026-12-26 11:29:29.59021+00', '2026-12-26 11:29:29.600518+00');
INSERT INTO public.word_tests VALUES (3, 1, 3, 'ba956db593204389968b963916437cbb', '["invoke","instinct","changeover","hematoma","scenario","bushes","shelter","martial","biophonies","enforce","prediments","punmen","solder","banded","publication","tubles","phrunk","amalgamated","walked","microphone","deceived","obscene","cellphone","enthusiasm","squatters","surrounding","seperent","timescale","estate","investors","circhandise","downgrade","bumors","advanced","enchantment","century","favourite","treakeasy","iceland","diminition"]', '["punmen","circhandise","biophonies","bumors","tubles","seperent","treakeasy","prediments","phrunk","diminition"]', '["invoke","instinct","changeover","hematoma","scenario","bushes","shelter","martial","biophonies","enforce","prediments","punmen","solder","banded","publication"]', '2026-12-26 11:29:29.691601+00', '2026-12-26 11:29:29.699769+00');
INSERT INTO public.word_tests VALUES (4, 1, 4, '2961095623144fe7887f1fbd9ea9a200', '["curked","obschal","mainly","malicious","settlement","knockdown","impocrite","colonists","disfigured","displeased","bemused","figuring","salaries","aggregate","cucumber","stench","internal","designation","admiral","excreted","garden","feezer","decehorse","watercolor","upheaval","generous","gopple","atlaniel","showed","sympliment","changsters","tunisia","composed","compared","wishes","estonia","proportion","commitment","vignizant","dundas"]', '["curked","impocrite","vignizant","changsters","sympliment","atlaniel","decehorse","gopple","feezer","obschal"]', '["curked","obschal","mainly","malicious","settlement","knockdown","impocrite","colonists","disfigured","displeased","bemused","figuring","salaries","aggregate","cucumber"]', '2026-12-26 11:29:29.781583+00', '2026-12-26 11:29:29.791987+00');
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
