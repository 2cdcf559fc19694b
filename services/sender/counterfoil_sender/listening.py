"""Fetches a provider's news for as long as the sender runs."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from counterfoil.errors import Unavailable
from counterfoil_sender.providers import Feed
from counterfoil_sender.sending import Sender
from counterfoil_service.process import log_failure

RETRY_SECONDS = 0.5
FAILURES_BEFORE_WARNING = 60
"""A provider that is merely starting or restarting is back before then."""

log = logging.getLogger(__name__)


def collect(feed: Feed, sender: Sender) -> None:
    """One pass. Storing comes first: a crash in between repeats the news, where the other order would lose it."""
    if news := feed.wait_for_news():
        for item in news:
            sender.hear(item)
        feed.acknowledge(news)


@contextmanager
def listening(feed: Feed, sender: Sender) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_listen, args=(feed, sender, stop), name="listener")
    thread.start()
    try:
        yield
    finally:
        stop.set()
        feed.close()
        thread.join()


def _listen(feed: Feed, sender: Sender, stop: threading.Event) -> None:
    failures = 0
    while not stop.wait(RETRY_SECONDS if failures else 0):
        try:
            collect(feed, sender)
            failures = 0
        except Unavailable as error:
            failures += 1
            if failures == FAILURES_BEFORE_WARNING:
                log.warning("Receipts and customers' messages are held up. %s", error)
        except Exception as error:
            if failures % FAILURES_BEFORE_WARNING == 0:
                log_failure(log, "Collecting a provider's news", error)
            failures += 1
