"""The sources of a report for the owner, each with the mark by which it is cited."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from counterfoil_orchestrator.domain.evidence import Order, Passage
from counterfoil_orchestrator.domain.material import Source
from counterfoil_orchestrator.domain.outcome import Outcome

MOST_OF_A_KIND = 8

_QUOTED_CHARACTERS = 200
_MARK = re.compile(r"\[\w+\]")


@dataclass(frozen=True)
class Cited:
    mark: str
    source: Source

    @property
    def line(self) -> str:
        return f"{self.mark} {self.source.says}"

    @property
    def citation(self) -> str:
        return f"{self.mark} {self.source.origin}"


def cited(sources: Iterable[Source]) -> list[Cited]:
    return [Cited(f"[{number}]", it) for number, it in enumerate(sources, 1)]


def as_evidence(sources: Sequence[Cited], file: str, branch: str) -> tuple[Passage, ...]:
    return tuple(
        Passage(f"{file}#{it.mark}", "", it.mark, (it.line, it.citation), "Counterfoil", branch, "") for it in sources
    )


def lost(text: str, sources: Sequence[Cited]) -> str:
    """What a model's version must put right, or nothing. A disagreement put in other words may have been settled."""
    marks, words = set(_MARK.findall(text)), " ".join(text.split())
    if marks != {it.mark for it in sources}:
        return f"Cite each of these, and no other: {' '.join(it.mark for it in sources)}."
    if dropped := [it.mark for it in sources if it.source.is_a_disagreement and it.line not in words]:
        return f"Copy each of these lines word for word: {' '.join(dropped)}."
    return ""


def figures(outcomes: Sequence[Outcome], period: str) -> Source:
    counts = {
        "Enquiries": len(outcomes),
        "with a draft at once": sum(it.covered for it in outcomes),
        "handed to a person": sum(bool(it.handoff_reasons) for it in outcomes),
    }
    return Source(", ".join(f"{name}: {count}" for name, count in counts.items()) + ".", f"The dashboard, {period}.")


def unanswered(question: str, task_id: str) -> Source:
    return Source(f"Nothing on file answers {_quoted(question)}.", f"Task {task_id}.")


def disagreement(one: Passage, other: Passage) -> Source:
    """Each side is given where it differs from the other."""
    sides = (
        f"{it.source} says {_quoted(' '.join(said for said in it.sentences if said not in rival.sentences) or it.text)}"
        for it, rival in ((one, other), (other, one))
    )
    return Source(f"Two passages disagree: {', but '.join(sides)}.", f"{one.source} and {other.source}.", True)


def conflict(order: Order) -> Source:
    return Source(f"{order.id} is listed twice, and the rows disagree.", f"The order records for {order.id}.", True)


def shortened(sources: Sequence[Source]) -> list[Source]:
    """What is left out is counted, so that a long list never passes for the whole."""
    kept, rest = list(sources[:MOST_OF_A_KIND]), sources[MOST_OF_A_KIND:]
    if rest:
        kept.append(replace(rest[0], says=f"More like the last, not listed here: {len(rest)}.", origin="The inbox."))
    return kept


def _quoted(words: str) -> str:
    """On one line, and with nothing that could pass for a mark."""
    short = shorten(re.sub(r"[][]", " ", words), _QUOTED_CHARACTERS, placeholder="...")
    return f'"{short}"'
