import pytest

from counterfoil_sender.news import Consent, InboundMessage
from counterfoil_sender.sms.inbound import Text, news_in
from tests.channels.sms.steps import polled, said, tasks
from tests.lookup.shop import PHONE
from tests.support.stack import state


@pytest.mark.parametrize(
    ("bodies", "consent", "reaches_the_desk"),
    [
        (
            ["STOP", " stop\n", "Stop.", "stop!!", "StopAll", "Unsubscribe", "END", "quit", "Revoke", "OPTOUT"],
            [False],
            False,
        ),
        (["OPT OUT", "opt-out", "Stop all.", "S T O P", '"STOP"', "stop?", "STOP 🛑", "ＳＴＯＰ"], [False], False),
        (["START", "start ", "Unstop"], [True], False),
        (["CANCEL", "Cancel "], [False], True),
        (["YES", "yes"], [True], True),
        (
            [
                "can I stop by at 5?",
                "STOP PLEASE",
                "Start?",
                "Stop 1001",
                "Stopped",
                "please cancel",
                "Cancel!",
                "yes please",
            ],
            [],
            True,
        ),
        (["HELP", "info", "", "!"], [], True),
    ],
)
def test_only_a_keyword_on_its_own_changes_consent(bodies, consent, reaches_the_desk):
    for body in bodies:
        news = news_in(Text("SM1", PHONE, body, []), "downtown")
        assert [it.given for it in news if isinstance(it, Consent)] == consent, body
        assert [it.text for it in news if isinstance(it, InboundMessage)] == [body] * reaches_the_desk, body


def test_stop_holds_replies_until_start_and_neither_opens_an_enquiry(shop, twilio):
    twilio.text("stop")
    assert tasks(shop) == []
    task = shop.send(shop.ask())
    assert (task.handoff.reason, twilio.requests) == ("send_refused", [])
    twilio.text("Start")
    shop.owner.retry_task(task.id)
    [task] = tasks(shop)
    assert (state(shop.send(task)), len(task.inputs)) == ("sent", 1)


def test_a_customer_who_asks_to_stop_by_is_answered(shop, twilio):
    twilio.text("can I stop by at 5?")
    [task] = tasks(shop)
    shop.send(shop.owner.edit_draft(task.id, task.draft.version, "Yes, see you then."), accept=True)
    assert [it["body"] for it in twilio.taken] == ["Yes, see you then."]


@pytest.mark.parametrize(("word", "reason"), [("CANCEL", "change"), ("YES", "change"), ("HELP", "unclear")])
def test_a_keyword_that_may_be_about_an_order_goes_to_a_person(shop, twilio, word, reason):
    twilio.text(word)
    [task] = tasks(shop)
    assert (task.inputs[0].text, task.handoff.reason) == (word, reason)


@pytest.mark.parametrize("ways_in", [{"webhook", "polling"}])
@pytest.mark.parametrize(("missed", "newer", "requests"), [("STOP", "START", 1), ("START", "STOP", 0)])
def test_a_keyword_that_is_heard_late_does_not_undo_a_newer_one(shop, twilio, missed, newer, requests):
    late = twilio.receive(missed, to="not listed yet")
    shop.clock.advance(minutes=1)
    twilio.post_text(prompt := twilio.receive(newer))
    shop.clock.advance(minutes=1)
    late["to"] = prompt["to"]
    polled(twilio)
    assert said(shop) == []
    shop.send(shop.ask())
    assert len(twilio.requests) == requests


@pytest.mark.parametrize("ways_in", [{"polling"}])
def test_a_stop_that_is_found_by_polling_counts(shop, twilio):
    twilio.receive("STOP")
    polled(twilio)
    assert (shop.send(shop.ask()).handoff.reason, twilio.requests) == ("send_refused", [])


@pytest.mark.parametrize(("word", "is_opted_out"), [("YES", True), ("START", False)])
def test_a_go_ahead_does_not_undo_an_opt_out_that_staff_recorded(shop, twilio, word, is_opted_out):
    shop.owner.record_opt_out(PHONE)
    shop.clock.advance(minutes=1)
    twilio.text(word)
    assert shop.owner.get_opt_out(PHONE).changes[-1].opted_out == is_opted_out


def test_staff_who_lift_a_keyword_are_told_that_the_carrier_still_enforces_it(shop, twilio):
    twilio.text("STOP")
    assert shop.owner.lift_opt_out(PHONE).carrier_may_block
    assert "until they text START" in shop.send(shop.ask()).handoff.detail
    shop.clock.advance(minutes=1)
    twilio.text("START")
    assert not shop.owner.get_opt_out(PHONE).carrier_may_block


def test_cancel_with_punctuation_is_left_to_a_clerk_and_holds_notices(shop, twilio):
    twilio.text("Cancel!")
    [task] = tasks(shop)
    found = shop.owner.get_opt_out(PHONE)
    assert (task.handoff.reason, found.changes, found.notices_held) == ("change", [], True)
