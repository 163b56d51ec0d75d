"""What cannot be scored, and why."""

MAX_SEGMENT_CHARACTERS = 50_000
# TER aligns a segment anew for each of up to a thousand shifts that it tries.
MAX_TER_TOKENS = 2_000
# Pairs of translations of one sentence, or of grades of one translation.
MAX_MEETINGS = 10_000_000


class UnscorableError(ValueError):
    """`segment` is the position, from 0, of the segment at fault, and `system` is the system at fault."""

    def __init__(self, reason: str, segment: int | None = None, system: str | None = None) -> None:
        super().__init__(reason, segment, system)
        self.reason, self.segment, self.system = reason, segment, system

    def __str__(self) -> str:
        return self.reason if self.segment is None else f"Segment {self.segment + 1} {self.reason}"
