"""The small words that limit a statement of a built-in template. Without them it can be true, and still mislead."""

from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.replies.checks.words import NEGATION
from counterfoil_orchestrator.replies.model.rewording.telling import Sentence
from counterfoil_orchestrator.replies.text.spans import Span, phrases

_USUALLY = "(?:usually|normally|typically|generally)"
_TERMS = (
    NEGATION,
    r"from(?! your?\b)|start(?:s|ing)? at|at least",
    rf"{_USUALLY}(?= (?:takes?|done|ready|finished|\d))",
    rf"{_USUALLY}(?! (?:takes?|done|ready|finished|\d))",
    "expect|expected|expecting|should",
    "earliest|soonest",
    "subject to|depends on|depending on",
    "working days?",
    "the rest|remaining|other",
    "for these",
    "if",
    "until",
    "before",
    r"(?<!is\s)(?<!are\s)(?<!can\s)(?<!\Ws\s)now",
    "all(?! done| finished)",
)
"""Each lists the words that can stand for one another. Those that no template has can never be added."""


def unmatched(sentence: Sentence, counterparts: Sequence[Sentence]) -> Iterator[Span]:
    """Its terms that the others lack. "Not ready yet" is a stage, which the checker holds against the record."""
    for term in _TERMS:
        if not any(it.plain.says(term) for it in counterparts):
            staged = [it.span for it in sentence.clauses if it.claims and it.jobs] if term == NEGATION else []
            staged += (claim.span for it in sentence.clauses for claim in it.claims if it.jobs)
            yield from (it for it in sentence.plain.find(phrases(term)) if not any(it in own for own in staged))
