"""Sends through the shop's mail server. SMTP has no safe replay, so each outcome is only what the dialogue proves."""

import re
import smtplib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta

from counterfoil.digest import Envelope
from counterfoil.errors import Unavailable
from counterfoil_sender.adapters import Adapter, Line
from counterfoil_sender.credentials import Refused
from counterfoil_sender.ledger import Failure, Guarantee, Outcome, Receipt
from counterfoil_sender.mail import outgoing, sent, threads
from counterfoil_sender.mail.server import Port, Seconds, Server, ServerSettings
from counterfoil_shop.contacts import in_punycode, is_email

_MOST_STEPS = 15
"""From connecting to the message's last line, with every way of signing in tried."""
_NO_ANSWER = Failure(Outcome.UNKNOWN, "The mail server was given the whole message and did not say if it took it.")


class SmtpSettings(ServerSettings):
    port: Port = 587
    confirm_seconds: Seconds = 600
    """For the answer to a whole message. RFC 5321 asks for ten minutes, since giving up leaves it unknown."""

    def open(self, line: Line) -> Adapter:
        provider = SmtpProvider(server := self.server(line), self.confirm_seconds, line)
        return Adapter(provider.test, provider, credential=server.password)


class _NotSent(Exception):
    def __init__(self, outcome: Outcome, reason: str) -> None:
        self.failure = Failure(outcome, reason)


class SmtpProvider:
    def __init__(self, server: Server, confirm_seconds: float, line: Line) -> None:
        self._server = server
        self._confirm_seconds = confirm_seconds
        self._line = line
        self._address = in_punycode(line.address)
        self.guarantee = Guarantee(timedelta(seconds=_MOST_STEPS * server.timeout_seconds + confirm_seconds))

    def send(self, operation_id: str, message: Envelope) -> Receipt | Failure:
        if not is_email(message.recipient):
            return outgoing.NOT_AN_ADDRESS
        content = outgoing.as_bytes(operation_id, message, self._line, self._line.clock())
        try:
            with self._session() as smtp:
                self._name_sender(smtp, needs_utf8=not content.isascii())
                _expect(2, smtp.rcpt(in_punycode(message.recipient)), "the recipient")
                _expect(3, smtp.docmd("DATA"), "the message")
                # `smtp.data` would hide whether a failure came before the final dot or after it.
                smtp.send(re.sub(rb"(?m)^\.", b"..", content))
                receipt = sent.note(self._line, operation_id)
                return self._confirm(smtp) or receipt
        except _NotSent as error:
            return error.failure
        except Refused as refusal:
            return Failure(Outcome.RETRYABLE, str(refusal))

    def look_up(self, operation_id: str) -> None:
        return None

    def test(self) -> str:
        try:
            with self._server.sparingly(), self._session() as smtp:
                self._name_sender(smtp, needs_utf8=not self._address.isascii())
        except _NotSent as error:
            raise Unavailable(error.failure.reason) from None
        return f"{self._server} takes mail from {self._line.address} over verified TLS. Nothing was sent."

    @contextmanager
    def _session(self) -> Iterator[smtplib.SMTP]:
        """A connection that breaks in here has sent nothing, for `_confirm` lets no such error out."""
        server = self._server
        try:
            with closing(self._connect()) as smtp:
                if not server.implicit_tls:
                    smtp.ehlo_or_helo_if_needed()
                    if not smtp.has_extn("starttls"):
                        raise _NotSent(Outcome.RETRYABLE, f"{server} does not offer STARTTLS, so it was told nothing.")
                    smtp.starttls(context=server.context)
                smtp.ehlo_or_helo_if_needed()
                if server.password:
                    smtp.login(server.username, server.password.current())
                yield smtp
                with suppress(OSError):
                    smtp.putcmd("QUIT")  # its answer could change nothing, so it is not waited for
        except smtplib.SMTPAuthenticationError as error:
            if error.smtp_code // 100 == 4:
                reason = f"{server} cannot sign anyone in for now ({error.smtp_code})."
                raise _NotSent(Outcome.RETRYABLE, reason) from None
            raise Refused(f"{server} did not accept the user name and password ({error.smtp_code}).") from None
        except smtplib.SMTPNotSupportedError:
            raise _NotSent(Outcome.RETRYABLE, f"{server} does not offer signing in with a password.") from None
        except OSError as error:
            raise _NotSent(Outcome.RETRYABLE, server.trouble(error)) from None

    def _connect(self) -> smtplib.SMTP:
        server, our_name = self._server, threads.domain_of(self._line.address)
        if server.implicit_tls:
            return smtplib.SMTP_SSL(
                server.host, server.port, our_name, timeout=server.timeout_seconds, context=server.context
            )
        return smtplib.SMTP(server.host, server.port, our_name, server.timeout_seconds)

    def _name_sender(self, smtp: smtplib.SMTP, *, needs_utf8: bool) -> None:
        if needs_utf8 and not smtp.has_extn("smtputf8"):
            raise _NotSent(Outcome.REFUSED, "The mail server takes only addresses that are ASCII before the @.")
        _expect(2, smtp.mail(self._address, ["SMTPUTF8"] if needs_utf8 else []), "the shop's address")

    def _confirm(self, smtp: smtplib.SMTP) -> Failure | None:
        """Once the final dot is on its way, only a refusal proves that the message was not taken."""
        try:
            if smtp.sock:
                smtp.sock.settimeout(self._confirm_seconds)
            code, text = smtp.docmd(".")
        except OSError:
            return _NO_ANSWER
        if code // 100 not in (2, 4, 5):
            return _NO_ANSWER
        _expect(2, (code, text), "the message")
        return None


def _expect(first_digit: int, reply: tuple[int, bytes], what: str) -> None:
    """Only the reply's codes are kept, because its text often repeats the address."""
    code, text = reply
    if code // 100 == first_digit:
        return
    detail = re.match(rb"[45]\.\d{1,3}\.\d{1,3}\b", text)
    codes = f"{code} {detail[0].decode()}" if detail else code
    if code // 100 == 5:
        raise _NotSent(Outcome.REFUSED, f"The mail server refused {what} ({codes}).")
    raise _NotSent(Outcome.RETRYABLE, f"The mail server cannot take {what} for now ({codes}).")
