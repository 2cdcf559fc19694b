from datetime import datetime
from zoneinfo import ZoneInfo

import phonenumbers
import pytest

from counterfoil_lookup.dates import DateOrder, DateReader
from tests.lookup.shop import SETTINGS, row

LONDON = ZoneInfo("Europe/London")
MEANT = datetime(2026, 6, 4, 15, 0, tzinfo=LONDON)


@pytest.mark.parametrize(
    ("country", "written"),
    [
        ("GB", "2026-06-04 15:00"),
        ("GB", "2026/6/4 15:00:00"),
        ("GB", "2026-06-04T14:00:00.000Z"),
        ("GB", "2026-06-04T10:00-04:00"),
        ("GB", "2026-06-04 19:30 +0530"),
        ("GB", "2026-06-04 15:00 BST"),
        ("GB", "04/06/26 15.00"),
        ("GB", "Thursday, 4th June 2026 at 3pm"),
        ("GB", "04-Jun-26 3:00 p.m."),
        ("GB", "04/06/2026,15:00 hrs"),
        ("GB", "46177.625"),
        ("GB", "1780581600"),
        ("US", "6/4/2026 3:00 PM"),
        ("US", "Jun 4, 2026, 3:00 PM"),
        ("DE", "04.06.2026 15:00"),
        ("FR", "4 juin 2026 15h00"),
    ],
)
def test_each_spelling_gives_the_same_moment(country, written):
    assert DateReader(country).read(written, LONDON) == MEANT


@pytest.mark.parametrize(
    "written",
    [
        "15:00",
        "09:10:00",
        "Thursday",
        "4 June",
        "June 2026",
        "06/25/2026",
        "31/06/2026",
        "2026-06-04 25:00",
        "2026-06-04 09:00-11:00",
        "2026-06-04 15:00 IST",
        "2026-06-04 15:00 am",
        "4 June 10 - 3pm",
        "4 June 2026?",
        "not before 4 June 2026",
        "1899-12-30",
        "12345",
        "9" * 50 + " June 2026",
    ],
)
def test_what_names_no_single_moment_is_not_guessed(written):
    assert DateReader("GB").read(written, LONDON) is None


def test_where_the_year_usually_comes_first_the_shop_must_say_the_order():
    assert DateReader("SE").read("04/06/2026 15:00", LONDON) is None
    assert DateReader("SE", DateOrder.DAY_FIRST).read("04/06/2026 15:00", LONDON) == MEANT


def test_every_country_that_a_shop_can_name_has_a_reader():
    for country in phonenumbers.SUPPORTED_REGIONS:
        assert DateReader(country).read("2026-06-04 15:00", LONDON) == MEANT


@pytest.mark.parametrize(("written", "hour"), [("2:30", 2), ("2:30pm", 14), ("12:30am", 0), ("12:30 PM", 12)])
def test_an_hour_is_never_moved_to_make_it_likelier(written, hour):
    assert DateReader("GB").read(f"4/6/2026 {written}", LONDON) == MEANT.replace(hour=hour, minute=30)


@pytest.mark.parametrize("midnight", ["2026-06-04T00:00:00.000Z", "2026-06-04 00:00:00+00:00", "1780531200"])
class TestMidnightInUtc:
    def test_it_is_not_promised_as_the_evening_before(self, lookup, midnight):
        lookup.export(row(pickup=midnight))
        assert "may be a day or a time" in lookup.get().problem

    def test_it_is_a_time_among_other_times(self, lookup, midnight):
        lookup.export(row(pickup=midnight), row("BK-1002", pickup="2026-06-04T19:00:00Z"))
        assert lookup.get().order.items[0].collection_at.ToJsonString() == "2026-06-04T00:00:00Z"

    @pytest.mark.parametrize("settings", [SETTINGS.replace("America/New_York", "Europe/London")], ids=["London"])
    def test_it_is_the_day_where_that_would_be_the_night(self, lookup, midnight):
        lookup.export(row(pickup=midnight))
        assert lookup.get().order.items[0].collection_at.ToDatetime(LONDON) == MEANT.replace(hour=0)
