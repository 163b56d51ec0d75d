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
INSERT INTO public.api_keys VALUES (1, '58ace579d241410d972237e9369cfe6c', 'ecb9aabe4c7186bf38eb018e2378c8f60d3f22b494e0257b25a1ba93f412cd48', NULL, 'write', 1, '2026-12-26 07:25:37.996883+00', NULL);
INSERT INTO public.assignments VALUES (1, 1, 1, 'ddd786e254764c8a94808d2edaa80f31', 9, 'submitted', 'accepted', 10, 'best', 0.27184013928063755, 'auto', 0, '2026-12-26 07:25:36.255561+00', '2026-12-26 08:25:36.254845+00', '2026-12-26 07:25:36.279471+00', 1);
INSERT INTO public.assignments VALUES (2, 1, 1, '0b0a550333cd4db2adb57026737e8150', 10, 'submitted', 'accepted', 10, 'best', 0.5293820662696044, 'auto', 0, '2026-12-26 07:25:36.361639+00', '2026-12-26 08:25:36.361389+00', '2026-12-26 07:25:36.375466+00', 2);
INSERT INTO public.assignments VALUES (3, 1, 1, '82c26833533843f2b1bf79819329f51c', 11, 'submitted', 'accepted', 10, 'best', 0.46350203197506123, 'auto', 0, '2026-12-26 07:25:36.451925+00', '2026-12-26 08:25:36.451699+00', '2026-12-26 07:25:36.46615+00', 3);
INSERT INTO public.assignments VALUES (4, 1, 1, '99981e9016f34d35b43a030b5c5f5a79', 12, 'submitted', 'accepted', 10, 'best', 0.5389100844186895, 'auto', 0, '2026-12-26 07:25:36.55378+00', '2026-12-26 08:25:36.553444+00', '2026-12-26 07:25:36.572786+00', 4);
INSERT INTO public.clicks VALUES (1, 5, 1, 1, '[]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (2, 8, 1, 1, '[]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (3, 6, 1, 1, '["inclination"]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (4, 8, 1, 2, '["robinson"]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (5, 7, 1, 2, '["gcc"]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (6, 1, 1, 2, '["selective"]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (7, 4, 1, 3, '[]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (8, 5, 1, 3, '[]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (9, 7, 1, 3, '["boobs"]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (10, 5, 1, 4, '[]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (11, 8, 1, 4, '["robinson"]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.clicks VALUES (12, 7, 1, 4, '["betrayal","boobs","dim"]', NULL, '2026-12-26 07:25:34.668106+00', '2026-12-26 07:25:34.668106+00');
INSERT INTO public.events VALUES (1, 1, '2d21dacfca3e4802a732b07def1e0ced', 'assignment.created', '{"assignment":"ddd786e254764c8a94808d2edaa80f31","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-26T08:25:36.254845Z"}', 1, '2026-12-26 07:25:36.260263+00');
INSERT INTO public.events VALUES (2, 1, '82b160f375754b2c8778966b6ce6d8df', 'assignment.submitted', '{"assignment":"ddd786e254764c8a94808d2edaa80f31","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-26T08:25:36.254845Z"}', 1, '2026-12-26 07:25:36.279742+00');
INSERT INTO public.events VALUES (3, 1, '8a47c3795f4f470bbd70b616e55cdf22', 'sentence.accepted', '{"order":"o","sentence":"new0","translator":null,"judged":"accepted"}', 1, '2026-12-26 07:25:36.301563+00');
INSERT INTO public.events VALUES (4, 1, '861f060329f14bd7ae8e765c15ae2181', 'assignment.created', '{"assignment":"0b0a550333cd4db2adb57026737e8150","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-26T08:25:36.361389Z"}', 2, '2026-12-26 07:25:36.363428+00');
INSERT INTO public.events VALUES (5, 1, '110c37de252d460382604faa54a0d8ea', 'assignment.submitted', '{"assignment":"0b0a550333cd4db2adb57026737e8150","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-26T08:25:36.361389Z"}', 2, '2026-12-26 07:25:36.375707+00');
INSERT INTO public.events VALUES (6, 1, '91a9fb0f519245f08c12d51e97832799', 'sentence.accepted', '{"order":"o","sentence":"new1","translator":null,"judged":"accepted"}', 2, '2026-12-26 07:25:36.392282+00');
INSERT INTO public.events VALUES (7, 1, 'd54de189499c44199b8cecc1d9333fd6', 'assignment.created', '{"assignment":"82c26833533843f2b1bf79819329f51c","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-26T08:25:36.451699Z"}', 3, '2026-12-26 07:25:36.453858+00');
INSERT INTO public.events VALUES (8, 1, '1843f86cca8d44f59092ad5744266fcd', 'assignment.submitted', '{"assignment":"82c26833533843f2b1bf79819329f51c","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-26T08:25:36.451699Z"}', 3, '2026-12-26 07:25:36.466375+00');
INSERT INTO public.events VALUES (9, 1, '3b787b593898404cbb93a55133492e2f', 'sentence.accepted', '{"order":"o","sentence":"new2","translator":null,"judged":"accepted"}', 3, '2026-12-26 07:25:36.482167+00');
INSERT INTO public.events VALUES (10, 1, '7239aee20f5e4bd1aa209d342d771f59', 'assignment.created', '{"assignment":"99981e9016f34d35b43a030b5c5f5a79","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-26T08:25:36.553444Z"}', 4, '2026-12-26 07:25:36.556304+00');
INSERT INTO public.events VALUES (11, 1, '0e7df1180c40411f91b22c32b1dcb0af', 'assignment.submitted', '{"assignment":"99981e9016f34d35b43a030b5c5f5a79","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-26T08:25:36.553444Z"}', 4, '2026-12-26 07:25:36.57313+00');
INSERT INTO public.events VALUES (12, 1, '31183d4225d84047a938daced4a358d2', 'sentence.accepted', '{"order":"o","sentence":"new3","translator":null,"judged":"accepted"}', 4, '2026-12-26 07:25:36.596289+00');
INSERT INTO public.events VALUES (13, 1, 'e9cce5e4f8e2442cb13d0447eb52bc7d', 'model.trained', '{"version":1,"name":"vktqp-d"}', NULL, '2026-12-26 07:25:37.594722+00');
INSERT INTO public.events VALUES (14, 1, '881ceb04f0d848bfb9e01f91b2d94c07', 'model.trained', '{"version":2,"name":"auto"}', NULL, '2026-12-26 07:25:37.950802+00');
INSERT INTO public.fitted_abilities VALUES (1, 1, 1, '{"translation_ability":0.4438289282674339,"vocabulary_ability":0.43484022519148885,"unreliability":0.0740591757308976}');
INSERT INTO public.fitted_abilities VALUES (2, 1, 2, '{"translation_ability":-0.35254573729037375,"vocabulary_ability":-0.3634374694932934,"unreliability":0.1841513694023356}');
INSERT INTO public.fitted_abilities VALUES (3, 1, 3, '{"translation_ability":0.8707371628181122,"vocabulary_ability":0.8595593980760705,"unreliability":0.26171951658813675}');
INSERT INTO public.fitted_abilities VALUES (4, 1, 4, '{"translation_ability":0.07315941386335853,"vocabulary_ability":0.03743832117014773,"unreliability":-0.38119152384664307}');
INSERT INTO public.fitted_abilities VALUES (5, 2, 1, '{"translation_ability":-0.6824378958330427,"translation_ability_sd":1.0189379406024555,"vocabulary_ability":-1.6547797768392742,"vocabulary_ability_sd":0.6699488523250438,"reading_level":-1.782045987932893,"prior_weight":0.8735168001681982,"candour":0.4455122326962326,"overclaiming":0.9241248793479323,"fluent":2.1653449381932992e-31,"words_asked":59.0,"words_unknown":13.0,"made_up_asked":10.0,"made_up_claimed":7.0,"grades":1.0,"grades_acceptable":1.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":0.0,"luck_count":1.0,"strength:sea":0.02720550014893161}');
INSERT INTO public.fitted_abilities VALUES (6, 2, 2, '{"translation_ability":0.004328899454187653,"translation_ability_sd":0.7924328402454718,"vocabulary_ability":-0.22897056351815606,"vocabulary_ability_sd":0.522802292565849,"reading_level":-0.32126728066397703,"prior_weight":0.72266169933521,"candour":0.924738532094124,"overclaiming":0.1254357666489201,"fluent":4.264944203762027e-31,"words_asked":79.0,"words_unknown":13.0,"made_up_asked":10.0,"made_up_claimed":5.0,"grades":3.0,"grades_acceptable":2.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":7.401486830834377e-17,"luck_count":3.0,"strength:sea":0.018950294635420643}');
INSERT INTO public.fitted_abilities VALUES (7, 2, 3, '{"translation_ability":-0.14979992044097012,"translation_ability_sd":1.0055923203280759,"vocabulary_ability":-0.28827870016092816,"vocabulary_ability_sd":0.8007541890113596,"reading_level":-0.48419668649529785,"prior_weight":0.9084161657030515,"candour":0.701477293253349,"overclaiming":0.4958777988091118,"fluent":2.4643316232416385e-21,"words_asked":88.0,"words_unknown":10.0,"made_up_asked":10.0,"made_up_claimed":4.0,"grades":1.0,"grades_acceptable":1.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":0.0,"luck_count":1.0,"strength:sea":0.02104972728412223}');
INSERT INTO public.fitted_abilities VALUES (8, 2, 4, '{"translation_ability":-0.044417388913833365,"translation_ability_sd":0.9047710760749403,"vocabulary_ability":-1.5916854574145953,"vocabulary_ability_sd":0.7092931567527934,"reading_level":-1.7310872225826757,"prior_weight":0.7070452141969932,"candour":0.5048733055322322,"overclaiming":0.8252111449409848,"fluent":1.7881289180209628e-38,"words_asked":73.0,"words_unknown":16.0,"made_up_asked":10.0,"made_up_claimed":7.0,"grades":3.0,"grades_acceptable":3.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"luck":7.401486830834377e-17,"luck_count":3.0,"strength:sea":0.020120524093975}');
INSERT INTO public.grades VALUES (1, 8, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-26 07:25:34.696416+00', '2026-12-26 07:25:34.696416+00');
INSERT INTO public.grades VALUES (2, 5, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-26 07:25:34.696416+00', '2026-12-26 07:25:34.696416+00');
INSERT INTO public.grades VALUES (3, 1, 1, 2, 'default', NULL, 5, NULL, NULL, '2026-12-26 07:25:34.696416+00', '2026-12-26 07:25:34.696416+00');
INSERT INTO public.grades VALUES (4, 7, 1, 2, 'default', NULL, 4, NULL, NULL, '2026-12-26 07:25:34.696416+00', '2026-12-26 07:25:34.696416+00');
INSERT INTO public.grades VALUES (5, 9, 1, 1, 'default', NULL, 5, 4, NULL, '2026-12-26 07:25:36.294426+00', '2026-12-26 07:25:36.294426+00');
INSERT INTO public.grades VALUES (6, 10, 1, 2, 'default', NULL, 5, 4, NULL, '2026-12-26 07:25:36.387366+00', '2026-12-26 07:25:36.387366+00');
INSERT INTO public.grades VALUES (7, 11, 1, 3, 'default', NULL, 5, 4, NULL, '2026-12-26 07:25:36.478017+00', '2026-12-26 07:25:36.478017+00');
INSERT INTO public.grades VALUES (8, 12, 1, 4, 'default', NULL, 5, 4, NULL, '2026-12-26 07:25:36.589977+00', '2026-12-26 07:25:36.589977+00');
INSERT INTO public.idempotent_replies VALUES (1, '8c6a7b2573e9106c33a876e30a6ff08dc80cb00dbdd892849e0f1500529ba593', 'b816016200553330a99dc13ea24054262fc72f7f040eac3be05908e4e8c265fa', 201, '\x67414141414142724c327675466e4d2d3259746854524b6363353746507857785a4166496a69736e4c43783058396e3864414d496e335f4a33336c77314170336c43566e71504175353150504d6b566c6d326b594e5f6d6b79765f44485a484d56545172694c3678316a48512d31696154485f474e39395673774f4669596161416e50497032797661436c4a7675646b4e4965644670307a6246454d4d6f4f4b5544366d64302d323853395f7038627576486d43444b464c74623762776b4f5171516153616c6f454658684f745850706d6649574c7359347352596d68724759744f394c5755574144514e6b57576b344239382d595133333944616375326b642d446c7a632d336b70375773557476455049783436643857386d424e65443077484b346474636c4b39546c303368666f35536a5a55447071453965756952515f6141426e774c446d373651507676365959744e423731644a4e54566849645978647841754c6b5a692d7764367172546d6575367145715a444f5a677057614f4f694835546f51563658455a413563546e75614f6a75344e67496a5261356475445f4d466e6c654c5567676b5f6149796c515557457a4d64484379364a66723352632d536f614e7137314c49704d766c7a7a30507859546768766f45697948505f6e50457650614d5865653536646349664b6c3054743562516775746d573138794c615032666a383848446a58316e414f6d52612d64557761773666735f78786a2d7a5a78394f336b786848316b5679714c554c7273705059363143325058416f37795649574e756937444f556c4862784e466b6a59714456645566705f444a36386931457242364d314748645a53417970734a6c68482d4a55754c6e7055714a4b5362577748704377615773526f41666b4d47364b556b6f4e47526178515343576b5362303542336f79507a4b314b45495668375756493d', '2026-12-26 07:25:34.776904+00');
INSERT INTO public.jobs VALUES (1, 1, 'a3292f41dd3e49d499d13fe423eabc1e', 'training', '{}', 'succeeded', 1, '{"version":1,"name":"vktqp-d","settings":{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"},"data":{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":29.530843912692713,"iterations":6,"converged":true,"seconds":0.3193902889997844,"created_at":"2026-12-26T07:25:37.586253Z"}', NULL, NULL, '2026-12-26 07:25:36.851035+00', NULL, '2026-12-26 07:25:37.249919+00', 0, '2026-12-26 07:25:34.667522+00', '2026-12-26 07:25:37.249919+00', '2026-12-26 07:25:37.597424+00');
INSERT INTO public.jobs VALUES (2, 1, 'e664eff28d194f1795ef0440b1ac3682', 'training', '{}', 'succeeded', 1, '{"version":2,"name":"auto","settings":{"weights_from":"priors and grades","vocabulary_weight":0.37111636857878905,"agreement_weight":0.8,"completeness_weight":0.3,"reference_score_weight":0.9,"copying_weight":-0.8,"overclaiming_weight":-0.9230993020192337,"fluent_weight":1.4,"unknown_word_cost":0.1218678101602897,"ability_residual_sd":0.8710927730750067,"sentence_residual_sd":0.6893943477448722,"domain_strength_sd":0.299286579567459,"vocabulary_sd":1.0534648197600023,"word_residual_sd":0.8169223177654751},"data":{"translators":4,"sentences":10,"words":208,"clicks":12,"word_tests":4,"translations":4,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":162.64088846491848,"iterations":14,"converged":true,"seconds":0.19389100199987297,"created_at":"2026-12-26T07:25:37.947467Z"}', NULL, NULL, '2026-12-26 07:25:37.717381+00', NULL, '2026-12-26 07:25:37.748964+00', 0, '2026-12-26 07:25:37.635504+00', '2026-12-26 07:25:37.748964+00', '2026-12-26 07:25:37.95184+00');
INSERT INTO public.links VALUES (1, 1, '7cce8f7dff9e473aa2e75b07d023bf30', '3HOzsJsSQpI2y81WdX6CavF5dyYYShFMikiXQm7vK30=', 'translator', 1, NULL, NULL, NULL, 0, NULL, '2026-12-26 07:25:36.199436+00', '2027-01-02 07:25:36.198395+00', NULL);
INSERT INTO public.links VALUES (2, 1, '687c4daae4c148eea4c68e6764ef2995', 'ui5TJlOv52hwpfycy7a3gZBz4zHpx-M4gyh2l_bE-5o=', 'translator', 2, NULL, NULL, NULL, 0, NULL, '2026-12-26 07:25:36.333884+00', '2027-01-02 07:25:36.333546+00', NULL);
INSERT INTO public.links VALUES (3, 1, '641e673cb09c47109499730e804b6299', 'qliO-hFfy7e5c-yfGOVbac-pV839ZkcHrdEQKlS_834=', 'translator', 3, NULL, NULL, NULL, 0, NULL, '2026-12-26 07:25:36.423019+00', '2027-01-02 07:25:36.422711+00', NULL);
INSERT INTO public.links VALUES (4, 1, '154d73e940324fdfbed74a36cc9668d4', 'L_MFQdacLAU_gqUfxvj-2JOttZlpKdfQFsiTMgyAeTU=', 'translator', 4, NULL, NULL, NULL, 0, NULL, '2026-12-26 07:25:36.519363+00', '2027-01-02 07:25:36.518959+00', NULL);
INSERT INTO public.model_versions VALUES (1, 1, 1, 'vktqp-d', 12, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"}', '{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8}', 29.530843912692713, 6, true, 0.3193902889997844, '{"dependent":true,"word_scaling":{"names":["log_length","number","wordfreq","level:levels"],"mean":[1.731330219690591,0.0,8.660074866229992,6.931818181818182],"factor":[2.6575802178128813,0.0,0.38655179675893664,1.5724317177620941]},"sentence_scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"word_weights":[-3.8668177773385164,0.28615677688575464,1.5012602747258109e-19,1.6115773380134426,0.004273379891472044],"sentence_weights":[-1.0684616182761102,-0.058635344917804054,0.096880912828936,0.1028547242492452,-0.024785168370118852,-0.04340879510899451,-0.0863070570993266,-0.024785168370118852]}', '2026-12-26 07:25:37.586253+00');
INSERT INTO public.model_versions VALUES (2, 1, 2, 'auto', 12, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"weights_from":"priors and grades","vocabulary_weight":0.37111636857878905,"agreement_weight":0.8,"completeness_weight":0.3,"reference_score_weight":0.9,"copying_weight":-0.8,"overclaiming_weight":-0.9230993020192337,"fluent_weight":1.4,"unknown_word_cost":0.1218678101602897,"ability_residual_sd":0.8710927730750067,"sentence_residual_sd":0.6893943477448722,"domain_strength_sd":0.299286579567459,"vocabulary_sd":1.0534648197600023,"word_residual_sd":0.8169223177654751}', '{"translators":4,"sentences":10,"words":208,"clicks":12,"word_tests":4,"translations":4,"verdicts":8}', 162.64088846491848, 14, true, 0.19389100199987297, '{"words":{"scaling":{"names":["wordfreq","log_length","number","level:levels"],"mean":[9.0,1.9,0.0,6.971153846153846],"factor":[0.25,2.0,1.0,2.409499895770642]},"regression":{"weights":[-2.9167414699031933,1.8581981032980592,0.5683511650790773,-2.0,0.006597348072324011,-0.0240311690923659,-0.01947631317717127,0.0,-0.0017230359491177665],"covariance":[[0.21007004549241437,-0.14669520188458177,-0.04189998197281221,0.0,-0.034286715669266735,-0.005059409784055693,-0.00902827121947271,0.0,-0.0011460654739886777],[-0.14669520188458174,0.25678537061523937,-0.03325921326794795,0.0,-0.007717193394156544,-0.01450426754236597,0.0004437879108443837,0.0,0.0008278796531748122],[-0.04189998197281218,-0.033259213267947965,0.1876811920419534,0.0,-0.002506651801377271,0.000967875654198756,-0.003523319103507462,0.0,0.0002888848092039556],[0.0,0.0,0.0,0.6400000000000001,0.0,0.0,0.0,0.0,0.0],[-0.034286715669266755,-0.0077171933941565345,-0.0025066518013772635,0.0,0.6096062022923383,0.0005101560300230764,-1.9796625926415562e-05,0.0,0.0051492370749735734],[-0.005059409784055701,-0.014504267542365959,0.0009678756541987577,0.0,0.0005101560300230778,0.021465183619597962,3.0066717959352926e-05,0.0,-0.00010601194840423953],[-0.009028271219472712,0.0004437879108443862,-0.0035233191035074613,0.0,-1.9796625926414833e-05,3.0066717959352936e-05,0.021129235254923075,0.0,-2.7943909352310374e-05],[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0225,0.0],[-0.0011460654739886777,0.0008278796531748118,0.0002888848092039562,0.0,0.005149237074973575,-0.00010601194840423958,-2.7943909352310432e-05,0.0,0.021603460124031703]],"variance":0.6673620732633158},"offsets":{"the":-0.002,"in":-0.001,"is":-0.003,"and":-0.001,"where":-0.008,"crushing":-0.083,"monmouth":-0.133,"total":-0.018,"when":-0.005,"clauses":-0.1,"ended":-0.024,"gcc":0.301,"fell":-0.052,"thai":-0.094,"may":-0.014,"anything":-0.049,"eternal":-0.146,"girls":-0.047,"with":-0.007,"seldom":-0.184,"for":-0.005,"ones":-0.043,"conversation":-0.131,"betrayal":-0.155,"cousin":-0.104,"find":-0.022,"boobs":0.186,"sq":-0.076,"dim":-0.06,"always":-0.031,"water":-0.034,"patient":-0.087,"want":-0.017,"not":-0.007,"turn":-0.034,"make":-0.016,"floor":-0.048,"at":-0.004,"have":-0.007,"manufacturing":-0.131,"number":-0.03,"feels":-0.05,"robinson":0.438}},"readers":{"shares":{"frank":0.7513402927175576,"unusual":0.025596736736259142,"fluent":0.0375,"skips_clicking":0.01260648750561586,"hides_some":0.12712225010355843,"hides_most":0.0041675662703422175,"hides_all":0.041666666666666664},"spread":1.0534648197600023},"sentences":{"scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"domains":["sea"],"regression":{"weights":[-1.6325375148041934,-0.04983132441857016,0.06598476854923434,0.0686204210060608,-0.03412934928735094,-0.04354413662871138,-0.058028230483295896,-0.03412934928735094,-0.17031907136663005],"covariance":[[0.48959879046412125,0.0005051797276454819,-0.001758708157904836,-0.0018278087956147587,-7.929706291275854e-05,0.00020994048783578957,-0.000394098438255946,-7.929706291275835e-05,-0.03282106728408634],[0.0005051797276454818,0.03855159055878737,0.0013871977171155709,0.0013746445471508185,-0.0012826910329818547,-0.0013677352263171785,-0.0007654211812007507,-0.001282691032981855,-0.0024812193201899],[-0.0017587081579048362,0.001387197717115571,0.0383801208283099,-0.0016433624293550693,0.0010544929638100981,0.0012411553132310287,0.001038364008817922,0.0010544929638100981,0.001953818436845985],[-0.0018278087956147594,0.0013746445471508192,-0.0016433624293550695,0.03832487619936559,0.0010405886971540884,0.0012331093312230158,0.00112499403538305,0.0010405886971540886,0.0019221493091886959],[-7.929706291275833e-05,-0.001282691032981855,0.0010544929638100983,0.0010405886971540886,0.03864741880728367,-0.0013316543475546082,-0.0008197941649178696,-0.0013525811927163282,-0.002655582018298482],[0.0002099404878357886,-0.0013677352263171787,0.0012411553132310284,0.001233109331223016,-0.0013316543475546082,0.03863554753091374,-0.0008771867488813037,-0.0013316543475546082,-0.0025960627409926202],[-0.0003940984382559453,-0.0007654211812007504,0.0010383640088179218,0.0011249940353830498,-0.00081979416491787,-0.0008771867488813036,0.03832115790417388,-0.00081979416491787,-0.0016316842185762385],[-7.929706291275826e-05,-0.001282691032981855,0.0010544929638100983,0.0010405886971540889,-0.0013525811927163284,-0.0013316543475546082,-0.0008197941649178695,0.03864741880728368,-0.0026555820182984826],[-0.03282106728408635,-0.0024812193201899,0.001953818436845985,0.0019221493091886959,-0.002655582018298482,-0.0025960627409926202,-0.0016316842185762387,-0.002655582018298483,0.15269559496186524]],"variance":0.4752645667025777}},"ability":{"regression":{"weights":[0.0,0.37111636857878905,0.8,0.3,0.9,-0.8,-0.9230993020192337,1.4],"covariance":[[0.009922418432862413,0.0006664263076627884,0.0,0.0,0.0,0.0,-0.001081025737412941,-1.2281926840013723e-24],[0.0006664263076627883,0.11090787061416986,0.0,0.0,0.0,0.0,0.01876314798526868,-8.248996159914655e-26],[0.0,0.0,0.12249999999999997,0.0,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0625,0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.12249999999999997,0.0,0.0,0.0],[0.0,0.0,0.0,0.0,0.0,0.4899999999999999,0.0,0.0],[-0.0010810257374129413,0.01876314798526868,0.0,0.0,0.0,0.0,0.4579352102963632,1.3380890061141541e-25],[-1.228192684001372e-24,-8.248996159914656e-26,0.0,0.0,0.0,0.0,1.3380890061141541e-25,0.4899999999999999]],"variance":0.7588026193035051},"best_reliability":[0.0,0.0,0.16666666666666666]},"scale":{"edges":[[-1000.0,-2.08524339541735,-1.3036881319858842,-0.7839425957117194,-0.03199989338303514,0.0],[0.0,0.0647727863562127,0.1280770740506544,0.2507179242626436,0.538288060327737,1000.0]]},"strength_variance":0.08957245670918897,"unknown_word_cost":0.1218678101602897}', '2026-12-26 07:25:37.947467+00');
INSERT INTO public.order_sentences VALUES (1, 1, 1, 9, true, false, 'accepted', NULL, 'accepted', 5, 1);
INSERT INTO public.order_sentences VALUES (2, 1, 1, 10, true, false, 'accepted', NULL, 'accepted', 5, 2);
INSERT INTO public.order_sentences VALUES (3, 1, 1, 11, true, false, 'accepted', NULL, 'accepted', 5, 3);
INSERT INTO public.order_sentences VALUES (4, 1, 1, 12, true, false, 'accepted', NULL, 'accepted', 5, 4);
INSERT INTO public.order_sentences VALUES (5, 1, 1, 13, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (6, 1, 1, 14, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (7, 1, 1, 15, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.order_sentences VALUES (8, 1, 1, 16, true, false, 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.orders VALUES (1, 1, 'o', 'open', 400, 40, 0, 3, 3600, 0, NULL, 0.05, 0, 4, 0, '347664182c9f4a8c928e6d3b0ed33845', NULL, false, '2026-12-26 07:25:34.787738+00', '2026-12-26 07:25:36.574308+00');
INSERT INTO public.projects VALUES (1, 'recorded', 'en', 'de', 'auto', 5, NULL, NULL, NULL, 2, 12, '2026-12-26 07:25:34.11852+00', '2026-12-26 07:25:37.947197+00');
INSERT INTO public.resources VALUES (1, 1, 'graded', 'levels', 2, '{"the": 1.0, "bailiff": 6.0}', NULL, false, '2026-12-26 07:25:34.741522+00');
INSERT INTO public.resources VALUES (2, 1, 'corpus', 'corpus', 2, 'the ferry leaves the harbour
the harbour is quiet', '\x504b03042d000000080000002100636521e8ffffffffffffffff090014006172725f302e6e707901001000a10000000000000066000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a05e536aa8aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ac6c63a9a3a0ab50ae403ae928c54aeb4d4a2a24aae9cd4c4b2d462ae8cc4a2a4fcd222aecc62aec2d2ccd41200504b03042d00000008000000210011aa7a79ffffffffffffffff090014006172725f312e6e707901001000880000000000000046000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a9a3a0ab50a14012e4e06080000504b03042d00000008000000210090f057baffffffffffffffff090014006172725f322e6e707901001000b80000000000000056000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e06286086d22c509a154ab341697628cd01a501504b03042d00000008000000210065c4558cffffffffffffffff090014006172725f332e6e707901001000b80000000000000050000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086086d28c6834130e7100504b03042d000000080000002100b928e4b1ffffffffffffffff090014006172725f342e6e707901001000b8000000000000004f000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086082d28c68342e7100504b03042d000000080000002100ac5e241fffffffffffffffff090014006172725f352e6e707901001000c8000000000000005d000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e660608e085d2fc505a1c4acb41695528ad0da54da1b439940600504b03042d0000000800000021003eb840a0ffffffffffffffff090014006172725f362e6e707901001000c8000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e46060880d14c687c626900504b03042d0000000800000021006ad348b5ffffffffffffffff090014006172725f372e6e707901001000c00000000000000059000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e06286086d2f2505a114a6b426903286d0ba5dda13400504b03042d0000000800000021006fb795c3ffffffffffffffff090014006172725f382e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e26060880d18c38f8b86800504b03042d00000008000000210091c7bb89ffffffffffffffff090014006172725f392e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e4606086082d2b8f8b86800504b03042d0000000800000021001e9673a3ffffffffffffffff0a0014006172725f31302e6e707901001000d00000000000000060000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e660608e085d2fc505a1c4acb40692528ad0ea58da1b41d947680d200504b03042d0000000800000021009b26a35affffffffffffffff0a0014006172725f31312e6e707901001000d0000000000000004c000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e26060860a4120d00504b01022d032d000000080000002100636521e866000000a10000000900000000000000000000008001000000006172725f302e6e7079504b01022d032d00000008000000210011aa7a7946000000880000000900000000000000000000008001a10000006172725f312e6e7079504b01022d032d00000008000000210090f057ba56000000b80000000900000000000000000000008001220100006172725f322e6e7079504b01022d032d00000008000000210065c4558c50000000b80000000900000000000000000000008001b30100006172725f332e6e7079504b01022d032d000000080000002100b928e4b14f000000b800000009000000000000000000000080013e0200006172725f342e6e7079504b01022d032d000000080000002100ac5e241f5d000000c80000000900000000000000000000008001c80200006172725f352e6e7079504b01022d032d0000000800000021003eb840a04e000000c80000000900000000000000000000008001600300006172725f362e6e7079504b01022d032d0000000800000021006ad348b559000000c00000000900000000000000000000008001e90300006172725f372e6e7079504b01022d032d0000000800000021006fb795c34e000000c000000009000000000000000000000080017d0400006172725f382e6e7079504b01022d032d00000008000000210091c7bb894e000000c00000000900000000000000000000008001060500006172725f392e6e7079504b01022d032d0000000800000021001e9673a360000000d00000000a000000000000000000000080018f0500006172725f31302e6e7079504b01022d032d0000000800000021009b26a35a4c000000d00000000a000000000000000000000080012b0600006172725f31312e6e7079504b0506000000000c000c0096020000b30600000000', false, '2026-12-26 07:25:34.757166+00');
INSERT INTO public.sentences VALUES (1, 1, 's0', 'area son winter starting soft my selective both ace playoffs product play full fix name.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (2, 1, 's1', 'was from the you pronounce time took talking also for ugh but come that second running part done sense out one is potomac your a.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (3, 1, 's2', 'lengthy characters care and long called cheese sir source have put times investigation stronger be referenced be india shroud texans up spoils lean yard to were october are veteran.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (4, 1, 's3', 'non square am quoting how it gravy just of the winter process in is should his was indigenous normal listing exceptions shoe pictures old to.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (5, 1, 's4', 'and where and crushing in monmouth total when clauses ended.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (6, 1, 's5', 'to stage mar the without them flight inclination humans league war.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (7, 1, 's6', 'gcc the fell thai may anything eternal girls with seldom the for ones conversation betrayal cousin find boobs sq dim always water the patient want not turn make.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (8, 1, 's7', 'not floor at have is manufacturing number feels robinson.', '[]', NULL, '2026-12-26 07:25:34.639974+00', '2026-12-26 07:25:34.639974+00');
INSERT INTO public.sentences VALUES (9, 1, 'new0', 'Die Fähre, new0 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.sentences VALUES (10, 1, 'new1', 'Die Fähre, new1 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.sentences VALUES (11, 1, 'new2', 'Die Fähre, new2 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.sentences VALUES (12, 1, 'new3', 'Die Fähre, new3 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.sentences VALUES (13, 1, 'new4', 'Die Fähre, new4 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.sentences VALUES (14, 1, 'new5', 'Die Fähre, new5 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.sentences VALUES (15, 1, 'new6', 'Die Fähre, new6 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.sentences VALUES (16, 1, 'new7', 'Die Fähre, new7 😀', '["The ferry"]', 'sea', '2026-12-26 07:25:34.72244+00', '2026-12-26 07:25:34.72244+00');
INSERT INTO public.translations VALUES (1, 9, 1, 1, 'The ferry of t000', '2026-12-26 07:25:36.276676+00', '2026-12-26 07:25:36.276676+00');
INSERT INTO public.translations VALUES (2, 10, 1, 2, 'The ferry of t001', '2026-12-26 07:25:36.373368+00', '2026-12-26 07:25:36.373368+00');
INSERT INTO public.translations VALUES (3, 11, 1, 3, 'The ferry of t002', '2026-12-26 07:25:36.464247+00', '2026-12-26 07:25:36.464247+00');
INSERT INTO public.translations VALUES (4, 12, 1, 4, 'The ferry of t003', '2026-12-26 07:25:36.569867+00', '2026-12-26 07:25:36.569867+00');
INSERT INTO public.translators VALUES (1, 1, 't000', 10, 3, true, 6, 6, '2026-12-26 07:25:34.618523+00', '2026-12-26 07:25:34.708407+00');
INSERT INTO public.translators VALUES (2, 1, 't001', 10, 3, true, 8, 8, '2026-12-26 07:25:34.618523+00', '2026-12-26 07:25:34.708407+00');
INSERT INTO public.translators VALUES (3, 1, 't002', 10, 3, true, 10, 10, '2026-12-26 07:25:34.618523+00', '2026-12-26 07:25:34.708407+00');
INSERT INTO public.translators VALUES (4, 1, 't003', 10, 3, true, 12, 12, '2026-12-26 07:25:34.618523+00', '2026-12-26 07:25:34.708407+00');
INSERT INTO public.webhooks VALUES (1, 1, 'ce5a55c7e6c44226a5e99b0e7e7b6a59', 'https://platform.example/hook', 'whsec_uEuM4rfyr15+PaCaXLqB5JD1cLftAMAhYepXEaEPZ9g=', NULL, false, '2026-12-26 07:25:36.610686+00', '2026-12-26 07:25:36.610693+00', '2026-12-26 07:25:36.610694+00');
INSERT INTO public.word_tests VALUES (1, 1, 1, 'd4bd34a224604996877e8785f040ce80', '["solution","contrast","behavior","sneeze","scavenger","carving","adippet","divine","reconsider","wrench","critiative","tweehold","rabbit","cutter","catholic","airplies","pronounced","ambulchre","incished","proscribed","busses","scriptural","follicles","multiplied","address","exempt","salaries","ratvia","scarecrow","amoeba","ceremony","gargolia","reunion","nipher","prevent","liberated","occupation","efflated","grudge","composition"]', '["ambulchre","tweehold","adippet","ratvia","efflated","airplies","incished","gargolia","nipher","critiative"]', '["solution","contrast","behavior","sneeze","scavenger","carving","adippet","divine","reconsider","wrench","critiative","tweehold","rabbit","cutter","catholic"]', '2026-12-26 07:25:36.028346+00', '2026-12-26 07:25:36.038596+00');
INSERT INTO public.word_tests VALUES (2, 1, 2, '685511fc24ed4e00b39a93708bf12ce1', '["furnificant","anatonwood","request","posque","approved","adjective","kroner","acronym","gratuitous","uncertainty","flique","tolename","bygone","automatic","cloister","raindiose","richer","infuriated","bother","admirable","airstrikes","translated","polymer","conceived","nubian","aneurysm","adhere","morbid","zirman","welcome","piticle","pencil","predictable","palegations","reasonable","primary","surprising","pursuit","qualified","sauster"]', '["flique","tolename","posque","furnificant","palegations","zirman","raindiose","piticle","sauster","anatonwood"]', '["furnificant","anatonwood","request","posque","approved","adjective","kroner","acronym","gratuitous","uncertainty","flique","tolename","bygone","automatic","cloister"]', '2026-12-26 07:25:36.317348+00', '2026-12-26 07:25:36.324456+00');
INSERT INTO public.word_tests VALUES (3, 1, 3, '20db62ff1a8e49ff976768a8d8d45b6d', '["eulgar","inorefront","desceptible","setting","qualified","unlike","laplore","concluded","drizzle","statement","utilized","oilers","inflescent","celvic","acronym","outflow","appendix","nutrients","cutoff","bubble","opponents","shopkeeper","residents","snemia","superficial","heroin","legible","mortgage","estrimony","cottage","careless","sonnet","medallist","naysatile","specialized","ellipse","jellies","extrimony","mental","commenced"]', '["inorefront","inflescent","naysatile","eulgar","celvic","laplore","snemia","extrimony","desceptible","estrimony"]', '["eulgar","inorefront","desceptible","setting","qualified","unlike","laplore","concluded","drizzle","statement","utilized","oilers","inflescent","celvic","acronym"]', '2026-12-26 07:25:36.405662+00', '2026-12-26 07:25:36.413296+00');
INSERT INTO public.word_tests VALUES (4, 1, 4, 'b41397d1d9e6459b9b88f375e9886ec1', '["beginners","hookah","inundrops","navigation","specialized","distraction","cauper","artist","oncovery","mosque","kicked","pedestrian","disturbance","torment","scenario","maduced","battery","inexortion","hygilant","bulgaria","veterans","catamaran","buckeyes","wrench","divine","shudder","interchange","geologist","empire","abbreviated","lawyer","perishable","chronograph","abysmal","solution","impoxia","circerer","regular","coeries","hompey"]', '["cauper","circerer","hygilant","inexortion","inundrops","maduced","oncovery","coeries","impoxia","hompey"]', '["beginners","hookah","inundrops","navigation","specialized","distraction","cauper","artist","oncovery","mosque","kicked","pedestrian","disturbance","torment","scenario"]', '2026-12-26 07:25:36.495068+00', '2026-12-26 07:25:36.505686+00');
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
