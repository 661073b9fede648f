import pytest

from tests.support.visitor import DESKTOP, PHONE, Visitor
from tooling.chromium import chromium
from tooling.preview import serving


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def site_address(built_site):
    with serving(built_site) as address:
        yield address


@pytest.fixture
def visit(browser, site_address):
    """`visit("#rota", phone=True, color_scheme="dark")` is a new person at that link.

    With None for the fragment, nothing is loaded yet. The service worker is off unless
    `service_workers="allow"`. A script error or a Python traceback fails the test.
    """
    visitors = []

    def visit(fragment="", *, phone=False, site=site_address, **options):
        settings = {"service_workers": "block", **(PHONE if phone else DESKTOP), **options}
        visitor = Visitor(browser.new_context(**settings).new_page(), site)
        visitors.append(visitor)
        return visitor if fragment is None else visitor.go(fragment)

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
