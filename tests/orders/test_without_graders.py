"""Orders that wait for no verdict. With `accept_above` at 1 every text is doubtful, and at 0 none is."""

import pytest

from tests.orders.audit import audit
from tests.orders.desk import GERMAN, Desk
from tests.support.api import places


def give_a_record(desk, **scores):
    """Grades these people on sentences that are in no order, so that the model knows what to expect of them."""
    past = [f"past{n}" for n in range(12)]
    desk.project.save("sentences", *({"id": id_, "text": "The dog lay by the door."} for id_ in past))
    desk.project.save("grades", *({"translator": k, "sentence": s, "score": scores[k]} for k in scores for s in past))


def test_a_likely_text_is_the_only_one_bought(desk):
    give_a_record(desk, a=5)
    desk.order("s1", without_graders=True)
    lease = desk.hand_in("a")
    assert desk.totals() == ("finished", 10, 0, 1)
    assert desk.result("text", "judged", "probability") == (GERMAN[0], "ungraded", desk.probability(lease))


def test_a_doubtful_text_has_another_bought_from_someone_else(desk):
    give_a_record(desk, a=1, b=5)
    desk.order("s1", without_graders=True)
    desk.hand_in("a")
    assert (desk.result("state", "judged"), desk.why_nothing("a")) == (("open", "pending"), "no_sentences")
    [lease] = desk.assign()
    desk.translate(lease)
    assert (desk.totals(), desk.result("translator", "judged")) == (("finished", 20, 0, 1), ("b", "ungraded"))


@pytest.mark.parametrize("turns", ["ab", "ba"])
@pytest.mark.parametrize("limit", [{"max_attempts": 2}, {"budget": 29}])
def test_at_a_limit_the_likeliest_is_delivered_and_announced_once(desk, limit, turns):
    give_a_record(desk, a=1, b=5)
    desk.order("s1", without_graders=True, accept_above=1, **limit)
    for translator in turns:
        desk.hand_in(translator)
    desk.project.patch("/orders/o", {"lease_seconds": 60})
    assert (desk.totals(), desk.result("translator", "judged")) == (("finished", 20, 0, 1), ("b", "ungraded"))
    announced = [each for each in desk.events() if each.startswith(("sentence.", "order."))]
    assert announced == ["sentence.accepted", "order.finished"]
    audit(desk.project)


@pytest.mark.parametrize(
    "stop",
    [
        lambda desk: desk.project.post(f"/assignments/{desk.claim('b')[0]['id']}/decline"),
        lambda desk: desk.project.patch("/translators/b", {"active": False}),
        lambda desk: desk.project.patch("/translators/b", {"price": 91}),
        lambda desk: desk.project.delete("/translators/b"),
        lambda desk: desk.project.patch("/orders/o", {"budget": 10}),
        lambda desk: desk.project.patch("/orders/o", {"max_attempts": 1}),
    ],
)
def test_a_doubtful_text_is_delivered_once_no_other_can_be_bought(project, stop):
    desk = Desk(project).with_crowd("ab", 1)
    desk.order(without_graders=True, accept_above=1, budget=100)
    desk.hand_in("a")
    assert desk.totals() == ("open", 10, 0, 0)
    stop(desk)
    assert (desk.totals(), desk.result("judged")) == (("finished", 10, 0, 1), ("ungraded",))


@pytest.mark.parametrize("give_out", [lambda desk: desk.claim("b", 3), Desk.assign])
def test_the_budget_buys_one_text_of_each_sentence_before_a_second_of_any(desk, give_out):
    desk.order(without_graders=True, accept_above=1, budget=30)
    first = desk.hand_in("a")
    rest = give_out(desk)
    assert sorted(lease["sentence"] for lease in [first, *rest]) == desk.sentences
    desk.translate(rest[0])
    assert desk.totals() == ("open", 20, 10, 0), "what is only reserved may yet be freed"
    desk.translate(rest[1])
    assert desk.totals() == ("finished", 30, 0, 3)


def test_an_order_that_is_out_of_money_delivers_what_it_has_and_waits_for_more(desk):
    desk.order(without_graders=True, accept_above=1, budget=25)
    desk.hand_in("a")
    desk.hand_in("a", "asdf")
    assert (desk.totals(), desk.act("assign")["reason"]) == (("open", 20, 0, 1), "budget")
    desk.act("top-up", amount=15)
    desk.translate_all(desk.assign())
    assert desk.totals() == ("finished", 40, 0, 3)


@pytest.mark.parametrize(("max_attempts", "cause"), [(3, "attempt_limit"), (4, "nobody_left")])
def test_nothing_is_delivered_if_every_text_has_an_error(desk, max_attempts, cause):
    desk.order("s1", without_graders=True, accept_above=0, max_attempts=max_attempts)
    for translator in "abc":
        desk.hand_in(translator, "asdf")
    assert (desk.totals(), desk.result("state", "attention")) == (("finished", 30, 0, 0), ("attention", cause))


def test_the_best_persons_error_loses_to_the_worst_persons_text(desk):
    give_a_record(desk, a=1, b=5)
    desk.order("s1", without_graders=True, accept_above=1, max_attempts=2)
    desk.hand_in("a")
    desk.hand_in("b", "asdf")
    assert desk.result("translator", "judged") == ("a", "ungraded")


def test_a_rejection_brings_the_runner_up_forward(desk):
    give_a_record(desk, a=1, b=5)
    desk.order("s1", without_graders=True, accept_above=1, max_attempts=2)
    desk.hand_in("a")
    desk.grade(desk.hand_in("b"), False)
    assert (desk.totals(), desk.result("translator", "judged")) == (("finished", 20, 0, 1), ("a", "ungraded"))
    assert desk.events().count("order.finished") == 1


def test_an_order_can_do_without_graders_and_take_them_on_again(desk):
    desk.order("s1", accept_above=1)
    desk.hand_in("a")
    assert desk.project.patch("/orders/o", {"without_graders": True})["progress"]["open"] == 1
    assert desk.project.patch("/orders/o", {"without_graders": None})["progress"]["grading"] == 1


def test_a_random_slice_needs_graders(desk):
    new = {"id": "o", "sentences": ["s1"], "without_graders": True, "random_share": 0.5}
    assert places(desk.project.refused(422, "POST", "/orders", new)) == [(None, "random_share")]
    desk.order(random_share=0.5)
    problem = desk.project.refused(422, "PATCH", "/orders/o", {"without_graders": True})
    assert places(problem) == [(None, "without_graders")]


def test_a_training_that_makes_a_doubtful_text_likely_delivers_it(desk, worker):
    desk.order("s1", without_graders=True, accept_above=1)
    desk.project.patch("/orders/o", {"accept_above": desk.probability(desk.hand_in("a")) + 0.01})
    give_a_record(desk, a=5)
    assert desk.result("state") == ("open",)
    desk.project.train()
    assert desk.totals() == ("finished", 10, 0, 1)
