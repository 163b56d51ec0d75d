import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import score
from app.cli.commands import cli
from app.errors import Invalid
from tests.scoring.markdown import read_tables

LINES = ["we sail at dawn today", "Učenik čita kod kuće"]
DRAGOMAN = [Path(sys.executable).with_name("dragoman")]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("reference.txt", "\n".join(LINES) + "\n")


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))


def run(*arguments, stdin=None):
    result = CliRunner().invoke(cli, ["score", "-r", "reference.txt", *arguments], stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_command_answers_like_the_route(api):
    write("a.txt", "we sail today\n\n")
    write("b.txt", "We sail at dawn\nUčenik čita\n")
    write("more.txt", "\nĐak čita\n")
    flags = "--lowercase --segment-scores --confidence-intervals --baseline a.txt --seed 3 -l hr -m all --json"
    body = {
        "metrics": list(
            (printed := json.loads(run("a.txt", "b.txt", "-r", "more.txt", *flags.split())))["systems"]["a.txt"]
        ),
        "systems": {"a.txt": ["we sail today", ""], "b.txt": ["We sail at dawn", "Učenik čita"]},
        "references": [[LINES[0]], [LINES[1], "Đak čita"]],
        **dict.fromkeys(["lowercase", "segment_scores", "confidence_intervals"], True),
    }
    assert len(body["metrics"]) == 12
    assert printed == api.post("/scores", body | {"baseline": "a.txt", "seed": 3, "target_language": "hr"})


def test_the_plain_output_is_columns_then_signatures():
    write("[b].txt", "we sail at dawn\nUčenik čita kod kuće")
    output = run(
        "reference.txt", "[b].txt", "-m", "WER", "--baseline", str(Path("reference.txt").resolve()), "--segment-scores"
    )
    assert output.startswith(
        "system         metric    score  difference       p\n"
        "reference.txt  wer      0.0000\n"
        "[b].txt        wer     11.1111    +11.1111  1.0000\n"
        "\n"
        "system         line      wer\n"
        "reference.txt     1   0.0000\n"
        "reference.txt     2   0.0000\n"
        "[b].txt           1  20.0000\n"
        "[b].txt           2   0.0000\n"
        "\n"
        "metric:wer|nrefs:1|"
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("\r\n".join(LINES) + "\r\n", "utf-8-sig"),
        ("\r".join(LINES), "utf-8"),
        ("\r\r\n".join(LINES), "utf-8"),  # CRLF written to a file in text mode on Windows
        ("\n".join(LINES) + "\n\n \n", "utf-16"),
        ("\n".join(LINES).replace(" ", "\u2028", 1).replace(" ", "\x85", 1).replace(" ", "\f", 1), "utf-8"),
    ],
)
def test_files_as_people_save_them_give_the_same_scores(text, encoding):
    assert run("-", stdin=text.encode(encoding)) == run("-", stdin="\n".join(LINES))


def test_an_encoding_can_be_named():
    write("reference.txt", LINES[1], "cp1250")
    assert "100.0000" in run("-", "--encoding", "windows-1250", stdin=LINES[1].encode("utf-8-sig"))


@pytest.mark.parametrize(
    ("text", "encoding", "arguments", "message"),
    [
        ("one\n", "utf-8", [], "a.txt has 1 lines, but reference.txt has 2"),
        ("one\n\nthree\n", "utf-8", [], "a.txt has 3 lines, but reference.txt has 2"),
        ("one\nkuća\n", "cp1250", [], "a.txt: line 2 is not valid utf-8"),
        ("one\ntwo\n", "utf-16-le", [], "--encoding utf-16le"),
        ("one\ntwo\n", "utf-8", ["-m", "bleu,comet"], "'comet' is not one of f_measure, bleu"),
        ("one\ntwo\n", "utf-8", ["-m", ","], "'' is not one of"),
        ("one\ntwo\n", "utf-8", ["-l", "German"], "'German' is not a language code"),
        ("one\ntwo\n", "utf-8", ["--format", "latex", "--json"], "cannot be used with --json"),
        ("one\ntwo\n", "utf-8", ["--baseline", "b.txt"], "'b.txt' is not one of the systems"),
    ],
)
def test_refusals_name_the_file_and_the_cause(text, encoding, arguments, message):
    write("a.txt", text, encoding)
    with pytest.raises(Invalid, match=message):
        run("a.txt", *arguments)


def test_a_table_for_a_paper_marks_the_best_and_the_significant():
    write("reference.txt", "we sail at dawn\n" * 12)
    write("my_engine.txt", "we sail at dusk\n" * 12)
    arguments = ["reference.txt", "my_engine.txt", "-m", "chrf++,wer", "--baseline", "reference.txt", "--format"]
    [[best, worse]] = read_tables(markdown := run(*arguments, "markdown"))
    assert best == {"System": "reference.txt", "chrF++": "<b>100.00</b>", "WER ↓": "<b>0.00</b>"}
    assert (worse["System"], worse["WER ↓"][:7]) == ("my_engine.txt", "25.00**")
    assert "- `metric:wer|nrefs:1|" in markdown
    assert r"reference.txt & \textbf{100.00} & \textbf{0.00} \\" in run(*arguments, "latex")
    assert "25.00 (25.00 to 25.00)" in run(*arguments, "markdown", "--confidence-intervals")


def test_the_language_may_have_any_spelling_and_the_tokenizer_be_an_optional_one():
    assert "|tok:char|" in run("reference.txt", "-m", "bleu", "-l", "jpn_Jpan")
    assert "|tok:ja-mecab-0.996-IPA|" in run("reference.txt", "-m", "bleu", "--tokenizer", "ja-mecab")


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [(["--help"], {"typer"}), (["score", "reference.txt", "-r", "reference.txt", "-m", "bleu"], {"numpy"})],
)
def test_a_quick_command_loads_no_large_package_that_it_does_not_need(arguments, needed):
    command = [sys.executable, "-X", "importtime", *DRAGOMAN, *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert loaded & {"numpy", "scipy", "pydantic", "rich", "typer", "sqlalchemy", "langcodes", "sacrebleu"} == needed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.txt"], "'missing.txt' is not a file that can be read"),
        (["."], "'.' is not a file that can be read"),
        (["reference.txt", "--samples", "5"], "--samples: must be from 100 to 10,000"),
        (["reference.txt", "--seed", "x"], "--seed: invalid integer"),
        (["reference.txt", "--lower"], "unrecognized arguments: --lower"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    result = CliRunner().invoke(cli, ["score", "-r", "reference.txt", *arguments])
    assert (result.exit_code, message in result.stderr) == (2, True), result.output


def test_files_and_options_come_in_any_order_and_spelling():
    write("a.txt", "we sail\nUčenik")
    plain = run("a.txt", "reference.txt", "-m", "bleu,wer", "-l", "hr")
    assert run("-mbleu", "a.txt", "--target-language=hr", "reference.txt", "--metric", "wer") == plain


def test_a_file_after_two_dashes_may_look_like_an_option(capsys):
    write("-a.txt", "we sail\nUčenik")
    score.run(["-r", "reference.txt", "-m", "wer", "--", "-a.txt"])
    assert "\n-a.txt  wer" in capsys.readouterr().out


def test_a_reader_that_stops_early_gets_no_traceback():
    command = [*DRAGOMAN, "score", "-", "-r", "reference.txt", "-m", "bleu"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.communicate(b"one\ntwo\n")[1] == b""
    assert process.returncode == 1
