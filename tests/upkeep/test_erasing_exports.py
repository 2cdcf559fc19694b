"""Taking a customer's rows out of a backup's copy of the export."""

import csv
import io
from zipfile import ZipFile

import openpyxl
import pytest

from counterfoil_lookup.erasing_copies import erase_from_copy, without
from counterfoil_lookup.export import read_export
from counterfoil_lookup.settings import LookupShop
from counterfoil_shop.settings_file import read_settings
from tests.lookup.shop import HEADER, SETTINGS, row
from tests.upkeep.traces import WANDA, WANDA_AS_TYPED

THEIRS = row("BK-1002", bike='"vermilion\ntandem"', cell=WANDA_AS_TYPED)
EXPORT = HEADER + row("BK-1001", bike="Café racer") + THEIRS + row("BK-1003") + row("BK-1004", cell=WANDA)


def as_a_workbook(text):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Open jobs"])
    for cells in csv.reader(io.StringIO(text)):
        workbook.active.append(cells)
    workbook.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize("saved_as", ["utf-8", "cp1252", "utf-16", "xlsx"])
def test_their_rows_go_and_the_rest_read_as_they_did(tmp_path, saved_as):
    (tmp_path / "shop.toml").write_text(SETTINGS)
    shop = read_settings(tmp_path, LookupShop)
    content = as_a_workbook(EXPORT) if saved_as == "xlsx" else EXPORT.replace("\n", "\r\n").encode(saved_as)

    rest = without(WANDA, content, shop)
    assert list(read_export(rest, shop).rows()) == list(read_export(content, shop).rows())[::2]
    assert without(WANDA, rest, shop) == rest
    if saved_as == "xlsx":
        with ZipFile(io.BytesIO(rest)) as parts:
            rest = b"".join(map(parts.read, parts.namelist()))
    assert [it for it in (b"vermilion", b"0177", b"racer") if it in rest] == [b"racer"]


@pytest.mark.parametrize("second", ["BK-1002", ""], ids=["numbered", "left blank"])
def test_their_name_goes_from_an_item_that_has_no_contact_in_the_newest_export(tmp_path, monkeypatch, second):
    (tmp_path / "shop.toml").write_text(SETTINGS.replace("orders.csv", "Jobs *.csv"))
    theirs = row("BK-1002", cell=WANDA, customer="Wanda Voss") + row(
        second, bike="wheel", cell="", customer="Wanda Voss"
    )
    elsewhere = row("BK-1002", shop="west", cell="")
    (export := tmp_path / "Jobs 2026-03-02.csv").write_text(HEADER + theirs + elsewhere)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(WANDA.encode())))
    erase_from_copy(tmp_path, [])
    assert export.read_text("utf-8-sig") == HEADER + elsewhere
