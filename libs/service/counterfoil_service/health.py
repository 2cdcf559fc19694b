"""Whether something works, judged from how its latest tries went."""

import time

GRACE_SECONDS = 15.0
"""A provider that is merely starting or restarting is back before then."""


class Health:
    """One failure is no problem, since the next try may work."""

    def __init__(self) -> None:
        self.problem = ""
        """What is wrong and what to do, for staff. Empty while it works."""
        self._failing_since: float | None = None

    @property
    def is_failing(self) -> bool:
        return self._failing_since is not None

    def worked(self) -> None:
        self.problem, self._failing_since = "", None

    def failed(self, problem: str, *, will_last: bool = False) -> None:
        """Failures are timed and not counted, since some things are tried twice a second and others seldom."""
        if (since := self._failing_since) is None:
            self._failing_since = time.monotonic()
        elif will_last or self.problem or time.monotonic() - since >= GRACE_SECONDS:
            self.problem = problem
