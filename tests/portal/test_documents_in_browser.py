"""A document's sentence on the pages: its neighbours, codes, limits and suggestion."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.documents.shop import Shop
from tests.formats.test_xliff import unit_1, version_1
from tests.support.people import link_for, pass_word_test, press, sees

UNITS = [
    unit_1("Welcome &lt;img src=x&gt;", "<target>Willkommen</target>"),
    unit_1(
        'Ask <g id="1" ctype="bold">the crew</g> for <x id="2" equiv-text="item"/> ',
        '<target state="needs-review-translation">Frag die Crew nach</target>',
        ' maxwidth="24"',
    ),
    unit_1("Dogs travel free."),
]


def test_a_translator_and_a_reviewer_see_the_surroundings_and_insert_the_codes(site, page):
    shop = Shop(project := site.api.new_project())
    shop.upload(version_1("".join(UNITS)), "xliff")
    shop.order(run_length=5, refuse_errors=True)
    pass_word_test(project, "ann")
    page.goto(link_for(project, "translator", "ann")["url"])
    expect(page.get_by_role("checkbox")).to_have_text(["Ask", "the", "crew", "for"])
    press(page, "I know them all")

    expect(page.get_by_label("The text before it").locator("span")).to_have_text(["Welcome <img src=x>", "Willkommen"])
    expect(page.get_by_label("The text after it")).to_have_text("Dogs travel free.")
    expect(page.locator("#source code")).to_have_text(["<1>", "</1>", "<2/>"])
    expect(page.locator("main")).to_contain_text("Characters: at most 24")
    assert Axe().run(page).violations_count == 0
    field = page.get_by_label("Your translation")
    expect(field).to_have_value("")
    press(page, "Start from this")
    page.keyboard.type(" ")
    page.get_by_role("button", name="<2/>").click()
    field.evaluate("field => field.setSelectionRange(5, 13)")
    page.get_by_role("button", name="<1>", exact=True).click()
    expect(field).to_have_value("Frag <1>die Crew</1> nach <2/>")
    press(page, "Send translation")
    press(page, "I know them all")
    expect(page.get_by_label("The text before it")).to_contain_text("Frag <1>die Crew</1> nach <2/>")

    page.goto(link_for(project, "grader", "gus", protocol="review")["url"])
    expect(page.get_by_label("The text before it")).to_contain_text("Willkommen")
    press(page, "Edit")
    page.get_by_label("Your correction").fill("Frag <1>an Bord</1> nach ")
    page.get_by_role("button", name="<2/>").click()
    page.keyboard.type(" ")
    press(page, "Accept edit")
    sees(page, "no work")
    assert '>Frag <g id="1" ctype="bold">an Bord</g> nach <x id="2" equiv-text="item"/> </target>' in shop.translated()
    assert project.items("/translations")[0]["text"] == "Frag <1>die Crew</1> nach <2/> "
