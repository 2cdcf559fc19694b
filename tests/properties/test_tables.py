"""Order exports and price lists."""

import csv
import io
import tomllib
from decimal import Decimal

from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from counterfoil_lookup.export import read_export
from counterfoil_lookup.price_cells import MAX_PRICE, Price, price_in, turnaround_in, unit_in
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.spreadsheets.tables import TableError, read_table
from tests.lookup.shop import HEADER, SETTINGS, row
from tests.properties.refusals import unless_refused
from tests.properties.strategies import damaged, jumble, mistyped

SHOP = LookupShop.model_validate(tomllib.loads(SETTINGS))
HEADINGS = {"id": "Job", "item": "Bike", "stage": "Job status"}
EXPORT = HEADER + row() + row("BK-1002", bike='"blue, ""fast"" racer"', pickup="3/6/2026 3pm") + row("EB-2001")

cells = st.lists(st.sampled_from([*"ab1 ,;\t|\"'\né", "£5"]), max_size=8).map("".join).map(str.strip)
amounts = st.decimals("0.01", 99_999, places=2)
places = st.sampled_from([("GBP", "en_GB"), ("USD", "en_US"), ("EUR", "de_DE"), ("EUR", "fr_FR"), ("CHF", "de_CH")])


@given(
    st.lists(st.tuples(cells, cells), min_size=1, max_size=5),
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_a_table_is_read_back_however_it_was_saved(rest, separator, line_end, quoting, encoding):
    rows, file = [[f"BK-{1000 + number}", *it] for number, it in enumerate(rest)], io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=line_end, quoting=quoting).writerows(
        [HEADINGS.values(), *rows]
    )
    records = read_table(file.getvalue().encode(encoding), HEADINGS, "cp1252").records
    could_be_two_rows = any("\n" in (text := "".join(it)) and separator in text for it in rest)
    if not (could_be_two_rows and any("stray quotation mark" in it.fault for it in records)):
        assert [(list(it.cells.values()), it.fault) for it in records] == [(it, "") for it in rows]


@given(damaged(st.just(EXPORT.encode()), jumble('"|,|;|\n|\r|sep=|="', most=2).map(str.encode) | st.binary(max_size=2)))
def test_a_damaged_export_is_refused_or_has_only_usable_rows_without_a_problem(content):
    try:
        rows = list(read_export(content, SHOP).rows())
    except TableError:
        return
    assert all(it.problem or (it.numbers and it.branch and it.item.updated_at) for it in rows)


@given(st.integers(0, len(EXPORT)))
def test_a_half_written_export_never_gives_a_row_that_the_whole_one_lacks(length):
    try:
        rows = list(read_export(EXPORT[:length].encode(), SHOP).rows())
    except TableError:
        return
    whole = list(read_export(EXPORT.encode(), SHOP).rows())
    assert [it for it in rows if not it.problem and it not in whole] == []


@given(amounts, amounts, places)
def test_a_price_is_read_back_as_its_country_writes_it(amount, more, place):
    currency, locale = place
    low, high = (format_currency(it, currency, locale=locale) for it in (amount, amount + more))
    assert price_in(low, currency) == Price(amount)
    assert price_in(f"from {low}", currency) == Price(amount, is_from=True)
    assert price_in(f"{low} - {high}", currency) == Price(amount, is_from=True, up_to=amount + more)


@given(amounts, st.sampled_from(["${}", "€{}", "{} USD", "-{}", "{}%"]))
def test_what_is_no_amount_in_the_shop_s_currency_is_refused(amount, spelling):
    assert unless_refused(price_in, spelling.format(amount), "GBP") is None


@given(mistyped("£25.50|from 25|25-40|1,200.00|1.200,50|POA|25+ inc VAT|0.40|0.2-0.4"), st.sampled_from(["GBP", "JPY"]))
def test_a_price_is_within_bounds_or_is_refused_in_words(cell, currency):
    price = unless_refused(price_in, cell, currency)
    if price and price.amount is not None:
        assert Decimal(0) < price.amount <= MAX_PRICE
        assert price.up_to is None or price.amount < price.up_to


@given(mistyped("3|3-5|3 working days|2 weeks|same day|about 10 d|per pair|/hr"))
def test_a_turnaround_or_unit_is_read_or_refused_in_words(cell):
    if turnaround := unless_refused(turnaround_in, cell):
        assert min(turnaround.days or 0, turnaround.minutes or 0) >= 0
    assert unless_refused(unit_in, cell) != ""
