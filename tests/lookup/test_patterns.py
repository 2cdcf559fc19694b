"""A `source` that stands for the newest of several files."""

import json
import os

import pytest

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil_cli.backups.shop_files import listed
from counterfoil_lookup.checking import check
from counterfoil_lookup.commands import preview
from counterfoil_shop.newest_file import newest_file, pattern_for
from tests.lookup.shop import HEADER, SETTINGS, many, row
from tests.support.files import save_finished

NEW_YEAR = 1_799_200_000
"""6 January 2027."""


@pytest.fixture
def settings():
    return SETTINGS.replace("orders.csv", "Jobs *.csv")


def newest(folder, minutes_old, pattern="*"):
    for name, minutes in minutes_old.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
        os.utime(folder / name, (NEW_YEAR - 60 * minutes,) * 2)
    return newest_file(folder, pattern, besides="prices.csv")


@pytest.mark.parametrize(
    "minutes_old",
    [
        {"Store 2 Report 2026-12-29.xlsx": 900, "Store 2 Report 2026-12-28.xlsx": 0},
        {"R_20270105.csv": 900, "R_20261229 (3).csv": 0},
        {"R 01-05-2027.csv": 900, "R 12-29-2026.csv": 0, "R 01-04-2027.csv": 0},
        {"R 5.1.2027.csv": 900, "R 29.12.2026.csv": 0, "R 4.1.2027.csv": 0},
        {"R Jan 5, 2027.csv": 900, "R 29 December 2026.csv": 0},
        {"R 2026-11-01 to 2026-12-29.csv": 900, "R 2026-12-01 to 2026-12-28.csv": 0},
        {"R 2026-12-29.xlsx": 0, "R 2026-12-29 (1).xlsx": 60},
        {"R (10).csv": 0.02, "R (9).csv": 0.01, "R.csv": 0},
        {"R.csv": 0, "R 2026-12-29.csv": 0},
        {"R.csv": 60, "~$R.csv": 0, ".~lock.R.csv#": 0, "S.csv.crdownload": 0, "prices.csv": 0, "old/S.csv": 0},
        {"R.csv": 60, "S.csv": 0, "S.csv.part": 0},
    ],
    ids=lambda it: next(iter(it)),
)
def test_the_newest_is_told_by_the_date_in_its_name_and_then_by_when_it_was_saved(tmp_path, minutes_old):
    assert newest(tmp_path, minutes_old) == next(iter(minutes_old))


@pytest.mark.parametrize("pattern", ["[till]/R [1].csv", "[till]/R [1]*", "[till]/R [?].csv"])
def test_brackets_are_part_of_a_name(tmp_path, pattern):
    assert newest(tmp_path, {"[till]/R [1].csv": 60, "[till]/R 1.csv": 0}, pattern) == "[till]/R [1].csv"


def test_the_pattern_that_is_proposed_leaves_out_what_changes():
    names = ["Ticket Report 2026-12-29.xlsx", "in/jobs_29-12-2026_0915.csv", "jobs (2).csv", "jobs 2.csv"]
    assert list(map(pattern_for, names)) == ["Ticket Report *.xlsx", "in/jobs_*.csv", "jobs*.csv", "jobs 2.csv"]


def test_the_next_call_reads_a_newer_export_and_its_guards_hold_across_files(lookup, folder):
    assert lookup.get().problem.startswith("Jobs *.csv: No file matches this pattern.")
    save_finished(folder / "Jobs 2026-03-01.csv", HEADER + "".join(many(10)))
    assert lookup.get().order.items[0].phase == pb.PHASE_READY
    save_finished(folder / "Jobs 2026-03-02.csv", HEADER + "".join(many(10)).replace("Ready", "Void"))
    assert lookup.get().order.items[0].phase == pb.PHASE_CANCELLED
    save_finished(folder / "Jobs 2026-03-03.csv", HEADER + row())
    assert lookup.get().problem.startswith("Jobs 2026-03-03.csv: The export has shrunk from 10 rows to 1")


def test_check_preview_and_a_backup_take_the_same_file(folder, capsys):
    save_finished(folder / "Jobs 2026-03-02.csv", HEADER + row(status="Painting"))
    (folder / "Jobs 2026-03-01.csv").write_text(HEADER + row())
    assert [it.file for it in check(folder)] == ["Jobs 2026-03-02.csv"]
    preview(folder, [])
    assert json.loads(capsys.readouterr().out)["stage"] == "Painting"
    assert set(listed(folder)) == {"shop.toml", "Jobs 2026-03-02.csv"}
