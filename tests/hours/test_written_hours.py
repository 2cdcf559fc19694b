"""A clerk's estimate, at a branch whose hours are only in its reference material."""

from datetime import date, time

import pytest

from counterfoil_orchestrator.replies.opening.written_hours import closed_by
from tests.checks.desk import TAILOR, passage
from tests.support.stack import questions, state

FRIDAY, SUNDAY = date(2027, 3, 5), date(2027, 3, 7)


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
    closed = [bool(closed_by([passage("Opening hours", hours)], *it, TAILOR)) for it in moments]
    assert closed == [False, False, True, True, True]


def test_times_that_are_not_opening_hours_question_nothing():
    assert closed_by([passage("Parking", "Parking is free on Saturday from 1pm to 4pm.")], SUNDAY, None, TAILOR) == ""


def test_an_estimate_outside_them_is_questioned_and_no_asks_for_another(shop):
    def answered(task, **said):
        return shop.owner.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, **said)

    task = answered(shop.ask("Is BK-1002 ready?"), yes=True, date="2026-03-06", time="20:00")
    assert (state(task), questions(task)) == ("awaiting_review", ["hours"])
    assert "9am to 6pm" in task.draft.open_questions[0].text
    task = answered(answered(task, yes=False), yes=True, date="2026-03-06", time="16:00")
    assert state(shop.send(task)) == "sent"
