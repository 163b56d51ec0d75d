"""What a requester does in the console."""

from pathlib import Path
from urllib.parse import quote

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

AXE = Axe()


def settle(page):
    expect(page.locator("#screen[aria-busy=true], #screen div[aria-busy=true]")).to_have_count(0)


def visit(page, project, path=""):
    """Goes to a screen by its address, and waits until that one is shown."""
    page.evaluate("document.querySelector('h1').id = 'left'")
    page.evaluate(
        "hash => { history.replaceState(null, '', hash); dispatchEvent(new Event('hashchange')); }",
        f"#/{quote(project.id, safe='%')}/{path}",
    )
    expect(page.locator("#left")).to_have_count(0)


def press(within, label):
    within.get_by_role("button", name=label, exact=True).first.click()


def confirm(page, label):
    press(page.get_by_role("dialog"), label)
    expect(page.get_by_role("dialog").filter(has=page.get_by_role("button", name=label, exact=True))).to_have_count(0)


def choose_file(page, label, name, content):
    data = content.encode() if isinstance(content, str) else content
    page.get_by_label(label, exact=True).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def download(page, label):
    """The file's name and bytes."""
    with page.expect_download() as saved:
        press(page, label)
    return saved.value.suggested_filename, Path(saved.value.path()).read_bytes()


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)


def assert_usable(page):
    """It fits the window, axe-core finds nothing, and no value has gone astray."""
    width, needed = page.evaluate("[innerWidth, document.documentElement.scrollWidth]")
    assert needed <= width, page.url
    violations = AXE.run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == [], page.url
    text = page.locator("body").text_content()
    assert not [word for word in ("NaN", "undefined", "[object", "null", "false") if word in text], page.url
