"""Headless Chromium against a real server with its worker."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.databases import empty_database
from tests.support.processes import Processes

PATIENCE_MS = 120_000
"""It only ends a hang."""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def served(folder, *options):
    with empty_database(folder) as url, Processes(url, folder) as processes:
        yield processes.serve(*options)


@pytest.fixture(scope="module")
def browser():
    installed = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with sync_playwright() as playwright:
        if not (installed or Path(playwright.chromium.executable_path).exists()):
            pytest.skip("there is no Chromium on the PATH; `uv run playwright install chromium` fetches one")
        yield playwright.chromium.launch(executable_path=installed)


@pytest.fixture
def page(browser, site):
    with new_page(browser, site) as page:
        yield page


@contextmanager
def new_page(browser, site, **device):
    """A test fails on any error in a script, breach of the security policy, alert, or request to another site."""
    troubles = []

    def note_message(message):
        # Some tests provoke a refusal, which the browser logs too.
        if message.type == "error" and "Failed to load resource" not in message.text:
            troubles.append(message.text)

    with browser.new_context(base_url=site.url, **device) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", note_message)
        page.on("pageerror", troubles.append)
        page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(site.url) or troubles.append(request.url))
        yield page
    assert not troubles, troubles
