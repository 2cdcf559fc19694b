"""The subjects that repair customers ask about. `data/topics.toml` explains each field."""

import re
from dataclasses import dataclass

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.faq.words import (
    BROAD_HEADINGS,
    plain,
    shipped,
    term,
    terms,
    whole_words,
    words_in,
)


@dataclass(frozen=True)
class Topic:
    name: str
    examples: tuple[str, ...]
    asks: re.Pattern[str]
    says: tuple[re.Pattern[str], ...]
    terms: frozenset[str]
    ignores: frozenset[str]
    turns_on: frozenset[str]
    implies: frozenset[str]
    holds_anywhere: bool
    is_advice: bool

    def heads(self, passage: Passage) -> bool:
        return bool(self.asks.search(plain(passage.heading)))

    def belongs_in(self, passage: Passage) -> bool:
        """A deposit that is mentioned under "Loaners" is not the shop's rule on deposits."""
        is_broad = (
            passage.heading == passage.title or terms(passage.heading) <= (self.terms | BROAD_HEADINGS) - _OCCASIONS
        )
        return self.holds_anywhere or is_broad or self.heads(passage) or bool(self.asks.search(plain(passage.title)))

    def is_answered_by(self, heading: str, text: str) -> bool:
        return all(pattern.search(f"{plain(heading)}: {plain(text)}") for pattern in self.says)

    def is_covered_by(self, passage: Passage) -> bool:
        return any(self.is_answered_by(passage.heading, sentence) for sentence in passage.sentences)


_OCCASIONS = terms("bring collect")
"""They come up in questions on most topics, but as a heading they narrow a rule to that occasion."""
_DATA = shipped("topics.toml")

TOPICS = {
    name: Topic(
        name,
        tuple(it["examples"]),
        whole_words(it["asks"]),
        tuple(map(whole_words, it["says"])),
        frozenset(map(term, it["words"].split())),
        frozenset(it.get("ignores", ())),
        frozenset(it.get("turns_on", ())),
        frozenset(it.get("implies", ())),
        it.get("anywhere", False),
        it.get("advice", False),
    )
    for name, it in _DATA.items()
}
HOURS = TOPICS["hours"]
VOCABULARY = frozenset(words_in(plain(" ".join(" ".join([it["words"], *it["examples"]]) for it in _DATA.values()))))


def topics_of(question: str) -> list[Topic]:
    return [it for it in TOPICS.values() if it.asks.search(plain(question))]
