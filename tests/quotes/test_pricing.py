"""From verdicts on the rows, made by hand, to the lines of a quote."""

from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Need, Route
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.domain.quote import MAX_OPTIONS, MOST_BELIEVED, Service
from counterfoil_orchestrator.replies.answer import quote
from counterfoil_orchestrator.replies.answer.pricing import pricing
from counterfoil_orchestrator.replies.answer.wording import Wording
from counterfoil_orchestrator.replies.understand.picking import picks_for
from tests.faq.verdicts import LACKS_ITEM, LACKS_WORK, NO, YES, search
from tests.hours.desk import context_at

TWELVE, THIRTEEN = Service("iPhone 12 screen", Decimal(110), "each"), Service("iPhone 13 screen", Decimal(130), "each")
SIXTEEN = Service("iPhone 16 screen", None, "each")
BASIC, FULL = Service("Basic tune-up", Decimal(70), "bike"), Service("Full tune-up", Decimal(140), "bike")
CHAIN, TRUING = Service("Chain", Decimal(30), "each"), Service("Truing", Decimal(25), "wheel")
TAPER = Service("Taper trousers", Decimal(10), "leg")
SERVICES = (TWELVE, THIRTEEN, SIXTEEN, BASIC, FULL, CHAIN, TRUING, TAPER)


def need(text, verdicts, other_models=(), **more):
    asked = Need(Route.QUOTE, text, CLASSIFIER, 1.0, **{"input_version": 1, **more})
    found = search(asked.asked, verdicts, other_models=frozenset(it.name for it in other_models))
    return replace(asked, picks=picks_for(asked, found))


def follow_up(text, verdicts, **more):
    return need(text, verdicts, input_version=2, leans=True, **more)


def answer(*needs, services=SERVICES):
    context = context_at()
    return quote.answer(pricing(needs, services), context, Wording(context))


def lines(part):
    return [(it.quantity, it.service) for it in part.evidence.quote.lines] if part.evidence.quote else []


def test_the_row_that_answers_is_priced_from_the_list_as_it_is_now():
    asked = need("13 screen?", {TWELVE: NO, THIRTEEN: YES})
    part = answer(asked, services=(TWELVE, replace(THIRTEEN, price=Decimal(135))))
    assert (part.is_ready, part.text) == (True, "Our price for iPhone 13 screen is £135.00.")


@pytest.mark.parametrize(
    ("verdicts", "services"),
    [
        ({TWELVE: NO, THIRTEEN: NO}, SERVICES),
        ({SIXTEEN: YES, THIRTEEN: NO}, SERVICES),
        ({TWELVE: YES, THIRTEEN: NO}, (THIRTEEN,)),
    ],
    ids=["not listed", "listed with no price", "since withdrawn"],
)
def test_a_neighbouring_models_price_never_stands_in(verdicts, services):
    part = answer(need("screen?", verdicts), services=services)
    assert (part.text, lines(part), part.unanswered.reason) == ("", [], "unpriced")


def test_a_row_whose_model_the_customer_did_not_write_waits_for_a_clerk_however_sure_the_reader_is():
    part = answer(need("iphone screen?", {THIRTEEN: YES}, other_models=[THIRTEEN]))
    assert [it.text for it in part.questions] == ['Is 1 × iPhone 13 screen what they mean by "iphone screen?"?']


def test_a_missing_model_is_asked_for_with_no_price():
    part = answer(need("new screen?", {TWELVE: LACKS_ITEM, THIRTEEN: LACKS_ITEM, CHAIN: NO}))
    assert (part.asks_for_detail, part.unanswered, lines(part)) == (True, None, [])
    assert "which model" in part.text


def test_it_is_asked_for_beside_the_price_of_other_work():
    part = answer(need("a chain", {CHAIN: YES}), need("a screen", {TWELVE: LACKS_ITEM, THIRTEEN: LACKS_ITEM}))
    assert (part.asks_for_detail, lines(part), "which model" in part.text) == (True, [(1, "Chain")], True)


def test_a_few_jobs_that_may_be_meant_are_offered_cheapest_first_and_none_is_in_the_total():
    part = answer(need("tune-up?", {FULL: LACKS_WORK, BASIC: LACKS_WORK, CHAIN: NO}))
    assert [it.service for it in part.evidence.quote.options] == [BASIC.name, FULL.name]
    assert (part.evidence.quote.total, len(part.questions)) == (0, 1)


def test_of_many_jobs_the_customer_is_asked_what_it_needs():
    rows = [Service(f"Job {it}", Decimal(5)) for it in range(MAX_OPTIONS + 1)]
    part = answer(need("fix my bike?", dict.fromkeys(rows, LACKS_WORK)), services=rows)
    assert (part.asks_for_detail, "what it needs" in part.text, "£" in part.text) == (True, True, False)


@pytest.mark.parametrize(
    ("vague", "rows"), [(LACKS_ITEM, (TWELVE, THIRTEEN)), (LACKS_WORK, (BASIC, FULL))], ids=["item", "work"]
)
def test_a_later_message_supplies_the_missing_detail(vague, rows):
    part = answer(need("how much?", dict.fromkeys(rows, vague)), follow_up("the first", {rows[0]: YES, rows[1]: NO}))
    assert (part.is_ready, part.asks_for_detail, lines(part)) == (True, False, [(1, rows[0].name)])


def test_it_does_not_make_the_clerk_miss_work_that_has_no_price():
    earlier = need("a saddle", {CHAIN: NO}), need("a tune-up", {BASIC: LACKS_WORK, FULL: LACKS_WORK})
    part = answer(*earlier, follow_up("the basic one", {BASIC: YES}))
    assert (lines(part), ["a saddle" in it.text for it in part.questions]) == ([(1, BASIC.name)], [True])


def test_it_corrects_a_quantity():
    part = answer(need("a chain", {CHAIN: YES}), follow_up("make that two", {CHAIN: YES}, count="two"))
    assert (part.is_ready, lines(part)) == (True, [(2, "Chain")])


def test_it_can_cast_doubt_on_a_row_and_keeps_the_quantity():
    later = replace(follow_up("they are for a garden gate", {}), picks=(Pick(Fit.LIKELY, CHAIN.name),))
    part = answer(need("two chains", {CHAIN: YES}, count="two"), later)
    assert (part.is_ready, lines(part)) == (False, [(2, "Chain")])


def test_the_clerk_is_asked_whether_other_work_in_it_replaces_the_earlier():
    part = answer(need("basic tune-up", {BASIC: YES}), follow_up("I meant the full one", {FULL: YES}))
    assert "in place of another line" in part.questions[0].text


def counted(service, text, count):
    asked = Need(Route.QUOTE, text, CLASSIFIER, 1.0, count=count, picks=(Pick(Fit.SURE, service.name),))
    priced = pricing([asked], [service])
    return priced.lines[0].quantity, "asked" if priced.cautions else "ready"


UNITS = """
    each | my shirt | 1 ready
    each | <3 shirts> | 3 ready
    each | <x3> | 3 ready
    each | <forty five shirts> | 45 ready
    each | <both zips> | 2 ready
    each | <two iPhone 13 screens> | 2 ready
    each | <my shirts> | 1 asked
    each | <300 shirts> | 1 asked
    each | <two dozen shirts> | 1 asked
    each | <2 or 3 shirts> | 1 asked
    each | <my iphone 11s> | 1 asked
    each | <my iPhone 13 screens> | 1 asked
    each | <my 10-inch knives> | 1 asked
    each | 2 screens | 1 asked
    each | iPhone 13 screens, it is 2 years old | 1 ready
    pair | two sets for my shoes | 1 asked
    garment | <3 shirts> | 3 ready
    pair | <my boots> | 1 ready
    pair | <both shoes> | 1 ready
    pair | <two pairs> | 2 ready
    pair | <both pairs> | 2 ready
    pair | <x3> | 3 ready
    pair | <two shoes> | 1 asked
    pair | <a few pairs> | 1 asked
    pair | <100 shoes> | 1 asked
    leg | my trousers | 1 ready
    leg | <both legs> | 2 ready
    leg | <two> legs | 2 ready
    leg | <2 pairs of trousers> | 2 asked
    leg | trousers <x2> | 2 asked
    panel | <2 curtains> | 2 asked
    wheel | <two bikes> | 2 asked
    wheel | <both wheels on two bikes> | 1 asked
    letter | <5 letters> | 5 ready
    metre | my curtain | 1 asked
    metre | <2 curtains> | 1 asked
    metre | <3 metres> | 3 asked
    metre | <2.5 metres> | 1 asked
    30 minutes | <2 clocks> | 1 asked
"""


@pytest.mark.parametrize("case", [it.strip() for it in UNITS.strip().splitlines()])
def test_a_quantity_is_ready_only_where_it_counts_the_unit(case):
    """The reader has marked the words in angle brackets."""
    unit, text, expected = case.split(" | ")
    count, text = text.partition("<")[2].partition(">")[0], text.replace("<", "").replace(">", "")
    quantity, outcome = counted(replace(THIRTEEN, unit=unit), text, count)
    assert f"{quantity} {outcome}" == expected


def test_an_uncounted_part_is_stated_per_unit_and_is_never_silently_in_a_total():
    taper = need("taper my trousers", {TAPER: YES})
    assert answer(taper).text == "Our price for Taper trousers is £10.00 per leg."
    (question,) = answer(taper, need("a chain", {CHAIN: YES})).questions
    assert "Taper trousers" in question.text
    assert "the quantity is not clear" in question.text


@given(
    st.sampled_from(["", "each", "pair", "set", "wheel", "metre"]),
    st.lists(st.sampled_from(["both", "two", "x2", "0", "pairs", "1,000", "my"]) | st.text(max_size=4), max_size=4),
)
def test_any_words_give_a_quantity_that_can_be_believed(unit, words):
    assert 1 <= counted(replace(CHAIN, unit=unit), "", " ".join(words))[0] <= MOST_BELIEVED


@pytest.mark.parametrize(
    ("row", "texts", "counts", "is_asked"),
    [
        ("Hem trousers", ("hem 2 jeans", "and 3 chinos"), ("2 jeans", "3 chinos"), True),
        ("Hem trousers", ("hem 2 jeans", "chinos"), ("2 jeans", ""), True),
        ("Hem trousers", ("hem my jeans", "and my trousers"), ("", ""), True),
        ("Heel", ("heel my boots", "and my brogues"), ("", ""), True),
        ("Fret level and crown", ("fret level", "and crown?"), ("", ""), False),
        ("Heel", ("price to heel my boots", "and lead time?"), ("", ""), False),
        ("Heel", ("heel my boots", "and how long would my boots take?"), ("", ""), False),
    ],
)
def test_a_row_that_one_message_asks_for_twice_may_be_for_more_items(row, texts, counts, is_asked):
    picks = (Pick(Fit.SURE, row),)
    needs = [
        Need(Route.QUOTE, text, CLASSIFIER, 1.0, count=it, picks=picks) for text, it in zip(texts, counts, strict=True)
    ]
    cautions = pricing(needs, [Service(row, Decimal(10), "each")]).cautions
    assert ["quantity is not clear" in it for it in cautions] == [True] * is_asked
