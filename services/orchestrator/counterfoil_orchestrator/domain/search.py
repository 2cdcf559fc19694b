"""The candidates for the answer to one question, and what the local reader made of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.domain.quote import Service


@dataclass(frozen=True)
class AcceptedQuestion:
    """The owner's word that a passage or a row of the price list answers a question, or that it takes a route."""

    source: str
    question: str
    service: str = ""
    route: str = ""


@dataclass(frozen=True)
class Verdict:
    """The chances that a candidate is what was asked for, or may be but for a detail that is not given."""

    answers: float = 0.0
    lacks_item: float = 0.0
    lacks_work: float = 0.0
    quoted: tuple[float, ...] = ()
    """For each of a passage's sentences, the chance that a reply should quote it."""
    likeness: float = 0.0
    """The cosine of its vector and the question's."""


@dataclass(frozen=True)
class Search:
    question: str
    passages: tuple[Passage, ...] = ()
    """Best first. Other branches' public ones are among them if the question speaks of another branch."""
    services: tuple[Service, ...] = ()
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)
    """By a passage's source or a service's name. One that was not read has none."""
    other_models: frozenset[str] = frozenset()
    """Those of `services` whose model the customer did not write as the list has it."""

    def verdict(self, key: str) -> Verdict:
        return self.verdicts.get(key, Verdict())
