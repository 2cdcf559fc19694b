"""Replies from files as a shop has them: no metadata, pasted from its website, with two branches in one file."""

import os

import pytest

from tests.faq.harness import ask, body, is_ready, sources, write_reference
from tests.retrieval.shop import save
from tests.support.stack import state

FAQ = """Home  Repairs  Pricing  Locations  FAQ  Book Now
Frequently Asked Questions

Do I need an appointment?
Nope! Walk-ins are always welcome at both locations.

Do you fix game consoles?
Not at this time.

Is there parking?
North has paid street parking. South has two free spots behind the store.

© 2026 Mend & Co | Privacy | Terms
"""
LAYOUTS = [
    "North\n1 Mill Lane, Leeds\nMon-Fri 10am-7pm\nSun closed\n\nSouth\n2 Quay Street, York\nMon-Sat 10am-6pm",
    "Our stores\n\nNorth store:\n1 Mill Lane\nOpen daily 10am to 7pm.\n\nSouth store:\n2 Quay Street\n10am-6pm daily",
    "Address\nNorth: 1 Mill Lane\nSouth: 2 Quay Street\n\nHours\nNorth: Mon-Sat 10am-7pm\nSouth: Mon-Sat 10am-6pm",
    "Store\tAddress\tHours\nNorth\t1 Mill Lane\tMon-Sat 10am-7pm\nSouth\t2 Quay Street\tMon-Sat 10am-6pm",
]
IN_PROSE = "North is at 1 Mill Lane. South is at 2 Quay Street.\n\nNorth closes at 7pm. South closes at 6pm."
CLOSING, ADDRESS = "What time do you close?", "What is your address?"


@pytest.mark.parametrize("text", LAYOUTS)
def test_each_branch_gives_its_own_hours_whatever_the_file_is_called(desk, text):
    for name in ("hours.txt", "Untitled 1.txt"):
        file = save(desk.folder, name, text)
        for branch, own, other in (("North", "7pm", "6pm"), ("South", "6pm", "7pm")):
            task = ask(desk, branch, CLOSING)
            assert (is_ready(task), own in body(task), other in body(task)) == (True, True, False), (name, body(task))
        file.unlink()


@pytest.mark.parametrize("text", [*LAYOUTS, IN_PROSE])
def test_no_draft_gives_the_other_branchs_address_or_hours(desk, text):
    save(desk.folder, "doc.md", text)
    for branch, others in (("North", ("Quay", "6pm")), ("South", ("Mill", "7pm"))):
        tasks = [ask(desk, branch, it) for it in (ADDRESS, CLOSING)]
        offered = " ".join(it.text for task in tasks for it in (task.draft, *task.alternatives))
        assert [it for it in others if it in offered] == []


def test_an_address_under_its_branchs_name_answers_there(desk):
    save(desk.folder, "doc.md", LAYOUTS[2])
    assert "1 Mill Lane" in body(ask(desk, "North", ADDRESS))


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("South is open Monday to Friday from 9am to 5pm.", "When are you open?"),
        ("Find South at 2 Quay Street.", ADDRESS),
        ("North is the larger. We also have South. We are open there from 9am to 5pm.", "When are you open?"),
        ("North is the larger. We also have South. We open there Monday to Friday, 9am to 5pm.", "When are you open?"),
    ],
)
def test_what_is_said_only_of_another_branch_is_never_ready(desk, text, question):
    save(desk.folder, "notes.txt", text)
    assert not is_ready(ask(desk, "North", question))


def test_a_branchs_file_wins_over_one_for_all_and_only_at_that_branch(desk):
    write_reference(desk.folder, "all/paying", "## Payment\nWe accept cash and all major cards.")
    write_reference(desk.folder, "north/paying", "## Payment\nWe accept cards only, and do not take cash.")
    north, south = (ask(desk, it, "Do you accept cash?") for it in ("North", "South"))
    assert (is_ready(north), sources(north)) == (True, ["reference/north/paying.md#Payment"])
    assert (is_ready(south), sources(south)) == (True, ["reference/all/paying.md#Payment"])


@pytest.mark.parametrize("heading", ["North", "Opening hours", "Visit us"])
@pytest.mark.parametrize(
    "details", ["1 Mill Lane, Leeds - (416) 555-0190", "1 Mill Lane\nLeeds LS1 4AB\nTel 0113 496 0000\nhi@mend.example"]
)
def test_hours_come_without_the_address(desk, heading, details):
    save(desk.folder, "hours.txt", f"{heading}\n{details}\nMon-Fri 10am-7pm\nSun 12pm-5pm")
    assert body(ask(desk, "North", "What time do you close on Sunday?")) == "Sun 12pm-5pm."
    assert body(ask(desk, "North", "What are your hours?")) == "Mon-Fri 10am-7pm. Sun 12pm-5pm."


@pytest.mark.parametrize(
    "parking",
    ["\nParking at the back of the shop\nParking is free in our yard.", "Need parking?\nIt is free in our yard."],
)
def test_a_doubtful_heading_does_not_give_the_last_branchs_text_to_all(desk, parking):
    save(desk.folder, "shops.txt", f"North\n1 Mill Lane\n\nSouth\n2 Quay Street\n{parking}")
    assert ["yard" in body(ask(desk, it, "Is there parking?")) for it in ("North", "South")] == [False, True]


def test_a_row_that_is_filled_in_only_for_another_branch_is_no_answer_here(desk):
    table = "| | North | South |\n|---|---|---|\n| Saturday | 9am to 5pm | 9am to 1pm |\n| Sunday | | 10am to 2pm |"
    write_reference(desk.folder, "all/hours", f"## Opening hours\n{table}")
    here, there = (ask(desk, it, "Are you open on Sunday?") for it in ("North", "South"))
    assert (is_ready(here), is_ready(there), "10am" in body(here)) == (False, True, False)


@pytest.mark.parametrize("name", ["Christmas hours.txt", "staff_only.txt"])
def test_a_files_name_can_hold_an_answer_back(desk, name):
    save(desk.folder, name, "Mon-Fri 10am-2pm")
    assert not is_ready(ask(desk, "North", CLOSING))


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Do you take walk-ins?", "You do not need an appointment. Walk-ins are always welcome at both locations."),
        ("Do you fix game consoles?", "We do not fix game consoles at this time."),
        ("Is there parking?", "South has two free spots behind the store."),
    ],
)
def test_a_pasted_page_answers_in_sentences_that_hold_for_this_question(desk, question, reply):
    save(desk.folder, "website faq.txt", FAQ)
    assert body(ask(desk, "South", question)) == reply


@pytest.mark.parametrize(
    ("text", "question", "right", "wrong"),
    [
        (FAQ, "Do you take walk-ins?", "Yes, walk-ins are welcome.", "No, we don't take walk-ins."),
        (FAQ, "Do you fix game consoles?", "We don't fix game consoles at the moment.", "We fix game consoles."),
        (
            "Do repairs erase photos?\nNo.",
            "Do repairs erase photos?",
            "Repairs do not erase photos.",
            "Repairs erase photos.",
        ),
        (LAYOUTS[0], CLOSING, "We close at 6pm on Saturday.", "We close at 7pm."),
    ],
    ids=["nope", "bare no", "not turned round", "bare timetable"],
)
def test_a_clerks_own_words_are_held_against_what_the_file_means(desk, text, question, right, wrong):
    save(desk.folder, "notes.txt", text)
    task, flagged = ask(desk, "South", question), []
    for edit in (right, wrong):
        task = desk.owner.edit_draft(task.id, task.draft.version, edit)
        flagged.append(bool(task.draft.findings))
    assert flagged == [False, True]


def test_a_new_save_date_changes_no_fact_and_settles_no_disagreement(desk):
    texts = {"a.txt": "Vouchers\nVouchers last 12 months.", "b.txt": "Vouchers\nVouchers last 2 years.", "c.txt": FAQ}
    waiting = []
    for number, times in enumerate(((1e9, 1.5e9, 1e9), (1.5e9, 1e9, 1.5e9))):
        for (name, text), time in zip(texts.items(), times, strict=True):
            os.utime(save(desk.folder, name, text + " " * number), (time, time))
        waiting.append(ask(desk, "North", "Do I need an appointment?"))
        disputed = ask(desk, "North", "How long do vouchers last?")
        assert (disputed.handoff.reason, len(sources(disputed))) == ("passages_disagree", 2)
    assert len({it.draft.passages[0].updated for it in waiting}) == 2
    assert state(desk.send(waiting[0])) == "sent"


@pytest.mark.parametrize("question", ["?", "🙂", "the", "(((", "何時に開きますか", "open " * 300])
def test_a_message_with_no_real_question_is_not_ready(desk, question):
    save(desk.folder, "notes.txt", f"{FAQ}\nOpening hours\nMon-Fri 10am-7pm")
    assert not is_ready(ask(desk, "North", question))
