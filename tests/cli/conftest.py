from itertools import count

import pytest

from counterfoil.client import Client
from counterfoil_cli.sample_shops import write_shop
from tests.cli.harness import Desk, up

_customers = count(1)


@pytest.fixture(scope="package")
def demo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo") / "a shop"
    write_shop("demo", folder)
    return folder


@pytest.fixture(scope="package")
def launcher(demo_folder):
    """The one run that most tests share. It starts with a token that no service should be handed."""
    with up(Desk(demo_folder, COUNTERFOIL_TOKEN="the-launching-users-token"), demo_folder.parent / "up.log") as running:
        running.wait_for("^Ready")
        yield running


@pytest.fixture
def desk(launcher, demo_folder):
    return Desk(demo_folder)


@pytest.fixture
def client(launcher, demo_folder):
    with Client.for_shop(demo_folder) as client:
        yield client


@pytest.fixture
def customer():
    """Someone new. The demo's WO-10424 (ready) and WO-10432 (no date) have no email on file to differ from theirs."""
    return f"customer{next(_customers)}@example.net"


@pytest.fixture
def ready_task(client, customer):
    return client.ask(customer, "Is WO-10424 ready?", branch="high-street")


@pytest.fixture
def starter(tmp_path):
    """A shop that is not running."""
    write_shop("starter", tmp_path / "shop")
    return Desk(tmp_path / "shop")
