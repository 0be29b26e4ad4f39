import pytest

from tests.website.visitor import Visitor
from tools.site_browser import chromium, serve
from website import SITE


@pytest.fixture(scope="session")
def host():
    assert (SITE / "index.html").exists(), "Build the site first: make test-site does."
    with serve(SITE) as host:
        yield host


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """Playwright runs once at a time, and the next module may start it for JupyterLab."""
    with chromium(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def visitor(browser, host):
    """Someone with no saved answers. No page may raise an error, or ask another host."""
    visitor = Visitor(browser.new_page(), host.address)
    visitor.open("licences.txt").evaluate("localStorage.clear()")
    host.withheld.clear()
    yield visitor
    visitor.page.close()
    assert visitor.errors == []
    assert [url for url in visitor.asked if not url.startswith((host.address, "data:"))] == []


@pytest.fixture(params=["desktop", "phone"])
def anyone(visitor, request):
    if request.param == "phone":
        visitor.takes_a_phone()
    return visitor
