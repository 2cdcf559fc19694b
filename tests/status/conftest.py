import pytest

from counterfoil_orchestrator.workflow.oversight import status
from counterfoil_sender import accounts


@pytest.fixture(autouse=True)
def _promptly(monkeypatch):
    monkeypatch.setattr(accounts, "TEST_SECONDS", 0.05)
    monkeypatch.setattr(status, "FRESH_SECONDS", 0)
