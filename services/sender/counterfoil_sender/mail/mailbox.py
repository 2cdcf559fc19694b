"""Fetches mail over IMAP. The folder is opened read-only, so nothing in it is marked, moved or deleted."""

# mypy: disable-error-code="no-untyped-call"

import imaplib
import re
import ssl
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from imapclient import IMAPClient
from imapclient.exceptions import LoginError
from pydantic import BaseModel

from counterfoil.errors import Invalid, Unavailable
from counterfoil_sender.credentials import Refused
from counterfoil_sender.mail.server import Server

MAX_MAIL_BYTES = 40_000_000
"""No more of one mail is fetched. It holds all the attachments that are kept, which grow by a third in transit."""
MOST_AT_ONCE = 20
TRIES_PER_MAIL = 3

_DAY = timedelta(days=1)
_NOT_THE_PASSWORD = re.compile(r"\[(UNAVAILABLE|INUSE|LIMIT|SERVERBUG)\]", re.IGNORECASE)
"""The response codes of RFC 5530 with which a server turns a sign-in down for reasons of its own."""


class Place(BaseModel, frozen=True):
    """How far a folder has been read."""

    since: datetime
    """Where no UID can say what is new, mail that arrived before this is history."""
    validity: int | None = None
    next_uid: int = 1
    backlog: tuple[int, ...] = ()
    """Mail below `next_uid` that is still to be read."""

    def after(self, uid: int, arrived_at: datetime) -> "Place":
        if uid in self.backlog:
            return self.model_copy(update={"backlog": tuple(it for it in self.backlog if it > uid)})
        return Place(since=max(self.since, arrived_at - _DAY), validity=self.validity, next_uid=uid + 1)


@dataclass(frozen=True)
class Fetched:
    uid: int
    arrived_at: datetime
    size: int
    content: bytes | None
    """None if the server would not hand it over."""

    @property
    def is_cut(self) -> bool:
        return self.size > MAX_MAIL_BYTES


class Mailbox:
    def __init__(self, server: Server, folder: str) -> None:
        self._server = server
        self._folder = folder
        self._failed_tries = Counter[int]()

    def test(self) -> str:
        with self._session():
            return f"Opened {self._folder} at {self._server} over verified TLS. No mail was read."

    def fetch(self, place: Place) -> tuple[Place, list[Fetched]]:
        """The oldest mail beyond `place`, and that place as the folder is numbered now.

        Raises `Refused` for the password, `Invalid` for another setting, and otherwise `Unavailable`.
        """
        with self._server.sparingly(), self._session() as (client, validity, next_uid):
            if validity != place.validity:
                backlog = tuple(uid for uid in _arrived_since(client, place.since) if uid < next_uid)
                place = Place(since=place.since, validity=validity, next_uid=next_uid, backlog=backlog)
            not_deleted = sorted(client.fetch(place.backlog, ["FLAGS"]))
            newer = client.search(["UID", f"{place.next_uid}:*"]) if next_uid > place.next_uid else []
            # "n:*" matches the newest mail even if it is below n.
            waiting = [*not_deleted, *sorted(uid for uid in newer if uid >= place.next_uid)]
            return place, list(self._download(client, waiting[:MOST_AT_ONCE], place))

    def _download(self, client: IMAPClient, uids: list[int], place: Place) -> Iterator[Fetched]:
        room = MAX_MAIL_BYTES
        for uid in uids:
            arrived_at, size = place.since, 0
            try:
                if not (facts := client.fetch([uid], ["INTERNALDATE", "RFC822.SIZE"]).get(uid)):
                    continue  # somebody has deleted it
                arrived_at, size = facts[b"INTERNALDATE"].astimezone(UTC), facts[b"RFC822.SIZE"]
                part = f"<0.{MAX_MAIL_BYTES}>" if size > MAX_MAIL_BYTES else ""
                body = client.fetch([uid], [f"BODY.PEEK[]{part}"])[uid]
                content = bytes(body[b"BODY[]<0>" if part else b"BODY[]"])
            except Exception:
                # Whatever a server makes of a damaged mail, it must not hold up the ones behind it for ever.
                self._failed_tries[uid] += 1
                if self._failed_tries[uid] >= TRIES_PER_MAIL:
                    yield Fetched(uid, arrived_at, size, None)
                return
            yield Fetched(uid, arrived_at, size, content)
            if (room := room - size) <= 0:
                return

    @contextmanager
    def _session(self) -> Iterator[tuple[IMAPClient, int, int]]:
        """Yields a client in the folder, its UIDVALIDITY and its UIDNEXT."""
        server = self._server
        try:
            with IMAPClient(
                server.host,
                server.port,
                ssl=server.implicit_tls,
                ssl_context=server.context,
                timeout=server.timeout_seconds,
            ) as client:
                client.normalise_times = False
                if not server.implicit_tls:
                    if not client.has_capability("STARTTLS"):
                        raise Invalid(f"{server} does not offer STARTTLS, so it was told nothing. Check `tls`.")
                    client.starttls(server.context)
                client.login(server.username, server.password.current() if server.password else "")
                if not client.folder_exists(self._folder):
                    raise Invalid(f'The mailbox has no folder called "{self._folder}". Make it, or change `folder`.')
                # Not every server gives UIDNEXT on opening a folder.
                status = client.folder_status(self._folder, ["UIDVALIDITY", "UIDNEXT"])
                client.select_folder(self._folder, readonly=True)
                yield client, status[b"UIDVALIDITY"], status[b"UIDNEXT"]
        except ssl.SSLCertVerificationError as error:
            raise Invalid(f"{server.trouble(error)} Check `host` and `ca_file`.") from None
        except (OSError, imaplib.IMAP4.error) as error:
            if code := _NOT_THE_PASSWORD.search(str(error)):
                raise Unavailable(f"{server} cannot open the mailbox for now ({code[1].upper()}).") from None
            # The library also reports a connection that drops while signing in as a refusal.
            if isinstance(error, LoginError) and not isinstance(error.__context__, imaplib.IMAP4.abort):
                raise Refused(f"{server} did not accept the user name and password.") from None
            raise Unavailable(server.trouble(error)) from None


def _arrived_since(client: IMAPClient, since: datetime) -> list[int]:
    # A search goes by whole days, in a zone of the server's choosing.
    found = client.fetch(client.search(["SINCE", (since - _DAY).date()]), ["INTERNALDATE"])
    return sorted(uid for uid, facts in found.items() if facts[b"INTERNALDATE"] >= since)
