"""Schemathesis over the whole OpenAPI document. There is no worker, so no address that it makes up is ever called."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings, strategies
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.api import ADMIN_KEY
from tests.support.databases import empty_database
from tests.support.document import DOCUMENT, OPERATIONS
from tests.support.everything import fill
from tests.support.processes import Processes

EXAMPLES = int(os.environ.get("DRAGOMAN_TEST_FUZZ_EXAMPLES", "8"))
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzing")
    with empty_database(folder) as url, Processes(url, folder) as processes:
        server = processes.serve("--no-worker")
        fill(server.api.new_project(id="fuzzed"), train=False)
        yield schemathesis.openapi.from_dict(DOCUMENT), server.url


@pytest.mark.parametrize(("method", "path"), [(method, path) for method, path, _ in OPERATIONS if path != "/ready"])
@settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(data=strategies.data())
def test_no_input_causes_a_500_or_a_reply_that_breaks_its_schema(served, method, path, data):
    schema, url = served
    valid, invalid = (schema[path][method].as_strategy(generation_mode=mode) for mode in GenerationMode)
    case = data.draw(valid | invalid)
    # Made-up ids would all end at 404, and test nothing further.
    known = {"project": "fuzzed"} | (
        {} if method == "DELETE" else {"order": "o", "translator": "t000", "sentence": "s0"}
    )
    if (method, path) != ("DELETE", "/v1/projects/{project}"):
        case.path_parameters.update({name: known[name] for name in case.path_parameters if name in known})
    case.call_and_validate(headers={"Authorization": f"Bearer {ADMIN_KEY}"}, checks=CHECKS, base_url=url)
