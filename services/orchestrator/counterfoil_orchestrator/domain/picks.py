"""What a reader takes to answer a need, among the candidates that code has collected."""

from dataclasses import dataclass
from enum import StrEnum


class Fit(StrEnum):
    SURE = "sure"
    LIKELY = "likely"
    """It goes into the draft, and a clerk is asked."""
    POSSIBLE = "possible"
    """It is offered only as an alternative."""
    LACKS_ITEM = "lacks_item"
    """It may be meant, but the customer has not given their model or garment."""
    LACKS_WORK = "lacks_work"


@dataclass(frozen=True)
class Pick:
    fit: Fit
    service: str = ""
    source: str = ""
    """A passage's. It has this or `service`."""
    digest: str = ""
    """Of the passage as it was read. If that changes, the pick no longer holds."""
    sentences: tuple[int, ...] = ()
    """Those of the passage to quote, counted from 0."""
    is_a_clerks: bool = False

    @property
    def is_used(self) -> bool:
        """It goes into the draft."""
        return self.fit in (Fit.SURE, Fit.LIKELY)
