"""What another branch has made public, once retrieval has found it."""

from functools import partial

import pytest

from counterfoil_orchestrator.domain.enquiry import Intent
from tests.checks.desk import believes_anything
from tests.hours.desk import SETTINGS, Enquiry, at, passage

THEIR_HOURS = passage("Opening hours", "We are open Monday to Saturday from 8am to 4pm.", "market")
THEIR_ADDRESS = passage("Address", "We are at 3 Corn Street.", "market")
OUR_ADDRESS = passage("Address", "We are at 12 Ferry Road.")
MATERIAL = (THEIR_HOURS, THEIR_ADDRESS, OUR_ADDRESS)


def of_hours(question, **more):
    return Enquiry(question, *MATERIAL, answering=THEIR_HOURS, **more)


@pytest.mark.parametrize(
    ("question", "intent", "theirs"),
    [
        ("Is Market Square open on Saturday?", Intent.HOURS, THEIR_HOURS),
        ("Is your other shop open on Saturday?", Intent.HOURS, THEIR_HOURS),
        ("What is the address of your other shop?", Intent.QUESTION, THEIR_ADDRESS),
    ],
)
def test_it_answers_a_question_about_that_branch_under_that_branchs_name(question, intent, theirs):
    enquiry = Enquiry(question, *MATERIAL, intent=intent, answering=theirs)
    assert enquiry.text == f"This is for our Market Square branch. {theirs.text}"
    assert (enquiry.is_ready, enquiry.reply.evidence.passages) == (True, (theirs,))


def test_the_other_shop_is_not_guessed_where_there_are_two_others():
    three = f'{SETTINGS}\n[branches.hill]\nname = "Hilltop"\ntimezone = "Europe/London"'
    assert not of_hours("Is your other shop open on Saturday?", settings=three).is_ready


def test_it_has_no_say_in_a_question_about_this_branchs_hours():
    enquiry = of_hours("Are you open on Saturday?")
    assert (enquiry.text, enquiry.is_ready) == ("We are open on Saturday 5 December from 10am to 4pm.", True)


@pytest.mark.parametrize("question", ["Are you or Market Square open Saturday?", "Is Quayside or Market Square open?"])
def test_it_is_not_the_whole_answer_to_a_question_about_both(question):
    assert not of_hours(question).is_ready


def test_its_usual_hours_are_questioned_on_a_day_that_its_own_calendar_has_closed():
    (question,) = of_hours("Is Market Square open next Wednesday?").questions
    assert "The calendar of Market Square has other hours." in question


def test_its_usual_hours_are_questioned_on_a_holiday_of_its_own_region():
    def asked(settings):
        return of_hours("Is Market Square open tomorrow?", now=at("2026-11-29 10:00"), settings=settings)

    assert asked(SETTINGS).is_ready
    (question,) = asked(SETTINGS.replace("[branches.market]", '[branches.market]\nholiday_region = "SCT"')).questions
    assert "Andrew's Day (Monday 30 November), so the draft gives the usual hours" in question


def test_an_edit_may_reword_it_but_not_drop_the_branchs_name():
    enquiry = of_hours("Is Market Square open on Saturday?")
    exactly = partial(enquiry.findings_in, entail=believes_anything)
    assert not exactly("Our Market Square shop is open on Saturday from 8am to 4pm.")
    assert exactly("Our Market Square shop is open on Saturday from 8am to 5pm.") == ["5pm"]
    assert exactly("We are open on Saturday from 8am to 4pm.")
