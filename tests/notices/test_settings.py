from datetime import time

import pytest

from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.problems import ShopError
from counterfoil_shop.settings_file import read_settings
from tests.lookup.shop import SETTINGS


def read(folder, line):
    (folder / "shop.toml").write_text(f"{SETTINGS}\n[notices]\n{line}\n", "utf-8")
    return read_settings(folder, Settings)


@pytest.mark.parametrize(
    "written",
    ["8:30pm-8am", "20:30 – 08:00", "From 8.30 P.M. until 8 a.m.", "20:30-8:00", "20h30 to 8", "2030-0800"],
)
def test_quiet_hours_are_read_as_people_type_them(tmp_path, written):
    quiet_hours = read(tmp_path, f'quiet_hours = "{written}"').quiet_hours("west")
    assert (quiet_hours.evening, quiet_hours.morning, quiet_hours.zone.key) == (
        time(20, 30),
        time(8),
        "America/Chicago",
    )


def test_nights_are_quiet_unless_the_owner_says_otherwise(tmp_path):
    assert read(tmp_path, "").quiet_hours("west").evening == time(21)
    assert read(tmp_path, 'quiet_hours = "midnight to 7am"').quiet_hours("west").morning == time(7)
    assert [read(tmp_path, f"quiet_hours = {it}").quiet_hours("west") for it in ('"None"', "false")] == [None, None]


@pytest.mark.parametrize(("written", "days"), [("[14, 7, 7]", {7, 14}), ('"7, 14"', {7, 14}), ("7", {7})])
def test_reminders_are_a_list_or_one_number(tmp_path, written, days):
    assert read(tmp_path, f"remind_after_days = {written}").notices.occasions == days


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('quiet_hours = "9 to 8"', "9pm to 8am"),
        ('quiet_hours = "8am to 9pm"', "a time in the evening and one in the morning"),
        ('quiet_hours = "25:00-08:00"', "9pm to 8am"),
        ("quiet_hours = 21:00:00", "9pm to 8am"),
        ("remind_after_days = [0]", "greater than or equal to 1"),
        ('prefer = "post"', "'sms' or 'email'"),
        ("reminders = [7]", "is not a setting"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(tmp_path, line, cause):
    with pytest.raises(ShopError) as refusal:
        read(tmp_path, line)
    assert f"shop.toml:{SETTINGS.count(chr(10)) + 3}: `notices.{line.split()[0]}`" in str(refusal.value)
    assert cause in str(refusal.value)
