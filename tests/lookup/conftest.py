import pytest

from counterfoil.rpc import open_channel
from counterfoil.tokens import Signer, new_key_pair
from counterfoil_lookup.main import running
from tests.lookup.shop import SETTINGS, Lookup
from tests.support.clock import FakeClock


@pytest.fixture
def settings():
    return SETTINGS


@pytest.fixture
def folder(tmp_path, settings):
    (tmp_path / "shop.toml").write_text(settings, "utf-8")
    return tmp_path


@pytest.fixture
def lookup(folder):
    clock, (signing_key, public_key) = FakeClock(), new_key_pair()
    with (
        running(folder, address="127.0.0.1:0", public_key=public_key, clock=clock) as address,
        open_channel(address) as channel,
    ):
        yield Lookup(folder, channel, Signer(signing_key), clock)
