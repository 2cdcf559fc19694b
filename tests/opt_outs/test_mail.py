"""Opt-outs by email, with aiosmtpd and Dovecot."""

import pytest

from tests.channels.mail_shop import arrive, mail_settings
from tests.mail.conftest import dovecot, mailbox, relay  # noqa: F401 (fixtures)
from tests.mail.letters import DANA, letter
from tests.mail.servers import save_credentials
from tests.opt_outs.steps import consent, held

# ruff: noqa: F811 (the fixtures are imported)
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
def settings(tmp_path, relay, mailbox):
    save_credentials(tmp_path)
    return mail_settings(smtp=relay.table, imap=mailbox.table)


def test_a_subject_that_is_all_of_a_mail_opts_out(shop, relay, mailbox):
    task = arrive(shop, mailbox, letter("", subject="Unsubscribe"))
    shop.send(shop.owner.edit_draft(task.id, task.draft.version, "Sorry to see you go."), accept=True)
    assert relay.mails == []
    assert consent(shop, DANA) == "opted_out"


def test_mail_that_is_set_aside_is_read_for_one_but_a_newsletters_footer_is_not(shop, mailbox):
    news = "Our spring range of tyres and tubes is now in stock at trade prices. " * 4 + "\n\nUnsubscribe"
    for mail in (letter(news, "news@supplier.example"), letter("Please stop emailing me")):
        mail["Precedence"] = "bulk"
        assert arrive(shop, mailbox, mail).handoff.reason == "automatic"
    shop.orchestrator.screening.run_once()
    assert held(shop.owner) == ["Please stop emailing me"]
