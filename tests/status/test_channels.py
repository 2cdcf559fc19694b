"""A channel that stops working is named, to the branches that use it, until it works again."""

import pytest

from counterfoil_sender.credentials import TRIES_PER_OFFER, Refused
from counterfoil_sender.mail.smtp import SmtpSettings
from counterfoil_service import health
from tests.channels.mail_shop import arrive, mail_settings
from tests.channels.sms.conftest import twilio  # noqa: F401 (a fixture)
from tests.channels.sms.fake_twilio import NUMBER, TOKEN, channel
from tests.mail.conftest import dovecot, line, mailbox, relay  # noqa: F401 (fixtures)
from tests.mail.letters import DANA, DESK, letter
from tests.mail.servers import PASSWORD, save_credentials
from tests.status.steps import problems
from tests.support.stack import state
from tests.support.waiting import eventually

# ruff: noqa: F811 (the fixtures are imported)
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


@pytest.fixture
def settings(tmp_path, relay, mailbox, twilio):
    save_credentials(tmp_path)
    mail = mail_settings(branches=["downtown"], smtp=relay.table, imap=mailbox.table | {"poll_seconds": 0.02})
    return mail + channel(twilio.url, more='branches = ["west"]', poll_seconds=0.02)


def test_a_revoked_mail_password_is_named_to_its_branch_until_a_new_one_is_saved(shop, mailbox, caplog):
    ana, wes = shop.hire("Ana"), shop.hire("Wes", "west")
    assert problems(ana) == {}
    (shop.folder / "mail.password").write_text("revoked")
    assert eventually(lambda: problems(ana)) == {
        ("feed", DESK): f"Customers' emails are held up. 127.0.0.1:{mailbox.port} did not accept the user name and "
        "password. Save one that works in mail.password."
    }
    assert {DESK, NUMBER} & {it.name for it in wes.list_components()} == {NUMBER}
    assert (problems(wes), problems(shop.owner)) == ({}, problems(ana))
    (shop.folder / "mail.password").write_text(PASSWORD)
    assert arrive(shop, mailbox, letter()).contact == DANA
    eventually(lambda: not problems(ana))
    assert caplog.text.count("did not accept") == 1


def test_an_account_that_cannot_send_is_named_and_clears_with_nothing_sent(shop, relay):
    relay.password = "a new password"
    task = shop.send(shop.ask(contact=DANA), accept=True)
    [(component, problem)] = eventually(lambda: problems(shop.owner)).items()
    assert (component, state(task)) == (("send_account", DESK), "approved")
    assert problem.startswith("Replies cannot be sent.")
    assert problem.endswith("(535). Save one that works in mail.password.")
    relay.password = PASSWORD
    eventually(lambda: not problems(shop.owner))
    assert relay.stored == []
    assert state(shop.settle(task)) == "sent"


def test_a_failure_of_one_recipient_is_no_problem_of_the_account(shop, relay, monkeypatch):
    monkeypatch.setattr(health, "GRACE_SECONDS", 0)
    relay.faults["RCPT"].append("550 5.1.1 Unknown")
    shop.send(shop.ask(contact=DANA), accept=True)
    eventually(lambda: len(relay.sign_ins) == 2)
    assert problems(shop.owner) == {}


def test_a_token_from_the_environment_needs_a_restart_and_says_so(shop, twilio):
    twilio.token = "a new token"
    problem = eventually(lambda: problems(shop.owner))["feed", NUMBER]
    assert problem.endswith("Set SHOP_TWILIO_TOKEN to one that works, and restart Counterfoil.")
    twilio.token = TOKEN
    eventually(lambda: not problems(shop.owner))


def test_a_password_that_is_refused_twice_is_seldom_offered_but_a_new_one_is_at_once(relay, line):
    relay.password, test = "a new password", SmtpSettings.model_validate(relay.table).open(line).test
    offered = []
    for _ in range(TRIES_PER_OFFER + 1):
        relay.sign_ins.clear()
        with pytest.raises(Refused, match="did not accept"):
            test()
        offered.append(bool(relay.sign_ins))
    assert offered == [True, True, *[False] * (TRIES_PER_OFFER - 2), True]
    (line.folder / "mail.password").write_text(relay.password)
    assert "takes mail from" in test()
