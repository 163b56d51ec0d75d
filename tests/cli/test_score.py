import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.errors import Invalid

LINES = ["we sail at dawn today", "Učenik čita kod kuće"]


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
        ("one\ntwo\n", "utf-8", ["-m", "bleu,comet"], r"metrics\[1\]"),
        ("one\ntwo\n", "utf-8", ["--baseline", "b.txt"], "'b.txt' is not one of the systems"),
    ],
)
def test_refusals_name_the_file_and_the_cause(text, encoding, arguments, message):
    write("a.txt", text, encoding)
    with pytest.raises(Invalid, match=message):
        run("a.txt", *arguments)
