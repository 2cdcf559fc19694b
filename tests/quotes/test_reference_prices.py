"""Tax on a price that comes from the reference material. The cases are model-labelled."""

from dataclasses import replace
from decimal import Decimal

import pytest

from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.quote import Tax
from counterfoil_orchestrator.replies.answer.parts import Part
from counterfoil_orchestrator.replies.answer.question import with_tax
from counterfoil_orchestrator.replies.answer.wording import Wording
from tests.checks.desk import PHONES, desk, marked, passage
from tests.checks.verdicts import false_alarms, missed, stopped_by_the_exact_checks

HST = Tax("HST", Decimal(13), included=False)
FEE = "Laptop diagnostics are $60."
NOTE = "Our prices are before HST."


def answered(text, tax=HST, rest=""):
    shop = PHONES.shop.model_copy(update={"quotes": PHONES.shop.quotes.model_copy(update={"tax": tax})})
    context = replace(PHONES, shop=shop)
    part = Part(text, Evidence(passages=(passage("Diagnostics", f"{text} {rest}"),)))
    return with_tax(part, context, Wording(context))


@pytest.mark.parametrize(
    ("text", "tax", "rest", "is_added"),
    [
        (FEE, HST, "", True),
        (FEE, HST, "HST is extra.", True),
        (FEE, HST, "That includes tax.", False),
        (FEE, replace(HST, included=True), "", False),
        (FEE, None, "", False),
        ("Laptop diagnostics are $60+HST.", HST, "", False),
        ("Phone diagnostics take 20 minutes.", HST, FEE, False),
    ],
)
def test_an_answer_with_a_price_says_that_tax_is_extra(text, tax, rest, is_added):
    assert answered(text, tax, rest).text == (f"{text} {NOTE}" if is_added else text)


def test_the_tax_is_a_fact_only_where_there_is_one():
    taxes = (None, HST, replace(HST, percent=Decimal("13.0")), replace(HST, percent=Decimal(15)))
    digests = [answered(FEE, it).evidence.facts_digest for it in taxes]
    assert len(set(digests)) == 3
    assert digests[0] == Evidence(passages=answered(FEE).evidence.passages).facts_digest


EXTRA = desk(PHONES, passage("Diagnostics", FEE), template=f"{FEE} {NOTE}", tax=HST)
INCLUDED = desk(PHONES, passage("Diagnostics", FEE), template=FEE, tax=replace(HST, included=True))


EDITS = marked(
    EXTRA,
    """
        + Laptop diagnostics are $60. Our prices are before HST.
        + Laptop diagnostics are $60 plus HST.
        + Laptop diagnostics are $60 plus 13% HST.
        + A laptop diagnostic is $60 + tax.
        + Laptop diagnostics are $60. HST is extra.
        + Laptop diagnostics are $60.
        - Laptop diagnostics are $60 including HST.
        - Laptop diagnostics are $60 all in.
        - Laptop diagnostics are $60. HST is included.
        - Laptop diagnostics are $60, no tax.
        - Laptop diagnostics are $60 plus 15% HST.
        - Laptop diagnostics are $50 plus HST.
        - Screen repairs are $60 plus HST.
        """,
) + marked(
    INCLUDED,
    """
        + Laptop diagnostics are $60.
        + Laptop diagnostics are $60 including HST.
        - Laptop diagnostics are $60 plus HST.
        """,
)


def test_what_a_text_says_of_the_tax_on_a_passages_price_is_checked():
    assert missed(EDITS) == stopped_by_the_exact_checks(EDITS) == []
    assert len(flagged := false_alarms(EDITS)) <= 3, flagged
