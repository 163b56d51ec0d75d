"""From an empty service to the translated file and the payments, through the pages alone."""

import csv
import re

from playwright.sync_api import expect
from wordfreq import zipf_frequency

from tests.console.steps import assert_usable, choose_file, confirm, download, press, shows
from tests.support.api import ADMIN_KEY
from tests.support.browser import new_page
from tests.support.people import follow, sees, send_word_test, sign_in

GERMAN = {"The ferry leaves at noon.": "Die Fähre fährt am Mittag ab.", "Wait at the quay.": "Warten Sie am Kai."}
CORRECTED = "Bitte warten Sie am Kai."
KNOWN_FROM = 2
"""The Zipf frequency from which the translator knows a word. Answers that did not fit would get them flagged."""
CATALOG = "".join(f'msgid "{source}"\nmsgstr ""\n\n' for source in GERMAN)


def prepare(page):
    sign_in(page, ADMIN_KEY)
    for label, value in (("Name", "harbour"), ("Translate from", "English"), ("Translate into", "german")):
        page.get_by_label(label, exact=True).fill(value)
    press(page, "Make the project")
    follow(page, "Upload a file")
    choose_file(page, "File", "signs.po", CATALOG)
    shows(page, "2 sentences to translate, with 9 words.")
    assert_usable(page)
    press(page, "Store the document")
    shows(page, "The document is stored.")

    # They come at random, and would change what the grader earns.
    follow(page, "Settings")
    page.get_by_label("Attention checks").fill("0")
    press(page, "Save")
    shows(page, "Saved.")

    follow(page, "Instructions")
    page.get_by_label("What they should know").fill("Address the reader as Sie.")
    press(page, "Save the instructions")
    page.get_by_label("Term", exact=True).fill("quay")
    page.get_by_label("Its translation").fill("Kai")
    press(page, "Add the term")
    expect(page.get_by_role("cell", name="Kai")).to_be_visible()


def order(page):
    """Returns the addresses for translators and for graders."""
    follow(page, "Overview")
    follow(page, "Get a quote")
    for label, value in (("Pay translators", "0,07"), ("Pay graders", "0.29"), ("Budget", "0.10")):
        page.get_by_label(label).fill(value)
    press(page, "See the quote")
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("at €0.07 a word€0.63 to €1.89.*€0.58 to €1.74.*run out")
    )
    assert_usable(page)
    confirm(page, "Open the order")
    addresses = [
        page.get_by_label(f"Address for {role}", exact=True).input_value() for role in ("translators", "graders")
    ]
    assert_usable(page)
    confirm(page, "Close")
    sees(page, "order-1")
    return addresses


def translate(page):
    sees(page, "Which of these words")
    for word in page.get_by_role("checkbox").all():
        if zipf_frequency(word.text_content(), "en") < KNOWN_FROM:
            word.click()
    send_word_test(page, "Continue")
    for _ in GERMAN:
        page.get_by_role("button", name="I know them all").click()
        shows(page, "Address the reader as Sie.")
        source = page.locator("#source").text_content()
        page.get_by_label("Your translation").fill(GERMAN[source])
        page.get_by_role("button", name="Send translation").click()
        expect(page.get_by_label("Your translation")).to_be_hidden()
    sees(page, "no work for you")


def review(page):
    for _ in GERMAN:
        sees(page, "Review")
        with page.expect_response("**/grader/answer"):
            page.get_by_role("button", name="Accept").click()
    sees(page, "no work for you")


def test_a_requester_gets_a_file_translated_and_pays_for_it(browser, site, page):
    prepare(page)
    for_translators, for_graders = order(page)

    with new_page(browser, site) as translator:
        translator.goto(for_translators)
        translator.get_by_role("button", name="Start").click()
        sees(translator, "no work for you")
        follow(page, "Overview")
        shows(page, "Out of money")
        press(page, "Top up")
        expect(page.get_by_label("Add to the budget")).to_have_value("0.53")
        confirm(page, "Top up")
        shows(page, "The budget has been raised.")
        translator.reload()
        translate(translator)
    with new_page(browser, site) as grader:
        grader.goto(for_graders)
        grader.get_by_role("button", name="Start").click()
        review(grader)

    follow(page, "Work")
    press(page.locator(".sentence", has_text="quay"), "Correct")
    page.get_by_label("Corrected translation").fill(CORRECTED)
    confirm(page, "Accept as corrected")
    follow(page, "Overview")
    shows(page, "Everything is translated")
    name, content = download(page, "Download the translation")
    assert name == "signs.de.po"
    assert re.findall(r'msgstr "(.+)"', content.decode()) == [GERMAN["The ferry leaves at noon."], CORRECTED]

    follow(page, "Payments")
    name, content = download(page, "Download what is owed")
    assert [row["owed_decimal"] for row in csv.DictReader(content.decode("utf-8-sig").splitlines())] == ["0.63", "0.58"]
    choose_file(page, "The file that you paid", name, content)
    shows(page, "€1.21 to 2 people.")
    press(page, "Record as paid")
    shows(page, "Still owed€0.00")

    follow(page, "Files")
    choose_file(page, "File", "more.txt", "Mind the gap.")
    press(page, "Store the document")
    follow(page, "Order the translation")
    shows(page, "1 grader (€0.29 a sentence), 1 translator (€0.07 a word)")
    press(page, "See the quote")
    confirm(page, "Open the order")
    sees(page, "order-2")
    expect(page.locator(".item h3")).to_have_text(["For graders active", "For translators active"])
    expect(page.get_by_text("Needs attention")).to_have_count(0)
