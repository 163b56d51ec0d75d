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
    text_probability double precision,
    spot_check boolean DEFAULT false NOT NULL,
    tied boolean DEFAULT false NOT NULL,
    paid_out bigint DEFAULT '0'::bigint NOT NULL,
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
CREATE TABLE public.document_units (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    document_pk bigint NOT NULL,
    key text NOT NULL,
    source text NOT NULL,
    word_count bigint NOT NULL,
    is_repeat boolean NOT NULL,
    constraints json,
    sentence_pk bigint,
    kept text,
    CONSTRAINT ck_document_units_sentence_or_kept CHECK (((sentence_pk IS NULL) <> (kept IS NULL)))
);
CREATE SEQUENCE public.document_units_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.document_units_pk_seq OWNED BY public.document_units.pk;
CREATE TABLE public.documents (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    format text NOT NULL,
    encoding text,
    content bytea NOT NULL,
    notices json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.documents_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.documents_pk_seq OWNED BY public.documents.pk;
CREATE TABLE public.drafts (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    translator_pk bigint NOT NULL,
    sentence_pk bigint NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.drafts_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.drafts_pk_seq OWNED BY public.drafts.pk;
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
CREATE TABLE public.fitted_graders (
    pk bigint NOT NULL,
    model_version_pk bigint NOT NULL,
    grader_pk bigint NOT NULL,
    parameters json NOT NULL
);
CREATE SEQUENCE public.fitted_graders_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fitted_graders_pk_seq OWNED BY public.fitted_graders.pk;
CREATE TABLE public.graders (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    price bigint NOT NULL,
    active boolean NOT NULL,
    trusted boolean NOT NULL,
    cleared_flags json NOT NULL,
    translator_pk bigint,
    checks_owed double precision NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    price_per_word bigint DEFAULT '0'::bigint NOT NULL,
    CONSTRAINT ck_graders_price CHECK ((price >= 0))
);
CREATE SEQUENCE public.graders_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.graders_pk_seq OWNED BY public.graders.pk;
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
    rating double precision,
    errors json,
    comment text,
    correction text,
    corrected_at timestamp with time zone,
    overrules boolean DEFAULT false NOT NULL,
    CONSTRAINT ck_grades_adequacy CHECK (((adequacy >= 1) AND (adequacy <= 5))),
    CONSTRAINT ck_grades_fluency CHECK (((fluency >= 1) AND (fluency <= 5))),
    CONSTRAINT ck_grades_not_empty CHECK (((acceptable IS NOT NULL) OR (COALESCE((score)::double precision, (fluency)::double precision, (adequacy)::double precision, rating) IS NOT NULL))),
    CONSTRAINT ck_grades_rating CHECK (((rating >= (0)::double precision) AND (rating <= (100)::double precision))),
    CONSTRAINT ck_grades_score CHECK (((score >= 1) AND (score <= 5)))
);
CREATE SEQUENCE public.grades_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.grades_pk_seq OWNED BY public.grades.pk;
CREATE TABLE public.grading_tasks (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    grader text NOT NULL,
    translation_pk bigint,
    sentence_pk bigint,
    order_pk bigint,
    link_pk bigint,
    purpose text NOT NULL,
    status text NOT NULL,
    cause text,
    price bigint NOT NULL,
    text text,
    expected boolean,
    answer json,
    passed boolean,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    paid_out bigint DEFAULT '0'::bigint NOT NULL,
    CONSTRAINT ck_grading_tasks_expected CHECK (((purpose = 'attention_check'::text) = (expected IS NOT NULL))),
    CONSTRAINT ck_grading_tasks_price CHECK ((price >= 0)),
    CONSTRAINT ck_grading_tasks_purpose CHECK ((purpose = ANY (ARRAY['order'::text, 'spot_check'::text, 'suggestion'::text, 'attention_check'::text]))),
    CONSTRAINT ck_grading_tasks_status CHECK ((status = ANY (ARRAY['leased'::text, 'submitted'::text, 'expired'::text, 'declined'::text, 'withdrawn'::text])))
);
CREATE SEQUENCE public.grading_tasks_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.grading_tasks_pk_seq OWNED BY public.grading_tasks.pk;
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
CREATE TABLE public.invitations (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    signing_key text NOT NULL,
    role text NOT NULL,
    protocol text,
    order_id text,
    language text,
    completion_url text,
    completion_code text,
    id_parameter text,
    consent text,
    screened_out_url text,
    screened_out_code text,
    joins_per_minute bigint NOT NULL,
    price bigint NOT NULL,
    price_per_word bigint NOT NULL,
    order_pk bigint,
    task_limit bigint,
    seats bigint,
    capacity bigint,
    min_word_test_score double precision,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT ck_invitations_role CHECK ((role = ANY (ARRAY['translator'::text, 'grader'::text])))
);
CREATE SEQUENCE public.invitations_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.invitations_pk_seq OWNED BY public.invitations.pk;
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
    claim text,
    heartbeat_at timestamp with time zone,
    lost_runs bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    cancelled boolean DEFAULT false NOT NULL,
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
    order_pk bigint,
    protocol text,
    language text,
    completion_code text,
    renew_leases boolean DEFAULT false NOT NULL,
    screened_out boolean DEFAULT false NOT NULL,
    invitation_pk bigint,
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
CREATE TABLE public.machine_translations (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    sentence_pk bigint NOT NULL,
    engine text NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT ck_machine_translations_text CHECK ((text <> ''::text))
);
CREATE SEQUENCE public.machine_translations_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.machine_translations_pk_seq OWNED BY public.machine_translations.pk;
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
    correction text,
    awaited_pk bigint,
    verdicts_wanted bigint DEFAULT '0'::bigint NOT NULL,
    word_count bigint DEFAULT '0'::bigint NOT NULL,
    run bigint,
    obsolete boolean DEFAULT false NOT NULL,
    revision bigint DEFAULT '0'::bigint NOT NULL,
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
    refuse_errors boolean DEFAULT false NOT NULL,
    exclude_flags json DEFAULT '[]'::json NOT NULL,
    spot_check_share double precision DEFAULT '0'::double precision NOT NULL,
    without_graders boolean DEFAULT false NOT NULL,
    spot_checks_owed double precision DEFAULT '0'::double precision NOT NULL,
    min_verdicts bigint DEFAULT '1'::bigint NOT NULL,
    weigh_by_reliability boolean DEFAULT false NOT NULL,
    on_tie text DEFAULT 'ask_another'::text NOT NULL,
    instructions text,
    max_skips bigint,
    run_length bigint DEFAULT '1'::bigint NOT NULL,
    revision bigint DEFAULT '0'::bigint NOT NULL,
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
CREATE TABLE public.payment_lines (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    payment_pk bigint NOT NULL,
    translator_pk bigint,
    grader text,
    order_pk bigint,
    amount bigint NOT NULL,
    CONSTRAINT ck_payment_lines_amount CHECK ((amount > 0))
);
CREATE SEQUENCE public.payment_lines_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.payment_lines_pk_seq OWNED BY public.payment_lines.pk;
CREATE TABLE public.payments (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    id text NOT NULL,
    order_id text,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.payments_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.payments_pk_seq OWNED BY public.payments.pk;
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
    checks json DEFAULT '{}'::json NOT NULL,
    post_editing boolean DEFAULT false NOT NULL,
    attention_share double precision DEFAULT '0'::double precision NOT NULL,
    currency text,
    instructions text,
    min_words_to_tap bigint DEFAULT '1'::bigint NOT NULL,
    max_sentences_to_tap bigint,
    glossary_revision bigint DEFAULT '0'::bigint NOT NULL,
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
    context text,
    note text,
    constraints json,
    suggestion json,
    dropped boolean DEFAULT false NOT NULL,
    CONSTRAINT ck_sentences_text CHECK ((text <> ''::text))
);
CREATE SEQUENCE public.sentences_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sentences_pk_seq OWNED BY public.sentences.pk;
CREATE TABLE public.terms (
    pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    source text NOT NULL,
    target text NOT NULL,
    note text
);
CREATE SEQUENCE public.terms_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.terms_pk_seq OWNED BY public.terms.pk;
CREATE TABLE public.translations (
    pk bigint NOT NULL,
    sentence_pk bigint NOT NULL,
    project_pk bigint NOT NULL,
    translator_pk bigint NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    signals json DEFAULT '{}'::json NOT NULL,
    failed_checks text,
    measures json,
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
    cleared_flags json DEFAULT '[]'::json NOT NULL,
    price_per_word bigint DEFAULT '0'::bigint NOT NULL,
    revision_without_taps bigint DEFAULT '0'::bigint NOT NULL,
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
    updated_at timestamp with time zone NOT NULL,
    old_secrets json,
    gone_at timestamp with time zone,
    is_paused boolean DEFAULT false NOT NULL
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
CREATE TABLE public.workers (
    pk bigint NOT NULL,
    id text NOT NULL,
    alive_until timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.workers_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.workers_pk_seq OWNED BY public.workers.pk;
ALTER TABLE ONLY public.api_keys ALTER COLUMN pk SET DEFAULT nextval('public.api_keys_pk_seq'::regclass);
ALTER TABLE ONLY public.assignments ALTER COLUMN pk SET DEFAULT nextval('public.assignments_pk_seq'::regclass);
ALTER TABLE ONLY public.clicks ALTER COLUMN pk SET DEFAULT nextval('public.clicks_pk_seq'::regclass);
ALTER TABLE ONLY public.deliveries ALTER COLUMN pk SET DEFAULT nextval('public.deliveries_pk_seq'::regclass);
ALTER TABLE ONLY public.document_units ALTER COLUMN pk SET DEFAULT nextval('public.document_units_pk_seq'::regclass);
ALTER TABLE ONLY public.documents ALTER COLUMN pk SET DEFAULT nextval('public.documents_pk_seq'::regclass);
ALTER TABLE ONLY public.drafts ALTER COLUMN pk SET DEFAULT nextval('public.drafts_pk_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN pk SET DEFAULT nextval('public.events_pk_seq'::regclass);
ALTER TABLE ONLY public.fitted_abilities ALTER COLUMN pk SET DEFAULT nextval('public.fitted_abilities_pk_seq'::regclass);
ALTER TABLE ONLY public.fitted_graders ALTER COLUMN pk SET DEFAULT nextval('public.fitted_graders_pk_seq'::regclass);
ALTER TABLE ONLY public.graders ALTER COLUMN pk SET DEFAULT nextval('public.graders_pk_seq'::regclass);
ALTER TABLE ONLY public.grades ALTER COLUMN pk SET DEFAULT nextval('public.grades_pk_seq'::regclass);
ALTER TABLE ONLY public.grading_tasks ALTER COLUMN pk SET DEFAULT nextval('public.grading_tasks_pk_seq'::regclass);
ALTER TABLE ONLY public.idempotent_replies ALTER COLUMN pk SET DEFAULT nextval('public.idempotent_replies_pk_seq'::regclass);
ALTER TABLE ONLY public.invitations ALTER COLUMN pk SET DEFAULT nextval('public.invitations_pk_seq'::regclass);
ALTER TABLE ONLY public.jobs ALTER COLUMN pk SET DEFAULT nextval('public.jobs_pk_seq'::regclass);
ALTER TABLE ONLY public.links ALTER COLUMN pk SET DEFAULT nextval('public.links_pk_seq'::regclass);
ALTER TABLE ONLY public.machine_translations ALTER COLUMN pk SET DEFAULT nextval('public.machine_translations_pk_seq'::regclass);
ALTER TABLE ONLY public.model_versions ALTER COLUMN pk SET DEFAULT nextval('public.model_versions_pk_seq'::regclass);
ALTER TABLE ONLY public.order_sentences ALTER COLUMN pk SET DEFAULT nextval('public.order_sentences_pk_seq'::regclass);
ALTER TABLE ONLY public.orders ALTER COLUMN pk SET DEFAULT nextval('public.orders_pk_seq'::regclass);
ALTER TABLE ONLY public.payment_lines ALTER COLUMN pk SET DEFAULT nextval('public.payment_lines_pk_seq'::regclass);
ALTER TABLE ONLY public.payments ALTER COLUMN pk SET DEFAULT nextval('public.payments_pk_seq'::regclass);
ALTER TABLE ONLY public.projects ALTER COLUMN pk SET DEFAULT nextval('public.projects_pk_seq'::regclass);
ALTER TABLE ONLY public.resources ALTER COLUMN pk SET DEFAULT nextval('public.resources_pk_seq'::regclass);
ALTER TABLE ONLY public.sentences ALTER COLUMN pk SET DEFAULT nextval('public.sentences_pk_seq'::regclass);
ALTER TABLE ONLY public.terms ALTER COLUMN pk SET DEFAULT nextval('public.terms_pk_seq'::regclass);
ALTER TABLE ONLY public.translations ALTER COLUMN pk SET DEFAULT nextval('public.translations_pk_seq'::regclass);
ALTER TABLE ONLY public.translators ALTER COLUMN pk SET DEFAULT nextval('public.translators_pk_seq'::regclass);
ALTER TABLE ONLY public.webhooks ALTER COLUMN pk SET DEFAULT nextval('public.webhooks_pk_seq'::regclass);
ALTER TABLE ONLY public.word_tests ALTER COLUMN pk SET DEFAULT nextval('public.word_tests_pk_seq'::regclass);
ALTER TABLE ONLY public.workers ALTER COLUMN pk SET DEFAULT nextval('public.workers_pk_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0010');
INSERT INTO public.api_keys VALUES (1, 'ef273a808be948848c98814c48e91afd', '98345fca2e603b62dc4308a99b3106e74e83e216b2cbddc9188fead25d4a11f4', NULL, 'write', 1, '2026-12-29 20:27:45.939035+00', NULL);
INSERT INTO public.api_keys VALUES (2, 'e02137af77694c4bab8791e76f1a04c2', 'a5adb0bbe5cffc72dbdf84a2bd239a8a87af18340b4607f09b27a172807c981a', NULL, 'write', 2, '2026-12-29 20:27:46.635203+00', NULL);
INSERT INTO public.assignments VALUES (1, 1, 1, '233d8c96313d444da39f38e8620b02c2', 9, 'submitted', 'accepted', 10, 'best', 0.32984501774446545, 'auto', 0, '2026-12-29 20:27:41.532139+00', '2026-12-29 21:27:41.530605+00', '2026-12-29 20:27:43.611089+00', 1, NULL, false, false, 4);
INSERT INTO public.assignments VALUES (2, 1, 1, '8388e2327a96434aa71554bda7a6ea7c', 10, 'submitted', 'accepted', 10, 'best', 0.4989898690710942, 'auto', 0, '2026-12-29 20:27:43.91387+00', '2026-12-29 21:27:43.913456+00', '2026-12-29 20:27:43.933065+00', 2, NULL, false, false, 4);
INSERT INTO public.assignments VALUES (3, 1, 1, 'bd15826d661a4cd8a0dcd0e85834f208', 11, 'submitted', 'accepted', 10, 'best', 0.40256688794195583, 'auto', 0, '2026-12-29 20:27:44.136063+00', '2026-12-29 21:27:44.135651+00', '2026-12-29 20:27:44.156698+00', 3, NULL, false, false, 4);
INSERT INTO public.assignments VALUES (4, 1, 1, '3304648efa574907ad474498423fb0f0', 12, 'submitted', 'accepted', 10, 'best', 0.5952276583355726, 'auto', 0, '2026-12-29 20:27:44.361369+00', '2026-12-29 21:27:44.360925+00', '2026-12-29 20:27:44.381212+00', 4, NULL, false, false, 4);
INSERT INTO public.assignments VALUES (5, 2, 2, 'ec18c7a5de50464a9edd0198007f4b01', 35, 'submitted', 'accepted', 10, 'best', 0.48728008988715693, 'auto', 0, '2026-12-29 20:27:46.405316+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (6, 2, 2, '076d8ad6a7fe4c84a1bdd26e15af8b61', 36, 'leased', NULL, 10, 'best', 0.491865429011176, 'auto', 0, '2026-12-29 20:27:46.405322+00', '2026-12-29 21:27:46.403898+00', NULL, 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (7, 2, 2, '4de80716c9c94b1b98cc7fad09c6d8a8', 33, 'submitted', 'accepted', 10, 'best', 0.4902781427086418, 'auto', 0, '2026-12-29 20:27:46.405325+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (8, 2, 2, '2f84d47d18634c39afa5d3fd196e4e36', 34, 'leased', NULL, 10, 'best', 0.48863092135558805, 'auto', 0, '2026-12-29 20:27:46.405328+00', '2026-12-29 21:27:46.403898+00', NULL, 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (9, 2, 2, 'ee3ef119df05434d8f8e4c3249299a9f', 24, 'submitted', 'accepted', 10, 'best', 0.49000796789479834, 'auto', 0, '2026-12-29 20:27:46.40533+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (10, 2, 2, 'e467ec6e798c4cf5b8b1faf687793d5f', 25, 'leased', NULL, 10, 'best', 0.48706215499589683, 'auto', 0, '2026-12-29 20:27:46.405333+00', '2026-12-29 21:27:46.403898+00', NULL, 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (11, 2, 2, '128e4dc68543426e897d4fdc12215b91', 31, 'submitted', 'accepted', 10, 'best', 0.4859659205892389, 'auto', 0, '2026-12-29 20:27:46.405336+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (12, 2, 2, 'd994d7ec2b5740cc81057b46a19d9971', 32, 'submitted', 'accepted', 10, 'best', 0.48917199223776053, 'auto', 0, '2026-12-29 20:27:46.405338+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (13, 2, 2, '11d479f4a4994a5da3e3af5c3b052609', 26, 'submitted', 'accepted', 10, 'best', 0.4850064277625846, 'auto', 0, '2026-12-29 20:27:46.405341+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (14, 2, 2, 'fc5caf6ad3824288a8fa57cac4efeb2e', 27, 'leased', NULL, 10, 'best', 0.4874505451195888, 'auto', 0, '2026-12-29 20:27:46.405343+00', '2026-12-29 21:27:46.403898+00', NULL, 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (15, 2, 2, '3343dd82bb454a2db24fe38d2e8a741f', 22, 'submitted', 'accepted', 10, 'best', 0.4868964627140758, 'auto', 0, '2026-12-29 20:27:46.405346+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (16, 2, 2, '9e4c23b3a8f84412a2c85c3adc971f14', 23, 'leased', NULL, 10, 'best', 0.48476754734053523, 'auto', 0, '2026-12-29 20:27:46.405348+00', '2026-12-29 21:27:46.403898+00', NULL, 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (17, 2, 2, 'a16889faf518459fbe8e4b7baa8b8c79', 30, 'leased', NULL, 10, 'best', 0.4829467837040727, 'auto', 0, '2026-12-29 20:27:46.405351+00', '2026-12-29 21:27:46.403898+00', NULL, 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (18, 2, 2, 'e849bc96fc054e4d8f64acfdb96f61ba', 28, 'submitted', 'accepted', 10, 'best', 0.4730902597858324, 'auto', 0, '2026-12-29 20:27:46.405353+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.assignments VALUES (19, 2, 2, '8eac0b69f5c64a9eafc49eb6cfb3928c', 29, 'submitted', 'accepted', 10, 'best', 0.4855038628968767, 'auto', 0, '2026-12-29 20:27:46.405356+00', '2026-12-29 21:27:46.403898+00', '2026-12-29 20:27:46.451141+00', 5, NULL, false, false, 0);
INSERT INTO public.clicks VALUES (1, 5, 1, 1, '[]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (2, 8, 1, 1, '[]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (3, 6, 1, 1, '["inclination"]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (4, 8, 1, 2, '["robinson"]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (5, 7, 1, 2, '["gcc"]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (6, 1, 1, 2, '["selective"]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (7, 4, 1, 3, '[]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (8, 5, 1, 3, '[]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (9, 7, 1, 3, '["boobs"]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (10, 5, 1, 4, '[]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (11, 8, 1, 4, '["robinson"]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.clicks VALUES (12, 7, 1, 4, '["betrayal","boobs","dim"]', NULL, '2026-12-29 20:27:37.332864+00', '2026-12-29 20:27:37.332864+00');
INSERT INTO public.document_units VALUES (1, 1, 1, 'd-d891868fcb9a0cd8b4c1', 'Ahoy.', 1, false, NULL, 17, NULL);
INSERT INTO public.document_units VALUES (2, 1, 1, 'd-a30b4135bbb387fa2954', 'It is t000.', 3, false, NULL, 18, NULL);
INSERT INTO public.document_units VALUES (3, 1, 2, 'd-d891868fcb9a0cd8b4c1', 'Ahoy.', 1, false, NULL, 17, NULL);
INSERT INTO public.document_units VALUES (4, 1, 2, 'd-dfa19577526e99eaf76e', 'It is t001.', 3, false, NULL, 19, NULL);
INSERT INTO public.document_units VALUES (5, 1, 3, 'd-d891868fcb9a0cd8b4c1', 'Ahoy.', 1, false, NULL, 17, NULL);
INSERT INTO public.document_units VALUES (6, 1, 3, 'd-c8dc13e2ee3604a0fb12', 'It is t002.', 3, false, NULL, 20, NULL);
INSERT INTO public.document_units VALUES (7, 1, 4, 'd-d891868fcb9a0cd8b4c1', 'Ahoy.', 1, false, NULL, 17, NULL);
INSERT INTO public.document_units VALUES (8, 1, 4, 'd-5170b4da6948f8804ba6', 'It is t003.', 3, false, NULL, 21, NULL);
INSERT INTO public.document_units VALUES (9, 2, 5, 'd-5e3633ab48c4c8b1afae', 'Hello, %(name)s!', 3, false, NULL, 22, NULL);
INSERT INTO public.document_units VALUES (10, 2, 5, 'd-db400d6aba69e7fa9b39', 'Welcome aboard.', 2, false, NULL, 23, NULL);
INSERT INTO public.document_units VALUES (11, 2, 6, 'd-0553ade056165aa4b1b6', 'Board <1>now</1>.', 4, false, NULL, 24, NULL);
INSERT INTO public.document_units VALUES (12, 2, 6, 'd-bdb6549a7273f2a30f0c', 'Mind the gap.', 3, false, NULL, 25, NULL);
INSERT INTO public.document_units VALUES (13, 2, 7, 'd-a1648ee1aafd3ea1c74e', '<i>Cast off</i>
the lines.', 6, false, '{"seconds":1.0}', 26, NULL);
INSERT INTO public.document_units VALUES (14, 2, 7, 'd-681c4fe072d201dafe76', 'Aye.', 1, false, '{"seconds":1.0}', 27, NULL);
INSERT INTO public.document_units VALUES (15, 2, 8, 'd-0a3f9ac78d0bc46a6965', 'Dr. Lee sails at noon.', 5, false, NULL, 28, NULL);
INSERT INTO public.document_units VALUES (16, 2, 8, 'd-e9ed0882f9f6f79d8160', 'The tide is high.', 4, false, NULL, 29, NULL);
INSERT INTO public.document_units VALUES (17, 2, 8, 'd-46485f8c950d05507d18', 'Nobody waits.', 2, false, NULL, 30, NULL);
INSERT INTO public.document_units VALUES (18, 2, 9, 'd-1efa9b379af776b710d8', 'Fares', 1, false, NULL, 31, NULL);
INSERT INTO public.document_units VALUES (19, 2, 9, 'd-0df9ba90dd720a34284f', 'See <1>the list</1> and <2/>.', 7, false, NULL, 32, NULL);
INSERT INTO public.document_units VALUES (20, 2, 9, 'd-c13eb58dcc5db6d52fc0', 'It is <1>short</1>.', 5, false, NULL, 33, NULL);
INSERT INTO public.document_units VALUES (21, 2, 9, 'd-f498836a7de0fae73523', 'Children go free.', 3, false, NULL, 34, NULL);
INSERT INTO public.document_units VALUES (22, 2, 10, 'd-2705a907d682bc345682', 'Deck {number}', 2, false, NULL, 35, NULL);
INSERT INTO public.document_units VALUES (23, 2, 10, 'd-bbf9074014faa1154ee7', 'Go up.', 2, false, NULL, 36, NULL);
INSERT INTO public.documents VALUES (1, 1, 't000', 1, 'text', NULL, '\x41686f792e20497420697320743030302e', '[]', '2026-12-29 20:27:44.518501+00', '2026-12-29 20:27:44.518511+00');
INSERT INTO public.documents VALUES (2, 1, 't001', 1, 'text', NULL, '\x41686f792e20497420697320743030312e', '[]', '2026-12-29 20:27:44.614706+00', '2026-12-29 20:27:44.614716+00');
INSERT INTO public.documents VALUES (3, 1, 't002', 1, 'text', NULL, '\x41686f792e20497420697320743030322e', '[]', '2026-12-29 20:27:44.660587+00', '2026-12-29 20:27:44.660596+00');
INSERT INTO public.documents VALUES (4, 1, 't003', 1, 'text', NULL, '\x41686f792e20497420697320743030332e', '[]', '2026-12-29 20:27:44.70287+00', '2026-12-29 20:27:44.702878+00');
INSERT INTO public.documents VALUES (5, 2, 'po', 1, 'po', NULL, '\x6d736769642022220a6d73677374722022220a224c616e67756167653a2064655c6e220a22436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d5554462d385c6e220a0a6d73676964202248656c6c6f2c2025286e616d65297321220a6d73677374722022220a0a6d73676964202257656c636f6d652061626f6172642e220a6d73677374722022220a', '[]', '2026-12-29 20:27:45.991122+00', '2026-12-29 20:27:45.99113+00');
INSERT INTO public.documents VALUES (6, 2, 'xliff', 1, 'xliff', NULL, '\x3c786c6966662076657273696f6e3d22312e322220786d6c6e733d2275726e3a6f617369733a6e616d65733a74633a786c6966663a646f63756d656e743a312e32223e0a3c66696c65206f726967696e616c3d2261222064617461747970653d22706c61696e746578742220736f757263652d6c616e67756167653d22656e22207461726765742d6c616e67756167653d226465223e3c626f64793e0a3c7472616e732d756e69742069643d2231223e3c736f757263653e426f617264203c672069643d2262223e6e6f773c2f673e2e3c2f736f757263653e3c2f7472616e732d756e69743e0a3c7472616e732d756e69742069643d2232223e3c736f757263653e4d696e6420746865206761702e3c2f736f757263653e3c2f7472616e732d756e69743e0a3c2f626f64793e3c2f66696c653e3c2f786c6966663e', '[]', '2026-12-29 20:27:46.032848+00', '2026-12-29 20:27:46.032856+00');
INSERT INTO public.documents VALUES (7, 2, 'srt', 1, 'srt', NULL, '\x310a30303a30303a30312c303030202d2d3e2030303a30303a30322c3030300a3c693e43617374206f66663c2f693e0a746865206c696e65732e0a0a320a30303a30303a30332c303030202d2d3e2030303a30303a30342c3030300a4179652e0a', '[]', '2026-12-29 20:27:46.076397+00', '2026-12-29 20:27:46.076406+00');
INSERT INTO public.documents VALUES (8, 2, 'text', 1, 'text', NULL, '\x44722e204c6565207361696c73206174206e6f6f6e2e20546865207469646520697320686967682e0d0a0d0a4e6f626f64792077616974732e0d0a', '[]', '2026-12-29 20:27:46.121772+00', '2026-12-29 20:27:46.12178+00');
INSERT INTO public.documents VALUES (9, 2, 'markdown', 1, 'markdown', NULL, '\x232046617265730a0a536565205b746865206c6973745d2866617265732e68746d6c2920616e642060636f6465602e204974206973202a2a73686f72742a2a2e0a0a2d204368696c6472656e20676f20667265652e0a', '[]', '2026-12-29 20:27:46.165998+00', '2026-12-29 20:27:46.166007+00');
INSERT INTO public.documents VALUES (10, 2, 'json', 1, 'json', NULL, '\x7b226465636b223a207b227469746c65223a20224465636b207b6e756d6265727d222c202268696e74223a2022476f2075702e227d7d', '[]', '2026-12-29 20:27:46.2072+00', '2026-12-29 20:27:46.207208+00');
INSERT INTO public.drafts VALUES (1, 2, 5, 36, 'Halb fert', '2026-12-29 20:27:46.621206+00', '2026-12-29 20:27:46.621214+00');
INSERT INTO public.events VALUES (1, 1, '6c92e1e4529141debfe9273a9e0c87bf', 'assignment.created', '{"assignment":"233d8c96313d444da39f38e8620b02c2","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-29T21:27:41.530605Z"}', 1, '2026-12-29 20:27:41.544058+00');
INSERT INTO public.events VALUES (2, 1, '5684427402554a8fbe97c99b52a860bf', 'assignment.submitted', '{"assignment":"233d8c96313d444da39f38e8620b02c2","order":"o","translator":null,"sentence":"new0","price":10,"expires_at":"2026-12-29T21:27:41.530605Z"}', 1, '2026-12-29 20:27:43.611963+00');
INSERT INTO public.events VALUES (3, 1, 'f3e79cc6a824476b8f9325a9c427b62f', 'sentence.accepted', '{"order":"o","sentence":"new0","translator":null,"judged":"accepted","text":"The ferry of t000","corrected":false}', 1, '2026-12-29 20:27:43.747848+00');
INSERT INTO public.events VALUES (4, 1, '5d90d4f1ae78436cafbf3a3793bf3497', 'assignment.created', '{"assignment":"8388e2327a96434aa71554bda7a6ea7c","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-29T21:27:43.913456Z"}', 2, '2026-12-29 20:27:43.916705+00');
INSERT INTO public.events VALUES (5, 1, '02e3b04088b147a0878bf96aaa155b7a', 'assignment.submitted', '{"assignment":"8388e2327a96434aa71554bda7a6ea7c","order":"o","translator":null,"sentence":"new1","price":10,"expires_at":"2026-12-29T21:27:43.913456Z"}', 2, '2026-12-29 20:27:43.933675+00');
INSERT INTO public.events VALUES (6, 1, '956a96e688f0411f8c87e7baa21b8304', 'sentence.accepted', '{"order":"o","sentence":"new1","translator":null,"judged":"accepted","text":"The ferry of t001","corrected":false}', 2, '2026-12-29 20:27:44.00095+00');
INSERT INTO public.events VALUES (7, 1, 'd6b1f3ef7aab4605bbf4d07914e4b1c5', 'assignment.created', '{"assignment":"bd15826d661a4cd8a0dcd0e85834f208","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-29T21:27:44.135651Z"}', 3, '2026-12-29 20:27:44.138639+00');
INSERT INTO public.events VALUES (8, 1, '5d10652c753142588dcbc3d554be21bf', 'assignment.submitted', '{"assignment":"bd15826d661a4cd8a0dcd0e85834f208","order":"o","translator":null,"sentence":"new2","price":10,"expires_at":"2026-12-29T21:27:44.135651Z"}', 3, '2026-12-29 20:27:44.157335+00');
INSERT INTO public.events VALUES (9, 1, '168414a0ce334f7892343fcaa9c9db7a', 'sentence.accepted', '{"order":"o","sentence":"new2","translator":null,"judged":"accepted","text":"The ferry of t002","corrected":false}', 3, '2026-12-29 20:27:44.227381+00');
INSERT INTO public.events VALUES (10, 1, '13b350640b114e198ef0522dba108964', 'assignment.created', '{"assignment":"3304648efa574907ad474498423fb0f0","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-29T21:27:44.360925Z"}', 4, '2026-12-29 20:27:44.363931+00');
INSERT INTO public.events VALUES (11, 1, '8d88e859d1424410bc9429cf881c8c7e', 'assignment.submitted', '{"assignment":"3304648efa574907ad474498423fb0f0","order":"o","translator":null,"sentence":"new3","price":10,"expires_at":"2026-12-29T21:27:44.360925Z"}', 4, '2026-12-29 20:27:44.381753+00');
INSERT INTO public.events VALUES (12, 1, '3ea8dbd26e884359bf015e15af850320', 'sentence.accepted', '{"order":"o","sentence":"new3","translator":null,"judged":"accepted","text":"The ferry of t003","corrected":false}', 4, '2026-12-29 20:27:44.447942+00');
INSERT INTO public.events VALUES (13, 1, '02b69750343d4c3c8a5101b0ecc020d3', 'model.trained', '{"version":1,"name":"vktqp-d"}', NULL, '2026-12-29 20:27:45.519948+00');
INSERT INTO public.events VALUES (14, 1, '9d1de572e84e4e88b47c26079467278b', 'model.trained', '{"version":2,"name":"auto"}', NULL, '2026-12-29 20:27:45.871688+00');
INSERT INTO public.events VALUES (15, 2, '3909661ba97c4f219753a0194bf7ecff', 'assignment.created', '{"assignment":"ec18c7a5de50464a9edd0198007f4b01","order":"o1","translator":null,"sentence":"d-2705a907d682bc345682","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415795+00');
INSERT INTO public.events VALUES (16, 2, '7169b2db0fef403eab29b98a52e3311c', 'assignment.created', '{"assignment":"076d8ad6a7fe4c84a1bdd26e15af8b61","order":"o1","translator":null,"sentence":"d-bbf9074014faa1154ee7","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415801+00');
INSERT INTO public.events VALUES (17, 2, 'ca8b7ace5b434c078cab1f4e8f27ed12', 'assignment.created', '{"assignment":"4de80716c9c94b1b98cc7fad09c6d8a8","order":"o1","translator":null,"sentence":"d-c13eb58dcc5db6d52fc0","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415803+00');
INSERT INTO public.events VALUES (18, 2, '5b1a79f786dc43fdb55b01c0f7c9b1ec', 'assignment.created', '{"assignment":"2f84d47d18634c39afa5d3fd196e4e36","order":"o1","translator":null,"sentence":"d-f498836a7de0fae73523","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415805+00');
INSERT INTO public.events VALUES (19, 2, 'a75a2686c9664b958353e5f82aaf9e47', 'assignment.created', '{"assignment":"ee3ef119df05434d8f8e4c3249299a9f","order":"o1","translator":null,"sentence":"d-0553ade056165aa4b1b6","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415807+00');
INSERT INTO public.events VALUES (20, 2, '893b2c41ae8b4e05ae044e446a24eaca', 'assignment.created', '{"assignment":"e467ec6e798c4cf5b8b1faf687793d5f","order":"o1","translator":null,"sentence":"d-bdb6549a7273f2a30f0c","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415808+00');
INSERT INTO public.events VALUES (21, 2, '7c8f2f13b4434dbd8b5f979d54420553', 'assignment.created', '{"assignment":"128e4dc68543426e897d4fdc12215b91","order":"o1","translator":null,"sentence":"d-1efa9b379af776b710d8","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.41581+00');
INSERT INTO public.events VALUES (22, 2, '84650c99f5094cc2aac69b362b348bd8', 'assignment.created', '{"assignment":"d994d7ec2b5740cc81057b46a19d9971","order":"o1","translator":null,"sentence":"d-0df9ba90dd720a34284f","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415811+00');
INSERT INTO public.events VALUES (23, 2, '2a17c3c3942f43e4aaf5a6de1fbb4c96', 'assignment.created', '{"assignment":"11d479f4a4994a5da3e3af5c3b052609","order":"o1","translator":null,"sentence":"d-a1648ee1aafd3ea1c74e","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415813+00');
INSERT INTO public.events VALUES (24, 2, '4a2ca6e7601e4dc7bab0fa6e7c998021', 'assignment.created', '{"assignment":"fc5caf6ad3824288a8fa57cac4efeb2e","order":"o1","translator":null,"sentence":"d-681c4fe072d201dafe76","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415814+00');
INSERT INTO public.events VALUES (25, 2, '5b3e621adebc410d859c6149e91d2d67', 'assignment.created', '{"assignment":"3343dd82bb454a2db24fe38d2e8a741f","order":"o1","translator":null,"sentence":"d-5e3633ab48c4c8b1afae","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415816+00');
INSERT INTO public.events VALUES (26, 2, 'e4197cb275454a00883dc286194de3a3', 'assignment.created', '{"assignment":"9e4c23b3a8f84412a2c85c3adc971f14","order":"o1","translator":null,"sentence":"d-db400d6aba69e7fa9b39","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415817+00');
INSERT INTO public.events VALUES (27, 2, 'd88e93bc6171492d8d5859e8fb8e7c57', 'assignment.created', '{"assignment":"a16889faf518459fbe8e4b7baa8b8c79","order":"o1","translator":null,"sentence":"d-46485f8c950d05507d18","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415819+00');
INSERT INTO public.events VALUES (28, 2, 'bf1c4d9067f9436494ee40522d30509f', 'assignment.created', '{"assignment":"e849bc96fc054e4d8f64acfdb96f61ba","order":"o1","translator":null,"sentence":"d-0a3f9ac78d0bc46a6965","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.41582+00');
INSERT INTO public.events VALUES (29, 2, '968f75634f884d06bb0a6987b7a44a67', 'assignment.created', '{"assignment":"8eac0b69f5c64a9eafc49eb6cfb3928c","order":"o1","translator":null,"sentence":"d-e9ed0882f9f6f79d8160","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.415822+00');
INSERT INTO public.events VALUES (30, 2, '2be01939f44042aa917138ac39d654be', 'assignment.submitted', '{"assignment":"d994d7ec2b5740cc81057b46a19d9971","order":"o1","translator":null,"sentence":"d-0df9ba90dd720a34284f","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452133+00');
INSERT INTO public.events VALUES (31, 2, '70f18d016f1145eeb77debef8315474b', 'assignment.submitted', '{"assignment":"4de80716c9c94b1b98cc7fad09c6d8a8","order":"o1","translator":null,"sentence":"d-c13eb58dcc5db6d52fc0","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452138+00');
INSERT INTO public.events VALUES (32, 2, '27bbf79938ca458a871ea1b5f892f60e', 'assignment.submitted', '{"assignment":"ec18c7a5de50464a9edd0198007f4b01","order":"o1","translator":null,"sentence":"d-2705a907d682bc345682","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452139+00');
INSERT INTO public.events VALUES (33, 2, '5d37fee2f3264dac99845269761d395a', 'assignment.submitted', '{"assignment":"3343dd82bb454a2db24fe38d2e8a741f","order":"o1","translator":null,"sentence":"d-5e3633ab48c4c8b1afae","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452141+00');
INSERT INTO public.events VALUES (34, 2, '21303fd1f76a48bdb22f8f1605061c45', 'assignment.submitted', '{"assignment":"ee3ef119df05434d8f8e4c3249299a9f","order":"o1","translator":null,"sentence":"d-0553ade056165aa4b1b6","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452142+00');
INSERT INTO public.events VALUES (35, 2, '6a0deedf84234fdf8b45473b52503f8e', 'assignment.submitted', '{"assignment":"11d479f4a4994a5da3e3af5c3b052609","order":"o1","translator":null,"sentence":"d-a1648ee1aafd3ea1c74e","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452143+00');
INSERT INTO public.events VALUES (36, 2, '88819df8b76146c786134af16b371c84', 'assignment.submitted', '{"assignment":"e849bc96fc054e4d8f64acfdb96f61ba","order":"o1","translator":null,"sentence":"d-0a3f9ac78d0bc46a6965","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452145+00');
INSERT INTO public.events VALUES (37, 2, '19298f1073bf40938ec6b3d4dbe8e4a0', 'assignment.submitted', '{"assignment":"8eac0b69f5c64a9eafc49eb6cfb3928c","order":"o1","translator":null,"sentence":"d-e9ed0882f9f6f79d8160","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452146+00');
INSERT INTO public.events VALUES (38, 2, '393519de00a94eccb89f67e6ff116632', 'assignment.submitted', '{"assignment":"128e4dc68543426e897d4fdc12215b91","order":"o1","translator":null,"sentence":"d-1efa9b379af776b710d8","price":10,"expires_at":"2026-12-29T21:27:46.403898Z"}', 5, '2026-12-29 20:27:46.452147+00');
INSERT INTO public.events VALUES (39, 2, 'b7e1b4dc8d5e4e8d8fe2abd6fcd78a6e', 'sentence.accepted', '{"order":"o1","sentence":"d-5e3633ab48c4c8b1afae","translator":null,"judged":"accepted","text":"Ü Hello, %(name)s!","corrected":false}', 5, '2026-12-29 20:27:46.487638+00');
INSERT INTO public.events VALUES (40, 2, 'df812efcf8bc4e0f8a25da7343862ddf', 'sentence.accepted', '{"order":"o1","sentence":"d-0553ade056165aa4b1b6","translator":null,"judged":"accepted","text":"Ü Board <1>now</1>.","corrected":false}', 5, '2026-12-29 20:27:46.487643+00');
INSERT INTO public.events VALUES (41, 2, '56d28d2b5a924a3ba3f4db5ccc7958ec', 'sentence.accepted', '{"order":"o1","sentence":"d-a1648ee1aafd3ea1c74e","translator":null,"judged":"accepted","text":"Ü <i>Cast off</i>\nthe lines.","corrected":false}', 5, '2026-12-29 20:27:46.487645+00');
INSERT INTO public.events VALUES (42, 2, '12d7b1bd3c2d4f2ca2011f8f38bf6b98', 'sentence.accepted', '{"order":"o1","sentence":"d-0a3f9ac78d0bc46a6965","translator":null,"judged":"accepted","text":"Ü Dr. Lee sails at noon.","corrected":false}', 5, '2026-12-29 20:27:46.487646+00');
INSERT INTO public.events VALUES (43, 2, 'cd954a11bb2e41b7a2f98b900178f55b', 'sentence.accepted', '{"order":"o1","sentence":"d-e9ed0882f9f6f79d8160","translator":null,"judged":"accepted","text":"Ü The tide is high.","corrected":false}', 5, '2026-12-29 20:27:46.487647+00');
INSERT INTO public.events VALUES (44, 2, '85a6986ab12f41cf97a458df99715120', 'sentence.accepted', '{"order":"o1","sentence":"d-1efa9b379af776b710d8","translator":null,"judged":"accepted","text":"Ü Fares","corrected":false}', 5, '2026-12-29 20:27:46.487649+00');
INSERT INTO public.events VALUES (45, 2, '297c8323c4be481e97d5d7b97325d08b', 'sentence.accepted', '{"order":"o1","sentence":"d-0df9ba90dd720a34284f","translator":null,"judged":"accepted","text":"Ü See <1>the list</1> and <2/>.","corrected":false}', 5, '2026-12-29 20:27:46.48765+00');
INSERT INTO public.events VALUES (46, 2, 'd67ae7bbf2034ef5a3aadbe7e07ddc40', 'sentence.accepted', '{"order":"o1","sentence":"d-c13eb58dcc5db6d52fc0","translator":null,"judged":"accepted","text":"Ü It is <1>short</1>.","corrected":false}', 5, '2026-12-29 20:27:46.487652+00');
INSERT INTO public.events VALUES (47, 2, '9f6002b4ce2344b3b40e07416ece92f0', 'sentence.accepted', '{"order":"o1","sentence":"d-2705a907d682bc345682","translator":null,"judged":"accepted","text":"Ü Deck {number}","corrected":false}', 5, '2026-12-29 20:27:46.487653+00');
INSERT INTO public.fitted_abilities VALUES (1, 1, 1, '{"translation_ability":0.4438289282674339,"vocabulary_ability":0.43484022519148885,"unreliability":0.0740591757308976}');
INSERT INTO public.fitted_abilities VALUES (2, 1, 2, '{"translation_ability":-0.35254573729037375,"vocabulary_ability":-0.3634374694932934,"unreliability":0.1841513694023356}');
INSERT INTO public.fitted_abilities VALUES (3, 1, 3, '{"translation_ability":0.8707371628181122,"vocabulary_ability":0.8595593980760705,"unreliability":0.26171951658813675}');
INSERT INTO public.fitted_abilities VALUES (4, 1, 4, '{"translation_ability":0.07315941386335853,"vocabulary_ability":0.03743832117014773,"unreliability":-0.38119152384664307}');
INSERT INTO public.fitted_abilities VALUES (5, 2, 1, '{"translation_ability":-0.5627960057218624,"translation_ability_sd":1.0279337064823941,"vocabulary_ability":-1.0699370898659535,"vocabulary_ability_sd":0.7932316438814306,"effective_vocabulary":-1.248972917075426,"shrinkage":0.8759282157328692,"reporting_rate":0.5443486890344331,"overclaiming":0.7593753093392264,"fluent":9.177903520702986e-29,"words_asked":59.0,"words_unknown":12.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":1.0,"grades_acceptable":1.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":-4.440892098500626e-16,"difficulty_residual_count":1.0,"text_effect":0.21019414655067056,"strength:sea":0.0164457663063558}');
INSERT INTO public.fitted_abilities VALUES (6, 2, 2, '{"translation_ability":-0.2775919799934474,"translation_ability_sd":0.8708788455582265,"vocabulary_ability":-0.8731765547189162,"vocabulary_ability_sd":0.7670952906436636,"effective_vocabulary":-1.0462091774214286,"shrinkage":0.6822108856391986,"reporting_rate":0.6363279787474327,"overclaiming":0.6061199483888602,"fluent":4.027483758433892e-33,"words_asked":79.0,"words_unknown":14.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":3.0,"grades_acceptable":2.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":7.401486830834377e-17,"difficulty_residual_count":3.0,"text_effect":0.21019414655067056,"strength:sea":0.012419233943850768}');
INSERT INTO public.fitted_abilities VALUES (7, 2, 3, '{"translation_ability":-0.3278126578720888,"translation_ability_sd":1.0107943951318088,"vocabulary_ability":-0.5399278028110435,"vocabulary_ability_sd":0.7171248694481696,"effective_vocabulary":-0.6898259738502459,"shrinkage":0.8888395932521274,"reporting_rate":0.6009137760381738,"overclaiming":0.6626854873481802,"fluent":6.542755339238784e-28,"words_asked":88.0,"words_unknown":12.0,"made_up_asked":10.0,"made_up_claimed":6.0,"grades":1.0,"grades_acceptable":1.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":2.220446049250313e-16,"difficulty_residual_count":1.0,"text_effect":0.21019414655067056,"strength:sea":0.013101783269547848}');
INSERT INTO public.fitted_abilities VALUES (8, 2, 4, '{"translation_ability":0.466541407429798,"translation_ability_sd":0.7936826736245003,"vocabulary_ability":-0.2344581963421611,"vocabulary_ability_sd":0.5259539937332456,"effective_vocabulary":-0.32983897459036626,"shrinkage":0.7766896091087145,"reporting_rate":0.931810470710034,"overclaiming":0.11364921320795272,"fluent":1.1793581311343962e-33,"words_asked":73.0,"words_unknown":14.0,"made_up_asked":10.0,"made_up_claimed":5.0,"grades":3.0,"grades_acceptable":3.0,"machine_use":0.0,"pasting":0.0,"machine_similarity":0.0,"machine_baseline":0.0,"machine_count":0.0,"machine_copies":0.0,"copying":0.0,"copies":0.0,"copies_possible":0.0,"agreement":0.0,"agreement_count":0.0,"completeness":0.0,"completeness_count":0.0,"reference_score":0.0,"reference_score_count":1.0,"writing":0.0,"writing_count":1.0,"translations":1.0,"errors":0.0,"difficulty_residual":-2.220446049250313e-16,"difficulty_residual_count":3.0,"text_effect":0.21019414655067056,"strength:sea":0.002916577298055582}');
INSERT INTO public.fitted_graders VALUES (1, 2, 1, '{"strictness":0.08334539550875197,"reliability":0.8117518417641936,"score_scale":0.8936195573356366,"mark_at_bar":61.72368375317693,"mark_slope":7.476373054573172,"mark_sd":15.429826110736215,"careless":0.08986941281233612,"mark_strictness":0.0,"mark_scale":1.0,"comparable":1.0,"corroborated":2.666666666666667,"verdicts":4.0,"accepted":3.0,"marks":0.0,"mark_mean":0.0,"checks":0.0,"checks_failed":0.0}');
INSERT INTO public.fitted_graders VALUES (2, 2, 2, '{"strictness":-0.19447258952042157,"reliability":0.8097500112394267,"score_scale":0.8528028654224419,"mark_at_bar":64.06835145881963,"mark_slope":6.360241018748408,"mark_sd":13.195430759214867,"careless":0.09193758536921177,"mark_strictness":0.0,"mark_scale":0.8528028654224417,"comparable":0.0,"corroborated":2.0,"verdicts":4.0,"accepted":4.0,"marks":4.0,"mark_mean":77.5,"checks":0.0,"checks_failed":0.0}');
INSERT INTO public.graders VALUES (1, 1, 'default', 0, true, false, '[]', NULL, 0, '2026-12-29 20:27:37.361503+00', '2026-12-29 20:27:37.361503+00', 0);
INSERT INTO public.graders VALUES (2, 1, 'reviewer', 2, true, false, '[]', NULL, 0, '2026-12-29 20:27:37.38929+00', '2026-12-29 20:27:37.38929+00', 0);
INSERT INTO public.graders VALUES (3, 2, 'default', 0, true, false, '[]', NULL, 0, '2026-12-29 20:27:46.473949+00', '2026-12-29 20:27:46.473949+00', 0);
INSERT INTO public.grades VALUES (1, 8, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-29 20:27:37.365389+00', '2026-12-29 20:27:37.365389+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (2, 5, 1, 4, 'default', NULL, 5, NULL, NULL, '2026-12-29 20:27:37.365389+00', '2026-12-29 20:27:37.365389+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (3, 1, 1, 2, 'default', NULL, 5, NULL, NULL, '2026-12-29 20:27:37.365389+00', '2026-12-29 20:27:37.365389+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (4, 7, 1, 2, 'default', NULL, 4, NULL, NULL, '2026-12-29 20:27:37.365389+00', '2026-12-29 20:27:37.365389+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (5, 9, 1, 1, 'reviewer', NULL, 5, 4, NULL, '2026-12-29 20:27:43.717215+00', '2026-12-29 20:27:43.717215+00', 80, '[{"start":4,"end":9,"severity":"minor"}]', 'Say which ferry.', NULL, NULL, false);
INSERT INTO public.grades VALUES (6, 10, 1, 2, 'reviewer', NULL, 5, 4, NULL, '2026-12-29 20:27:43.988754+00', '2026-12-29 20:27:43.988754+00', 80, '[{"start":4,"end":9,"severity":"minor"}]', 'Say which ferry.', NULL, NULL, false);
INSERT INTO public.grades VALUES (7, 11, 1, 3, 'reviewer', NULL, 5, 4, NULL, '2026-12-29 20:27:44.21188+00', '2026-12-29 20:27:44.21188+00', 80, '[{"start":4,"end":9,"severity":"minor"}]', 'Say which ferry.', NULL, NULL, false);
INSERT INTO public.grades VALUES (8, 12, 1, 4, 'reviewer', NULL, 5, 4, NULL, '2026-12-29 20:27:44.433269+00', '2026-12-29 20:27:44.433269+00', 80, '[{"start":4,"end":9,"severity":"minor"}]', 'Say which ferry.', NULL, NULL, false);
INSERT INTO public.grades VALUES (9, 35, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (10, 33, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (11, 24, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (12, 31, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (13, 32, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (14, 26, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (15, 22, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (16, 28, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grades VALUES (17, 29, 2, 5, 'default', true, NULL, NULL, NULL, '2026-12-29 20:27:46.475795+00', '2026-12-29 20:27:46.475795+00', NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.grading_tasks VALUES (1, 1, '97c80603f4514781a0a9a2b593e527c5', 'reviewer', 1, 9, 1, NULL, 'order', 'submitted', NULL, 2, NULL, NULL, NULL, NULL, '2026-12-29 20:27:43.667869+00', '2026-12-29 20:37:43.636678+00', '2026-12-29 20:27:43.720355+00', 2);
INSERT INTO public.grading_tasks VALUES (2, 1, 'bfa25259b8d54116b5635a148eae2b95', 'reviewer', 2, 10, 1, NULL, 'order', 'submitted', NULL, 2, NULL, NULL, NULL, NULL, '2026-12-29 20:27:43.966877+00', '2026-12-29 20:37:43.947993+00', '2026-12-29 20:27:43.990106+00', 2);
INSERT INTO public.grading_tasks VALUES (3, 1, 'e54e439812a349d6a2bb8b440b08d51d', 'reviewer', 3, 11, 1, NULL, 'order', 'submitted', NULL, 2, NULL, NULL, NULL, NULL, '2026-12-29 20:27:44.189497+00', '2026-12-29 20:37:44.172405+00', '2026-12-29 20:27:44.213463+00', 0);
INSERT INTO public.grading_tasks VALUES (4, 1, '3bf926ea0827486ea525ee2ab304966a', 'reviewer', 4, 12, 1, NULL, 'order', 'submitted', NULL, 2, NULL, NULL, NULL, NULL, '2026-12-29 20:27:44.411042+00', '2026-12-29 20:37:44.395829+00', '2026-12-29 20:27:44.434837+00', 0);
INSERT INTO public.idempotent_replies VALUES (1, '8c6a7b2573e9106c33a876e30a6ff08dc80cb00dbdd892849e0f1500529ba593', 'b816016200553330a99dc13ea24054262fc72f7f040eac3be05908e4e8c265fa', 201, '\x67414141414142724e426536497654485a4c454956542d58617a6b6366647946704d61316c673062696a6a7275585a746f62752d35536754466c73624d42355737504d51765f707449754f314d5a775444547a7a48444e7674385142673243552d5830634747735f786749715244755579617831634676714254764f683431697637796545416f48537964514255543237614b5367304146384731467a31624969645139654c4858726c6c4e43314949697a706a6932667173617354633152503057373868364f443737784b74376e566b36302d4b5955692d5447544472436b575761754e58413841737775307968464a4f2d397265516f64784d4d4676584d6a414f4a495534526d6731624f2d435237494c5773775a306b47744b65784d427679394341626c75456574326d58564a5a6a416469426a367555516977537a4e736d44345656657a4f3869355044694a575669564f4a492d7a497a47655737525747704f4e78434f6d625973634c557036477a31326867464e2d7179763966706d587844584c6c5f616c2d464748584d4e4f5933757437536558762d4f754b5f547249784b50516d732d385038676149546b52514a483856314531353630474e4d706f797a4f774f553677766779465f42507a465463486562477278485754672d36566b786e5742734335444172596358645a7971717345434f7644774250663956343134415a705656314d30426d6d326d75336c70535772585842586d684d456435676a73596c67595a417a4a3334624171426a49755a4459747052675938514363504b747a4e6372716559396476626d54775766704b657477764c656c315142373531585344596678494964686a6f58516f4b787a66393763313534307079307a48433873334f43775277585a723731526f6551612d72585a5631726451656670476a75426570473254724e7a3738455144445f547247455350413346537a61447741426f49424943776b5261314d5239546a375f63736254736639336a65615248426b52784e784945496f3079504635443362336a6347536a6f4d464d56703459677144775845437478694550552d37615154506a5f79344433526271447a5856323449525151516f617743635735487246636b3031797a537032535a6d45766a6f5f4a7a54595f7574705a5632724b793133754f415158487342417761594642374e4d6862444477534d694a66626d79632d4e58797250795a51426d4c41477654745441624b46734d304b51485870365f666c474f734e746d745658453531587a49746c79374f724a686757625a5a6e6a656952744145344e565f476a347457645f726e56762d484249623865433478362d5a4e3444517a6d46646e322d38383371686345432d42767a69304f3236396a5f3476762d65544d543035554f6c306e7171726c4c566644317273656a3036346468415241655262466974304f366a46304a4157446869682d61505f4b656f76714a6f554d6b72517a6d427a74456b796e616f5a32773163307049585274355779613565744c386863656b31456c37774f3162555549513363555954394875554f7957525039495467574e57544c3763456e474669554b30397a3041797374486871376e457131477435552d513d3d', '2026-12-29 20:27:37.529874+00');
INSERT INTO public.invitations VALUES (1, 1, 'f6554ca0b9264a3ab025598cc7ac2941', 'S4Vgs-trjVk-i9A8ZPxdS_YzNON5xT4R8buFeVlSc3w=', 'translator', NULL, 'o', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 60, 0, 0, 1, NULL, 5, NULL, NULL, '2026-12-29 20:27:43.814469+00', '2027-01-05 20:27:43.810825+00', NULL);
INSERT INTO public.invitations VALUES (2, 1, '6390ffb9f1b8499ab20b6de9bdc297de', 'z2hwFrsl1peE9uGdk2Xex3BazuobQx5q1dinNG_NSm0=', 'translator', NULL, 'o', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 60, 0, 0, 1, NULL, 5, NULL, NULL, '2026-12-29 20:27:44.046195+00', '2027-01-05 20:27:44.044617+00', NULL);
INSERT INTO public.invitations VALUES (3, 1, 'b3026d592ff14d2ebd0647ce7046f249', 'QaQNsnkomXiR9F1sSMMTCYNtjwexkXFD1JbSY3WeVlI=', 'translator', NULL, 'o', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 60, 0, 0, 1, NULL, 5, NULL, NULL, '2026-12-29 20:27:44.27+00', '2027-01-05 20:27:44.268577+00', NULL);
INSERT INTO public.invitations VALUES (4, 1, '14a9d053e2a54a288d6d8a60a7ad5ae6', 'y8qqYmiRTxOEIQRyn9jjzAv9Mtis346Q9_ZdRO3z9Iw=', 'translator', NULL, 'o', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 60, 0, 0, 1, NULL, 5, NULL, NULL, '2026-12-29 20:27:44.491983+00', '2027-01-05 20:27:44.490412+00', NULL);
INSERT INTO public.invitations VALUES (5, 2, '02313d37953b457898d0026c17401c12', 'laixB_rqCb1u-kZcJ9edjjmovlks9VPgRC56LXzGSyc=', 'translator', NULL, 'o1', NULL, NULL, NULL, 'PID', NULL, NULL, NULL, 60, 0, 0, 2, NULL, NULL, NULL, NULL, '2026-12-29 20:27:46.514902+00', '2027-01-05 20:27:46.513743+00', NULL);
INSERT INTO public.jobs VALUES (1, 1, 'fdc368e3e49a426c96f46bbc237f3914', 'training', '{}', 'succeeded', 1, '{"version":1,"name":"vktqp-d","settings":{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"},"data":{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":29.530843912692713,"iterations":6,"converged":true,"seconds":0.4615649709958234,"created_at":"2026-12-29T20:27:45.505310Z"}', NULL, NULL, NULL, '2026-12-29 20:27:45.020634+00', 0, '2026-12-29 20:27:37.331536+00', '2026-12-29 20:27:45.020634+00', '2026-12-29 20:27:45.530929+00', false);
INSERT INTO public.jobs VALUES (2, 1, '58d667eab719462ab4937f5a6257c709', 'training', '{}', 'succeeded', 1, '{"version":2,"name":"auto","settings":{"weights_from":"priors and grades","vocabulary_weight":0.49204893217988965,"agreement_weight":0.7,"completeness_weight":0.3,"reference_score_weight":0.7,"writing_weight":0.3,"pasting_weight":-2.5,"copying_weight":-0.8,"overclaiming_weight":-1.0878191107535349,"fluent_weight":1.4,"signal:seconds":0.0,"unknown_word_cost":0.12002447503403246,"ability_residual_sd":0.8204781613025255,"sentence_residual_sd":0.6745489267803377,"domain_strength_sd":0.29822613745778354,"vocabulary_sd":1.034297556944585,"word_residual_sd":0.7554234324462711},"data":{"translators":4,"sentences":10,"words":212,"clicks":12,"word_tests":4,"translations":4,"verdicts":8},"features":{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]},"objective":159.22573686476045,"iterations":13,"converged":true,"seconds":0.18428804800350918,"created_at":"2026-12-29T20:27:45.862004Z"}', NULL, NULL, NULL, '2026-12-29 20:27:45.667568+00', 0, '2026-12-29 20:27:45.557407+00', '2026-12-29 20:27:45.667568+00', '2026-12-29 20:27:45.874873+00', false);
INSERT INTO public.jobs VALUES (3, 2, '45299cf64e494c3589f49a1cf8f5343a', 'training', '{}', 'queued', 0, NULL, NULL, '2026-12-29 20:27:46.590918+00', NULL, NULL, 0, '2026-12-29 20:27:46.4456+00', NULL, NULL, false);
INSERT INTO public.links VALUES (1, 1, '5262c8f5bf82457784315c29b8db059c', 'OQfNyEdAHED5cE91n07g4yB0PmeYQX1_rhqeP9ins4U=', 'translator', 1, NULL, NULL, NULL, 0, NULL, '2026-12-29 20:27:41.438464+00', '2027-01-05 20:27:41.4357+00', NULL, NULL, NULL, NULL, NULL, false, false, NULL);
INSERT INTO public.links VALUES (2, 1, '12ac849651ea4b1e99c3297ef17a7b3e', 'KydBQ4Xn-qZnxQhJJs1R-LwHcqjSRhmR8cuG52VM0Zk=', 'translator', 2, NULL, NULL, NULL, 0, NULL, '2026-12-29 20:27:43.870863+00', '2027-01-05 20:27:43.870084+00', NULL, NULL, NULL, NULL, NULL, false, false, NULL);
INSERT INTO public.links VALUES (3, 1, 'b161dbf233744d588c4293a05f680eab', 'mC2k3SfaP137kVuza41_jVBo-mkz7R4wGI3X2HKFR3s=', 'translator', 3, NULL, NULL, NULL, 0, NULL, '2026-12-29 20:27:44.100271+00', '2027-01-05 20:27:44.099403+00', NULL, NULL, NULL, NULL, NULL, false, false, NULL);
INSERT INTO public.links VALUES (4, 1, 'aac7ebc075924accab47794b1fdc6d7c', 'vxOFxMZnLtrPJ2XzsLC1Pgm6shXsNKE5LIjZL8Iro08=', 'translator', 4, NULL, NULL, NULL, 0, NULL, '2026-12-29 20:27:44.318559+00', '2027-01-05 20:27:44.317034+00', NULL, NULL, NULL, NULL, NULL, false, false, NULL);
INSERT INTO public.links VALUES (5, 2, '50d9e4274169460488daf555c68a4712', 'wIrKwNfw7om9XPHt3yODJxfll3LWH1gUBc2Mp8RbF_w=', 'translator', 5, NULL, NULL, NULL, 0, NULL, '2026-12-29 20:27:46.502154+00', '2027-01-05 20:27:46.501479+00', NULL, NULL, NULL, NULL, NULL, false, false, NULL);
INSERT INTO public.machine_translations VALUES (1, 1, 9, 'online', 'A boat, new0', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.machine_translations VALUES (2, 1, 10, 'online', 'A boat, new1', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.machine_translations VALUES (3, 1, 11, 'online', 'A boat, new2', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.machine_translations VALUES (4, 1, 12, 'online', 'A boat, new3', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.machine_translations VALUES (5, 1, 13, 'online', 'A boat, new4', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.machine_translations VALUES (6, 1, 14, 'online', 'A boat, new5', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.machine_translations VALUES (7, 1, 15, 'online', 'A boat, new6', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.machine_translations VALUES (8, 1, 16, 'online', 'A boat, new7', '2026-12-29 20:27:37.450422+00', '2026-12-29 20:27:37.450422+00');
INSERT INTO public.model_versions VALUES (1, 1, 1, 'vktqp-d', 12, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"vocabulary_precision":1.0,"translation_precision":16.0,"chosen_by":"defaults"}', '{"translators":4,"sentences":10,"words":94,"clicks":12,"word_tests":0,"translations":0,"verdicts":8}', 29.530843912692713, 6, true, 0.4615649709958234, '{"format_version":2,"dependent":true,"word_scaling":{"names":["log_length","number","wordfreq","level:levels"],"mean":[1.731330219690591,0.0,8.660074866229992,6.931818181818182],"factor":[2.6575802178128813,0.0,0.38655179675893664,1.5724317177620941]},"sentence_scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"word_weights":{"intercept":-3.8668177773385164,"log_length":0.28615677688575464,"number":1.5012602747258109e-19,"wordfreq":1.6115773380134426,"level:levels":0.004273379891472044},"sentence_weights":{"intercept":-1.0684616182761102,"log_perplexity":-0.058635344917804054,"unlisted_words":0.096880912828936,"words":0.1028547242492452,"commas":-0.024785168370118852,"log_perplexity_per_word":-0.04340879510899451,"unlisted_words_per_word":-0.0863070570993266,"commas_per_word":-0.024785168370118852}}', '2026-12-29 20:27:45.50531+00');
INSERT INTO public.model_versions VALUES (2, 1, 2, 'auto', 13, '[1,2]', '{"word":["log_length","number","wordfreq","level:levels"],"sentence":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"]}', '{"weights_from":"priors and grades","vocabulary_weight":0.49204893217988965,"agreement_weight":0.7,"completeness_weight":0.3,"reference_score_weight":0.7,"writing_weight":0.3,"pasting_weight":-2.5,"copying_weight":-0.8,"overclaiming_weight":-1.0878191107535349,"fluent_weight":1.4,"signal:seconds":0.0,"unknown_word_cost":0.12002447503403246,"ability_residual_sd":0.8204781613025255,"sentence_residual_sd":0.6745489267803377,"domain_strength_sd":0.29822613745778354,"vocabulary_sd":1.034297556944585,"word_residual_sd":0.7554234324462711}', '{"translators":4,"sentences":10,"words":212,"clicks":12,"word_tests":4,"translations":4,"verdicts":8}', 159.22573686476045, 13, true, 0.18428804800350918, '{"format_version":4,"words":{"scaling":{"names":["wordfreq","log_length","number","level:levels"],"mean":[9.0,1.9,0.0,6.971698113207547],"factor":[0.25,2.0,1.0,2.4324469809026823]},"regression":{"weights":{"intercept":-2.793461423886376,"wordfreq":1.8851151419212968,"log_length":0.5803193626757551,"number":-2.0,"level:levels":0.010045255026278784,"square:wordfreq":-0.04796581404195096,"square:log_length":0.007271742848834368,"square:number":0.0,"square:level:levels":-0.0018910557862660475},"covariance":{"intercept":{"intercept":0.19562898481684446,"wordfreq":-0.13882275920865508,"log_length":-0.037545099486384195,"number":0.0,"level:levels":-0.03399718510325622,"square:wordfreq":-0.004572074878797663,"square:log_length":-0.00794231836134046,"square:number":0.0,"square:level:levels":-0.0011776508600521993},"wordfreq":{"intercept":-0.13882275920865508,"wordfreq":0.24431677656246725,"log_length":-0.043455600672581376,"number":0.0,"level:levels":-0.007574418383979271,"square:wordfreq":-0.014974147186744634,"square:log_length":-0.0004998847280743462,"square:number":0.0,"square:level:levels":0.0008352610558957668},"log_length":{"intercept":-0.037545099486384174,"wordfreq":-0.0434556006725814,"log_length":0.18103436896512728,"number":0.0,"level:levels":-0.00231211683399363,"square:wordfreq":9.22281324126562e-05,"square:log_length":-0.004196169068792977,"square:number":0.0,"square:level:levels":0.00027159531032988464},"number":{"intercept":0.0,"wordfreq":0.0,"log_length":0.0,"number":0.6400000000000001,"level:levels":0.0,"square:wordfreq":0.0,"square:log_length":0.0,"square:number":0.0,"square:level:levels":0.0},"level:levels":{"intercept":-0.03399718510325622,"wordfreq":-0.007574418383979291,"log_length":-0.0023121168339936176,"number":0.0,"level:levels":0.6072673539489355,"square:wordfreq":0.0005854833327302072,"square:log_length":4.1705933695392386e-05,"square:number":0.0,"square:level:levels":0.005557540916484791},"square:wordfreq":{"intercept":-0.0045720748787976655,"wordfreq":-0.014974147186744632,"log_length":9.222813241265618e-05,"number":0.0,"level:levels":0.0005854833327302043,"square:wordfreq":0.02134602203270852,"square:log_length":-7.871306699529476e-05,"square:number":0.0,"square:level:levels":-0.00011723770325417565},"square:log_length":{"intercept":-0.00794231836134046,"wordfreq":-0.0004998847280743456,"log_length":-0.004196169068792976,"number":0.0,"level:levels":4.170593369539309e-05,"square:wordfreq":-7.871306699529494e-05,"square:log_length":0.020900668096869465,"square:number":0.0,"square:level:levels":-3.456876936301538e-05},"square:number":{"intercept":0.0,"wordfreq":0.0,"log_length":0.0,"number":0.0,"level:levels":0.0,"square:wordfreq":0.0,"square:log_length":0.0,"square:number":0.0225,"square:level:levels":0.0},"square:level:levels":{"intercept":-0.0011776508600521993,"wordfreq":0.0008352610558957664,"log_length":0.0002715953103298848,"number":0.0,"level:levels":0.005557540916484794,"square:wordfreq":-0.00011723770325417561,"square:log_length":-3.456876936301538e-05,"square:number":0.0,"square:level:levels":0.02153248554143154}},"residual_variance":0.5706645622889059},"offsets":{"the":-0.002,"in":-0.002,"is":-0.003,"and":-0.002,"where":-0.018,"crushing":-0.173,"monmouth":-0.265,"total":-0.04,"when":-0.01,"clauses":-0.203,"ended":-0.052,"gcc":-0.021,"fell":-0.051,"thai":-0.092,"may":-0.013,"anything":-0.048,"eternal":-0.142,"girls":-0.045,"with":-0.006,"seldom":-0.178,"for":-0.004,"ones":-0.042,"conversation":-0.132,"betrayal":0.177,"cousin":-0.102,"find":-0.021,"boobs":0.414,"sq":-0.077,"dim":0.282,"always":-0.03,"water":-0.032,"patient":-0.085,"want":-0.016,"not":-0.007,"turn":-0.033,"make":-0.015,"floor":-0.055,"at":-0.004,"have":-0.007,"manufacturing":-0.157,"number":-0.034,"feels":-0.057,"robinson":0.409}},"styles":{"shares":{"honest":0.7577021854149564,"unusual":0.025627776034164874,"fluent":0.0375,"skips_clicking":0.012653692505044953,"hides_some":0.1206828519166806,"hides_most":0.004166827462486648,"hides_all":0.04166666666666667},"vocabulary_sd":1.034297556944585},"sentences":{"scaling":{"names":["log_perplexity","unlisted_words","words","commas","log_perplexity_per_word","unlisted_words_per_word","commas_per_word"],"mean":[2.3876767027276804,10.3,11.0,0.4,0.43087854744383564,0.9610836940836942,0.13333333333333333],"factor":[19.75379145477719,0.12719517237340855,0.11455723277057846,2.041241452319315,3.1389440010951013,20.696817610283187,6.123724356957946]},"domains":["sea"],"regression":{"weights":{"intercept":-1.2904530069897362,"log_perplexity":-0.017302102678968995,"unlisted_words":0.036131416674554016,"words":0.03921712990038248,"commas":-0.003776400368429195,"log_perplexity_per_word":-0.011671556593697436,"unlisted_words_per_word":-0.03881683501576498,"commas_per_word":-0.00377640036842919,"domain:sea":-0.08918866785625967},"covariance":{"intercept":{"intercept":0.47020488915194536,"log_perplexity":-0.0010064365768379065,"unlisted_words":-0.0003033822076887401,"words":-0.000335378888271638,"commas":-0.0015772700623634852,"log_perplexity_per_word":-0.0013186273405757767,"unlisted_words_per_word":-0.001833192542843922,"commas_per_word":-0.0015772700623634848,"domain:sea":-0.03699769256576218},"log_perplexity":{"intercept":-0.0010064365768379067,"log_perplexity":0.03844891180625514,"unlisted_words":0.0014471427720342857,"words":0.0014286624919986968,"commas":-0.0013998171984387468,"log_perplexity_per_word":-0.0014776372480780695,"unlisted_words_per_word":-0.0007924892142876696,"commas_per_word":-0.0013998171984387468,"domain:sea":-0.002807482236395383},"unlisted_words":{"intercept":-0.00030338220768873897,"log_perplexity":0.0014471427720342857,"unlisted_words":0.03836226207967524,"words":-0.0016557793636487004,"commas":0.0011333676159037446,"log_perplexity_per_word":0.0013097295260007932,"unlisted_words_per_word":0.001039430211128954,"commas_per_word":0.0011333676159037444,"domain:sea":0.0022015214186749984},"words":{"intercept":-0.0003353788882716381,"log_perplexity":0.0014286624919986966,"unlisted_words":-0.0016557793636487001,"words":0.03831753111273299,"commas":0.001114869946846095,"log_perplexity_per_word":0.0012964502122004254,"unlisted_words_per_word":0.0011261196262715018,"commas_per_word":0.0011148699468460945,"domain:sea":0.0021632257506200036},"commas":{"intercept":-0.0015772700623634835,"log_perplexity":-0.001399817198438747,"unlisted_words":0.0011333676159037444,"words":0.0011148699468460945,"commas":0.03851646599952541,"log_perplexity_per_word":-0.00145670234619599,"unlisted_words_per_word":-0.0008721770129141126,"commas_per_word":-0.0014835340004745999,"domain:sea":-0.003008066337777365},"log_perplexity_per_word":{"intercept":-0.0013186273405757765,"log_perplexity":-0.0014776372480780698,"unlisted_words":0.0013097295260007925,"words":0.0012964502122004258,"commas":-0.0014567023461959903,"log_perplexity_per_word":0.038517551577835624,"unlisted_words_per_word":-0.0009177380722469517,"commas_per_word":-0.0014567023461959903,"domain:sea":-0.0029389341140330645},"unlisted_words_per_word":{"intercept":-0.0018331925428439217,"log_perplexity":-0.0007924892142876692,"unlisted_words":0.0010394302111289538,"words":0.0011261196262715015,"commas":-0.000872177012914112,"log_perplexity_per_word":-0.0009177380722469513,"unlisted_words_per_word":0.038284270157641666,"commas_per_word":-0.000872177012914112,"domain:sea":-0.0018264352403615227},"commas_per_word":{"intercept":-0.0015772700623634837,"log_perplexity":-0.001399817198438747,"unlisted_words":0.0011333676159037446,"words":0.0011148699468460943,"commas":-0.0014835340004745996,"log_perplexity_per_word":-0.00145670234619599,"unlisted_words_per_word":-0.0008721770129141124,"commas_per_word":0.0385164659995254,"domain:sea":-0.003008066337777365},"domain:sea":{"intercept":-0.03699769256576218,"log_perplexity":-0.002807482236395382,"unlisted_words":0.002201521418674999,"words":0.0021632257506200036,"commas":-0.0030080663377773645,"log_perplexity_per_word":-0.002938934114033065,"unlisted_words_per_word":-0.0018264352403615225,"commas_per_word":-0.0030080663377773645,"domain:sea":0.15173756556379364}},"residual_variance":0.4550162546205055}},"ability":{"regression":{"weights":{"intercept":0.0,"vocabulary":0.49204893217988965,"agreement":0.7,"completeness":0.3,"reference_score":0.7,"writing":0.3,"pasting":-2.5,"copying":-0.8,"overclaiming":-1.0878191107535349,"fluent":1.4},"covariance":{"intercept":{"intercept":0.00991210148265659,"vocabulary":0.0005821021403178162,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":-0.0011388750772922936,"fluent":-4.752898900254087e-31},"vocabulary":{"intercept":0.0005821021403178163,"vocabulary":0.11432261691017485,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.01638206196344609,"fluent":-2.7912069175169406e-32},"agreement":{"intercept":0.0,"vocabulary":0.0,"agreement":0.12249999999999997,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"completeness":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0625,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"reference_score":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.12249999999999997,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"writing":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0625,"pasting":0.0,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"pasting":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.4899999999999999,"copying":0.0,"overclaiming":0.0,"fluent":0.0},"copying":{"intercept":0.0,"vocabulary":0.0,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.4899999999999999,"overclaiming":0.0,"fluent":0.0},"overclaiming":{"intercept":-0.0011388750772922938,"vocabulary":0.01638206196344609,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":0.4562388765165072,"fluent":5.460959123411416e-32},"fluent":{"intercept":-4.752898900254087e-31,"vocabulary":-2.7912069175169406e-32,"agreement":0.0,"completeness":0.0,"reference_score":0.0,"writing":0.0,"pasting":0.0,"copying":0.0,"overclaiming":5.460959123411415e-32,"fluent":0.4899999999999999}},"residual_variance":0.673184413174373},"best_reliability":{"agreement":0.0,"completeness":0.0,"reference_score":0.16666666666666666,"writing":0.16666666666666666},"texts_tell_style":true},"texts":{"usual":{"error":0.0,"non_words":0.014285714285714287,"rare_words":0.014285714285714287,"unknown_names":0.014285714285714287,"lower_case_start":0.07142857142857142,"all_capitals":0.0,"unfinished":0.07142857142857142,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.05,"too_long":0.03571428571428571,"agreement":0.0,"consensus":45.0,"completeness":0.0,"reference_score":58.963632097087334,"length_ratio":0.022857142857142857},"signals":{"seconds":[[41.0],[0.0]]},"regression":{"weights":{"error":-3.0,"non_words":-6.03541531282799,"rare_words":-3.0199211134657444,"unknown_names":-1.5088538282069972,"lower_case_start":-0.503984222693149,"all_capitals":-0.6,"unfinished":-0.503984222693149,"numbers":-0.8000000000000002,"addresses":-0.8000000000000002,"spacing":-0.25,"repeated":-0.5,"softened":-0.5,"too_short":-1.2151843153750008,"too_long":-0.310845939553572,"agreement":0.05,"consensus":0.015000000000000001,"completeness":0.3,"reference_score":0.04312489681124714,"signal:seconds":0.0},"covariance":{"error":{"error":0.6400000000000001,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"non_words":{"error":0.0,"non_words":3.9984121135670754,"rare_words":-0.0008931861185199906,"unknown_names":-0.00039697160823110684,"lower_case_start":-0.00017863722370399813,"all_capitals":0.0,"unfinished":-0.00017863722370399816,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.000680806308116348,"too_long":-0.00048629022008310594,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.00014010835581117618,"signal:seconds":0.0},"rare_words":{"error":0.0,"non_words":-0.0008931861185199905,"rare_words":2.2494975828083326,"unknown_names":-0.0002232965296299976,"lower_case_start":-0.00010048343833349897,"all_capitals":0.0,"unfinished":-0.00010048343833349898,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.0003829535483154459,"too_long":-0.00027353824879674713,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":7.881095014378659e-05,"signal:seconds":0.0},"unknown_names":{"error":0.0,"non_words":-0.00039697160823110684,"rare_words":-0.00022329652962999763,"unknown_names":0.9999007570979421,"lower_case_start":-4.465930592599954e-05,"all_capitals":0.0,"unfinished":-4.465930592599954e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.000170201577029087,"too_long":-0.00012157255502077647,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":3.5027088952794046e-05,"signal:seconds":0.0},"lower_case_start":{"error":0.0,"non_words":-0.00017863722370399816,"rare_words":-0.00010048343833349894,"unknown_names":-4.465930592599953e-05,"lower_case_start":0.08997990331233331,"all_capitals":0.0,"unfinished":-2.009668766669979e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-7.659070966308915e-05,"too_long":-5.470764975934941e-05,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":1.576219002875732e-05,"signal:seconds":0.0},"all_capitals":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.16000000000000003,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"unfinished":{"error":0.0,"non_words":-0.00017863722370399816,"rare_words":-0.00010048343833349895,"unknown_names":-4.465930592599954e-05,"lower_case_start":-2.0096687666699787e-05,"all_capitals":0.0,"unfinished":0.08997990331233333,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-7.659070966308917e-05,"too_long":-5.4707649759349416e-05,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":1.5762190028757323e-05,"signal:seconds":0.0},"numbers":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.16000000000000003,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"addresses":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.16000000000000003,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"spacing":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0625,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"repeated":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.25,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"softened":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.4899999999999999,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"too_short":{"error":0.0,"non_words":-0.0006808063081163479,"rare_words":-0.00038295354831544584,"unknown_names":-0.000170201577029087,"lower_case_start":-7.659070966308915e-05,"all_capitals":0.0,"unfinished":-7.659070966308917e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.489708104295395,"too_long":-0.00020849693186063156,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":6.0071457554041776e-05,"signal:seconds":0.0},"too_long":{"error":0.0,"non_words":-0.000486290220083106,"rare_words":-0.00027353824879674713,"unknown_names":-0.00012157255502077647,"lower_case_start":-5.470764975934941e-05,"all_capitals":0.0,"unfinished":-5.4707649759349416e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":-0.00020849693186063156,"too_long":0.4898510736200995,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":4.29081839671727e-05,"signal:seconds":0.0},"agreement":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0004,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"consensus":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0001,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.0},"completeness":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.16000000000000003,"reference_score":0.0,"signal:seconds":0.0},"reference_score":{"error":0.0,"non_words":0.00014010835581117616,"rare_words":7.881095014378659e-05,"unknown_names":3.502708895279404e-05,"lower_case_start":1.576219002875732e-05,"all_capitals":0.0,"unfinished":1.5762190028757323e-05,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":6.0071457554041776e-05,"too_long":4.290818396717271e-05,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.00021263743365956106,"signal:seconds":0.0},"signal:seconds":{"error":0.0,"non_words":0.0,"rare_words":0.0,"unknown_names":0.0,"lower_case_start":0.0,"all_capitals":0.0,"unfinished":0.0,"numbers":0.0,"addresses":0.0,"spacing":0.0,"repeated":0.0,"softened":0.0,"too_short":0.0,"too_long":0.0,"agreement":0.0,"consensus":0.0,"completeness":0.0,"reference_score":0.0,"signal:seconds":0.25}},"residual_variance":0.0},"variance":1.1045394811041194},"score_edges":{"rejected":[-1000.0,-2.151466126488787,-1.3450903916718553,-0.8088388835049585,-0.033016139418618556,0.0],"accepted":[0.0,0.06682982718945155,0.13214451943852265,0.25868017255927994,0.5553829018874268,1000.0]},"usual_grader":{"mark_at_bar":61.93154048087646,"mark_slope":7.377427028196459,"mark_sd":15.660309012211888},"strength_variance":0.08893882906298879,"unknown_word_cost":0.12002447503403246,"interval_widening":1.1}', '2026-12-29 20:27:45.862004+00');
INSERT INTO public.order_sentences VALUES (1, 1, 1, 9, true, false, 'accepted', NULL, 'accepted', 5, 1, NULL, NULL, 0, 3, NULL, false, 3);
INSERT INTO public.order_sentences VALUES (2, 1, 1, 10, true, false, 'accepted', NULL, 'accepted', 5, 2, NULL, NULL, 0, 3, NULL, false, 6);
INSERT INTO public.order_sentences VALUES (3, 1, 1, 11, true, false, 'accepted', NULL, 'accepted', 5, 3, NULL, NULL, 0, 3, NULL, false, 9);
INSERT INTO public.order_sentences VALUES (4, 1, 1, 12, true, false, 'accepted', NULL, 'accepted', 5, 4, NULL, NULL, 0, 3, NULL, false, 12);
INSERT INTO public.order_sentences VALUES (5, 1, 1, 13, true, false, 'open', NULL, NULL, NULL, NULL, NULL, NULL, 0, 3, NULL, false, 0);
INSERT INTO public.order_sentences VALUES (6, 1, 1, 14, true, false, 'open', NULL, NULL, NULL, NULL, NULL, NULL, 0, 3, NULL, false, 0);
INSERT INTO public.order_sentences VALUES (7, 1, 1, 15, true, false, 'open', NULL, NULL, NULL, NULL, NULL, NULL, 0, 3, NULL, false, 0);
INSERT INTO public.order_sentences VALUES (8, 1, 1, 16, true, false, 'open', NULL, NULL, NULL, NULL, NULL, NULL, 0, 3, NULL, false, 0);
INSERT INTO public.order_sentences VALUES (9, 2, 2, 22, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 3, 0, false, 3);
INSERT INTO public.order_sentences VALUES (10, 2, 2, 23, true, false, 'leased', NULL, NULL, NULL, NULL, NULL, NULL, 0, 2, 0, false, 1);
INSERT INTO public.order_sentences VALUES (11, 2, 2, 24, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 4, 1, false, 3);
INSERT INTO public.order_sentences VALUES (12, 2, 2, 25, true, false, 'leased', NULL, NULL, NULL, NULL, NULL, NULL, 0, 3, 1, false, 1);
INSERT INTO public.order_sentences VALUES (13, 2, 2, 26, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 6, 2, false, 3);
INSERT INTO public.order_sentences VALUES (14, 2, 2, 27, true, false, 'leased', NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 2, false, 1);
INSERT INTO public.order_sentences VALUES (15, 2, 2, 28, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 5, 3, false, 3);
INSERT INTO public.order_sentences VALUES (16, 2, 2, 29, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 4, 3, false, 3);
INSERT INTO public.order_sentences VALUES (17, 2, 2, 30, true, false, 'leased', NULL, NULL, NULL, NULL, NULL, NULL, 0, 2, 4, false, 1);
INSERT INTO public.order_sentences VALUES (18, 2, 2, 31, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 1, 5, false, 3);
INSERT INTO public.order_sentences VALUES (19, 2, 2, 32, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 7, 5, false, 3);
INSERT INTO public.order_sentences VALUES (20, 2, 2, 33, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 5, 6, false, 3);
INSERT INTO public.order_sentences VALUES (21, 2, 2, 34, true, false, 'leased', NULL, NULL, NULL, NULL, NULL, NULL, 0, 3, 6, false, 1);
INSERT INTO public.order_sentences VALUES (22, 2, 2, 35, true, false, 'accepted', NULL, 'accepted', NULL, 5, NULL, NULL, 0, 2, 7, false, 3);
INSERT INTO public.order_sentences VALUES (23, 2, 2, 36, true, false, 'leased', NULL, NULL, NULL, NULL, NULL, NULL, 0, 2, 7, false, 1);
INSERT INTO public.orders VALUES (1, 1, 'o', 'open', 400, 40, 0, 3, 3600, 0, NULL, 0.05, 0, 4, 0, '0bf189154d104b039f18ee1e9fd62ff2', NULL, false, '2026-12-29 20:27:37.543144+00', '2026-12-29 20:27:44.446004+00', false, '[]', 0, false, 0, 1, false, 'ask_another', NULL, NULL, 1, 12);
INSERT INTO public.orders VALUES (2, 2, 'o1', 'open', NULL, 90, 60, 3, 3600, 0, NULL, 0.05, 0, 15, 0, '7c8f7c490e1b4895bc24da2144e2397a', NULL, false, '2026-12-29 20:27:46.26365+00', '2026-12-29 20:27:46.484273+00', false, '[]', 0, false, 0, 1, false, 'ask_another', NULL, NULL, 2, 3);
INSERT INTO public.payment_lines VALUES (1, 1, 1, 1, NULL, 1, 4);
INSERT INTO public.payment_lines VALUES (2, 1, 1, NULL, 'reviewer', 1, 1);
INSERT INTO public.payment_lines VALUES (3, 1, 2, 2, NULL, 1, 4);
INSERT INTO public.payment_lines VALUES (4, 1, 2, NULL, 'reviewer', 1, 1);
INSERT INTO public.payment_lines VALUES (5, 1, 3, 3, NULL, 1, 4);
INSERT INTO public.payment_lines VALUES (6, 1, 3, NULL, 'reviewer', 1, 1);
INSERT INTO public.payment_lines VALUES (7, 1, 4, 4, NULL, 1, 4);
INSERT INTO public.payment_lines VALUES (8, 1, 4, NULL, 'reviewer', 1, 1);
INSERT INTO public.payments VALUES (1, 1, 'to-t000', NULL, '2026-12-29 20:27:43.792881+00');
INSERT INTO public.payments VALUES (2, 1, 'to-t001', NULL, '2026-12-29 20:27:44.030969+00');
INSERT INTO public.payments VALUES (3, 1, 'to-t002', NULL, '2026-12-29 20:27:44.255774+00');
INSERT INTO public.payments VALUES (4, 1, 'to-t003', NULL, '2026-12-29 20:27:44.476288+00');
INSERT INTO public.projects VALUES (1, 'recorded', 'en', 'de', 'auto', 5, NULL, NULL, NULL, 2, 14, '2026-12-29 20:27:36.61923+00', '2026-12-29 20:27:45.867753+00', '{}', false, 0, NULL, NULL, 1, NULL, 1);
INSERT INTO public.projects VALUES (2, 'under-way', 'en', 'de', 'auto', 5, NULL, NULL, NULL, 0, 3, '2026-12-29 20:27:45.953003+00', '2026-12-29 20:27:46.590356+00', '{}', false, 0, NULL, NULL, 1, NULL, 0);
INSERT INTO public.resources VALUES (1, 1, 'graded', 'levels', 2, '{"the": 1.0, "bailiff": 6.0}', NULL, false, '2026-12-29 20:27:37.474614+00');
INSERT INTO public.resources VALUES (2, 1, 'corpus', 'corpus', 2, 'the ferry leaves the harbour
the harbour is quiet', '\x504b03042d000000080000002100636521e8ffffffffffffffff090014006172725f302e6e707901001000a10000000000000066000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a05e536aa8aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ac6c63a9a3a0ab50ae403ae928c54aeb4d4a2a24aae9cd4c4b2d462ae8cc4a2a4fcd222aecc62aec2d2ccd41200504b03042d00000008000000210011aa7a79ffffffffffffffff090014006172725f312e6e707901001000880000000000000046000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a9a3a0ab50a14012e4e06080000504b03042d00000008000000210090f057baffffffffffffffff090014006172725f322e6e707901001000b80000000000000056000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e06286086d22c509a154ab341697628cd01a501504b03042d00000008000000210065c4558cffffffffffffffff090014006172725f332e6e707901001000b80000000000000050000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086086d28c6834130e7100504b03042d000000080000002100b928e4b1ffffffffffffffff090014006172725f342e6e707901001000b8000000000000004f000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91ae63a9a3a0ab50a14002e4606086082d28c68342e7100504b03042d000000080000002100ac5e241fffffffffffffffff090014006172725f352e6e707901001000c8000000000000005d000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e660608e085d2fc505a1c4acb41695528ad0da54da1b439940600504b03042d0000000800000021003eb840a0ffffffffffffffff090014006172725f362e6e707901001000c8000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a963a9a3a0ab50a14002e46060880d14c687c626900504b03042d0000000800000021006ad348b5ffffffffffffffff090014006172725f372e6e707901001000c00000000000000059000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e06286086d2f2505a114a6b426903286d0ba5dda13400504b03042d0000000800000021006fb795c3ffffffffffffffff090014006172725f382e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e26060880d18c38f8b86800504b03042d00000008000000210091c7bb89ffffffffffffffff090014006172725f392e6e707901001000c0000000000000004e000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a163a9a3a0ab50a14002e4606086082d2b8f8b86800504b03042d0000000800000021001e9673a3ffffffffffffffff0a0014006172725f31302e6e707901001000d00000000000000060000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e660608e085d2fc505a1c4acb40692528ad0ea58da1b41d947680d200504b03042d0000000800000021009b26a35affffffffffffffff0a0014006172725f31312e6e707901001000d0000000000000004c000000000000009bec17ea1b10c9c850c650ad9e925a9c5ca46ea5a06e9369a1aea3a09e965f54529498179f5f94920a12774bcc294e058a17672416a402f91a86063a9a3a0ab50ae4032e26060860a4120d00504b01022d032d000000080000002100636521e866000000a10000000900000000000000000000008001000000006172725f302e6e7079504b01022d032d00000008000000210011aa7a7946000000880000000900000000000000000000008001a10000006172725f312e6e7079504b01022d032d00000008000000210090f057ba56000000b80000000900000000000000000000008001220100006172725f322e6e7079504b01022d032d00000008000000210065c4558c50000000b80000000900000000000000000000008001b30100006172725f332e6e7079504b01022d032d000000080000002100b928e4b14f000000b800000009000000000000000000000080013e0200006172725f342e6e7079504b01022d032d000000080000002100ac5e241f5d000000c80000000900000000000000000000008001c80200006172725f352e6e7079504b01022d032d0000000800000021003eb840a04e000000c80000000900000000000000000000008001600300006172725f362e6e7079504b01022d032d0000000800000021006ad348b559000000c00000000900000000000000000000008001e90300006172725f372e6e7079504b01022d032d0000000800000021006fb795c34e000000c000000009000000000000000000000080017d0400006172725f382e6e7079504b01022d032d00000008000000210091c7bb894e000000c00000000900000000000000000000008001060500006172725f392e6e7079504b01022d032d0000000800000021001e9673a360000000d00000000a000000000000000000000080018f0500006172725f31302e6e7079504b01022d032d0000000800000021009b26a35a4c000000d00000000a000000000000000000000080012b0600006172725f31312e6e7079504b0506000000000c000c0096020000b30600000000', false, '2026-12-29 20:27:37.51193+00');
INSERT INTO public.sentences VALUES (1, 1, 's0', 'area son winter starting soft my selective both ace playoffs product play full fix name.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (2, 1, 's1', 'was from the you pronounce time took talking also for ugh but come that second running part done sense out one is potomac your a.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (3, 1, 's2', 'lengthy characters care and long called cheese sir source have put times investigation stronger be referenced be india shroud texans up spoils lean yard to were october are veteran.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (4, 1, 's3', 'non square am quoting how it gravy just of the winter process in is should his was indigenous normal listing exceptions shoe pictures old to.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (5, 1, 's4', 'and where and crushing in monmouth total when clauses ended.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (6, 1, 's5', 'to stage mar the without them flight inclination humans league war.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (7, 1, 's6', 'gcc the fell thai may anything eternal girls with seldom the for ones conversation betrayal cousin find boobs sq dim always water the patient want not turn make.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (8, 1, 's7', 'not floor at have is manufacturing number feels robinson.', '[]', NULL, '2026-12-29 20:27:37.278743+00', '2026-12-29 20:27:37.278743+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (9, 1, 'new0', 'Die Fähre, new0 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (10, 1, 'new1', 'Die Fähre, new1 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (11, 1, 'new2', 'Die Fähre, new2 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (12, 1, 'new3', 'Die Fähre, new3 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (13, 1, 'new4', 'Die Fähre, new4 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (14, 1, 'new5', 'Die Fähre, new5 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (15, 1, 'new6', 'Die Fähre, new6 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (16, 1, 'new7', 'Die Fähre, new7 😀', '["The ferry"]', 'sea', '2026-12-29 20:27:37.429394+00', '2026-12-29 20:27:37.429394+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (17, 1, 'd-d891868fcb9a0cd8b4c1', 'Ahoy.', '[]', NULL, '2026-12-29 20:27:44.552538+00', '2026-12-29 20:27:44.552538+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (18, 1, 'd-a30b4135bbb387fa2954', 'It is t000.', '[]', NULL, '2026-12-29 20:27:44.552538+00', '2026-12-29 20:27:44.552538+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (19, 1, 'd-dfa19577526e99eaf76e', 'It is t001.', '[]', NULL, '2026-12-29 20:27:44.62827+00', '2026-12-29 20:27:44.62827+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (20, 1, 'd-c8dc13e2ee3604a0fb12', 'It is t002.', '[]', NULL, '2026-12-29 20:27:44.6726+00', '2026-12-29 20:27:44.6726+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (21, 1, 'd-5170b4da6948f8804ba6', 'It is t003.', '[]', NULL, '2026-12-29 20:27:44.716478+00', '2026-12-29 20:27:44.716478+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (22, 2, 'd-5e3633ab48c4c8b1afae', 'Hello, %(name)s!', '[]', NULL, '2026-12-29 20:27:46.003496+00', '2026-12-29 20:27:46.003496+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (23, 2, 'd-db400d6aba69e7fa9b39', 'Welcome aboard.', '[]', NULL, '2026-12-29 20:27:46.003496+00', '2026-12-29 20:27:46.003496+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (24, 2, 'd-0553ade056165aa4b1b6', 'Board <1>now</1>.', '[]', NULL, '2026-12-29 20:27:46.047921+00', '2026-12-29 20:27:46.047921+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (25, 2, 'd-bdb6549a7273f2a30f0c', 'Mind the gap.', '[]', NULL, '2026-12-29 20:27:46.047921+00', '2026-12-29 20:27:46.047921+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (26, 2, 'd-a1648ee1aafd3ea1c74e', '<i>Cast off</i>
the lines.', '[]', NULL, '2026-12-29 20:27:46.091721+00', '2026-12-29 20:27:46.091721+00', NULL, NULL, '{"seconds":1.0}', NULL, false);
INSERT INTO public.sentences VALUES (27, 2, 'd-681c4fe072d201dafe76', 'Aye.', '[]', NULL, '2026-12-29 20:27:46.091721+00', '2026-12-29 20:27:46.091721+00', NULL, NULL, '{"seconds":1.0}', NULL, false);
INSERT INTO public.sentences VALUES (28, 2, 'd-0a3f9ac78d0bc46a6965', 'Dr. Lee sails at noon.', '[]', NULL, '2026-12-29 20:27:46.134214+00', '2026-12-29 20:27:46.134214+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (29, 2, 'd-e9ed0882f9f6f79d8160', 'The tide is high.', '[]', NULL, '2026-12-29 20:27:46.134214+00', '2026-12-29 20:27:46.134214+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (30, 2, 'd-46485f8c950d05507d18', 'Nobody waits.', '[]', NULL, '2026-12-29 20:27:46.134214+00', '2026-12-29 20:27:46.134214+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (31, 2, 'd-1efa9b379af776b710d8', 'Fares', '[]', NULL, '2026-12-29 20:27:46.177897+00', '2026-12-29 20:27:46.177897+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (32, 2, 'd-0df9ba90dd720a34284f', 'See <1>the list</1> and <2/>.', '[]', NULL, '2026-12-29 20:27:46.177897+00', '2026-12-29 20:27:46.177897+00', NULL, '<1> = a link to fares.html
<2/> = code', NULL, NULL, false);
INSERT INTO public.sentences VALUES (33, 2, 'd-c13eb58dcc5db6d52fc0', 'It is <1>short</1>.', '[]', NULL, '2026-12-29 20:27:46.177897+00', '2026-12-29 20:27:46.177897+00', NULL, '<1> = bold', NULL, NULL, false);
INSERT INTO public.sentences VALUES (34, 2, 'd-f498836a7de0fae73523', 'Children go free.', '[]', NULL, '2026-12-29 20:27:46.177897+00', '2026-12-29 20:27:46.177897+00', NULL, NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (35, 2, 'd-2705a907d682bc345682', 'Deck {number}', '[]', NULL, '2026-12-29 20:27:46.217848+00', '2026-12-29 20:27:46.217848+00', 'deck.title', NULL, NULL, NULL, false);
INSERT INTO public.sentences VALUES (36, 2, 'd-bbf9074014faa1154ee7', 'Go up.', '[]', NULL, '2026-12-29 20:27:46.217848+00', '2026-12-29 20:27:46.217848+00', 'deck.hint', NULL, NULL, NULL, false);
INSERT INTO public.terms VALUES (1, 1, 'Fähre', 'ferry', 'Not a boat.');
INSERT INTO public.translations VALUES (1, 9, 1, 1, 'The ferry of t000', '2026-12-29 20:27:43.577502+00', '2026-12-29 20:27:43.577502+00', '{"seconds":41.0}', '', '{"length_ratio":0.08}');
INSERT INTO public.translations VALUES (2, 10, 1, 2, 'The ferry of t001', '2026-12-29 20:27:43.930498+00', '2026-12-29 20:27:43.930498+00', '{"seconds":41.0}', '', '{"length_ratio":0.08}');
INSERT INTO public.translations VALUES (3, 11, 1, 3, 'The ferry of t002', '2026-12-29 20:27:44.153938+00', '2026-12-29 20:27:44.153938+00', '{"seconds":41.0}', '', '{"length_ratio":0.08}');
INSERT INTO public.translations VALUES (4, 12, 1, 4, 'The ferry of t003', '2026-12-29 20:27:44.378622+00', '2026-12-29 20:27:44.378622+00', '{"seconds":41.0}', '', '{"length_ratio":0.08}');
INSERT INTO public.translations VALUES (5, 35, 2, 5, 'Ü Deck {number}', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', '', '{"length_ratio":0.061}');
INSERT INTO public.translations VALUES (6, 33, 2, 5, 'Ü It is <1>short</1>.', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', '', '{"length_ratio":0.047}');
INSERT INTO public.translations VALUES (7, 24, 2, 5, 'Ü Board <1>now</1>.', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', '', '{"length_ratio":0.049}');
INSERT INTO public.translations VALUES (8, 31, 2, 5, 'Ü Fares', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', '', '{"length_ratio":0.057}');
INSERT INTO public.translations VALUES (9, 32, 2, 5, 'Ü See <1>the list</1> and <2/>.', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', 'copy', '{"length_ratio":0.039}');
INSERT INTO public.translations VALUES (10, 26, 2, 5, 'Ü <i>Cast off</i>
the lines.', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', 'copy', '{"length_ratio":0.036}');
INSERT INTO public.translations VALUES (11, 22, 2, 5, 'Ü Hello, %(name)s!', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', '', '{"length_ratio":0.057}');
INSERT INTO public.translations VALUES (12, 28, 2, 5, 'Ü Dr. Lee sails at noon.', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', 'copy', '{"length_ratio":0.035}');
INSERT INTO public.translations VALUES (13, 29, 2, 5, 'Ü The tide is high.', '2026-12-29 20:27:46.446219+00', '2026-12-29 20:27:46.446219+00', '{}', 'copy', '{"length_ratio":0.039}');
INSERT INTO public.translators VALUES (1, 1, 't000', 10, 3, true, 6, 6, '2026-12-29 20:27:37.237896+00', '2026-12-29 20:27:37.402145+00', '[]', 0, 6);
INSERT INTO public.translators VALUES (2, 1, 't001', 10, 3, true, 8, 8, '2026-12-29 20:27:37.237896+00', '2026-12-29 20:27:37.402145+00', '[]', 0, 8);
INSERT INTO public.translators VALUES (3, 1, 't002', 10, 3, true, 10, 10, '2026-12-29 20:27:37.237896+00', '2026-12-29 20:27:37.402145+00', '[]', 0, 10);
INSERT INTO public.translators VALUES (4, 1, 't003', 10, 3, true, 12, 12, '2026-12-29 20:27:37.237896+00', '2026-12-29 20:27:37.402145+00', '[]', 0, 12);
INSERT INTO public.translators VALUES (5, 2, 'ann', 10, NULL, true, 3, 3, '2026-12-29 20:27:45.965846+00', '2026-12-29 20:27:45.965846+00', '[]', 0, 3);
INSERT INTO public.translators VALUES (6, 2, 'bob', 10, NULL, true, 1, 0, '2026-12-29 20:27:45.965846+00', '2026-12-29 20:27:45.965846+00', '[]', 0, 0);
INSERT INTO public.webhooks VALUES (1, 1, '32710dc4b3e2444593eeeecc30a8f92e', 'https://platform.example/hook', 'whsec_AceE+n/v3c+7fRnS+XzTtTZkfjV3IA8fnjyEo2mRpkA=', NULL, false, '2026-12-29 20:27:44.750737+00', '2026-12-29 20:27:44.750746+00', '2026-12-29 20:27:44.750748+00', NULL, NULL, false);
INSERT INTO public.word_tests VALUES (1, 1, 1, 'e0a21fd7c2aa4fd4b21f0ab80a5b795c', '["preference","pluate","transplant","incter","convince","imitation","residence","autorcycle","rairie","decrease","machine","internship","wrench","concourse","assessment","acrouchy","postcode","synomic","injugal","pragnify","sullen","honest","adjective","specific","epithet","advance","supplant","incident","facilitate","hemorrhage","impostor","scrutiny","adjustment","purmur","italics","eastward","errupt","portrayal","unusual","township"]', '["acrouchy","errupt","rairie","autorcycle","synomic","incter","injugal","pragnify","purmur","pluate"]', '["preference","pluate","transplant","incter","convince","imitation","residence","autorcycle","rairie","decrease","machine","internship","wrench","concourse","assessment"]', '2026-12-29 20:27:41.396991+00', '2026-12-29 20:27:41.414652+00');
INSERT INTO public.word_tests VALUES (2, 1, 2, '62dab7d92c3c461482bcfb644fd0b493', '["hemorrhage","immature","rhinerator","weevil","structure","rental","violate","strange","combination","tidbit","elitute","artist","incomitant","geollar","registry","scientist","biscuit","farmland","suspect","discrete","deflect","regret","metchbook","temnity","infrackage","arrhythmia","calculate","seaport","gesture","creepy","abalism","inquiry","vertebral","except","celebration","deviation","intangible","dessful","fonvoy","stifle"]', '["abalism","elitute","fonvoy","geollar","incomitant","infrackage","metchbook","dessful","temnity","rhinerator"]', '["hemorrhage","immature","rhinerator","weevil","structure","rental","violate","strange","combination","tidbit","elitute","artist","incomitant","geollar","registry"]', '2026-12-29 20:27:43.845118+00', '2026-12-29 20:27:43.856392+00');
INSERT INTO public.word_tests VALUES (3, 1, 3, '5cf623b71d1443de8d0f7e7acf4e1d6c', '["insition","compliment","hanger","gynecology","unsteady","monvey","stuous","harmony","avalnut","statement","vineyard","planar","preacher","resist","citation","offshoot","airline","subsidize","homescious","greenhouse","prectic","aerobic","steroid","facility","revenue","layover","contrast","steritty","corner","effective","output","sympathizer","fosque","gathering","neutron","principle","uncover","sarcasm","futput","awkworm"]', '["avalnut","fosque","prectic","insition","stuous","homescious","awkworm","monvey","steritty","futput"]', '["insition","compliment","hanger","gynecology","unsteady","monvey","stuous","harmony","avalnut","statement","vineyard","planar","preacher","resist","citation"]', '2026-12-29 20:27:44.073182+00', '2026-12-29 20:27:44.085264+00');
INSERT INTO public.word_tests VALUES (4, 1, 4, 'f59fc693605a4f218a555fb24ff0c492', '["criminology","notation","hophet","framework","huncipal","constituent","designation","gastric","topolidate","dermal","spontract","aerobic","blomite","commentator","mature","cigarette","undenitals","synthesize","hismay","victory","methoderate","logistics","intense","fluorine","novice","egalitarian","terrible","cottage","marquess","weapon","credit","suickup","adviser","posque","glycerin","railway","beside","strategist","warden","benefit"]', '["blomite","topolidate","undenitals","posque","hophet","huncipal","suickup","spontract","methoderate","hismay"]', '["criminology","notation","hophet","framework","huncipal","constituent","designation","gastric","topolidate","dermal","spontract","aerobic","blomite","commentator","mature"]', '2026-12-29 20:27:44.29157+00', '2026-12-29 20:27:44.303387+00');
INSERT INTO public.word_tests VALUES (5, 2, 5, '5b7b201e10ec41eda3267313dedfc04d', '["prevent","rumble","platoon","volition","breast","unconscious","attainment","cemony","concert","magnet","briefcase","demand","redient","package","scurry","hunchback","scientist","committee","applicant","flutrid","lauggle","weauty","vessel","teenager","hypothesis","anorexic","schedule","vulgar","ribbon","viglet","indemnity","transverse","regulation","ostensibly","dissection","compathize","modest","dolprit","checisive","usenger"]', '["viglet","weauty","compathize","cemony","redient","usenger","lauggle","dolprit","checisive","flutrid"]', '[]', '2026-12-29 20:27:46.575507+00', '2026-12-29 20:27:46.589548+00');
SELECT pg_catalog.setval('public.api_keys_pk_seq', 2, true);
SELECT pg_catalog.setval('public.assignments_pk_seq', 19, true);
SELECT pg_catalog.setval('public.clicks_pk_seq', 12, true);
SELECT pg_catalog.setval('public.deliveries_pk_seq', 1, false);
SELECT pg_catalog.setval('public.document_units_pk_seq', 23, true);
SELECT pg_catalog.setval('public.documents_pk_seq', 10, true);
SELECT pg_catalog.setval('public.drafts_pk_seq', 1, true);
SELECT pg_catalog.setval('public.events_pk_seq', 47, true);
SELECT pg_catalog.setval('public.fitted_abilities_pk_seq', 8, true);
SELECT pg_catalog.setval('public.fitted_graders_pk_seq', 2, true);
SELECT pg_catalog.setval('public.graders_pk_seq', 3, true);
SELECT pg_catalog.setval('public.grades_pk_seq', 17, true);
SELECT pg_catalog.setval('public.grading_tasks_pk_seq', 4, true);
SELECT pg_catalog.setval('public.idempotent_replies_pk_seq', 1, true);
SELECT pg_catalog.setval('public.invitations_pk_seq', 5, true);
SELECT pg_catalog.setval('public.jobs_pk_seq', 3, true);
SELECT pg_catalog.setval('public.links_pk_seq', 5, true);
SELECT pg_catalog.setval('public.machine_translations_pk_seq', 8, true);
SELECT pg_catalog.setval('public.model_versions_pk_seq', 2, true);
SELECT pg_catalog.setval('public.order_sentences_pk_seq', 23, true);
SELECT pg_catalog.setval('public.orders_pk_seq', 2, true);
SELECT pg_catalog.setval('public.payment_lines_pk_seq', 8, true);
SELECT pg_catalog.setval('public.payments_pk_seq', 4, true);
SELECT pg_catalog.setval('public.projects_pk_seq', 2, true);
SELECT pg_catalog.setval('public.resources_pk_seq', 2, true);
SELECT pg_catalog.setval('public.sentences_pk_seq', 36, true);
SELECT pg_catalog.setval('public.terms_pk_seq', 1, true);
SELECT pg_catalog.setval('public.translations_pk_seq', 13, true);
SELECT pg_catalog.setval('public.translators_pk_seq', 6, true);
SELECT pg_catalog.setval('public.webhooks_pk_seq', 1, true);
SELECT pg_catalog.setval('public.word_tests_pk_seq', 5, true);
SELECT pg_catalog.setval('public.workers_pk_seq', 1, false);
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
ALTER TABLE ONLY public.document_units
    ADD CONSTRAINT pk_document_units PRIMARY KEY (pk);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT pk_documents PRIMARY KEY (pk);
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT pk_drafts PRIMARY KEY (pk);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (pk);
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT pk_fitted_abilities PRIMARY KEY (pk);
ALTER TABLE ONLY public.fitted_graders
    ADD CONSTRAINT pk_fitted_graders PRIMARY KEY (pk);
ALTER TABLE ONLY public.graders
    ADD CONSTRAINT pk_graders PRIMARY KEY (pk);
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT pk_grades PRIMARY KEY (pk);
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT pk_grading_tasks PRIMARY KEY (pk);
ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT pk_idempotent_replies PRIMARY KEY (pk);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (pk);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (pk);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (pk);
ALTER TABLE ONLY public.machine_translations
    ADD CONSTRAINT pk_machine_translations PRIMARY KEY (pk);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT pk_model_versions PRIMARY KEY (pk);
ALTER TABLE ONLY public.order_sentences
    ADD CONSTRAINT pk_order_sentences PRIMARY KEY (pk);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT pk_orders PRIMARY KEY (pk);
ALTER TABLE ONLY public.payment_lines
    ADD CONSTRAINT pk_payment_lines PRIMARY KEY (pk);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT pk_payments PRIMARY KEY (pk);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT pk_projects PRIMARY KEY (pk);
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT pk_resources PRIMARY KEY (pk);
ALTER TABLE ONLY public.sentences
    ADD CONSTRAINT pk_sentences PRIMARY KEY (pk);
ALTER TABLE ONLY public.terms
    ADD CONSTRAINT pk_terms PRIMARY KEY (pk);
ALTER TABLE ONLY public.translations
    ADD CONSTRAINT pk_translations PRIMARY KEY (pk);
ALTER TABLE ONLY public.translators
    ADD CONSTRAINT pk_translators PRIMARY KEY (pk);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT pk_webhooks PRIMARY KEY (pk);
ALTER TABLE ONLY public.word_tests
    ADD CONSTRAINT pk_word_tests PRIMARY KEY (pk);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT pk_workers PRIMARY KEY (pk);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT uq_api_keys_digest UNIQUE (digest);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT uq_api_keys_id UNIQUE (id);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT uq_assignments_id UNIQUE (id);
ALTER TABLE ONLY public.clicks
    ADD CONSTRAINT uq_clicks_translator_pk_sentence_pk UNIQUE (translator_pk, sentence_pk);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT uq_documents_project_pk_id UNIQUE (project_pk, id);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT uq_documents_project_pk_pk UNIQUE (project_pk, pk);
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT uq_drafts_translator_pk_sentence_pk UNIQUE (translator_pk, sentence_pk);
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT uq_fitted_abilities_model_version_pk_translator_pk UNIQUE (model_version_pk, translator_pk);
ALTER TABLE ONLY public.fitted_graders
    ADD CONSTRAINT uq_fitted_graders_model_version_pk_grader_pk UNIQUE (model_version_pk, grader_pk);
ALTER TABLE ONLY public.graders
    ADD CONSTRAINT uq_graders_project_pk_id UNIQUE (project_pk, id);
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT uq_grades_translator_pk_sentence_pk_grader UNIQUE (translator_pk, sentence_pk, grader);
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT uq_grading_tasks_id UNIQUE (id);
ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT uq_idempotent_replies_digest UNIQUE (digest);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT uq_invitations_id UNIQUE (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT uq_jobs_id UNIQUE (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT uq_links_id UNIQUE (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT uq_links_invitation_pk_grader UNIQUE (invitation_pk, grader);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT uq_links_invitation_pk_translator_pk UNIQUE (invitation_pk, translator_pk);
ALTER TABLE ONLY public.machine_translations
    ADD CONSTRAINT uq_machine_translations_sentence_pk_engine UNIQUE (sentence_pk, engine);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT uq_model_versions_project_pk_version UNIQUE (project_pk, version);
ALTER TABLE ONLY public.order_sentences
    ADD CONSTRAINT uq_order_sentences_sentence_pk_order_pk UNIQUE (sentence_pk, order_pk);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT uq_orders_project_pk_id UNIQUE (project_pk, id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT uq_orders_project_pk_pk UNIQUE (project_pk, pk);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT uq_payments_project_pk_id UNIQUE (project_pk, id);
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
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT uq_workers_id UNIQUE (id);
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
CREATE INDEX ix_document_units_document_pk_pk ON public.document_units USING btree (document_pk, pk);
CREATE INDEX ix_document_units_sentence_pk_pk ON public.document_units USING btree (sentence_pk, pk);
CREATE INDEX ix_drafts_project_pk_pk ON public.drafts USING btree (project_pk, pk);
CREATE INDEX ix_drafts_sentence_pk ON public.drafts USING btree (sentence_pk);
CREATE INDEX ix_events_created_at ON public.events USING btree (created_at);
CREATE INDEX ix_events_project_pk_pk ON public.events USING btree (project_pk, pk);
CREATE INDEX ix_events_project_pk_type_pk ON public.events USING btree (project_pk, type, pk);
CREATE INDEX ix_events_translator_pk ON public.events USING btree (translator_pk);
CREATE INDEX ix_fitted_abilities_translator_pk ON public.fitted_abilities USING btree (translator_pk);
CREATE INDEX ix_fitted_graders_grader_pk ON public.fitted_graders USING btree (grader_pk);
CREATE INDEX ix_graders_project_pk_pk ON public.graders USING btree (project_pk, pk);
CREATE INDEX ix_graders_translator_pk ON public.graders USING btree (translator_pk);
CREATE INDEX ix_grades_project_pk_grader_pk ON public.grades USING btree (project_pk, grader, pk);
CREATE INDEX ix_grades_project_pk_pk ON public.grades USING btree (project_pk, pk);
CREATE INDEX ix_grades_sentence_pk ON public.grades USING btree (sentence_pk);
CREATE INDEX ix_grading_tasks_link_pk ON public.grading_tasks USING btree (link_pk);
CREATE INDEX ix_grading_tasks_order_pk ON public.grading_tasks USING btree (order_pk);
CREATE INDEX ix_grading_tasks_project_pk_grader_status ON public.grading_tasks USING btree (project_pk, grader, status);
CREATE INDEX ix_grading_tasks_project_pk_pk ON public.grading_tasks USING btree (project_pk, pk);
CREATE INDEX ix_grading_tasks_sentence_pk ON public.grading_tasks USING btree (sentence_pk);
CREATE INDEX ix_grading_tasks_translation_pk ON public.grading_tasks USING btree (translation_pk);
CREATE INDEX ix_idempotent_replies_created_at ON public.idempotent_replies USING btree (created_at);
CREATE INDEX ix_invitations_order_pk ON public.invitations USING btree (order_pk);
CREATE INDEX ix_invitations_project_pk_pk ON public.invitations USING btree (project_pk, pk);
CREATE INDEX ix_jobs_project_pk_pk ON public.jobs USING btree (project_pk, pk);
CREATE INDEX ix_jobs_status_project_pk_kind ON public.jobs USING btree (status, project_pk, kind);
CREATE INDEX ix_links_order_pk ON public.links USING btree (order_pk);
CREATE INDEX ix_links_project_pk_pk ON public.links USING btree (project_pk, pk);
CREATE INDEX ix_links_translator_pk ON public.links USING btree (translator_pk);
CREATE INDEX ix_machine_translations_project_pk_pk ON public.machine_translations USING btree (project_pk, pk);
CREATE INDEX ix_order_sentences_awaited ON public.order_sentences USING btree (project_pk, pk) WHERE (awaited_pk IS NOT NULL);
CREATE INDEX ix_order_sentences_order_pk_pk ON public.order_sentences USING btree (order_pk, pk);
CREATE INDEX ix_order_sentences_order_pk_revision ON public.order_sentences USING btree (order_pk, revision);
CREATE INDEX ix_order_sentences_order_pk_state_sentence_pk_random ON public.order_sentences USING btree (order_pk, state, sentence_pk, random);
CREATE INDEX ix_order_sentences_translator_pk ON public.order_sentences USING btree (translator_pk);
CREATE INDEX ix_payment_lines_order_pk ON public.payment_lines USING btree (order_pk);
CREATE INDEX ix_payment_lines_payment_pk ON public.payment_lines USING btree (payment_pk);
CREATE INDEX ix_payment_lines_project_pk_grader ON public.payment_lines USING btree (project_pk, grader);
CREATE INDEX ix_payment_lines_translator_pk ON public.payment_lines USING btree (translator_pk);
CREATE INDEX ix_payments_project_pk_pk ON public.payments USING btree (project_pk, pk);
CREATE INDEX ix_resources_project_pk_pk ON public.resources USING btree (project_pk, pk);
CREATE INDEX ix_sentences_project_pk_domain_pk ON public.sentences USING btree (project_pk, domain, pk);
CREATE INDEX ix_terms_project_pk_pk ON public.terms USING btree (project_pk, pk);
CREATE INDEX ix_translations_project_pk_pk ON public.translations USING btree (project_pk, pk);
CREATE INDEX ix_translations_sentence_pk ON public.translations USING btree (sentence_pk);
CREATE INDEX ix_translations_unchecked ON public.translations USING btree (project_pk) WHERE (failed_checks IS NULL);
CREATE INDEX ix_translators_project_pk_revision ON public.translators USING btree (project_pk, revision);
CREATE INDEX ix_webhooks_project_pk_pk ON public.webhooks USING btree (project_pk, pk);
CREATE INDEX ix_word_tests_project_pk_pk ON public.word_tests USING btree (project_pk, pk);
CREATE INDEX ix_word_tests_translator_pk ON public.word_tests USING btree (translator_pk);
CREATE UNIQUE INDEX uq_assignments_leased_once ON public.assignments USING btree (sentence_pk) WHERE (status = 'leased'::text);
CREATE UNIQUE INDEX uq_assignments_paid_once ON public.assignments USING btree (translator_pk, sentence_pk) WHERE (status = ANY (ARRAY['leased'::text, 'submitted'::text]));
CREATE UNIQUE INDEX uq_grading_tasks_leased_once ON public.grading_tasks USING btree (translation_pk, grader) WHERE ((status = 'leased'::text) AND (purpose <> 'attention_check'::text));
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
ALTER TABLE ONLY public.document_units
    ADD CONSTRAINT fk_document_units_documents FOREIGN KEY (project_pk, document_pk) REFERENCES public.documents(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.document_units
    ADD CONSTRAINT fk_document_units_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT fk_documents_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT fk_drafts_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT fk_drafts_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT fk_fitted_abilities_model_versions FOREIGN KEY (model_version_pk) REFERENCES public.model_versions(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.fitted_abilities
    ADD CONSTRAINT fk_fitted_abilities_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.fitted_graders
    ADD CONSTRAINT fk_fitted_graders_graders FOREIGN KEY (grader_pk) REFERENCES public.graders(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.fitted_graders
    ADD CONSTRAINT fk_fitted_graders_model_versions FOREIGN KEY (model_version_pk) REFERENCES public.model_versions(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.graders
    ADD CONSTRAINT fk_graders_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.graders
    ADD CONSTRAINT fk_graders_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT fk_grades_graders FOREIGN KEY (project_pk, grader) REFERENCES public.graders(project_pk, id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT fk_grades_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.grades
    ADD CONSTRAINT fk_grades_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT fk_grading_tasks_graders FOREIGN KEY (project_pk, grader) REFERENCES public.graders(project_pk, id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT fk_grading_tasks_links FOREIGN KEY (link_pk) REFERENCES public.links(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT fk_grading_tasks_orders FOREIGN KEY (order_pk) REFERENCES public.orders(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT fk_grading_tasks_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT fk_grading_tasks_sentences FOREIGN KEY (sentence_pk) REFERENCES public.sentences(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.grading_tasks
    ADD CONSTRAINT fk_grading_tasks_translations FOREIGN KEY (translation_pk) REFERENCES public.translations(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_orders FOREIGN KEY (order_pk) REFERENCES public.orders(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT fk_invitations_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT fk_jobs_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_invitations FOREIGN KEY (invitation_pk) REFERENCES public.invitations(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_orders FOREIGN KEY (order_pk) REFERENCES public.orders(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_translators FOREIGN KEY (project_pk, translator_pk) REFERENCES public.translators(project_pk, pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.machine_translations
    ADD CONSTRAINT fk_machine_translations_sentences FOREIGN KEY (project_pk, sentence_pk) REFERENCES public.sentences(project_pk, pk) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.payment_lines
    ADD CONSTRAINT fk_payment_lines_graders FOREIGN KEY (project_pk, grader) REFERENCES public.graders(project_pk, id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.payment_lines
    ADD CONSTRAINT fk_payment_lines_orders FOREIGN KEY (order_pk) REFERENCES public.orders(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.payment_lines
    ADD CONSTRAINT fk_payment_lines_payments FOREIGN KEY (payment_pk) REFERENCES public.payments(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.payment_lines
    ADD CONSTRAINT fk_payment_lines_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.payment_lines
    ADD CONSTRAINT fk_payment_lines_translators FOREIGN KEY (translator_pk) REFERENCES public.translators(pk) ON DELETE SET NULL;
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT fk_payments_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT fk_resources_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.sentences
    ADD CONSTRAINT fk_sentences_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
ALTER TABLE ONLY public.terms
    ADD CONSTRAINT fk_terms_projects FOREIGN KEY (project_pk) REFERENCES public.projects(pk) ON DELETE CASCADE;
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
