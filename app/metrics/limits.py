"""What cannot be scored, and why."""

MAX_SEGMENT_CHARACTERS = 50_000
# TER aligns a segment anew for each of up to a thousand shifts that it tries.
MAX_TER_TOKENS = 2_000
# Pairs of translations of one sentence, or of grades of one translation.
MAX_MEETINGS = 10_000_000


class UnscorableError(ValueError):
    """`field` is the argument at fault, such as `references[3]`. Messages count segments from 1, like lines."""

    def __init__(self, reason: str, field: str | None = None) -> None:
        super().__init__(reason)
        self.field = field
