from datetime import date, datetime

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_lookup.checking import check
from counterfoil_lookup.commands import preview
from tests.lookup.shop import HEADER, SETTINGS, row
from tests.lookup.workbooks import ods, xls, xlsx

HEADINGS = HEADER.strip().split(",")
CHANGED = datetime.fromisoformat("2026-03-02 09:30")
BOTH_SHEETS = SETTINGS.replace("[orders]", '[orders]\nsheets = ["downtown", "West"]')


def typed(job="BK-1001", shop="downtown", bike="red tandem", changed=CHANGED, pickup=None):
    return [job, shop, bike, "Ready", changed, pickup, 6145550101]


@pytest.mark.parametrize("settings", [SETTINGS.replace('"BK-####", "EB-####"', '"#####"')], ids=["digits only"])
@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
def test_a_workbook_previews_as_the_clean_file_does_whatever_it_is_called(folder, capsys, workbook):
    clean = [row("00421", pickup="2026-03-04"), row("10422", bike="Crème cruiser", pickup="2026-03-05 15:00")]
    (folder / "clean.csv").write_text(HEADER + "".join(clean), "utf-8")
    jobs = [
        typed(421, pickup=date(2026, 3, 4)),
        [],
        typed(10422.0, bike=" Crème cruiser ", changed=46083.395833333, pickup="3/5/2026 3:00 PM"),
    ]
    sheets = {
        "Summary": [["Job status", "Count"], ["Ready", 2]],
        "Template": [HEADINGS],
        "Jobs": [["Open jobs"], [], *([None, *cells] for cells in [HEADINGS, *jobs, ["Total", None, None, 2]])],
    }
    (folder / "saved.csv").write_bytes(workbook(sheets))
    preview(folder, [str(folder / "clean.csv")])
    expected = capsys.readouterr().out
    preview(folder, [str(folder / "saved.csv")])
    assert capsys.readouterr().out == expected
    assert expected.count('"available": true') == 2


def test_a_time_that_a_formula_left_just_short_is_the_time_shown(lookup):
    lookup.save(xlsx({"Jobs": [HEADINGS, typed(pickup=datetime.fromisoformat("2026-03-04 14:59:59.999"))]}))
    assert lookup.get().order.items[0].collection_at.ToJsonString() == "2026-03-04T20:00:00Z"


def test_a_bad_row_is_named_by_sheet_row_and_column_and_spoils_only_its_own_order(lookup):
    rows = [[], ["Open jobs"], HEADINGS, typed(pickup=CHANGED.time()), typed("BK-1002")]
    lookup.save(xlsx({"Jobs": rows}))
    assert lookup.get().problem.startswith('orders.csv:4: On the sheet "Jobs": "Pickup" is not a clear date')
    assert lookup.get("BK-1002").outcome == pb.OUTCOME_FOUND


def test_a_number_merged_down_several_rows_belongs_to_each(lookup):
    rows = [HEADINGS, typed(), typed(None, bike="wheel")]
    lookup.save(xlsx({"Jobs": rows}, lambda book: book["Jobs"].merge_cells("A2:A3")))
    assert [item.name for item in lookup.get().order.items] == ["red tandem", "wheel"]


def test_two_sheets_of_orders_are_not_chosen_between_unless_one_is_hidden(lookup):
    sheets = {"Last week": [HEADINGS, typed(bike="old tandem")], "Jobs": [HEADINGS, typed()]}
    lookup.save(xlsx(sheets))
    assert 'Several sheets have the headings: "Last week", "Jobs"' in lookup.get().problem
    lookup.save(xlsx(sheets, lambda book: setattr(book["Last week"], "sheet_state", "hidden")))
    assert [item.name for item in lookup.get().order.items] == ["red tandem"]


@pytest.mark.parametrize("settings", [BOTH_SHEETS], ids=["two sheets named"])
def test_the_sheets_that_the_owner_names_are_all_read_and_must_all_be_there(lookup):
    sheets = {"Downtown": [HEADINGS, typed()], "Old": [HEADINGS, typed("BK-1003")]}
    lookup.save(xlsx(sheets))
    assert 'no sheet called "West"' in lookup.get().problem
    lookup.save(xlsx(sheets | {"West": [["West Side"], HEADINGS, typed("BK-1002", "west")]}))
    outcomes = [lookup.get(f"BK-100{last}").outcome for last in (1, 2, 3)]
    assert outcomes == [pb.OUTCOME_FOUND, pb.OUTCOME_DENIED, pb.OUTCOME_MISSING]


def test_dates_that_a_spreadsheet_read_the_wrong_way_round_are_refused(lookup):
    written = [date(2026, 2, 3), date(2026, 4, 3), "3/25/2026", "3/26/2026"]
    rows = [typed(f"BK-100{last}", changed=changed) for last, changed in enumerate(written)]
    lookup.save(xlsx({"Jobs": [HEADINGS, *rows]}))
    assert 'Under "Changed", the spreadsheet made dates only of days up to 12' in lookup.get().problem


@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
@pytest.mark.parametrize("part", [0.1, 0.5])
def test_a_half_written_workbook_is_unavailable(lookup, workbook, part):
    content = workbook({"Jobs": [HEADINGS, *(typed(f"BK-{1001 + number}") for number in range(200))]})
    lookup.save(content[: int(len(content) * part)])
    assert "half written" in lookup.get().problem


def test_a_missing_column_is_named_with_its_sheet_and_row(folder):
    (folder / "orders.csv").write_bytes(xlsx({"About": [], "Jobs": [["Open jobs"], HEADINGS[1:], typed()[1:]]}))
    [problem] = check(folder)
    assert problem.fatal
    assert str(problem).startswith('orders.csv:2: On the sheet "Jobs": No column is headed "Job".')
