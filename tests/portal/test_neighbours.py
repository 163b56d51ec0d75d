"""What a document's neighbouring sentences must not give away to a grader."""

from tests.documents.shop import Shop
from tests.support.people import link_for, visitor

GERMAN = {f"The ferry number {n} leaves the quay.": f"Die Fähre Nummer {n} verlässt den Kai." for n in range(10, 24)}


def page_of_a_grader(project, protocol):
    shop = Shop(project)
    shop.upload(" ".join(GERMAN), "text")
    shop.order(run_length=20)
    shop.work(GERMAN, acceptable=None)
    return visitor(project, link_for(project, "grader", "gus", protocol=protocol))


def test_the_blind_protocol_shows_no_other_source(project):
    page = page_of_a_grader(project, "blind")
    step = page.post("/answer", {"ticket": page.post("/next")["step"]["ticket"], "fluency": 5})["step"]
    assert step["source"] in GERMAN
    assert step["briefing"]["neighbours"] is None


def test_an_attention_check_has_no_translations_after_it(api):
    project = api.new_project(attention_share=0.3)
    page, after_checks = page_of_a_grader(project, "review"), []
    while (step := page.post("/next")["step"])["name"] == "review":
        if project.get(f"/grading-tasks/{step['ticket']}")["purpose"] == "attention_check":
            after_checks += step["briefing"]["neighbours"]["after"]
        page.post("/answer", {"ticket": step["ticket"], "acceptable": step["translation"] in GERMAN.values()})
    assert {each["translation"] for each in after_checks} == {None}
