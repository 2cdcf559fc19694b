"""The checker on labelled drafts, with the real models."""

import pytest

from counterfoil.errors import Unavailable
from tests.checks import order_drafts, passage_drafts, step_drafts, terse_drafts
from tests.checks.desk import PHONES, TAILOR, desk, item, march, no_model, order, passage

DRAFTS = [*order_drafts.DRAFTS, *passage_drafts.DRAFTS, *step_drafts.DRAFTS, *terse_drafts.DRAFTS]

PINNED = desk(TAILOR, order("T-20417", item("wool coat", "in_progress", "pinned, with the sewing to do", march(5, 15))))
GUARANTEE = desk(TAILOR, passage("Guarantee", "We redo any seam that fails within 6 months."))


@pytest.fixture(scope="module")
def verdicts():
    return [(text, supported, where.check(text)) for where, text, supported in DRAFTS]


def test_every_unsupported_draft_has_a_finding(verdicts):
    assert [text for text, supported, findings in verdicts if not supported and not findings] == []


def test_nearly_every_supported_draft_passes(verdicts):
    supported = [(text, findings) for text, supported, findings in verdicts if supported]
    flagged = [(text, findings) for text, findings in supported if findings]
    assert len(flagged) <= 0.05 * len(supported), flagged


def test_each_finding_marks_its_words_and_says_what_holds_instead(verdicts):
    for text, _, findings in verdicts:
        for finding in findings:
            assert text[finding.start : finding.end] == finding.claim != ""
            assert finding.instead


@pytest.mark.parametrize(
    ("text", "kind", "claim", "instead"),
    [
        ("Your coat is ready.", "stage", "ready", "pinned"),
        ("You can collect it on Saturday 6 March at 3pm.", "date", "Saturday 6 March", "Friday 5 March"),
        ("You can collect it on Friday 5 March at 4pm.", "time", "4pm", "3"),
    ],
)
def test_a_wrong_value_is_found_without_a_model(text, kind, claim, instead):
    (finding,) = PINNED.check(text, entail=no_model, embed=no_model)
    assert finding.kind == kind
    assert claim in finding.claim
    assert instead in finding.instead


def test_a_plain_thank_you_needs_no_model():
    assert PINNED.check("Hi there, thanks for your patience! Kind regards", entail=no_model, embed=no_model) == ()


def test_what_cannot_be_checked_while_the_model_is_down_is_flagged():
    def down(_):
        raise Unavailable("down")

    (finding,) = GUARANTEE.check("A seam that gives way within 6 months is redone.", entail=down, embed=down)
    assert finding.kind == "unchecked"


UNPREFIXED = desk(
    PHONES,
    order("RX5521", item("iPhone", "in_progress", collection_at=march(5, at=PHONES))),
    order("RX2026", item("iPad", "in_progress", collection_at=march(5, at=PHONES))),
)


@pytest.mark.parametrize("named", ["Order number 5521 is", "Just 5521 is", "Orders 5521, 2026 are"])
def test_an_order_number_needs_no_prefix_whatever_comes_before_it(named):
    assert UNPREFIXED.check(f"{named} in progress.", entail=no_model, embed=no_model) == ()


@pytest.mark.parametrize("day", ["5 March", "5 March,", "5 Mar", "March 5", "March 5,", "Mar. 5th"])
def test_the_year_of_a_date_is_not_taken_for_an_order_number(day):
    def kinds(year):
        return [
            it.kind for it in UNPREFIXED.check(f"It will be ready on {day} {year}.", entail=no_model, embed=no_model)
        ]

    assert (kinds(2027), kinds(2026)) == ([], ["date"])


def test_a_sentence_that_would_be_slow_to_check_is_flagged_unread_and_the_rest_is_checked():
    findings = UNPREFIXED.check("RX5521, " * 1200 + "thanks. RX2026 is ready.", entail=no_model, embed=no_model)
    assert [it.kind for it in findings] == ["unchecked", "stage"]
