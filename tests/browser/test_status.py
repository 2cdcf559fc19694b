from playwright.sync_api import expect

from counterfoil_orchestrator.workflow.oversight import status
from tests.browser.steps import shows


def test_a_clerks_open_inbox_comes_to_say_what_is_wrong_and_clears_by_itself(shop, clerk, monkeypatch):
    monkeypatch.setattr(status, "FRESH_SECONDS", 0)
    monkeypatch.setattr(status, "PATIENCE_SECONDS", 1)
    shows(clerk, "Inbox")
    shop.stop("sender")
    shows(clerk, "No messages are coming in or going out", within="#status")
    clerk.goto("/counter")
    assert "tell an owner" in clerk.locator("#status").inner_text()
    shop.start_alone("sender")
    expect(clerk.locator("#status section")).to_have_count(0)
