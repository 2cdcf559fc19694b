"""A reply that a clerk has unticked, or has never seen, is not approved with the rest."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import follow, shows, submit


def see_the_evidence_and_go_back(page):
    follow(page, "See the evidence")
    page.go_back()
    return page


def reload(page):
    page.reload()
    return page


def open_it_in_a_new_tab(page):
    (tab := page.context.new_page()).goto("/batch")
    return tab


def approved(shop):
    return sorted(it.contact[0] for it in shop.owner.list_tasks() if it.approvals)


@pytest.fixture
def tasks(shop, clerk):
    """The page is open on three replies, of which the clerk has unticked b's."""
    tasks = {name: shop.ask(contact=f"{name}@example.com") for name in "abc"}
    clerk.goto("/batch")
    clerk.get_by_label("To b@example.com").uncheck()
    return tasks


@pytest.mark.parametrize("come_back", [see_the_evidence_and_go_back, reload, open_it_in_a_new_tab])
def test_an_unticked_reply_stays_unticked(shop, clerk, tasks, come_back):
    submit(come_back(clerk), "Approve the ticked replies")
    assert approved(shop) == ["a", "c"]


def test_what_came_or_changed_while_the_clerk_was_away_is_not_ticked(shop, clerk, tasks):
    shop.ask(contact="d@example.com")
    shop.owner.edit_draft(tasks["c"].id, 1, "BK-1001 is ready.")
    see_the_evidence_and_go_back(clerk)
    submit(clerk, "Approve the ticked replies")
    assert approved(shop) == ["a"]


def test_a_refused_submit_ticks_nothing_again_and_nor_does_a_reload_after_it(shop, clerk, tasks):
    shop.owner.edit_draft(tasks["c"].id, 1, "BK-1001 is ready.")
    submit(clerk, "Approve the ticked replies")
    shows(clerk, "1 could not be approved")
    for _ in ("refused", "reloaded"):
        expect(clerk.get_by_role("checkbox")).to_have_count(2)
        assert [it.is_checked() for it in clerk.get_by_role("checkbox").all()] == [False, False]
        clerk.reload()
    clerk.get_by_label("To b@example.com").check()
    see_the_evidence_and_go_back(clerk)
    submit(clerk, "Approve the ticked replies")
    assert approved(shop) == ["a", "b"]
