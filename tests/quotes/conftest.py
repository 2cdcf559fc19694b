import pytest

from tests.support.files import save_finished
from tests.support.stack import Stack

PRICES = """\
service,price,unit,days
Chain replacement,30.10,each,1
Wheel truing,25.00,wheel,2
Basic tune-up,70.00,bike,3
Full tune-up,95.00,bike,5
Fork service,from 60 subject to inspection,each,
Frame repaint,400.00,bike,21
"""


@pytest.fixture
def shop(tmp_path, retrieval):
    stack = Stack(tmp_path, retrieval)
    with (tmp_path / "shop.toml").open("a") as settings:
        settings.write('\n[quotes]\nprices = "prices.csv"\napproval_over = 100\n')
    save_finished(tmp_path / "prices.csv", PRICES)
    with stack:
        yield stack
