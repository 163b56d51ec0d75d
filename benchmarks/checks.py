"""How often the checks object to people's own translations, and how often they catch spoiled ones.

python -m benchmarks.checks FOLDER, where FOLDER holds ted-mqm, ted-zh, kyoto and documents.
"""

import argparse
import csv
import random
import time
from collections import Counter
from pathlib import Path

from translate.storage import po

from app.checks.catalog import run_checks, severities
from app.checks.languages import language
from app.checks.pair import Pair, Passage


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def human_translations(folder):
    """Yields each set's name, its two languages, and its pairs of source and translation."""
    for name, languages in {"ted-mqm": ("en", "de"), "ted-zh": ("zh", "en")}.items():
        sources = {row["id"]: row["text"] for row in read(folder / name / "sentences.csv")}
        rows = [row for row in read(folder / name / "translations.csv") if row["translator"] == "ref"]
        yield name, languages, [(sources[row["sentence"]], row["text"]) for row in rows]
    yield "kyoto", ("en", "ja"), [(row["text"], row["reference"]) for row in read(folder / "kyoto/sentences.csv")]
    for code in ("de", "ru", "ar", "ja"):
        units = po.pofile.parsefile(str(folder / f"documents/django-admin.{code}.po")).units
        # Of a plural, the last form: the others may rightly leave the number out.
        pairs = [
            (str(unit.source.strings[-1]), str(unit.target.strings[-1]))
            if unit.hasplural()
            else (unit.source, unit.target)
            for unit in units
            if unit.istranslated()
        ]
        yield f"django-{code}", ("en", code), pairs


def findings(languages, source, text):
    source_language, target_language = map(language, languages)
    return severities(run_checks(Pair(Passage(source, source_language), Passage(text, target_language))), {})


def share_with(severity, results):
    return f"{sum(severity in each.values() for each in results) / len(results):.1%}"


def spoiled(pairs, other_language, rng):
    def mash(text):
        return " ".join(
            "".join(rng.choices("asdfghjklqwertuiop", k=rng.randint(3, 8))) for _ in range(len(text) // 7 + 1)
        )

    return {
        "copied": [(source, source) for source, _ in pairs],
        "mashed keys": [(source, mash(source)) for source, _ in pairs],
        "Spanish": [
            (source, other_language[number % len(other_language)][: 2 * len(text)])
            for number, (source, text) in enumerate(pairs)
        ],
        "first fifth": [(source, text[: len(text) // 5 + 1]) for source, text in pairs],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", help="print the pairs that fail this check, or any of this severity")
    arguments = parser.parse_args()
    spanish = [row["text"] for row in read(arguments.folder / "spanish-learners/sentences.csv")]
    for name, languages, pairs in human_translations(arguments.folder):
        results = [findings(languages, *pair) for pair in pairs]
        counts = Counter(check for each in results for check in each)
        print(
            f"{name}: {len(pairs)} texts, errors {share_with('error', results)},",
            f"warnings {share_with('warning', results)}, {dict(counts)}",
        )
        for pair, found in zip(pairs, results, strict=True):
            if arguments.show in (*found, *found.values()):
                print("   ", list(found), *pair, sep=" | ")
        sentences = [pair for pair in pairs if len(pair[0].encode()) >= 40]
        for kind, bad in spoiled(sentences, spanish, random.Random(0)).items():
            print(f"    {kind}: errors {share_with('error', [findings(languages, *pair) for pair in bad])}")

    print("Time at 10,000 characters over time at 1,000; linear is 10:")
    for unit in (
        "Das Boot liegt am Kai. ",
        "a",
        "<a ",
        "<b>",
        "{",
        "{a, plural, one {",
        "%(",
        "1,",
        "a@",
        "www.a ",
        " ",
        "漢",
    ):
        small, large = (min(seconds((unit * size)[:size]) for _ in range(5)) for size in (1_000, 10_000))
        print(f"    {unit!r}: {large / small:.1f}")


def seconds(text):
    started = time.process_time()
    findings(("en", "de"), "x" + text[1:], text)
    return time.process_time() - started


if __name__ == "__main__":
    main()
