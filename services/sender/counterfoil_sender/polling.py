"""Waiting and calling that another thread can cut short, for feeds that have to keep asking."""

import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from contextlib import suppress
from typing import Any, TypeVar

from counterfoil.errors import Unavailable

Result = TypeVar("Result")


class Poller:
    """Once it is closed, pausing and calling raise `Unavailable`."""

    def __init__(self) -> None:
        self._closed: Future[Any] = Future()

    def pause(self, seconds: float) -> None:
        if wait([self._closed], seconds).done:
            raise Unavailable("The feed is closed.")

    def call(self, ask: Callable[[], Result]) -> Result:
        """`ask` must store nothing. Connecting cannot be interrupted, so it runs in a thread that closing abandons."""
        answer: Future[Result] = Future()

        def run() -> None:
            try:
                answer.set_result(ask())
            except Exception as error:
                answer.set_exception(error)

        self.pause(0)
        threading.Thread(target=run, name="poll", daemon=True).start()
        wait([answer, self._closed], return_when=FIRST_COMPLETED)
        self.pause(0)
        return answer.result()

    def close(self) -> None:
        with suppress(InvalidStateError):
            self._closed.set_result(None)
