from datetime import datetime
from zoneinfo import ZoneInfo

import phonenumbers
import pytest

from counterfoil_lookup.dates import DateOrder, DateReader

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
