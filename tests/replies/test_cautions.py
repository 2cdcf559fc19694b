"""What a clerk is asked about the reading, and about the customer's remarks. Today is Tuesday 4 March."""

from dataclasses import replace
from datetime import timedelta

import pytest

from counterfoil_orchestrator.domain.enquiry import Intent, Reading
from tests.replies.situations import NOW, SATURDAY, answered, asked, found, item, need, proposal

STATUS = need("status", "Is it done?")
READY, DUE = item("ready"), item("in_progress", SATURDAY)
HOURS = {"Mon-Sat": "9am-6pm"}


def remarked(intent, words, *items, **more):
    return proposal(found(*items), reading=Reading((STATUS,), remarks=(need(intent, words),)), **more)


@pytest.mark.parametrize(
    ("words", "items", "conflicts"),
    [
        ("I need it by Sunday", [DUE], False),
        ("I need it by 20 March", [DUE], False),
        ("I need it by Saturday", [DUE], True),
        ("I need it tomorrow", [DUE], True),
        ("I need it before my trip", [DUE], True),
        ("I needed it last Sunday", [DUE], True),
        ("I need it by Friday", [READY, DUE], True),
        ("I need it by Sunday", [item("waiting_on_customer")], True),
        ("I need it before my trip", [READY], False),
        ("I need it by Saturday", [item("ready", SATURDAY)], False),
        ("I need it by 9am on Saturday", [item("ready", SATURDAY)], True),
        ("I need it on Saturday morning", [item("ready", SATURDAY)], True),
        ("I need it by 5pm on Saturday", [item("ready", SATURDAY)], False),
        ("I need it by Friday", [item("ready", SATURDAY)], True),
    ],
)
def test_a_deadline_is_put_to_the_clerk_unless_the_record_shows_that_it_is_met(words, items, conflicts):
    assert asked(remarked("deadline", words, *items)) == ["conflict:1"] * conflicts


def test_a_deadlines_day_is_counted_from_when_it_was_written():
    due, later = item("in_progress", SATURDAY), NOW + timedelta(days=3)
    assert asked(remarked("deadline", "I need it the day after tomorrow", due, now=later)) == ["conflict:1"]


def test_a_dispute_is_always_put_to_the_clerk_in_the_customers_words():
    result = remarked("dispute", "I paid that already", READY)
    (question,) = result.reply.open_questions
    assert '"I paid that already", which may contradict the record' in question.text
    assert "ready to collect" in result.reply.text


@pytest.mark.parametrize(
    ("words", "conflicts"),
    [
        ("I'll come on Sunday", True),
        ("I'll come on Friday", False),
        ("I'll come soon", False),
        ("I cannot come today so I will collect on Sunday", True),
        ("I'll come next week", False),
    ],
)
def test_a_visit_is_put_to_the_clerk_if_the_branch_is_closed_that_day(words, conflicts):
    questions = remarked("visit", words, READY, hours=HOURS).reply.open_questions
    assert ["the branch is closed that day" in it.text for it in questions] == [True] * conflicts


def test_yes_settles_a_conflict_and_no_hands_the_task_off():
    yes, no = (remarked("dispute", "I paid", READY, answers=[answered("conflict:1", it)]) for it in (True, False))
    assert (asked(yes), yes.handoff, no.handoff.reason, no.reply.text) == ([], None, "rejected", "")


@pytest.mark.parametrize(
    ("reading", "says"),
    [
        (Reading((replace(STATUS, runners_up=(Intent.CHANGE,)),)), '"Is it done?" was read as a question about their'),
        (Reading((STATUS,), numbers_in_doubt=True), "The customer may not mean JB-73120."),
        (Reading((STATUS,), doubts=("The customer may be unhappy.",)), "The customer may be unhappy."),
    ],
)
def test_a_reading_in_doubt_keeps_its_draft_and_asks_the_clerk(reading, says):
    result = proposal(found(READY), reading=reading)
    (question,) = result.reply.open_questions
    assert (question.id, says in question.text, "ready to collect" in result.reply.text) == ("reading", True, True)
    assert asked(proposal(found(READY), reading=reading, answers=[answered("reading")])) == []


@pytest.mark.parametrize(("match", "is_asked"), [("same", False), ("none_on_file", True)])
def test_a_number_in_doubt_is_borne_out_by_being_the_contacts_own(match, is_asked):
    reading = Reading((STATUS,), ("73120",), other_numbers=((),), numbers_in_doubt=True)
    assert ("reading" in asked(proposal(found(READY, match=match), reading=reading))) == is_asked
