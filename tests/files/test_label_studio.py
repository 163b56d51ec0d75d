import json

import pytest

from tests.files.label_studio import TEXT, annotation, answer, span, task
from tests.files.support import cells, imported, refused, stored


def load(project, *tasks, call=imported, **options):
    return call(project, "label-studio", json.dumps(tasks), **options)


def test_an_export_brings_sentences_clicks_translations_and_ratings(project):
    work = [span(6, 10), answer("translation", "textarea", text=["Der Kai"]), answer("adequacy", "rating", rating=4)]
    skipped = annotation(3, was_cancelled=True)
    reply = load(project, task(1, annotation(1, *work), annotation({"id": 2}), skipped, owner="x"), task(2))
    assert (reply["rows"], reply["created"], reply["ignored_columns"]) == (2, 6, ["owner"])
    assert reply["notices"] == ["skipped annotations were passed over: 1"]
    assert stored(project, "sentences", "id", "text") == [("1", TEXT), ("2", TEXT)]
    assert stored(project, "clicks", "translator", "unknown") == [("1", ["quay"]), ("2", [])]
    assert stored(project, "translations", "translator", "text") == [("1", "Der Kai")]
    assert stored(project, "grades", "grader", "adequacy", "verdict") == [("label-studio", 4, None)]


@pytest.mark.parametrize(("start", "end", "words"), [(7, 9, ["quay"]), (6, 15, ["quay", "well"]), (10, 11, [])])
def test_a_span_marks_each_word_that_it_touches(project, start, end, words):
    load(project, task(1, annotation(1, span(start, end))))
    assert stored(project, "clicks", "unknown") == [(words,)]


def test_tasks_with_the_same_named_id_are_one_sentence(project):
    tasks = [task(n, annotation(n, span(2, 5)), key="007") for n in (1, 2)]
    load(project, *tasks, id_field="key")
    assert stored(project, "clicks", "translator", "sentence") == [("1", "007"), ("2", "007")]
    problem = load(project, *tasks, task(3, key="007", text="Other."), task(4), call=refused, id_field="key")
    assert cells(problem) == [(3, "text"), (4, "key")]


def test_without_a_marked_word_nobody_is_taken_to_know_them_all_unless_the_caller_says_so(project):
    translated = task(1, annotation(1, answer("translation", "textarea", text=["Der Kai"])))
    assert "no clicks" in load(project, translated)["notices"][0]
    assert project.items("/clicks") == []
    load(project, translated, rename="unknown:unknown")
    assert stored(project, "clicks", "unknown") == [([],)]


def test_controls_with_other_names(project):
    work = [span(2, 5, "hard"), answer("note", "textarea", text=["?"]), answer("ok", "choices", choices=["Yes"])]
    renamed = {"id": 1, "data": {"source": TEXT}, "annotations": [annotation(1, *work)]}
    reply = load(project, renamed, rename=["source:text", "ok:acceptable", "note:"])
    assert (reply["ignored_columns"], list(reply["collections"])) == (
        ["note"],
        ["translators", "sentences", "clicks", "grades"],
    )
    assert stored(project, "grades", "acceptable") == [(True,)]
    assert "ratings without a translation" in reply["notices"][-1]


def test_a_text_that_is_a_number_keeps_its_annotations(project):
    load(project, task(1, annotation(1, answer("translation", "textarea", text=["Neunzehn"])), text=19))
    assert stored(project, "translations", "text") == [("Neunzehn",)]


def test_a_persons_last_annotation_counts(project):
    later, earlier = annotation(1, span(6, 10), updated_at="2025-02"), annotation(1, span(2, 5), updated_at="2025-01")
    load(project, task(1, later, earlier))
    assert stored(project, "clicks", "unknown") == [(["quay"],)]


def test_each_fault_names_its_task_and_control(project):
    tasks = [
        task(1, annotation(1, span(8, 12, text="quay"))),
        task(2, annotation(1, span(6, 99))),
        task(3, annotation(1, answer("score", "rating", rating=7))),
        task(4, annotation(1, answer("translation", "textarea", text=["Eins", "Zwei"]))),
        task(5, annotation(1, span(2, 5)), text=TEXT + "\0"),
        task(6, {"completed_by": 1}),
        task(7, annotation([1, 2])),
    ]
    assert cells(load(project, *tasks, call=refused)) == [
        (1, "unknown"),
        (2, "unknown"),
        (3, "score"),
        (4, "translation"),
        (5, "text"),
        (6, "annotations[0].result"),
        (7, "annotations[0].completed_by"),
    ]
    assert project.items("/translators") == []


def test_what_is_not_a_full_export_is_refused(project):
    assert "JSON-MIN" in load(project, {"id": 1, "text": TEXT}, call=refused)["detail"]
    assert "'source:text'" in load(project, {"id": 1, "data": {"source": TEXT}}, call=refused)["detail"]
    assert "no 'key'" in load(project, task(1), call=refused, id_field="key")["detail"]
    assert (
        "no translator"
        in load(project, task(1, annotation(1, span(2, 5))), call=refused, create_translators=False)["detail"]
    )


def test_the_controls_of_a_review_are_read_as_such_only_on_request(project):
    stars = [answer("rating", "rating", rating=4), answer("correction", "textarea", text=["Der Kay"])]
    load(project, task(1, annotation(1, *stars)))
    assert stored(project, "translations", "text") == [("Der Kay",)]
    review = [answer("rating", "number", number=72.5), answer("note", "textarea", text=["Stiff"])]
    load(project, task(1, annotation(2, *review)), rename=["rating:rating", "note:comment"])
    assert stored(project, "grades", "score", "rating", "comment") == [(4, None, None), (None, 72.5, "Stiff")]


def test_an_annotation_with_no_user_or_no_result_is_left_out_with_a_notice(project):
    kept, empty = annotation(1, span(6, 10), updated_at="2025-01"), annotation(1, result=None, updated_at="2025-02")
    orphans = [annotation(by, span(2, 5)) for by in (None, {"id": None})]
    reply = load(project, task(1, kept, empty, *orphans), task(2) | {"annotations": None})
    assert stored(project, "clicks", "translator", "unknown") == [("1", ["quay"])]
    assert reply["notices"] == [
        "annotations whose `result` is null were passed over: 1",
        "annotations by a deleted user (`completed_by` is null) were passed over: 2",
    ]


@pytest.mark.parametrize("name", ["translation", "gloss"])
def test_an_answer_about_one_region_is_not_about_the_sentence(project, name):
    region = {"start": 6, "end": 10}
    on_region = [answer(name, "textarea", text=["Kai"], **region), answer("stars", "rating", rating=1, **region)]
    whole = answer("translation" if name == "translation" else "german", "textarea", text=["Der Kai"])
    reply = load(project, task(1, annotation(1, span(6, 10), *on_region), annotation(2, *on_region, whole)))
    assert stored(project, "translations", "translator", "text") == [("2", "Der Kai")]
    assert project.items("/grades") == []
    assert "gloss" in reply["ignored_columns"] if name == "gloss" else "one region" in reply["notices"][0]


@pytest.mark.parametrize(
    ("beside", "to"),
    [
        ([span(6, 10, "words")], "heading"),
        ([answer("ok", "choices", "text", choices=["Yes"])], "heading"),
        ([], "title"),
    ],
    ids=["spans show the sentence's object", "its name does", "named as other data"],
)
@pytest.mark.parametrize("name", ["translation", "remarks"])
def test_a_text_area_for_another_object_is_read_only_on_request(project, beside, to, name):
    titled = task(1, annotation(1, *beside, answer(name, "textarea", to, text=["Häfen"])), title="Harbours")
    load(project, titled)
    assert project.items("/translations") == []
    load(project, titled, rename=f"{name}:translation")
    assert stored(project, "translations", "text") == [("Häfen",)]


def test_of_two_objects_the_one_whose_spans_quote_the_sentence_is_read(project):
    on_output = [span(0, 3, "errors", to="output", text="Der"), answer("fix", "textarea", "output", text=["Die"])]
    work = [span(6, 10, "words"), answer("german", "textarea", text=["Der Kai"])]
    load(project, task(1, annotation(1, *on_output, *work, answer("score", "rating", "german", rating=4))))
    assert stored(project, "clicks", "unknown") == [(["quay"],)]
    assert stored(project, "translations", "text") == [("Der Kai",)]
    assert stored(project, "grades", "score") == [(4,)]


@pytest.mark.parametrize(
    ("labels", "asked", "clicks", "notice"),
    [
        (("Name", "Unknown"), [], [["quay"], []], "another label"),
        (("Name", "unknown word"), [], [["quay"], []], "another label"),
        (("Hard", "Hard"), [], [["The", "quay"], ["The"]], "the label 'Hard'"),
        (("Name", "Hard"), [], [], "'Hard', 'Name'; set `unknown_label`"),
        (("Name", "Hard"), ["hard"], [["quay"], []], "another label"),
        (("Name", "Hard"), ["Hard", "Name"], [["The", "quay"], ["The"]], None),
        (("Name", "Name"), ["Hard"], [], "only with 'Name'"),
    ],
)
def test_only_spans_with_the_label_for_unknown_words_are_clicks(project, labels, asked, clicks, notice):
    first, second = span(2, 5, label=labels[0]), span(6, 10, label=labels[1])
    reply = load(project, task(1, annotation(1, first, second), annotation(2, first)), unknown_label=asked)
    assert [each["unknown"] for each in project.items("/clicks")] == clicks
    assert notice in reply["notices"][0] if notice else reply["notices"] == []


@pytest.mark.parametrize(
    "address",
    [
        "https://files.example/texts/1.txt?signature=a",
        "/data/upload/3/b5608bfa-one.txt",
        "/data/local-files/?d=my texts/one.txt",
        "/tasks/7/resolve/?fileuri=czM6Ly9h",
        "upload/3/b5608bfa-one.txt",
        "s3://texts/part one.txt",
        "azure-blob://texts/1",
    ],
)
def test_the_address_of_a_text_is_no_sentence(project, address):
    problem = load(project, task(1, annotation(1, span(60, 90)), text=address), call=refused)
    assert cells(problem) == [(1, "text")]
    assert "is the address of a text" in problem["detail"]


def test_a_sentence_may_hold_an_address(project):
    texts = ["https://files.example/help has the times.", "See /data/upload/3/a.txt", "/quit"]
    assert load(project, *(task(n, text=text) for n, text in enumerate(texts)))["created"] == 3


@pytest.mark.parametrize("shown", ["is", None])
@pytest.mark.parametrize("start", [15, 12, 17, 14], ids=["code points", "CRLF as one", "UTF-16", "both"])
def test_a_span_after_line_ends_and_emoji_marks_its_own_word(project, start, shown):
    text = "😀\r\n😀\r\nSo\r\nthis-is quays"
    load(project, task(1, annotation(1, span(start, start + 2, text=shown)), text=text))
    assert stored(project, "clicks", "unknown") == [(["is"],)]


def test_values_in_lists_and_nested_choices(project):
    verdict = answer("acceptable", "taxonomy", taxonomy=[["Reviewed", "Rejected"]])
    load(project, task(1, annotation(1, verdict), text=[TEXT], key=["a"]), id_field="key")
    assert stored(project, "grades", "sentence", "acceptable") == [("a", False)]
