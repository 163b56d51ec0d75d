"""A crowd that comes by one address, and is paid."""

import csv
import io
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.portal.graders import keys
from tests.support.browser import new_page
from tests.support.people import invite, press, sees, send_word_test

CROWD = 8


def exported(project, **query):
    return project.send("GET", "/exports/payments", params={"order": "o"} | query).content


def test_people_join_by_one_address_finish_an_order_and_are_paid(browser, site):
    project = site.api.new_project(currency="GBP")
    sentences = [{"id": f"s{n}", "text": f"Ferry {n} is {'very ' * (n % 3)}late."} for n in range(CROWD)]
    project.save("sentences", *sentences)
    project.post("/orders", {"id": "o", "sentences": [each["id"] for each in sentences], "budget": 1000})
    terms = {"order": "o", "id_parameter": "PROLIFIC_PID", "completion_code": "C0FFEE", "consent": "We keep texts."}
    address = invite(project, **terms, seats=CROWD, price=5, price_per_word=3, task_limit=1)["url"]
    people = [f"{n:024x}" for n in range(CROWD)]

    with ExitStack() as open_pages:
        pages = [open_pages.enter_context(new_page(browser, site)) for _ in people]
        for page, person in zip(pages, people, strict=True):
            page.goto(f"{address}?PROLIFIC_PID={person}&STUDY_ID=7")
            page.get_by_label("I agree").check()
            press(page, "Start")
        for page in pages:
            sees(page, "Which of these words")
            page.get_by_role("checkbox").first.focus()
            keys(page, *["Space", "ArrowRight"] * 3, "Enter", "y")
        for page in pages:
            sees(page, "Tap the words")
            keys(page, "Tab", "Enter")
        for page in pages:
            number = page.locator("#source").inner_text().split()[1]
            page.get_by_label("Your translation").fill(f"Die Fähre {number} kommt zu spät.")
            keys(page, "Control+Enter")
        for page in pages:
            expect(page.locator("main")).to_contain_text("C0FFEE")
        earned = [page.locator("#earned").inner_text() for page in pages]

        pages[0].goto(f"{address}?PROLIFIC_PID=late")
        sees(pages[0], "This invitation is full")
        pages[0].goto(f"{address}?PROLIFIC_PID={people[1]}")
        sees(pages[0], "All done")

        grader = pages[0]
        grader.goto(invite(project, "grader", order="o", protocol="review", price=2, id_parameter=None)["url"])
        press(grader, "Start")
        for done in range(CROWD):
            expect(grader.locator("#tally")).to_have_text(f"{done} done")
            keys(grader, "Home", "a")
        expect(grader.locator("main")).to_contain_text("This work has ended. There is no need to come back.")

    order, rows = project.get("/orders/o"), list(csv.DictReader(io.StringIO(exported(project).decode("utf-8-sig"))))
    words = sum(len(each["text"].split()) for each in sentences)
    assert (order["status"], order["accepted"], order["spent"]) == ("finished", CROWD, 5 * CROWD + 3 * words)
    owed = {row["id"]: int(row["owed"]) for row in rows}
    assert sum(owed[person] for person in people) == order["spent"]
    assert sum(owed.values()) == order["spent"] + order["grading_cost"]
    assert earned == [f"Earned: £{owed[person] / 100:.2f}" for person in people]

    paid = {"params": {"id": "bonuses", "format": "csv"}, "content": exported(project, format="bulk")}
    assert project.call("POST", "/imports/payments", **paid)["total"] == sum(owed.values())
    assert exported(project, format="bulk") == b""


def test_an_invitation_says_why_it_lets_no_one_in_and_asks_for_consent_first(site, page):
    project = site.api.new_project()
    invitation = invite(project, consent="<b>We keep texts.</b>")
    address = f"/invitations/{invitation['id']}"
    page.goto(f"{invitation['url']}?PID=eve")
    expect(page.locator("main")).to_contain_text("<b>We keep texts.</b>")
    press(page, "Start")
    expect(page.get_by_label("I agree")).to_be_focused()

    project.patch(address, {"expires_at": invitation["created_at"]})
    page.get_by_label("I agree").check()
    press(page, "Start")
    sees(page, "This invitation has expired")
    project.delete(address)
    page.get_by_label("Language of this page").select_option("de")
    sees(page, "Einladung")
    page.get_by_role("combobox").select_option("en")
    sees(page, "This invitation has been withdrawn")
    assert project.items("/translators") == []


def test_one_press_of_enter_does_not_send_the_word_test(site, page):
    project = site.api.new_project()
    project.save("sentences", {"id": "s1", "text": "The ferry is late."})
    project.post("/orders", {"id": "o", "sentences": ["s1"]})
    page.goto(f"{invite(project)['url']}?PID=eve")
    press(page, "Start")
    page.get_by_role("checkbox").first.focus()
    keys(page, "Enter", "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("0 of 40")
    press(page, "Look again")
    assert project.items("/word-tests", answered=True) == []
    send_word_test(page, "I know them all")
    sees(page, "Tap the words")
