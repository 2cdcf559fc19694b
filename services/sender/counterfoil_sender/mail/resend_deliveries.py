"""Asks Resend what became of each message. Its bounces go to Resend, and never reach the shop's mailbox."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from http import HTTPStatus

import resend
from resend.exceptions import ResendError

from counterfoil_sender.adapters import Line
from counterfoil_sender.ledger import Delivery, Receipt
from counterfoil_sender.mail.resend_account import KEY_ONLY_SENDS, NAME, Account, outage_of
from counterfoil_sender.news import News, Report
from counterfoil_sender.polling import Poller

WATCH_FOR = timedelta(days=3)
MOST_PER_POLL = 30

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
        self._round: list[tuple[str, Receipt]] = []

    def wait_for_news(self) -> Sequence[News]:
        if self._round:
            self._poller.pause(self._poll_seconds / MOST_PER_POLL)
        else:
            self._poller.pause(self._poll_seconds)
            awaited = self._line.awaiting_delivery(self._line.clock() - WATCH_FOR)
            self._round = [it for it in awaited.items() if it[1].provider == NAME]
        if not self._round:
            return []
        operation_id, receipt = self._round.pop()
        event = self._poller.call(partial(self._last_event, receipt.provider_id))
        if event == KEY_ONLY_SENDS:
            self._round.clear()
        if event not in _ENDINGS:
            return []
        delivery, reason = _ENDINGS[event]
        ended = replace(receipt, delivery=delivery, reason=reason)
        return [Report(f"{NAME}:{receipt.provider_id}:{delivery}", operation_id, ended)]

    def acknowledge(self, news: Sequence[News]) -> None:
        """A message whose report is stored is no longer awaited."""

    def close(self) -> None:
        self._poller.close()

    def _last_event(self, email_id: str) -> str:
        try:
            with self._account.selected():
                return resend.Emails.get(email_id)["last_event"]
        except ResendError as error:
            if error.error_type == KEY_ONLY_SENDS or error.code == HTTPStatus.NOT_FOUND:
                return error.error_type
            raise outage_of(error) from None
