import pytest

from counterfoil_orchestrator.domain.material import Outage
from tests.replies.situations import SATURDAY, answered, asked, found, item, proposal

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


def test_an_order_field_is_only_text():
    assert "{{ 7 * 7 }} %s" in proposal(found(item("ready", name="{{ 7 * 7 }} %s"))).reply.text


@pytest.mark.parametrize(
    ("words", "is_left_open"),
    [
        ("Has JB-73120 been wiped?", True),
        ("Did you also polish the case?", True),
        ("have you replaced the strap", True),
        ("Has it been cleaned?", False),
        ("Has the glass been replaced yet?", False),
        ("Has my watch been repaired?", False),
        ("Did you get a chance to look at it?", False),
    ],
)
def test_the_stage_does_not_answer_a_question_about_work_that_it_does_not_name(words, is_left_open):
    result = proposal(found(item("in_progress", SATURDAY, says="cleaned and on test")), words=words)
    assert ("cleaned and on test" in result.reply.text, bool(asked(result))) == (True, is_left_open)
