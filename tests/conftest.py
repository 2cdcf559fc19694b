import gc
from concurrent.futures import ThreadPoolExecutor

import argon2
import hypothesis
import pytest
from threadpoolctl import threadpool_limits

from counterfoil_orchestrator.access import passwords
from counterfoil_sandbox import server as sandbox_server
from tests.support import stores
from tests.support.scripted_model import scripted_model
from tests.support.stack import Stack, shared_retrieval
from tests.support.tracing import spans  # noqa: F401 (a fixture)

_SHARING_FOLDERS = {"browser", "cli", "faq", "reading"}
_SLOW_FIXTURES = {"browser", "launcher"}

_UNTIMED = hypothesis.settings(deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow])
hypothesis.settings.register_profile("quick", _UNTIMED, derandomize=True)
hypothesis.settings.register_profile("thorough", _UNTIMED, derandomize=False, max_examples=2000)
hypothesis.settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share something slow to start stay in one process: those of a file, or of a whole folder."""
    for item in items:
        folder = item.path.parent.name
        item.add_marker(pytest.mark.xdist_group(folder if folder in _SHARING_FOLDERS else f"{folder}.{item.path.stem}"))
        if _SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Services run in this process, so it is tuned as their own are."""
    gc.freeze()
    threadpool_limits(1)


def pytest_sessionfinish():
    stores.session.close()


@pytest.fixture(scope="session", autouse=True)
def _no_needless_waits():
    """Passwords are still hashed with Argon2, and a sandbox still finishes its requests before it stops."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "_hasher", argon2.PasswordHasher.from_parameters(argon2.profiles.CHEAPEST))
        patch.setattr(sandbox_server, "_STOP_CHECK_SECONDS", 0.02)
        yield


@pytest.fixture(autouse=True)
def _databases_last_for_one_test():
    with stores.dropping_new_databases():
        yield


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
def model():
    with scripted_model() as model:
        yield model


@pytest.fixture
def pool():
    with ThreadPoolExecutor(8) as pool:
        yield pool
