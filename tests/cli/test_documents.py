import json
import re
import shlex
from pathlib import Path

import pytest

from app.errors import Invalid
from tests.documents.shop import Shop, catalog, entry
from tests.support.people import arrival, newcomer, pass_word_test, visitor

README = Path(__file__).parents[2] / "README.md"


def join(project, url, role):
    page = newcomer(project, {"url": url}).post("/join", arrival("unused"))["step"]["page"]
    return visitor(project, {"url": page, "role": role})


def test_the_readmes_first_example_goes_from_a_file_to_its_translation(processes, tmp_path, monkeypatch):
    example = re.search(r"```console\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)[1]
    commands = {
        words[0]: words for line in re.findall(r"\$ dragoman (.*)", example) if (words := shlex.split(line, True))
    }
    monkeypatch.chdir(tmp_path)
    (file := Path(commands["translate"][1])).write_text(catalog("The ferry is late.", "Tide"))
    ordered = processes.run(*commands["translate"])
    project = processes.serve().api.at_project(commands["fetch"][1])
    fetch = processes.start(*commands["fetch"])

    urls = re.findall(r"http://\S+", ordered.stdout)
    translator, grader = (join(project, *each) for each in zip(urls, ["translator", "grader"], strict=True))
    pass_word_test(project, project.items("/translators")[0]["id"])
    for text in ("Die Fähre ist verspätet.", "Gezeiten"):
        translator.post("/translation", {"assignment": translator.post("/next")["step"]["assignment"], "text": text})
        grader.post("/answer", {"ticket": grader.post("/next")["step"]["ticket"], "acceptable": True})
    assert fetch.popen.wait(120) == 0
    assert fetch.output.splitlines()[-2:] == [f"Wrote {file.stem}.de.po.", "Translated: 2 of 2 texts."]
    translated = catalog(entry("The ferry is late.", "Die Fähre ist verspätet."), entry("Tide", "Gezeiten"))
    assert Path(f"{file.stem}.de.po").read_text() == translated


def test_a_project_is_found_by_any_spelling_of_its_languages(dragoman, api, tmp_path):
    (file := tmp_path / "port.txt").write_text("Le bac est en retard.")
    for source, target in [("fra_Latn", "pt_BR.UTF-8"), ("fr", "pt-BR"), ("fra", "pt_BR")]:
        named = ["--project", "fr-pt-BR"] * (source == "fra")
        result = dragoman("translate", file, "--from", source, "--to", target, "--budget", 9, "--json", *named)
        assert json.loads(result.stdout)["project"] == "fr-pt-BR"
    assert api.at_project("fr-pt-BR").get()["target_language"] == "pt-BR"


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "harbour.pot").write_text(catalog("The ferry is late.", "Tide", entry("Quay", "Kai")))
    return file


def test_a_dry_run_quotes_and_stores_nothing(dragoman, api, file):
    prices = ["--price", 2, "--price-per-word", 3, "--grader-price", 1]
    done = dragoman("translate", file, "--from", "en", "--to", "de-CH", *prices, "--dry-run")
    assert done.stdout.splitlines() == [
        "Document 'harbour.pot', version 1, in the project 'en-de-CH'.",
        "Texts that are translated already: 1.",
        "Sentences to translate: 2. Words in them: 5.",
        "Quote: 21 with one translation of each, and 63 with 3.",
        "This was a dry run: nothing was stored.",
    ]
    api.refused(404, "GET", "/projects/en-de-CH")


def test_the_order_has_the_terms_and_a_second_run_orders_only_what_is_new(dragoman, project, file):
    Shop(project)
    terms = ["--project", project.id, "--budget", 90, "--no-graders", "--address", "https://crowd.example", "--json"]
    made = json.loads(dragoman("translate", file, *terms).stdout)
    assert (
        made["order"].items() >= {"budget": 90, "without_graders": True, "run_length": 5, "refuse_errors": True}.items()
    )
    assert [each["url"][:33] for each in made["invitations"]] == ["https://crowd.example/pages/join/"]
    assert made["quote"]["with_present_crowd"]["expected"]["cost"] >= 20
    assert "There is nothing to order." in dragoman("translate", file, "--project", project.id).stdout
    file.write_text(file.read_text() + entry("Port"))
    again = json.loads(dragoman("translate", file, *terms).stdout)["order"]
    assert (again["id"], again["sentence_count"]) == ("harbour.pot-2", 1)


def test_fetch_says_what_is_missing_and_does_not_wait_for_what_no_order_has(dragoman, project, file):
    Shop(project).upload(file.read_text())
    done = dragoman("fetch", project.id, "d", "-", "--wait")
    assert done.stdout == file.read_text()
    assert "Translated: 1 of 3 texts.\nNot ordered, or given up on: 2." in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "name the languages"),
        (["--from", "en", "--to", "German"], "not a BCP 47 language tag"),
        (["--project", "PROJECT", "--to", "fr"], "translates from en into de"),
        (["--project", "PROJECT", "--format", "srt"], "the file is po, not srt"),
        (["--project", "PROJECT", "--price", "-1"], "price: "),
    ],
)
def test_refusals(dragoman, project, file, arguments, cause):
    error = dragoman("translate", file, *(each.replace("PROJECT", project.id) for each in arguments)).exception
    assert isinstance(error, Invalid)
    assert cause in error.detail


def test_import_sends_a_document_on_to_translate(dragoman, project, file):
    assert "dragoman translate" in dragoman("import", project.id, "sentences", file).exception.detail


def test_neither_command_replaces_another_file_unasked(dragoman, project, file, monkeypatch):
    dragoman("translate", file, "--project", project.id)
    file.write_text(catalog("Dogs travel free."))
    assert "little in common" in dragoman("translate", file, "--project", project.id).exception.detail
    assert project.get("/documents/harbour.pot")["version"] == 1
    assert "no longer needed: 2." in dragoman("translate", file, "--project", project.id, "--id", file.name).stdout

    monkeypatch.chdir(file.parent)
    (mine := Path("harbour.de.po")).write_text("Mine")
    assert "harbour.de.po exists" in dragoman("fetch", project.id, file.name).exception.detail
    assert mine.read_text() == "Mine"
    dragoman("fetch", project.id, file.name, mine)
    assert mine.read_text() == file.read_text()
