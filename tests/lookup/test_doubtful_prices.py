"""Nothing that could change a price is dropped in silence."""

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup.checking import check
from tests.lookup.shop import SETTINGS
from tests.lookup.workbooks import Cell, every_format, ods, ods_of, xlsx
from tests.support.files import save_finished

HEADER = "service,price,unit,days"
HEADINGS = HEADER.split(",")
QUOTES = '\n[quotes]\nprices = "prices.csv"\n'


@pytest.fixture
def settings():
    return SETTINGS + QUOTES


@pytest.fixture
def read(lookup, folder):
    """The branch's services by name, and what `check` says of the list."""

    def read(content, branch="downtown"):
        save_finished(folder / "prices.csv", content)
        services = lookup.call("ListPrices", pb.ListPricesRequest(), lookup.token(branch)).services
        return {it.name: it for it in services}, " ".join(it.message for it in check(folder) if it.file == "prices.csv")

    return read


def flat(price, days=1):
    return {"Prices": [HEADINGS, ["Flat", price, "each", days]]}


@pytest.mark.parametrize("heading", ["Store", "Shop", "LOCATION"])
def test_a_branch_column_is_used_under_its_other_names(read, heading):
    content = f"{HEADER},{heading}\nFlat,16,each,2,West Side\n"
    assert read(content) == ({}, "")
    assert read(content, "west")[0]["Flat"].price == "16.00"


@pytest.mark.parametrize(("heading", "cause"), [("Outlet", '"Outlet" is not understood'), ("", "under no heading")])
def test_a_row_with_text_in_an_unknown_column_has_no_price(read, heading, cause):
    services, problems = read(f"{HEADER},{heading},SKU\nFlat,16,each,2,West Side,A1\nWash,9,each,1,,A2\n")
    assert (services["Flat"].price, services["Wash"].price) == ("", "9.00")
    assert cause in problems


@pytest.mark.parametrize("settings", [SETTINGS + QUOTES + 'ignored_columns = ["category"]'], ids=["ignored"])
def test_the_owner_can_say_that_a_column_changes_no_price(read):
    services, problems = read(f"{HEADER},Category\nFlat,16,each,2,Wheels\n")
    assert (services["Flat"].price, problems) == ("16.00", "")


@pytest.mark.parametrize("heading", ["Note", "notes", "Comments"])
def test_a_note_reaches_the_caller(read, heading):
    services, _ = read(f"{HEADER},{heading}\nFit,60,each,2,subject to inspection\nFlat,16,each,2,plus parts\n")
    assert [(it.subject_to_inspection, it.note) for it in services.values()] == [(True, ""), (False, "plus parts")]


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_comment_on_a_cell_is_a_note(read, workbook):
    assert read(workbook(flat(Cell(16, comment="plus parts"))))[0]["Flat"].note == "plus parts"


@pytest.mark.parametrize("layout", ["{caption}\n{table}", "{table}{caption}\n", "{table},,,{caption}\n"])
@pytest.mark.parametrize("caption", ["All prices exclude tax", "Prices in €", "Add $5 for e-bikes"])
def test_terms_in_a_title_or_a_footnote_are_a_note_on_every_price(read, layout, caption):
    assert read(layout.format(caption=caption, table=f"{HEADER}\nFlat,16,each,2\n"))[0]["Flat"].note == caption


@pytest.mark.parametrize("title", ["Prices from 1 March 2026 ($)", "Main Street and West Side", "Prices include tax"])
def test_other_titles_change_nothing(read, title):
    assert read(f"{title}\n{HEADER}\nFlat,16,each,2\n") == read(f"{HEADER}\nFlat,16,each,2\n")


def test_a_list_that_is_headed_by_one_branch_is_not_quoted_at_another(read):
    services, problems = read(f"West Side prices\n{HEADER}\nFlat,16,each,2\n")
    assert (services["Flat"].price, '"West Side prices" names a branch' in problems) == ("", True)
    content = xlsx({"West Side": flat(16)["Prices"]})
    assert (read(content)[0], read(content, "west")[0]["Flat"].price) == ({}, "16.00")


@every_format
@pytest.mark.parametrize(
    ("code", "shown", "terms"),
    [
        ('"from "\\$0.00', "from $8.00", {"is_from": True}),
        ('[$$-409]#,##0.00"+"', "$8.00+", {"is_from": True}),
        ('[<5]0;"est. "0', "est. 8", {"subject_to_inspection": True}),
        ('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', " $8.00 ", {}),
        ("#,##0.00;[Red]-#,##0.00", "8.00", {}),
    ],
)
def test_a_price_is_read_with_the_words_of_its_format(read, workbook, code, shown, terms):
    services, problems = read(workbook(flat(Cell(8, code, shown), days=Cell(2, '0" weeks"', "2 weeks"))))
    assert (services["Flat"], problems) == (pb.Service(name="Flat", price="8.00", unit="each", days=14, **terms), "")


@every_format
@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (Cell(8, "#,##0.00 [$€-407]", "8,00 €"), "is not a price in USD"),
        (Cell(8, '0" + parts"', "8 + parts"), "is not a price in USD"),
        (Cell(0.2, "0%", "20%"), "is not a price in USD"),
        (Cell(8, '"POA"', "POA"), ""),
        (Cell("#N/A", error=True), "a spreadsheet's error"),
        (Cell(8, struck=True), "struck through"),
        (Cell(8, hides_row=True), "hidden"),
    ],
)
def test_a_cell_that_shows_no_plain_price_gives_none(read, workbook, cell, cause):
    services, problems = read(workbook(flat(cell)))
    assert (services["Flat"].price, cause in problems) == ("", True)


@every_format
def test_a_row_that_is_struck_through_gives_way_to_its_replacement(read, workbook):
    rows = [HEADINGS, ["Flat", 18, "each", 1], ["Flat", Cell(16, struck=True), "each", 1]]
    services, problems = read(workbook({"Prices": rows}))
    assert (services["Flat"].price, problems) == ("18.00", "")


def test_a_word_that_is_struck_through_within_an_ods_cell_counts(read):
    def line(cells):
        texts = (
            f'<table:table-cell office:value-type="string"><text:p>{it}</text:p></table:table-cell>' for it in cells
        )
        return f"<table:table-row>{''.join(texts)}</table:table-row>"

    price = '<text:span text:style-name="struck">from</text:span> 16'
    assert "struck through" in read(ods_of({"Prices": line(HEADINGS) + line(["Flat", price, "each", 1])}))[1]


def test_a_second_sheet_is_named_and_what_it_prices_differently_has_no_price(read):
    other = [["service", "cost", "unit", "days"], ["Flat", 20, "each", 1]]
    services, problems = read(xlsx(flat(16) | {"2027": other, "Surcharges": [["E-bikes", 5]]}))
    assert services["Flat"].price == ""
    assert all(f'On the sheet "{it}": ' in problems for it in ("2027", "Surcharges"))


def test_a_second_table_is_read_by_its_own_header(read):
    services, problems = read("service,unit,price,days\nFlat,each,16,2\n\nservice,unit,days,price\nFit,each,3,60\n")
    assert (services["Flat"].price, services["Fit"].price, problems) == ("16.00", "60.00", "")
