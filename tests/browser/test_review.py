import pytest
from playwright.sync_api import expect

from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_MANAGER
from tests.browser.steps import button, open_task, press, shows, submit
from tests.support.stack import state


def test_the_screen_shows_the_message_the_exact_reply_and_its_evidence(shop, clerk):
    task = shop.ask("Is BK-1003 ready? And what are your opening hours?")
    shop.clock.advance(minutes=3)
    open_task(clerk, task)
    shows(clerk, "what are your opening hours?", ".conversation")
    shows(clerk, "by SMS to (614) 555-0101")
    expect(clerk.locator("#text")).to_have_value(task.draft.text)
    shows(clerk, f"{len(task.draft.text)} characters, 2 SMS segments.")
    for fact in (
        "BK-1003",
        "Records from 3 min ago",
        "reference/visiting.md",
        "Ada Wren",
        "All branches",
        "2026-02-01",
    ):
        shows(clerk, fact, ".evidence")


def test_findings_are_marked_while_typing_and_must_be_accepted_in_so_many_words(shop, clerk):
    task = shop.ask("Is BK-1003 ready?")
    open_task(clerk, task).keyboard.press("e")
    clerk.keyboard.press("Control+a")
    clerk.keyboard.insert_text("\n😀 Thanks! You can pick it up on Friday, March 6 at 4pm.")
    expect(clerk.locator("#marks mark")).to_have_text("4pm")
    assert clerk.locator("#marks").text_content() == clerk.input_value("#text")
    shows(clerk, "Friday, March 6 at 3", "#verdict")
    expect(button(clerk, "Approve and send")).to_be_hidden()
    assert shop.get(task).draft.version == 1

    press(clerk, "Control+Enter")
    shows(clerk, "Edited by Ana.", ".evidence")
    expect(clerk.locator(".changes ins").last).to_contain_text("4pm")
    button(clerk, "Approve and send").click()
    expect(clerk.locator("#accept")).to_be_focused()
    clerk.keyboard.press("Space")
    press(clerk, "a")
    (approval,) = shop.get(task).approvals
    assert (approval.draft_version, approval.accepted) == (2, True)


def test_open_questions_take_a_date_no_date_yet_or_yes_and_no(shop, clerk):
    open_task(clerk, shop.ask("Is BK-1002 ready?")).get_by_label("Day").fill("2026-03-01")
    submit(clerk, "Use this day")
    shows(clerk, "The estimate is in the past.")
    clerk.get_by_label("Day").fill("2026-03-09")
    submit(clerk, "Use this day")
    assert "Monday, March 9" in clerk.input_value("#text")

    stranger = shop.ask("Is BK-1002 ready?", "(614) 555-0177")
    shows(open_task(clerk, stranger), "Ana last estimated Monday")
    expect(button(clerk, "Same as last time")).to_be_visible()
    submit(clerk, "No date yet")
    submit(clerk, "Yes")
    assert (state(shop.get(stranger)), "March 9" in shop.get(stranger).draft.text) == ("draft_ready", False)


def test_a_clerk_revises_a_quote_and_only_a_manager_is_offered_approval_of_a_large_one(shop, clerk, signed_in):
    task = shop.ask("How much is a basic tune-up?")
    open_task(clerk, task).keyboard.press("q")
    clerk.get_by_label("Quantity").first.fill("2")
    submit(clerk, "Work out the total")
    shows(clerk, "$140.00", ".card h3")
    shows(clerk, "Ask a manager")
    expect(button(clerk, "Approve and send")).to_have_count(0)
    manager = open_task(signed_in("Max", role=ROLE_MANAGER), task)
    submit(manager, "Yes")
    press(manager, "a")
    assert shop.get(task).approval.approver.name == "Max"


def test_correcting_rejecting_and_cancelling_from_the_keyboard(shop, clerk):
    task = shop.ask("Is BK-10 ready?")
    open_task(clerk, task).keyboard.type("oBK-1001")
    press(clerk, "Enter")
    shows(clerk, "Drafting")
    shop.work()
    shows(clerk, "Ready to approve", ".heading")
    shows(clerk, "red tandem", ".evidence")
    clerk.wait_for_load_state()
    press(clerk, "u")
    shows(clerk, "Nothing has changed.")
    clerk.keyboard.type("rToo curt")
    press(clerk, "Enter")
    shows(clerk, "The draft was rejected: Too curt")
    clerk.keyboard.type("xA duplicate")
    press(clerk, "Enter")
    assert (state(shop.get(task)), shop.get(task).end_reason) == ("cancelled", "A duplicate")
    expect(open_task(clerk, task).locator("main button:visible")).to_have_count(0)


def test_a_complaints_acknowledgement_is_taken_up_before_it_can_be_approved(shop, clerk):
    task = shop.ask("The brakes you fitted failed and I was hurt.")
    expect(button(open_task(clerk, task), "Approve and send")).to_have_count(0)
    submit(clerk, "Use the offered reply")
    submit(clerk, "Yes")
    press(clerk, "a")
    assert state(shop.get(task)) == "approved"


def test_a_message_is_forwarded_without_its_order_being_seen(shop, clerk):
    open_task(clerk, shop.ask("Is BK-2001 ready?"))
    assert "silver folder" not in clerk.content()
    submit(clerk, "Forward")
    shows(clerk, "Forwarded to West Side.")
    assert [task.branch for task in shop.owner.list_tasks()] == ["west", "downtown"]


def test_a_message_about_two_branches_orders_is_forwarded_and_answered_here(shop, clerk, signed_in):
    shop.send(shop.ask("What are your opening hours?"))
    shop.clock.advance(minutes=1)
    submit(open_task(clerk, shop.ask("Are BK-1001 and BK-2001 ready?")), "Forward")
    shows(clerk, "Ana forwarded this to West Side")
    shop.clock.advance(minutes=1)
    submit(clerk, "Approve and send")
    shop.work()

    wes = open_task(signed_in("Wes", "west"), next(shop.owner.list_tasks(branch="west")))
    shows(wes, "Ana forwarded this from Main Street")
    shows(wes, "9am to 6pm", ".history")
    assert ("silver folder" in wes.content(), "red tandem" in wes.content()) == (True, False)


@pytest.mark.parametrize(
    ("way_out", "ends_in"), [("They have it", "sent"), ("Review it again", "awaiting_review"), ("Close it", "closed")]
)
def test_may_have_been_sent_is_explained_with_its_ways_out(shop, clerk, way_out, ends_in):
    task = shop.send(shop.ask(), "lose-response")
    shows(open_task(clerk, task), "The customer may have it, or may not.")
    expect(clerk.locator("textarea")).to_have_count(0)
    submit(clerk, way_out)
    shop.work()
    assert (state(shop.get(task)), len(shop.sent())) == (ends_in, 1)
