"""How alike each translation is to its rivals, to the references and to machine translations, by chrF."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from app.metrics.chrf import CHARACTER_ORDER, pair_scores
from app.models.base import Progress, stage
from app.models.evidence import Evidence, Translations
from app.numeric.arrays import BoolArray, FloatArray, IntArray, group_sums
from app.text.size import text_size

MAX_PEERS = 14
NEAR_IDENTICAL = 90.0
"""chrF, in both directions."""
MIN_COPY_SIZE = 33
"""In letters. Shorter translations are often the same by chance."""
_PAIRS_AT_ONCE = 10_000


class Scores(NamedTuple):
    """A score for each translation, and how far it counts, from 0 to 1."""

    value: FloatArray
    weight: FloatArray


class Similarities(NamedTuple):
    """`own`, `peer`, `to_peer` and `alike` have an element for each ordered pair of rivals; the rest, for each text."""

    size: FloatArray
    own: IntArray
    peer: IntArray
    to_peer: FloatArray
    """The mean of both directions, since chrF alone rewards padding."""
    alike: BoolArray
    """Whether the two are near-identical."""
    to_reference: Scores
    to_machine: Scores
    """To the closest engine, as the mean of both directions."""

    @classmethod
    def of(cls, evidence: Evidence, progress: Progress = lambda _: None) -> Self:
        """Returns those that the evidence carries, or else computes them."""
        if isinstance(evidence.text_comparisons, cls):
            return evidence.text_comparisons
        translations, sentences = evidence.translations, evidence.sentences
        references, engines = sentences.references, sentences.machine_translations
        left, right = _peers(translations)
        both_ways = _chrf_both_ways(translations.texts, left, right, CHARACTER_ORDER, stage(progress, 0, 0.6))
        orders = [CHARACTER_ORDER] * len(sentences)
        return cls(
            np.array(list(map(text_size, translations.texts)), dtype=np.float64),
            np.append(left, right),
            np.append(right, left),
            np.tile(both_ways.mean(axis=0), 2),
            np.tile(both_ways.min(axis=0) >= NEAR_IDENTICAL, 2),
            _to_closest(translations, references, orders, stage(progress, 0.6, 0.8), symmetric=False),
            _to_closest(translations, engines, list(map(_order_for, engines)), stage(progress, 0.8, 1), symmetric=True),
        )

    def select(self, kept: BoolArray) -> Self:
        """Returns those of these texts, which must include each one's rivals."""
        pairs, number = kept[self.own], kept.cumsum() - 1
        return type(self)(
            self.size[kept],
            number[self.own[pairs]],
            number[self.peer[pairs]],
            self.to_peer[pairs],
            self.alike[pairs],
            *(Scores(value[kept], weight[kept]) for value, weight in (self.to_reference, self.to_machine)),
        )

    @property
    def could_copy(self) -> BoolArray:
        """Which pairs are too long to be the same by chance."""
        return np.asarray(np.minimum(self.size[self.own], self.size[self.peer]) >= MIN_COPY_SIZE)

    @property
    def machine_like(self) -> BoolArray:
        """Which texts are long, and near-identical to a machine translation."""
        return (self.to_machine.value >= NEAR_IDENTICAL) & (self.size >= MIN_COPY_SIZE)

    def agreement(self, translations: Translations, dependence: FloatArray, credibility: FloatArray) -> Scores:
        """Returns each text's mean chrF against its independent rivals, each weighted by its `credibility`.

        `dependence` is each author's chance of copying or pasting. Their texts agree with others, and that shows
        nothing; nor does a long text that is given twice, a stock answer, or agreeing with a text that has an error.
        """
        own, peer, size = self.own, self.peer, len(self.size)
        stock = _stock_answers(translations)
        same_origin = self.alike & (self.could_copy | stock[own] | stock[peer])
        independent = (1 - dependence[translations.translator]) * ~self.machine_like
        weight = ~same_origin * independent[own] * independent[peer] * ~translations.has_error[peer]
        votes = weight * credibility[peer]
        mean = group_sums(own, votes * self.to_peer, size) / np.maximum(group_sums(own, votes, size), 1e-300)
        return Scores(mean, np.minimum(group_sums(own, weight, size), 1))


def with_similarities(evidence: Evidence, progress: Progress) -> Evidence:
    """Returns the evidence with its similarities, which every fit on some of its sentences will then use."""
    return replace(evidence, text_comparisons=Similarities.of(evidence, progress))


def sentence_means(scores: Scores, sentence: IntArray) -> FloatArray:
    """Returns, for each translation, the weighted mean over the translations of its sentence."""
    total = np.maximum(group_sums(sentence, scores.weight), 1e-300)
    return (group_sums(sentence, scores.weight * scores.value) / total)[sentence]


def _stock_answers(translations: Translations) -> BoolArray:
    """Returns which texts, such as "n/a", their author gave for another sentence too."""
    return np.array(["repeated" in measures for measures in translations.measures], dtype=np.bool_)


def _peers(translations: Translations) -> tuple[IntArray, IntArray]:
    """Returns each pair of translations of one sentence, once. Where there are many, only neighbours in a ring."""
    sentence = translations.sentence
    # Shuffled by the texts, so that a person meets other neighbours in each sentence, and a read agrees with a fit.
    shuffle = np.array([zlib.crc32(text.encode()) for text in translations.texts], dtype=np.int64)
    order = np.lexsort((translations.translator, shuffle, sentence))
    _, starts, sizes = np.unique(sentence[order], return_index=True, return_counts=True)
    start, size = np.repeat(starts, sizes), np.repeat(sizes, sizes)
    place: IntArray = np.arange(len(order), dtype=np.int64) - start
    steps: IntArray = np.arange(1, MAX_PEERS // 2 + 1, dtype=np.int64)
    row, step = np.nonzero((2 * steps < size[:, None]) | ((2 * steps == size[:, None]) & (place[:, None] < steps)))
    return order[row], order[start[row] + (place[row] + steps[step]) % size[row]]


def _chrf_both_ways(
    texts: Sequence[str], left: IntArray, right: IntArray, order: int, progress: Progress
) -> FloatArray:
    """Returns two rows: the chrF of each left text against its right one, and the reverse. It works in batches, each
    with only the texts that it needs, so that memory does not grow with the project."""
    scores = np.zeros((2, len(left)))
    for start in range(0, len(left), _PAIRS_AT_ONCE):
        batch = slice(start, start + _PAIRS_AT_ONCE)
        used, numbers = np.unique([left[batch], right[batch]], return_inverse=True)
        chosen = [texts[text] for text in used.tolist()]
        scores[:, batch] = pair_scores(chosen, numbers.ravel(), numbers[::-1].ravel(), order).reshape(2, -1)
        progress(min(batch.stop / len(left), 1))
    return scores


def _to_closest(
    translations: Translations, others: list[list[str]], orders: list[int], progress: Progress, *, symmetric: bool
) -> Scores:
    """Returns each translation's chrF against the closest of its sentence's `others`, at that sentence's order."""
    best = Scores(*np.zeros((2, len(translations.texts))))
    distinct = set(orders)
    for done, order in enumerate(distinct):
        sentences = enumerate(translations.sentence.tolist())
        pairs = [(row, text) for row, sentence in sentences if orders[sentence] == order for text in others[sentence]]
        rows = np.array([row for row, _ in pairs], dtype=np.int64)
        texts = [*translations.texts, *(text for _, text in pairs)]
        report = stage(progress, done / len(distinct), (done + 1) / len(distinct))
        scores = _chrf_both_ways(texts, rows, np.arange(len(translations.texts), len(texts)), order, report)
        np.maximum.at(best.value, rows, scores.mean(axis=0) if symmetric else scores[0])
        best.weight[rows] = 1
    return best


def _order_for(texts: list[str]) -> int:
    """Returns the length of n-gram that spans about six letters, so that chrF has one scale in every script."""
    joined = "".join(texts)
    letters_each = text_size(joined) / max(len("".join(joined.split())), 1)
    return CHARACTER_ORDER if letters_each <= 1.1 else max(int(CHARACTER_ORDER / letters_each), 2)
