from dataclasses import replace

import pytest

from counterfoil_sender.mail import outgoing, sent
from tests.mail.letters import DANA, DESK, OPERATION, REPLY, letter, read, report_on

EARLIER = "<counterfoil.earlier@spoke.example>"
LATEST = f"<counterfoil.{OPERATION}@spoke.example>"
DAEMON = "Mail Delivery System <MAILER-DAEMON@mx.example.com>"


@pytest.fixture
def ours(line):
    """The second reply of a thread, as it was sent."""
    for operation_id in ("earlier", OPERATION):
        sent.note(line, operation_id)
    reply = replace(REPLY, references=f"{EARLIER} <2@example.com>", text="It has been delayed. We will keep trying.")
    return outgoing.as_bytes(OPERATION, reply, line, line.clock())


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "Auto-Replied; owner-email=dana@example.com"},
        {"Auto_Submitted": "auto-generated"},
        {"Return_Path": "<>"},
        {"X_Autoreply": "yes"},
        {"Precedence": "Bulk"},
        {"List_Id": "<news.example.com>"},
        {"subject": "Automatische Antwort: My bike"},
        {"subject": "Réponse automatique : My bike"},
        {"subject": "[Auto-Reply] My bike"},
        {"subject": "Out of Office Re: My bike"},
        {"subject": "Out of Office - Re: Is it ready?"},
        {"subject": "Dana is out of the office (returning 5 March)"},
        {"subject": "Dana Whitlock is out of the office."},
    ],
)
def test_a_programs_mail_is_marked_automatic(headers):
    assert read(letter(**headers)).automatic


@pytest.mark.parametrize(
    "headers",
    [
        {"X_Auto_Response_Suppress": "All"},
        {"Auto_Submitted": "No (a person)"},
        {"X_MS_Exchange_Inbox_Rules_Loop": DESK},
        {"Precedence": "list", "List_Id": "<desk.spoke.example>", "List_Post": f"<mailto:{DESK}>"},
        {"subject": "Re: Automatic reply: My bike"},
        {"subject": "Out of office next week, can you keep my bike?"},
        {"subject": "Out of office - can my wife collect?"},
        {"subject": "My husband is out of the office, so I will collect"},
        {"subject": "Automatic watch: is it ready?"},
        {"subject": "Delivery failed, where is my bike?"},
        {"sender": "postmaster@whitlock.example", "subject": "Re: My bike"},
        {"sender": "The Postmaster Inn <juno.replyson@example.com>"},
    ],
)
def test_a_persons_mail_is_not(headers):
    assert read(letter(**headers)).automatic == ""


@pytest.mark.parametrize(
    ("action", "status", "delivery", "reason"),
    [
        ("failed", "5.1.1", "failed", "The address does not exist (5.1.1). The report is in the mailbox."),
        ("Failed", "4.4.7", "failed", "It bounced (4.4.7). The report is in the mailbox."),
        ("delayed", "4.2.2", "unreported", ""),
        ("relayed", "2.0.0", "unreported", ""),
        ("delivered", "2.0.0", "delivered", ""),
    ],
)
def test_a_standard_report_finds_its_operation_and_only_a_failure_is_one(line, ours, action, status, delivery, reason):
    report = read(report_on(ours, action, status), line)
    assert (report.operation_id, report.receipt.delivery, report.receipt.reason) == (OPERATION, delivery, reason)


@pytest.mark.parametrize(
    ("sender", "subject", "words", "delivery"),
    [
        (DAEMON, "failure notice", "I've given up. Sorry it didn't work out.", "failed"),
        ("postmaster@example.com", "Undeliverable: Re: delay to my bike", "Unknown user.", "failed"),
        ("MAILER-DAEMON", "メール送信エラー", "宛先不明", "failed"),
        ("mail@example.com", "Returned mail: user unknown", "550 no such user", "failed"),
        (DAEMON, "Warning: message 1a delayed 24 hours", "No action is required.", "unreported"),
        (DAEMON, "Delivery Status Notification", "Gmail will\nretry for 46 more hours.", "unreported"),
        (DAEMON, "Delivery report", "Your message was successfully delivered.", "delivered"),
    ],
)
def test_a_report_in_a_servers_own_words_is_read_without_the_message_that_it_returns(
    line, ours, sender, subject, words, delivery
):
    report = read(letter(f"{words}\n\n{ours.decode()}", sender, subject, Return_Path="<>"), line)
    assert (report.operation_id, report.receipt.delivery) == (OPERATION, delivery)


def test_a_bounce_finds_its_operation_after_a_relay_replaced_the_id_or_if_it_returns_nothing(line, ours):
    relayed = report_on(ours.replace(f"counterfoil.{OPERATION}".encode(), b"relay"))
    bare = letter("Unknown user", DAEMON, References=f"{EARLIER} {LATEST}")
    assert read(relayed, line).operation_id == read(bare, line).operation_id == OPERATION


def test_a_bounce_of_anything_else_is_shown_to_a_clerk_even_in_a_thread_of_ours(line, ours):
    for returned in (ours.replace(OPERATION.encode(), b"other"), bytes(letter(sender=DESK, References=EARLIER))):
        assert "bounce that matches no reply" in read(report_on(returned), line).automatic


def test_an_auto_reply_or_a_customer_who_attaches_a_bounce_reports_no_failure(line, ours):
    away = letter(ours.decode(), "postmaster@example.com", "Automatic reply: My bike", Return_Path="<>")
    assert read(away, line).automatic == "It is an automatic reply."
    asking = letter("Why did I get this?")
    asking.add_attachment(report_on(ours), "message", "rfc822", cte="8bit")
    assert (read(asking, line).contact, read(asking, line).automatic) == (DANA, "")


@pytest.mark.parametrize(
    ("sender", "subject"),
    [
        (DANA, "Undeliverable: the parcel with my watch"),
        (DANA, "Returned mail: my watch came back"),
        ("postmaster@whitlock.example", "AW: My bike"),
        ("dana.postmaster@example.com", "[External] Re: My bike"),
        (f"Mail Delivery Services Ltd <{DANA}>", "Our cargo bike"),
    ],
)
def test_one_likeness_to_a_bounce_does_not_cost_a_customer_their_answer_to_our_reply(line, ours, sender, subject):
    message = read(letter("The delivery failed. What now?", sender, subject, In_Reply_To=LATEST), line)
    assert (message.text, message.automatic) == ("The delivery failed. What now?", "")


def test_nor_does_a_bounce_that_they_forward_in_line(line, ours):
    asking = letter("Your old address gave me this.", subject="Re: My bike", In_Reply_To=LATEST)
    asking.add_attachment(b"Action: failed\r\n", "text", "x-status", cte="8bit")
    message = read(bytes(asking).replace(b"text/x-status", b"message/delivery-status"), line)
    assert (message.text, message.automatic) == ("Your old address gave me this.", "")


@pytest.mark.parametrize(
    ("sender", "subject"), [("postmaster@example.com", "Zustellfehler"), ("mail@example.com", "Returned mail: sorry")]
)
def test_two_likenesses_make_a_bounce_that_is_not_marked_as_a_programs(line, ours, sender, subject):
    assert read(letter(f"Sorry.\n\n{ours.decode()}", sender, subject), line).receipt.delivery == "failed"


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        ("Re: Brake failure", "I am away until 5 March. Ring 555 0142."),
        ("Message held", "Your message is waiting for a moderator."),
        ("Zustellung verzögert: My bike", "Es wird weiter versucht. #4.4.7"),
    ],
)
def test_a_servers_mail_that_shows_no_failure_goes_to_a_clerk_and_invites_no_second_copy(line, ours, subject, words):
    message = read(letter(words, "postmaster@example.com", subject, Return_Path="<>", In_Reply_To=LATEST), line)
    assert (message.text, message.automatic) == (words, "It is marked as sent by a program.")
