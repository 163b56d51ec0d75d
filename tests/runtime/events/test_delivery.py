import json
from datetime import datetime, timedelta
from email.utils import format_datetime

import pytest
import trustme
from sqlalchemy import select
from standardwebhooks.webhooks import Webhook, WebhookVerificationError

from app.db import tables
from app.db.tables import now
from app.runtime.events.delivery import JITTER, MAX_FAILURES, WebhookDispatcher, backoff
from app.settings import Settings
from tests.orders.desk import Desk
from tests.oversight.alerts import carry_out, causes, only_alert
from tests.support.api import eventually, places


class WebhookDesk(Desk):
    """An order's desk, with the worker's part done by hand."""

    def __init__(self, api, database, settings):
        super().__init__(api.new_project(), database)
        self.settings = settings
        self.with_crowd("ab", 3).order()

    def hook(self, url, **fields):
        return self.project.post("/webhooks", {"url": url, **fields})

    def start_batches(self, **settings):
        return WebhookDispatcher(self.database, self.settings.model_copy(update=settings)).start_batches()

    def deliver(self, **settings):
        for thread in self.start_batches(**settings):
            thread.join()

    def log(self, webhook, **query):
        return self.project.items(f"/webhooks/{webhook['id']}/deliveries", **query)

    def wait(self, webhook):
        first = self.log(webhook)[0]
        return datetime.fromisoformat(first["next_attempt_at"]) - datetime.fromisoformat(first["attempts"][-1]["at"])

    def error(self, webhook):
        return self.log(webhook)[0]["attempts"][-1]["error"]


@pytest.fixture
def desk(lenient):
    desk = WebhookDesk(*lenient)
    yield desk
    desk.project.delete()


def verified(webhook, receiver):
    return [Webhook(webhook["secret"]).verify(body, headers) for headers, body in receiver.requests]


def test_a_receiver_that_was_down_gets_every_event_from_the_real_worker(processes, new_receiver):
    server = processes.serve(allow_private_webhooks=True, webhook_retry_seconds=0.05, retrain_delay_seconds=86_400)
    desk, receiver = Desk(server.api.new_project()).with_crowd(["Đuro K."], 1), new_receiver()
    webhook = desk.project.post("/webhooks", {"url": receiver.url})
    log = f"/webhooks/{webhook['id']}/deliveries"
    desk.order(lease_seconds=1)
    desk.claim("Đuro K.")
    eventually(lambda: "assignment.expired" in desk.events())
    desk.grade({"translator": "Đuro K.", "sentence": "s1"}, True)
    desk.project.train()
    eventually(lambda: len(desk.project.items(log)[0]["attempts"]) >= 2)

    receiver.start()
    eventually(lambda: not desk.project.items(log, status="pending"))
    events = desk.project.items("/events")
    assert [each["type"] for each in events] == [
        *("assignment.created", "assignment.expired", "sentence.accepted", "order.finished", "model.trained")
    ]
    assert {each["id"]: each for each in verified(webhook, receiver)} == {each["id"]: each for each in events}
    first, *_, last = desk.project.items(log)[0]["attempts"]
    assert (first["error"].startswith("could not connect"), last["error"], last["status_code"]) == (True, None, 200)


def test_a_secret_is_shown_once_and_can_be_replaced(desk, receiver):
    old = desk.hook(receiver.url)
    assert old["secret"] not in json.dumps(
        [desk.project.items("/webhooks"), desk.project.get(f"/webhooks/{old['id']}")]
    )
    new = desk.project.post(f"/webhooks/{old['id']}/secret", {"overlap_seconds": 0})
    desk.claim("a", 3)
    desk.deliver()
    assert verified(new, receiver) == desk.project.items("/events")
    assert desk.project.get(f"/webhooks/{old['id']}")["updated_at"] == new["updated_at"]
    with pytest.raises(WebhookVerificationError):
        verified(old, receiver)


def test_replaced_secrets_sign_beside_the_new_one_until_their_overlap_ends(desk, receiver):
    first = desk.hook(receiver.url)
    second, third = (desk.project.call("POST", f"/webhooks/{first['id']}/secret") for _ in range(2))
    desk.claim("a")
    desk.deliver()
    assert verified(first, receiver) == verified(second, receiver) == verified(third, receiver) != []

    fourth = desk.project.post(f"/webhooks/{first['id']}/secret", {"overlap_seconds": 1})
    eventually(lambda: now() > datetime.fromisoformat(fourth["updated_at"]) + timedelta(seconds=1))
    desk.claim("a")
    desk.deliver()
    assert [len(headers["webhook-signature"].split()) for headers, _ in receiver.requests] == [3, 1]
    del receiver.requests[0]
    assert len(verified(fourth, receiver)) == 1


def test_a_receiver_that_is_gone_is_switched_off_and_loses_nothing_that_was_pending(desk, receiver):
    webhook, receiver.status = desk.hook(receiver.url), 410
    desk.claim("a", 2)
    for _ in range(2):
        desk.deliver()
    stored = desk.project.get(f"/webhooks/{webhook['id']}")
    assert (len(receiver.requests), stored["active"], stored["gone_at"]) == (
        1,
        False,
        desk.log(webhook)[0]["attempts"][0]["at"],
    )

    receiver.status = 200
    [switched_on] = carry_out(desk.project, only_alert(desk.project, "webhook_gone", "warning", 1), "Switch it on")
    desk.deliver()
    assert [each["status"] for each in desk.log(webhook)] == ["delivered"] * 2
    assert (switched_on["gone_at"], causes(desk.project)) == (None, [])


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [
        (429, lambda: "600", 600),
        (503, lambda: format_datetime(now() + timedelta(hours=1), usegmt=True), 3_600),
        (503, lambda: (now() + timedelta(hours=1)).ctime(), 3_600),
        (429, lambda: "9" * 400, 86_400),
    ],
)
def test_a_receiver_that_asks_for_a_pause_gets_nothing_until_then_or_a_retry(
    desk, receiver, status, retry_after, seconds
):
    webhook, receiver.status, receiver.retry_after = desk.hook(receiver.url), status, retry_after()
    desk.claim("a", 2)
    for _ in range(2):
        desk.deliver()
    assert len(receiver.requests) == 1
    assert seconds - 60 < desk.wait(webhook).total_seconds() < seconds * (1 + JITTER) + 60

    receiver.status = 200
    desk.project.post(f"/webhooks/{webhook['id']}/retry")
    desk.deliver()
    assert len(receiver.requests) == 3


def test_a_new_url_does_not_wait_out_the_old_receivers_pause(desk, receiver, new_receiver):
    webhook, receiver.status, receiver.retry_after = desk.hook(receiver.url), 429, "3600.5"
    desk.claim("a")
    desk.deliver()
    assert desk.wait(webhook) > timedelta(hours=1)
    desk.project.patch(f"/webhooks/{webhook['id']}", {"url": new_receiver().start().url})
    desk.deliver()
    assert desk.log(webhook)[0]["status"] == "delivered"


@pytest.mark.parametrize("retry_after", ["soon", "-5", "Thu, 01 Jan 1970 00:00:00 GMT", "1 Jan 99999999999 0:0 GMT"])
def test_a_pause_that_is_past_or_unreadable_changes_nothing(desk, receiver, retry_after):
    webhook, receiver.status, receiver.retry_after = desk.hook(receiver.url), 429, retry_after
    desk.claim("a")
    desk.deliver(webhook_retry_seconds=600)
    assert timedelta(seconds=600) <= desk.wait(webhook) < timedelta(seconds=780)


@pytest.mark.parametrize(("status", "steps"), [(429, 4), (502, 4), (504, 4), (500, 1)])
def test_an_overloaded_receiver_is_left_alone_for_longer_each_time(desk, receiver, status, steps):
    webhook, receiver.status = desk.hook(receiver.url), status
    desk.claim("a")
    for seconds in (1e-9, 1e-9, 1_000):
        desk.deliver(webhook_retry_seconds=seconds)
    with desk.database.reading() as session:
        pause = session.scalar(select(tables.Webhook.busy_until).filter_by(id=webhook["id"])) - now()
    assert 0.9 * steps < pause.total_seconds() / 1_000 < steps * (1 + JITTER)


def test_retries_that_failed_together_are_spread_out(desk, receiver):
    webhooks, receiver.status = [desk.hook(receiver.url) for _ in range(8)], 500
    desk.claim("a")
    desk.deliver(webhook_retry_seconds=3_600)
    waits = list(map(desk.wait, webhooks))
    assert max(waits) - min(waits) > timedelta(seconds=30)


def test_a_webhook_gets_only_its_types_and_only_while_active(desk, receiver):
    choosy, idle = desk.hook(receiver.url, events=["sentence.accepted"]), desk.hook(receiver.url, active=False)
    desk.attempt("a", True)
    desk.deliver()
    assert ([each["type"] for each in verified(choosy, receiver)], desk.log(idle)) == (["sentence.accepted"], [])


def test_the_waits_double_and_last_three_days_in_all(desk, receiver):
    waits = [backoff(failures, Settings()) for failures in range(1, MAX_FAILURES)]
    assert ([wait.seconds for wait in waits[:3]], round(sum(waits, timedelta()) / timedelta(days=1))) == (
        [5, 10, 20],
        3,
    )
    webhook, receiver.status = desk.hook(receiver.url), 500
    desk.claim("a", 3)
    for _ in range(2):
        desk.deliver(webhook_retry_seconds=600)
    assert (len(receiver.requests), desk.wait(webhook) >= timedelta(seconds=600)) == (1, True)


def test_what_was_given_up_on_can_be_sent_again(desk, receiver):
    webhook, receiver.status = desk.hook(receiver.url), 503
    desk.claim("a")
    eventually(lambda: desk.deliver() or desk.log(webhook, status="failed"))
    assert (len(receiver.requests), desk.error(webhook)) == (MAX_FAILURES, "the receiver answered 503")
    assert len({headers["webhook-id"] for headers, _ in receiver.requests}) == 1
    receiver.status = 200
    assert desk.project.post(f"/webhooks/{webhook['id']}/retry") == {"pending": 1}
    desk.deliver()
    assert desk.log(webhook)[0]["status"] == "delivered"


def test_a_slow_receiver_holds_up_no_other_and_no_writer(desk, receiver, new_receiver):
    slow = new_receiver().start()
    slow.may_answer.clear()
    desk.hook(slow.url), desk.hook(receiver.url)
    desk.claim("a")
    threads = desk.start_batches(webhook_timeout_seconds=300)
    eventually(lambda: slow.requests)
    desk.claim("b")
    eventually(lambda: desk.deliver() or len(receiver.requests) == 2)
    assert len(slow.requests) == 1
    slow.may_answer.set()
    for thread in threads:
        thread.join()


def test_a_receiver_that_never_answers_is_left(desk, receiver):
    webhook = desk.hook(receiver.url)
    receiver.may_answer.clear()
    desk.claim("a")
    desk.deliver(webhook_timeout_seconds=1)
    assert desk.error(webhook) == "no answer within 1 seconds"


def test_neither_a_redirect_nor_a_proxy_variable_is_followed(desk, receiver, new_receiver, monkeypatch):
    elsewhere = new_receiver().start()
    for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, elsewhere.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    webhook, receiver.status, receiver.location = desk.hook(receiver.url), 307, elsewhere.url
    desk.claim("a")
    desk.deliver()
    assert (len(receiver.requests), elsewhere.requests) == (1, [])
    assert desk.error(webhook) == "the receiver answered 307; redirects are not followed"


@pytest.mark.parametrize("allowed", [False, True])
def test_a_name_is_looked_up_once_and_judged_by_where_it_leads(desk, receiver, look_ups, allowed):
    host = f"receiver.test:{receiver.server_port}"
    webhook = desk.hook(f"http://{host}/hook")
    desk.claim("a")
    desk.deliver(allow_private_webhooks=allowed)
    assert look_ups.count("receiver.test") == 1
    assert [headers["host"] for headers, _ in receiver.requests] == [host] * allowed
    assert allowed or "DRAGOMAN_ALLOW_PRIVATE_WEBHOOKS" in desk.error(webhook)


@pytest.mark.usefixtures("look_ups")
@pytest.mark.parametrize(
    ("name", "trusted", "refusal"),
    [
        ("receiver.test", True, None),
        ("receiver.test", False, "unable to get local issuer certificate"),
        ("127.0.0.1", True, "not valid for 'receiver.test'"),
    ],
)
def test_https_needs_a_trusted_certificate_for_the_name(desk, new_receiver, authority, name, trusted, refusal):
    issuer = authority if trusted else trustme.CA()
    receiver = new_receiver().secured_by(issuer.issue_cert(name)).start()
    webhook = desk.hook(f"https://receiver.test:{receiver.server_port}/hook")
    desk.claim("a", 3)
    desk.deliver()
    if refusal:
        assert (receiver.requests, refusal in desk.error(webhook)) == ([], True)
    else:
        assert verified(webhook, receiver) == desk.project.items("/events")


@pytest.mark.parametrize("start", ["http://127.0.0.1", "http://2130706433", "http://localhost", "ftp://127.0.0.1"])
def test_by_default_the_loopback_cannot_even_be_registered(project, receiver, start):
    problem = project.refused(422, "POST", "/webhooks", {"url": f"{start}:{receiver.server_port}/hook"})
    assert places(problem) == [(None, "url")]


def test_a_url_is_required_and_holds_no_password_and_there_is_a_limit(desk, receiver):
    desk.project.refused(422, "POST", "/webhooks", {"url": receiver.url.replace("//", "//me:secret@")})
    webhook, *_ = [desk.hook(receiver.url) for _ in range(10)]
    desk.project.refused(422, "PATCH", f"/webhooks/{webhook['id']}", {"url": None})
    desk.project.refused(409, "POST", "/webhooks", {"url": receiver.url})


def test_an_erased_person_is_in_no_log_and_no_later_delivery(desk, receiver):
    desk.project.save("translators", {"id": "someone-erased"})
    webhook, receiver.status = desk.hook(receiver.url), 500
    desk.claim("someone-erased")
    desk.deliver()
    desk.project.delete("/translators/someone-erased")
    receiver.status = 200
    eventually(lambda: desk.deliver() or not desk.log(webhook, status="pending"))
    assert [each["data"]["translator"] for each in verified(webhook, receiver)] == ["someone-erased", None, None]
    assert "someone-erased" not in json.dumps(desk.log(webhook))
