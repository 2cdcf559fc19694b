import pytest

from tests.model.quotes.steps import PRICES
from tests.support.files import save_finished
from tests.support.stack import Stack

QUOTES = """\
[quotes]
prices = "prices.csv"
approval_over = 200

[branches.downtown.hours]
Mon-Fri = "9am-6pm"
"""


@pytest.fixture
def shop(tmp_path, retrieval, model):
    save_finished(tmp_path / "prices.csv", PRICES)
    with Stack(tmp_path, retrieval, settings=QUOTES + model.settings()) as stack:
        yield stack
