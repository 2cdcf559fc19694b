import pytest

from tests.mail.letters import new_line
from tests.mail.servers import dovecot_server, save_credentials, smtp_server


@pytest.fixture
def line(tmp_path):
    save_credentials(tmp_path)
    return new_line(tmp_path)


@pytest.fixture
def relay():
    with smtp_server() as relay:
        yield relay


@pytest.fixture(scope="module")
def dovecot():
    with dovecot_server() as open_account:
        yield open_account


@pytest.fixture
def mailbox(dovecot):
    return dovecot()
