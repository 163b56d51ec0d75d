"""Every screen: empty and full, wide and on a phone, light and dark, and with hostile text in every field."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from app.demo.cheats import JUNK_TYPER, PASTER
from app.demo.graders import GUESSER
from app.demo.order import ORDER
from tests.console.steps import assert_usable, press, settle, shows, visit
from tests.support.api import ADMIN_KEY, eventually
from tests.support.browser import new_page
from tests.support.people import follow, open_console, sees, sign_in

WIDE = {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"}
PHONE = {"viewport": {"width": 340, "height": 700}, "color_scheme": "dark"}
SECTIONS = [
    *("", "files", "instructions", "orders", "new-order", "work", "translators", "graders", "invitations"),
    *("queue?text=The+ferry+left.", "payments", "method", "settings"),
]
OF_THE_DEMO = [*SECTIONS, f"orders/{ORDER}", f"translators/{PASTER}", f"graders/{GUESSER}"]
READS = {
    "Refresh",
    "Forget key",
    "Show more",
    "Export",
    "Download what is owed",
    "Download the results as a table",
    "Download the translations as a table",
}
HOSTILE = f"<img src=x onerror=alert(1)>#?%{'W' * 150}"
MARKUP = f"<script>alert(2)</script><img src=x> {HOSTILE}"


@pytest.fixture(scope="module")
def serve_options():
    return ["--demo"]


@pytest.fixture(scope="module")
def demo(site):
    project = site.api.at_project("demo")
    eventually(lambda: all(job["status"] == "succeeded" for job in project.items("/jobs")))
    return project


@pytest.mark.parametrize("device", [WIDE, PHONE], ids=["wide", "phone"])
def test_every_screen_of_a_full_project_is_usable(browser, site, demo, device):
    with new_page(browser, site, **device) as page:
        page.goto("/")
        sees(page, "Open the console")
        assert_usable(page)
        sign_in(page, ADMIN_KEY)
        assert_usable(page)
        for path in OF_THE_DEMO:
            visit(page, demo, path)
            assert_usable(page)


def test_every_screen_of_an_empty_project_is_usable_and_none_is_blank(site, page):
    open_console(page, project := site.api.new_project(), "write")
    shows(page, "Next: upload the file")
    for path in SECTIONS:
        visit(page, project, path)
        expect(page.locator("#screen :is(.empty, form, .headline, .primary)").first).to_be_visible()
        assert_usable(page)


def test_a_read_key_sees_every_screen_and_is_offered_no_action(page, demo):
    open_console(page, demo)
    offered = set()
    for path in OF_THE_DEMO:
        visit(page, demo, path)
        expect(page.get_by_text("This cannot be shown")).to_have_count(0)
        expect(page.locator("a[href*=new-order], input[type=file], textarea")).to_have_count(0)
        offered.update(page.get_by_role("button").all_text_contents())
        if path != "method":
            assert not re.search("[ψθ]|CRR", page.locator("main").text_content())
    assert offered == READS


def test_the_demos_cheats_come_first_and_are_plain_in_the_table_and_the_queue(page, demo):
    open_console(page, demo)
    expect(page.locator("h2").first).to_have_text("Needs attention")
    for title, person in (("Machine translation", PASTER), ("Many errors", JUNK_TYPER), ("Unreliable", GUESSER)):
        visit(page, demo)
        follow(page.locator(".needs", has_text=title), "See the evidence")
        expect(page.locator("tbody td:first-child")).to_have_text([re.compile(f"{person} {title.lower()}")])
    visit(page, demo, "queue?text=The+ferry+left.")
    expect(page.locator("tbody tr")).to_have_count(10)
    for rows in (20, 27):
        press(page, "Show more")
        expect(page.locator("tbody tr")).to_have_count(rows)
    shows(page, f"{PASTER} machine translation")


def test_each_plot_follows_its_conclusion_and_has_its_numbers(page, demo):
    open_console(page, demo)
    visit(page, demo, "method")
    expect(page.locator("section:has(.headline)").locator("svg[role=img]")).to_have_count(4)
    for section in page.locator("section").all():
        section.get_by_text("Show the numbers").click()
        expect(section.get_by_role("cell").first).to_be_visible()
    assert_usable(page)


def hostile_project(api):
    project = api.at_project(quote(HOSTILE, safe=""))
    api.post("/projects", {"id": HOSTILE, "source_language": "en", "target_language": "ar", "instructions": MARKUP})
    project.call("POST", "/documents", content=b"Good morning.", params={"id": HOSTILE, "format": "text"})
    project.call("PUT", "/glossary", {"items": [{"source": HOSTILE, "target": HOSTILE, "note": MARKUP}]})
    project.patch("", {"checks": dict.fromkeys(["copy", "script", "language", "noise"], "warning")})
    project.save("translators", {"id": HOSTILE, "price": 5})
    project.save("sentences", {"id": HOSTILE, "text": MARKUP, "context": MARKUP})
    project.post("/orders", {"id": HOSTILE, "sentences": [HOSTILE], "instructions": MARKUP, "min_verdicts": 2})
    project.post(f"/orders/{project.id}/claim", {"translator": HOSTILE})
    work = {"translator": HOSTILE, "sentence": HOSTILE}
    project.save("translations", work | {"text": MARKUP})
    errors = [
        {"start": 0, "end": 9, "severity": "major", "category": HOSTILE},
        {"start": 5, "end": 5, "severity": "minor"},
    ]
    review = {"comment": MARKUP, "correction": f"{MARKUP}!", "errors": errors}
    project.save("grades", work | review | {"grader": HOSTILE, "acceptable": True})
    project.post("/invitations", {"role": "grader", "order": HOSTILE})
    project.post("/payments", {"id": HOSTILE, "items": [{"id": HOSTILE, "amount": 1}]})
    return project


def test_users_text_stays_text_and_a_long_id_wraps(browser, site):
    project = hostile_project(site.api)
    pages = [f"{section}/{project.id}" for section in ("orders", "translators", "graders")]
    with new_page(browser, site, **PHONE) as page:
        sign_in(page, ADMIN_KEY)
        assert_usable(page)
        for path in [each for each in SECTIONS if each != "settings"] + pages:
            visit(page, project, path)
            settle(page)
            expect(page.locator("#screen")).to_contain_text(HOSTILE if path != "method" else "<img")
            expect(page.locator("#screen :is(script, img)")).to_have_count(0)
            assert_usable(page)
        for action in ("Erase", "Deactivate"):
            press(page, action)
            expect(page.get_by_role("dialog")).to_contain_text(HOSTILE)
            assert page.get_by_role("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
            press(page, "Go back")
