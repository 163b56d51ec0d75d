"""Counts requests and rows, not seconds. `benchmarks/console.py` does so with 10,000 translators."""

from starlette.testclient import TestClient

from app.main import create_app
from app.settings import Settings
from tests.console.growth import fill, loads_of
from tests.support.api import ADMIN_KEY
from tests.support.people import sign_in


def test_five_times_the_project_takes_no_screen_more_requests_items_or_rows(site, page):
    sign_in(page, ADMIN_KEY)
    loads = []
    with TestClient(create_app(Settings(database_url=site.database_url, api_key=ADMIN_KEY))) as client:
        for size in (100, 500):
            fill(project := site.api.new_project(), size)
            loads.append(loads_of(page, project, client))
    small, large = loads
    for screen, load in large.items():
        assert load["requests"] == small[screen]["requests"] > 0, screen
        assert load["items"] <= 1.05 * small[screen]["items"], screen
        # A page holds other people, of whom more or fewer have verdicts and pay.
        assert 0 < load["rows"] <= 1.5 * small[screen]["rows"], screen
