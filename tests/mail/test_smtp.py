from dataclasses import replace

import pytest
import trustme
from pydantic import ValidationError

from counterfoil.errors import CounterfoilError, Invalid
from counterfoil_sender.ledger import Receipt
from counterfoil_sender.mail.smtp import SmtpSettings
from tests.mail.letters import DANA, DESK, OPERATION, REPLY
from tests.mail.servers import AUTHORITY, HANG_UP, HOST, SILENCE, free_ports, smtp_server

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


def adapter(relay, line, **changes):
    return SmtpSettings.model_validate(relay.table | changes).open(line)


def send(relay, line, table=None, **changes):
    return adapter(relay, line, **table or {}).provider.send(OPERATION, replace(REPLY, **changes))


@pytest.mark.parametrize("tls", ["starttls", "implicit"])
def test_a_reply_is_sent_over_either_kind_of_tls_and_its_receipt_is_its_message_id(line, tls):
    with smtp_server(tls) as relay:
        receipt = send(relay, line, {"tls": tls.upper()})
    [mail], [envelope] = relay.mails, relay.stored
    assert (envelope.mail_from, envelope.rcpt_tos, relay.sign_ins[0].login) == (DESK, [DANA], DESK.encode())
    assert receipt.provider_id == mail["Message-ID"] == f"<counterfoil.{OPERATION}@spoke.example>"
    assert (mail["From"], mail["To"], mail["Subject"]) == (f"Spoke & Chain <{DESK}>", DANA, "Re: My bike")
    assert (mail["Auto-Submitted"], mail["X-Auto-Response-Suppress"]) == ("auto-generated", "OOF, AutoReply")
    assert "In-Reply-To" not in mail


@pytest.mark.parametrize("text", ["Ready.\n.\n..\nFrom us\nQUIT", "£45 – “thanks” 🚲 \n=41\ttab ", "long " * 900, "."])
def test_the_customer_gets_exactly_the_approved_text(relay, line, text):
    send(relay, line, text=text)
    assert relay.mails[0].get_content().replace("\r\n", "\n") == f"{text}\n"


def test_a_long_thread_keeps_its_first_and_latest_ids_unencoded(relay, line):
    ids = [f"<{number}.{'x' * 90}@example.com>" for number in range(30)]
    send(relay, line, references=" ".join(ids))
    headers = dict(relay.mails[0].raw_items())
    assert (headers["In-Reply-To"], headers["References"].split()) == (ids[-1], [ids[0], *ids[-19:]])
    assert headers["Auto-Submitted"] == "auto-replied"


@pytest.mark.parametrize(
    "subject",
    ["Hi\r\nBcc: eve@example.com", "=?utf-8?q?Hi=0D=0ABcc:_eve@example.com?=", "é\u2028Bcc: e@x.com", "Größe " * 80],
)
def test_nothing_in_a_subject_or_a_thread_becomes_a_header(relay, line, subject):
    send(relay, line, subject=subject, references="<a@example.com\r\nBcc: eve@example.com> <b@example.com>")
    [mail] = relay.mails
    assert (mail["Subject"], mail["References"].strip()) == (" ".join(subject.split()), "<b@example.com>")
    assert (mail["Bcc"], mail.get_content().strip()) == (None, REPLY.text)


@pytest.mark.parametrize("recipient", [f"{DANA}\r\nRCPT TO:<eve@example.com>", f"{DANA}, eve@example.com", "+1614555"])
def test_a_recipient_that_is_not_one_address_is_refused_unsent(relay, line, recipient):
    assert (send(relay, line, recipient=recipient).outcome, relay.sign_ins) == ("refused", [])


def test_an_address_beyond_ascii_needs_a_server_that_takes_one(relay, line):
    assert isinstance(send(relay, line, recipient="zoë@example.com"), Receipt)
    assert relay.stored[0].rcpt_tos == ["zoë@example.com"]
    with smtp_server(enable_SMTPUTF8=False) as older:
        assert send(older, line, recipient="zoë@example.com").outcome == "refused"


@pytest.mark.parametrize(
    ("command", "fault", "outcome", "copies"),
    [
        ("MAIL", "421 Busy", "retryable", 0),
        ("MAIL", "553 5.7.1 Not yours", "refused", 0),
        ("RCPT", f"451 4.2.0 <{DANA}> greylisted", "retryable", 0),
        ("RCPT", f"550 5.1.1 <{DANA}> unknown", "refused", 0),
        ("RCPT", HANG_UP, "retryable", 0),
        ("DATA", f"451 {DANA} later", "retryable", 0),
        ("DATA", f"554 {DANA} spam", "refused", 0),
        ("DATA", HANG_UP, "unknown", 1),
        ("DATA", SILENCE, "unknown", 1),
        ("DATA", "nonsense", "unknown", 1),
    ],
)
def test_the_outcome_is_what_the_dialogue_proves_and_its_reason_holds_no_address(
    relay, line, command, fault, outcome, copies
):
    relay.faults[command].append(fault)
    failure = send(relay, line, {"confirm_seconds": 0.3 if fault == SILENCE else 60})
    assert (failure.outcome, len(relay.stored)) == (outcome, copies)
    assert "dana" not in failure.reason


@pytest.mark.parametrize(
    ("server", "table", "cause"),
    [
        ({"tls": None}, {}, "does not offer STARTTLS"),
        ({"certificate": trustme.CA().issue_cert(HOST)}, {}, "is not trusted"),
        ({"certificate": AUTHORITY.issue_cert("other.test")}, {}, "is not trusted"),
        ({"tls": "implicit"}, {"tls": "implicit", "ca_file": None}, "is not trusted"),
        ({}, {"tls": "implicit"}, "Check `port` and `tls`"),
        ({"tls": "implicit"}, {"timeout_seconds": 0.2}, "check `port` and `tls`"),
    ],
)
def test_no_password_or_message_goes_to_a_server_without_verified_tls(line, server, table, cause):
    with smtp_server(**server) as relay:
        failure = send(relay, line, table)
    assert (failure.outcome, relay.sign_ins, relay.stored) == ("retryable", [], [])
    assert cause in failure.reason


def test_testing_the_settings_sends_nothing_and_says_what_is_wrong(relay, line):
    assert "takes mail from" in adapter(relay, line).test()
    relay.faults["MAIL"].append("553 5.7.1 Not yours")
    (line.folder / "wrong").write_text("wrong")
    for changes, cause in [
        ({}, r"refused the shop's address \(553 5.7.1\)"),
        ({"password": {"file": "wrong"}}, "did not accept the user name and password"),
        ({"port": free_ports()[0]}, "Nothing is listening"),
    ]:
        with pytest.raises(CounterfoilError, match=cause):
            adapter(relay, line, **changes).test()
    assert relay.stored == []


def test_mistaken_settings_are_named_before_any_call(relay, line):
    with pytest.raises(Invalid, match="cannot be read as certificates"):
        adapter(relay, line, ca_file="mail.password")
    with pytest.raises(ValidationError, match="only the server's name"):
        adapter(relay, line, host="smtp://mail.example.com")
    with pytest.raises(ValidationError, match="'starttls' or 'implicit'"):
        adapter(relay, line, tls="none")


def test_an_international_domain_needs_no_smtputf8(line):
    with smtp_server(enable_SMTPUTF8=False) as older:
        shops = replace(line, address="desk@straße.example")
        assert "takes mail from" in adapter(older, shops).test()
        assert isinstance(send(older, shops, recipient="dana@bücher.example"), Receipt)
    [mail], [envelope] = older.mails, older.stored
    assert (envelope.mail_from, envelope.rcpt_tos) == ("desk@xn--strae-oqa.example", ["dana@xn--bcher-kva.example"])
    assert (mail["To"], mail["Message-ID"].partition("@")[2]) == (envelope.rcpt_tos[0], "xn--strae-oqa.example>")
