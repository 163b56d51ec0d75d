import pytest

from tests.support.browser import browser, page, served

__all__ = ["browser", "page"]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with served(tmp_path_factory.mktemp("site")) as site:
        yield site
