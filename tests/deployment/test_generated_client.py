"""A client that openapi-python-client generates from the OpenAPI document."""

import json
import re
import subprocess
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import get_args

import pytest

from app.metrics.names import MetricName
from tests.support.api import ADMIN_KEY, eventually
from tests.support.document import DOCUMENT, OPERATIONS
from tests.support.everything import fill

PACKAGE = "dragoman_client"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    (folder / "openapi.json").write_text(json.dumps(DOCUMENT))
    (folder / "config.json").write_text('{"post_hooks": []}')
    generator = Path(sys.executable).with_name("openapi-python-client")
    options = f"--path openapi.json --config config.json --meta none --output-path {PACKAGE} --fail-on-warning"
    run = subprocess.run([generator, "generate", *options.split()], cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield folder / PACKAGE


class Generated:
    """Has the generated models as attributes, and calls a generated function by its operation's id."""

    def __init__(self, package, url):
        self._package = package
        self._client = import_module(PACKAGE).AuthenticatedClient(
            url, ADMIN_KEY, raise_on_unexpected_status=True, httpx_args={"trust_env": False}
        )

    def __getattr__(self, model):
        return getattr(import_module(f"{PACKAGE}.models"), model)

    def __call__(self, operation, *path, **arguments):
        [file] = self._package.glob(f"api/*/{operation}.py")
        reply = import_module(f"{PACKAGE}.api.{file.parent.name}.{operation}").sync_detailed(
            *path, client=self._client, **arguments
        )
        assert reply.status_code < 300, reply.content
        return reply.parsed

    def file(self, text):
        return import_module(f"{PACKAGE}.types").File(BytesIO(text.encode()))


def test_every_route_has_its_function(package):
    generated = {file.stem for file in package.glob("api/*/[a-z]*.py")}
    assert generated == {operation["operationId"] for *_, operation in OPERATIONS}


def test_every_example_of_a_body_goes_through_its_model_unchanged(package):
    models = import_module(f"{PACKAGE}.models")
    bodies = json.dumps([operation.get("requestBody") for *_, operation in OPERATIONS])
    for name in re.findall(r"#/components/schemas/([\w-]+)", bodies):
        schema = DOCUMENT["components"]["schemas"][name]
        [example] = schema["examples"]
        assert getattr(models, schema["title"]).from_dict(example).to_dict().items() >= example.items()


def test_every_reply_that_has_a_body_has_a_type():
    for _, path, operation in OPERATIONS:
        for reply in operation["responses"].values():
            assert "content" not in reply or next(iter(reply["content"].values())).get("schema"), path


def test_it_takes_files_to_a_queue_a_translation_and_a_score(package, processes):
    server = processes.serve()
    api = Generated(package, server.url)
    api("create_project", body=api.NewProject(id="p", source_language="en", target_language="de"))
    api("save_translators", "p", body=api.TranslatorBatch([api.TranslatorItem(id=id_) for id_ in ("ann", "bob")]))
    csv = api.ImportFileFormatType0.CSV
    for kind, rows in {
        api.ImportFileKind.SENTENCES: "id,text\ns,The ferry is moored at the quay.\n",
        api.ImportFileKind.CLICKS: "translator,sentence,unknown\nann,s,\nbob,s,ferry moored quay\n",
    }.items():
        api("import_file", "p", kind, body=api.file(rows), format_=csv)
    job = api("start_training", "p")
    eventually(lambda: api("read_job", job.id).status == "succeeded")
    assert [each.translator for each in api("rank_translators", "p", body=api.QueueRequest(sentence="s")).queue] == [
        "ann",
        "bob",
    ]

    api("upload_document", "p", body=api.file("Good morning.\n"), id="note.txt", format_=api.UploadDocumentFormat.TEXT)
    api("create_order", "p", body=api.NewOrder(id="o", documents=["note.txt"]))
    [lease] = api("claim_sentences", "p", "o", body=api.Claim("ann")).items
    pair = {"translator": "ann", "sentence": lease.sentence}
    api("save_translations", "p", body=api.TranslationBatch([api.TranslationItem(**pair, text="Guten Morgen.")]))
    api("save_grades", "p", body=api.GradeBatch([api.GradeItem(**pair, acceptable=True)]))
    assert api("download_translation", "p", "note.txt").payload.read() == b"Guten Morgen.\n"

    metrics = api.ScoreRequestMetricsItem
    assert {each.value for each in metrics} == set(get_args(MetricName))
    systems = api.ScoreRequestSystems.from_dict({"crowd": ["a b c"]})
    asked = api.ScoreRequest([metrics.CHRF, metrics.CHRF_PLUS_PLUS], systems, references=[["a b c"]])
    assert set(api("score_translations", body=asked).systems["crowd"].to_dict()) == {"chrf", "chrf++"}

    fill(server.api.new_project(id="filled"))
    for method, path, operation in OPERATIONS:
        needs_more = any(each["required"] and each["name"] != "project" for each in operation.get("parameters", []))
        if method == "GET" and re.match(r"/v1/projects/\{project\}", path) and not needs_more:
            assert api(operation["operationId"], "filled") is not None, path
