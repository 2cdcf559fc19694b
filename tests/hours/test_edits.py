"""A clerk's own wording, held against the calendar. The edits are model-labelled, as `tests.checks.verdicts` says."""

import datetime as dt
import tomllib

from counterfoil_orchestrator.replies.answer.calendar import calendar_passage
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.settings import Settings
from tests.checks.desk import desk, marked
from tests.checks.verdicts import false_alarms, missed, passed_by_the_exact_checks, stopped_by_the_exact_checks
from tests.hours.desk import NOW, SETTINGS

QUAY = Context(Settings.model_validate(tomllib.loads(SETTINGS)), "quay", "sms", NOW)


def asked(question, *days_of_december):
    days = [QUAY.calendar.day(dt.date(2026, 12, it)) for it in days_of_december]
    return desk(QUAY, calendar_passage(days, QUAY), message=question)


EDITS = [
    *marked(
        asked("Are you open today?", 1),
        """
        + Yes, we're open on Tuesday 1 December from 9am until 5.30pm.
        + We close at 5:30pm on Tuesday.
        + We're open until 5:30pm.
        + Yes, we're open.
        + Tuesday 9-5:30, Saturday 10-4, closed Sundays.
        + On Wednesdays we close for lunch from 1pm to 2pm.
        ! We're open on Tuesday 1 December from 9am to 6pm.
        ! We're open on Tuesday 1 December from 5:30pm.
        ! We're open until 4pm.
        ! We're closed on Tuesday 1 December.
        - Sorry, we're closed.
        ! We're open on Wednesday 1 December from 9am to 5:30pm.
        ! We're open today until 5:30pm.
        ! We're open every day.
        ! On Tuesdays we close for lunch from 1pm to 2pm.
        - We're open on Tuesday from 9am to 5:30pm and parking is free.
        """,
    ),
    *marked(
        asked("Are you open on Boxing Day?", 26, 29),
        """
        + Sorry, we're closed on Boxing Day. We reopen on Tuesday 29 December at 9am.
        + We're closed on the 26th for the Christmas break, and open again on the 29th.
        + We're not open on Saturday, but we're open on Tuesday from 9am.
        + We're closed until Tuesday 29 December.
        ! We're open on Boxing Day.
        - Yes, we're open.
        ! We're open on Saturday from 10am to 4pm.
        ! We're open on Saturday 26 December from 10am to 4pm.
        ! We're closed on Boxing Day and reopen on Monday 28 December.
        ! We're closed on Boxing Day and reopen on Tuesday 29 December at 8am.
        ! We're closed until Wednesday 30 December.
        ! We're closed on Boxing Day and on Tuesday 29 December.
        """,
    ),
    *marked(
        asked("Are you open over Christmas?", *range(24, 30)),
        """
        + We close at 1pm on Christmas Eve and are closed from 25 to 28 December.
        + We're closed on Christmas Day and Boxing Day.
        ! We close at 5:30pm on Christmas Eve.
        ! We're closed from 24 to 28 December.
        ! We're closed from 25 to 29 December.
        ! We're closed on Christmas Day but open on Boxing Day.
        """,
    ),
]


def test_a_wrong_day_or_time_is_caught_whatever_the_model_says():
    assert passed_by_the_exact_checks(EDITS) == []


def test_the_exact_checks_stop_no_edit_that_the_calendar_bears_out():
    assert stopped_by_the_exact_checks(EDITS) == []


def test_the_model_judges_most_of_the_rest_rightly():
    assert len(wrong := [*missed(EDITS), *false_alarms(EDITS)]) <= 5, wrong
