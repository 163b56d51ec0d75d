import pytest

from tests.support.browser import browser, page, served

__all__ = ["browser", "page"]


@pytest.fixture(scope="module")
def serve_options():
    return []


@pytest.fixture(scope="module")
def site(tmp_path_factory, serve_options):
    with served(tmp_path_factory.mktemp("site"), *serve_options) as site:
        yield site
