import pytest

from counterfoil.errors import CounterfoilError
from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup.checking import check
from counterfoil_lookup.price_cells import Turnaround, price_in, turnaround_in
from counterfoil_shop.problems import ShopError
from tests.lookup.shop import SETTINGS
from tests.lookup.workbooks import xlsx
from tests.support.files import save_finished

HEADER = "service,price,unit,days\n"
QUOTES = '\n[quotes]\nprices = "prices.csv"\napproval_over = 100\n'


@pytest.fixture
def settings():
    return SETTINGS + QUOTES


def save(folder, text):
    save_finished(folder / "prices.csv", text)


def page(lookup, branch="downtown", **paging):
    return lookup.call("ListPrices", pb.ListPricesRequest(**paging), lookup.token(branch))


def prices(lookup, **options):
    return {it.name: it.price for it in page(lookup, **options).services}


def problems(folder):
    return [it for it in check(folder) if it.file == "prices.csv"]


@pytest.mark.parametrize(
    ("cell", "currency", "expected"),
    [
        ("25", "USD", "25.00"),
        ("$ 25.5", "USD", "25.50"),
        ("25.00 USD", "USD", "25.00"),
        ("$25", "AUD", "25.00"),
        ("25,50 €", "EUR", "25.50"),
        ("1.250,00", "EUR", "1250.00"),
        ("45,- €", "EUR", "45.00"),
        ("1,500", "USD", "1500.00"),
        ("12.5000", "USD", "12.50"),
        ("£1,250", "GBP", "1250.00"),
        ("R 1 250.50", "ZAR", "1250.50"),
        ("¥3000", "JPY", "3000"),
        ("From £25", "GBP", "from 25.00"),
        ("25+", "GBP", "from 25.00"),
        ("$25 – $40", "USD", "from 25.00 to 40.00"),
        ("from 25 (subject to inspection)", "GBP", "from 25.00 inspected"),
        ("Free", "GBP", "0"),
        ("P.O.A.", "GBP", "None"),
        ("", "GBP", "None"),
    ],
)
def test_prices_are_read_as_people_type_them(cell, currency, expected):
    price = price_in(cell, currency)
    words = "from " * price.is_from + str(price.amount) + (f" to {price.up_to}" if price.up_to else "")
    assert words + " inspected" * price.subject_to_inspection == expected


@pytest.mark.parametrize(
    "cell", ["€25", "1.250", "-25", "0.00", "40-25", "25/40", "25 + parts", "25 ex VAT", "2.5.0", "NaN", "1e3"]
)
def test_a_price_that_could_be_misread_is_refused(cell):
    with pytest.raises(ValueError, match="is not a price in USD"):
        price_in(cell, "USD")


def test_a_price_that_rounds_to_nothing_is_not_taken_for_free():
    with pytest.raises(ValueError, match="not a price in JPY"):
        price_in("0.40", "JPY")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("", Turnaround()),
        ("3.0", Turnaround(3)),
        ("3-5 working days", Turnaround(5, working_days=True)),
        ("2 weeks", Turnaround(14)),
        ("Same-day", Turnaround(0)),
        ("30 min", Turnaround(0, minutes=30)),
        ("1-1.5 hrs", Turnaround(0, minutes=90)),
        ("24-48 hours", Turnaround(2)),
    ],
)
def test_turnarounds_are_read_as_people_type_them(cell, expected):
    assert turnaround_in(cell) == expected


def test_every_column_reaches_the_caller(lookup, folder):
    save(folder, "Prices\nService;Price;Unit;Days;Other names;Notes\nTruing;20-35,50;per wheel;2;a, b;On inspection\n")
    [service] = page(lookup).services
    assert service == pb.Service(
        name="Truing",
        price="20.00",
        up_to="35.50",
        is_from=True,
        unit="wheel",
        days=2,
        other_names=["a", "b"],
        subject_to_inspection=True,
    )


def test_a_list_in_a_workbook_is_read_from_its_typed_cells(lookup, folder):
    rows = [["Prices"], [], HEADER.strip().split(","), ["Flat", 16.1 * 1.5, "each", 2], ["Total", 24.15]]
    save_finished(folder / "prices.csv", xlsx({"About": [["Kept by Dana"]], "2026": rows}))
    assert list(page(lookup).services) == [pb.Service(name="Flat", price="24.15", unit="each", days=2)]


def test_a_price_may_say_that_it_includes_tax(lookup, folder):
    save(folder, f"{HEADER}Flat,$89 inc GST,each,1\nWash,25 (incl. VAT),each,1\n")
    assert prices(lookup) == {"Flat": "89.00", "Wash": "25.00"}


def test_figures_in_scientific_notation_or_full_width_are_read(lookup, folder):
    save(folder, f"{HEADER}Flat,1.85E+01,ｅａｃｈ,2.0e+00\nWash,９,each,３\n")
    read = [(it.price, it.unit, it.days) for it in page(lookup).services]
    assert read == [("18.50", "each", 2), ("9.00", "each", 3)]


def test_a_replaced_list_is_seen_by_the_next_call(lookup, folder):
    for price in ("18.00", "19.00"):
        save(folder, f"{HEADER}Flat,{price},each,1\n")
        assert prices(lookup) == {"Flat": price}


def test_a_bad_row_leaves_only_its_own_service_unpriced(lookup, folder):
    rows = "Flat,18,each,soon\nWash,lots,each,1\nChain,9,50,each,\nBox,5,each,1\nbox,6,each,1\n***,5\n"
    save(folder, HEADER + rows)
    assert prices(lookup) == {"Flat": "18.00", "Wash": "", "Chain": "", "box": ""}
    assert [(it.line, it.fatal) for it in problems(folder)] == [(line, False) for line in (2, 3, 4, 6, 7)]


def test_a_branch_sees_its_own_price_and_no_other(lookup, folder):
    save(folder, "service,price,unit,days,branch\nFlat,20,each,1,West Side\nFlat,18,each,1,\nFit,90,each,1,west\n")
    assert prices(lookup) == {"Flat": "18.00"}
    assert prices(lookup, branch="west") == {"Flat": "20.00", "Fit": "90.00"}


def test_pages_hold_each_service_once(lookup, folder):
    save(folder, HEADER + "".join(f"{name},5,each,1\n" for name in "cBa"))
    first = page(lookup, page_size=2)
    last = page(lookup, page_size=2, page_token=first.next_page_token)
    assert ([it.name for it in (*first.services, *last.services)], last.next_page_token) == (["a", "B", "c"], "")


@pytest.mark.parametrize(("text", "cause"), [("Flat,18\n", "headed service"), (f"{HEADER}Flat,1", "half")])
def test_an_unusable_list_is_unavailable(lookup, folder, text, cause):
    save(folder, text)
    assert page(lookup).outcome == pb.OUTCOME_UNAVAILABLE
    assert cause in page(lookup).problem
    assert cause in problems(folder)[0].message


def test_prices_need_a_token(lookup):
    with pytest.raises(CounterfoilError, match="token"):
        lookup.call("ListPrices", pb.ListPricesRequest(), "")


@pytest.mark.parametrize("settings", [SETTINGS])
def test_a_shop_need_not_keep_a_list(lookup, folder):
    assert (page(lookup).outcome, problems(folder)) == (pb.OUTCOME_MISSING, [])


@pytest.mark.parametrize("settings", [SETTINGS + QUOTES.replace("approval_over", "approve_over")])
def test_a_misspelt_threshold_is_not_taken_for_none(folder):
    with pytest.raises(ShopError, match="approve_over"):
        check(folder)


def test_a_list_past_the_limit_is_refused(folder):
    save(folder, HEADER + "".join(f"Service {number},10,each,1\n" for number in range(5_001)))
    [problem] = problems(folder)
    assert "over the limit of 5,000 rows" in problem.message


def test_a_list_with_exactly_as_many_services_as_the_limit_is_read(folder):
    save(folder, HEADER + "".join(f"Service {number},10,each,1\n" for number in range(5_000)))
    assert problems(folder) == []


@pytest.mark.parametrize("settings", [SETTINGS + QUOTES + 'tax = { name = "HST", percent = 13 }\n'])
def test_a_tax_must_say_whether_the_prices_include_it(folder):
    with pytest.raises(ShopError, match=r"tax\.included"):
        check(folder)
