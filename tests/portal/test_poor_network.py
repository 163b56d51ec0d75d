"""The pages on a phone whose requests are cut, delayed and repeated."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.portal.graders import awaiting_verdicts, keys
from tests.portal.network import FAULTS, PoorNetwork
from tests.support.api import eventually
from tests.support.browser import new_page
from tests.support.people import invite, link_for, order_of, pass_word_test, press, sees

PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}
SOURCE, FIRST, SECOND = "The ferry was moored.", "Die Fähre lag fest.", "Die Fähre war vertäut."
SENTENCES = 4
EMPTY_OR_IN_SIGHT = "(alert) => !alert.textContent || alert.getBoundingClientRect().bottom <= innerHeight + 1"


@pytest.fixture
def phone(browser, site):
    with new_page(browser, site, **PHONE) as page:
        yield page


def field(page):
    return page.locator("main textarea").first


def at_work(site, *pages, sources=(SOURCE,), **terms):
    project = order_of(site.api.new_project(min_words_to_tap=100), *sources)
    pass_word_test(project, "ann")
    link = link_for(project, "translator", "ann", **terms)
    for page in pages:
        page.goto(link["url"])
        sees(page, "Translate into")
    return project


def stored(project):
    return [each["text"] for each in project.items("/translations")], project.get("/orders/o")["spent"]


def work_through(page, network, rng, version_of, buttons):
    """Someone who reads each screen, keeps changing their text, and wants its last version to count. Returns that for
    each source. They press without a pointer, which spares the pause after each tap."""
    last_typed, versions = {}, iter(range(10**6))

    def type_anew():
        source = page.locator("main [data-slot=source]")
        if source.count() and field(page).count():
            last_typed[source.inner_text()] = text = version_of(source.inner_text(), next(versions))
            page.locator("main textarea:visible").last.fill(text)

    for _ in range(200):
        network.settle(while_delayed=lambda: rng.random() < 0.5 and type_anew())
        heading = page.get_by_role("heading", level=1).inner_text()
        if "All done" in heading:
            return last_typed
        assert page.locator("#alert").evaluate(EMPTY_OR_IN_SIGHT)
        if page.locator("main textarea:visible").count():
            before = last_typed.get(page.locator("main [data-slot=source]").inner_text())
            assert page.locator("main textarea:visible").last.input_value() == (before or "")
            if not before or rng.random() < 0.4:
                type_anew()
                page.clock.fast_forward(rng.choice([0, 2_000]))
                network.release()
        if rng.random() < 0.3:
            network.deliver_an_old_request()
        if rng.random() < 0.1:
            page.reload()
            continue
        for name in next(names for start, names in buttons.items() if heading.startswith(start)):
            if name == "Send them":
                # A dialog reports its answer a moment after it has closed.
                with page.expect_request("**/word-test"):
                    page.get_by_role("button", name=name).dispatch_event("click")
            else:
                page.get_by_role("button", name=name).dispatch_event("click")
    raise AssertionError("the work never ended")


@pytest.mark.parametrize("seed", [1, 2])
def test_no_translation_is_lost_or_paid_twice(site, phone, seed):
    sources = [f"Ferry {n} was moored at the quay." for n in range(SENTENCES)]
    project = order_of(site.api.new_project(), *sources, lease_seconds=86_400)
    invitation = invite(project, order="o", id_parameter=None, price=7, task_limit=SENTENCES)
    phone.clock.install()
    network = PoorNetwork(phone, site.api.client, rng := Random(seed))
    phone.goto(invitation["url"])
    buttons = {
        "You are invited": ["Start"],
        "Your work could not be loaded": ["Try again"],
        "Which of these": ["I know them all", "Send them"],
        "Tap the words": ["I know them all"],
        "Translate into": ["Send translation"],
        "You have translated this already": ["Use the new text"],
    }
    endings = ["am Kai", "im Hafen", "an der Mole", "am Steg", "vor Anker", "am Ufer", "an der Pier"]
    last_typed = work_through(
        phone, network, rng, lambda source, n: f"Die Fähre {source.split()[1]} lag {endings[n % 7]}.", buttons
    )
    for _ in range(30):
        network.deliver_an_old_request()

    texts = {sources[int(each["sentence"][1:]) - 1]: each["text"] for each in project.items("/translations")}
    assert (texts, len(texts)) == (last_typed, SENTENCES)
    assert [each["status"] for each in project.items("/assignments")] == ["submitted"] * SENTENCES
    assert [(each["translations"], each["owed"]) for each in project.items("/balances")] == [(SENTENCES, 7 * SENTENCES)]
    assert [link["tasks_done"] for link in project.items("/links")] == [SENTENCES]
    for call in (
        "newcomer/next",
        "newcomer/join",
        *(f"translator/{each}" for each in ("word-test", "taps", "translation")),
    ):
        assert network.met[f"/pages/{call}"] >= set(FAULTS[:3])


def test_no_review_is_lost_or_paid_twice(site, phone):
    work = {f"Ferry {n} was moored.": f"Die Fähre {n} lag fest." for n in range(SENTENCES)}
    project = awaiting_verdicts(site.api.new_project(), work)
    project.save("graders", {"id": "gus", "price": 3})
    phone.clock.install()
    network = PoorNetwork(phone, site.api.client, rng := Random(3))
    phone.goto(link_for(project, "grader", "gus", protocol="review", task_limit=SENTENCES)["url"])
    buttons = {
        "Your work could not be loaded": ["Try again"],
        "Review this": ["Accept"],
        "You have answered this already": ["Change to the new answer"],
    }
    last_typed = work_through(phone, network, rng, lambda source, n: f"Remark {n}", buttons)
    assert {
        list(work)[int(each["sentence"][1:]) - 1]: each["comment"] for each in project.items("/grades")
    } == last_typed
    assert project.get("/graders/gus").items() >= {"grades": SENTENCES, "earned": 3 * SENTENCES}.items()
    assert network.met["/pages/grader/answer"] >= set(FAULTS)


def test_a_correction_counts_after_a_reply_was_cut_off_or_slow(site, phone):
    held, cut = [], [True] * 3
    phone.route(
        "**/translation", lambda route: (route.fetch(), route.abort()) if cut and cut.pop() else held.append(route)
    )
    phone.route("**/draft", lambda route: route.abort())
    project = at_work(site, phone)
    field(phone).fill("Die Fähre lag.")
    press(phone, "Send translation")
    expect(phone.get_by_role("alert")).to_contain_text("could not be reached")
    expect(phone.get_by_role("alert")).to_be_in_viewport(ratio=0.9)

    for text, typed_meanwhile in ((FIRST, SECOND), (SECOND, SECOND)):
        with phone.expect_request("**/translation"):
            field(phone).fill(text)
            press(phone, "Send translation")
        if typed_meanwhile != text:
            field(phone).fill(typed_meanwhile)
        eventually(lambda: phone.wait_for_timeout(10) or held).pop().continue_()
        expect(phone.locator("main")).to_contain_text("Send again" if typed_meanwhile != text else "no work")
        assert stored(project) == ([text], 7)


def test_a_second_device_is_asked_which_text_counts_and_keeps_its_own_if_it_cannot(site, page, phone):
    project = at_work(site, page, phone)
    field(phone).fill(SECOND)
    field(page).fill(FIRST)
    keys(page, "Control+Enter")
    sees(page, "no work")
    press(phone, "Send translation")
    sees(phone, "translated this already")
    project.save("grades", {"translator": "ann", "sentence": "s1", "acceptable": True})
    press(phone, "Use the new text")
    sees(phone, "Your first text stands")
    expect(phone.locator("[data-slot=stored]")).to_have_text(FIRST)
    expect(phone.get_by_label("Not saved", exact=True)).to_have_value(SECOND)
    assert stored(project) == ([FIRST], 7)


def test_a_text_stays_on_screen_when_its_time_runs_out_and_can_be_sent_unpaid(site, phone):
    project = order_of(site.api.new_project(min_words_to_tap=100), SOURCE, lease_seconds=4)
    pass_word_test(project, "ann")
    phone.goto(link_for(project, "translator", "ann")["url"])
    field(phone).fill(FIRST)
    expect(phone.locator("main")).to_contain_text("The time for this sentence has run out")
    eventually(lambda: project.items("/assignments", status="expired"))
    press(phone, "Send translation")
    sees(phone, "saved, but is not paid")
    assert stored(project) == ([FIRST], 0)


def test_a_new_link_finds_the_draft_even_on_another_device(site, page, phone):
    project = at_work(site, page)
    type_and_wait_for_the_save(page, "Die Fä")
    project.delete(f"/links/{project.items('/links')[0]['id']}")
    field(page).fill(FIRST)
    press(page, "Send translation")
    sees(page, "This link has been withdrawn")
    expect(page.get_by_role("region", name="This text has not been saved")).to_contain_text(FIRST)

    for device, draft in ((phone, "Die Fä"), (page, FIRST)):
        device.goto(link_for(project, "translator", "ann")["url"])
        expect(field(device)).to_have_value(draft)


def type_and_wait_for_the_save(page, text):
    with page.expect_response("**/draft"):
        field(page).fill(text)


def test_an_old_draft_does_not_push_aside_a_newer_one_from_another_device(site, page, phone):
    at_work(site, page, phone)
    type_and_wait_for_the_save(phone, "Das Bo")
    address = phone.url
    phone.context.set_offline(True)
    field(phone).fill("Das Boot")
    phone.goto("about:blank")
    type_and_wait_for_the_save(page, FIRST)
    phone.context.set_offline(False)
    phone.goto(address)
    page.reload()
    for device in (phone, page):
        expect(field(device)).to_have_value(FIRST)
    expect(phone.locator("#unsent")).to_contain_text("Das Boot")
    expect(page.locator("#unsent")).to_be_hidden()


def test_a_new_link_brings_up_what_only_the_browser_has_but_not_to_someone_else(site, page):
    project = at_work(site, page, sources=(SOURCE, "The quay was empty."))
    page.route("**/draft", lambda route: route.abort())
    field(page).fill("Die Fä")
    page.keyboard.insert_text("hre\0\x85")
    project.post(f"/assignments/{project.items('/assignments')[0]['id']}/decline")
    page.goto(link_for(project, "translator", "ann")["url"])
    expect(page.locator("main")).to_contain_text("You have skipped this sentence elsewhere")
    expect(field(page)).to_have_value("Die Fähre")
    page.goto(link_for(project, "translator", "bob")["url"])
    sees(page, "Which of these words")
    assert "Fähre" not in page.content()


def test_a_graders_typing_outlasts_a_new_link_and_a_lost_reply(site, page):
    project = awaiting_verdicts(site.api.new_project(), {SOURCE: FIRST})
    page.route("**/answer", lambda route: (route.fetch(), route.abort()))
    page.goto(link_for(project, "grader", "gus", protocol="review")["url"])
    page.get_by_label("Comment").fill("Loose.")
    with page.expect_response("**/next"):
        page.goto(link_for(project, "grader", "gus", protocol="review")["url"])
    expect(page.get_by_label("Comment")).to_have_value("Loose.")
    press(page, "Accept")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    page.get_by_label("Comment").fill("Too loose by far.")
    page.reload()
    sees(page, "Your earlier answer stands")
    expect(page.locator("#unsent")).to_contain_text("Too loose by far.")


def test_a_withdrawn_task_leaves_a_graders_typing_in_sight(site, page):
    project = awaiting_verdicts(site.api.new_project(), {SOURCE: FIRST})
    page.goto(link_for(project, "grader", "gus", protocol="review")["url"])
    page.get_by_label("Comment").fill("Too loose.")
    project.post("/orders/o/cancel")
    press(page, "Reject")
    sees(page, "That task has ended")
    expect(page.get_by_role("region", name="This text has not been saved")).to_contain_text("Too loose.")


@pytest.mark.parametrize("way", ["tap", "key"])
def test_a_double_press_is_one_action(site, phone, way):
    """The second press comes just after the next screen, which has its button in the same place."""
    texts = {f"Ferry {n} was moored.": f"Die Fähre {n} lag fest." for n in range(3)}
    project = awaiting_verdicts(site.api.new_project(), texts)
    phone.clock.install()
    phone.goto(link_for(project, "grader", "gus", protocol="review")["url"])
    box = phone.get_by_role("button", name="Accept").bounding_box()
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 5)

    def accept():
        phone.touchscreen.tap(box["x"] + 20, box["y"] + 20) if way == "tap" else keys(phone, "a")

    with phone.expect_response("**/answer"):
        accept()
    expect(phone.locator("#tally")).to_have_text("1 done")
    phone.clock.run_for(200)
    accept()
    expect(phone.locator("#screen")).to_have_attribute("aria-busy", "false")
    assert len(project.items("/grades")) == 1
    phone.clock.run_for(400)
    accept()
    expect(phone.locator("#tally")).to_have_text("2 done")


def test_a_busy_server_is_waited_for_calmly_and_the_text_arrives_once(site, phone):
    project, refused = at_work(site, phone), []

    def turn_away(route):
        refused.append(route)
        route.fulfill(status=503, headers={"Retry-After": "2"}, json={"detail": "busy"})

    phone.clock.install()
    phone.route("**/translator/translation", turn_away, times=6)
    field(phone).fill(FIRST)
    press(phone, "Send")
    expect(phone.get_by_text("The server is busy. This page keeps trying")).to_be_visible()
    expect(field(phone)).to_have_value(FIRST)
    eventually(lambda: phone.clock.fast_forward(5_000) or stored(project)[0])
    assert (len(refused), stored(project)) == (6, ([FIRST], 7))
    expect(phone.get_by_role("alert")).to_be_empty()
