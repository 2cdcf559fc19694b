"""A clerk's own wording, held against the calendar. A line with "+" is supported and one with "-" is not."""

import pytest

from tests.checks.desk import drafts
from tests.hours.desk import Enquiry

EDITS = [
    *drafts(
        "Are you open today?",
        """
        + Yes, we're open on Tuesday 1 December from 9am until 5.30pm.
        + We close at 5:30pm on Tuesday.
        + We're open until 5:30pm.
        + Yes, we're open.
        + Tuesday 9-5:30, Saturday 10-4, closed Sundays.
        + On Wednesdays we close for lunch from 1pm to 2pm.
        - We're open on Tuesday 1 December from 9am to 6pm.
        - We're open on Tuesday 1 December from 5:30pm.
        - We're open until 4pm.
        - We're closed on Tuesday 1 December.
        - Sorry, we're closed.
        - We're open on Wednesday 1 December from 9am to 5:30pm.
        - We're open today until 5:30pm.
        - We're open every day.
        - On Tuesdays we close for lunch from 1pm to 2pm.
        - We're open on Tuesday from 9am to 5:30pm and parking is free.
        """,
    ),
    *drafts(
        "Are you open on Boxing Day?",
        """
        + Sorry, we're closed on Boxing Day. We reopen on Tuesday 29 December at 9am.
        + We're closed on the 26th for the Christmas break, and open again on the 29th.
        + We're not open on Saturday, but we're open on Tuesday from 9am.
        + We're closed until Tuesday 29 December.
        - We're open on Boxing Day.
        - Yes, we're open.
        - We're open on Saturday from 10am to 4pm.
        - We're open on Saturday 26 December from 10am to 4pm.
        - We're closed on Boxing Day and reopen on Monday 28 December.
        - We're closed on Boxing Day and reopen on Tuesday 29 December at 8am.
        - We're closed until Wednesday 30 December.
        - We're closed on Boxing Day and on Tuesday 29 December.
        """,
    ),
    *drafts(
        "Are you open over Christmas?",
        """
        + We close at 1pm on Christmas Eve and are closed from 25 to 28 December.
        + We're closed on Christmas Day and Boxing Day.
        - We close at 5:30pm on Christmas Eve.
        - We're closed from 24 to 28 December.
        - We're closed from 25 to 29 December.
        - We're closed on Christmas Day but open on Boxing Day.
        """,
    ),
]


@pytest.mark.parametrize(("question", "edit", "is_supported"), EDITS)
def test_an_edit_is_flagged_only_if_the_calendar_does_not_bear_it_out(question, edit, is_supported):
    findings = Enquiry(question).findings_in(edit)
    assert not findings if is_supported else findings
