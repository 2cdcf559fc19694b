"""Leaves a failing endpoint alone for a while, so that each task does not wait to find out the same thing."""

import logging
import threading
from collections import Counter
from datetime import datetime, timedelta

from counterfoil_orchestrator.gateways.model import NoCompletion

FAILURES_IN_A_ROW = 3

_OF_ONE_REQUEST = {"bad_request", "content_filter"}
_LASTING = {
    "quota_exhausted": "Add credit with the provider.",
    "bad_key": "Check `model.api_key`.",
    "unknown_model": "Check the model's name and `model.base_url`.",
    "redirected": "Set `model.base_url` to where it leads.",
}

log = logging.getLogger(__name__)


class CircuitBreaker:
    """Kept for each model, since one server may hold several."""

    def __init__(self, length: timedelta) -> None:
        self._length = length
        self._lock = threading.Lock()
        self._failures: Counter[str] = Counter()
        self._until: dict[str, datetime] = {}

    def admits(self, model: str, now: datetime) -> bool:
        """Once a rest is over, one request finds out for all the others."""
        with self._lock:
            if model in self._until:
                if now < self._until[model]:
                    return False
                self._until[model] = now + self._length
            return True

    def answered(self, model: str) -> None:
        with self._lock:
            self._failures.pop(model, None)
            self._until.pop(model, None)

    def failed(self, model: str, failure: NoCompletion, now: datetime) -> None:
        if failure.reason in _OF_ONE_REQUEST:
            named = f" It objects to `{'`, `'.join(failure.rejected)}`." if failure.rejected else ""
            log.warning("The endpoint turned down a request for %s (%s).%s", model, failure.reason, named)
            self.answered(model)
            return
        with self._lock:
            self._failures[model] += 1
            if failure.reason in _LASTING or self._failures[model] >= FAILURES_IN_A_ROW:
                self._until[model] = now + self._length
                advice = _LASTING.get(failure.reason, "Check its server.")
                log.warning(
                    "Doing without %s for %gs (%s). %s", model, self._length.total_seconds(), failure.reason, advice
                )
