"""The processor time of whole `dragoman` processes against that of `sacrebleu`, as ratios measured in one run.

python -m benchmarks.commands FOLDER --reference ref --reference Online-W

FOLDER is as for `benchmarks.scores`. The two commands take turns, and the median of each is shown.
"""

import compileall
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

import app
from benchmarks.scores import read_translations


def main(folder: Path, reference: Annotated[list[str], typer.Option()], language: str = "de", runs: int = 15) -> None:
    # An installed package has its bytecode, and a checkout may not.
    compileall.compile_dir(Path(app.__file__).parent, quiet=1)
    texts = read_translations(folder / "translations.csv", reference[0])
    systems, first = [name for name in texts if name not in reference], reference[0]
    one, bleu = ["score", systems[0], "-r", first], ["-m", "bleu"]
    races = {
        "--help": (["--help"], ["--help"]),
        "BLEU, 1 system, 1 reference": ([*one, *bleu], [first, "-i", systems[0]]),
        "The same, with a language": ([*one, *bleu, "-l", language], [first, "-i", systems[0], "-l", f"en-{language}"]),
        f"BLEU, {len(systems)} systems, {len(reference)} references": (
            ["score", *systems, *(f"--reference={name}" for name in reference), *bleu],
            [*reference, "-i", *systems],
        ),
        "BLEU, chrF and TER, 1 system, 1 reference": (one, [first, "-i", systems[0], "-m", "bleu", "chrf", "ter"]),
    }
    print(f"{f'{len(texts[first])} segments':44}dragoman, s  sacrebleu, s   ratio")
    with TemporaryDirectory() as files:
        for name, lines in texts.items():
            Path(files, name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        for title, (ours, theirs) in races.items():
            turns = [(seconds("dragoman", ours, files), seconds("sacrebleu", theirs, files)) for _ in range(runs)]
            own, peer = map(median, zip(*turns, strict=True))
            print(f"{title:44}{own:11.3f}{peer:14.3f}{own / peer:8.2f}", flush=True)


def seconds(program: str, arguments: list[str], folder: str) -> float:
    """User and system time, of all the process's threads."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([Path(sys.executable).with_name(program), *arguments], cwd=folder, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    typer.run(main)
