"""Fetches a provider's news for as long as the sender runs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from counterfoil_sender.providers import Feed
from counterfoil_sender.sending import Sender
from counterfoil_sender.status import Component

RETRY_SECONDS = 0.5


def collect(feed: Feed, sender: Sender) -> None:
    """One pass. Storing comes first: a crash in between repeats the news, where the other order would lose it."""
    if news := feed.wait_for_news():
        for item in news:
            sender.hear(item)
        feed.acknowledge(news)


@contextmanager
def listening(feed: Feed, sender: Sender, component: Component) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_listen, args=(feed, sender, component, stop), name="listener")
    thread.start()
    try:
        yield
    finally:
        stop.set()
        feed.close()
        thread.join()


def _listen(feed: Feed, sender: Sender, component: Component, stop: threading.Event) -> None:
    while not stop.wait(RETRY_SECONDS if component.health.is_failing else 0):
        try:
            collect(feed, sender)
            component.health.worked()
        except Exception as error:
            if not stop.is_set():
                component.failed(error)
