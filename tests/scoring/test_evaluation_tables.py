"""An evaluation's tables as Markdown and LaTeX. The data is simulated."""

import pytest

from app.scoring.markup import stars
from tests.scoring.markdown import read_tables
from tests.scoring.rated import simulate, store

pytestmark = pytest.mark.usefixtures("worker")

SKILLS = {"ann": 0.95, "bo": 0.93, "cy": 0.6, "d|i_*": 0.2}
CHOICES = {"metrics": ["chrf", "ter"], "signals": ["comet"]}


@pytest.fixture(scope="module")
def study(api):
    return store(api.new_project(), simulate(SKILLS))


def finished(project, **choices):
    return project.wait(project.post("/evaluations", CHOICES | choices))


def download(project, job, **query):
    reply = project.send("GET", f"/evaluations/{job['id']}/tables", params=query)
    assert reply.status_code == 200, reply.text
    return reply


def column(table, heading):
    return {next(iter(row.values())): row[heading] for row in table}


def marks(table, heading):
    return {name: cell.lstrip("<b>/.0123456789") for name, cell in column(table, heading).items()}


@pytest.fixture(scope="module")
def job(study):
    return finished(study)


def test_the_tables_hold_the_results_figures_with_their_marks(study, job):
    reply, result = download(study.with_role("read"), job), job["result"]
    assert reply.headers["content-type"] == "text/markdown; charset=utf-8"
    translators, domains, comparisons, against_rating = read_tables(reply.text)

    assert list(translators[0]) == ["Translator", "Scored", "Graded", "chrF", "TER ↓", "signal:comet", "Rating"]
    best, *_, worst = result["translators"]
    assert column(translators, "chrF")[best["translator"]] == f"<b>{best['scores']['chrf']:.2f}</b>"
    assert column(translators, "TER ↓")["d|i_*"] == f"{worst['scores']['ter']:.2f}***"
    assert marks(translators, "Rating") == {"ann": "", "bo": "", "cy": "***", "d|i_*": "***"}
    assert column(domains, "Scored") == {"d0": "20", "d1": "20", "d2": "16", "(all)": "56"}

    for row, each in zip(comparisons, result["comparisons"], strict=True):
        test = each["scores"]["ter"]
        assert (row["First"], row["Second"]) == (each["first"], each["second"])
        assert row["TER ↓"] == f"{test['first'] - test['second']:+.2f}{stars(test['p_value'])}"

    comet = against_rating[2]
    [segments] = [
        e for e in result["correlations"]["across_segments"] if (e["x"], e["y"]) == ("signal:comet", "rating")
    ]
    assert (comet["Metric"], comet["Segment τ"]) == ("signal:comet", f"{segments['kendall']['value']:.3f}***")
    assert comet["Calibrated"] == f"{result['pairwise_accuracy']['across_segments'][2]['calibrated_accuracy']:.3f}"
    assert f"- `{result['signatures']['ter']}`" in reply.text


def test_latex_has_the_same_tables(study, job):
    reply, worst = download(study, job, format="latex"), job["result"]["translators"][-1]
    assert f'filename="{study.id}-evaluation.tex"' in reply.headers["content-disposition"]
    assert reply.text.count(r"\begin{tabular}") == 4
    assert rf"d\textbar{{}}i\_{{*}} & 14 & 14 & {worst['scores']['chrf']:.2f}$^{{***}}$ & " in reply.text
    assert reply.text.isascii()


def test_marks_are_against_the_baseline_if_there_is_one(study):
    translators, *_ = read_tables(download(study, finished(study, baseline="cy")).text)
    assert {name for name, mark in marks(translators, "Rating").items() if "*" in mark} == SKILLS.keys() - {"cy"}


def test_a_pair_that_was_not_tested_does_not_look_like_one_without_a_difference(study):
    translators, *_ = read_tables(download(study, finished(study, max_comparisons=0)).text)
    assert sorted(marks(translators, "chrF").values()) == ["", "†", "†", "†"]


def test_agreement_has_a_table_and_an_erased_person_is_in_none(project):
    store(project, rows := simulate(SKILLS))
    project.save(
        "grades", *({key: row[key] for key in ("translator", "sentence", "rating")} | {"grader": "g"} for row in rows)
    )
    job = finished(project, baseline="cy", translators=["cy", "bo"])
    project.delete("/translators/cy")
    translators, *_, agreement = read_tables(text := download(project, job).text)
    assert (list(column(translators, "Scored")), column(agreement, "κ")) == (["bo"], {"Rating": "1.000"})
    assert " cy" not in text


def test_only_a_projects_own_successful_evaluation_has_tables(project, study, job):
    project.refused(404, "GET", f"/evaluations/{job['id']}/tables")
    study.refused(404, "GET", f"/evaluations/{study.post('/trainings')['id']}/tables")
    study.refused(422, "GET", f"/evaluations/{job['id']}/tables", params={"format": "html"})
    assert "'failed'" in project.refused(409, "GET", f"/evaluations/{finished(project)['id']}/tables")["detail"]
