"""The alerts on people, jobs and webhooks."""

import numpy as np
from sqlalchemy import select, update

from app.db.tables import Delivery, Webhook, now
from app.oversight.alerts import MOST_ORDERS
from tests.orders.desk import Desk
from tests.oversight.alerts import carry_out, causes, only_alert, remedy
from tests.support.crowds import name


def overclaim(project, translator):
    test = project.post("/word-tests", {"translator": translator})
    project.post(f"/word-tests/{test['id']}/answer", {"unknown": []})


def test_a_flagged_translator_can_be_kept_out_and_is_dealt_with_once_inactive_or_cleared(desk):
    project = desk.project
    desk.order()
    for translator in "ab":
        overclaim(project, translator)
    alert = only_alert(project, "flagged_translators", "warning", 2)
    assert {person["id"] for person in project.items("/people", **remedy(alert, "See")["filters"])} == {"a", "b"}
    carry_out(project, alert, "Keep them out")
    assert desk.why_nothing("a") == "flagged"
    project.save("translators", {"id": "a", "active": False}, {"id": "b", "cleared_flags": ["overclaiming"]})
    assert causes(project) == []


def test_someone_who_types_junk_is_pointed_out(desk, worker):
    desk.project.save("translations", *({"translator": "a", "sentence": s, "text": "asdf"} for s in desk.sentences))
    desk.project.train()
    assert only_alert(desk.project, "flagged_translators", "warning", 1)["title"] == "Many errors"


def test_what_only_a_flagged_grader_accepted_is_named_and_can_go_to_others(project, worker):
    rng, people = np.random.default_rng(0), list(map(name, range(12)))
    desk = Desk(project).with_crowd(people, 13)
    verdicts = [
        {"translator": k, "sentence": s, "grader": grader, "acceptable": bool(rng.integers(2) if guesses else n % 2)}
        for n, k in enumerate(people)
        for s in desk.sentences[1:]
        for grader, guesses in (("x", False), ("y", False), ("guesser", True))
    ]
    project.save("grades", *verdicts)
    project.post("/orders", {"id": "o", "sentences": ["s1"]})
    desk.grade(desk.hand_in(people[0]), True, grader="guesser")
    project.train()

    alert = only_alert(project, "flagged_graders", "warning", 1)
    assert [row["sentence"] for row in project.items("/work", **remedy(alert, "See those")["filters"])] == ["s1"]
    quality = project.get("/overview", order="o")["quality"]
    assert (quality["interval"], quality["details"]) == (
        {"low": 0, "high": 1},
        ["1 sentence was accepted only by graders who are flagged."],
    )
    carry_out(project, alert, "Discount")
    assert desk.result("state") == ("grading",)


def test_a_failed_job_is_named_until_another_starts(crowd, worker):
    crowd.wait(crowd.post("/evaluations", {"metrics": ["bleu"]}))
    alert = only_alert(crowd, "job_failed", "warning", 1)
    assert "nothing to evaluate" in alert["detail"]
    crowd.save("grades", {"translator": "a", "sentence": "s1", "score": 5})
    [job] = carry_out(crowd, alert, "Run it again")
    assert (crowd.result(job)["overall"]["graded"], causes(crowd)) == (1, [])


def test_a_webhook_that_fails_is_named_with_the_last_error(desk, database):
    hook = desk.project.post("/webhooks", {"url": "https://platform.example/hook"})
    with database.writing() as session:
        # So that no worker sends anything.
        session.execute(update(Webhook).filter_by(id=hook["id"]).values(busy_until=now().replace(year=9000)))
    desk.order()
    desk.claim("a", 2)
    assert causes(desk.project) == []
    failure = {"failures": 1, "attempts": [{"at": now().isoformat(), "seconds": 1, "error": "it answered 500"}]}
    with database.writing() as session:
        its_own = Delivery.webhook_pk == select(Webhook.pk).filter_by(id=hook["id"]).scalar_subquery()
        session.execute(update(Delivery).where(its_own).values(**failure))
    alert = only_alert(desk.project, "webhook_failing", "warning", 2)
    assert alert["detail"] == "2 events could not be sent to 'https://platform.example/hook': it answered 500."
    carry_out(desk.project, alert, "Switch it off")
    assert causes(desk.project) == []
    assert carry_out(desk.project, alert, "Send again") == [{"pending": 2}]


def test_of_many_orders_the_newest_are_diagnosed_and_the_rest_counted(project):
    desk = Desk(project).with_crowd("", MOST_ORDERS + 2)
    for sentence in desk.sentences:
        desk.order(sentence, id=sentence)
    alerts = project.get("/alerts")
    assert [alert["order"] for alert in alerts["items"]] == desk.sentences[:1:-1]
    assert alerts["orders_left_out"] == 2
