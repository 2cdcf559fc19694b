"""Answers questions about opening hours from the branch's calendar."""

from counterfoil_orchestrator.replies.opening.answering import against_calendar, answer

__all__ = ["against_calendar", "answer"]
