import pytest

from app.runtime.web.bodies import MAX_BODY_BYTES, MAX_JSON_VALUES
from app.runtime.web.pages import STATIC_PATH
from tests.support.api import places

JSON = {"Content-Type": "application/json"}


def refused(project, status, content, path="/sentences"):
    return project.refused(status, "POST", path, content=content, headers=JSON)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(r'"a\u0000b"', "NUL"), (r'"a\ud800b"', "surrogate"), ('" \\n\u00a0"', "blank"), (f'"{"x" * 10_001}"', "10000")],
    ids=["NUL", "surrogate", "blank", "long"],
)
def test_bad_text_is_named_with_its_item_and_field(project, text, cause):
    problem = refused(project, 422, f'{{"items": [{{"id": "a", "text": "Fine."}}, {{"id": "b", "text": {text}}}]}}')
    assert places(problem) == [(1, "text")]
    assert cause in problem["detail"]
    assert project.items("/sentences") == []


@pytest.mark.parametrize(
    "number", ["NaN", "-Infinity", "1e999", "1e30", "-1", "0.5", "9" * 30, "9" * 5000], ids=lambda n: n[:9]
)
def test_a_bad_number_is_named_with_its_item_and_field(project, number):
    problem = refused(project, 422, f'{{"items": [{{"id": "a", "price": {number}}}]}}', "/translators")
    assert places(problem) == [(0, "price")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"items": [}', "line 1 column 12"),
        (b'{"items": ["\xff"]}', "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b"[]", "JSON object"),
        (b"", "required"),
        (rb'{"items": [], "\ud800": 1}', "surrogate"),
    ],
    ids=range(6),
)
def test_a_body_that_is_not_the_right_json_says_why(project, content, cause):
    assert cause in refused(project, 422, content)["detail"]


def test_json_sent_as_a_form_names_the_missing_header(project):
    problem = project.refused(422, "POST", "/sentences", data={'{"items": []}': ""})
    assert "Content-Type: application/json" in problem["detail"]


def test_json_with_a_byte_order_mark_is_read(project):
    assert project.call("POST", "/sentences", content='{"items": []}'.encode("utf-8-sig"), headers=JSON)["created"] == 0


def test_a_body_past_the_limits_is_refused_even_in_chunks(project):
    assert "32 MiB" in refused(project, 413, b" " * (MAX_BODY_BYTES + 1))["detail"]
    assert "32 MiB" in refused(project, 413, (b" " * 2**20 for _ in range(33)))["detail"]
    assert "JSON values" in refused(project, 413, b'{"items": [' + b"[]," * MAX_JSON_VALUES + b"[]]}")["detail"]


MANY = dict.fromkeys(map(str, range(90)))


@pytest.mark.parametrize(
    ("method", "path", "body", "faults"),
    [
        ("POST", "/translators", {"items": [{"id": "a", **MANY}]}, 5),
        ("POST", "/clicks", {"items": [{"translator": "a", "sentence": "s", "unknown": [*MANY.values()]}] * 2}, 2),
        ("POST", "/sentences", {"items": [{"id": "s", "text": "Fine.", "references": [*MANY.values()]}]}, 1),
        ("POST", "/queue", {"text": "Fine.", "candidates": [*MANY.values()]}, 1),
        ("PUT", "/word-lists/levels", {"kind": "graded", "words": {"quay": None, **MANY}}, 1),
    ],
)
def test_the_faults_of_one_item_are_few_however_much_is_wrong(project, method, path, body, faults):
    assert len(project.refused(422, method, path, body)["errors"]) == faults


@pytest.mark.parametrize(
    ("method", "path", "body", "field"),
    [
        ("POST", "/experiments", {"training_sizes": ["10"]}, "training_sizes[0]"),
        ("PUT", "/word-lists/levels", {"kind": "graded", "words": {"quay": None}}, "words.quay"),
        ("PATCH", "/sentences/any", {"text": " "}, "text"),
    ],
)
def test_a_field_that_takes_two_types_is_named_plainly(project, method, path, body, field):
    assert [fault["field"] for fault in project.refused(422, method, path, body)["errors"]] == [field]


@pytest.mark.parametrize("path", ["/trainings", "/evaluations", "/experiments"])
def test_a_job_with_no_options_needs_no_body(project, path):
    assert project.send("POST", path).status_code == 202


@pytest.mark.parametrize(
    ("status", "method", "path"), [(404, "GET", "/nothing"), (405, "PUT", "/sentences"), (422, "GET", "/sentences/%00")]
)
def test_a_wrong_address_gets_a_problem_document(project, status, method, path):
    assert project.refused(status, method, path)["detail"]


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/v1/projects", "GET, POST"),
        ("/v1/projects/any/sentences/any", "DELETE, GET, PATCH"),
        ("/v1/scores", "POST"),
        (f"{STATIC_PATH}/icon.svg", "GET, HEAD"),
    ],
)
def test_a_wrong_method_is_told_all_the_right_ones(api, path, allowed):
    reply = api.client.put(path)
    assert (reply.status_code, reply.headers["Allow"]) == (405, allowed)
    assert reply.json()["detail"].endswith(allowed)
