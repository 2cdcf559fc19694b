from playwright.sync_api import expect

from tests.browser.steps import button, follow, open_task, press, shows, submit
from tests.conversations.steps import COMPLAINT, says, sends
from tests.notices.shop import OTHER_PHONE
from tests.support.stack import state


def said(page):
    return page.locator(".review .bubble .text, main > .conversation .bubble .text").all_inner_texts()


def open_first(shop, page):
    """The clerk starts on whatever is first, after another customer has waited longer."""
    shop.work(minutes=1)
    page.goto("/")
    press(page, "n")


def approve(shop, page):
    shop.clock.advance(minutes=1)
    if page.locator("#accept").count():
        page.check("#accept")
    submit(page, "Approve and send")
    for it in shop.owner.list_tasks():  # on a busy machine, the recheck may need a second try
        shop.settle(it)
    return shop.sent()[-1]


def test_a_complaint_is_carried_through_four_turns_with_the_history_on_screen(shop, clerk):
    says(shop, "Is BK-1002 ready?", OTHER_PHONE)
    history = ["Is BK-1001 ready?", sends(shop, says(shop, "Is BK-1001 ready?")).draft.text]

    def customer_writes(text):
        history.append(text)
        return says(shop, text)

    customer_writes(COMPLAINT)
    open_first(shop, clerk)
    assert said(clerk) == history
    shows(clerk, "BK-1001", ".evidence")
    press(clerk, "t")
    expect(clerk.locator("#keep-open")).to_be_checked()
    history.append(approve(shop, clerk))

    customer_writes("It is on the top tube, by the seat")
    open_first(shop, clerk)
    assert said(clerk) == history
    clerk.fill("#text", "Could you bring it in so that we can see it?")
    submit(clerk, "Save and check")
    expect(clerk.locator("#keep-open")).not_to_be_checked()
    history.append(approve(shop, clerk))
    clerk.goto("/")
    shows(clerk, "(614) 555-0101", "#complaints")

    customer_writes("What are your opening hours?")
    open_first(shop, clerk)
    assert said(clerk) == history
    shows(clerk, "This customer complained", "#complaint")
    shows(clerk, "Needs a decision", ".heading")
    history.append(approve(shop, clerk))

    last = customer_writes("Is BK-1003 ready?")
    open_first(shop, clerk)
    assert said(clerk) == history
    expect(clerk.locator(".history .bubble").last).to_be_in_viewport()
    expect(clerk.get_by_text("8 earlier turns")).to_be_in_viewport()
    submit(clerk, "Clear the complaint")
    shows(clerk, "Ready to approve", ".heading")
    expect(clerk.locator("#complaint")).to_have_count(0)
    follow(clerk, "Full record")
    assert (said(clerk), state(shop.get(last))) == (history, "draft_ready")


def test_an_old_task_shows_its_own_turns_and_a_long_conversation_comes_in_pages(shop, clerk):
    oldest = sends(shop, says(shop, "Is BK-1003 ready?"))
    for _ in range(26):
        newest = sends(shop, says(shop))
    assert said(open_task(clerk, oldest))[0] == "Is BK-1003 ready?"
    assert len(said(open_task(clerk, newest))) == 22
    follow(clerk, "The whole conversation")
    follow(clerk, "Earlier turns")
    assert (len(said(clerk)), said(clerk)[0]) == (4, "Is BK-1003 ready?")


def test_a_clerk_writes_again_and_a_refusal_keeps_what_was_typed(shop, clerk):
    open_task(clerk, sends(shop, says(shop)))
    follow(clerk, "Write again")
    clerk.get_by_label("Order number").fill("BK-9999")
    clerk.get_by_label("Message").fill("BK-1002 is ready to pick up.")
    submit(clerk, "Save and check")
    shows(clerk, 'has no order "BK-9999"')
    clerk.get_by_label("Order number").fill("BK-1002")
    submit(clerk, "Save and check")
    expect(clerk.locator("#marks mark")).to_contain_text("ready")
    assert said(clerk)[0] == "Is BK-1001 ready?"
    expect(button(clerk, "Approve and send")).to_be_visible()
    assert len(shop.sent()) == 1
