import pytest
from playwright.sync_api import expect

from tests.browser.rig import Device, built_page, chromium
from tests.server.running import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def page_folder(tmp_path_factory):
    return built_page(tmp_path_factory.mktemp("page"))


@pytest.fixture(scope="session")
def server(page_folder, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), page=page_folder) as running:
        yield running


# Playwright holds this thread's event loop while it runs, and tests elsewhere need one of their own.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def device(browser, request):
    """Makes a `Device`, at the shared server unless given a `url`. A fault on its page fails the test."""
    made = []

    def make(url=None, **options):
        made.append(Device(browser, url or request.getfixturevalue("server").url, **options))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert [fault for each in made for fault in each.faults] == []
