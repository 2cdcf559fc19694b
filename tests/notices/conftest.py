import pytest

from tests.notices.shop import NOTICES
from tests.orchestrator.conftest import guarantee, limits, retrieval, retrieval_folder, shop  # noqa: F401 (fixtures)


@pytest.fixture
def settings():
    return NOTICES
