"""What a requester can do, and what happens when it goes wrong."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.console.steps import assert_usable, choose_file, confirm, download, press, shows, visit
from tests.files.label_studio import annotation, span, task
from tests.orders.desk import GERMAN, Desk
from tests.support.api import ADMIN_KEY
from tests.support.crowds import post_simulated_crowd
from tests.support.people import follow, open_console, sees, sign_in


@pytest.fixture
def desk(site, page):
    desk = Desk(site.api.new_project(currency="GBP")).with_crowd("abc", 3)
    open_console(page, desk.project, "write")
    return desk


def test_a_wrong_key_is_told_what_to_do_and_a_right_one_is_forgotten(site, page):
    page.goto("/pages/report")
    page.get_by_label("API key").fill("not-a-key")
    press(page, "Open")
    expect(page.locator("form .alert")).to_contain_text("does not know that key")
    shows(page, "dragoman create-key")
    open_console(page, site.api.new_project(), "write")
    follow(page, "People")
    follow(page, "Invitations")
    press(page, "Invite graders")
    confirm(page, "Make the invitation")
    expect(page.get_by_role("dialog").get_by_label("Address for graders")).to_have_value(re.compile("/pages/join/"))
    address = page.get_by_label("Address for graders").input_value()
    confirm(page, "Close")
    page.reload()
    press(page, "Show the address")
    expect(page.get_by_label("Address for graders")).to_have_value(address)
    confirm(page, "Close")
    press(page, "Forget key")
    sees(page, "Open the console")
    assert page.evaluate("JSON.stringify([sessionStorage, localStorage])") == "[{},{}]"


def test_a_revoked_key_leads_back_to_the_start(site, desk, page):
    site.api.delete(f"/keys/{site.api.items('/keys')[-1]['id']}")
    press(page, "Refresh")
    shows(page, "This key no longer works")


def test_offline_it_says_so_and_keeps_the_data(desk, page):
    page.context.set_offline(True)
    press(page, "Refresh")
    expect(page.locator("#connection")).to_contain_text("No connection")
    shows(page, "3 sentences · 3 active translators")
    assert_usable(page)
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()


def test_a_reload_that_cannot_reach_the_api_is_no_sign_out(desk, page):
    page.route("**/v1/**", lambda route: route.abort())
    page.reload()
    expect(page.locator("#connection")).to_contain_text("No connection")
    page.unroute("**/v1/**")
    press(page, "Try again")
    sees(page, desk.project.id)


def test_an_address_that_leads_nowhere_says_so(desk, page):
    for path in ("orders/none", "translators/none", "nowhere", "work?order=none", "orders/%E0"):
        visit(page, desk.project, path)
        shows(page, "This cannot be shown")


def test_a_top_up_whose_reply_was_lost_is_not_made_twice(desk, page):
    desk.order(budget=100)
    visit(page, desk.project, "orders/o")
    press(page, "Top up")
    page.get_by_label("Add to the budget").fill("1.15")
    page.route("**/top-up", lambda route: (route.fetch(), route.abort()), times=1)
    press(page.get_by_role("dialog"), "Top up")
    expect(page.get_by_role("dialog")).to_contain_text("No connection")
    confirm(page, "Top up")
    shows(page, "£0.00 of £2.15")


def test_an_amount_that_could_be_misread_is_refused(desk, page):
    desk.order(budget=100)
    visit(page, desk.project, "orders/o")
    press(page, "Top up")
    for typed in ("1,000", "1.000,00", "-1", "1e3"):
        page.get_by_label("Add to the budget").fill(typed)
        assert "at most 2 decimals" in page.get_by_label("Add to the budget").evaluate("it => it.validationMessage")


def test_a_slow_action_neither_is_lost_with_its_dialog_nor_replaces_the_next_screen(desk, page):
    desk.order(budget=100)
    held = []
    page.route("**/top-up", lambda route: held.append(route))
    visit(page, desk.project, "orders/o")
    press(page, "Top up")
    page.get_by_label("Add to the budget").fill("1")
    with page.expect_request("**/top-up"):
        press(page.get_by_role("dialog"), "Top up")
    press(page, "Go back")
    follow(page, "Instructions")
    page.get_by_label("Term", exact=True).fill("quay")
    page.get_by_label("What they should know").fill("Be brief.")
    held[0].continue_()
    shows(page, "The budget has been raised.")
    expect(page.get_by_label("Term", exact=True)).to_have_value("quay")
    page.reload()
    expect(page.get_by_label("What they should know")).to_have_value("Be brief.")


def test_an_order_is_steered_and_nothing_that_spends_or_ends_it_goes_unasked(desk, page):
    desk.order(budget=100, lease_seconds=77)
    desk.claim("a")
    visit(page, desk.project, "orders/o")
    press(page, "Pause")
    shows(page, "Paused.")
    for action, status in (("Resume", "open"), ("Cancel the order", "cancelled")):
        before = desk.totals()
        press(page, action)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert desk.totals() == before
        press(page, action)
        confirm(page, action)
        expect(page.locator(".heading .badge")).to_have_text(status)
    press(page, "Delete")
    confirm(page, "Delete")
    shows(page, "No orders yet")


def test_a_refused_term_is_named_by_its_label_and_only_changed_terms_are_sent(desk, page):
    desk.order(budget=100, accept_above=0.575)
    desk.claim("a")
    visit(page, desk.project, "orders/o")
    press(page, "Change terms")
    page.get_by_label("Budget").fill("0.01")
    press(page.get_by_role("dialog"), "Change")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Budget (GBP): ")
    assert_usable(page)
    page.get_by_label("Budget").fill("2")
    with page.expect_request(lambda request: request.method == "PATCH") as sent:
        confirm(page, "Change")
    assert sent.value.post_data_json == {"budget": 200}


def test_a_stalled_order_looks_so_in_the_list_and_its_remedy_is_a_button(desk, page):
    desk.order("s1", min_verdicts=2)
    lease = desk.hand_in("a")
    desk.grade(lease, True, grader="x")
    desk.grade(lease, False, grader="y")
    follow(page, "Orders")
    expect(page.locator(".item h2")).to_have_text("o stalled Held by a tie")
    follow(page, "o")
    press(page, "Buy new translations")
    confirm(page, "Buy new translations")
    expect(page.get_by_text("Needs attention")).to_have_count(0)
    assert desk.claim("b")


def test_what_was_accepted_ungraded_is_told_apart_everywhere(desk, page):
    desk.project.call("POST", "/documents", content=b"The cat sat.", params={"id": "d", "format": "text"})
    desk.project.post("/orders", {"id": "o", "documents": ["d"], "accept_above": 0})
    desk.hand_in("a", "Die Katze saß.")
    for path in ("", "files", "orders", "orders/o", "work?order=o", "translators/a"):
        visit(page, desk.project, path)
        expect(page.locator(":is(.legend li, .badge)", has_text="accepted").first).to_contain_text("accepted ungraded")
        expect(page.locator(":is(.legend li, .badge)", has_text="graded and")).to_have_count(0)


def test_work_is_searched_and_decided_in_place(desk, page):
    desk.order("s1")
    desk.attempt("a", True)
    desk.project.save("translations", {"translator": "b", "sentence": "s1", "text": "Die Katze lag auf der Matte."})
    follow(page, "Work")
    page.get_by_label("Search").fill("KATZE")
    expect(page.locator(".sentence")).to_have_count(1)
    page.reload()
    expect(page.locator(".sentence")).to_have_count(1)

    press(page, "Reject")
    page.get_by_label("Comment").fill("Too literal.")
    confirm(page, "Reject")
    shows(page, "awaiting a translator")
    assert desk.project.items("/grades")[-1].items() >= {"overrules": True, "comment": "Too literal."}.items()
    press(page, "Accept")
    shows(page, "The requester accepted")
    assert desk.result("state", "translator") == ("accepted", "b")

    page.get_by_text("1 other translation").click()
    press(page.locator("details .translation"), "Correct")
    page.get_by_label("Corrected translation").fill("The cat sat on the mat.")
    page.keyboard.press("Escape")
    press(page, "Accept as corrected")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Corrected translation: ")
    page.get_by_label("Corrected translation").fill("Die Katze hockte auf der Matte.")
    confirm(page, "Accept as corrected")
    shows(page, f"Die Katze hockte auf der Matte.Corrected from{GERMAN[0]}")
    assert_usable(page)
    for translator in "ba":
        press(page.locator("details .translation"), "Accept")
        expect(page.locator(".translation").first.locator(".facts a").first).to_have_text(translator)
    assert desk.result("text") == ("Die Katze hockte auf der Matte.",)
    press(page, "Take back")
    confirm(page, "Take back")
    assert desk.result("translator") == ("b",)


def test_one_of_two_thousand_is_found_and_dealt_with(desk, page):
    project = desk.project
    project.save("translators", *({"id": f"w{n:04}"} for n in range(2000)))
    test = project.post("/word-tests", {"translator": "w1987"})
    project.post(f"/word-tests/{test['id']}/answer", {"unknown": []})
    follow(page, "People")
    press(page, "Show more")
    shows(page, "50 of 2,003")
    page.get_by_label("Search").fill("W1987")
    expect(page.locator("tbody td:first-child")).to_have_text(["w1987 overclaiming"])
    follow(page, "w1987")
    press(page, "Clear the flag: overclaiming")
    shows(page, "You cleared the flag")
    press(page, "Deactivate")
    confirm(page, "Deactivate")
    expect(page.locator(".heading .badge")).to_have_text(["inactive"])
    name, content = download(page, "Export")
    assert (name, json.loads(content)["word_tests"][0]["id"]) == ("w1987.json", test["id"])

    visit(page, project, "queue?text=Ahoy.")
    shows(page, "Left out: 1 inactive translator.")
    page.get_by_label("Find a translator").fill("1987")
    expect(page.locator("tbody td:first-child")).to_have_text(["w1987 inactive"])
    follow(page, "w1987")
    press(page, "Erase")
    confirm(page, "Erase")
    sees(page, "People")
    project.refused(404, "GET", "/translators/w1987")


def test_a_table_shows_its_errors_by_row_and_then_its_first_rows(desk, page):
    follow(page, "Files")
    choose_file(page, "File", "signs.csv", "Key,English\nx,Ahoy.\n")
    shows(page, "the header has no column text")
    page.get_by_label("Column for id").fill("Key")
    choose_file(page, "File", "more.csv", "Key,text\nx,<b>Ahoy.\nx,Again.\ny,\n")
    shows(page, "The file has 2 errors. Nothing was stored.")
    expect(page.locator("tbody td")).to_have_text(["3", "text", re.compile("row 2"), "4", "text", "must not be empty"])
    assert_usable(page)
    choose_file(page, "File", "mended.csv", "Key,text\nx,<b>Ahoy.\n")
    expect(page.locator("tbody td")).to_have_text(["2", "x", "<b>Ahoy."])
    assert len(desk.project.items("/sentences")) == 3
    press(page, "Store the file")
    shows(page, "4 not ordered")

    for name, kind in (("a.xlsx", "sentences"), ("a.md", "document")):
        choose_file(page, "File", name, "Ahoy.")
        expect(page.get_by_label("What the file holds")).to_have_value(kind)
    page.get_by_label("What the file holds").select_option(label="An engine's output")
    name, content = download(page, "Download the sentences")
    choose_file(page, "File", name, content)
    shows(page, "Machine translations: 4 new")

    follow(page, "Order the translation")
    page.get_by_label("No graders").check()
    press(page, "See the quote")
    expect(page.get_by_role("dialog")).to_contain_text("The present translators, as they come£")
    confirm(page, "Open the order")
    shows(page, "4 awaiting a translator")


def test_a_crowd_platforms_results_are_mapped_and_a_label_is_named(desk, page):
    follow(page, "Files")
    page.get_by_label("What the file holds").select_option(label="A table of translations")
    page.get_by_text("Columns and format").click()
    for field, column in {"translator": "WorkerId", "source text": "Input.text*", "text": "Answer.text*"}.items():
        page.get_by_label(f"Column for {field}", exact=True).fill(column)
    batch = "WorkerId,Input.text1,Input.text2,Answer.text1,Answer.text2\nA1,The quay.,The tide.,Der Kai.,Die Flut.\n"
    choose_file(page, "File", "batch.csv", batch)
    shows(page, "Translations: 2 new")
    assert_usable(page)

    page.get_by_label("What the file holds").select_option(label="A Label Studio export")
    page.get_by_label("Label of unknown words").fill("Hard")
    work = annotation(1, span(2, 5, label="Name"), span(6, 10, label="Hard"))
    choose_file(page, "File", "export.json", json.dumps([task(1, work)]))
    shows(page, "Clicks: 1 new")


def test_a_glossary_is_replaced_from_a_file_and_loses_a_term(desk, page):
    follow(page, "Instructions")
    page.get_by_text("Replace it from a file").click()
    choose_file(page, "Glossary file", "terms.csv", "English,German\nquay,Kai\nferry,Fähre\n")
    press(page, "Replace the glossary")
    press(page, "Remove")
    confirm(page, "Remove")
    assert desk.project.items("/glossary") == [{"source": "ferry", "target": "Fähre", "note": None}]


def test_an_experiment_and_an_evaluation_start_and_stop_from_a_button(site, page):
    project = site.api.new_project()
    post_simulated_crowd(project, size=8, sentences=9, each=9, grades=60)
    open_console(page, project, "write")
    follow(page, "Method")
    press(page, "Run an experiment")
    expect(page.get_by_role("progressbar", name="Progress of the experiment")).to_be_visible()
    shows(page, "of the requests, very likely")
    press(page, "Run an evaluation")
    expect(page.locator("section", has_text="automatic scores")).to_contain_text("From ")

    long_job = project.post("/experiments", {"folds": 5})
    page.reload()
    press(page, "Cancel")
    shows(page, "The last experiment was cancelled.")
    assert project.wait(long_job)["cancelled"]


def test_an_admin_lets_a_colleague_in_and_out_and_deletes_the_project_by_its_name(site, page):
    project = site.api.new_project()
    sign_in(page, ADMIN_KEY)
    visit(page, project, "settings")
    page.get_by_label("Whom it is for").fill("Accounts")
    press(page, "Make a key")
    colleague = project.with_key(page.get_by_label("Their key").input_value())
    assert colleague.root.get("/caller")["role"] == "read"
    confirm(page, "Close")
    expect(page.locator("tbody td:first-child")).to_have_text(["Accounts"])
    press(page, "Revoke")
    confirm(page, "Revoke")
    expect(page.locator("table")).to_have_count(0)
    colleague.refused(401, "GET", "")
    press(page, "Delete the project")
    page.get_by_label("Type its name").fill("another")
    press(page, "Delete for good")
    expect(page.get_by_role("dialog")).to_contain_text("That is not its name.")
    page.get_by_label("Type its name").fill(project.id)
    confirm(page, "Delete for good")
    project.refused(404, "GET", "")


def test_the_server_prints_the_consoles_address_and_the_docs_keep_a_key(site, page):
    assert f"Console:   {site.url}/pages/report" in site.output
    page.goto("/docs")
    press(page, "Authorize")
    page.locator(".modal-ux input").fill(ADMIN_KEY)
    press(page, "Apply credentials")
    page.reload()
    page.locator(".opblock-summary", has_text="/v1/projects").first.click()
    press(page, "Execute")
    expect(page.locator(".live-responses-table tbody .response-col_status")).to_have_text("201")
