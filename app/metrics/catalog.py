"""The metrics by name, and their signatures."""

from importlib.metadata import version

from app.metrics import bleu, chrf, meteor, nist, rouge, ter, word_rates
from app.metrics.base import Metric, Settings
from app.metrics.corpus import Corpus
from app.metrics.names import TITLES, MetricName
from app.numeric.arrays import FloatArray

_VERSION = version("dragoman")

METRICS: dict[MetricName, Metric] = {
    "f_measure": word_rates.F_MEASURE,
    "bleu": bleu.BLEU,
    "nist": nist.NIST,
    "chrf": chrf.CHRF,
    "chrf++": chrf.CHRF_PLUS_PLUS,
    "ter": ter.TER,
    "wer": word_rates.WER,
    "per": word_rates.PER,
    "rouge_1": rouge.ROUGE_1,
    "rouge_2": rouge.ROUGE_2,
    "rouge_l": rouge.ROUGE_L,
    "meteor": meteor.METEOR,
}


def heading(name: MetricName) -> str:
    """The metric's name as papers print it, with an arrow if lower is better."""
    return TITLES[name] + ("" if METRICS[name].higher_is_better else " ↓")


def segment_statistics(corpus: Corpus, name: MetricName) -> FloatArray:
    """A row of statistics for each hypothesis, in the order in which the corpus was given them."""
    return METRICS[name].statistics(corpus)[corpus.rows]


def signature(corpus: Corpus, name: MetricName, *, of_segments: bool = False, extra: Settings | None = None) -> str:
    """The settings that reproduce a score, in the format of sacrebleu (Post 2018): `metric:ter|nrefs:2|case:lc|...`."""
    metric = METRICS[name].for_segments if of_segments else METRICS[name]
    counts = corpus.pairs.references.lengths
    settings: Settings = {
        "metric": name,
        "nrefs": int(counts[0]) if counts.min() == counts.max() else "var",
        **metric.settings(corpus.options),
        "unicode": "nfc",
        **(extra or {}),
        "dragoman": _VERSION,
    }
    return "|".join(f"{key}:{value}" for key, value in settings.items())
