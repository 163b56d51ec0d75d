"""Sets the demo up, and says how to try it."""

import json
import shlex

from app.crowd.schemas import TranslatorItem
from app.db.database import Database
from app.db.scope import Scope
from app.demo.cheats import JUNK_TYPER, PASTER, add_cheats
from app.demo.crowd import SimulatedWork, add_simulated_crowd, has_demo_sentences
from app.demo.graders import GUESSER
from app.demo.keys import issue_demo_key
from app.demo.order import ORDER, add_order_under_way
from app.errors import CannotStart
from app.experiments.schemas import ExperimentRequest
from app.experiments.service import start_experiment
from app.intake.translators import save_translators
from app.links.invitation_schemas import NewInvitation
from app.links.invitations import issue_invitation
from app.links.schemas import NewLink
from app.links.service import issue_link
from app.models.catalog import MODELS
from app.projects.schemas import NewProject
from app.projects.service import create_project
from app.runtime.auth import OPERATOR, open_project
from app.runtime.jobs.runner import Runner
from app.runtime.jobs.service import start_debounced_job
from app.scoring.evaluation.job import start_evaluation
from app.scoring.evaluation.schemas import EvaluationRequest
from app.settings import Settings
from app.worker import HANDLERS

PROJECT = "demo"
_QUESTION = {"text": "The tenant shall indemnify the landlord against all claims.", "limit": 3}
_EXPERIMENT = ExperimentRequest(
    models=["click-rate", "grade-average", *reversed(MODELS)], training_sizes=[0, 10, 30, "all"], folds=3
)


def start_demo(database: Database, settings: Settings, address: str) -> list[str]:
    """Loads the demo, makes fresh keys and links, and returns the lines to print."""
    load_demo(database, settings)
    with database.writing() as session:
        scope = open_project(session, OPERATOR, PROJECT, "write")
        admin_key = "$DRAGOMAN_API_KEY" if settings.api_key else issue_demo_key(session, "admin")
        read_key = issue_demo_key(session, "read", PROJECT)
        pages = _fresh_links(scope, address)
    return [
        f"Admin key: {admin_key}",
        "",
        f"The project '{PROJECT}' translates English to German. Its translators and graders are simulated, and a",
        f"language model wrote its sentences and references. {PASTER} pastes machine translation, {JUNK_TYPER} types",
        f"junk, and the grader {GUESSER} guesses. Open its pages:",
        "",
        *(f"{name + ':':11} {url}" for name, url in pages.items()),
        f"Read key:   {read_key}  (for the console; with the admin key, it can act too)",
        "",
        "Or ask it for a queue:",
        "",
        f'curl -H "Authorization: Bearer {admin_key}" -H "Content-Type: application/json" '
        f"-d {shlex.quote(json.dumps(_QUESTION))} {address}/v1/projects/{PROJECT}/queue",
        "",
    ]


def load_demo(database: Database, settings: Settings) -> None:
    """Makes the demo project, unless it is there already.

    It is trained here and now, so that the first queue is real. The slower jobs behind the plots go to the worker.
    """
    with database.writing() as session:
        if existing := Scope.open(session, PROJECT):
            if has_demo_sentences(existing):
                return
            raise CannotStart(f"the project '{PROJECT}' in {database} is not the demo; give the demo another database")
        scope = create_project(
            session, NewProject(id=PROJECT, source_language="en", target_language="de", currency="EUR")
        )
        work = SimulatedWork()
        add_cheats(scope, add_simulated_crowd(scope, work))
        add_order_under_way(scope, work)
        training = start_debounced_job(scope, "training")
        start_evaluation(scope, EvaluationRequest(max_comparisons=0))
        start_experiment(scope, _EXPERIMENT)
    Runner(database, settings, HANDLERS).run(training.pk)


def _fresh_links(scope: Scope, address: str) -> dict[str, str]:
    """Returns the URL of each page. They are under different ids, so that one person can grade their own work."""
    save_translators(scope, [TranslatorItem(id="visitor", price=10)])
    links = {
        "Translator": NewLink(role="translator", translator="visitor", task_limit=5),
        "Grader": NewLink(role="grader", grader="guest", task_limit=10),
        "Reviewer": NewLink(role="grader", grader="reviewer", protocol="review", task_limit=10),
    }
    crowd = NewInvitation(role="translator", order=ORDER, price_per_word=1, task_limit=3, completion_code="DEMO")
    urls = {name: issue_link(scope, link, address).url for name, link in links.items()}
    return urls | {"Invitation": issue_invitation(scope, crowd, address).url}
