from tests.support.browser import browser, page, site

__all__ = ["browser", "page", "site"]
