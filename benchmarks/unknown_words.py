"""How well `auto` foretells which words a learner will not know, on LexComSpaL2 (Degraeuwe and Goethals 2024).

python -m benchmarks.unknown_words FOLDER    the folder that holds sentences.csv and ratings.csv
"""

import csv
from collections import defaultdict
from pathlib import Path

import numpy as np
import typer
from sklearn.metrics import roc_auc_score

from app.models.auto import fit_auto
from app.models.gather import ClickRow, SentenceRow, gather_evidence
from app.text.features import Featurizer
from app.text.words import word_keys

FOLDS = 5
UNKNOWN_FROM = 4


def main(folder: Path, seed: int = 0) -> None:
    """Each fifth is held out in turn. A prediction sees none of the held-out ratings."""
    sentences, reports = read_reports(folder)
    rng = np.random.default_rng(seed)
    by_sentence = (rng.permutation(len(sentences)) % FOLDS)[[report.sentence for report in reports]]
    by_pair = rng.permutation(len(reports)) % FOLDS
    print("held out                      AUC  worst fold  word frequency alone")
    for name, fold in (("sentences", by_sentence), ("person and sentence pairs", by_pair)):
        model, frequency = np.array([areas(sentences, reports, fold == held) for held in range(FOLDS)]).T
        print(f"{name:26}  {model.mean():.3f}  {model.min():10.3f}  {frequency.mean():20.3f}")


def areas(sentences: list[SentenceRow], reports: list[ClickRow], held: np.ndarray) -> tuple[float, float]:
    featurizer, people = Featurizer("es"), 1 + max(report.translator for report in reports)
    seen, hidden = ([reports[row] for row in np.flatnonzero(rows)] for rows in (~held, held))
    fit = fit_auto(gather_evidence(featurizer, people, sentences, clicks=seen))
    question = gather_evidence(featurizer, people, sentences)
    chances, vocabulary = fit.model.unknown_word_chances(fit.abilities, question), question.vocabulary
    column = {word: number for number, word in enumerate(vocabulary.words)}
    person, word, unknown = zip(
        *((row.translator, column[word], word in row.unknown) for row in hidden for word in row.asked or ()),
        strict=True,
    )
    rarity = vocabulary.features[word, vocabulary.feature_names.index("wordfreq")]
    return roc_auc_score(unknown, chances[person, word]), roc_auc_score(unknown, rarity)


def read_reports(folder: Path) -> tuple[list[SentenceRow], list[ClickRow]]:
    with (folder / "sentences.csv").open(encoding="utf-8", newline="") as file:
        texts = {row["id"]: row["text"] for row in csv.DictReader(file)}
    numbers = {name: number for number, name in enumerate(texts)}
    words = {name: set(word_keys(text, "es")) for name, text in texts.items()}
    people: dict[str, int] = {}
    answers: defaultdict[tuple[int, int], tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    with (folder / "ratings.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            unknown, asked = answers[people.setdefault(row["person"], len(people)), numbers[row["sentence"]]]
            keys = [key for key in word_keys(row["word"], "es") if key in words[row["sentence"]]]
            asked += keys
            unknown += keys if int(row["difficulty"]) >= UNKNOWN_FROM else []
    return [SentenceRow(text) for text in texts.values()], [ClickRow(*pair, *sets) for pair, sets in answers.items()]


if __name__ == "__main__":
    typer.run(main)
