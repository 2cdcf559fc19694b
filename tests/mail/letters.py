"""Emails as customers and their servers write them, and the sender's reading of one."""

import tomllib
from email import policy
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path

from counterfoil.digest import Envelope
from counterfoil_sender.adapters import Line
from counterfoil_sender.mail.mailbox import Fetched
from counterfoil_sender.mail.reading import news_in
from counterfoil_shop.shop import Shop
from tests.lookup.shop import SETTINGS
from tests.support.clock import FakeClock

DESK = "desk@spoke.example"
DANA = "dana@example.com"
OPERATION = "0123456789abcdef0123456789abcdef"
REPLY = Envelope("task", 1, "email", DESK, DANA, "Re: My bike", "BK-1001 is ready.", "facts")


def new_line(folder=Path(), address=DESK):
    return Line("mail", address, "downtown", Shop.model_validate(tomllib.loads(SETTINGS)), folder, FakeClock(), {})


def letter(text="Is BK-1001 ready?", sender=DANA, subject="My bike", subtype="plain", **headers):
    """In a header's name, `_` stands for `-`. A header given as None is left out."""
    mail = EmailMessage(policy.SMTP.clone(max_line_length=998))
    usual = {"From": sender, "To": DESK, "Subject": subject, "Message_ID": make_msgid(domain="example.com")}
    for name, value in (usual | headers).items():
        if value is not None:
            mail[name.replace("_", "-")] = value
    mail.set_content(text, subtype)
    return mail


def answer_to(mail, text, sender=DANA, **headers):
    thread = {"In_Reply_To": mail["Message-ID"], "References": f"{mail['References'] or ''} {mail['Message-ID']}"}
    return letter(text, sender, **{"subject": mail["Subject"]} | thread | headers)


def report_on(returned, action="failed", status="5.1.1"):
    """A delivery report as RFC 3464 has it."""
    return (
        (
            f"Return-Path: <>\r\nFrom: MAILER-DAEMON@mx.example.com\r\nTo: {DESK}\r\nSubject: About your message\r\n"
            f"Message-ID: {make_msgid(domain='mx.example.com')}\r\n"
            'Content-Type: multipart/report; report-type=delivery-status; boundary="part"\r\n\r\n'
            f"--part\r\n\r\nThis is about your message to {DANA}.\r\n"
            "--part\r\nContent-Type: message/delivery-status\r\n\r\nReporting-MTA: dns; mx.example.com\r\n\r\n"
            f"Final-Recipient: rfc822; {DANA}\r\nAction: {action}\r\nStatus: {status}\r\n\r\n"
            "--part\r\nContent-Type: message/rfc822\r\n\r\n"
        ).encode()
        + returned
        + b"\r\n--part--\r\n"
    )


def read(mail, line=None):
    line, content = line or new_line(), bytes(mail)
    return news_in(Fetched(1, line.clock(), len(content), content), line)
