"""The rules of a job's life, on a database of its own, with handlers that do just what each test needs."""

from datetime import timedelta
from threading import Event
from time import sleep

import pytest
from sqlalchemy import select, true, update

from app.crowd.schemas import TranslatorItem
from app.db.database import rolled_back_if_dry
from app.db.migrate import open_database
from app.db.scope import Scope
from app.db.tables import Job, Translator, now
from app.errors import Invalid
from app.intake.projects import delete_project
from app.intake.translators import save_translators
from app.projects.schemas import NewProject
from app.projects.service import create_project
from app.runtime.auth import OPERATOR
from app.runtime.fields import Nothing
from app.runtime.jobs import runs
from app.runtime.jobs.dispatch import MAX_LOST_RUNS, MAX_POSTPONEMENTS, claim_due_job, next_change, recover_stale_jobs
from app.runtime.jobs.runner import Runner
from app.runtime.jobs.service import cancel_job, debounce_job, start_debounced_job, start_job
from app.settings import Settings
from tests.support.api import eventually

DELAY = timedelta(minutes=10)
SETTINGS = Settings(retrain_delay_seconds=DELAY.total_seconds(), job_silence_seconds=600)


class Jobs:
    def __init__(self, database):
        self.database = database

    def write(self, action, *arguments):
        with self.database.writing() as session:
            return action(Scope.open(session, "p", lock=True), *arguments)

    def set(self, **values):
        with self.database.writing() as session:
            session.execute(update(Job).values(**values))

    def read(self, query):
        with self.database.reading() as session:
            return session.scalars(query).all()

    def all(self):
        return self.read(select(Job).order_by(Job.pk))

    def due(self):
        """Takes them, as a worker would."""
        return [job.pk for job in iter(lambda: claim_due_job(self.database, SETTINGS, true()), None)]

    def run(self, job, handler):
        Runner(self.database, SETTINGS, {job.kind: handler}).run(job.pk)


@pytest.fixture
def jobs(database_url):
    database = open_database(database_url)
    with database.writing() as session:
        create_project(session, NewProject(id="p", source_language="en", target_language="de"))
    yield Jobs(database)
    database.close()


def add_translator(run):
    save_translators(run.begin_writing(), [TranslatorItem(id="a")])
    return Nothing()


def test_a_burst_of_changes_makes_one_job_that_waits_for_a_pause(jobs):
    assert next_change(jobs.database, SETTINGS) is None
    jobs.write(debounce_job, "training")
    jobs.set(postponed_at=now() - DELAY)
    jobs.write(debounce_job, "training")
    [job] = jobs.all()
    assert (jobs.due(), next_change(jobs.database, SETTINGS)) == ([], job.postponed_at + DELAY)
    jobs.set(postponed_at=now() - DELAY)
    assert (jobs.due(), jobs.due()) == ([job.pk], [])


def test_a_change_after_a_dry_run_in_one_transaction_still_gets_its_job(jobs):
    def try_and_then_change(scope):
        for dry_run in (True, False):
            with rolled_back_if_dry(scope.session, dry_run):
                debounce_job(scope, "training")

    jobs.write(try_and_then_change)
    assert [job.status for job in jobs.all()] == ["queued"]


def test_a_long_transaction_postpones_it_from_its_last_change(jobs):
    def change_twice(scope):
        debounce_job(scope, "training")
        sleep(0.3)
        changed_at = now()
        debounce_job(scope, "training")
        return changed_at

    changed_at, [job] = jobs.write(change_twice), jobs.all()
    assert job.postponed_at >= changed_at


def test_changes_that_never_pause_cannot_put_it_off_for_ever(jobs):
    jobs.write(debounce_job, "training")
    jobs.set(created_at=now() - MAX_POSTPONEMENTS * DELAY)
    assert next_change(jobs.database, SETTINGS) < now()
    assert len(jobs.due()) == 1


def test_later_changes_do_not_delay_a_job_that_was_asked_for(jobs):
    jobs.write(debounce_job, "training")
    job = jobs.write(start_debounced_job, "training")
    jobs.write(debounce_job, "training")
    assert jobs.due() == [job.pk] == [each.pk for each in jobs.all()]


def test_data_that_arrives_during_a_run_leads_to_another_afterwards(jobs):
    def meanwhile(_):
        second = jobs.write(start_debounced_job, "training")
        assert jobs.due() == []
        jobs.run(second, add_translator)
        return Nothing()

    jobs.run(jobs.write(start_debounced_job, "training"), meanwhile)
    first, second = jobs.all()
    assert (first.status, first.progress, second.status) == ("succeeded", 1, "queued")
    assert jobs.due() == [second.pk]


def test_a_worker_that_stops_gives_its_job_back_stores_nothing_and_takes_no_more(jobs):
    runner = Runner(jobs.database, SETTINGS, {"training": lambda run: runner.stop() or add_translator(run)})
    job = jobs.write(start_debounced_job, "training")
    for _ in range(2):
        runner.run(job.pk)
    assert (jobs.due(), jobs.read(select(Translator))) == ([job.pk], [])


@pytest.mark.parametrize(
    ("error", "detail"), [(Invalid("too few grades"), "too few grades"), (KeyError("x"), "KeyError")]
)
def test_a_failed_job_says_why_and_stores_nothing(jobs, error, detail):
    def fail(run):
        add_translator(run)
        raise error

    jobs.run(jobs.write(start_debounced_job, "training"), fail)
    [job] = jobs.all()
    assert job.status == "failed"
    assert detail in job.error["detail"]
    assert jobs.read(select(Translator)) == []


def test_a_worker_that_was_taken_for_dead_stores_nothing(jobs):
    def too_slow(run):
        jobs.set(claim="another worker's")
        return add_translator(run)

    jobs.run(jobs.write(start_debounced_job, "training"), too_slow)
    assert (jobs.all()[0].status, jobs.read(select(Translator))) == ("running", [])


def test_a_project_may_be_deleted_during_its_job(jobs):
    jobs.run(jobs.write(start_debounced_job, "training"), lambda run: jobs.write(delete_project) or add_translator(run))
    assert jobs.all() == jobs.read(select(Translator)) == []


def cancel(scope):
    cancel_job(scope.session, OPERATOR, scope.all(Job)[0].id)


@pytest.mark.parametrize(("end", "left"), [(delete_project, []), (cancel, [("failed", True)])])
def test_a_job_stops_once_it_is_cancelled_or_its_project_is_deleted(jobs, monkeypatch, end, left):
    monkeypatch.setattr(runs, "HEARTBEAT_SECONDS", 0.01)
    stopped_by = []

    def endless(run):
        jobs.write(end)
        try:
            eventually(lambda: run.report_progress(0.5), seconds=30)
        except Exception as error:
            stopped_by.append(type(error))
            raise

    jobs.run(jobs.write(start_job, "experiment", Nothing()), endless)
    assert (stopped_by, [(job.status, job.cancelled) for job in jobs.all()]) == ([runs.Superseded], left)


@pytest.mark.parametrize(("threads", "experiments"), [(1, 1), (3, 2)])
def test_long_jobs_leave_a_thread_for_trainings(jobs, threads, experiments):
    may_end = Event()
    handlers = {"experiment": lambda _: may_end.wait() and Nothing(), "training": add_translator}
    runner = Runner(jobs.database, SETTINGS.model_copy(update={"job_threads": threads}), handlers)
    with jobs.database.writing() as session:
        for id_ in "abc":
            scope = create_project(session, NewProject(id=id_, source_language="en", target_language="de"))
            start_job(scope, "experiment", Nothing())
    runner.start_due_jobs()
    jobs.write(start_debounced_job, "training")
    runner.start_due_jobs()
    assert runner.job_ended.wait(60)
    statuses = [job.status for job in jobs.all()]
    may_end.set()
    eventually(lambda: "running" not in {job.status for job in jobs.all()})
    assert statuses == ["running"] * experiments + ["queued"] * (3 - experiments) + ["succeeded"]


def test_a_job_that_keeps_killing_its_worker_fails_in_the_end(jobs):
    jobs.write(start_debounced_job, "training")
    statuses = []
    for _ in range(MAX_LOST_RUNS):
        jobs.set(status="running", heartbeat_at=now() - timedelta(hours=1))
        recover_stale_jobs(jobs.database, SETTINGS)
        statuses.append(jobs.all()[0].status)
    assert statuses == ["queued", "queued", "failed"]
    assert "died" in jobs.all()[0].error["detail"]


def test_old_finished_jobs_are_pruned(jobs, monkeypatch):
    monkeypatch.setattr(runs, "KEPT_JOBS", 2)
    started = [jobs.write(start_job, "training", Nothing()) for _ in range(4)]
    for job in started[:3]:
        jobs.run(job, lambda _: Nothing())
    assert [job.pk for job in jobs.all()] == [job.pk for job in started[1:]]
