"""A live crowd in one project on Postgres. The people are simulated, and call the routes that the pages call.

DRAGOMAN_TEST_DATABASE_URL=postgresql://… python -m benchmarks.crowd rate|steady|faults
"""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import numpy as np
import typer

from app.models.simulation import SimulatedCrowd
from benchmarks.service import save_all
from benchmarks.serving import throwaway
from tests.support.api import Api, eventually
from tests.support.busy_project import BusyProject
from tests.support.live_crowd import Browser, Call, Crowd, Translator
from tests.support.people import link_for, pass_word_test
from tests.support.processes import DRAGOMAN

SENTENCES = 10_000
READS = 300

cli = typer.Typer(help=__doc__, add_completion=False)


@cli.command()
def rate(release: Path | None = None, people: int = 200, seconds: int = 90, terms: str = "{}") -> None:
    """Everyone taps and sends as fast as they can, on one API process and on two. `release` is the `dragoman` command
    of release 0.1.0, to run beside them. `terms` are the order's, as JSON."""
    servers = [("0.1.0", release, 1)] if release else []
    rates = []
    for name, command, processes in [*servers, ("one process", DRAGOMAN, 1), ("two processes", DRAGOMAN, 2)]:
        with ready_crowd(people, command, processes, **json.loads(terms)) as (url, _, links):
            crowd = Crowd(url, sends_findings=command == DRAGOMAN)
            stored, calls = work(crowd, links, warm_up=people, seconds=seconds)
        sent = [call.seconds for call in calls["translation"]]
        rates.append(stored / seconds)
        ratio = f", {rates[-1] / rates[-2]:.2f} times the row above" if len(rates) > 1 else ""
        print(f"{name}: {rates[-1]:.1f} translations a second{ratio}; sending takes {median(sent):.1f} s", flush=True)


@cli.command()
def steady(people: int = 1_000, pace: float = 60, drafts: int = 0, processes: int = 1, seconds: int = 120) -> None:
    """Everyone sends a sentence each `pace` seconds, and saves so many `drafts` of it."""
    with ready_crowd(people, DRAGOMAN, processes) as (url, project, links):
        read = idle_read(url, project)
        crowd = Crowd(url, pace=pace, drafts=drafts)
        _, calls = work(crowd, links, warm_up=people // 2, seconds=seconds)
        versions = len(project.items("/models"))
    print(f"an idle read takes {1000 * read:.1f} ms; {versions} trainings; {len(crowd.retries)} calls were repeated")
    for action, made in calls.items():
        if times := [call.seconds for call in made if not call.is_refused]:
            usual, slow = np.percentile(times, [50, 95])
            print(
                f"{action}: {len(times) / seconds:.1f} a second, {1 - len(times) / len(made):.0%} refused; median "
                f"{1000 * usual:.0f} ms, 95th percentile {1000 * slow:.0f} ms or {slow / read:.1f} reads"
            )


@cli.command()
def faults(restart_postgres: str, people: int = 200, steps: int = 100) -> None:
    """People join, translate and grade on two API processes. One of those is killed, then the worker during a training,
    and then the shell command `restart_postgres` is run. Afterwards, what is stored is held to what they were told."""
    with throwaway(needs_postgres=True) as processes:
        servers, worker = [processes.serve("--no-worker") for _ in range(2)], processes.worker()
        busy = BusyProject(servers, translators=people, graders=people // 10, sentences=3_000)
        with busy.crowd.at_work(busy.people):
            busy.await_progress(steps)
            servers.pop().kill()
            busy.crowd.urls[1] = processes.serve("--no-worker").url
            busy.await_progress(steps)
            job = busy.project.post("/trainings")
            eventually(lambda: busy.project.root.get(f"/jobs/{job['id']}")["status"] != "queued")
            worker.kill()
            was_running = busy.project.root.get(f"/jobs/{job['id']}")["status"] == "running"
            processes.worker()
            busy.await_progress(steps)
            subprocess.run(restart_postgres, shell=True, check=True)
            busy.await_progress(steps)
        busy.project.result(job)
        print(f"the worker was killed {'during' if was_running else 'after'} its training, which has succeeded")
        print(f"{len(busy.crowd.retries)} calls were repeated; every check holds on", busy.audit(servers[0].api))


@contextmanager
def ready_crowd(
    people: int, command: Path, api_processes: int, **terms: object
) -> Iterator[tuple[str, Api, dict[str, str]]]:
    """A server with its worker, an order, and the links of people who have taken their word test."""
    with throwaway(needs_postgres=True, command=command) as processes:
        server = processes.serve("--workers", str(api_processes))
        project, ids = server.api.new_project(), [f"t{k}" for k in range(people)]
        save_all(project, "translators", [{"id": id_, "price": 7} for id_ in ids])
        order_sentences(project, SENTENCES, **terms)
        for id_ in ids:
            pass_word_test(project, id_)
        links = {id_: link_for(project, "translator", id_)["url"] for id_ in ids}
        project.train()
        yield server.url, project, links


def order_sentences(project: Api, count: int, **terms: object) -> None:
    sentences = [{"id": f"s{n}", "text": text} for n, text in enumerate(SimulatedCrowd(1).sentences(count))]
    save_all(project, "sentences", sentences)
    project.post("/orders", {"id": "o", "sentences": [each["id"] for each in sentences], "budget": 10**9, **terms})


def work(crowd: Crowd, links: dict[str, str], warm_up: int, seconds: int) -> tuple[int, dict[str, list[Call]]]:
    """Returns the number of translations, and the calls, in so many seconds after the first `warm_up` translations."""
    with crowd.at_work([Translator(crowd, *each) for each in links.items()]):
        eventually(lambda: len(crowd.translations) >= warm_up or crowd.failures, seconds=600)
        start, before = time.perf_counter(), len(crowd.translations)
        time.sleep(seconds)
        stored = len(crowd.translations) - before
    return stored, {
        action: [call for call in calls if 0 < call.started + call.seconds - start < seconds]
        for action, calls in crowd.calls.items()
    }


def idle_read(url: str, project: Api) -> float:
    """The median time to read one translator."""
    with closing(Browser(crowd := Crowd(url), 0)) as browser:
        for _ in range(READS):
            browser.call(f"{project.prefix}/translators/t0", project.key)
    return median(call.seconds for call in crowd.calls["t0"])


if __name__ == "__main__":
    cli()
