from zoneinfo import ZoneInfo

import pytest
from rich.console import Console

from counterfoil_cli.views.lists import task_table
from counterfoil_cli.views.task import describe_task
from tests.notices.shop import raised

NEW_YORK = ZoneInfo("America/New_York")


@pytest.fixture
def settings():
    return "[notices]\nready = true"


def printed(*things):
    console = Console(width=200)
    with console.capture() as capture:
        console.print(*things)
    return capture.get()


def test_a_held_notice_shows_why_it_was_raised_and_when_it_will_go(shop):
    held = shop.send(raised(shop))
    in_full = printed(*describe_task(held, NEW_YORK, "", history=False))
    for shown in (in_full, printed(task_table([held], lambda _: NEW_YORK))):
        assert "approved, held" in shown
        assert "Ready notice: BK-1002 has become ready." in shown
    assert "Quiet hours hold it until Tue 3 Mar 2026 08:00" in in_full
