"""A branch whose hours are only in its reference material."""

from datetime import date, time

import pytest

from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.answer.written_hours import QUESTION, closed_by
from tests.hours.desk import SETTINGS, Enquiry, at, context_at, passage
from tests.support.stack import questions, state

FRIDAY, SUNDAY = date(2027, 3, 5), date(2027, 3, 7)
NO_CALENDAR = SETTINGS.partition("[branches.quay.hours]")[0]
WEEKDAYS, SATURDAY = "We are open Monday to Friday from 9am to 5pm.", "On Saturday we are open from 10am to 2pm."
WEEK = passage("Opening hours", f"{WEEKDAYS} | {SATURDAY}")


def asked(question, *passages, **more):
    return Enquiry(question, *passages, settings=NO_CALENDAR, **more)


def is_closed(written, day, hour):
    return bool(closed_by(Search(QUESTION, (written,)), day, hour, context_at(settings=NO_CALENDAR)))


@pytest.mark.parametrize(
    ("question", "now", "text"),
    [
        ("Are you open today?", "2026-12-01", WEEKDAYS),
        ("Are you open tomorrow?", "2026-12-04", SATURDAY),
        ("Are you open on the 12th?", "2026-12-01", SATURDAY),
        ("What are your hours?", "2026-12-01", WEEK.text),
    ],
)
def test_the_lines_for_the_days_in_question_are_quoted(question, now, text):
    enquiry = asked(question, WEEK, now=at(now))
    assert (enquiry.text, enquiry.is_ready, enquiry.reply.evidence.passages) == (text, True, (WEEK,))


@pytest.mark.parametrize(
    "note",
    ["Last drop-off is an hour earlier.", "Ring 0113 496 0000 if the door is locked.", "We close for lunch at 1pm."],
)
def test_hours_keep_what_qualifies_them_and_lose_the_address(note):
    block = passage("Opening hours", f"1 Mill Lane, Leeds. | Sun 12pm-5pm. | {note}")
    assert asked("What time do you close on Sunday?", block).text == f"Sun 12pm-5pm. {note}"


@pytest.mark.parametrize(
    ("question", "now", "why"),
    [
        ("Are you open on Sunday?", "2026-12-01", "does not speak of that day"),
        ("Are you open tomorrow?", "2027-03-25", "does not mention Good Friday"),
        ("Are you open on Diwali?", "2026-12-01", 'also says "Diwali"'),
    ],
)
def test_a_day_that_the_week_does_not_settle_waits_for_a_clerk(question, now, why):
    (doubt,) = asked(question, WEEK, now=at(now)).questions
    assert why in doubt


def test_hours_for_no_day_of_the_week_wait_for_a_clerk():
    vague = passage("Opening hours", "We close at 7pm.")
    assert "no usual week" in asked("What time do you close?", vague, answering=vague).questions[0]


def test_the_branchs_own_week_wins_over_one_for_all():
    general = passage("Opening hours", "We are open every day from 8am to 8pm.", "all")
    enquiry = asked("Are you open on Saturday?", general, WEEK, answering=general)
    assert (enquiry.text, enquiry.is_ready) == (SATURDAY, True)


@pytest.mark.parametrize(
    "notice",
    [
        passage("Stocktaking", "We are closed on 3 December.", "all"),
        passage("Roof", "We close at 1pm on Thursdays while it is mended.", "all", valid_until="2026-12-31"),
        passage("Hours", "On Thursday we are open from 9am to 7pm.", file="leaflet"),
    ],
)
def test_a_passage_that_says_otherwise_of_a_day_is_put_to_the_clerk(notice):
    thursday = asked("Are you open on Thursday?", WEEK, notice)
    assert notice.source in thursday.questions[0]
    assert notice in thursday.reply.evidence.passages
    assert asked("Are you open on Saturday?", WEEK, notice).is_ready


@pytest.mark.parametrize(
    "hours",
    [
        "We are open Monday to Saturday from 9am to 5:30pm.",
        "We open from 9am until 5:30pm on weekdays, and are closed on Sundays.",
        "Mon-Fri 9:00-17:30",
        "Monday to Friday: 9am-1pm and 2pm-5:30pm.",
    ],
)
def test_the_usual_week_is_read_however_it_is_written(hours):
    moments = [(FRIDAY, None), (FRIDAY, time(15)), (FRIDAY, time(8, 30)), (FRIDAY, time(19)), (SUNDAY, None)]
    closed = [is_closed(passage("Opening hours", hours), *it) for it in moments]
    assert closed == [False, False, True, True, True]


def test_times_that_are_not_opening_hours_question_nothing():
    assert not is_closed(passage("Parking", "Parking is free on Saturday from 1pm to 4pm."), SUNDAY, None)


def test_an_estimate_outside_them_is_questioned_and_no_asks_for_another(shop):
    def answered(task, **said):
        return shop.owner.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, **said)

    task = answered(shop.ask("Is BK-1002 ready?"), yes=True, date="2026-03-06", time="20:00")
    assert (state(task), questions(task)) == ("awaiting_review", ["hours"])
    assert "9am to 6pm" in task.draft.open_questions[0].text
    task = answered(answered(task, yes=False), yes=True, date="2026-03-06", time="16:00")
    assert state(shop.send(task)) == "sent"
