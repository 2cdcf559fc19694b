"""Code collects whatever could be an order number, and the real model says which of them are."""

import pytest

from counterfoil_orchestrator.replies.text.order_numbers import candidates, in_our_words
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_shop.order_numbers import spellings
from tests.reading.readers import read, with_formats

FIVE, FOUR, BARE, YEARLY = ["JB-#####"], ["R####"], ["######"], ["24-####", "T##-###"]

WHOLE = [
    ("Is JB-73120 done?", FIVE, "JB-73120"),
    ("any news on jb 73120", FIVE, "jb 73120"),
    ("jb73120??", FIVE, "jb73120"),
    ("JB–73120, please", FIVE, "JB–73120"),
    ("ticket #73120", FIVE, "73120"),
    ("is 73120 done", FIVE, "73120"),
    ("73120", FIVE, "73120"),
    ("my number is 73120", FIVE, "73120"),
    ("Hi Sam, 73120 done yet?", FIVE, "73120"),
    ("Hello, Priya here 73120 any good?", FIVE, "73120"),
    ("Thanks, Jo 73120", FIVE, "73120"),
    ("is my phone 73120 fixed", FIVE, "73120"),
    ("the card says 73120", FIVE, "73120"),
    ("r4410 ready?", FOUR, "r4410"),
    ("job 2019 please", FOUR, "2019"),
    ("2019", FOUR, "2019"),
    ("checking on 004417.", BARE, "004417"),
    ("it's 24-0193", YEARLY, "24-0193"),
    ("t24 193 done?", YEARLY, "t24 193"),
    ("order 0123456789", ["##########"], "0123456789"),
]
INCOMPLETE = [
    ("Is JB-731 done?", FIVE, "JB-731"),
    ("Is JB-731200 done?", FIVE, "JB-731200"),
    ("JB-731?? the rest is smudged", FIVE, "JB-731"),
    ("JB-7312O", FIVE, "JB-7312O"),
    ("order number 7312", FIVE, "7312"),
    ("my ticket ends in 120", FIVE, "120"),
    ("is ZX-73120 back", FIVE, "ZX-73120"),
    ("731", FIVE, "731"),
    ("R44 done?", FOUR, "R44"),
]
OTHER_NUMBERS = [
    "is my 2019 road bike done",
    "Is my bike ready? I'm in Dayton, OH 45402",
    "Is my bike ready? My zip code is 45402",
    "Is my bike ready? I'm at 4410 North Maple Ave",
    "Is my bike ready? Newtown NSW 2042",
    "Is my laptop ready? The serial number is 73120",
    "Is my bike ready? It has done 12000 miles",
    "Is my bike ready? It was 12000 rupees",
    "Is my bike ready? My phone number ends in 0142",
    "Is my Nokia 3310 ready?",
    "Is my bike ready? It has a 26 inch wheel",
    "Is it ready? I left my order 10 days ago",
]
WITHIN_A_MESSAGE = [
    ("Are 73120 and 73121 done?", ["73120", "73121"]),
    ("Is 73120 or 73121 done yet?", ["73120", "73121"]),
    ("73120 done? Sorry, also 73121", ["73120", "73121"]),
    ("Is 73120 done? Sorry to nag. My son's is 73121", ["73120", "73121"]),
    ("JB-73120, that's 73120", ["JB-73120"]),
    ("Is 73102 done? Oops, I mean 73120", ["73120"]),
    ("73102 sorry 73120", ["73120"]),
    ("73102... no wait, 73120", ["73120"]),
    ("It's 73120, not 73102", ["73120"]),
    ("not JB-73102, it's JB-73120", ["JB-73120"]),
    ("I said 73102 but the stub reads 73120", ["73120"]),
    ("73102 was wrong. 73120", ["73120"]),
    ("Last time it was 70001. Is 73120 done?", ["73120"]),
    ("I already picked up 70001, is 73120 done?", ["73120"]),
    ("my old boots, 73120, and my bag, 73121", ["73120", "73121"]),
    ("ticket 731, hang on, 73120", ["73120"]),
]
ACROSS_MESSAGES = [
    ("731", "73120", ["73120"]),
    ("73102", "Sorry, it's 73120", ["73120"]),
    ("73102", "sorry, that was the other ticket. I meant 73120", ["73120"]),
    ("73102", "73120 not 73102", ["73120"]),
    ("73120", "and 73121 too", ["73120", "73121"]),
    ("73120", "Sorry, also 73121", ["73120", "73121"]),
    ("73120", "Is 73121 done?", ["73120", "73121"]),
    ("73120", "any news?", ["73120"]),
]


def found(text, formats):
    return [it.span.text for it in candidates(Span.of(text), with_formats(*formats))]


@pytest.mark.parametrize(("text", "formats", "written"), WHOLE + INCOMPLETE)
def test_a_number_is_copied_however_it_is_written_and_never_completed(text, formats, written):
    assert found(text, formats) == [written]
    assert bool(spellings(written, formats)) == ((text, formats, written) in WHOLE)


@pytest.mark.parametrize(
    ("text", "formats"),
    [
        ("Ring me on 07700 900123", FIVE),
        ("Ring me on 07700 900123", BARE),
        ("+91 98765 43210", FIVE),
        ("my mobile is 98765 43210", FIVE),
        ("call (614) 555-0142", FOUR),
        ("614.555.0142 or 555-0142", FOUR),
        ("I paid £1200 for it", FOUR),
        ("left it on 12/03/2026", FOUR),
        ("write to jo73120@example.com or see https://example.com/73120", FIVE),
    ],
)
def test_a_contact_price_or_date_is_no_candidate(text, formats):
    assert found(text, formats) == []


@pytest.mark.parametrize(
    ("text", "formats", "is_certain"),
    [
        ("JB-73120", FIVE, True),
        ("jb 731", FIVE, True),
        ("73120", FIVE, False),
        ("A2600", ["A####"], True),
        ("a 2600 watt motor", ["A####"], False),
    ],
)
def test_only_the_shops_prefix_makes_a_candidate_certain(text, formats, is_certain):
    assert [it.is_certain for it in candidates(Span.of(text), with_formats(*formats))] == [is_certain]


def test_what_staff_wrote_gives_its_full_numbers_or_else_its_bare_ones():
    assert in_our_words("jb 73120 is ready at 45402 High St. Ask for JB-73120.", with_formats()) == ["jb 73120"]
    assert in_our_words("73120 is ready, for £10500. 731 is not.", with_formats()) == ["73120"]


def test_most_numbers_that_are_given_as_an_orders_are_taken_for_one():
    ours = "We'd be glad to check. Could you send us the order number from your ticket?"
    cases = [(text, it, read(text, formats=formats, after=ours).numbers) for text, formats, it in WHOLE + INCOMPLETE]
    wrong = [it for it in cases if it[2] != (it[1],)]
    assert len(wrong) <= 0.15 * len(cases), wrong


def test_another_kind_of_number_is_seldom_taken_for_an_order():
    """Bare digits that are so taken lead nowhere, or to a question about who is asking."""
    wrong = [it for it in OTHER_NUMBERS if read(it, formats=[*FIVE, *FOUR]).numbers]
    assert len(wrong) <= 0.3 * len(OTHER_NUMBERS), wrong


@pytest.fixture(scope="module")
def corrections():
    return [
        *((text, meant, read(text)) for text, meant in WITHIN_A_MESSAGE),
        *((text, meant, read(f"Is order {first} ready?", text)) for first, text, meant in ACROSS_MESSAGES),
    ]


def test_most_corrections_and_additions_leave_the_numbers_meant(corrections):
    wrong = [(text, it.numbers) for text, meant, it in corrections if list(it.numbers) != meant]
    assert len(wrong) <= 0.25 * len(corrections), wrong


def test_no_number_that_is_meant_is_lost_without_doubt(corrections):
    assert [text for text, meant, it in corrections if set(meant) - set(it.numbers) and not it.numbers_in_doubt] == []
