import pytest

from tests.faq.harness import opened


@pytest.fixture(scope="package")
def _blank_shop(tmp_path_factory):
    with opened(tmp_path_factory.mktemp("blank"), {"country": "GB", "branches": ["North", "South"], "files": {}}) as it:
        yield it


@pytest.fixture
def desk(_blank_shop):
    """A shop with no material yet."""
    yield _blank_shop
    for file in _blank_shop.folder.glob("reference/**/*.*"):
        file.unlink()
