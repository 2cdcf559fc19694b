"""Picks services and quantities from the price list, and words the quote."""

from counterfoil_orchestrator.replies.quotes.answering import answer

__all__ = ["answer"]
