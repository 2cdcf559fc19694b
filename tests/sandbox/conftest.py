import pytest

from tests.sandbox.harness import RunningSandbox
from tests.support.clock import FakeClock


@pytest.fixture
def sandbox(tmp_path):
    sandbox = RunningSandbox(tmp_path, FakeClock())
    sandbox.start()
    yield sandbox
    sandbox.stop()
