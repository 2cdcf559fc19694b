"""Values and names that are easily taken for something else. No weights bear on these."""

from dataclasses import replace
from decimal import Decimal

import pytest

from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.quote import Quote, Service
from counterfoil_orchestrator.replies.answer.pricing import line_for
from counterfoil_orchestrator.replies.local_models import Judgement
from counterfoil_orchestrator.replies.verify import facts, typed
from tests.checks.desk import TAILOR, believes_anything, desk, item, march, order

COAT = item("coat", "in_progress", collection_at=march(8, 15))
OWING = desk(TAILOR, order("T-20417", COAT, balance="12.50"))


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("It will be ready on the eighth of March.", []),
        ("It will be ready on Monday the eighth.", []),
        ("It will be ready on the sixth of March.", ["date"]),
        ("It will be ready on March sixth.", ["date"]),
        ("It will be ready on Monday the fifteenth.", ["date"]),
        ("It will be ready by the third.", ["date"]),
        ("It is the first job on Monday.", []),
        ("You owe 12.50.", []),
        ("There is 12.50 left to pay.", []),
        ("You owe 12.40.", ["number"]),
        ("Come at 12.50 to pay.", ["time"]),
    ],
)
def test_a_day_in_words_and_an_amount_with_no_sign_are_checked_as_what_they_are(text, kinds):
    assert [it.kind for it in OWING.check(text, entail=believes_anything)] == kinds


@pytest.mark.parametrize(
    ("text", "is_judged"), [("Thanks! All Done.", True), ("Thanks\n- Ready", True), ("Thanks\n- Sam", False)]
)
def test_a_stage_is_never_a_signature(text, is_judged):
    assert bool(OWING.check(text, entail=lambda pairs: [Judgement(0, 1, 0) for _ in pairs])) == is_judged


@pytest.mark.parametrize(("text", "claims"), [("That order is for Will May.", ["Will May"]), ("We will look.", [])])
def test_a_strangers_name_that_is_also_grammar_is_found_by_its_capitals(text, claims):
    strangers = desk(TAILOR, order("T-20417", COAT, match="different", name="Will May"))
    assert [it.claim for it in strangers.check(text, entail=believes_anything)] == claims


@pytest.mark.parametrize(("currency", "written"), [("CHF", "CHF5.00"), ("NOK", "NOK5.00"), ("NZD", "$5.00")])
def test_the_evidence_spells_a_currency_whole(currency, written):
    context = replace(TAILOR, shop=TAILOR.shop.model_copy(update={"currency": currency}))
    assert facts.Facts(Evidence(), context).money(Decimal(5)) == written


def test_the_customers_message_is_read_once(monkeypatch):
    read, read_values, message = [], facts.read_values, "Is my coat ready?"
    monkeypatch.setattr(facts, "read_values", lambda span, shop: read.append(span.text) or read_values(span, shop))
    replace(OWING, message=message).check("It has 4 buttons. It has 6 seams.", entail=believes_anything)
    assert sum(message in it for it in read) == 1


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("With an iPhone 13 battery as well, the total is £288.", 288),
        ("The screen is £189, and we can fit a battery. Together that is £288.", 288),
        ("The screen is £189, or 288 with a battery.", 288),
        ("A battery is £99. With a camera too, the total is £338.", 338),
        ("The screen is £189, and we can fit a battery.", 189),
    ],
)
def test_a_row_that_a_typed_total_rests_on_joins_the_quote(text, total):
    prices = {"screen": 189, "battery": 99, "camera": 50}
    services = [Service(f"iPhone 13 {work}", Decimal(it), "each") for work, it in prices.items()]
    drafted, priced = Quote((line_for(services[0], 1),), "GBP"), typed.priced_sentences(text, "", TAILOR.shop)
    rows = typed.typed_rows(priced, "iPhone 13 screen?", services, drafted, TAILOR.shop)
    assert drafted.total + sum(it.amount for it in rows.stated) == total
