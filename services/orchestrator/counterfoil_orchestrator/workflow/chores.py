"""Work that is looked for at intervals, beside the worker."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from counterfoil.errors import Unavailable
from counterfoil_service.process import log_failure

log = logging.getLogger(__name__)


@contextmanager
def repeating(name: str, chore: Callable[[], bool | None], seconds: float) -> Iterator[None]:
    """At once, and then after each pause of `seconds`. A chore that returns True needs no pause."""
    stop = threading.Event()

    def repeat() -> None:
        while not stop.is_set():
            try:
                if chore():
                    continue
            except Unavailable:
                pass  # another service is starting or restarting, and the work is still there next time
            except Exception as error:
                if not stop.is_set():
                    log_failure(log, name, error)
            stop.wait(seconds)

    threading.Thread(target=repeat, name=name, daemon=True).start()
    try:
        yield
    finally:
        stop.set()
