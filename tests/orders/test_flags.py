"""What an order does about people who are flagged for pasting machine translation."""

import pytest

from tests.orders.audit import audit

SOURCES_AND_ENGINE = {
    "The harbour was closed for three days because of the storm.": (
        "Der Hafen war wegen des Sturms drei Tage lang geschlossen."
    ),
    "Most of the passengers spent the night in the waiting room.": (
        "Die meisten Passagiere verbrachten die Nacht im Warteraum."
    ),
    "Nobody could say when the next ship would leave the island.": (
        "Niemand konnte sagen, wann das nächste Schiff die Insel verlassen würde."
    ),
    "In the morning the captain brought us coffee and fresh bread.": (
        "Am Morgen brachte uns der Kapitän Kaffee und frisches Brot."
    ),
    "We finally reached the mainland late on Sunday evening.": (
        "Wir erreichten schließlich am späten Sonntagabend das Festland."
    ),
}
PASTING = ["machine_translation"]

pytestmark = pytest.mark.usefixtures("worker")


def catch_a_pasting(desk):
    """Flags the translator `a`, for work on sentences that are in no order."""
    project, work = desk.project, [{"sentence": f"m{n}", "text": t} for n, t in enumerate(SOURCES_AND_ENGINE.values())]
    project.save("sentences", *({"id": f"m{n}", "text": text} for n, text in enumerate(SOURCES_AND_ENGINE)))
    project.save("machine-translations", *(each | {"engine": "e"} for each in work))
    project.save("translations", *(each | {"translator": "a"} for each in work))
    project.train()
    assert [each["translator"] for each in project.items("/abilities") if each["flags"]] == ["a"]


def clear_flag(desk):
    desk.project.patch("/translators/a", {"cleared_flags": PASTING})


@pytest.mark.parametrize("forgive", [clear_flag, lambda desk: desk.project.patch("", {"post_editing": True})])
def test_a_flagged_persons_text_waits_for_a_grader_until_the_flag_goes(desk, forgive):
    catch_a_pasting(desk)
    desk.order("s1", "s2", accept_above=0)
    flagged, honest = desk.hand_in("a"), desk.hand_in("b")
    assert desk.result("state", sentence=flagged["sentence"]) == ("grading",)
    assert desk.result("state", sentence=honest["sentence"]) == ("accepted",)
    forgive(desk)
    assert desk.totals() == ("finished", 20, 0, 2)


def test_a_later_flag_takes_back_what_was_accepted_ungraded_but_not_what_was_graded(desk):
    desk.order(accept_above=0)
    ungraded, graded, _ = (desk.hand_in(translator) for translator in "aab")
    desk.grade(graded, True)
    desk.project.patch("/orders/o", {"accept_above": None})
    assert desk.totals() == ("finished", 30, 0, 3)
    catch_a_pasting(desk)
    assert desk.totals() == ("open", 30, 0, 2)
    assert desk.result("state", "probability", sentence=ungraded["sentence"]) == ("grading", None)
    assert (desk.events().count("sentence.reopened"), desk.events().count("order.reopened")) == (1, 1)
    audit(desk.project)


def test_without_graders_a_flagged_persons_text_is_replaced(desk):
    desk.order("s1", without_graders=True, accept_above=0)
    desk.hand_in("a")
    catch_a_pasting(desk)
    assert (desk.totals(), desk.result("state")) == (("open", 10, 0, 0), ("open",))
    [lease] = desk.claim("b")
    clear_flag(desk)
    assert desk.status(lease) == "leased"
    desk.translate(lease)
    assert desk.totals() == ("finished", 20, 0, 1)


def test_excluded_flags_keep_people_out_of_claims_assign_and_quotes(desk):
    desk.project.patch("/translators/a", {"price": 0})
    desk.order(exclude_flags=PASTING, trial_share=1)
    [held] = desk.claim("a")
    catch_a_pasting(desk)
    assert desk.why_nothing("a") == "flagged"
    assert [lease["price"] for lease in desk.assign()] == [10, 10]
    desk.translate(held)
    assert desk.status(held) == "submitted"

    def quoted_cost(flags):
        quote = desk.project.post("/quotes", {"sentences": desk.sentences, "max_attempts": 1, "exclude_flags": flags})
        return quote["expected"]["cost"]

    assert (quoted_cost(PASTING), quoted_cost(["copying"])) == (30, 10)


def test_assign_blames_flags_only_if_waiting_would_not_help(desk):
    catch_a_pasting(desk)
    desk.project.save("translators", {"id": "b", "capacity": 1}, {"id": "c", "active": False})
    desk.order(exclude_flags=PASTING)
    assert [lease["translator"] for lease in desk.assign()] == ["b"]
    assert desk.act("assign")["reason"] == "capacity"
    desk.project.patch("/translators/b", {"active": False})
    assert desk.act("assign")["reason"] == "flagged"
    clear_flag(desk)
    assert [lease["translator"] for lease in desk.assign()] == ["a", "a"]


def test_nobody_is_left_while_the_last_person_is_flagged(desk):
    desk.project.save("grades", *({"translator": k, "sentence": "s1", "score": 1} for k in "bc"))
    desk.order("s1", "s2", exclude_flags=PASTING)
    catch_a_pasting(desk)
    assert desk.result("state", "attention") == ("attention", "nobody_left")
    desk.project.patch("/orders/o", {"exclude_flags": None})
    assert desk.result("state") == ("open",)
