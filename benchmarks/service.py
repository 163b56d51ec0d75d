"""The service's speed and growth on Postgres, as ratios measured side by side. All people and sentences are simulated.

DRAGOMAN_TEST_DATABASE_URL=postgresql://… python -m benchmarks.service queue|writes|training
"""

import json
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import psycopg
import typer

from app.models.simulation import SimulatedCrowd
from benchmarks.serving import ON_REQUEST_ONLY, throwaway
from tests.support.api import Api
from tests.support.crowds import name

BATCH = 10_000
REPORTS_EACH = 100

Item = dict[str, Any]

cli = typer.Typer(help=__doc__, add_completion=False)


@cli.command()
def queue(translators: int = 10_000, requests: int = 400) -> None:
    """The top 10 for a new sentence, against reading one translator."""
    with throwaway(needs_postgres=True) as processes:
        project = processes.serve(retrain_delay_seconds=ON_REQUEST_ONLY).api.new_project()
        crowd = load_crowd(project, translators, reports_each=20)
        texts = iter(crowd.sentences(8 * requests))
        for model in ("vktqp-d", "auto"):
            project.patch("", {"model": model})
            project.train()
            idle = None
            for training in (False, True):
                reads, queues, job = [], [], None
                while len(queues) < requests:
                    if training and not (job and project.root.get(f"/jobs/{job['id']}")["status"] == "running"):
                        job = project.post("/trainings")
                        wait_until_running(project, job)
                    reads.append(seconds(project.get, f"/translators/{name(len(reads))}"))
                    queues.append(seconds(project.post, "/queue", {"text": next(texts)}))
                idle = idle or median(reads)
                print(
                    f"{model:8} {'training' if training else 'idle':9} read {1000 * median(reads):.1f} ms, queue "
                    f"{1000 * median(queues):.1f} ms: {median(queues) / median(reads):.2f} times the read beside it, "
                    f"{median(queues) / idle:.2f} times the idle read"
                )


@cli.command()
def writes(rounds: int = 5) -> None:
    """Batches of clicks over HTTP, against a bare executemany of the same rows into the same table."""
    with throwaway(needs_postgres=True) as processes, psycopg.connect(processes.database_url) as connection:
        api, ours, bare = processes.serve("--no-worker").api, [], []
        for _ in range(rounds):
            project, crowd = api.new_project(), SimulatedCrowd(BATCH // REPORTS_EACH)
            items = list(clicks(crowd, post_people_and_sentences(project, crowd), REPORTS_EACH))
            ours.append(seconds(project.save, "clicks", *items))
            columns = "project_pk, translator_pk, sentence_pk, unknown, created_at, updated_at"
            rows = [
                (*row[:3], json.dumps(row[3]), *row[4:])
                for row in connection.execute(f"DELETE FROM clicks RETURNING {columns}")
            ]
            connection.commit()
            insert = f"INSERT INTO clicks ({columns}) VALUES (%s, %s, %s, %s, %s, %s)"
            bare.append(seconds(connection.cursor().executemany, insert, rows) + seconds(connection.commit))
            connection.execute("TRUNCATE clicks")
            connection.commit()
    rates = BATCH / median(ours), BATCH / median(bare)
    print(f"HTTP {rates[0]:,.0f} rows/s, executemany {rates[1]:,.0f} rows/s: {rates[0] / rates[1]:.2f} of its rate")


@cli.command()
def training(reports: int = 1_000_000) -> None:
    """Training from the database at a tenth of the size and at the whole. One report in a hundred is graded."""
    with throwaway(needs_postgres=True) as processes:
        api, projects = processes.serve("--no-worker").api, {}
        for size in (reports // 10, reports):
            projects[size] = api.new_project()
            load_crowd(projects[size], size // REPORTS_EACH, REPORTS_EACH)
        for model in ("auto", "vktqp-d"):
            times = []
            for size, project in projects.items():
                worker = processes.worker(retrain_delay_seconds=ON_REQUEST_ONLY)
                project.patch("", {"model": model})
                started, job = time.perf_counter(), project.post("/trainings")
                while (job := api.get(f"/jobs/{job['id']}"))["status"] in ("queued", "running"):
                    time.sleep(0.2)
                times.append(time.perf_counter() - started)
                peak = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{worker.popen.pid}/status").read_text())[0])
                print(f"{model:8} {size:>9,} reports: {times[-1]:.1f} s, {peak / 2**10:.0f} MiB at peak")
                worker.kill()
            print(f"{model:8} ten times the data takes {times[1] / times[0]:.1f} times as long")


def seconds(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def wait_until_running(project: Api, job: Item) -> None:
    while project.root.get(f"/jobs/{job['id']}")["status"] == "queued":
        time.sleep(0.05)


def save_all(project: Api, collection: str, items: list[Item]) -> None:
    for start in range(0, len(items), BATCH):
        project.save(collection, *items[start : start + BATCH])


def post_people_and_sentences(project: Api, crowd: SimulatedCrowd) -> list[str]:
    texts = crowd.sentences(2 * crowd.size)
    save_all(project, "translators", [{"id": name(k), "price": 10} for k in range(crowd.size)])
    save_all(project, "sentences", [{"id": f"s{s}", "text": text} for s, text in enumerate(texts)])
    return texts


def clicks(crowd: SimulatedCrowd, texts: list[str], reports_each: int) -> Iterator[Item]:
    rng = np.random.default_rng(0)
    for s, text in enumerate(texts):
        readers = rng.choice(crowd.size, reports_each * crowd.size // len(texts), replace=False)
        for k, unknown in zip(readers, crowd.unknown_words_of(readers, text), strict=True):
            yield {"translator": name(k), "sentence": f"s{s}", "unknown": unknown}


def load_crowd(project: Api, size: int, reports_each: int) -> SimulatedCrowd:
    crowd = SimulatedCrowd(size)
    texts = post_people_and_sentences(project, crowd)
    items = list(clicks(crowd, texts, reports_each))
    save_all(project, "clicks", items)
    grades = []
    for item in items[::100]:
        [score] = crowd.scores(texts[int(item["sentence"][1:])], translators=np.array([int(item["translator"][1:])]))
        grades.append({"translator": item["translator"], "sentence": item["sentence"], "score": int(score)})
    save_all(project, "grades", grades)
    return crowd


if __name__ == "__main__":
    cli()
