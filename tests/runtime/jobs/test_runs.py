"""The rules of a job's life, on a database of its own, with handlers that do just what each test needs."""

from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.crowd.schemas import TranslatorItem
from app.db.migrate import open_database
from app.db.scope import Scope
from app.db.tables import Job, Project, Translator, now
from app.errors import Invalid
from app.intake.projects import delete_project
from app.intake.translators import save_translators
from app.projects.schemas import NewProject
from app.projects.service import create_project
from app.runtime.fields import Nothing
from app.runtime.jobs import runs
from app.runtime.jobs.dispatch import MAX_LOST_RUNS, MAX_POSTPONEMENTS, recover_stale_jobs, take_due_jobs
from app.runtime.jobs.service import debounce_job, start_debounced_job, start_job
from app.settings import Settings

DELAY = timedelta(minutes=10)
SETTINGS = Settings(retrain_delay_seconds=DELAY.total_seconds(), job_silence_seconds=600)


class Jobs:
    def __init__(self, database):
        self.database = database

    def write(self, action, *arguments):
        with self.database.writing() as session:
            return action(Scope.open(session, Project.id == "p", lock=True), *arguments)

    def set(self, **values):
        with self.database.writing() as session:
            session.execute(update(Job).values(**values))

    def read(self, query):
        with self.database.reading() as session:
            return session.scalars(query).all()

    def all(self):
        return self.read(select(Job).order_by(Job.pk))

    def due(self):
        return take_due_jobs(self.database, SETTINGS)

    def run(self, job, handler):
        runs.Runner(self.database, SETTINGS, {"training": handler}).run(job.pk)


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
    job = jobs.write(debounce_job, "training")
    jobs.set(postponed_at=now() - DELAY)
    assert jobs.write(debounce_job, "training").pk == job.pk
    assert jobs.due() == []
    jobs.set(postponed_at=now() - DELAY)
    assert (jobs.due(), jobs.due()) == ([job.pk], [])


def test_changes_that_never_pause_cannot_put_it_off_for_ever(jobs):
    job = jobs.write(debounce_job, "training")
    jobs.set(created_at=now() - MAX_POSTPONEMENTS * DELAY)
    assert jobs.due() == [job.pk]


def test_later_changes_do_not_delay_a_job_that_was_asked_for(jobs):
    job = jobs.write(debounce_job, "training")
    assert jobs.write(start_debounced_job, "training").pk == jobs.write(debounce_job, "training").pk == job.pk
    assert jobs.due() == [job.pk]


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


def test_a_job_whose_message_was_lost_is_handed_out_again(jobs):
    job = jobs.write(start_debounced_job, "training")
    jobs.set(dispatched_at=now() - timedelta(hours=1))
    assert jobs.due() == [job.pk]


def test_a_worker_that_stops_gives_its_job_back_and_stores_nothing(jobs):
    runner = runs.Runner(jobs.database, SETTINGS, {"training": lambda run: runner.stop() or add_translator(run)})
    job = jobs.write(start_debounced_job, "training")
    runner.run(*jobs.due())
    assert (jobs.due(), jobs.read(select(Translator))) == ([job.pk], [])


def test_a_message_taken_as_the_worker_stops_leaves_its_job_to_another(jobs):
    runner = runs.Runner(jobs.database, SETTINGS, {"training": add_translator})
    job = jobs.write(start_debounced_job, "training")
    [message] = jobs.due()
    runner.stop()
    runner.run(message)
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
