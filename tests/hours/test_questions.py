import pytest

from tests.checks.desk import no_model
from tests.hours.desk import SETTINGS, Enquiry, at, passage
from tests.replies.situations import answered

TUESDAY = "We are open on Tuesday 1 December from 9am to 5:30pm."
WEDNESDAY = "We are open on Wednesday 2 December from 9am to 1pm and from 2pm to 5:30pm."
SATURDAY = "We are open on Saturday 5 December from 10am to 4pm."
SUNDAY = "We are closed on Sunday 6 December. We are next open on Monday 7 December from 9am to 5:30pm."
STOCKTAKING = "We are closed on Thursday 10 December (Stocktaking)."
AFTER_STOCKTAKING = f"{STOCKTAKING} We are next open on Friday 11 December from 9am to 5:30pm."
AFTER_CHRISTMAS = "We are next open on Tuesday 29 December from 9am to 5:30pm."
BOXING_DAY = f"We are closed on Saturday 26 December (Christmas break). {AFTER_CHRISTMAS}"
CHRISTMAS = (
    "We are open on Thursday 24 December (Christmas Eve) from 9am to 1pm. "
    f"We are closed from Friday 25 December to Monday 28 December (Christmas break). {AFTER_CHRISTMAS}"
)
WEEK = (
    "We are usually open on Mondays and Tuesdays from 9am to 5:30pm, on Wednesdays from 9am to 1pm and from 2pm to "
    "5:30pm, on Thursdays and Fridays from 9am to 5:30pm, and on Saturdays from 10am to 4pm. We are closed on Sundays."
)
ANSWERS = {
    TUESDAY: [
        "Are you open today?",
        "r u open now",
        "What time do you close?",
        "Is the store still open",
        "Do you close for lunch?",
    ],
    WEDNESDAY: ["open tmrw?", "Is Quayside open tomorrow?", "Are you open after 5pm on Wednesday?"],
    SATURDAY: ["How late are you open this Saturday", "May I ask if you are open on Saturday?"],
    SUNDAY: ["Are you open on Sunday?", "Can I come in on Sunday morning?"],
    f"{SATURDAY} {SUNDAY}": ["Are you open at the weekend?", "Are you open on the 5th or 6th?"],
    f"{TUESDAY} {WEDNESDAY}": ["Are you open today or tomorrow?", "When are you next open?"],
    "We are open on Thursday 3 December from 9am to 5:30pm.": ["Are you open the day after tomorrow?"],
    AFTER_STOCKTAKING: ["Are you open on 10/12?", "Are you open Dec 10th?", "When are you closed for stocktaking?"],
    BOXING_DAY: ["Are you open on the 26th?", "Open Saturday the twenty-sixth?", "Are you open on Boxing Day?"],
    CHRISTMAS: ["Are you open over Christmas?", "what are your xmas hours this year", "Open 24-28 December?"],
    f"{WEEK} {STOCKTAKING}": [
        "What are your hours?",
        "When are you open?",
        "Are you open 24/7?",
        "What time do you usually close?",
        "Opening Hours\nWhen is Tick & Tock open?",
    ],
    "We are closed on Sundays.": ["Are you open Sundays?", "Are you ever open on a Sunday?"],
}


@pytest.mark.parametrize(("question", "answer"), [(it, answer) for answer in ANSWERS for it in ANSWERS[answer]])
def test_the_calendar_answers_and_names_each_day_in_full(question, answer):
    enquiry = Enquiry(question)
    assert (enquiry.text, enquiry.is_ready) == (answer, True)
    assert [it.source for it in enquiry.reply.evidence.passages] == ["shop.toml#Opening hours"]


@pytest.mark.parametrize(
    "question",
    [
        "Are you open on Diwali?",
        "Are you open the Saturday after next?",
        "Are you open a week on Saturday?",
        "Are you open Saturday week?",
        "Are you open in two weeks?",
        "What time do you close in two days?",
        "Are you open Friday the twenty-first?",
        "Were you open yesterday?",
        "Are you open the day after Boxing Day?",
        "Are you open the first Saturday in March?",
        "Are you open Christmas Day 2027?",
        "Are you open from 1 January 2027 to 1 January 2099?",
        "Are you open on Friday 10 December?",
        "Are you open on the 31st of November?",
        "are you open on diwali",
        "Are you open during the snowstorm?",
        "Do you close for the regatta?",
        "What are your Black Friday hours?",
        "Are you open on Whit Friday?",
        "Is the Leeds shop open on Sunday?",
        "Which branch is open on Sunday?",
    ],
)
def test_a_day_or_a_place_that_is_not_understood_is_never_ready(question):
    assert not Enquiry(question).is_ready


@pytest.mark.parametrize("question", ["Is Market Square open today?", "Is your other shop open on Sunday?"])
def test_another_branch_is_not_given_this_ones_hours(question):
    enquiry = Enquiry(question)
    assert (enquiry.handoff.reason, enquiry.reply.evidence.passages) == ("no_answer", ())


def test_a_word_that_may_be_another_branchs_name_waits_for_a_clerk():
    enquiry = Enquiry("is station open saturday", settings=SETTINGS.replace("Market Square", "Station"))
    assert "may mean Station" in enquiry.questions[0]


def test_after_closing_time_the_next_open_day_is_given():
    assert Enquiry("Are you open now?", now=at("2026-12-05 16:00")).text == (
        f"{SATURDAY} We are next open on Monday 7 December from 9am to 5:30pm."
    )
    assert Enquiry("When do you reopen?", now=at("2026-12-01 20:00")).text == WEDNESDAY


@pytest.mark.parametrize(
    ("question", "now"),
    [("Are you open on New Year's Day?", "2026-12-01"), ("Are you open tomorrow?", "2026-12-31 09:00")],
)
def test_a_holiday_that_the_calendar_does_not_mention_waits_for_a_clerk(question, now):
    (doubt,) = Enquiry(question, now=at(now)).reply.open_questions
    assert "does not mention New Year's Day (Friday 1 January)" in doubt.text
    assert Enquiry(question, now=at(now), answers=[answered(doubt.id)]).is_ready
    assert Enquiry(question, now=at(now), answers=[answered(doubt.id, yes=False)]).handoff.reason == "hours_in_doubt"


def test_such_a_holiday_is_not_passed_off_as_the_next_open_day_or_a_part_of_the_usual_week():
    assert "Easter Monday" in Enquiry("Are you open on Sunday?", now=at("2027-03-27 12:00")).questions[0]
    usual = Enquiry("What are your hours?", now=at("2027-04-26 12:00"))
    assert (usual.text, usual.is_ready) == (f"{WEEK} Our hours may be different on Monday 3 May (May Day).", True)


def test_a_named_day_that_is_no_public_holiday_is_not_silently_an_ordinary_one_either():
    (question,) = Enquiry("Are you open on Easter Saturday?").questions
    assert "does not mention the holiday" in question


@pytest.mark.parametrize(
    ("country", "question", "day"),
    [
        ("GB", "Are you open on 14 May?", "Friday 14 May"),
        ("GB", "Are you open on 24/7?", "Saturday 24 July"),
        ("GB", "Good to know. Are you open Friday?", "Friday 4 December"),
        ("ZA", "Are you open for family drop-offs tomorrow?", "Wednesday 2 December"),
    ],
)
def test_a_plain_word_of_a_holidays_name_is_not_that_holiday(country, question, day):
    enquiry = Enquiry(question, settings=SETTINGS.replace('"GB"', f'"{country}"'))
    assert (enquiry.text.startswith(f"We are open on {day} from"), enquiry.text.count("We are")) == (True, 1)
    assert not enquiry.findings_in(enquiry.text, entail=no_model)


@pytest.mark.parametrize("name", ["May Day", "the May bank holiday", "the bank holiday in May"])
def test_beside_day_or_holiday_it_is(name):
    enquiry = Enquiry(f"Are you open on {name}?")
    assert enquiry.text == "We are open on Monday 3 May (May Day) from 9am to 5:30pm."
    assert not enquiry.findings_in(enquiry.text, entail=no_model)


def test_a_long_range_is_answered_with_the_usual_week_and_its_exceptions():
    assert Enquiry("Are you open from 2 to 20 December?").text == f"{WEEK} {STOCKTAKING}"


def test_in_december_the_holidays_are_christmas_and_new_year():
    for question in ("What are your holiday hours?", "Are you open over the holidays?"):
        assert Enquiry(question).text == Enquiry("Are you open between Christmas and New Year?").text


def test_a_closure_that_starts_soon_is_given_to_its_end():
    assert "closed from Friday 25 December to Monday 28 December" in Enquiry("Hours?", now=at("2026-12-12 12:00")).text


def test_days_and_times_are_written_as_in_the_shops_country():
    american = SETTINGS.replace('"GB"', '"US"').replace('"Quayside"', '"Quayside"\npublic_holidays = "closed"')
    enquiry = Enquiry("Are you open on Martin Luther King day or 12/10?", settings=american)
    assert enquiry.is_ready
    assert enquiry.text == (
        "We are closed on Thursday, December 10 (Stocktaking). We are closed on Monday, January 18 "
        "(Martin Luther King Jr. Day). We are next open on Tuesday, January 19 from 9 AM to 5:30 PM."
    )


@pytest.mark.parametrize(
    ("question", "text", "more"),
    [
        ("Are you open on Saturday?", "We are open Saturday from 9am to 5pm.", {}),
        ("Are you open on Saturday?", "We are closed at weekends.", {}),
        ("Are you open on Sunday?", "We are open on Sundays from 11am to 3pm.", {}),
        ("What are your hours?", "We are open Monday to Friday from 9am to 6pm.", {}),
        ("Are you open on Saturday?", "We are closed on 5 December for a wedding.", {}),
        ("Are you open on Saturday?", "We are closed from 30 November to 7 December.", {}),
        ("Are you open on Saturday?", "We are closed while the floor is relaid.", {"valid_until": "2026-12-06"}),
        ("Are you open on Saturday?", "We are closed until 8 December.", {}),
        ("Are you open on Saturday?", "We are closed on Saturdays and bank holidays.", {}),
        ("Are you open on Boxing Day?", "On Boxing Day we are open from 10am to 2pm.", {}),
        ("Are you open on the 24th?", "We are closed on Christmas Eve.", {}),
    ],
)
def test_material_that_disagrees_is_put_to_the_clerk_and_the_calendar_is_followed(question, text, more):
    rival = passage("Opening hours", text, **more)
    enquiry = Enquiry(question, rival)
    assert enquiry.text == Enquiry(question).text
    assert f'{rival.source} says "{text}"' in enquiry.questions[0]
    assert rival in enquiry.reply.evidence.passages


@pytest.mark.parametrize(
    "question",
    ["Are you open on Saturday?", "Are you open on the 10th?", "Open over Christmas?", "What are your hours?"],
)
def test_material_that_agrees_or_is_about_other_days_raises_nothing(question):
    material = [
        passage("Opening hours", "We are open Monday to Friday 9am to 5.30pm and Saturday 10-4. | Closed on Sundays."),
        passage("Lunch", "On Wednesdays we are closed for lunch from 1pm to 2pm."),
        passage("Holidays", "We are closed on Christmas Day and Boxing Day. | We are closed on 3 March."),
        passage("Hours", "Market Square is open on Saturdays from 8am to 4pm."),
        passage("Parking", "The car park is open from 7am to 10pm every day."),
        passage("Opening hours", "We are open every day from 8am to 8pm.", branch="all"),
    ]
    assert Enquiry(question, *material).questions == []


@pytest.mark.parametrize("day", ["Good Friday", "Diwali"])
def test_a_passage_answers_for_a_holiday_on_which_the_calendar_is_silent(day):
    notice = passage("Closures", f"We are closed on {day}.")
    enquiry = Enquiry(f"Are you open on {day}?", notice, answering=notice)
    assert (enquiry.text, enquiry.is_ready) == (notice.text, True)


@pytest.mark.parametrize("day", ["New Year's Eve", "the day after Good Friday"])
def test_a_passage_on_another_holiday_waits_for_a_clerk_however_sure_the_reader_is(day):
    notice = passage("Closures", "We are closed on Christmas Day and Good Friday.")
    assert not Enquiry(f"Are you open on {day}?", notice, answering=notice).is_ready
