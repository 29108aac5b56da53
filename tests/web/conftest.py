import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import ServedSite, launch, without_a_browser

_unavailable = []


# Not for the whole session: Playwright's event loop would be in the way of Textual's.
@pytest.fixture(scope="module")
def browser():
    if _unavailable:
        without_a_browser()
    with sync_playwright() as playwright:
        if not (launched := launch(playwright)):
            _unavailable.append(True)
            without_a_browser()
        yield launched
        launched.close()


@pytest.fixture
def site(browser, tmp_path, tmp_path_factory):
    made = ServedSite(browser, tmp_path, tmp_path_factory.mktemp("state"))
    yield made
    made.close()
    assert not made.faults, "\n".join(map(str, made.faults))
