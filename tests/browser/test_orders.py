"""Finding an order, and the customer's card beside a message."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.steps import follow, open_task, shows
from tests.support.accounts import keep_accounts


@pytest.fixture
def shop(shop):
    keep_accounts(shop)
    return shop


def fits(page):
    return page.locator("html").evaluate("it => it.scrollWidth <= it.clientWidth")


def find(page, text):
    page.get_by_label("Name, phone, email or order number").fill(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


@pytest.mark.parametrize("width", [390, 820])
def test_a_clerk_finds_an_order_one_tap_from_the_inbox_and_the_name_is_in_no_address(clerk, width):
    clerk.set_viewport_size({"width": width, "height": 900})
    addresses = []
    clerk.on("request", lambda it: addresses.append(it.url))
    follow(clerk, "Find an order")
    find(clerk, "whit")
    expect(clerk.locator(".card")).to_contain_text(["$20.00 in credit", "$45.50 to pay", "Nothing to pay"])
    for text in ("Dana Whitlock", "BK-1002", "blue racer", "Needs OK", "Estimate: $120.00"):
        shows(clerk, text, ".card >> nth=0")
    assert fits(clerk)
    assert not any("whit" in it.lower() for it in addresses)
    follow(clerk, "Write to this customer")
    expect(clerk.locator("[name=order]")).to_have_value("BK-1002")
    follow(clerk, "Find an order")
    find(clerk, '"><img src=x id=planted>')
    shows(clerk, "No order in your branch matches.")
    expect(clerk.locator("#planted")).to_have_count(0)


@pytest.mark.parametrize("width", [390, 820])
def test_a_complaint_has_the_customers_orders_at_this_branch_beside_it(shop, owner, width):
    owner.set_viewport_size({"width": width, "height": 900})
    open_task(owner, shop.ask("This is a disgrace and I want my money back"))
    shows(owner, "Dana Whitlock", "#customer")
    expect(owner.locator("#customer .order")).to_contain_text(["BK-1002", "$45.50 to pay", "BK-1000"])
    expect(owner.locator("#customer .order")).to_have_count(3)
    assert fits(owner)


def test_the_evidence_and_the_downloaded_record_have_the_balance_that_a_reply_rests_on(shop, owner):
    task = shop.ask("Is BK-1001 ready?")
    shows(open_task(owner, task), "$45.50 to pay", ".card")
    rows = csv.DictReader(owner.request.get(f"/tasks/{task.id}/record.csv").text().splitlines())
    assert [it["text"] for it in rows if it["kind"] == "balance"] == ["45.50"]


def test_the_review_screen_does_not_wait_for_the_orders_and_says_when_they_cannot_be_read(shop, clerk):
    task, held = shop.ask("What are your opening hours?"), []
    shop.lose_export()
    clerk.route("**/customer", lambda it: held.append(it))
    with clerk.expect_request("**/customer"):
        open_task(clerk, task)
    shows(clerk, "Looking up their orders", "#customer")
    expect(clerk.locator("#text")).to_have_value(task.draft.text)
    held[0].continue_()
    shows(clerk, "Their orders cannot be read. orders.csv: There is no such file.", "#customer")
