import pytest

from counterfoil_orchestrator.domain.enquiry import MOST_ORDERS, Reading
from counterfoil_orchestrator.domain.material import Outage
from counterfoil_orchestrator.replies.answer.composing import MOST_NEEDS
from tests.replies.situations import SATURDAY, answered, asked, found, item, need, proposal

READY = found(item("ready", SATURDAY))


def test_a_complaint_comes_first_and_is_only_acknowledged():
    result = proposal(READY, routes=["status", "change", "complaint"])
    assert (result.handoff.reason, result.handoff.urgency) == ("complaint", "high")
    assert "Thank you for telling us" in result.reply.text
    assert "ready" not in result.reply.text


@pytest.mark.parametrize(
    ("routes", "reason", "urgency"),
    [(["unclear"], "unclear", "low"), (["no_reply"], "no_reply", "low")],
)
def test_what_only_a_person_can_answer_gets_no_draft(routes, reason, urgency):
    result = proposal(READY, routes=routes)
    assert (result.handoff.reason, result.handoff.urgency, result.reply.text) == (reason, urgency, "")


@pytest.mark.parametrize("route", ["balance", "unclear"])
def test_an_unanswered_part_is_named(route):
    result = proposal(READY, routes=["status", route])
    assert "ready to collect" in result.reply.text
    assert f'"the {route} part"' in result.reply.open_questions[0].text
    (question,) = asked(result)
    assert asked(proposal(READY, routes=["status", route], answers=[answered(question)])) == []
    assert proposal(READY, routes=["status", route], answers=[answered(question, yes=False)]).handoff.reason == route


def test_an_outage_says_what_is_missing_and_drafts_nothing():
    result = proposal(outages=(Outage("lookup", "The export is empty."),))
    assert (result.handoff.detail, result.reply.text) == ("The export is empty.", "")
    assert result.reply.evidence.incomplete


@pytest.mark.parametrize(
    ("country", "says"),
    [
        ("US", "ready to pick up. Your confirmed pickup time is Saturday, March 8 at 3 PM."),
        ("AU", "ready to collect. Your confirmed collection time is Saturday 8 March at 3pm."),
        ("DE", "ready to collect. Your confirmed collection time is Saturday 8 March at 15:00."),
    ],
)
def test_wording_follows_the_country(country, says):
    assert proposal(READY, country=country).reply.text.endswith(says)


@pytest.mark.parametrize(
    ("theirs", "ours"), [("", "Your order JB-73120"), ("My\nwatch", "Re: My watch"), ("RE: watch", "RE: watch")]
)
def test_an_email_has_a_subject_and_a_sign_off_and_a_text_has_neither(theirs, ours):
    email, text = (proposal(READY, channel=it, subject=theirs).reply for it in ("email", "sms"))
    assert (email.subject, text.subject) == (ours, "")
    assert email.text.endswith("\n\nKind regards,\nTick & Tock, Quay")
    assert "\n" not in text.text


def test_the_subject_names_no_order_that_the_asker_may_not_be_told_of():
    strangers = found(item("ready"), match="different")
    assert proposal(strangers, channel="email").reply.subject == "Your message to Tick & Tock"


def test_an_order_field_is_only_text():
    assert "{{ 7 * 7 }} %s" in proposal(found(item("ready", name="{{ 7 * 7 }} %s"))).reply.text


def test_another_language_goes_to_a_person_in_its_turn_with_no_reply():
    result = proposal(READY, reading=Reading((need("foreign"),)))
    assert (result.handoff.reason, result.handoff.urgency, result.reply.text) == ("language", "normal", "")


def test_a_booking_is_acknowledged_without_naming_an_order():
    result = proposal(READY, reading=Reading((need("booking"),)))
    assert (result.handoff.reason, "JB-" in result.reply.text) == ("change", False)
    assert "get back to you" in result.reply.text


@pytest.mark.parametrize(("numbers", "needs"), [(MOST_ORDERS + 1, 1), (1, MOST_NEEDS + 1)])
def test_more_than_one_reply_can_cover_is_handed_off(numbers, needs):
    reading = Reading(tuple(need("status", f"Part {it}") for it in range(needs)), tuple(map(str, range(numbers))))
    assert proposal(READY, reading=reading).handoff.reason == "too_much"
