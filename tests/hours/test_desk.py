"""A running shop whose Main Street branch has a calendar. It is 5am there on Tuesday 3 March 2026."""

from datetime import UTC, datetime

import pytest

from tests.quotes.conftest import PRICES
from tests.retrieval.shop import page, save
from tests.support.files import save_finished
from tests.support.stack import Stack, questions, state

CALENDAR = """
[branches.downtown.hours]
Mon-Sat = "9am-6pm"

[branches.downtown.closures]
"March 5, 2026" = { name = "Staff training" }

[quotes]
prices = "prices.csv"
"""


@pytest.fixture
def shop(tmp_path, retrieval):
    stack = Stack(tmp_path, retrieval, limits={"approval_minutes": 600})
    with (tmp_path / "shop.toml").open("a") as settings:
        settings.write(CALENDAR)
    save_finished(tmp_path / "prices.csv", PRICES)
    with stack:
        yield stack


def at(shop, now):
    shop.clock.now = now
    return shop


def edited(shop, task, old, new):
    assert old in task.draft.text
    return shop.owner.edit_draft(task.id, task.draft.version, task.draft.text.replace(old, new))


def test_an_answer_from_the_calendar_shows_its_evidence_and_a_wrong_edit_is_caught(shop):
    task = shop.ask("Is BK-1001 ready, and are you open on Thursday?")
    assert state(task) == "draft_ready"
    assert "closed on Thursday, March 5 (Staff training). We are next open on Friday, March 6" in task.draft.text
    (evidence,) = task.draft.passages
    assert (evidence.source, evidence.branch) == ("shop.toml#Opening hours", "downtown")
    task = edited(shop, task, "6 PM", "7 PM")
    assert (state(task), [it.claim for it in task.draft.findings]) == ("awaiting_review", ["7 PM"])
    task = shop.send(edited(shop, task, "7 PM", "6pm"))
    assert shop.sent() == [task.draft.text]


def test_a_question_that_asks_more_than_the_calendar_holds_is_never_ready(shop):
    asked = [
        "Is the car park open on Sunday?",
        "Are you open for key cutting on Saturday?",
        "Are you open tomorrow and do you take cards?",
        "Do you open watches?",
        "Is my order still open?",
    ]
    tasks = {it: shop.ask(it, f"customer{number}@example.org") for number, it in enumerate(asked)}
    assert [it for it, task in tasks.items() if state(task) == "draft_ready"] == []


def test_the_day_that_is_asked_about_is_answered_beside_one_that_is_only_mentioned(shop):
    task = shop.ask("I came on Monday but you were shut. Are you open Saturday?")
    assert state(task) != "draft_ready" or "open on Saturday, March 7" in task.draft.text


@pytest.mark.parametrize(
    ("now", "day"),
    [
        (datetime(2026, 3, 8, 4, 30, tzinfo=UTC), "open on Saturday, March 7"),
        (datetime(2026, 3, 9, 4, 30, tzinfo=UTC), "open on Monday, March 9"),
    ],
)
def test_today_is_the_branchs_own_on_both_sides_of_a_clock_change(shop, now, day):
    assert day in at(shop, now).ask("Are you open today?").draft.text


def test_tomorrow_keeps_its_meaning_when_midnight_passes_before_the_send(shop):
    task = at(shop, datetime(2026, 3, 4, 4, 50, tzinfo=UTC)).ask("Are you open tomorrow?")
    shop.approve(task)
    shop.work(minutes=20)
    assert shop.sent() == ["Hi, it's Spoke & Chain. We are open on Wednesday, March 4 from 9 AM to 6 PM."]


def test_an_answer_about_a_day_that_has_since_passed_is_not_sent(shop):
    task = at(shop, datetime(2026, 3, 4, 4, 50, tzinfo=UTC)).ask("Are you open today?")
    shop.approve(task)
    shop.work(minutes=20)
    task = shop.get(task)
    assert (shop.sent(), state(task), questions(task)) == ([], "awaiting_review", ["hours"])
    assert "Tuesday, March 3, which has passed" in task.draft.open_questions[0].text
    assert "open on Wednesday, March 4" in task.draft.text


def test_a_closure_that_is_added_after_approval_stops_the_send(shop):
    task = shop.ask("Is BK-1003 ready?")
    shop.approve(task)
    settings = shop.folder / "shop.toml"
    settings.write_text(settings.read_text().replace("March 5, 2026", "March 5-6, 2026"))
    shop.start()
    shop.work()
    task = shop.get(task)
    assert (shop.sent(), questions(task)) == ([], ["hours"])
    task = shop.owner.answer_question(task.id, task.draft.version, task.draft.open_questions[0].id, yes=True)
    assert state(task) == "draft_ready"


def test_a_quote_offers_the_earliest_day_and_another_day_is_caught(shop):
    task = shop.ask("How much is a basic tune-up?")
    assert (state(task), task.draft.quote.earliest.ready) == ("draft_ready", "2026-03-07")
    task = edited(shop, task, "Saturday, March 7", "Friday, March 6")
    assert [it.claim for it in task.draft.findings] == ["Friday, March 6"]


def test_a_customer_is_told_what_another_branch_has_made_public_and_nothing_else(shop, retrieval_folder):
    address = "# Visiting\n\n## Address\n\nWe are at 40 Elm Street."
    file = save(retrieval_folder, "west.md", page(address, "west"))
    try:
        assert state(shop.ask("What is the address of your West Side shop?", "+16145550111")) == "human_handoff"
        save(retrieval_folder, "west.md", page(address, "west", public="yes"))
        assert "Elm" not in shop.ask("What is your address?", "+16145550112").draft.text

        task = shop.ask("What is the address of your West Side shop?")
        assert (state(task), [it.branch for it in task.draft.passages]) == ("draft_ready", ["west"])
        task = edited(shop, task, "This is for our West Side branch. ", "")
        assert [(it.kind, it.claim) for it in task.draft.findings] == [("branch", "We are at 40 Elm Street.")]
    finally:
        file.unlink()
