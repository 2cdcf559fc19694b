"""Asks Resend what became of each message. Its bounces go to Resend, and never reach the shop's mailbox."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from http import HTTPStatus

import resend
from pydantic import TypeAdapter
from resend.exceptions import ResendError

from counterfoil.errors import Unavailable
from counterfoil_sender.adapters import Line
from counterfoil_sender.ledger import Delivery, Receipt
from counterfoil_sender.mail.polling import Poller
from counterfoil_sender.mail.resend_account import KEY_ONLY_SENDS, NAME, Account, failure_of
from counterfoil_sender.news import News, Report

WATCH_FOR = timedelta(days=3)
MOST_PER_POLL = 30

_WATCHED = TypeAdapter(dict[str, Receipt])
_ENDINGS = {
    **dict.fromkeys(["delivered", "opened", "clicked", "complained"], (Delivery.DELIVERED, "")),
    "bounced": (Delivery.FAILED, "Resend reports that it bounced."),
    "suppressed": (Delivery.FAILED, "Resend no longer sends to this address, after a bounce or a complaint."),
    **dict.fromkeys(["failed", "canceled"], (Delivery.FAILED, "Resend could not send it.")),
}


class DeliveryFeed:
    """It asks about one message at a time, in turn, so that it leaves the rate limit to sending."""

    def __init__(self, account: Account, poll_seconds: float, line: Line) -> None:
        self._account = account
        self._poll_seconds = poll_seconds
        self._line = line
        self._poller = Poller()
        self._lock = threading.Lock()
        self._bookmark = f"{NAME}:watched:{line.address}"
        self._watched = _WATCHED.validate_json(line.bookmarks.get(self._bookmark) or "{}")

    def watch(self, operation_id: str, receipt: Receipt) -> None:
        with self._lock:
            self._watched[operation_id] = receipt
            self._save()

    def wait_for_news(self) -> Sequence[News]:
        self._poller.pause(self._poll_seconds / min(len(self._watched) or 1, MOST_PER_POLL))
        with self._lock:
            if not (operation_id := next(iter(self._watched), None)):
                return []
            receipt = self._watched[operation_id] = self._watched.pop(operation_id)  # to the back of the queue
        event = self._poller.call(partial(self._last_event, receipt.provider_id))
        if event in _ENDINGS:
            delivery, reason = _ENDINGS[event]
            ended = replace(receipt, delivery=delivery, reason=reason)
            return [Report(f"{NAME}:{receipt.provider_id}:{delivery}", operation_id, ended)]
        if event == KEY_ONLY_SENDS or self._line.clock() > receipt.accepted_at + WATCH_FOR:
            self._forget(operation_id)
        return []

    def acknowledge(self, news: Sequence[News]) -> None:
        for report in news:
            if isinstance(report, Report):
                self._forget(report.operation_id)

    def close(self) -> None:
        self._poller.close()

    def _last_event(self, email_id: str) -> str:
        try:
            with self._account.selected():
                return resend.Emails.get(email_id)["last_event"]
        except ResendError as error:
            if error.error_type == KEY_ONLY_SENDS or error.code == HTTPStatus.NOT_FOUND:
                return error.error_type
            raise Unavailable(failure_of(error).reason) from None

    def _forget(self, operation_id: str) -> None:
        with self._lock:
            self._watched.pop(operation_id, None)
            self._save()

    def _save(self) -> None:
        self._line.bookmarks[self._bookmark] = _WATCHED.dump_json(self._watched).decode()
