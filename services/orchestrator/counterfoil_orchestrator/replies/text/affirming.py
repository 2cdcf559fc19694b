"""Which of some fixed phrases a text uses."""

import re
from collections.abc import Mapping, Sequence

from counterfoil_orchestrator.replies.text.spans import fold
from counterfoil_orchestrator.replies.text.words import any_of

_CLAUSE_END = re.compile(r"[.,;:!?\n]|\bbut\b", re.I)
_DENIED = re.compile(
    rf"\b(?:{any_of('negation')}|nothing|without|rather than|instead of)(?: (?!(?:and|so|because)\b)\S+){{0,4}} ?$"
)


def answers_in(text: str, answers: Mapping[str, Sequence[str]]) -> list[str]:
    """Those whose words the text uses, other than to deny them as in "I don't want a refund"."""
    clauses = [_plain(it) for it in _CLAUSE_END.split(text)]
    return [
        answer
        for answer, phrases in answers.items()
        if any(_affirms(clause, _plain(phrase)) for clause in clauses for phrase in phrases)
    ]


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+(?:'\w+)?", fold(text)))


def _affirms(clause: str, phrase: str) -> bool:
    uses = re.finditer(rf"(?<!\S){re.escape(phrase)}(?:s|e?d|ing)?(?!\S)", clause) if phrase else ()
    return any(not _DENIED.search(clause[max(0, it.start() - 100) : it.start()]) for it in uses)
