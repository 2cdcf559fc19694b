"""What a message asks for: rules first, then the classifier, then a person."""

from counterfoil_orchestrator.replies.routing.cascade import find_needs
from counterfoil_orchestrator.replies.routing.message import own_words

__all__ = ["find_needs", "own_words"]
