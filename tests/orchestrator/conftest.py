from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.stack import Stack, shared_retrieval
from tests.support.tracing import spans  # noqa: F401 (a fixture)


@pytest.fixture(scope="session")
def retrieval_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("retrieval")


@pytest.fixture(scope="session")
def retrieval(retrieval_folder):
    with shared_retrieval(retrieval_folder) as address:
        yield address


@pytest.fixture
def guarantee():
    """Tests that need another one parametrize this."""
    return "safe_replay"


@pytest.fixture
def limits():
    """The shop's `[limits]`. Tests that need some parametrize this."""
    return {}


@pytest.fixture
def settings():
    """More of `shop.toml`. Tests that need some override or parametrize this."""
    return ""


@pytest.fixture
def shop(tmp_path, retrieval, guarantee, limits, settings):
    with Stack(tmp_path, retrieval, guarantee=guarantee, limits=limits, settings=settings) as stack:
        yield stack


@pytest.fixture
def pool():
    with ThreadPoolExecutor(8) as pool:
        yield pool
