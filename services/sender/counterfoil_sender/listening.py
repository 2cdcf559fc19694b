"""Fetches a provider's news for as long as the sender runs."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from counterfoil.errors import Unavailable
from counterfoil_sender.providers import Feed
from counterfoil_sender.sending import Sender
from counterfoil_service.process import log_failure

RETRY_SECONDS = 0.5
WARN_AFTER_SECONDS = 30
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
    """Logs each run of failures once. They are timed and not counted, since some feeds ask only now and then."""
    failing_since, logged = None, False
    while not stop.wait(RETRY_SECONDS if failing_since else 0):
        try:
            collect(feed, sender)
            failing_since, logged = None, False
        except Exception as error:
            failing_since = failing_since or time.monotonic()
            if logged:
                continue
            if not isinstance(error, Unavailable):
                log_failure(log, "Collecting a provider's news", error)
                logged = True
            elif time.monotonic() - failing_since >= WARN_AFTER_SECONDS:
                log.warning("Receipts and customers' messages are held up. %s", error)
                logged = True
