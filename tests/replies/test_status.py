"""The order rows of the situation table."""

from datetime import time, timedelta

import pytest

from counterfoil_orchestrator.domain.material import LookupOutcome, OrderLookup
from tests.replies.situations import NOW, SATURDAY, YESTERDAY, answered, asked, found, item, proposal

ESTIMATE = "estimate:JB-73120"


@pytest.mark.parametrize(
    ("thing", "says"),
    [
        (item("ready"), "Your steel watch (JB-73120) is ready to collect."),
        (item("ready", YESTERDAY), "Your steel watch (JB-73120) is ready to collect."),
        (item("ready", name=""), "Your order JB-73120 is ready to collect."),
        (item("ready", SATURDAY), "ready to collect. Your confirmed collection time is Saturday 8 March at 3pm."),
        (item("received", SATURDAY), "waiting its turn. Your confirmed collection time is Saturday 8 March at 3pm."),
        (
            item("in_progress", NOW.replace(hour=0), says="on test"),
            "on test. Your confirmed collection time is Tuesday 4 March.",
        ),
        (
            item("waiting_on_customer", SATURDAY),
            "until we hear from you. Please let us know how you'd like to go ahead.",
        ),
        (item("collected", SATURDAY), "your steel watch (JB-73120) has already been collected."),
        (item("cancelled", SATURDAY), "your steel watch (JB-73120) has been cancelled."),
    ],
)
def test_a_clear_record_needs_no_decision(thing, says):
    result = proposal(found(thing))
    assert result.reply.text.endswith(says)
    assert (asked(result), result.handoff, result.reply.asks_for_detail) == ([], None, False)


@pytest.mark.parametrize("at", [None, YESTERDAY])
@pytest.mark.parametrize("phase", ["received", "in_progress"])
def test_unfinished_work_with_no_standing_time_asks_for_an_estimate(phase, at):
    result = proposal(found(item(phase, at, says="with the polisher")))
    assert result.reply.text.endswith("is with the polisher.")
    assert asked(result) == [ESTIMATE]


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        (answered(ESTIMATE, day=SATURDAY.date()), "We expect it to be finished on Saturday 8 March."),
        (answered(ESTIMATE, day=SATURDAY.date(), time=time(9, 30)), "finished on Saturday 8 March at 9:30am."),
        (answered(ESTIMATE, yes=False), "We don't have a date for it yet."),
    ],
)
def test_the_draft_is_rewritten_from_the_estimate(answer, says):
    result = proposal(found(item("in_progress")), answers=[answer])
    assert result.reply.text.endswith(says)
    assert asked(result) == []


def test_an_estimate_that_has_passed_is_asked_for_again():
    lookup, answers = found(item("in_progress")), [answered(ESTIMATE, day=SATURDAY.date())]
    before, after = (proposal(lookup, answers=answers, now=it) for it in (SATURDAY, SATURDAY + timedelta(days=1)))
    assert (asked(before), asked(after)) == ([], [ESTIMATE])
    assert before.reply.evidence.facts_digest != after.reply.evidence.facts_digest


@pytest.mark.parametrize(("day", "offered"), [(SATURDAY.date(), True), (YESTERDAY.date(), False), (None, False)])
def test_an_earlier_estimate_is_offered_to_the_clerk_and_never_to_the_customer(day, offered):
    earlier = answered(ESTIMATE, yes=bool(day), day=day)
    result = proposal(found(item("in_progress")), estimates=(earlier,))
    (question,) = result.reply.open_questions
    assert ("Ana last estimated" in question.text, question.suggestion == earlier) == (offered, offered)
    assert "March" not in result.reply.text


def test_a_time_that_passes_changes_the_facts():
    before, after = (proposal(found(item("ready", SATURDAY)), now=it) for it in (NOW, SATURDAY))
    assert before.reply.evidence.facts_digest != after.reply.evidence.facts_digest


@pytest.mark.parametrize("conflicting", [False, True])
def test_an_unknown_stage_is_not_claimed(conflicting):
    result = proposal(found(item("unknown", SATURDAY, conflicting=conflicting)))
    assert result.reply.text.endswith(
        "We need to check on your steel watch (JB-73120) before we can give you an update."
    )
    assert asked(result) == ["stage:JB-73120"]


def test_several_items_each_get_their_stage():
    result = proposal(found(item("ready", SATURDAY), item("in_progress", name="clock")))
    assert result.reply.text.splitlines()[1:] == [
        "- steel watch: ready to collect. The confirmed collection time is Saturday 8 March at 3pm.",
        "- clock: being worked on.",
    ]
    assert asked(result) == [ESTIMATE]


@pytest.mark.parametrize(
    ("lookup", "kind"),
    [(found(item("ready"), match="different"), "identity"), (found(item("ready"), stale=True), "stale_record")],
)
def test_a_doubt_about_the_asker_or_the_export_is_the_clerks_to_settle(lookup, kind):
    question = f"{kind}:JB-73120"
    assert asked(proposal(lookup)) == [question]
    assert asked(proposal(lookup, answers=[answered(question)])) == []
    refused = proposal(lookup, answers=[answered(question, yes=False)])
    assert (refused.handoff.reason, refused.reply.text) == (kind, "")


@pytest.mark.parametrize(
    ("number", "outcome", "says"),
    [
        ("JB-79999", "missing", "couldn't find order JB-79999"),
        ("JB-7", "malformed", "full number"),
        ("", "missing", "send us the order number"),
    ],
)
def test_a_number_that_leads_nowhere_is_asked_for(number, outcome, says):
    result = proposal(OrderLookup(number, LookupOutcome(outcome)))
    assert says in result.reply.text
    assert result.reply.asks_for_detail
    assert result.reply.evidence.misses


def test_another_branchs_order_is_handed_off_with_nothing_said():
    result = proposal(OrderLookup("JB-73120", LookupOutcome.DENIED))
    assert (result.handoff.reason, result.reply.text) == ("other_branch", "")


@pytest.mark.parametrize(("at", "is_odd"), [(time(2, 30), True), (time(7), True), (time(23), True), (time(14), False)])
def test_a_time_at_which_few_shops_are_open_is_questioned_with_no_calendar(at, is_odd):
    confirmed = proposal(found(item("in_progress", SATURDAY.replace(hour=at.hour, minute=at.minute))))
    estimated = proposal(found(item("in_progress")), answers=[answered(ESTIMATE, day=SATURDAY.date(), time=at)])
    for result in (confirmed, estimated):
        assert [it.kind for it in result.reply.open_questions] == ["hours"] * is_odd
