"""Single requests on Postgres that must not grow with a project, and an idle service. All data is simulated.

DRAGOMAN_TEST_DATABASE_URL=postgresql://… python -m benchmarks.latency claims|assign|grading|new-project|idle
"""

import os
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from statistics import median
from threading import Event

import numpy as np
import psycopg
import typer

from app.models.simulation import SimulatedCrowd
from benchmarks.crowd import idle_read, order_sentences
from benchmarks.service import BATCH, save_all, seconds
from benchmarks.serving import ON_REQUEST_ONLY, throwaway
from tests.support.api import Api
from tests.support.live_crowd import Browser, Crowd
from tests.support.people import link_for, visitor
from tests.support.processes import DRAGOMAN

TRANSLATORS, WAITING_WRITERS = 300, 12

cli = typer.Typer(help=__doc__, add_completion=False)


@cli.command()
def claims(run_length: int = 1) -> None:
    """Claims in orders of 1,000 and 10,000 sentences, in turn with reads of one translator."""
    with throwaway(needs_postgres=True) as processes:
        server = processes.serve(retrain_delay_seconds=ON_REQUEST_ONLY)
        projects = {size: trained_project(server.api, size, run_length=run_length) for size in (1_000, 10_000)}
        with closing(Browser(crowd := Crowd(server.url), 0)) as browser:
            for k in range(TRANSLATORS):
                for project in projects.values():
                    browser.call(f"{project.prefix}/translators/t0", project.key)
                    assert browser.call(f"{project.prefix}/orders/o/claim", project.key, {"translator": f"t{k}"})[
                        "items"
                    ]
    read = median(call.seconds for call in crowd.calls["t0"])
    small, large = (median(call.seconds for call in crowd.calls["claim"][start::2]) for start in (0, 1))
    print(
        f"a read takes {1000 * read:.1f} ms; a claim {small / read:.1f} and {large / read:.1f} reads; "
        f"the large {large / small:.2f} times the small"
    )


@cli.command()
def assign(sentences: int = 10_000, command: Path = DRAGOMAN) -> None:
    """`assign` for much alike translators, while 12 writers write to its project and one to another. Then the same
    writers, while a transaction from outside holds the first project. `command` is the `dragoman` to measure."""
    with (
        throwaway(needs_postgres=True, command=command) as processes,
        psycopg.connect(processes.database_url) as outsider,
    ):
        server = processes.serve(retrain_delay_seconds=ON_REQUEST_ONLY)
        alone, crowded = (trained_project(server.api, sentences) for _ in range(2))
        other, read = server.api.new_project(), idle_read(server.url, alone)

        def share_out(project: Api) -> None:
            started, leases = time.perf_counter(), project.post("/orders/o/assign")["items"]
            took = time.perf_counter() - started
            print(f"assign: {len(leases):,} leases in {took:.1f} s, or {took / read:,.0f} reads")

        def hold() -> None:
            outsider.execute("SELECT FROM projects WHERE id = %s FOR UPDATE", [crowded.id])
            time.sleep(10)
            outsider.rollback()

        share_out(alone)
        for name, holder in (("assign", lambda: share_out(crowded)), ("an outside lock", hold)):
            done = Event()
            with ThreadPoolExecutor(WAITING_WRITERS + 1) as pool:
                writers = [pool.submit(longest_write, each, done) for each in [other, *[crowded] * WAITING_WRITERS]]
                holder()
                done.set()
            elsewhere, *there = (writer.result() for writer in writers)
            print(
                f"during {name}: the longest write took {max(there):.1f} s in that project, and {elsewhere:.2f} s or "
                f"{elsewhere / read:.0f} reads in another"
            )


@cli.command()
def grading(tasks: int = 40) -> None:
    """A grader's page answers and gets its next task, among translations that no order, or one order, waits for."""
    with (
        throwaway(needs_postgres=True) as processes,
        psycopg.connect(processes.database_url, autocommit=True) as connection,
    ):
        api, pages = processes.serve("--no-worker").api, {}
        for size in (1_000, 50_000, 190_000):
            for in_order in (False, True):
                project = ungraded_project(api, connection, size, in_order)
                pages[in_order, size] = visitor(project, link_for(project, "grader", "g", protocol="review"))
        connection.execute("ANALYZE")
        steps, times = {key: page.post("/next")["step"] for key, page in pages.items()}, {key: [] for key in pages}
        for _ in range(tasks):
            for key, page in pages.items():
                started = time.perf_counter()
                steps[key] = page.post("/answer", {"ticket": steps[key]["ticket"], "acceptable": True})["step"]
                times[key].append(time.perf_counter() - started)
    for in_order, name in enumerate(("in no order", "in an order")):
        usual = [median(taken) for key, taken in times.items() if key[0] == in_order]
        print(
            f"{name}:",
            *(f"{1000 * each:.0f} ms," for each in usual),
            f"the largest {usual[-1] / usual[0]:.2f} times the smallest",
        )


@cli.command()
def new_project(command: Path = DRAGOMAN) -> None:
    """10,000 clicks into a new project, when Postgres's statistics are those of an older and smaller one, and when they
    are up to date. `command` is the `dragoman` to measure."""

    def post_clicks(api: Api, people: int, sentences: int, before: Callable[[], object] = lambda: None) -> float:
        project = api.new_project()
        project.save("translators", *({"id": f"t{k}"} for k in range(people)))
        project.save("sentences", *({"id": f"s{n}", "text": "The ferry was moored."} for n in range(sentences)))
        before()
        clicks = [{"translator": f"t{n % people}", "sentence": f"s{n}", "unknown": []} for n in range(sentences)]
        return seconds(project.save, "clicks", *clicks)

    for older in (3, 900):
        with (
            throwaway(needs_postgres=True, command=command) as processes,
            psycopg.connect(processes.database_url, autocommit=True) as connection,
        ):
            api, analyze = processes.serve("--no-worker").api, partial(connection.execute, "ANALYZE")
            post_clicks(api, older, older)
            analyze()
            # So that the server's connection holds plans that were made for small tables.
            for _ in range(5):
                post_clicks(api, 3, 3)
            without, known = post_clicks(api, TRANSLATORS, BATCH), post_clicks(api, TRANSLATORS, BATCH, analyze)
        print(f"beside {older} sentences: {without:.2f} s against {known:.2f} s, {without / known:.2f} times")


@cli.command()
def idle(release: Path | None = None, wait: int = 60) -> None:
    """What a service with nothing to do uses, and how soon a job then starts. `release` is the `dragoman` command of
    release 0.1.0, to run beside this one. It needs Linux."""
    for name, command in [*([("0.1.0", release)] if release else []), ("this", DRAGOMAN)]:
        with throwaway(needs_postgres=True, command=command) as processes:
            server = processes.serve()
            project = server.api.new_project()
            project.train()
            time.sleep(11)  # Postgres reports its counts up to 10 seconds late.
            before = transactions(processes.database_url), processor_seconds(server.popen.pid)
            time.sleep(wait)
            after = transactions(processes.database_url), processor_seconds(server.popen.pid)
            made, used = ((end - start) / wait for start, end in zip(before, after, strict=True))
            delays = []
            for _ in range(20):
                job = project.wait(project.post("/trainings"))
                created, started = (datetime.fromisoformat(job[field]) for field in ("created_at", "started_at"))
                delays.append((started - created).total_seconds())
        print(
            f"{name}: {made:.1f} transactions a second, {used:.2%} of a core; "
            f"a job starts in {1000 * median(delays):.0f} ms"
        )


def trained_project(api: Api, sentences: int, **terms: object) -> Api:
    """Its translators have taken one word test each, and have no grades: to the model they are much alike."""
    project, crowd, rng = api.new_project(), SimulatedCrowd(TRANSLATORS), np.random.default_rng(0)
    prices, capacities = rng.integers(8, 16, TRANSLATORS).tolist(), rng.integers(10, 61, TRANSLATORS).tolist()
    save_all(
        project,
        "translators",
        [{"id": f"t{k}", "price": prices[k], "capacity": capacities[k]} for k in range(TRANSLATORS)],
    )
    for k in range(TRANSLATORS):
        test = project.post("/word-tests", {"translator": f"t{k}"})
        project.post(f"/word-tests/{test['id']}/answer", {"unknown": crowd.answer_word_test(k, test["words"])})
    order_sentences(project, sentences, **terms)
    project.train()
    return project


def longest_write(project: Api, done: Event) -> float:
    times = [0.0]
    while not done.wait(0.2):
        times.append(seconds(project.save, "sentences", {"id": "note", "text": f"Written at {time.time()}."}))
    return max(times)


def ungraded_project(api: Api, connection: psycopg.Connection, size: int, in_order: bool) -> Api:
    """Its rows are written straight into the tables, which takes seconds where the API would take minutes."""
    project = api.new_project()
    save_all(project, "translators", [{"id": f"t{k}"} for k in range(TRANSLATORS)])
    order_sentences(project, 1)
    statements = [
        """INSERT INTO sentences (project_pk, id, text, "references", created_at, updated_at)
        SELECT pk, 'n' || n, 'The ferry ' || n || ' was moored.', '[]', now(), now()
        FROM projects, generate_series(1, %(size)s) n WHERE id = %(id)s""",
        "ANALYZE sentences",
        f"""INSERT INTO translations
        (project_pk, translator_pk, sentence_pk, text, failed_checks, measures, created_at, updated_at)
        SELECT s.project_pk, t.pk, s.pk, 'Die Fähre ' || substr(s.id, 2) || ' lag fest.', '', '{{}}', now(), now()
        FROM projects p JOIN sentences s ON s.project_pk = p.pk AND s.id <> 's0'
        JOIN translators t ON t.project_pk = p.pk AND t.id = 't' || mod(s.pk, {TRANSLATORS}) WHERE p.id = %(id)s""",
        """INSERT INTO order_sentences
        (project_pk, order_pk, sentence_pk, held, random, state, translator_pk, judged, awaited_pk, verdicts_wanted)
        SELECT p.pk, o.pk, t.sentence_pk, true, false, 'grading', t.translator_pk, 'pending', t.translator_pk, 1
        FROM projects p JOIN orders o ON o.project_pk = p.pk JOIN translations t ON t.project_pk = p.pk
        WHERE p.id = %(id)s AND %(in_order)s""",
    ]
    for statement in statements:
        connection.execute(statement, {"id": project.id, "size": size, "in_order": in_order})
    return project


def transactions(database_url: str) -> int:
    with psycopg.connect(database_url) as connection:
        query = "SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = current_database()"
        return int(connection.execute(query).fetchall()[0][0])


def processor_seconds(group: int) -> float:
    """Of the processes in this group."""
    pids = subprocess.run(["pgrep", "-g", str(group)], capture_output=True, text=True, check=True).stdout.split()
    fields = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    cli()
