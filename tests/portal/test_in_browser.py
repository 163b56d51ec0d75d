"""The three pages, used as people use them."""

import re

import pytest
from playwright.sync_api import expect

from tests.portal.graders import grade_by_keyboard, keys
from tests.support.api import eventually
from tests.support.people import (
    follow,
    link_for,
    open_console,
    order_of,
    pass_word_test,
    press,
    sees,
    send_word_test,
    word,
)

SOURCE, TRANSLATION = "The ferry 😀 was moored at the quay.", "Die Fähre lag am Kai."
MARKUP_IN_ID = "<img src=x onerror=alert(1)>"
MARKUP = f"<script>alert(2)</script>{MARKUP_IN_ID}"


def test_a_sentence_goes_from_word_test_to_accepted_in_the_report(site, page):
    project = order_of(site.api.new_project(), SOURCE, budget=100)
    page.goto(link_for(project, "translator", "ann", task_limit=1, completion_url=f"{site.url}/health")["url"])
    sees(page, "Which of these words")
    for place in range(3):
        page.get_by_role("checkbox").nth(place).click()
    send_word_test(page, "Continue with 3 marked")
    sees(page, "Tap the words")
    word(page, "quay").click()
    press(page, "Continue with 1 marked")
    page.get_by_label("Your translation").fill(TRANSLATION)
    press(page, "Send translation")
    page.get_by_role("link", name="Finish and return").click()
    expect(page).to_have_url(f"{site.url}/health")

    page.goto(link_for(project, "grader", "gus")["url"])
    expect(page.locator("main")).to_contain_text(TRANSLATION)
    assert "ferry" not in page.content()
    grade_by_keyboard(page, "4", "5", "y")
    sees(page, "no work for you")

    key = open_console(page, project)
    follow(page, "Orders")
    expect(page.locator(".item")).to_contain_text(
        re.compile("finished.*earned 7 points of 100 points.*1 graded and accepted")
    )
    follow(page, "Work")
    expect(page.locator(".sentence .text")).to_have_text([SOURCE, TRANSLATION])
    assert key not in page.evaluate("location.href + performance.getEntries().map((entry) => entry.name)")
    assert project.get("/clicks/ann/s1")["unknown"] == ["quay"]
    assert project.get("/grades/ann/s1/gus").items() >= {"fluency": 4, "adequacy": 5, "acceptable": True}.items()


def test_markup_shows_as_text_on_every_page(site, page):
    project = site.api.new_project()
    project.save("translators", {"id": MARKUP_IN_ID})
    project.save("sentences", {"id": "s1", "text": MARKUP})
    project.post("/orders", {"id": MARKUP_IN_ID, "sentences": ["s1"]})
    pass_word_test(project, MARKUP_IN_ID)

    def shown_as_text(place, selector, text=MARKUP):
        expect(page.locator(place).locator(selector).first).to_contain_text(text)
        expect(page.locator("main script, main img")).to_have_count(0)

    page.goto(link_for(project, "translator", MARKUP_IN_ID)["url"])
    shown_as_text("main", ".tappable")
    press(page, "I know them all")
    shown_as_text("main", "#source")
    page.get_by_label("Your translation").fill(MARKUP)
    press(page, "Send translation")
    sees(page, "no work for you")

    page.goto(link_for(project, "grader", "gus")["url"])
    shown_as_text("main", "[data-slot=translation]")
    page.get_by_label("Flawless").check()
    press(page, "Show the original")
    shown_as_text("main", "[data-slot=source]")

    press(page, "Skip")
    press(page, "Skip it")
    sees(page, "no work for you")

    page.goto(link_for(project, "grader", "ida", protocol="review")["url"])
    sees(page, "Review")
    keys(page, "Home", "Shift+End", "2")
    for selector in ("[data-slot=source]", "[data-slot=translation]", "[data-slot=errors]"):
        shown_as_text("main", selector)


def test_a_reload_loses_nothing(site, page):
    project = order_of(site.api.new_project(), SOURCE, "Another sentence.")
    page.goto(link_for(project, "translator", "ann")["url"])
    for heading in ("Which of these words", "Tap the words"):
        sees(page, heading)
        words = page.get_by_role("checkbox").all_text_contents()
        page.get_by_role("checkbox").last.click()
        page.reload()
        expect(page.get_by_role("checkbox")).to_have_text(words)
        expect(page.get_by_role("checkbox", checked=True)).to_have_text(words[-1:])
        (send_word_test if heading.startswith("Which") else press)(page, "Continue with 1 marked")
    page.get_by_label("Your translation").fill("Halb fert")
    page.reload()
    expect(page.get_by_label("Your translation")).to_have_value("Halb fert")
    assert len(project.items("/assignments")) == 1


@pytest.mark.parametrize(
    ("language", "text", "forwards", "second_word"),
    [
        ("en", "A ferry came.", "ArrowRight", "ferry"),
        ("ar", "وصلت السفينة إلى الميناء.", "ArrowLeft", "السفينة"),
        ("zh", "我们喜欢音乐。", "ArrowRight", "喜欢"),
    ],
)
def test_a_translator_needs_only_the_keyboard_in_any_script(site, page, language, text, forwards, second_word):
    project = order_of(site.api.new_project(source=language), text)
    if project.send("POST", "/word-tests", {"translator": "bob"}).is_success:
        pass_word_test(project, "ann")
    page.goto(link_for(project, "translator", "ann")["url"])
    expect(page.locator(".tappable")).to_have_text(text)
    for key in ("Tab", forwards, "Space", "Enter"):
        page.keyboard.press(key)
    sees(page, "Translate into German")
    page.keyboard.type(TRANSLATION)
    page.keyboard.press("Control+Enter")
    sees(page, "no work for you")
    assert project.get("/clicks/ann/s1")["unknown"] == [second_word]
    assert project.get("/translations/ann/s1")["text"] == TRANSLATION


def test_a_translator_can_skip_and_is_told_of_a_lost_sentence_or_link(site, page):
    project = order_of(site.api.new_project(), SOURCE, "Another sentence.")
    pass_word_test(project, "ann")
    link = link_for(project, "translator", "ann")
    page.goto(link["url"])
    press(page, "Skip this sentence")
    press(page, "Skip it")
    [declined] = eventually(lambda: project.items("/assignments", status="declined"))
    expect(page.locator(".tappable")).not_to_have_text(project.get(f"/sentences/{declined['sentence']}")["text"])
    project.post("/orders/o/cancel")
    press(page, "I know them all")
    sees(page, "no longer needed")
    project.delete(f"/links/{link['id']}")
    press(page, "Continue")
    sees(page, "This link has been withdrawn")


def test_a_refused_translation_stays_on_the_screen_with_what_to_mend(site, page):
    source = "The ferry was moored at the quay until the squall abated, and %d passengers waited for news all night."
    draft = "Die Fähre lag am Kai, bis die Bö nachließ, und Passagiere warteten die ganze Nacht auf Nachricht."
    project = order_of(site.api.new_project(), source, refuse_errors=True)
    pass_word_test(project, "ann")
    page.set_viewport_size({"width": 360, "height": 560})
    page.goto(link_for(project, "translator", "ann", task_limit=1)["url"])
    press(page, "I know them all")
    page.get_by_label("Your translation").fill(draft)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("has not been sent.*%d"))
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_label("Your translation")).to_have_value(draft)
    assert (project.items("/translations"), project.get("/orders/o")["spent"]) == ([], 0)

    page.get_by_label("Your translation").fill(draft.replace("Passagiere", "%d Passagiere"))
    press(page, "Send translation")
    sees(page, "All done")
    expect(page.locator("#alert")).to_be_empty()
    assert [lease["status"] for lease in project.items("/assignments")] == ["submitted"]


def test_a_translator_is_not_stuck_on_a_task_that_has_been_deleted(site, page):
    project = order_of(site.api.new_project(), SOURCE)
    pass_word_test(project, "ann")
    page.goto(link_for(project, "translator", "ann")["url"])
    sees(page, "Tap the words")
    project.post("/orders/o/cancel")
    project.delete("/orders/o")
    press(page, "I know them all")
    sees(page, "no work")
    expect(page.locator("#alert")).to_contain_text("withdrawn")
