"""The checker on labelled drafts: its exact checks alone, and then with the real model."""

from dataclasses import replace
from decimal import Decimal

import pytest

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.quote import Tax
from counterfoil_orchestrator.replies.local_models import Judgement
from counterfoil_orchestrator.replies.verify import checker
from tests.checks import name_and_money_drafts, order_drafts, passage_drafts, step_drafts, terse_drafts
from tests.checks.desk import PHONES, TAILOR, believes_anything, desk, item, march, no_model, order, passage
from tests.checks.name_and_money_drafts import OWING, STRANGERS
from tests.checks.verdicts import false_alarms, missed, passed_by_the_exact_checks, stopped_by_the_exact_checks

DRAFTS = [
    it
    for some in (name_and_money_drafts, order_drafts, passage_drafts, step_drafts, terse_drafts)
    for it in some.DRAFTS
]
SUPPORTED = sum(mark == "+" for _, _, mark in DRAFTS)

PINNED = desk(TAILOR, order("T-20417", item("wool coat", "in_progress", "pinned, with the sewing to do", march(5, 15))))
GUARANTEE = desk(TAILOR, passage("Guarantee", "We redo any seam that fails within 6 months."))


def exact_findings():
    return [(text, where.check(text, entail=believes_anything)) for where, text, _ in DRAFTS]


def test_a_wrong_value_is_caught_whatever_the_model_says():
    assert passed_by_the_exact_checks(DRAFTS) == []


def test_the_exact_checks_stop_few_supported_drafts():
    assert len(wrong := stopped_by_the_exact_checks(DRAFTS)) <= 0.03 * SUPPORTED, wrong


def test_the_exact_checks_find_the_same_in_any_order(monkeypatch):
    """Reversing them swaps every pair."""
    usual = exact_findings()
    monkeypatch.setattr(checker, "EXACT_CHECKS", checker.EXACT_CHECKS[::-1])
    assert exact_findings() == usual


def test_most_unsupported_drafts_have_a_finding():
    assert len(wrong := missed(DRAFTS)) <= 0.1 * (len(DRAFTS) - SUPPORTED), wrong


def test_most_supported_drafts_pass():
    assert len(wrong := false_alarms(DRAFTS)) <= 0.21 * SUPPORTED, wrong


def test_each_finding_marks_its_words_and_says_what_holds_instead():
    for text, findings in exact_findings():
        for finding in findings:
            assert text[finding.start : finding.end] == finding.claim != ""
            assert finding.instead


@pytest.mark.parametrize(
    ("text", "kind", "claim", "instead"),
    [
        ("You can collect it on Saturday 6 March at 3pm.", "date", "Saturday 6 March", "Friday 5 March"),
        ("You can collect it on Friday 5 March at 4pm.", "time", "4pm", "3pm"),
        ("You can collect it tomorrow.", "relative_date", "tomorrow", "name the day"),
        ("It will take 2 days.", "quantity", "2 days", "Friday 5 March"),
        ("That will be £24.", "price", "£24", "pinned"),
        ("T-20471 is pinned.", "order_number", "T-20471", "T-20417"),
        ("Call us on 020 7946 0102.", "phone", "020 7946 0102", "no such phone"),
        ("Write to tom@hemandhaw.example.", "email", "tom@hemandhaw.example", "no such email"),
        ("Pay at hemandhaw.example.", "link", "hemandhaw.example", "no such link"),
        ("Pay at hemandhaw.invalid/pay.", "link", "hemandhaw.invalid/pay", "no such link"),
        ("Hi Susan, it is pinned.", "name", "Susan", "name"),
        ("It is pinned, Susan.", "name", "Susan", "name"),
        ("It is at our Harbour shop.", "branch", "Harbour", "Old Town"),
    ],
)
def test_a_wrong_value_is_found_without_a_model(text, kind, claim, instead):
    (finding,) = PINNED.check(text, entail=no_model)
    assert (finding.kind, finding.claim) == (kind, claim)
    assert instead in finding.instead


def test_a_wrong_amount_is_answered_with_the_right_one_only_for_the_contact_on_file():
    (own,), (strangers,) = (desk(TAILOR, it).check("You owe £40.", entail=no_model) for it in (OWING, STRANGERS))
    assert (own.claim, "£42.50 is left to pay" in own.instead) == ("£40", True)
    assert not any(it in strangers.instead for it in ("£", "Zoë"))


def test_no_tax_is_added_to_a_balance():
    quotes = TAILOR.shop.quotes.model_copy(update={"tax": Tax("VAT", Decimal(20), included=False)})
    taxed = desk(replace(TAILOR, shop=TAILOR.shop.model_copy(update={"quotes": quotes})), OWING)
    (finding,) = taxed.check("There's £42.50 plus VAT to pay.", entail=no_model)
    assert finding.instead.startswith("This is the whole amount.")


def test_an_order_is_not_ready_because_one_of_its_items_is():
    both = desk(TAILOR, order("T-20417", item("wool coat", "ready"), item("kilt", "in_progress")))
    assert [it.kind for it in both.check("Order T-20417 is ready to collect.")] == ["stage"]
    assert both.check("Your coat is ready to collect.") == ()


def test_the_model_is_given_checked_values_as_the_evidence_spells_them():
    def entail(pairs):
        given.extend(text for _, text in pairs)
        return believes_anything(pairs)

    given = []
    PINNED.check("Collect it on 05/03 at 15:00.", entail=entail)
    assert given == ["Collect it on Friday 5 March at 3pm."]


@pytest.mark.parametrize(
    ("phase", "text"),
    [
        ("received", "Your coat is ready."),
        ("in_progress", "Your coat is ready."),
        ("waiting_on_customer", "Your coat is ready to collect."),
        ("not_repaired", "Your coat is fixed."),
        ("cancelled", "Your coat is ready to collect."),
        ("ready", "Your coat isn't ready yet."),
    ],
)
def test_a_plainly_wrong_stage_is_found(phase, text):
    (finding,) = desk(TAILOR, order("T-20417", item("wool coat", phase))).check(text)
    assert (finding.kind, finding.claim) == ("stage", text)


def test_a_greeting_a_sign_off_and_a_passages_own_sentence_need_no_model():
    text = "Hi there,\n\nWe redo any seam that fails within 6 months.\n\nKind regards,\nTom\nHem & Haw, Old Town"
    assert GUARANTEE.check(text, entail=no_model) == ()


@pytest.mark.parametrize("text", ["Sat 10-4:30, closed Sun.", "Please note that we're closed on Sunday."])
def test_the_hours_of_a_passage_pass_the_exact_checks_in_other_words(text):
    assert passage_drafts.HOURS.check(text, entail=believes_anything) == ()


def test_a_sentence_that_only_gives_hours_needs_no_model():
    assert passage_drafts.HOURS.check("We're open on Saturday from 10 to 4:30.", entail=no_model) == ()


@pytest.mark.parametrize("text", ["Saturday 10 to 4:30 by appointment.", "We're closed until Friday.", "Part's here."])
def test_one_that_only_looks_like_hours_or_an_introduction_is_put_to_the_model(text):
    findings = passage_drafts.HOURS.check(text, entail=lambda pairs: [Judgement(0, 1, 0)] * len(pairs))
    assert [it.kind for it in findings] == ["unsupported"]


def test_what_cannot_be_checked_while_the_model_is_down_is_flagged():
    def down(_):
        raise Unavailable("down")

    (finding,) = GUARANTEE.check("A seam that gives way within 6 months is redone.", entail=down)
    assert finding.kind == "unchecked"


def test_sentences_beyond_those_that_the_model_is_given_are_flagged():
    findings = PINNED.check("It is pinned. " * (checker.MOST_JUDGED + 2), entail=believes_anything)
    assert [it.kind for it in findings] == ["unchecked"] * 2


UNPREFIXED = desk(
    PHONES,
    order("RX5521", item("iPhone", "in_progress", collection_at=march(5, at=PHONES))),
    order("RX2026", item("iPad", "in_progress", collection_at=march(5, at=PHONES))),
)


@pytest.mark.parametrize("named", ["Order number 5521 is", "Just 5521 is", "Orders 5521, 2026 are"])
def test_an_order_number_needs_no_prefix_whatever_comes_before_it(named):
    assert UNPREFIXED.check(f"{named} in progress.", entail=believes_anything) == ()


@pytest.mark.parametrize("day", ["5 March", "5 March,", "5 Mar", "March 5", "March 5,", "Mar. 5th"])
def test_the_year_of_a_date_is_not_taken_for_an_order_number(day):
    def kinds(year):
        return [it.kind for it in UNPREFIXED.check(f"It will be ready on {day} {year}.", entail=believes_anything)]

    assert (kinds(2027), kinds(2026)) == ([], ["date"])


def test_a_sentence_that_would_be_slow_to_check_is_flagged_unread_and_the_rest_is_checked():
    findings = UNPREFIXED.check("RX5521, " * 1200 + "thanks. RX2026 is due at 4pm.", entail=believes_anything)
    assert [it.kind for it in findings] == ["unchecked", "time"]
