"""A mailbox as a feed of customers' messages and delivery reports."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from counterfoil_sender.adapters import Adapter, Line
from counterfoil_sender.mail.mailbox import Mailbox, Place
from counterfoil_sender.mail.reading import news_in
from counterfoil_sender.mail.server import Port, Seconds, ServerSettings
from counterfoil_sender.news import News
from counterfoil_sender.polling import Poller
from counterfoil_shop.secrets import Secret
from counterfoil_shop.shop import Text


class ImapSettings(ServerSettings):
    sends: ClassVar[bool] = False
    fetches: ClassVar[str] = "Customers' emails"

    port: Port = 993
    password: Secret
    folder: Text = "INBOX"
    poll_seconds: Seconds = 20

    def open(self, line: Line) -> Adapter:
        mailbox = Mailbox(server := self.server(line), self.folder)
        feed = ImapFeed(mailbox, self.folder, self.poll_seconds, line)
        return Adapter(mailbox.test, feed=feed, credential=server.password)


class ImapFeed:
    def __init__(self, mailbox: Mailbox, folder: str, poll_seconds: float, line: Line) -> None:
        self._mailbox = mailbox
        self._poll_seconds = poll_seconds
        self._line = line
        self._poller = Poller()
        self._pause_seconds = 0.0
        self._bookmark = f"imap:{line.address}:{folder}"
        if stored := line.bookmarks.get(self._bookmark):
            self._place = Place.model_validate_json(stored)
        else:
            # Noted before the first connection, which a wrong password may put off for days.
            self._move_to(Place(since=line.clock().replace(microsecond=0)))
        self._place_once_stored = self._place

    def wait_for_news(self) -> Sequence[News]:
        self._poller.pause(self._pause_seconds)
        self._pause_seconds = self._poll_seconds
        place, mails = self._poller.call(partial(self._mailbox.fetch, self._place))
        if place != self._place:
            self._move_to(place)
        for mail in mails:
            place = place.after(mail.uid, min(mail.arrived_at, self._line.clock()))
        self._place_once_stored = place
        return [news_in(mail, self._line) for mail in mails]

    def acknowledge(self, news: Sequence[News]) -> None:
        self._move_to(self._place_once_stored)
        self._pause_seconds = 0  # more may be waiting

    def close(self) -> None:
        self._poller.close()

    def _move_to(self, place: Place) -> None:
        self._line.bookmarks[self._bookmark] = place.model_dump_json()
        self._place = place
