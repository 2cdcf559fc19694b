import pytest

from counterfoil_frontdesk import main as frontdesk
from tests.quotes.conftest import PRICES
from tests.support.files import save_finished
from tests.support.stack import ANY_PORT, Stack

SETTINGS = """
[quotes]
prices = "prices.csv"
approval_over = 100

[frontdesk]
pretend_phone = "(614) 555-0101"
trace_url = "http://127.0.0.1:16686/trace/{trace_id}"
"""


@pytest.fixture
def shop(tmp_path, retrieval):
    stack = Stack(tmp_path, retrieval, guarantee="none")
    with (tmp_path / "shop.toml").open("a") as settings:
        settings.write(SETTINGS)
    save_finished(tmp_path / "prices.csv", PRICES)
    with stack:
        yield stack


@pytest.fixture
def site(shop):
    """The address of the shop's front desk."""
    with frontdesk.running(
        shop.folder, address=ANY_PORT, orchestrator=shop.orchestrator.address, clock=shop.clock
    ) as at:
        yield f"http://{at}"
