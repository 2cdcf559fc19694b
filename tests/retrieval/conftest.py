import pytest

from counterfoil_retrieval.models import Encoder
from tests.retrieval.shop import make_shop


@pytest.fixture
def folder(tmp_path):
    return make_shop(tmp_path)


@pytest.fixture
def embedded(monkeypatch):
    """Every text that the real model is given."""
    texts, embed = [], Encoder.embed

    def recording(self, batch):
        texts.extend(batch)
        return embed(self, batch)

    monkeypatch.setattr(Encoder, "embed", recording)
    return texts
