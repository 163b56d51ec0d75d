"""An order without graders on a recorded crowd: how often the delivered text is acceptable, against its cost.

python -m benchmarks.without_graders FOLDER, where FOLDER holds the Tamil crowd's sentences.csv and translations.csv.

The order decides when to buy another translation and which to deliver, and never sees a grade. Only the four people
who translated a sentence can be asked for it, so the leases are made here: for the one who is left whom the model
expects most of, as an order would, or with --at-random for any of them.
"""

import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import numpy as np
import typer
from threadpoolctl import threadpool_limits

from app.crowd.ids import pks_by_id
from app.crowd.schemas import SentenceItem, TranslationItem, TranslatorItem
from app.db.migrate import open_database
from app.db.tables import Sentence, Translator
from app.intake.sentences import save_sentences
from app.intake.translations import save_translations
from app.intake.translators import save_translators
from app.orders.ledger import NewLease, make_leases
from app.orders.predictions import Predictions
from app.orders.results import all_results
from app.orders.schemas import NewOrder
from app.orders.service import create_order, find_order
from app.projects.schemas import NewProject
from app.projects.service import create_project
from app.ranking.snapshot import current_snapshot
from app.runtime.auth import OPERATOR, open_project
from app.runtime.jobs.runs import Runner
from app.runtime.jobs.service import start_debounced_job
from app.settings import Settings
from app.worker import HANDLERS
from benchmarks.checks import read

WAVE = 700
"""Translations between two trainings."""


def main(folder: Path, at_random: bool = False, seed: int = 0, thresholds: str = "0 0.4 0.5 0.55 0.6 0.7 1") -> None:
    sentences, work = read(folder / "sentences.csv"), defaultdict(dict)
    for row in read(folder / "translations.csv"):
        work[row["sentence"]][row["translator"]] = row
    one = fmean(int(row["acceptable"]) for rows in work.values() for row in rows.values())
    curve = {
        each: run_order(sentences, work, float(each), at_random, random.Random(seed)) for each in thresholds.split()
    }
    most = curve[max(curve, key=float)][1]
    print(f"One translation at random is acceptable {one:.3f} of the time.")
    print("accept_above  translations  acceptable  share of the last row's gain  not delivered")
    for threshold, (bought, acceptable, undelivered) in curve.items():
        gain = (acceptable - one) / (most - one)
        print(f"{threshold:>12}  {bought:12.2f}  {acceptable:10.3f}  {gain:28.0%}  {undelivered:13}")


def run_order(sentences, work, threshold, at_random, rng):
    """Returns the translations bought for each sentence, the share of sentences that got an acceptable one, and the
    number that got none because all had errors."""
    with TemporaryDirectory() as folder:
        settings = Settings(database_url=f"sqlite:///{folder}/order.db")
        database = open_database(settings.database_url)
        with database.writing() as session:
            scope = create_project(session, NewProject(id="p", source_language="ta", target_language="en"))
            save_translators(
                scope, [TranslatorItem(id=id_) for id_ in sorted({k for rows in work.values() for k in rows})]
            )
            save_sentences(scope, [SentenceItem(id=row["id"], text=row["text"]) for row in sentences])
            ids = rng.sample(list(work), len(work))
            create_order(
                scope, NewOrder(id="o", sentences=ids, max_attempts=4, without_graders=True, accept_above=threshold)
            )
        unasked = {sentence: list(rows) for sentence, rows in work.items()}
        while True:
            with database.writing() as session:
                scope = open_project(session, OPERATOR, "p", "write")
                results = list(all_results(scope, find_order(scope, "o")))
                wanted = sorted((each for each in results if each.state == "open"), key=lambda each: each.attempts)
                if not wanted:
                    break
                buy(scope, [each.sentence for each in wanted[:WAVE]], work, unasked, at_random, rng)
                training = start_debounced_job(scope, "training")
            Runner(database, settings, HANDLERS).run(training.pk)
        database.close()
    delivered = [work[each.sentence][each.translator] for each in results if each.state == "accepted"]
    acceptable = sum(int(row["acceptable"]) for row in delivered) / len(results)
    return fmean(each.attempts for each in results), acceptable, len(results) - len(delivered)


def buy(scope, sentences, work, unasked, at_random, rng):
    """Leases each sentence to one of its recorded translators, who hands in what they wrote."""
    order = find_order(scope, "o")
    predictions, sentence_pks = (
        Predictions.of_order(scope, current_snapshot(scope), order),
        pks_by_id(scope, Sentence, sentences),
    )
    people = pks_by_id(scope, Translator, predictions.snapshot.ids)
    rows = np.array(sorted(sentence_pks.values()))
    chances = dict(zip(rows.tolist(), predictions.chances(rows, predictions.snapshot.pks), strict=True))
    leases, items = [], []
    for sentence in sentences:
        chance = {k: chances[sentence_pks[sentence]][predictions.snapshot.row_by_id[k]] for k in unasked[sentence]}
        rng.shuffle(unasked[sentence])
        person = unasked[sentence][0] if at_random else max(unasked[sentence], key=chance.get)
        unasked[sentence].remove(person)
        leases.append(NewLease(people[person], sentence_pks[sentence], 0, float(chance[person]), "best"))
        items.append(TranslationItem(translator=person, sentence=sentence, text=work[sentence][person]["text"]))
    make_leases(scope, order, leases, predictions.snapshot.loaded.about)
    save_translations(scope, items)


if __name__ == "__main__":
    with threadpool_limits(1):
        typer.run(main)
