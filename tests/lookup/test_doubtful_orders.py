"""A cell, a row or a sheet of an export is read rightly, or refused by name."""

from datetime import date

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup.checking import check
from tests.lookup.shop import HEADER, PHONE, row
from tests.lookup.workbooks import Cell, every_format, ods, xlsx, xlsx_of
from tests.support.waiting import eventually

HEADINGS = HEADER.strip().split(",")
STRANGER = "+16145550199"


def job(number="BK-1001", **changes):
    cells = dict(zip(HEADINGS, row(number).strip().split(","), strict=True)) | changes
    return [it or None for it in cells.values()]


def named(lookup):
    return "\n".join(str(it) for it in check(lookup.file.parent) if "hours ago" not in it.message)


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ({"bike": '"Dawes'}, {"bike": 'wheel 26"'}),
        ({"customer": '"Dana'}, {"customer": 'Al 6"'}),
        ({"bike": '"Dawes'}, {"customer": 'Al 6"'}),
    ],
    ids=["in one column", "in a column that is not mapped", "in two columns"],
)
def test_rows_between_two_stray_quotation_marks_are_refused_by_line(lookup, opening, closing):
    lookup.export(row(status="In the stand", **opening), row("BK-1002"), row("BK-1003", **closing), row("BK-1004"))
    for line, number in enumerate(("BK-1001", "BK-1002", "BK-1003"), 2):
        assert lookup.get(number).problem.startswith(f"orders.csv:{line}: A stray quotation mark")
    assert lookup.get("BK-1004").outcome == pb.OUTCOME_FOUND


def test_stray_quotation_marks_that_join_cells_of_one_row_are_refused(lookup):
    lookup.export(row(cell='"6145550101', customer='Dana 5"'))
    assert "stray quotation mark" in lookup.get().problem


def test_an_address_over_several_lines_is_one_cell(lookup):
    lookup.export(row(customer='"Dana Whitlock,\n12 Elm St, Flat 2,\nColumbus, OH"'), row("BK-1002"))
    assert (lookup.get().outcome, named(lookup)) == (pb.OUTCOME_FOUND, "")


@every_format
@pytest.mark.parametrize("error", ["#REF!", "#N/A"])
def test_an_error_is_no_empty_cell(lookup, workbook, error):
    cell = Cell(error, error=True)
    rows = [job(Cell=cell, Bike=cell), job("BK-1002", Pickup=cell), job("BK-1003", **{"Job status": cell})]
    lookup.save(workbook({"Jobs": [HEADINGS, *rows]}))
    order = lookup.get(contact=STRANGER).order
    assert (order.contact_match, order.items[0].name) == (pb.CONTACT_MATCH_DIFFERENT, "")
    assert '"Pickup" holds a spreadsheet\'s error' in lookup.get("BK-1002").problem
    assert lookup.get("BK-1003").order.items[0].phase == pb.PHASE_UNKNOWN
    assert f'"Cell" holds a spreadsheet\'s error in place of its value. It reads "{error}"' in named(lookup)


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_formula_with_no_saved_result_is_no_empty_cell(lookup, workbook):
    lookup.save(workbook({"Jobs": [HEADINGS, job(Cell=Cell(formula="Z9"))]}))
    assert lookup.get(contact=STRANGER).order.contact_match == pb.CONTACT_MATCH_DIFFERENT
    assert '"Cell" is a formula with no saved result' in named(lookup)


@pytest.mark.parametrize(
    ("cell", "match"),
    [
        *((it, pb.CONTACT_MATCH_DIFFERENT) for it in ("#N/A", "#BEZUG!", "#####", "***", "as above", "a@b.co 55501")),
        *((it, pb.CONTACT_MATCH_NONE_ON_FILE) for it in ("", "n/a", "No mobile", "not given", "a1234@b.co")),
    ],
)
def test_only_a_cell_that_says_so_has_no_phone_on_file(lookup, cell, match):
    lookup.export(row(cell=cell))
    assert lookup.get(contact=STRANGER).order.contact_match == match


@every_format
def test_what_is_struck_through_is_not_taken_as_true(lookup, workbook):
    over = [it and Cell(it, struck=True) for it in job("BK-1003", **{"Job status": "Picked up"})]
    rows = [job(**{"Job status": Cell("Ready", struck=True)}), job("BK-1002", Cell=Cell(PHONE, struck=True)), over]
    lookup.save(workbook({"Jobs": [HEADINGS, *rows]}))
    assert '"Job status" is struck through' in lookup.get().problem
    assert lookup.get("BK-1002").order.contact_match == pb.CONTACT_MATCH_DIFFERENT
    assert lookup.get("BK-1003").order.items[0].phase == pb.PHASE_COLLECTED


def test_a_shared_string_that_is_struck_through_counts_too(lookup):
    def line(cells):
        inline = (f'<c t="inlineStr"><is><t>{it or ""}</t></is></c>' for it in cells)
        return f"<row>{''.join(inline)}</row>".replace('"inlineStr"><is><t>Ready</t></is>', '"s"><v>0</v>')

    lookup.save(xlsx_of([line(HEADINGS), line(job())], "<si><r><rPr><strike/></rPr><t>Ready</t></r></si>"))
    assert '"Job status" is struck through' in lookup.get().problem


@every_format
def test_a_hidden_row_and_a_merged_number_still_belong_to_the_order(lookup, workbook):
    wheel = job(Job=None, Bike=Cell("wheel", hides_row=True))
    lookup.save(workbook({"Jobs": [HEADINGS, job(Job=Cell("BK-1001", rows=2)), wheel]}))
    assert [item.name for item in lookup.get().order.items] == ["red tandem", "wheel"]


@pytest.mark.parametrize("number", ["", "#REF!"])
def test_a_row_with_no_number_puts_the_order_above_it_in_doubt(lookup, number):
    lookup.export(row(), row(number, bike="wheel", status="In the stand"), row("BK-1002"))
    assert lookup.get().problem.startswith('orders.csv:3: "Job"')
    assert lookup.get("BK-1002").outcome == pb.OUTCOME_FOUND


def test_the_words_of_a_number_format_are_part_of_the_cell(lookup):
    rows = [job(Job=Cell(421, '"EB-"0000')), job("BK-1002", Pickup=Cell(date(2026, 3, 6), '"approx. "m/d/yy'))]
    lookup.save(xlsx({"Jobs": [HEADINGS, *rows]}))
    assert [lookup.get(it).outcome for it in ("EB-0421", "BK-0421")] == [pb.OUTCOME_FOUND, pb.OUTCOME_MISSING]
    assert '"Pickup" is not a clear date' in lookup.get("BK-1002").problem


@every_format
@pytest.mark.parametrize("heading", ["Email", "Job"])
def test_a_sheet_with_one_heading_changed_is_named_and_its_orders_are_not_given_in_part(lookup, workbook, heading):
    other = [[it.replace(heading, "Other") if it == heading else it for it in HEADINGS], job(Bike="wheel")]
    lookup.save(workbook({"Jobs": [HEADINGS, job(), job("BK-1002")], "More": other}))
    cause = f'On the sheet "More": Nothing is read, since no column is headed "{heading}"'
    assert cause in lookup.get().problem
    assert lookup.get("BK-1002").outcome == pb.OUTCOME_FOUND
    assert named(lookup).count(cause) == 1
    eventually(lambda: lookup.status()["orders.csv"].count(cause) == 1)


def test_every_sheet_that_could_hold_orders_is_named(lookup):
    def hide(book):
        book["Old"].sheet_state = book["Lists"].sheet_state = "hidden"

    sheets = {"Jobs": [HEADINGS, job()], "Page 2": [job("BK-1002")], "Old": [HEADINGS, job()], "Lists": [["Ready"]]}
    lookup.save(xlsx(sheets | {"Blank": [], "Template": [HEADINGS]}, hide))
    assert [line.split('"')[1] for line in named(lookup).splitlines()] == ["Old", "Page 2"]
    assert lookup.get().outcome == pb.OUTCOME_FOUND


def test_a_second_table_with_its_columns_in_another_order_is_not_read_by_the_first_header(lookup):
    swapped = HEADER.replace("Changed,Pickup", "Pickup,Changed")
    lookup.export(row(), swapped, row("BK-1002", pickup="2026-03-04"), HEADER, row("BK-1003"))
    assert "The headings change at line 3" in lookup.get("BK-1002").problem
    assert lookup.get("BK-1003").outcome == pb.OUTCOME_FOUND


def test_a_row_sorted_above_the_header_is_not_taken_for_a_title(lookup):
    lookup.save(row(bike="wheel", status="In the stand") + HEADER + row())
    assert lookup.get().problem.startswith("orders.csv:1: The row is above the headings")
