"""Finds out whether a failed send was the account's fault, and when that is mended, without sending anything."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from counterfoil.digest import Envelope
from counterfoil_sender.ledger import Failure, Receipt
from counterfoil_sender.providers import Provider
from counterfoil_sender.status import Component

TEST_SECONDS = 10.0


class WatchedAccount:
    """A provider that is tested after a send has failed, and then again until it passes."""

    def __init__(self, provider: Provider, test: Callable[[], object], component: Component) -> None:
        self.guarantee = provider.guarantee
        self.look_up = provider.look_up
        self._provider = provider
        self._test = test
        self._component = component
        self._is_in_doubt = False

    def send(self, operation_id: str, message: Envelope) -> Receipt | Failure:
        result = self._provider.send(operation_id, message)
        self._is_in_doubt = isinstance(result, Failure)
        if not self._is_in_doubt:
            self._component.health.worked()
        return result

    @contextmanager
    def watching(self) -> Iterator[None]:
        stop = threading.Event()
        # A test cannot be interrupted and stores nothing, so stopping does not wait for it.
        threading.Thread(target=self._watch, args=[stop], name="account", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _watch(self, stop: threading.Event) -> None:
        while not stop.wait(TEST_SECONDS):
            if self._is_in_doubt or self._component.health.is_failing:
                self._is_in_doubt = False
                try:
                    self._test()
                    self._component.health.worked()
                except Exception as error:
                    self._component.failed(error)
