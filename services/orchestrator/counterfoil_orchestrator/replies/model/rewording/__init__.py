"""What a model's rewording is held to, beyond the checker: it says what the template said, no less and no more."""

from counterfoil_orchestrator.replies.model.rewording.faults import Fault, faults

__all__ = ["Fault", "faults"]
