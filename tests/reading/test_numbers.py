"""The one reader of numbers, in digits or in words."""

from decimal import Decimal

import pytest

from counterfoil_orchestrator.replies.text.numbers import in_digits, read_number
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.values import days, read_values
from tests.reading.readers import with_formats


def values(text):
    return [(it.span.text, it.meaning) for it in read_values(Span.of(text), with_formats())]


@pytest.mark.parametrize("written", ["45 days", "forty five days", "Forty-Five days", "４５ days"])
def test_a_number_means_the_same_however_it_is_written(written):
    assert values(f"We keep it for {written}.") == [(written, days(45))]


@pytest.mark.parametrize(
    ("written", "amount"),
    [("one hundred and twenty pounds", "120"), ("two thousand five hundred pounds", "2500"), ("£1,200.50", "1200.5")],
)
def test_a_price_is_read_whole(written, amount):
    assert values(f"That is {written} in all") == [(written, ("£", Decimal(amount)))]


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("forty, five", "___40, ___5"),
        ("two three", "__2 ____3"),
        ("the second one", "the second __1"),
        ("the twenty-first", "the ________21st"),
        ("first of may", "__1st of may"),
        ("friday, first thing", "friday, first thing"),
        ("the first may take longer", "the first may take longer"),
        ("someone often", "someone often"),
    ],
)
def test_only_the_words_of_one_number_are_joined_and_every_offset_holds(text, folded):
    span = in_digits(Span.of(text))
    assert (span.folded, span.text) == (folded, text)


@pytest.mark.parametrize(
    ("written", "number"), [("___45", "45"), ("1,200", "1200"), ("12,50", "12.5"), ("1.2.3", None), ("", None)]
)
def test_digits_are_read_with_either_decimal_mark(written, number):
    assert read_number(written) == (number and Decimal(number))
