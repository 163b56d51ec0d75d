"""The time to store translations, against another installation of Dragoman in the same run.

python -m benchmarks.storing FOLDER OTHER, where FOLDER holds ted-mqm and OTHER is the path of that `dragoman` command.
"""

from contextlib import ExitStack
from pathlib import Path
from statistics import median

import typer

from benchmarks.checks import read
from benchmarks.service import BATCH, seconds
from benchmarks.serving import throwaway
from tests.support.processes import DRAGOMAN

SINGLES = 200


def main(folder: Path, other: Path, rounds: int = 3) -> None:
    sources = {row["id"]: row["text"] for row in read(folder / "ted-mqm/sentences.csv")}
    rows = read(folder / "ted-mqm/translations.csv")
    # Each translation has a sentence of its own, with a text of its own, so that no work on a source is shared.
    pairs = [(sources[row["sentence"]], row["text"]) for row in (rows * 2)[: BATCH + SINGLES]]
    sentences = [{"id": f"s{n}", "text": f"{n}. {source}"} for n, (source, _) in enumerate(pairs)]
    items = [
        {"translator": f"t{n % 100}", "sentence": f"s{n}", "text": f"{n}. {text}"} for n, (_, text) in enumerate(pairs)
    ]

    with ExitStack() as stack:
        servers = [stack.enter_context(throwaway(command=each)).serve("--no-worker").api for each in (DRAGOMAN, other)]
        batches, singles = ([], []), ([], [])
        for _ in range(rounds):
            projects = [api.new_project() for api in servers]
            for project, times in zip(projects, batches, strict=True):
                project.save("translators", *({"id": f"t{n}"} for n in range(100)))
                project.save("sentences", *sentences[:BATCH])
                project.save("sentences", *sentences[BATCH:])
                times.append(seconds(project.save, "translations", *items[:BATCH]))
            for item in items[BATCH:]:
                for project, times in zip(projects, singles, strict=True):
                    times.append(seconds(project.save, "translations", item))
    for name, times in {"one": singles, f"{BATCH:,}": batches}.items():
        ours, theirs = map(median, times)
        print(f"{name}: {1000 * ours:.1f} ms against {1000 * theirs:.1f} ms, {ours / theirs:.2f} times as long")


if __name__ == "__main__":
    typer.run(main)
