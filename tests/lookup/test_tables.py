import pytest

from counterfoil_lookup.spreadsheets.tables import read_table

HEADINGS = {"work": "Service name", "price": "Price"}
CLEAN = "Service name,Price,Notes\nCrème polish,£5,\nZip,£12,long\n"
SAVED = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "semicolons": CLEAN.replace(",", ";").encode(),
    "declared separator": ("sep=^\n" + CLEAN.replace(",", "^")).encode(),
    "titles and blank rows": ('Price\n"March, 2026\n\n' + CLEAN.replace("\n", "\n,,\n \n")).encode(),
    "loose headings": CLEAN.replace("Service name,Price", ' SERVICE_NAME , "price"').encode(),
    "a heading over two lines": CLEAN.replace("Service name", '"Service\nname"').encode(),
    "invisible characters": CLEAN.replace("Zip", "\u200bZip\0\0").encode(),
    "repeated header": CLEAN.replace("Zip", "Service name,Price,Notes\nZip").encode(),
    "a note over two lines": CLEAN.replace("long", '"long,\n""very"" long"').encode(),
    "empty last cells dropped": CLEAN.replace(",\n", "\n").encode(),
    "no last line break": CLEAN.rstrip().encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(way):
    assert [(record.cells, record.fault) for record in read_table(SAVED[way], HEADINGS, "cp1252").records] == [
        ({"work": "Crème polish", "price": "£5"}, ""),
        ({"work": "Zip", "price": "£12"}, ""),
    ]


@pytest.mark.parametrize(("encoding", "work"), [("cp1250", "Żółć"), ("cp1251", "Молния"), ("cp932", "靴の修理")])
def test_a_shop_can_name_another_code_page_and_still_save_as_unicode(encoding, work):
    for saved_as in (encoding, "utf-8"):
        table = read_table(f"Service name,Price\n{work},5\n".encode(saved_as), HEADINGS, encoding)
        assert table.records[0].cells["work"] == work


def test_records_know_their_line_in_the_file():
    content = b'Prices\nService name,Price\n"two\nlines",1\n\nZip,2\n'
    assert [record.line for record in read_table(content, HEADINGS, "cp1252").records] == [3, 6]
