import json

import pytest

from app.errors import CannotStart, Invalid, NotFound
from tests.files.label_studio import annotation, span, task
from tests.files.support import entry, martif, stored
from tests.support.processes import Processes


def test_the_real_command_imports_and_says_what_it_did(crowd, settings, tmp_path):
    (file := tmp_path / "Work (1).CSV").write_text("translator;sentence;Target;score;note\nnew;s1;Eins;5;x\n")
    with Processes(settings.database_url, tmp_path) as processes:
        done = processes.run(
            "import", crowd.id, "translations", file, "--create-translators", "--rename", "Target:text"
        )
    assert done.stdout.splitlines() == [
        "Rows read: 1",
        "Translators: 1 created, 0 updated",
        "Translations: 1 created, 0 updated",
        "Grades: 1 created, 0 updated",
        "Ignored columns: 'note'",
    ]
    assert stored(crowd, "translations", "text", "verdict") == [("Eins", True)]


def test_an_export_moves_to_another_project_by_file_or_pipe(dragoman, crowd, api, tmp_path):
    other, file = api.new_project(), tmp_path / "sentences.xlsx"
    assert dragoman("export", crowd.id, "sentences", file).exit_code == 0
    assert json.loads(dragoman("import", other.id, "sentences", file, "--json").stdout)["created"] == 2
    piped = dragoman("export", crowd.id, "translators").stdout_bytes
    dragoman("import", other.id, "translators", "-", "--format", "csv", input=piped)
    assert stored(other, "translators", "id") == [("a",), ("b",), ("c",)]


def test_the_label_of_unknown_words_is_a_flag(dragoman, project, tmp_path):
    export = json.dumps([task(1, annotation(1, span(2, 5, label="Name"), span(6, 10, label="Hard")))])
    (file := tmp_path / "export.json").write_text(export)
    dragoman("import", project.id, "label-studio", file, "--unknown-label", "Hard")
    assert stored(project, "clicks", "unknown") == [(["quay"],)]


def test_an_engines_output_comes_in_and_goes_out(dragoman, crowd):
    rows = ["engine,sentence,text", '"online","s1","Die Fähre."']
    done = dragoman("import", crowd.id, "machine-translations", "-", "--format", "csv", input="\n".join(rows))
    assert done.stdout.splitlines() == ["Rows read: 1", "Machine translations: 1 created, 0 updated"]
    assert dragoman("export", crowd.id, "machine-translations").stdout_bytes.decode("utf-8-sig").splitlines() == rows


def test_every_fault_is_printed(dragoman, project, tmp_path):
    (file := tmp_path / "a.csv").write_text("id,price\n" + "".join(f"t{n},free\n" for n in range(5)))
    done = dragoman("import", project.id, "translators", file)
    assert done.stderr.count("column 'price': 'free' is not a number") == 5
    assert "nothing was stored" in str(done.exception)


def test_a_word_list_takes_its_files_name(dragoman, project, tmp_path):
    (file := tmp_path / "cefr.tsv").write_text("word\tlevel\nquay\tC1\n")
    assert "dry run" in dragoman("import", project.id, "word-list", file, "--dry-run").stdout
    assert project.items("/word-lists") == []
    dragoman("import", project.id, "word-list", file)
    assert stored(project, "word-lists", "name", "words") == [("cefr", 1)]


def test_a_failed_export_leaves_the_file_as_it_was(dragoman, project, tmp_path):
    (file := tmp_path / "a.csv").write_text("earlier")
    assert isinstance(dragoman("export", "nowhere", "grades", file).exception, NotFound)
    assert isinstance(dragoman("export", project.id, "grades", tmp_path / "a.pdf").exception, Invalid)
    assert isinstance(dragoman("export", project.id, "grades", tmp_path / "no" / "a.csv").exception, CannotStart)
    assert file.read_text() == "earlier"


def test_an_orders_results_need_its_id(dragoman, crowd):
    crowd.post("/orders", {"id": "spring", "sentences": ["s1"]})
    assert "--order" in str(dragoman("export", crowd.id, "results").exception)
    written = dragoman("export", crowd.id, "results", "--order", "spring", "--format", "jsonl").stdout
    assert json.loads(written)["sentence"] == "s1"


@pytest.mark.parametrize(("kind", "option"), [("translators", "--name=x"), ("word-list", "--id-field=x")])
def test_an_option_of_another_kind_of_file_is_refused(dragoman, project, kind, option):
    done = dragoman("import", project.id, kind, "-", "--format=csv", option, input="id,word,level\na,quay,C1\n")
    assert option.removesuffix("=x") in str(done.exception)


def test_what_is_owed_goes_out_and_comes_back_as_a_payment(dragoman, desk, tmp_path):
    project, file = desk.project, tmp_path / "week-1.csv"
    project.patch("", {"currency": "EUR"})
    desk.order()
    desk.hand_in("a")
    dragoman("export", project.id, "payments", file, "--format", "bulk", "--order", "o")
    assert file.read_text() == "a,0.10\n"
    assert "'week-1', in the smallest unit: 10" in dragoman("import", project.id, "payments", file).stdout
    assert dragoman("export", project.id, "payments", "--format", "bulk").stdout == ""
    assert "cannot be exported as bulk" in str(dragoman("export", project.id, "grades", "--format", "bulk").exception)


def test_a_glossary_comes_from_tbx_and_goes_out_as_a_table(dragoman, project, tmp_path):
    (file := tmp_path / "terms.TBX").write_text(martif(entry(en=["quay"], de=["Kai"])))
    assert "Terms in the glossary: 1, in place of 0" in dragoman("import", project.id, "glossary", file).stdout
    written = dragoman("export", project.id, "glossary", "--format", "jsonl").stdout
    assert json.loads(written) == {"source": "quay", "target": "Kai", "note": None}
