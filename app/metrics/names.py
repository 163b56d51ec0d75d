"""What a caller can choose from. This module imports no numpy, so the command line can list the choices at once."""

from typing import Literal

MetricName = Literal[
    "f_measure", "bleu", "nist", "chrf", "chrf++", "ter", "wer", "per", "rouge_1", "rouge_2", "rouge_l", "meteor"
]
TokenizerName = Literal["13a", "intl", "zh", "char", "none", "ja-mecab", "ko-mecab", "flores200"]
PairedTest = Literal["randomization", "bootstrap"]

DEFAULT_SAMPLES = 1000
DEFAULT_SEED = 12345
