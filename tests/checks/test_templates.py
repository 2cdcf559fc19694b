"""The shop's own words pass without a model, unless they state something that the record does not."""

import datetime as dt
from dataclasses import replace
from decimal import Decimal

import pytest

from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine
from counterfoil_orchestrator.replies.answer.wording import Wording
from counterfoil_orchestrator.replies.verify.checker import check
from counterfoil_orchestrator.replies.verify.facts import Facts
from tests.checks.desk import CLOCKS, PHONES, TAILOR, desk, estimate, item, march, no_model, order, passage
from tests.support import models

SHOPS = [(TAILOR, "T-20417"), (replace(PHONES, channel="email"), "RX2027"), (CLOCKS, "J27-104")]
NAMES = [
    "",
    "boots",
    "2 ready-to-wear suits",
    'iMac 27" (2019)',
    "Sunday best, repaired in May",
    "repair",
    "No. 5 iron",
]
WORDINGS = [
    "",
    "repaired",
    "repaired, but not ready until the glue has set for 24 hours",
    "done. We are testing it today",
    "with our Midtown or Harbour or Manly team",
]


def findings(context, template, *records, quote=None, **values):
    wording = Wording(context)
    text = wording.render("message", body=wording.render(template, **values, **({"quote": quote} if quote else {})))
    return unchanged(desk(context, *records, quote=quote), text)


def unchanged(where, text):
    return [(it.kind, it.claim) for it in replace(where, template=text).check(text, entail=no_model)]


def status(context, number, *items, when=None, no_date_yet=False):
    answers = [estimate(number, when)] if when or no_date_yet else []
    record = order(number, *items)
    return findings(
        context,
        "status",
        record,
        *answers,
        number=number,
        items=items,
        price=None,
        estimate=when,
        no_date_yet=no_date_yet,
    )


@pytest.mark.parametrize(("context", "number"), SHOPS)
@pytest.mark.parametrize("phase", Phase)
def test_any_item_at_any_stage_passes(context, number, phase):
    for name in NAMES:
        for says in WORDINGS:
            assert status(context, number, item(name, phase, says)) == [], (name, says)


@pytest.mark.parametrize(("context", "number"), SHOPS)
@pytest.mark.parametrize("phase", ["received", "in_progress", "waiting_on_customer", "ready"])
@pytest.mark.parametrize("moment", [(6, 15, 0), (30, 9, 5), (3, 12, 0), (6, 0, 0)])
def test_a_confirmed_time_passes(context, number, phase, moment):
    assert status(context, number, item("boots", phase, collection_at=march(*moment, at=context))) == []


@pytest.mark.parametrize(("context", "number"), SHOPS)
@pytest.mark.parametrize("names", [("coat", "dress", "hat"), ("", "", ""), ("coat",) * 3, ("coat", "red coat", "")])
@pytest.mark.parametrize("answer", [{}, {"when": dt.date(2027, 3, 12)}, {"no_date_yet": True}])
def test_several_items_pass(context, number, names, answer):
    items = [
        item(names[0], "ready", collection_at=march(6, 15, at=context)),
        item(names[1], "in_progress", "cleaned, with the lining to do"),
        item(names[2], "received", collection_at=march(9, 10, at=context)),
    ]
    assert status(context, number, *items, **answer) == []
    assert status(context, number, *reversed(items), **answer) == []


@pytest.mark.parametrize(("context", "number"), SHOPS)
def test_asking_for_the_number_passes(context, number):
    assert findings(context, "ask_for_number", f"{number} missing", missing=[number], malformed=False) == []
    assert findings(context, "ask_for_number", "204 malformed", missing=[], malformed=True) == []
    assert findings(context, "ask_for_number", missing=[], malformed=False) == []


@pytest.mark.parametrize("template", ["complaint", "holding", "change"])
def test_acknowledgements_pass(template):
    assert findings(TAILOR, template, numbers=[]) == []
    for phase in Phase:
        assert findings(TAILOR, template, order("T-20417", item("coat", phase)), numbers=["T-20417"]) == []


LINES = (
    QuoteLine("iPhone 12 screen", 1, "each", Decimal(89), 0),
    QuoteLine("iPhone 13 screen", 2, "each", Decimal("1099.50"), 3, working_days=True),
    QuoteLine("Screen", 3, "pair", Decimal(9), 14, is_from=True, subject_to_inspection=True),
    QuoteLine("Bench time, first 30 minutes", 2, "hour", Decimal(40), 1, up_to=Decimal(60)),
)


@pytest.mark.parametrize(("context", "number"), SHOPS)
@pytest.mark.parametrize(("lines", "options"), [*(((it,), ()) for it in LINES), (LINES, ()), (LINES[:1], LINES[1:])])
def test_quotes_pass(context, number, lines, options):
    quote = Quote(lines, context.shop.currency, options)
    values = {"quote": quote, "choices": [options] if options else [], "incomplete": False}
    assert findings(context, "quote", **values) == []
    assert findings(context, "quote", order(number, item("phone screen", "in_progress")), **values) == []


def test_a_quoted_passage_passes_whatever_it_says():
    text = "Most jobs are ready in 2 days. Order by noon today and collect from Harbour tomorrow."
    for greeting in ("Hello,\n\n", "Hi, ", "Hi April, ", "Hi. ", "Hi April. "):
        assert unchanged(desk(TAILOR, passage("Speed", text)), greeting + text) == []


def test_an_owners_signature_and_slogan_pass():
    text = "We love old clothes!\nHem & Haw, 12 Mill Lane, EH1 2AB\n020 7946 0102 | www.hemandhaw.example"
    assert unchanged(desk(TAILOR, order("T-20417", item("coat", "ready"))), text) == []


def in_own_template(record, text):
    facts = Facts(desk(TAILOR, record).evidence, TAILOR, text, has_own_templates=True)
    return [it.kind for it in check(text, facts, models.entail)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Order T-20417 is ready to collect.", "stage"),
        ("Come for T-20417 at 5pm.", "time"),
        ("Order T-20417 will take 2 days.", "quantity"),
    ],
)
def test_an_owners_template_that_states_what_the_record_does_not_is_flagged(text, kind):
    record = order("T-20417", item("coat", "in_progress", collection_at=march(6, 15)))
    assert in_own_template(record, text) == [kind]


def test_an_owners_template_may_give_the_stage_in_its_own_words_and_add_a_slogan():
    text = "Good news, T-20417 is done and waiting for you. We love old clothes!"
    assert in_own_template(order("T-20417", item("coat", "ready")), text) == []


PLACES = """
    SG-SGD DE-EUR NL-EUR FR-EUR AT-EUR IE-EUR CH-CHF DK-DKK NO-NOK HU-HUF ZA-ZAR
    IN-INR ID-IDR MY-MYR KE-KES JP-JPY KW-KWD HK-HKD CA-CAD ZW-USD GI-GIP BR-BRL
"""


@pytest.mark.parametrize("place", PLACES.split())
def test_a_quote_is_read_back_as_it_is_written_in_any_country(place):
    country, currency = place.split("-")
    context = replace(TAILOR, shop=TAILOR.shop.model_copy(update={"country": country, "currency": currency}))
    prices = {"iPhone 12 screen": 13, "iPhone 13 screen": 1200, "Rebuild": 617000}
    quote = Quote(tuple(QuoteLine(name, 2, "each", Decimal(it)) for name, it in prices.items()), currency)
    text = Wording(context).render("quote", quote=quote, choices=[], incomplete=False)
    assert unchanged(desk(context, quote=quote), text) == []
    assert [kind for kind, _ in unchanged(desk(context, quote=quote), text.replace("200", "300"))] == ["price"]
