"""From a picked passage to the reply, at Quayside. The shop's other branch is Market Square."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.picks import Fit
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.answer import question
from counterfoil_orchestrator.replies.answer.wording import Wording
from counterfoil_orchestrator.replies.understand.picking import pick_of
from tests.faq.verdicts import NO, YES, passage, search
from tests.hours.desk import context_at
from tests.replies.situations import answered, need, proposal

VOUCHERS = passage("Vouchers", "Vouchers last 12 months.", file="one")


def answer(best, others=(), *, text="How long do vouchers last?", fit=Fit.SURE, is_a_clerks=False, answers=()):
    pick = replace(pick_of(best, fit), is_a_clerks=is_a_clerks)
    asked = Need(Route.FAQ, text, CLASSIFIER, 1.0, intent=Intent.QUESTION, picks=(pick,))
    context = context_at(answers=answers)
    return question.answer(asked, search(text, {best: YES, **dict(others)}), context, Wording(context))


def other(text, branch="all", **more):
    return passage("Terms", text, branch, file="other", **more)


def test_a_sure_pick_is_quoted_with_that_passage_alone_as_evidence():
    part = answer(VOUCHERS, {other("Estimates last 30 days."): NO})
    assert (part.is_ready, part.text, part.evidence.passages) == (True, VOUCHERS.text, (VOUCHERS,))


def test_a_likely_one_waits_for_the_clerk_who_can_take_it_or_leave_it():
    (asked,) = answer(VOUCHERS, fit=Fit.LIKELY).questions
    assert (asked.kind, asked.about) == (QuestionKind.PASSAGE, VOUCHERS.source)
    yes, no = (answer(VOUCHERS, fit=Fit.LIKELY, answers=[answered(asked.id, it)]) for it in (True, False))
    assert (yes.is_ready, yes.text) == (True, VOUCHERS.text)
    assert (no.text, no.questions, no.unanswered.reason) == ("", (), "no_answer")


def test_one_that_is_only_possible_is_not_quoted():
    part = answer(VOUCHERS, fit=Fit.POSSIBLE)
    assert (part.text, part.evidence.passages, part.unanswered.reason) == ("", (), "no_answer")


@pytest.mark.parametrize(
    ("one", "two"),
    [
        ("Vouchers last 12 months.", "They expire after 2 years."),
        ("Rehair a bow every year.", "Rehair a bow every 6 months."),
        ("The deposit is £20.", "We take a deposit of £25."),
        ("Collect by 5pm.", "Collect by 6pm."),
        ("Ring 0113 496 0000.", "Ring 0113 496 0001."),
    ],
)
def test_two_passages_whose_figures_disagree_are_both_attached_and_neither_is_quoted(one, two):
    pair = passage("Terms", one, file="one"), other(two)
    for best, rival in (pair, pair[::-1]):
        part = answer(best, {rival: YES})
        assert (part.text, part.unanswered.reason, part.evidence.passages) == ("", "passages_disagree", pair)


def test_where_one_denies_and_the_other_does_not_the_clerk_is_asked_and_shown_both():
    best, rival = passage("Cards", "We accept Amex."), other("We do not accept Amex.")
    part = answer(best, {rival: YES})
    assert (part.text, part.evidence.passages) == (best.text, (best, rival))
    assert f"{rival.source} may say otherwise" in part.questions[0].text


@pytest.mark.parametrize(
    "rival",
    [
        other("Vouchers are valid for one year."),
        other("Vouchers last 12 months and cost £20."),
        passage("Paper vouchers", "Paper ones last 6 months.", file="one"),
        passage("Staff only", "We do not honour vouchers after 2 years.", file="other"),
    ],
    ids=["the same figure", "one more figure", "the same file", "for staff"],
)
def test_these_are_no_disagreement(rival):
    assert answer(VOUCHERS, {rival: YES}).is_ready


def test_a_branchs_own_passage_is_not_disputed_by_a_general_one_unless_that_is_a_notice():
    own, general = replace(VOUCHERS, branch="quay"), other("Vouchers last 2 years.")
    assert answer(own, {general: YES}).is_ready
    assert answer(own, {replace(general, valid_until="2027-01-01"): YES}).unanswered.reason == "passages_disagree"


def test_a_clerks_choice_settles_a_disagreement():
    assert answer(VOUCHERS, {other("Vouchers last 2 years."): YES}, is_a_clerks=True).is_ready


def test_of_a_passage_that_tells_of_each_branch_in_turn_only_this_ones_part_is_quoted():
    part = answer(passage("Parking", "Market Square has a car park. | Quayside has two spaces."))
    assert (part.is_ready, part.text) == (True, "Quayside has two spaces.")


def test_a_general_passage_that_speaks_only_of_another_branch_waits_for_the_clerk():
    (asked,) = answer(passage("Address", "Find Market Square at 3 Corn Street.")).questions
    assert "It speaks of Market Square" in asked.text


@pytest.mark.parametrize("text", ["Does Market Square take cash?", "Does your other shop take cash?"])
@pytest.mark.parametrize("branch", ["all", "quay"])
def test_a_question_about_another_branch_is_not_ready_with_this_ones_rule(text, branch):
    (asked,) = answer(passage("Payment", "We take cash.", branch), text=text).questions
    assert "another branch" in asked.text


def test_a_search_is_stored_without_loss():
    found, stored = search("Vouchers?", {VOUCHERS: replace(YES, quoted=(0.5,))}), TypeAdapter(Search)
    assert stored.validate_json(stored.dump_json(found)) == found


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("Guarantee", "Screens have 12 months. | If the customer opens the phone, the guarantee is void."),
        (
            "Trade-in",
            "We buy phones. | The model must be an iPhone 8 or later. | The operating system must be current.",
        ),
        ("Models", "Model: iPhone 13; Guarantee: 12 months."),
    ],
)
def test_the_shops_terms_are_not_taken_for_notes_to_staff(heading, text):
    part = answer(terms := passage(heading, text))
    assert (part.is_ready, part.text) == (True, terms.text)


def test_the_clerk_is_told_that_a_sentence_was_withheld_and_of_every_other_doubt():
    cut = passage("Vouchers", "Vouchers last 12 months. | Staff must see the receipt.")
    assert not answer(cut).is_ready
    part = answer(cut, fit=Fit.LIKELY)
    (asked,) = part.questions
    assert (part.text, "not sure" in asked.text, "left out" in asked.text) == (VOUCHERS.text, True, True)


def test_what_follows_another_branchs_sentence_is_left_out_with_it():
    ours, theirs = (
        "At Quayside, parking is free. | Ring first.",
        "At Market Square, use the meter. | It costs £3 an hour.",
    )
    for text in (f"{ours} | {theirs}", f"{theirs} | {ours}"):
        assert answer(passage("Parking", text)).text == "At Quayside, parking is free. Ring first."


def test_two_needs_on_one_passage_are_both_put_to_the_clerk():
    texts, picks = ("Do vouchers expire?", "Can I sell one?"), (pick_of(VOUCHERS, Fit.LIKELY),)
    reading = Reading(tuple(need("question", it, picks=picks) for it in texts))
    searches = tuple(search(it, {VOUCHERS: YES}) for it in texts)
    (asked,) = proposal(reading=reading, searches=searches).reply.open_questions
    assert (asked.about, [it in asked.text for it in texts]) == (VOUCHERS.source, [True, True])
