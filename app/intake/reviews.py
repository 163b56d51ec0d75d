"""The rules for the parts of a grade that refer to the translation's text: error spans and the correction."""

from collections.abc import Iterator
from unicodedata import normalize

from app.crowd.findings import Inspector, Source
from app.errors import Fault
from app.intake.upsert import Values


def check_review(
    review: Values, source: Source, text: str | None, inspector: Inspector, position: int | None = None
) -> Iterator[Fault]:
    """Yields the faults of the `errors` and the `correction` in `review`, and clears a correction that changes nothing.
    `text` is None where the translation is not stored."""
    for number, span in enumerate(review.get("errors") or ()):
        if text is not None and span["end"] > len(text):
            detail = f"is {span['end']}, but the translation has only {len(text)} code points"
            yield Fault(item=position, field=f"errors[{number}].end", detail=detail)
    if not (correction := review.get("correction")):
        return
    if text is not None and _changes_nothing(correction, text, source.text):
        review["correction"] = None
        return
    for finding in inspector.findings(source, correction):
        if finding.severity == "error":
            yield Fault(item=position, field="correction", detail=finding.detail, check=finding.check)


def _changes_nothing(correction: str, text: str, source: str) -> bool:
    """White space at either end is taken for a slip of the grader's, unless it brings the text into line with the
    source."""
    mends_spacing = outer_space(correction) == outer_space(source) != outer_space(text)
    return normalize("NFC", correction.strip()) == normalize("NFC", text.strip()) and not mends_spacing


def outer_space(text: str) -> tuple[str, str]:
    """Returns the white space at the text's start, and at its end."""
    before, _, after = text.partition(text.strip())
    return before, after
