"""Replies from files as a shop has them: no metadata, pasted from its website, with two branches in one file."""

import os

import pytest

from tests.checks import desk as checks
from tests.faq.harness import is_ready
from tests.retrieval.shop import save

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
    "North is at 1 Mill Lane. South is at 2 Quay Street.\n\nNorth closes at 7pm. South closes at 6pm.",
    "Store\tAddress\tHours\nNorth\t1 Mill Lane\tMon-Sat 10am-7pm\nSouth\t2 Quay Street\tMon-Sat 10am-6pm",
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_each_branch_gives_its_own_hours_and_address_whatever_the_file_is_called(desk, text):
    for name in ("hours.txt", "Untitled 1.txt", "doc.md"):
        file = save(desk.folder, name, text)
        for question, north, south in (("What time do you close?", "7pm", "6pm"), ("Where are you?", "Mill", "Quay")):
            for branch, own, other in (("North", north, south), ("South", south, north)):
                part = desk.ask(branch, question)
                assert (is_ready(part), own in part.text, other in part.text) == (True, True, False), (name, part)
        file.unlink()


@pytest.mark.parametrize(
    ("text", "question"),
    [("South is open from 9am to 5pm.", "When are you open?"), ("Find South at 2 Quay Street.", "Where are you?")],
)
def test_what_is_said_only_of_another_branch_is_never_ready(desk, text, question):
    save(desk.folder, "notes.txt", text)
    assert (is_ready(desk.ask("North", question)), is_ready(desk.ask("South", question))) == (False, True)


@pytest.mark.parametrize("heading", ["North", "Opening hours", "Visit us"])
@pytest.mark.parametrize(
    "details", ["1 Mill Lane, Leeds - (416) 555-0190", "1 Mill Lane\nLeeds LS1 4AB\nTel 0113 496 0000\nhi@mend.example"]
)
def test_hours_come_without_the_address_and_the_address_without_hours(desk, heading, details):
    save(desk.folder, "hours.txt", f"{heading}\n{details}\nMon-Fri 10am-7pm\nSun 12pm-5pm")
    assert desk.ask("North", "What time do you close on Sunday?").text == "Sun 12pm-5pm."
    assert desk.ask("North", "What are your hours?").text == "Mon-Fri 10am-7pm. Sun 12pm-5pm."
    address = desk.ask("North", "What is your address?").text
    assert (address.startswith("1 Mill Lane"), "Leeds" in address, "pm" in address) == (True, True, False)


@pytest.mark.parametrize("note", ["Last drop-off is an hour earlier.", "Ring 0113 496 0000 if the door is locked."])
def test_hours_keep_what_qualifies_them(desk, note):
    save(desk.folder, "hours.txt", f"North\n1 Mill Lane, Leeds\nSun 12pm-5pm\n{note}")
    assert desk.ask("North", "What time do you close on Sunday?").text == f"Sun 12pm-5pm. {note}"


@pytest.mark.parametrize(
    "parking",
    ["\nParking at the back of the shop\nParking is free in our yard.", "Need parking?\nIt is free in our yard."],
)
def test_a_doubtful_heading_does_not_give_the_last_branchs_text_to_all(desk, parking):
    save(desk.folder, "shops.txt", f"North\n1 Mill Lane\n\nSouth\n2 Quay Street\n{parking}")
    assert ["yard" in desk.ask(it, "Is there parking?").text for it in ("North", "South")] == [False, True]


def test_a_notice_for_both_branches_is_neither_ones_address(desk):
    text = "North\n1 Mill Lane - (416) 555-0190\n\nSouth\n2 Quay Street\n\nOn Dec 31 both stores close at 4pm."
    save(desk.folder, "hours.txt", text)
    for question in ("Where are you?", "What is your phone number?"):
        assert desk.ask("North", question).text == "1 Mill Lane - (416) 555-0190."
    assert desk.ask("North", "Are you open on Dec 31?").text == "On Dec 31 both stores close at 4pm."


def test_hours_that_follow_a_sentence_about_another_branch_wait_for_the_clerk(desk):
    save(desk.folder, "notes.txt", "North is the larger. We also have South. We are open there from 9am to 5pm.")
    assert "It speaks of South" in desk.ask("North", "When are you open?").questions[0].text


@pytest.mark.parametrize("name", ["Christmas hours.txt", "staff_only.txt"])
def test_a_files_name_can_hold_an_answer_back(desk, name):
    save(desk.folder, name, "Mon-Fri 10am-2pm")
    assert not desk.ask("North", "What time do you close?").text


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
    part = desk.ask("South", question)
    assert (is_ready(part), part.text) == (True, reply)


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
        (LAYOUTS[0], "What time do you close?", "We close at 6pm on Saturday.", "We close at 7pm."),
    ],
    ids=["nope", "bare no", "not turned round", "bare timetable"],
)
def test_a_clerks_own_words_are_held_against_what_the_file_means(desk, text, question, right, wrong):
    save(desk.folder, "notes.txt", text)
    checker = checks.desk(checks.PHONES, *desk.ask("South", question).evidence.passages, message=question)
    assert (bool(checker.check(right)), bool(checker.check(wrong))) == (False, True)


def test_a_new_save_date_changes_no_fact_and_settles_no_disagreement(desk):
    texts = {"a.txt": "Vouchers\nVouchers last 12 months.", "b.txt": "Vouchers\nVouchers last 2 years.", "c.txt": FAQ}
    dates, results = set(), set()
    for times in ((1e9, 1.5e9, 1e9), (1.5e9, 1e9, 1.5e9)):
        for (name, text), time in zip(texts.items(), times, strict=True):
            os.utime(save(desk.folder, name, text + " " * len(dates)), (time, time))
        evidence = desk.ask("North", "Do you take walk-ins?").evidence
        dates.add(evidence.passages[0].updated)
        disputed = desk.ask("North", "How long do vouchers last?")
        results.add((evidence.facts_digest, disputed.unanswered.reason, disputed.text))
    assert len(dates) == 2
    assert [it[1:] for it in results] == [("passages_disagree", "")]
