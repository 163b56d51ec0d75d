"""Walks the OpenAPI document, so that a new route is held to these rules without anyone remembering to add it."""

import json
import re

import pytest
from openapi_spec_validator import validate

from app.runtime.web.about import TAGS
from tests.support.api import ADMIN_KEY, Api, places
from tests.support.document import DOCUMENT, OPERATIONS
from tests.support.everything import fill

ADMIN_ONLY = re.compile(r"/v1/keys|/metrics$|POST /v1/projects$|DELETE /v1/projects/\{project\}$")
# POSTs that store nothing, and so are open to a read-only key.
QUESTIONS = re.compile(r"/(queue|checks|unknown-words|quotes?|scores|correlations)$")
OPEN = ("/health", "/ready")


def routes(condition=lambda method, path: True):
    chosen = [(method, path) for method, path, _ in OPERATIONS if path not in OPEN and condition(method, path)]
    return pytest.mark.parametrize(("method", "path"), chosen)


def send(api, key, method, path, project):
    address = re.sub(r"\{\w+\}", "1", path.replace("{project}", project))
    return Api(api.client, key, prefix="").send(method, address, {} if method in ("POST", "PATCH", "PUT") else None)


@pytest.fixture(scope="module")
def keys(api):
    project = api.new_project()
    return project.id, {role: project.with_role(role).key for role in ("read", "write")}


@routes()
def test_no_key_opens_nothing(api, keys, method, path):
    assert send(api, None, method, path, keys[0]).status_code == 401
    assert send(api, "wrong", method, path, keys[0]).status_code == 401


@routes()
def test_a_read_key_changes_nothing(api, keys, method, path):
    reads = (method == "GET" or QUESTIONS.search(path)) and not ADMIN_ONLY.search(f"{method} {path}")
    assert send(api, keys[1]["read"], method, path, keys[0]).status_code in ((200, 404, 422) if reads else (403,))


@routes(lambda method, path: ADMIN_ONLY.search(f"{method} {path}"))
def test_a_write_key_is_no_admin(api, keys, method, path):
    assert send(api, keys[1]["write"], method, path, keys[0]).status_code == 403


@routes(lambda _, path: "{project}" in path)
def test_to_another_projects_key_a_project_does_not_exist(api, project, keys, method, path):
    reply = send(api, keys[1]["write"], method, path, project.id)
    assert (reply.status_code, reply.json()["detail"]) == (404, f"there is no project '{project.id}'")


def test_the_document_is_valid_openapi():
    validate(DOCUMENT)


def test_every_route_and_error_is_described():
    assert {operation["tags"][0] for *_, operation in OPERATIONS} <= set(TAGS)
    for method, path, operation in OPERATIONS:
        assert operation.get("description"), (method, path)
        for status, response in operation["responses"].items():
            assert int(status) < 400 or (response["description"] and "application/problem+json" in response["content"])


def body_schema(content):
    [name] = re.findall(r"#/components/schemas/([\w-]+)", json.dumps(content["schema"]))
    return DOCUMENT["components"]["schemas"][name]


def example_body(operation):
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        if "example" in content:
            return {"content": content["example"], "headers": {"Content-Type": media_type}}
        return {"body": body_schema(content)["examples"][0]}
    return {}


def send_example(api, method, path, operation, made):
    """A path parameter without an example is an id that the server makes: the last one that a reply had."""
    parameters = {each["name"]: each for each in operation.get("parameters", [])}
    collection = {name: segment for segment, name in re.findall(r"([\w-]+)/\{(\w+)\}", path)}
    in_path = {
        name: parameters[name].get("example") or made[collection[name]] for name in re.findall(r"\{(\w+)\}", path)
    }
    query = {
        name: each.get("example") or each["schema"]["examples"][0]
        for name, each in parameters.items()
        if each["in"] == "query" and (each.get("required") or "examples" in each["schema"])
    }
    reply = api.send(method, path.format(**in_path), params=query, **example_body(operation))
    assert reply.is_success, (method, path, reply.text)
    return reply


def test_the_examples_of_the_first_section_lead_from_an_empty_service_to_a_queue(processes):
    api = Api(processes.serve("--no-worker").api.client, ADMIN_KEY, prefix="")
    first = DOCUMENT["tags"][0]["name"]
    *_, last = [send_example(api, *each, made={}) for each in OPERATIONS if first in each[2]["tags"]]
    assert [entry["translator"] for entry in last.json()["queue"]] == ["t01", "newcomer"]


def test_every_example_works_on_an_empty_service_from_top_to_bottom(processes):
    api = Api(processes.serve().api.client, ADMIN_KEY, prefix="")
    in_order = sorted(OPERATIONS, key=lambda each: list(TAGS).index(each[2]["tags"][0]))
    deletions = [each for each in reversed(in_order) if each[0] == "DELETE"]
    made = {}
    for method, path, operation in [each for each in in_order if each not in deletions] + deletions:
        reply = send_example(api, method, path, operation, made)
        answer = reply.json() if reply.content and reply.headers["content-type"] == "application/json" else {}
        if path.endswith("/claim"):
            assert answer["items"], (path, answer)
        if reply.status_code == 202:
            made["jobs"] = made[path.rsplit("/", 1)[1]] = answer["id"]
            error = api.wait(answer)["error"]
            # An experiment needs more grades than an example can hold, and says so.
            assert error["status"] == 422 if answer["kind"] == "experiment" else not error, error
        elif "id" in (newest := (answer.get("items") or [answer])[-1]):
            made[path.rsplit("/", 1)[1]] = newest["id"]


@routes(lambda method, _: method == "PATCH")
def test_a_change_takes_null_exactly_where_the_document_says_so(project, method, path):
    fill(project, size=3, train=False)
    within = path.removeprefix("/v1/projects/{project}")
    stored = project.items(within.partition("/{")[0])[-1] if within else project.get()
    address = re.sub(r"\{(\w+)\}", lambda name: stored.get(name[1]) or stored["id"], within)
    fields = body_schema(DOCUMENT["paths"][path]["patch"]["requestBody"]["content"]["application/json"])["properties"]
    for name, field in fields.items():
        reply = project.send(method, address, {each: stored[each] for each in fields} | {name: None})
        if {"type": "null"} in field.get("anyOf", []):
            assert reply.is_success, reply.text
        else:
            assert (reply.status_code, places(reply.json())) == (422, [(None, name)])


def test_the_docs_page_needs_nothing_from_the_internet(api):
    page = api.client.get("/docs").text
    assert "://" not in page
    for asset in re.findall(r'(?:src|href)="([^"]+)"', page):
        assert api.client.get(asset).is_success
