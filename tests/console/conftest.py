import pytest

from tests.support.browser import browser, page, site

__all__ = ["browser", "page", "site"]


@pytest.fixture(scope="module")
def serve_options():
    return []
