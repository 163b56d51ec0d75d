"""What each screen of the console loads, from a simulated project and from one a hundred times its size."""

import shutil

from playwright.sync_api import sync_playwright
from starlette.testclient import TestClient

from app.main import create_app
from app.settings import Settings
from benchmarks.serving import ON_REQUEST_ONLY, throwaway
from tests.console.growth import SCREENS, fill, loads_of
from tests.support.api import ADMIN_KEY
from tests.support.browser import new_page
from tests.support.people import sign_in

SIZES = (100, 10_000)


def main() -> None:
    loads = []
    with throwaway() as processes, sync_playwright() as playwright:
        site = processes.serve(retrain_delay_seconds=ON_REQUEST_ONLY)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        in_process = TestClient(create_app(Settings(database_url=site.database_url, api_key=ADMIN_KEY)))
        with in_process, new_page(browser, site) as page:
            sign_in(page, ADMIN_KEY)
            for size in SIZES:
                fill(project := site.api.new_project(), size)
                loads.append(loads_of(page, project, in_process))
    print("| Screen | Requests | Items | Rows read | Time, large over small |\n|---|---|---|---|---|")
    for screen in SCREENS:
        small, large = (each[screen] for each in loads)
        counts = " | ".join(f"{small[what]:,}, {large[what]:,}" for what in ("requests", "items", "rows"))
        print(f"| `/{screen}` | {counts} | {large['seconds'] / small['seconds']:.1f} ({large['seconds']:.2f} s) |")


if __name__ == "__main__":
    main()
