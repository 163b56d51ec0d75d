from pathlib import Path

import pytest

import app


@pytest.mark.parametrize("name", ["translator", "grader", "report"])
def test_a_page_allows_only_its_own_files(api, name):
    policy = api.client.get(f"/pages/{name}").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize(("name", "frameable"), [("translator", True), ("grader", True), ("report", False)])
def test_only_the_page_that_takes_a_key_cannot_be_framed(api, name, frameable):
    policy = api.client.get(f"/pages/{name}").headers["Content-Security-Policy"]
    assert ("frame-ancestors 'none'" not in policy) == frameable


def test_no_package_hides_an_asset_of_another():
    folders = Path(app.__file__).parent.glob("**/static")
    paths = [file.relative_to(folder) for folder in folders for file in folder.rglob("*.*")]
    assert len(paths) == len(set(paths)) > 0
