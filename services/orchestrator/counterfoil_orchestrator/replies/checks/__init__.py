"""The checker: finds what a draft says that its evidence does not."""

from counterfoil_orchestrator.replies.checks.checker import check

__all__ = ["check"]
