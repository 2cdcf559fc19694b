"""Answers a question from the shop's reference material, in the material's own sentences."""

from counterfoil_orchestrator.replies.faq.answering import answer

__all__ = ["answer"]
