from contextlib import ExitStack
from functools import cache

import pytest

from tests.faq.harness import SHOPS, open_desk, write_shop


@pytest.fixture(scope="package")
def desks(tmp_path_factory):
    """Gives the desk of an example shop, which must be left as it is."""
    with ExitStack() as stack:
        yield cache(lambda name: stack.enter_context(open_desk(write_shop(tmp_path_factory.mktemp(name), SHOPS[name]))))


@pytest.fixture
def desk(tmp_path):
    """A shop with no material yet."""
    with open_desk(write_shop(tmp_path, {"country": "GB", "branches": ["North", "South"], "files": {}})) as opened:
        yield opened
