from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import ServedSite, launch, without_a_browser
from tests.support.one_file import OneFileSite

_unavailable = []


def pytest_collection_modifyitems(config, items):
    """`--one-file` runs the tests of a site that are not for the installed program alone."""
    one_file = config.getoption("--one-file")

    def wanted(item):
        if item.get_closest_marker("one_file"):
            return one_file
        portable = "site" in item.fixturenames and not item.get_closest_marker("installed")
        return portable or not one_file

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


# Not for the whole session: Playwright's event loop would be in the way of Textual's.
@pytest.fixture(scope="package")
def browser():
    if _unavailable:
        without_a_browser()
    with ExitStack() as stack:
        launched = None
        # Playwright raises a plain Exception if its Node.js does not start, as under Wine.
        with suppress(Exception):
            launched = launch(stack.enter_context(sync_playwright()))
        if not launched:
            _unavailable.append(True)
            without_a_browser()
        yield launched
        launched.close()


@pytest.fixture
def site(request, browser, tmp_path, tmp_path_factory):
    apart = tmp_path_factory.mktemp("state")
    if request.config.getoption("--one-file"):
        made = OneFileSite(browser, apart / "blank.html", **getattr(request, "param", {}))
    else:
        made = ServedSite(browser, tmp_path, apart)
    yield made
    made.close()
    assert not made.faults, "\n".join(map(str, made.faults))
