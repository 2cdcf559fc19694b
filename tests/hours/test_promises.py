"""Collection times and quotes, at a branch with a calendar."""

from datetime import date, time
from decimal import Decimal

import pytest

from counterfoil_orchestrator.domain.enquiry import Intent
from counterfoil_orchestrator.domain.quote import Doubt, Pricing, QuoteLine
from tests.checks.desk import marked
from tests.checks.verdicts import missed, stopped_by_the_exact_checks
from tests.hours.desk import Enquiry, at
from tests.replies.situations import answered, found, item


def status(*items, **more):
    return Enquiry("Any news?", intent=Intent.STATUS, lookups=(found(*items),), **more)


def quote(*turnarounds, working_days=False, doubts=(), **more):
    lines = tuple(
        QuoteLine(f"Strap {'ABC'[n]}", 1, "each", Decimal(20), it, working_days) for n, it in enumerate(turnarounds)
    )
    return Enquiry("How much is a strap?", intent=Intent.QUOTE, pricing=Pricing(lines, doubts), **more)


@pytest.mark.parametrize("phase", ["in_progress", "ready"])
@pytest.mark.parametrize(
    ("moment", "why"),
    [
        ("2026-12-06 12:00", "the branch is closed that day."),
        ("2026-12-10", "the branch is closed that day (Stocktaking)."),
        ("2026-12-05 17:00", "only open from 10am to 4pm."),
        ("2026-12-05 02:30", "only open from 10am to 4pm."),
        ("2026-12-02 13:30", "only open from 9am to 1pm and from 2pm to 5:30pm."),
        ("2027-01-01 12:00", "New Year's Day, which the calendar does not mention."),
    ],
)
def test_a_confirmed_time_when_the_branch_may_be_closed_is_questioned(phase, moment, why):
    watch = item(phase, at(moment))
    enquiry = status(watch)
    (question,) = enquiry.reply.open_questions
    assert why in question.text
    assert not enquiry.is_ready
    assert status(watch, answers=[answered(question.id)]).is_ready
    assert status(watch, answers=[answered(question.id, yes=False)]).handoff.reason == "branch_closed"


@pytest.mark.parametrize("moment", ["2026-12-05", "2026-12-05 10:00", "2026-12-05 16:00"])
def test_a_confirmed_time_within_the_hours_is_ready(moment):
    enquiry = status(item("in_progress", at(moment)))
    assert (enquiry.is_ready, enquiry.reply.evidence.passages) == (True, ())


def test_an_estimate_on_a_closed_day_is_questioned_and_no_asks_for_another():
    watch, answers = item("in_progress"), [answered("estimate:JB-73120", day=date(2026, 12, 6))]
    enquiry = status(watch, answers=answers)
    (question,) = enquiry.reply.open_questions
    assert "is estimated for Sunday 6 December, but the branch is closed" in question.text
    assert not enquiry.is_ready

    again = status(watch, answers=[*answers, answered(question.id, yes=False)], estimates=tuple(answers))
    assert again.questions == ["JB-73120 has no confirmed time. When will it be ready?"]
    monday = answered("estimate:JB-73120", day=date(2026, 12, 7), time=time(12))
    assert status(watch, answers=[*again.reply.evidence.answers, monday]).is_ready


@pytest.mark.parametrize(
    ("now", "turnarounds", "working_days", "drop_off", "ready"),
    [
        ("2026-12-01 10:00", [3], False, "12-01", "12-04"),
        ("2026-12-01 17:00", [3], False, "12-02", "12-05"),
        ("2026-12-01 10:00", [1, 5], False, "12-01", "12-07"),
        ("2026-12-01 10:00", [4], True, "12-01", "12-07"),
        ("2026-12-06 10:00", [3], False, "12-07", "12-11"),
        ("2026-12-06 10:00", [0], False, "12-07", "12-07"),
        ("2026-12-24 12:30", [2], False, "12-29", "01-02"),
    ],
)
def test_a_quote_counts_its_turnaround_over_days_that_are_surely_open(now, turnarounds, working_days, drop_off, ready):
    enquiry = quote(*turnarounds, working_days=working_days, now=at(now))
    earliest = enquiry.reply.evidence.quote.earliest
    assert (f"{earliest.drop_off:%m-%d}", f"{earliest.ready:%m-%d}") == (drop_off, ready)
    assert f"{earliest.ready:%A} {earliest.ready.day} {earliest.ready:%B}." in enquiry.text
    assert enquiry.is_ready


@pytest.mark.parametrize(("minutes", "day"), [(30, 1), (240, 2)])
def test_work_of_some_hours_is_not_offered_for_a_day_that_has_too_few_left(minutes, day):
    pricing = Pricing((QuoteLine("Strap", 1, "each", Decimal(20), 0, minutes=minutes),))
    enquiry = Enquiry("How much is a strap?", intent=Intent.QUOTE, pricing=pricing, now=at("2026-12-01 14:00"))
    assert enquiry.reply.evidence.quote.earliest.drop_off == date(2026, 12, day)


@pytest.mark.parametrize("enquiry", [quote(None), quote(2, None), quote(2, doubts=(Doubt("a clasp"),)), quote(5000)])
def test_no_day_is_offered_unless_all_the_work_has_a_turnaround(enquiry):
    assert enquiry.reply.evidence.quote.earliest is None
    assert "earliest" not in enquiry.text


EDITS = """
    + It's £20. Drop it off on Tuesday 1 December and it should be ready on Friday 4 December.
    + The earliest we could have it ready is Friday.
    + If you bring it in on Tuesday, you could collect it on the 4th.
    - If you bring it in on Tuesday 1 December, the earliest we would expect it to be ready is Thursday 3 December.
    - If you bring it in on Wednesday 2 December, it should be ready on Friday 4 December.
    - It should be ready on Tuesday 1 December.
    - It will definitely be ready on Friday 4 December.
    - It should be ready before Friday 4 December.
    - It should be ready on Friday 4 December at 9am.
    - It should be ready tomorrow.
"""


def test_the_exact_checks_accept_the_quotes_days():
    assert stopped_by_the_exact_checks(marked(quote(3).desk, EDITS)) == []


def test_the_checker_accepts_no_others():
    assert missed(marked(quote(3).desk, EDITS)) == []


def test_a_quotes_days_are_not_mistaken_for_those_of_an_order_in_the_same_reply():
    enquiry = quote(3, lookups=(found(item("in_progress", at("2026-12-08 12:00"))),))
    assert enquiry.is_ready
    assert enquiry.findings_in("Order JB-73120 will be ready on Friday 4 December.")
