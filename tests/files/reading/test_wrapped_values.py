import json

import pytest

from app.files.reading.wrapped_values import unwrapped
from tests.files.support import cells, imported, refused, stored


@pytest.fixture
def project(project):
    project.save("sentences", {"id": "7", "text": "The quay."})
    project.save("translators", {"id": "t"})
    return project


@pytest.mark.parametrize(
    ("field", "cell", "value"),
    [
        ("text", [["Kai"]], "Kai"),
        ("score", [{"rating": 4}], 4),
        ("signals", [{"rating": 4}], {"rating": 4}),
        ("unknown", ["quay"], ["quay"]),
        ("unknown", [["quay", "tide"]], ["quay", "tide"]),
        ("references", [], []),
    ],
)
def test_a_list_of_one_is_its_value_unless_the_field_is_a_list(field, cell, value):
    assert unwrapped(field, cell) == value


def test_json_values_in_lists(project):
    row = {"translator": ["t"], "sentence": [7], "text": ["Der Kai."]}
    imported(project, "translations", json.dumps(row | {"score": [], "acceptable": [None]}), format="jsonl")
    assert (stored(project, "translations", "text"), project.items("/grades")) == ([("Der Kai.",)], [])
    imported(project, "translations", json.dumps(row | {"score": [4], "acceptable": ["accept"]}), format="jsonl")
    assert stored(project, "grades", "score", "acceptable") == [(4, True)]

    problem = refused(project, "translations", json.dumps(row | {"text": ["Kai", "Ufer"]}), format="jsonl")
    assert (cells(problem), "a list of 2 values" in problem["detail"]) == ([(1, "text")], True)


@pytest.mark.parametrize("written", ['["Der Kai."]', "['Der Kai.']"])
def test_lists_that_are_written_into_a_table(project, written):
    content = f"user|sentence|label|score|acceptable|fluency\n['t']|7|{written}|[4]|[True]|[]\n"
    imported(project, "translations", content, rename=["user:translator", "label:text"])
    assert stored(project, "translations", "text") == [("Der Kai.",)]
    assert stored(project, "grades", "score", "acceptable", "fluency") == [(4, True, None)]
    imported(project, "clicks", "translator|sentence|unknown\nt|7|['The', 'quay']")
    assert stored(project, "clicks", "unknown") == [(["The", "quay"],)]


def test_a_text_that_looks_like_a_list_stays_unless_its_column_is_named_and_all_alike(project):
    assert "'text:text'" in imported(project, "sentences", "id,text\na,[1]")["notices"][0]
    assert imported(project, "sentences", "id,text\nb,[2]\nc,[Music]", rename="text:text")["notices"] == []
    assert stored(project, "sentences", "text")[1:] == [("[1]",), ("[2]",), ("[Music]",)]
