import pytest

from app.checks.catalog import run_checks
from app.checks.constraints import Constraints
from app.checks.languages import language
from app.checks.pair import Pair, Passage


def failed(source, text, constraints, target="de"):
    return run_checks(Pair(Passage(source, language("en")), Passage(text, language(target)), constraints))


@pytest.mark.parametrize(
    ("text", "constraints", "detail"),
    [
        ("<1>Fa\u0308hre</1>", Constraints(max_length=5), None),
        ("<1>Fähren</1>", Constraints(max_length=5), "There is room for 5 characters, and this has 1 more."),
        ("<1>Fähre</1>", Constraints(max_bytes=5), "There is room for 5 bytes, and this has 1 more."),
    ],
)
def test_a_length_limit_counts_what_is_shown(text, constraints, detail):
    assert failed("<1>Ferry</1>", text, constraints).get("max_length") == (detail and f"{detail} Make it shorter.")


@pytest.mark.parametrize(
    ("text", "target", "seconds", "is_too_fast"),
    [
        ("<i>Die Fähre legt jetzt ab.</i>", "de", 1.2, False),
        ("<i>Die Fähre legt jetzt gleich ab.</i>", "de", 1.2, True),
        ("<i>Die Fähre geht.</i>", "de", 0.1, False),
        ("<i>フェリーはまもなく出航します。</i>", "ja", 1.2, True),
    ],
)
def test_reading_speed(text, target, seconds, is_too_fast):
    found = failed("<i>The ferry leaves.</i>", text, Constraints(seconds=seconds), target)
    assert list(found) == ["reading_speed"] * is_too_fast


def test_only_the_number_may_be_left_out_or_put_in():
    single = Constraints(optional_placeholder="%(count)d")
    assert "placeholders" in failed("%(count)d ferry to %(port)s", "Eine Fähre nach %(port)s", Constraints())
    assert "placeholders" not in failed("%(count)d ferry to %(port)s", "Eine Fähre nach %(port)s", single)
    assert "placeholders" not in failed("One ferry to %(port)s", "%(count)d Fähre nach %(port)s", single)
    assert "placeholders" in failed("%(count)d ferry to %(port)s", "Eine Fähre", single)


def test_two_places_demand_the_stricter_of_each_limit():
    one, other = Constraints(10, None, 2.0, "%d"), Constraints(12, 30, 1.5)
    assert one.tightened(other) == other.tightened(one) == Constraints(10, 30, 1.5)
