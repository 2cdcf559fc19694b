from datetime import UTC, datetime

import pytest
from pydantic import TypeAdapter

from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.domain.staff import Actor
from tests.faq.harness import A_WEDNESDAY, is_ready, open_desk, write_reference, write_shop

HOURS = "## Opening hours\nWe are open Monday to Friday from 9am to 5pm. On Saturday we are open from 10am to 2pm."


def sources(part):
    return [it.source for it in part.evidence.passages]


def test_an_answer_keeps_its_exceptions_and_leaves_out_the_figure_for_something_else(desks):
    part = desks("phones").ask("Midtown", "How long is the warranty on batteries?")
    assert part.text == "Batteries carry a one-year warranty. The warranty does not cover drops or liquid damage."
    assert sources(part) == ["reference/all/warranty.md#What is covered"]


def test_sections_that_each_tell_a_part_are_quoted_together(desks):
    part = desks("watches").ask("Harbour", "Is your work guaranteed?")
    assert is_ready(part)
    assert "two years" in part.text
    assert "12 months" in part.text


def test_a_similar_passage_waits_for_the_clerk_who_can_take_it_or_leave_it(desks):
    def ask(*answers):
        return desks("phones").ask("Midtown", "Do you take Venmo?", answers=answers)

    suggestion = ask()
    (question,) = suggestion.questions
    assert (question.kind, question.about) == (QuestionKind.PASSAGE, *sources(suggestion))
    assert 'does not mention "venmo"' in question.text

    yes, no = (ask(Answer(question.id, it, Actor("s1", "Sam"), A_WEDNESDAY)) for it in (True, False))
    assert is_ready(yes)
    assert yes.text == suggestion.text
    assert (no.text, no.questions, no.unanswered.reason) == ("", (), "no_answer")


@pytest.mark.parametrize(
    ("shop", "branch", "question"),
    [
        ("phones", "Midtown", "Are you open on Thanksgiving?"),
        ("phones", "Midtown", "What are the hours at Lakeview?"),
        ("phones", "Midtown", "Does Lakeview take cash?"),
        ("phones", "Midtown", "How long is the warranty on laptops?"),
        ("watches", "Old Town", "What time do you open on 3 March?"),
        ("watches", "Old Town", "How long are gift vouchers valid?"),
        ("watches", "Old Town", "Is there parking?"),
        ("tailor", "Fitzroy", "How do I wash cashmere?"),
    ],
)
def test_a_passage_that_would_mislead_is_not_quoted(desks, shop, branch, question):
    part = desks(shop).ask(branch, question)
    assert (part.text, part.unanswered.reason) == ("", "no_answer")


@pytest.mark.parametrize(
    ("one", "other", "question"),
    [
        (
            "## Vouchers\nVouchers last 12 months.",
            "## Vouchers\nThey expire after 2 years.",
            "How long do vouchers last?",
        ),
        ("## Cards\nWe accept Amex.", "## Paying\nWe do not accept Amex.", "Do you take American Express?"),
        ("## Bows\nRehair a bow every year.", "## Tips\nRehair a bow every 6 months.", "How often to rehair a bow?"),
    ],
)
def test_two_passages_that_disagree_are_both_attached_and_neither_is_quoted(desk, one, other, question):
    write_reference(desk.folder, "all/one", one)
    write_reference(desk.folder, "all/other", other)
    part = desk.ask("North", question)
    assert (part.text, part.unanswered.reason, len(sources(part))) == ("", "passages_disagree", 2)


def test_one_figure_written_two_ways_is_no_disagreement(desk):
    write_reference(desk.folder, "all/one", "## Vouchers\nVouchers are valid for 12 months.")
    write_reference(desk.folder, "all/other", "## Vouchers\nVouchers are valid for one year.")
    assert is_ready(desk.ask("North", "How long are vouchers valid?"))


def test_a_branch_wins_over_all_and_only_at_that_branch(desk):
    write_reference(desk.folder, "all/hours", HOURS)
    write_reference(desk.folder, "north/times", "## When we are open\nWe are open every day from 8am to 8pm.")
    north, south = (desk.ask(it, "Are you open on Saturday?") for it in ("North", "South"))
    assert (is_ready(north), sources(north)) == (True, ["reference/north/times.md#When we are open"])
    assert (is_ready(south), south.text) == (True, "On Saturday we are open from 10am to 2pm.")


def test_tomorrow_is_resolved_by_the_clock_and_a_holiday_needs_the_clerk(desk):
    write_reference(desk.folder, "north/hours", HOURS)
    friday, before_easter = datetime(2026, 2, 13, tzinfo=UTC), datetime(2026, 4, 2, tzinfo=UTC)
    usual = desk.ask("North", "Are you open tomorrow?", friday)
    assert (is_ready(usual), usual.text) == (True, "On Saturday we are open from 10am to 2pm.")
    assert "3 April is Good Friday" in desk.ask("North", "Are you open tomorrow?", before_easter).questions[0].text


@pytest.mark.parametrize(
    ("notice", "front_matter"),
    [
        ("## Stocktaking\nWe are closed on 12 February.", ""),
        ("## Building work\nWe close at 1pm on Thursdays while the roof is mended.", "valid_until: 2999-01-01"),
    ],
)
def test_a_notice_for_all_branches_keeps_the_usual_hours_from_being_ready(desk, notice, front_matter):
    write_reference(desk.folder, "north/hours", HOURS)
    write_reference(desk.folder, "all/notice", notice, front_matter)
    assert not is_ready(desk.ask("North", "Are you open tomorrow?"))
    assert is_ready(desk.ask("North", "Are you open on Saturday?"))


def test_a_stored_search_and_a_repeated_one_give_the_same_facts(desks):
    desk, question = desks("phones"), "Do you charge just to take a look at it?"
    first, stored = desk.consultant.search("midtown", question), TypeAdapter(Search)
    assert stored.validate_json(stored.dump_json(first)) == first == desk.consultant.search("midtown", question)


@pytest.mark.parametrize("question", ["?", "🙂", "the", "(((", "何時に開きますか", "open " * 2000])
def test_a_message_with_no_real_question_does_no_harm(desks, question):
    part = desks("watches").ask("Harbour", question)
    assert not is_ready(part)


def test_a_row_that_is_filled_in_only_for_another_branch_is_no_answer_here(tmp_path):
    table = "| | Quay | Market |\n|---|---|---|\n| Saturday | 9am to 5pm | 9am to 1pm |\n| Sunday | | 10am to 2pm |"
    shop = {"country": "GB", "branches": ["Quay", "Market"], "files": {"all/hours": f"## Opening hours\n{table}"}}
    with open_desk(write_shop(tmp_path, shop)) as desk:
        here, there = (desk.ask(it, "Are you open on Sunday?") for it in shop["branches"])
    assert (is_ready(here), is_ready(there)) == (False, True)
    assert "10am" not in here.text
