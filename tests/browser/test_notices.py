import pytest
from playwright.sync_api import expect

from tests.browser.steps import open_task, shows, submit
from tests.notices.shop import racer


@pytest.fixture
def notices(shop):
    """One that can be sent and one with no address. It is 5am at the branch."""
    shop.reconfigure("[quotes]", "[notices]\nready = true\n[quotes]")
    shop.look()
    return sorted(shop.look(racer() | {"BK-1003": {"status": "Ready", "cell": ""}}), key=lambda it: it.notice.number)


def test_a_clerk_approves_a_notice_at_night_and_sees_until_when_it_is_held(shop, notices, clerk):
    notice, _ = notices
    for path in ("/?queue=ready", "/batch", f"/tasks/{notice.id}/record", f"/tasks/{notice.id}"):
        clerk.goto(path)
        shows(clerk, "Ready notice")
        shows(clerk, "BK-1002 has become ready.")
    expect(clerk.locator("summary", has_text="Forward")).to_have_count(0)
    submit(clerk, "Approve, to go Tue Mar 3, 8:00 AM")
    shows(clerk, "when quiet hours end")
    shop.work()
    for path in ("/?queue=done", f"/tasks/{notice.id}", f"/tasks/{notice.id}/record"):
        clerk.goto(path)
        shows(clerk, "held for quiet hours until Tue Mar 3, 8:00 AM")
    shop.work(hours=3)
    assert '"ready notice","\'+16145550101","","BK-1002"' in clerk.request.get(f"/tasks/{notice.id}/record.csv").text()
    shop.clock.advance(minutes=1)
    shows(open_task(clerk, shop.ask("What are your opening hours?")), notice.draft.text, ".history")


def test_a_clerk_is_told_why_a_notice_was_withdrawn_or_has_nowhere_to_go(shop, notices, owner):
    notice, stuck = notices
    shows(open_task(owner, stuck), "BK-1003 is ready, but it has no address to write to.")
    expect(owner.locator("#text")).to_have_count(0)
    open_task(owner, notice)
    shop.export(racer("Picked up"))
    submit(owner, "Approve, to go Tue Mar 3, 8:00 AM")
    shows(owner, "This notice can no longer be sent. BK-1002 has been collected.")
    owner.goto("/dashboard")
    shows(owner, "of 2 raised; 1 called off")
