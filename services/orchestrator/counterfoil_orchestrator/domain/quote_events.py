"""What staff do to a quote."""

from dataclasses import dataclass

from counterfoil_orchestrator.domain.staff_events import Edited


@dataclass(frozen=True)
class QuoteRevised(Edited):
    """An edit like any other, except that the template writes the new text."""

    differences: str

    def _reason(self) -> str:
        return f"{self.actor.name} revised the quote: {self.differences}."
