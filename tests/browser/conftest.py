"""Real Chromium, at the front desk of a running shop."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_CLERK, ROLE_OWNER
from tests.browser.steps import come_in
from tests.frontdesk.conftest import shop, site  # noqa: F401 (fixtures)

BROWSERS = ("chromium", "chromium-browser", "google-chrome")

# The limit only ends a hung test. The first check of an edit waits for a model to load.
expect.set_options(timeout=45_000)


@pytest.fixture(scope="package")
def browser():
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        pytest.skip("There is no browser. Install Chromium, or name one in CHROMIUM.")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", only_loopback])


@pytest.fixture
def device(browser, site):  # noqa: F811
    """Opens a page on a device of its own. A script error or a breach of the content policy fails the test."""
    contexts, faults = [], []

    def open_page():
        contexts.append(browser.new_context(base_url=site, viewport={"width": 1440, "height": 900}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda it: "Content Security Policy" in it.text and faults.append(it.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def signed_in(shop, device):  # noqa: F811
    def page_of(name, branch="downtown", role=ROLE_CLERK):
        shop.hire(name, branch, role)
        page = device()
        come_in(page, f"/sign-in/link?code={shop.owner.create_sign_in_code(name).code}")
        return page

    return page_of


@pytest.fixture
def clerk(signed_in):
    return signed_in("Ana")


@pytest.fixture
def owner(signed_in):
    return signed_in("Olga", role=ROLE_OWNER)
