"""Two clerks, a customer and the workshop, all at one task."""

from playwright.sync_api import expect

from tests.browser.steps import button, follow, open_task, press, shows, submit
from tests.support.stack import state

BENS = "Your red tandem is ready."
ANAS = "BK-1001 is ready. Thanks!"


def test_clerks_see_each_other_and_a_stale_approval_is_refused_with_who_changed_it(shop, clerk, signed_in):
    task = shop.ask()
    open_task(clerk, task)
    ben = open_task(signed_in("Ben"), task)
    shows(ben, "Ana has this open")
    press(ben, "c")
    shows(clerk, "Claimed by Ben")
    ben.fill("#text", BENS)
    submit(ben, "Save and check")
    shows(clerk, "This task has changed.")
    expect(clerk.locator("#text")).to_have_value(task.draft.text)

    press(clerk, "a")
    shows(clerk, "Version 1 is not the current draft. Version 2 is, by Ben")
    expect(clerk.locator("#text")).to_have_value(BENS)
    press(ben, "a")
    press(clerk, "a")
    shows(clerk, "Ben: Approved version 2.")
    shop.work()
    assert shop.sent() == [BENS]


def test_a_stale_edit_loses_no_typing_even_once_the_task_has_ended(shop, clerk):
    task, ben = shop.ask(), shop.hire("Ben")
    open_task(clerk, task).fill("#text", ANAS)
    edited = ben.edit_draft(task.id, 1, BENS)
    submit(clerk, "Save and check")
    shows(clerk, "Edited by Ben")
    expect(clerk.locator("#text")).to_have_value(ANAS)
    shop.send(edited)
    submit(clerk, "Save and check")
    shows(clerk, ANAS, "#set-aside")
    shows(open_task(clerk, task), ANAS, "#set-aside")


def test_saved_words_are_one_tap_away_after_the_customer_writes_again(shop, clerk):
    task = shop.ask()
    open_task(clerk, task).fill("#text", ANAS)
    submit(clerk, "Save and check")
    shop.ask("And is BK-1003 ready?")
    shows(open_task(clerk, task), ANAS, "#replaced")
    submit(clerk, "Put these words back")
    expect(clerk.locator("#text")).to_have_value(ANAS)
    expect(clerk.locator("#replaced")).to_have_count(0)


def test_an_approval_is_refused_when_the_order_has_changed(shop, clerk):
    task = shop.ask()
    open_task(clerk, task)
    shop.export({"BK-1001": {"status": "In the stand"}})
    press(clerk, "a")
    shows(clerk, "The evidence changed")
    expect(clerk.locator(".changes ins").last).to_contain_text("mechanic")
    assert shop.get(task).approvals == []


def test_a_message_that_nobody_has_read_is_not_closed(shop, clerk):
    task = shop.ask()
    open_task(clerk, task)
    shop.ask("And what are your opening hours?")
    submit(clerk, "Dealt with at the counter")
    shows(clerk, "The customer has written again.")
    assert state(shop.get(task)) == "draft_ready"


def test_text_typed_in_one_task_stays_in_that_task(shop, clerk):
    first = shop.ask()
    shop.clock.advance(minutes=1)
    second = shop.ask("Is BK-1003 ready?", "b@example.com")
    open_task(clerk, first).fill("#text", ANAS)
    follow(clerk, "Next")
    expect(clerk.locator("#text")).to_have_value(second.draft.text)
    clerk.go_back()
    expect(clerk.locator("#text")).to_have_value(ANAS)
    button(clerk, "Discard my changes").click()
    clerk.reload()
    expect(clerk.locator("#text")).to_have_value(first.draft.text)


def test_text_typed_over_an_older_draft_is_set_aside_rather_than_hide_the_new_one(shop, clerk):
    task = shop.ask("Is BK-1002 ready?")
    open_task(clerk, task).fill("#text", ANAS)
    submit(clerk, "No date yet")
    shows(clerk, ANAS, "#set-aside")
    expect(clerk.locator("#text")).to_have_value(shop.get(task).draft.text)
    button(clerk, "Use it instead").click()
    expect(clerk.locator("#text")).to_have_value(ANAS)


def test_pasted_text_counts_as_saved_once_it_is(shop, clerk):
    open_task(clerk, shop.ask()).fill("#text", "BK-1001 is ready.\vThanks\x07! ")
    submit(clerk, "Save and check")
    expect(button(clerk, "Approve and send")).to_be_enabled()
    expect(clerk.locator("#text")).to_have_value("BK-1001 is ready.\nThanks!")
    expect(clerk.locator("#set-aside")).to_be_hidden()
