"""Work on a file that may be slow. A search waits a moment for it, and then answers from the other material."""

import time
from concurrent.futures import Future, wait
from typing import Generic, TypeVar

PATIENCE_SECONDS = 2.0
"""For reading, and again for indexing. An ordinary file takes a twentieth of it, and a call may last ten seconds."""
GLANCE_SECONDS = 0.5
"""As long as a report of the service's state waits for anything."""

T = TypeVar("T")


class Job(Generic[T]):
    def __init__(self, outcome: Future[T]) -> None:
        self.outcome = outcome
        self._asked_at = time.monotonic()

    def ends_within(self, seconds: float | None) -> bool:
        """Counted from when the job was asked for, so a slow one holds up only the first callers. None waits it out."""
        if self.outcome.done():
            return True
        left = None if seconds is None else max(0.0, self._asked_at + seconds - time.monotonic())
        return bool(wait([self.outcome], left).done)

    def is_late(self) -> bool:
        return not self.outcome.done() and time.monotonic() > self._asked_at + PATIENCE_SECONDS

    def has_failed(self) -> bool:
        return self.outcome.done() and self.outcome.exception() is not None


def done(result: T) -> Job[T]:
    outcome: Future[T] = Future()
    outcome.set_result(result)
    return Job(outcome)
