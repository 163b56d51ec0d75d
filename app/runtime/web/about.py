"""The introduction that /docs shows above the routes."""

DESCRIPTION = """
Dragoman tells a crowdsourcing platform whom to ask to translate each sentence. Grading translators is expensive;
asking which words they don't know is nearly free. From those clicks, their translations and a few grades, it learns
who will translate a new sentence acceptably.

**To try it**, press *Authorize* and paste the admin key that the server printed. This browser keeps it until you press
*Logout*. Then send the examples under *Start here* in order: they make the project `manuals`, and end in a queue. The
others work on that project too, from top to bottom, if you leave the DELETEs until last. Under `dragoman serve --demo`,
the project `demo` has a simulated crowd.

**To get a file translated** without writing code, open [the console](pages/report).

- A batch (`{"items": [...]}`, up to 10,000) is stored whole or not at all, and is an upsert, so a retry is safe.
  Other POSTs take an `Idempotency-Key`.
- Lists are paged with `limit` and `cursor`.
- Long work answers 202 with a job.
- Every error is an RFC 9457 problem document, whose `errors` name each bad item, field and cause.
- Money is an integer in the currency's smallest unit. Times are RFC 3339, in UTC.
"""

START = "Start here"
MAIN_PATH = (
    "create_project",
    "save_translators",
    "save_sentences",
    "save_clicks",
    "save_translations",
    "save_grades",
    "rank_translators",
)

# In the order of use.
TAGS = {
    START: "From an empty service to a queue. Training happens by itself. Each route is in its own section too.",
    "Projects": "One language pair each, with its own crowd, settings and model.",
    "Translators": "The people, or MT systems, to choose among.",
    "Sentences": "What is to be translated, and the words that it is made of.",
    "Glossary": "Terms that translators are shown, and that their texts are checked for.",
    "Clicks": "Which words of a sentence a translator does not know: the cheap evidence.",
    "Word tests": "Forty words, a quarter of them made up: they place a newcomer in a minute, and expose overclaiming.",
    "Translations": "What translators wrote, what the checks find in it, and its chance of being accepted.",
    "Machine translations": "What engines make of the sentences, to find the people who paste that.",
    "Graders": "The people who judge translations, and how far each can be believed.",
    "Grades": "What they made of each translation: the expensive evidence.",
    "Training": "Models are fitted in the background, and each fit is a numbered version.",
    "Jobs": "Work that runs in the background.",
    "Queue": "Whom to ask, and why.",
    "Documents": "A file goes in, and the same file comes back translated.",
    "Orders": "A batch of sentences, taken to accepted translations within a budget.",
    "Grading tasks": "Translations and attention checks, leased to graders.",
    "Payments": "What translators and graders are owed, and what you have paid them.",
    "Events and webhooks": "What has happened, pushed to you or polled.",
    "Scores": "MT metrics, and how well they agree with people.",
    "Experiments": "How much each model would have saved on this project's own data.",
    "Oversight": "What needs attention, how the work and the people stand, and what can be concluded.",
    "Files": "Spreadsheets and translation memories, in and out.",
    "Pages": "Links that open the translator's and the grader's page.",
    "Invitations": "One address by which a whole crowd joins.",
    "Word lists and corpus": "Optional uploads that sharpen the estimates of word and sentence difficulty.",
    "Keys": "Who may do what. All but the first of these routes need an admin key.",
    "Health": "For load balancers and monitors.",
}

# Things that an earlier example makes.
PATH_EXAMPLES = {
    "project": "manuals",
    "translator": "t01",
    "sentence": "ferry",
    "grader": "reviewer",
    "engine": "online",
    "version": 1,
    "order": "spring",
    "document": "harbour.po",
    "kind": "sentences",
    "word_list": "cefr",
}
