import pytest

from tests.support.api import places

PAIR = {"translator": "a", "sentence": "s1"}


@pytest.mark.parametrize(
    ("grades", "verdict"),
    [
        ([{"score": 5}], True),
        ([{"score": 4}], False),
        ([{"score": 2, "acceptable": True}], True),
        ([{"fluency": 5, "adequacy": 5}], None),
        ([{"acceptable": True}, {"acceptable": False}], None),
        ([{"acceptable": True}, {"score": 5}, {"score": 1}], True),
        ([{"acceptable": True}, {"fluency": 1}, {"adequacy": 1}], True),
    ],
)
def test_a_strict_majority_of_verdicts_decides(crowd, grades, verdict):
    crowd.save("translations", PAIR | {"text": "Die Fähre."})
    crowd.save("grades", *(PAIR | {"grader": f"g{n}"} | grade for n, grade in enumerate(grades)))
    assert crowd.get("/translations/a/s1")["verdict"] is verdict
    assert crowd.get("/grades/a/s1/g0")["verdict"] is verdict
    assert len(crowd.items("/translations", decided=verdict is not None)) == 1
    assert len(crowd.items("/translations", verdict=True)) == (verdict is True)
    assert len(crowd.items("/translations", verdict=False)) == (verdict is False)


def test_accept_at_applies_to_grades_already_given(crowd):
    crowd.save("grades", PAIR | {"score": 4})
    crowd.patch("", {"accept_at": 4})
    assert crowd.get("/grades/a/s1/default")["verdict"] is True


def test_an_omitted_grader_is_the_default_one(crowd):
    items = [PAIR | {"score": 4}, PAIR | {"score": 5, "grader": "default"}]
    assert places(crowd.refused(422, "POST", "/grades", {"items": items})) == [(1, "grader")]
    crowd.save("grades", items[0], PAIR | {"grader": "other", "score": 1})
    assert [each["score"] for each in crowd.items("/grades", grader="default")] == [4]


def test_a_grade_can_be_added_to_but_never_left_empty(crowd):
    crowd.refused(422, "POST", "/grades", {"items": [PAIR]})
    crowd.save("grades", PAIR | {"fluency": 3})
    crowd.refused(422, "PATCH", "/grades/a/s1/default", {"fluency": None})
    grade = crowd.patch("/grades/a/s1/default", {"adequacy": 4})
    assert (grade["fluency"], grade["adequacy"]) == (3, 4)
    assert crowd.patch("/grades/a/s1/default", {}) == grade


@pytest.mark.parametrize("field", [{"score": 0}, {"score": 6}, {"score": 4.5}, {"score": True}, {"acceptable": "yes"}])
def test_a_bad_rating_is_refused(crowd, field):
    assert places(crowd.refused(422, "POST", "/grades", {"items": [PAIR | field]})) == [(0, *field)]


def test_a_graded_text_cannot_be_replaced(crowd):
    crowd.save("translations", PAIR | {"text": "Die Fahre."})
    crowd.patch("/translations/a/s1", {"text": "Die Fähre."})
    crowd.save("grades", PAIR | {"score": 5})
    assert crowd.save("translations", PAIR | {"text": "Die Fähre."})["updated"] == 1
    assert places(crowd.refused(409, "POST", "/translations", {"items": [PAIR | {"text": "Das Boot."}]})) == [
        (0, "text")
    ]


def test_the_text_may_arrive_after_its_grade_and_takes_its_grades_when_deleted(crowd):
    crowd.save("grades", PAIR | {"score": 5})
    crowd.save("translations", PAIR | {"text": "Die Fähre."})
    crowd.delete("/translations/a/s1")
    assert crowd.items("/grades") == []
