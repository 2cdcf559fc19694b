import json
import subprocess
import sys

import pytest

from counterfoil_lookup.checking import check
from counterfoil_shop.problems import ShopError
from tests.lookup.shop import HEADER, SETTINGS, row


def preview(folder, file):
    command = [sys.executable, "-m", "counterfoil_lookup", "preview", str(file)]
    return subprocess.run(command, env={"COUNTERFOIL_SHOP": str(folder)}, capture_output=True, text=True)


def test_check_places_every_problem_of_the_rows_and_none_is_fatal(folder):
    rows = [
        row(),
        row(status="Void"),
        row("BK-1002", status="Painting", pickup="soon"),
        row("X7", cell="555"),
        "Printed by Dana\n",
        row("1.0E+3", cell="6.14556E+09"),
    ]
    (folder / "orders.csv").write_text(HEADER + "".join(rows))
    problems = check(folder)
    assert [str(problem) for problem in problems] == [
        "orders.csv:2: BK-1001 lists one item with different stages or times (lines 2, 3).",
        'orders.csv:4: "Job status" is not in [orders.stages]. It reads "Painting".',
        'orders.csv:4: "Pickup" is not a clear date, such as 2026-03-31 15:00. It reads "soon".',
        'orders.csv:5: "Cell" is no phone number or email address. It reads "555".',
        'orders.csv:5: "Job" fits none of `orders.id_formats`. It reads "X7".',
        "orders.csv:6: The row is not an order, and is left out.",
        'orders.csv:7: "Cell" has lost its last digits in a spreadsheet. Format that column as text. '
        'It reads "6.14556E+09".',
        'orders.csv:7: "Job" has lost its last digits in a spreadsheet. Format that column as text. It reads "1.0E+3".',
    ]
    assert not any(problem.fatal for problem in problems)


def test_a_missing_column_is_fatal_and_a_missing_export_is_not(folder):
    assert [(problem.line, problem.fatal) for problem in check(folder)] == [(0, False)]
    (folder / "orders.csv").write_text("Jobs\n" + HEADER.replace("Changed", "Edited") + row())
    assert [(problem.line, problem.fatal) for problem in check(folder)] == [(2, True)]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('phase = "ready"', 'phase = "unknown"', "is not one of received, in_progress"),
        ('phone = "Cell"', 'notes = "Cell"', "`orders.columns.notes` is not a setting"),
        ("[orders]", "[orders]\nmax_age_hours = 0", "greater than 0"),
        ("[orders]", '[orders]\nencoding = "klingon"', "is not an encoding"),
        ("[orders]", '[orders]\nencoding = "base64"', "is not an encoding"),
        ('branch = "Shop"', "", "several branches needs `branch`"),
        ('source = "orders.csv"', "", "exactly one of `source`"),
        ('"Void"', '"READY"', "differ only in letter case"),
    ],
)
def test_a_mistake_in_the_orders_settings_is_explained(folder, right, wrong, message):
    (folder / "shop.toml").write_text(SETTINGS.replace(right, wrong))
    with pytest.raises(ShopError, match=rf"shop\.toml:\d+: .*{message}"):
        check(folder)


def test_preview_does_not_depend_on_the_files_name_or_layout(folder):
    (folder / "clean.csv").write_text(HEADER + row())
    untidy = "Jobs today\n\n" + HEADER.upper() + row("bk1001", status="READY", changed="3/2/26 9:30 AM") + "Total\n"
    (folder / "untidy.txt").write_text(untidy.replace(",", ";"), "utf-16")
    printed = preview(folder, folder / "clean.csv").stdout
    assert preview(folder, folder / "untidy.txt").stdout == printed
    assert json.loads(printed) == {
        "id": "BK-1001",
        "branch": "downtown",
        "item": "red tandem",
        "stage": "Ready",
        "phase": "ready",
        "says": "",
        "updated_at": "2026-03-02T09:30:00-05:00",
        "collection_at": None,
        "contacts": ["+16145550101"],
        "name": "",
        "balance": None,
        "estimate": None,
        "available": True,
        "problems": [],
    }


def test_preview_of_an_unusable_file_fails_with_the_cause(folder):
    result = preview(folder, folder / "absent.csv")
    assert (result.returncode, result.stdout) == (2, "")
    assert "absent.csv: There is no such file." in result.stderr
