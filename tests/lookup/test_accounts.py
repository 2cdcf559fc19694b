"""An order's name, balance and estimate."""

import io

import openpyxl
import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup.amounts import amount_in
from counterfoil_lookup.checking import check
from counterfoil_lookup.names import name_in
from tests.lookup.shop import ACCOUNTS_HEADER, WITH_ACCOUNTS, account_row


@pytest.fixture
def settings():
    return WITH_ACCOUNTS


def per(basis):
    chosen = WITH_ACCOUNTS.replace("[orders]", f'[orders]\nbalance_per = "{basis}"\nestimate_per = "{basis}"')
    return pytest.mark.parametrize("settings", [chosen], ids=[basis])


def order_of(lookup, *rows):
    lookup.save(ACCOUNTS_HEADER + "".join(rows))
    return lookup.get().order


def items(*balances):
    return [account_row(bike=f"bike {place}", owed=it) for place, it in enumerate(balances)]


def remarks(lookup):
    return [it.message for it in check(lookup.file.parent) if "hours ago" not in it.message]


@pytest.mark.parametrize(
    ("figure", "cells"),
    [
        ("1234.50", ["$1,234.50", "1234.5", "1 234,50 $", "USD 1234.50", "1'234.50", "1234.504", "1.2345E+03"]),
        ("-20.00", ["-20", "(20.00)", "($20.00)", "$(20.00)", "$-20", "-$20.00", "−20", "20.00-", "20.00 CR"]),
        ("0.00", ["0", "0.00", "$0.00", "-0.00", "PAID", "Paid in full", "no charge", "$ -", "1.42109E-14"]),
        ("112.99", ["112.9887", "112,9887", "112.98999999999999"]),
        ("None", ["POA", "call"]),
    ],
)
def test_an_amount_is_read_as_people_and_spreadsheets_write_it(figure, cells):
    assert {cell: str(amount_in(cell, "USD", "US")) for cell in cells} == dict.fromkeys(cells, figure)


def test_an_amount_is_read_in_the_shops_own_currency():
    assert [str(amount_in(it, "EUR", "DE")) for it in ("1.234,50 €", "20,- €", "20,-")] == ["1234.50", "20.00", "20.00"]
    assert str(amount_in("¥1,200", "JPY", "JP")) == "1200"
    with pytest.raises(ValueError, match="168,935"):
        amount_in("168,935", "EUR", "DE")


@pytest.mark.parametrize(
    "cell",
    ["1.234", "€20", "20 CAD", "20-30", "from 20", "approx 20", "20 + tax", "20 paid", "unpaid", "-20 CR", "#REF!"],
)
def test_an_unclear_amount_is_no_figure_and_check_names_it(lookup, cell):
    order = order_of(lookup, account_row(owed=cell, quoted=cell))
    assert (order.id, order.HasField("balance"), order.HasField("estimate")) == ("BK-1001", False, False)
    assert [(it.split()[0], it.endswith(f'It reads "{cell}".')) for it in remarks(lookup)] == [
        ('"Owed"', True),
        ('"Quoted"', True),
    ]


@pytest.mark.parametrize("cell", ["", "-", "n/a", "TBD"])
def test_a_blank_is_unknown_and_so_is_an_estimate_of_nothing(lookup, cell):
    order = order_of(lookup, account_row(owed=cell, quoted="0.00"))
    assert (order.HasField("balance"), order.HasField("estimate"), remarks(lookup)) == (False, False, [])


def test_a_workbooks_figures_are_read_through_their_formats_and_a_struck_one_is_not(lookup):
    sheet = (book := openpyxl.Workbook()).active
    sheet.append(ACCOUNTS_HEADER.strip().split(","))
    sheet.append(["BK-1001", "downtown", "tandem", "Ready", "2026-03-02", "", "", "", "Dana", -99.99 * 1.13, 80])
    sheet["J2"].number_format = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
    sheet["K2"].font = openpyxl.styles.Font(strike=True)
    book.save(stream := io.BytesIO())
    lookup.save(stream.getvalue())
    order = lookup.get().order
    assert (order.balance, order.HasField("estimate")) == ("-112.99", False)


@pytest.mark.parametrize(
    ("rows", "balance"),
    [
        (items("100.57", "281.37"), "381.94"),
        (items("50", "PAID"), "50.00"),
        (items("50", "(20)"), "30.00"),
        (items("0", "0"), "0.00"),
        (items("50", "50"), ""),
        (items("50", ""), ""),
        (items("50", "20", "#REF!"), ""),
        ([account_row(owed="50")] * 2, ""),
        ([account_row(owed="50"), account_row(owed="0")], ""),
        ([account_row(owed="50"), account_row(bike="wheel", status="Void", owed="20")], ""),
    ],
)
def test_several_rows_give_a_balance_only_if_it_is_clear_whose_each_figure_is(lookup, rows, balance):
    assert order_of(lookup, *rows).balance == balance
    assert any("has no clear balance" in it and "balance_per" in it for it in remarks(lookup)) == (not balance)


@per("row")
def test_rows_that_are_said_to_have_their_own_figures_are_added_up(lookup):
    assert order_of(lookup, *[account_row(owed="4.50")] * 3).balance == "13.50"
    assert [it.balance for it in (*lookup.open_orders().orders, *lookup.search("dana").orders)] == ["13.50"] * 2


@per("order")
@pytest.mark.parametrize(("cells", "balance"), [(("50", "50"), "50.00"), (("50", ""), "50.00"), (("50", "20"), "")])
def test_a_figure_that_is_said_to_be_the_orders_counts_once(lookup, cells, balance):
    assert order_of(lookup, *items(*cells)).balance == balance


def test_the_estimate_is_for_the_items_that_await_a_go_ahead(lookup):
    rows = account_row(quoted="100"), account_row(bike="wheel", status="Needs OK", quoted="35")
    assert order_of(lookup, *rows).estimate == "35.00"


@pytest.mark.parametrize(
    ("cells", "name"),
    [
        (["WHITLOCK, Dana"], "Dana WHITLOCK"),
        (["van der Berg,Anna"], "Anna van der Berg"),
        (["Reyes, Sam, Jr."], "Sam Reyes Jr."),
        (["Sam Reyes, Jr."], "Sam Reyes, Jr."),
        (["GARCÍA LÓPEZ, José Luis"], "José Luis GARCÍA LÓPEZ"),
        (["Sam Reyes, Acme"], "Sam Reyes, Acme"),
        (["Acme, Inc."], "Acme, Inc."),
        (["Dana", "Whitlock"], "Dana Whitlock"),
        (["Walk-in Customer"], ""),
        (["Cash"], ""),
        (["614 555 0101"], ""),
    ],
)
def test_a_name_has_the_given_name_first(cells, name):
    assert name_in(*cells) == name


def test_rows_that_name_different_people_give_no_name(lookup):
    assert order_of(lookup, account_row(), account_row(bike="wheel", customer="")).name == "Dana Whitlock"
    assert order_of(lookup, account_row(), account_row(bike="wheel", customer="Sam Reyes")).name == ""
    assert remarks(lookup) == ["BK-1001 has different names (lines 2, 3). None is given."]


def test_what_was_not_repaired_is_still_open_and_is_listed_as_ready_to_collect(lookup):
    failed = account_row(bike="wheel", status="Beyond repair")
    order_of(lookup, account_row(), failed, failed.replace("1001", "1002"), account_row("BK-1003"))
    assert lookup.open_orders().orders[1].items[0].phase == pb.PHASE_NOT_REPAIRED
    ready = lookup.call("ListReadyOrders", pb.ListReadyOrdersRequest(), lookup.token("downtown"))
    assert [it.number for it in ready.orders] == ["BK-1001", "BK-1002", "BK-1003"]
