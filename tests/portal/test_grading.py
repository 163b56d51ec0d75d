"""What a grader is shown, and in which order."""

import pytest

from tests.support.people import link_for, order_of, visitor

ANSWERS = {"fluency": 3, "adequacy": 4, "acceptable": False}


@pytest.fixture
def order(project):
    """Ann's translation belongs to no order. Bob's, which came later, holds one up."""
    order_of(project, "The ferry was moored.")
    project.save("sentences", {"id": "spare", "text": "The quay was empty."})
    project.save("translations", {"translator": "ann", "sentence": "spare", "text": "Der Kai war leer."})
    project.post("/orders/o/claim", {"translator": "bob"})
    project.save("translations", {"translator": "bob", "sentence": "s1", "text": "Die Fähre lag fest."})
    return project


def answer(grader, step, **answers):
    return grader.post("/answer", {"ticket": step["ticket"], **(answers or {step["name"]: ANSWERS[step["name"]]})})[
        "step"
    ]


def all_steps(grader):
    step = grader.post("/next")["step"]
    while step["name"] in ANSWERS:
        yield step
        step = answer(grader, step)


def test_what_holds_up_an_order_comes_first_and_the_source_only_after_fluency(order):
    steps = list(all_steps(visitor(order, link_for(order, "grader", "gus"))))
    assert [step["name"] for step in steps] == [*ANSWERS] * 2
    assert [step["translation"] for step in steps[::3]] == ["Die Fähre lag fest.", "Der Kai war leer."]
    assert [step["source"] for step in steps[:2]] == [None, "The ferry was moored."]
    assert set(steps[0]) == {"name", "ticket", "translation", "source"}
    assert order.get("/grades/bob/s1/gus").items() >= ANSWERS.items()


@pytest.mark.parametrize(
    ("grader", "terms", "shown"),
    [
        ("bob", {}, "Der Kai war leer."),
        ("gus", {"translator": "bob"}, "Der Kai war leer."),
        ("gus", {"order": "o"}, "Die Fähre lag fest."),
        ("gus", {"task_limit": 1}, "Die Fähre lag fest."),
    ],
)
def test_a_grader_gets_neither_their_own_work_nor_more_than_the_link_allows(order, grader, terms, shown):
    steps = all_steps(visitor(order, link_for(order, "grader", grader, **terms)))
    assert {step["translation"] for step in steps} == {shown}


def test_an_answer_out_of_turn_is_dropped(order):
    gus = visitor(order, link_for(order, "grader", "gus"))
    step = gus.post("/next")["step"]
    assert answer(gus, step, acceptable=True)["name"] == "fluency"
    for fluency in (2, 5):
        assert answer(gus, step, fluency=fluency)["name"] == "adequacy"
    assert order.get("/grades/bob/s1/gus").items() >= {"fluency": 2, "acceptable": None}.items()


def test_a_rating_does_not_pass_to_a_text_that_was_replaced_meanwhile(order):
    gus = visitor(order, link_for(order, "grader", "gus"))
    step = gus.post("/next")["step"]
    order.save("translations", {"translator": "bob", "sentence": "s1", "text": "Neu."})
    assert answer(gus, step)["translation"] == "Neu."
    assert order.items("/grades") == []


def test_two_graders_share_the_work_and_not_their_tickets(order):
    gus, ida = (visitor(order, link_for(order, "grader", name)) for name in ("gus", "ida"))
    begun = answer(gus, gus.post("/next")["step"])
    assert ida.post("/next")["step"]["translation"] != begun["translation"]
    ida.refused(422, "POST", "/answer", {"ticket": begun["ticket"], "fluency": 5})


def test_ratings_that_came_through_the_api_keep_no_grader_waiting(order):
    order.save("grades", {"translator": "bob", "sentence": "s1", "grader": "elsewhere", "fluency": 4})
    assert (
        visitor(order, link_for(order, "grader", "gus")).post("/next")["step"]["translation"] == "Die Fähre lag fest."
    )


def test_a_sentence_whose_source_the_grader_has_seen_comes_last(crowd):
    pairs = [("a", "s1"), ("b", "s1"), ("a", "s2")]
    crowd.save("translations", *({"translator": k, "sentence": s, "text": s} for k, s in pairs))
    steps = list(all_steps(visitor(crowd, link_for(crowd, "grader", "gus"))))
    assert [step["translation"] for step in steps[::3]] == ["s1", "s2", "s1"]
