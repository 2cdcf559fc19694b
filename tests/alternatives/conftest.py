import pytest

from tests.alternatives.steps import WINTER
from tests.quotes.conftest import shop  # noqa: F401 (a fixture)
from tests.retrieval.shop import page, save


@pytest.fixture
def winter(tmp_path, retrieval_folder):
    files = [save(folder, "winter.md", page(WINTER)) for folder in (retrieval_folder, tmp_path)]
    yield files[0]
    files[0].unlink()
