from playwright.sync_api import expect

from tests.browser.steps import follow, open_task, shows, submit
from tests.lookup.shop import PHONE
from tests.opt_outs.steps import EMAIL, HOURS, STOP_TEXTING, consent, held, history


def test_a_clerk_records_what_a_message_asks_for_on_both_channels(shop, clerk):
    task = shop.ask(f"Is BK-1001 ready? and {STOP_TEXTING}")
    shows(open_task(clerk, task), "Their notices and reminders are held until you decide.")
    clerk.get_by_label("Their email address").fill("dana at example")
    submit(clerk, "Record the opt-out")
    shows(clerk, "neither a phone number nor an email address")
    assert len(held(shop.owner)) == 1
    clerk.get_by_label("Their email address").fill(EMAIL)
    submit(clerk, "Record the opt-out")
    shows(clerk, "Ana recorded it", "#opted-out")
    assert (consent(shop, PHONE), consent(shop, EMAIL), held(shop.owner)) == ("opted_out", "opted_out", [])


def test_the_inbox_leads_to_a_message_whose_task_was_closed_undecided(shop, clerk):
    shop.owner.close_task(shop.ask(f"{STOP_TEXTING} <img src=x id=planted>").id)
    clerk.goto("/")
    follow(clerk, "Read the message and decide")
    shows(clerk, "<img src=x id=planted>")
    submit(clerk, "Not an opt-out")
    shows(clerk, "None waits for a decision.")
    assert consent(shop, PHONE) == "not_opted_out"


def test_one_for_a_typed_contact_shows_on_their_task_and_keeps_it_out_of_a_batch(shop, clerk):
    task, _ = shop.ask(), shop.ask(HOURS, EMAIL)
    follow(clerk, "Opt-outs")
    clerk.get_by_label("Phone number or email address").fill("614 555 0101")
    submit(clerk, "Look up")
    submit(clerk, "Record an opt-out")
    shows(clerk, "(614) 555-0101 has opted out")
    clerk.goto("/batch")
    expect(clerk.locator("[name=draft]")).to_have_count(1)
    shows(open_task(clerk, task), "Nothing will be sent to them", "#opted-out")
    submit(clerk, "Lift the opt-out")
    expect(clerk.locator("#opted-out")).to_have_count(0)
    clerk.get_by_text("They want no more messages").click()
    submit(clerk, "Record the opt-out")
    assert history(shop, PHONE) == [(True, "Ana"), (False, "Ana"), (True, "Ana")]
