"""Whether the source's placeholders and tags are all there, whole, and no others."""

from collections import Counter
from collections.abc import Sequence

from app.checks.markup import Code, parse_markup
from app.checks.pair import Pair
from app.text.messages import Message

_MAX_NAMED, _MAX_SHOWN_LENGTH = 5, 80


def find_placeholder_faults(pair: Pair) -> Message | None:
    source, translation = pair.source.markup, pair.translation.markup
    if not (source.placeholders or translation.placeholders):
        return None
    if source.placeholders and source.braces_pair and not translation.braces_pair:
        return Message("A brace is missing or left over. Copy each placeholder exactly as the source has it.")
    # A placeholder may be used more or less often: plural forms differ in number, and a name can become a pronoun.
    wanted, given = (
        list({code.identity: code for code in side.placeholders}.values()) for side in (source, translation)
    )
    if optional := pair.constraints.optional_placeholder:
        number = {code.identity for code in parse_markup(optional).placeholders}
        wanted, given = ([code for code in side if code.identity not in number] for side in (wanted, given))
    # Qt's "%5" is also how Turkish writes five per cent.
    if pair.source.language.percent_first:
        wanted = [code for code in wanted if code.identity[0] != "qt" or code in given]
    if pair.target_language.percent_first or not any(code.identity[0] == "qt" for code in wanted):
        given = [code for code in given if code.identity[0] != "qt" or code in wanted]
    if differences := _differences(wanted, given):
        if sorted(code.written for code in wanted) == sorted(code.written for code in given):
            return Message(
                "These placeholders are filled in the source's order. "
                "Keep that order, or number them, as in %(example)s.",
                example="%2$s",
            )
        return differences
    if source.shown_counts - translation.shown_counts:
        return Message("Put in #, which stands for the number, as the source has it.")
    if translation.has_lone_percent and not source.has_lone_percent and "%%" in source.prose:
        return Message("Write the per cent sign twice, %(sign)s, as the source does.", sign="%%")
    return None


def find_tag_faults(pair: Pair) -> Message | None:
    source, translation = pair.source.markup, pair.translation.markup
    if not (source.tags or translation.tags):
        return None
    if differences := _differences(source.tags, translation.tags):
        return differences
    if source.tags_nest and not translation.tags_nest:
        return Message("The tags are out of order. Close each one after it opens, and inner ones first.")
    return None


def listed(items: Sequence[str]) -> str:
    """Returns the first few, for a message."""
    shown = [item if len(item) <= _MAX_SHOWN_LENGTH else f"{item[:_MAX_SHOWN_LENGTH]}…" for item in items[:_MAX_NAMED]]
    named, others = ", ".join(shown), len(items) - _MAX_NAMED
    return Message("%(items)s and %(count)s more", items=named, count=others) if others > 0 else named


def what_to_mend(lost: Sequence[str], added: Sequence[str]) -> Message | None:
    """Returns a sentence that says what to put back and what to take out, or None if both are empty."""
    if lost and added:
        return Message(
            "Write %(lost)s exactly as the source does, in place of %(added)s.", lost=listed(lost), added=listed(added)
        )
    if lost:
        return Message("Put in %(lost)s, exactly as the source has it.", lost=listed(lost))
    return Message("Take out %(added)s, which the source does not have.", added=listed(added)) if added else None


def _differences(wanted: Sequence[Code], given: Sequence[Code]) -> Message | None:
    return what_to_mend(_beyond(wanted, given), _beyond(given, wanted))


def _beyond(codes: Sequence[Code], others: Sequence[Code]) -> list[str]:
    """Returns how those are written that the others do not match, one for one."""
    written = {code.identity: code.written for code in codes}
    surplus = Counter(code.identity for code in codes) - Counter(code.identity for code in others)
    return [written[identity] for identity in surplus]
