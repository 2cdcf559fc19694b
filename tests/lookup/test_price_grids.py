"""Price lists as owners lay them out."""

import pytest

from counterfoil_lookup.prices import read_prices
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.spreadsheets.tables import TableError
from tests.lookup.workbooks import Cell, every_format, xlsx

HST = {"name": "HST", "percent": 13, "included": False}


def read(content, branch="downtown", **quotes):
    """The branch's services by name, and what is said to be wrong."""
    shop = LookupShop.model_validate(
        {
            "name": "Spoke Works",
            "country": "US",
            "currency": "USD",
            "branches": {it: {"name": it.title(), "timezone": "UTC"} for it in ("downtown", "harbor")},
            "orders": {
                "source": "orders.csv",
                "id_formats": ["T-####"],
                "columns": {"id": "a", "branch": "b", "stage": "c"},
                "stages": {"Ready": {"phase": "ready"}},
            },
            "quotes": {"prices": "prices.csv", **quotes},
        }
    )
    if isinstance(content, str):
        content = "".join(f"{line.strip()}\n" for line in content.strip().splitlines()).encode()
    found = read_prices(content, shop, shop.quotes)
    return {it.name: it for it in found.at(branch)}, " ".join(it.message for it, _ in found.problems)


def prices(content, **options):
    services, problems = read(content, **options)
    assert problems == ""
    assert [it.note for it in services.values() if it.note] == []
    return {name: "from " * it.is_from + f"{it.price.normalize():f}" for name, it in services.items() if it.price}


PHONES = {"iPhone 13 screen": "189", "iPhone 13 charging port": "99", "Pixel 7 screen": "219"}


@pytest.mark.parametrize(
    "content",
    [
        "Model,Screen,Charging Port\niPhone 13,189,99\nPixel 7,219,",
        ",Screen,Charging Port\niPhone 13,$189,$99\nPixel 7,$219,n/a",
        "Repair,iPhone 13,Pixel 7\nScreen,189,219\nCharging Port,99,-",
        ",iPhone 13,Pixel 7\nScreen,189,219\nCharging Port,99,Call",
        "Spoke Works,Price list\n\nDevice;Screen price;Charging port price\niPhone 13;189;99\nPixel 7;219;POA",
        "Model,Screen,Charging Port\niPhone\n13,189,99\n14,,\nPixel\n7,219,N/A\n\nWalk-ins are welcome.",
        "Model,Screen,Charging Port\niPhone 13,189,99\niPhone 14,,\nModel,Screen,Charging Port\nPixel 7,219,",
        "iPhone repairs\nModel,Screen,Charging Port\n13,189,99\n\nPixel repairs\nModel,Charging Port,Screen\n7,,219",
        "iPhone,Screen,Charging Port\n13,189,99\nPixel,Speaker,Screen\n7,,219",
        "Brand,Model,Screen,Charging Port\niPhone,12,,\n,13,189,99\nPixel,7,219,",
        "Model,Repair,Price\niPhone 13,Screen,189\n,Charging Port,99\nPixel 7,Screen,219",
        "Service,Cost ($)\niPhone 13 screen,189\niPhone 13 charging port,99\nPixel 7 screen,219",
        "Model,Screen,Charging Port\niPhone 13,189,99\niPhone XR,,\nPixel 6,,\nPixel 7,219,",
        "Screen,Model,Charging Port\n189,iPhone 13,99\n219,Pixel 7,",
        ",,,\n,Model,SCREEN,CHARGING PORT\n,iPhone 13,189,99\n,Pixel 7,219,",
    ],
)
def test_every_layout_gives_the_same_prices(content):
    assert prices(content) == PHONES


@every_format
def test_a_workbook_with_a_title_a_grid_and_a_list_below_it(workbook):
    rows = [["Spoke price list (before HST) - updated Nov 2026"], [], ["Model", "Screen", "Charging Port"]]
    rows += [["iPhone 13", 189, 99], ["iPhone 16", "Call", "Call"], ["Pixel 7", 219, "N/A"], []]
    rows += [["Other services", "Price"], ["Data recovery", "from 149"]]
    assert prices(workbook({"Prices": rows}), tax=HST) == PHONES | {"Data recovery": "from 149"}


def test_a_dry_cleaners_sections_belong_to_their_rows():
    content = """
        Our tariff
        Garment,Dry Clean,Press Only
        SUITS,,
        2 piece,18.50,9
        Suit jacket,11,-
        Leather & suede,,
        Jacket,from 45,n/a
    """
    assert prices(content) == {
        "SUITS 2 piece dry clean": "18.5",
        "SUITS 2 piece press only": "9",
        "Suit jacket dry clean": "11",
        "Jacket dry clean (Leather & suede)": "from 45",
    }


@pytest.mark.parametrize(
    "content",
    [
        "Category,Service,Price\nWheels,Wheel truing,25\n,Puncture,12\nE-bikes,Tune-up,120",
        "Service,Price\nWheels,\nWheel truing,25\nPuncture,12\nService,Price\nE-bikes,\nTune-up,120",
    ],
)
def test_a_category_column_is_a_section_heading(content):
    assert prices(content) == {"Wheel truing": "25", "Puncture (Wheels)": "12", "Tune-up (E-bikes)": "120"}


def test_a_line_that_may_be_a_heading_or_an_unpriced_service_is_named():
    services, problems = read("Service,Price\nHem,14\nRelining,\nZip,18")
    assert {name: it.price for name, it in services.items()} == {"Hem": 14, "Relining": None, "Zip": 18}
    assert problems.startswith("Relining has no price. If it is a heading")


def test_a_sentence_between_rows_is_a_note_on_the_rest_of_its_section():
    services, _ = read("Service,Price\nLeather\nThese are sent away.\nJacket,45\nSilk\nTie,8")
    assert {name: it.note for name, it in services.items()} == {
        "Jacket (Leather)": "These are sent away.",
        "Tie (Silk)": "",
    }


def test_a_watch_repairers_service_is_a_column_of_prices():
    content = "Brand,Battery,Service (from)\nSeiko,12,90\nOmega,45,POA"
    assert prices(content) == {"Seiko battery": "12", "Seiko service": "from 90", "Omega battery": "45"}


def test_a_header_may_have_two_storeys():
    content = "Model,Screen,,Battery\n,LCD,OLED,\niPhone 13,129,189,99"
    assert prices(content) == {"iPhone 13 screen LCD": "129", "iPhone 13 screen OLED": "189", "iPhone 13 battery": "99"}


def test_a_column_for_each_branch():
    content = "Service,Downtown,Harbor\nHem,14,16\nZip,18,"
    assert (prices(content), prices(content, branch="harbor")) == ({"Hem": "14", "Zip": "18"}, {"Hem": "16"})


@pytest.mark.parametrize(
    "content",
    [
        "Model,Screen,Battery\nTurnaround,1 hour,2-3 days\niPhone 13,189,99",
        "Service,iPhone 13,Time\nScreen,189,60 min\nBattery,99,72 hrs",
        "Service,Price,Time (hours)\niPhone 13 screen,189,1\niPhone 13 battery,99,72",
    ],
)
def test_turnarounds_may_be_a_row_or_a_column(content):
    assert [(it.days, it.minutes) for it in read(content)[0].values()] == [(3, None), (0, 60)]


def test_a_bare_number_under_time_is_not_taken_for_days():
    services, problems = read("Service,Price,Time\nScreen,189,30")
    assert (services["Screen"].days, "without a turnaround" in problems) == (None, True)


def test_a_bad_cell_leaves_only_itself_unpriced():
    rows = [["Model", "Screen", "Battery", "Port"], ["A1", Cell(80, struck=True), "40 + parts", 30]]
    services, problems = read(xlsx({"Prices": [*rows, ["A2", "9 + parts", "8 + parts"], ["A3", 70, "-"]]}))
    assert {name: it.price for name, it in services.items() if it.price} == {"A1 port": 30, "A3 screen": 70}
    assert all(it in problems for it in ("A1 screen has no price. It is struck", "A1 battery has no price"))


def test_a_column_of_words_in_a_grid_is_not_ignored_in_silence():
    content = "Model,Screen,Grade\nA1,80,refurbished\nA2,90,"
    services, problems = read(content)
    assert ([it.price for it in services.values()], '"Grade" is not understood' in problems) == ([None, 90], True)
    assert prices(content, ignored_columns=["grade"]) == {"A1 screen": "80", "A2 screen": "90"}


def test_a_footnote_is_a_note_on_what_is_starred():
    services, _ = read("Model,Screen,Battery\nA1,80*,40\n* Add $20 for OLED")
    assert [(it.price, it.note) for it in services.values()] == [(40, ""), (80, "* Add $20 for OLED")]


def test_sheets_that_are_alike_are_all_read_and_another_is_named():
    header = ["Model", "Screen", "Charging Port"]
    sheets = {"iPhone": [header, [13, 189, 99]], "Pixel": [header, [7, 219]], "Parts": [["Part", "Cost"], ["LCD", 9]]}
    services, problems = read(xlsx(sheets))
    assert {name: str(int(it.price)) for name, it in services.items() if it.price} == PHONES
    assert problems.startswith('On the sheet "Parts": Nothing is read')


def test_last_years_sheet_prices_nothing():
    header = ["Service", "Price"]
    content = xlsx({"Prices": [header, ["Hem", 14], ["Zip", 18]], "Old prices": [header, ["Hem", 12], ["Dart", 5]]})
    services, problems = read(content)
    assert ([name for name, it in services.items() if it.price], "`sheets`" in problems) == (["Zip"], True)
    assert prices(content, sheets=["Prices"]) == {"Hem": "14", "Zip": "18"}


@pytest.mark.parametrize("layout", ["{}\nService,Price\nHem,14", "Service,Price ({})\nHem,14"])
@pytest.mark.parametrize(
    ("words", "agrees_with"),
    [("before HST", False), ("13% HST extra", False), ("excluding tax", False), ("incl. HST", True)],
)
def test_what_the_list_says_of_tax_is_a_note_unless_the_setting_agrees(layout, words, agrees_with):
    for included in (True, False):
        note = read(layout.format(words), tax=HST | {"included": included})[0]["Hem"].note
        assert (words in note) == (included != agrees_with)
    assert (words in read(layout.format(words))[0]["Hem"].note) == (not agrees_with)


def test_prices_that_do_not_include_tax_are_not_taken_to_include_it():
    assert read("Prices do not include tax\nService,Price\nHem,14")[0]["Hem"].note == "Prices do not include tax"


def test_a_cell_that_contradicts_the_tax_has_no_price():
    services, _ = read("Service,Price\nHem,14 + HST\nZip,18 inc HST", tax=HST)
    assert [it.price for it in services.values()] == [14, None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Hem,14\nZip,18", "No table of prices"), ("Service,Price,,Service,Price\nHem,14,,Zip,18", "More than one")],
)
def test_a_layout_that_cannot_be_read_is_refused(content, cause):
    with pytest.raises(TableError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("content", "unit"),
    [
        ("Service,Price\nShorten curtains (per metre),8", "metre"),
        ("Service,Price\nShorten curtains Per Sq Ft,8", "sq ft"),
        ("Service,Price\nShorten curtains/metre,8", "metre"),
        ("Service,Price\nEngraving /letter,8", "letter"),
        ("Service,Price\nShorten curtains,$8 per 10 cm", "10 cm"),
        ("Service,Price\nEngraving,from 8/letter", "letter"),
        ("Service,Price per leg\nTaper trousers,8", "leg"),
        ("Service,Price,Unit\nTaper trousers (per leg),8,each", "leg"),
        ("Service,Price\nCurtains (per metre)\nShorten,8", "metre"),
        ("Service,Price\nCurtains / metre\nShorten curtains,8", "metre"),
        ("Service,Price\nCurtains (per metre)\nNew hooks (per hook),8", "hook"),
        ("Category,Service,Price\nCurtains per metre,Shorten,8", "metre"),
        ("Garment,Taper (per leg),Hem\nTrousers,8,", "leg"),
        ("Garment,Taper,Hem\nTrousers,8/leg,", "leg"),
        ("Service,Price\nHem skirt/dress,8", "each"),
        ("Service,Price\niPhone 12 / 12 Pro screen,8", "each"),
        ("Service,Price\nRepair as per sample,8", "each"),
    ],
)
def test_a_unit_is_read_wherever_it_is_written(content, unit):
    services, problems = read(content)
    assert ([(it.price, it.unit, it.note) for it in services.values() if it.price], problems) == ([(8, unit, "")], "")


def test_a_row_with_two_units_has_no_price():
    services, problems = read("Service,Price,Unit\nTaper trousers (per leg),8,pair")
    assert ([it.price for it in services.values()], "per leg and per pair" in problems) == ([None], True)
