"""A file past a limit is refused before the work and the memory that the limit is there to save."""

import subprocess
import sys

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from tests.lookup.shop import HEADER, SETTINGS, row
from tests.lookup.workbooks import ods_of, xls, xlsx, xlsx_of
from tests.support.files import save_finished

ONE = "<c><v>1</v></c>"
ODS_ONE = 'office:value-type="float" office:value="1"'
ODS_ROWS = '<table:table-row table:number-rows-repeated="{}"><table:table-cell {}/></table:table-row>'
OVERSIZED = {
    "a long CSV": (lambda: (HEADER + row(bike="café racer") * 600_000).encode("cp1252"), "100,000 rows"),
    "one row too many": (lambda: (HEADER + row(customer="Dana " * 80) * 100_001).encode(), "100,000 rows"),
    "a long CSV in UTF-16": (lambda: (HEADER + row() * 200_000).encode("utf-16"), "100,000 rows"),
    "a large CSV": (lambda: b"a" * 50_000_001, "50 MB"),
    "blank lines": (lambda: HEADER.encode() + b"\n" * 49_000_000, "1,000,000 lines"),
    "one long line": (lambda: ("👞" + "a" * 49_000_000).encode(), "100,000 characters in a line"),
    "a long workbook": (lambda: xlsx_of([f"<row>{ONE * 9}</row>" * 1000] * 500), "100,000 rows"),
    "a wide workbook": (lambda: xlsx_of([f"<row>{ONE * 3000}</row>"] * 2000), "5,000,000 cells"),
    "a workbook that expands": (lambda: xlsx_of([" " * 1_000_000] * 201), "200 MB once unpacked"),
    "one long cell": (lambda: xlsx_of(["<row><c><v>", *["1" * 1_000_000] * 150, "</v></c></row>"]), "10 MB in one row"),
    "a long text in every cell": (
        lambda: xlsx_of(
            [f"<row>{ONE * 10}</row>".replace("<c>", '<c t="s">')] * 20_000, f"<si><t>{'a' * 32_000}</t></si>" * 2
        ),
        "50,000,000 characters",
    ),
    "a cell far below": (
        lambda: xlsx_of([f"<row>{ONE}</row>", '<row><c r="Z1048576"><v>1</v></c></row>']),
        "100,000 rows",
    ),
    "a cell far to the right": (
        lambda: xlsx_of([f"<row>{ONE}</row>", '<row><c r="XFD2000"><v>1</v></c></row>']),
        "5,000,000 cells",
    ),
    "a far cell after many rows": (
        lambda: xlsx_of([f"<row>{ONE * 20}</row>" * 90_000, '<row><c r="Z1048576"><v>1</v></c></row>']),
        "100,000 rows",
    ),
    "a far cell in .xls": (lambda: xls({"Jobs": [[1], *[[]] * 65_000, [None] * 255 + [1]]}), "5,000,000 cells"),
    "a large .xls": (lambda: xls({"Jobs": [[1]]}) + bytes(10_000_000), "10 MB for .xls"),
    "repeated rows in .ods": (lambda: ods_of({"Jobs": ODS_ROWS.format(1_000_000, ODS_ONE)}), "100,000 rows"),
    "repeated cells in .ods": (
        lambda: ods_of({"Jobs": ODS_ROWS.format(2000, f'{ODS_ONE} table:number-columns-repeated="16000"')}),
        "5,000,000 cells",
    ),
    "many sheets": (lambda: ods_of({str(it): "" for it in range(5000)}), "200 sheets"),
}

# The caps start once the interpreter has, which takes under 80 MB. Two seconds of processor time kill the child.
CHILD = """
import resource, signal, sys
from pathlib import Path
from counterfoil_lookup.checking import check

used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 220_000_000,) * 2)
signal.setitimer(signal.ITIMER_PROF, 2)
print(*check(Path(sys.argv[1])))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("kind", OVERSIZED)
def test_it_is_refused_by_its_limit_within_two_seconds_and_300_megabytes(folder, kind):
    build, limit = OVERSIZED[kind]
    (folder / "orders.csv").write_bytes(build())
    child = subprocess.run([sys.executable, "-c", CHILD, folder], capture_output=True, text=True)
    (folder / "orders.csv").unlink()
    assert (child.returncode, child.stderr) == (0, "")
    assert f"over the limit of {limit}" in child.stdout


@pytest.mark.parametrize("settings", [SETTINGS + '\n[quotes]\nprices = "prices.csv"\n'], ids=["with prices"])
def test_an_oversized_file_leaves_the_other_answering(lookup, folder):
    def prices():
        return lookup.call("ListPrices", pb.ListPricesRequest(), lookup.token("downtown"))

    oversized = OVERSIZED["a cell far to the right"][0]()
    lookup.save(oversized)
    save_finished(folder / "prices.csv", "service,price,unit,days\nFlat,18,each,1\n")
    assert ("5,000,000 cells" in lookup.get().problem, prices().outcome) == (True, pb.OUTCOME_FOUND)
    lookup.export(row())
    save_finished(folder / "prices.csv", oversized)
    assert (lookup.get().outcome, "5,000,000 cells" in prices().problem) == (pb.OUTCOME_FOUND, True)


def test_empty_cells_that_are_only_formatted_count_for_nothing(lookup):
    def format_far_cell(book):
        book["Jobs"].cell(1_048_576, 16_384).number_format = "0.00"

    lookup.save(xlsx({"Jobs": [HEADER.strip().split(","), row().strip().split(",")]}, format_far_cell))
    assert lookup.get().outcome == pb.OUTCOME_FOUND
