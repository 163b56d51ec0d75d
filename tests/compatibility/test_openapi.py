"""A client written against an earlier OpenAPI document still works."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

RECORDED = sorted(Path(__file__).parent.glob("*/openapi.json"))
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def breaks(self):
        for path, operations in self.old["paths"].items():
            for method, old in operations.items():
                new = self.new["paths"].get(path, {}).get(method)
                yield from (f"{method} {path}{cause}" for cause in (self._operation(old, new) if new else [" is gone"]))

    def _operation(self, old, new):
        yield from self._schema(_as_object(old), _as_object(new), sent=True)
        for status, reply in old["responses"].items():
            if status not in new["responses"]:
                yield f" no longer answers {status}"
            else:
                yield from self._schema(_by_media_type(reply), _by_media_type(new["responses"][status]), sent=False)

    def _schema(self, old, new, sent):
        """What is sent may only widen, and what is received may only gain fields."""
        if not (old or sent):
            return
        olds, news = _choices(self.old, old), _choices(self.new, new)
        for each in olds if sent else news:
            pairs = [(each, other) if sent else (other, each) for other in (news if sent else olds)]
            causes = [
                list(self._same_type(*pair, sent)) for pair in pairs if pair[0].get("type") == pair[1].get("type")
            ]
            yield from min(causes, key=len, default=[f" changed its type: {each.get('type')}"])

    def _same_type(self, old, new, sent):
        for name, schema in old.get("properties", {}).items():
            now = new.get("properties", {}).get(name)
            yield from (
                f".{name}{cause}" for cause in ([" is gone"] if now is None else self._schema(schema, now, sent))
            )
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self._schema(old[inner], new[inner], sent)
        required = set(old.get("required", [])), set(new.get("required", []))
        yield from (f".{name} changed whether it is required" for name in required[sent] - required[not sent])
        if sent:
            lost = "enum" in new and not set(old.get("enum", [old.get("const")])) <= set(new["enum"])
            raised = any(new[bound] > old.get(bound, -float("inf")) for bound in LOWER_BOUNDS if bound in new)
            lowered = any(new[bound] < old.get(bound, float("inf")) for bound in UPPER_BOUNDS if bound in new)
            if lost or raised or lowered:
                yield " accepts less than it did"


def _choices(document, schema):
    if "$ref" in schema:
        return _choices(document, document["components"]["schemas"][schema["$ref"].rsplit("/", 1)[1]])
    return (
        [choice for each in schema["anyOf"] for choice in _choices(document, each)] if "anyOf" in schema else [schema]
    )


def _by_media_type(part):
    return {"properties": {kind: content.get("schema", {}) for kind, content in part.get("content", {}).items()}}


def _body_schema(content):
    """Later documents no longer list a file's media types, or `null` for no body. A test below sends those."""
    schema = content.get("application/json", {"schema": {"type": "string"}})["schema"]
    return schema.get("anyOf", [schema])[0]


def _as_object(operation):
    """Parameters and body as the fields of one object."""
    parts = {each["name"]: each for each in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        parts["body"] = body | {"schema": _body_schema(body["content"])}
    required = [name for name, part in parts.items() if part.get("required")]
    return {"properties": {name: part["schema"] for name, part in parts.items()}, "required": required}


@pytest.fixture(scope="module")
def current(api):
    return api.client.get("/openapi.json").json()


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.parent.name)
def test_nothing_in_a_recorded_document_has_broken(path, current):
    assert list(Comparison(json.loads(path.read_text()), current).breaks()) == []


def test_each_kind_of_body_that_the_first_release_listed_is_still_taken(project):
    paths, sent = json.loads(RECORDED[0].read_text())["paths"], 0
    for route, own in (
        ("imports/{kind}", "imports/sentences"),
        ("imports/word-lists/{word_list}", "imports/word-lists/w"),
        ("corpus", "corpus"),
    ):
        [(method, operation)] = [
            each for each in paths[f"/v1/projects/{{project}}/{route}"].items() if each[0] in ("post", "put")
        ]
        for media_type, content in operation["requestBody"]["content"].items():
            if "example" in content:
                sent += project.send(
                    method, f"/{own}", content=content["example"], headers={"Content-Type": media_type}
                ).is_success
    assert sent == 6
    assert project.send("POST", "/trainings", content="null", headers={"Content-Type": "application/json"}).is_success


@pytest.mark.parametrize(
    ("schema", "change", "cause"),
    [
        ("QueueEntry", lambda schema: schema["properties"].pop("probability"), "probability is gone"),
        ("QueueEntry", lambda schema: schema["properties"]["price"].update(type="string"), "price changed its type"),
        ("QueueRequest", lambda schema: schema.update(required=["limit"]), "limit changed whether"),
        ("SentenceItem", lambda schema: schema["properties"]["text"].update(maxLength=9), "text accepts less"),
        ("NewKey", lambda schema: schema["properties"]["role"]["enum"].pop(), "role accepts less"),
    ],
)
def test_the_comparison_finds_a_break(current, schema, change, cause):
    changed = deepcopy(current)
    change(changed["components"]["schemas"][schema])
    assert cause in next(Comparison(current, changed).breaks())
