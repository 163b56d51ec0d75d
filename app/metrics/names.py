"""What a caller can choose from. This module imports no numpy, so the command line can list the choices at once."""

from typing import Literal

MetricName = Literal[
    "f_measure", "bleu", "nist", "chrf", "chrf++", "ter", "wer", "per", "rouge_1", "rouge_2", "rouge_l", "meteor"
]
TokenizerName = Literal["13a", "intl", "zh", "char", "none", "ja-mecab", "ko-mecab", "flores200"]
PairedTest = Literal["randomization", "bootstrap"]

TITLES: dict[MetricName, str] = {
    "f_measure": "F-measure", "bleu": "BLEU", "nist": "NIST", "chrf": "chrF", "chrf++": "chrF++", "ter": "TER",
    "wer": "WER", "per": "PER", "rouge_1": "ROUGE-1", "rouge_2": "ROUGE-2", "rouge_l": "ROUGE-L", "meteor": "METEOR",
}  # fmt: skip

MIN_SAMPLES, DEFAULT_SAMPLES, MAX_SAMPLES = 100, 1000, 10_000
DEFAULT_SEED, MAX_SEED = 12345, 2**32 - 1
