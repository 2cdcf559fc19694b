"""Everything that the sources returned for a task, before any of it is chosen as evidence."""

from dataclasses import dataclass
from enum import StrEnum

from counterfoil_orchestrator.domain.evidence import Answer, Order
from counterfoil_orchestrator.domain.notice import Address
from counterfoil_orchestrator.domain.quote import Pricing
from counterfoil_orchestrator.domain.search import Search


class LookupOutcome(StrEnum):
    FOUND = "found"
    MISSING = "missing"
    DENIED = "denied"
    MALFORMED = "malformed"
    UNAVAILABLE = "unavailable"


@dataclass(frozen=True)
class OrderLookup:
    number: str
    """As it was asked for. Empty for a lookup by contact."""
    outcome: LookupOutcome
    orders: tuple[Order, ...] = ()


@dataclass(frozen=True)
class Outage:
    source: str
    """The service: "lookup" or "retrieval"."""
    problem: str


@dataclass(frozen=True)
class Source:
    """One thing that a report tells the owner."""

    says: str
    origin: str
    is_a_disagreement: bool = False


@dataclass(frozen=True)
class Material:
    lookups: tuple[OrderLookup, ...] = ()
    searches: tuple[Search, ...] = ()
    outages: tuple[Outage, ...] = ()
    pricing: Pricing | None = None
    """Set if staff have revised the quote."""
    estimates: tuple[Answer, ...] = ()
    """The last that a clerk gave for each order found."""
    address: Address | None = None
    """For a notice."""
    sources: tuple[Source, ...] = ()
    """For a report."""
    names_on_file: tuple[str, ...] = ()
    differs_by_branch: bool = False
    """The customer may mean another branch, which would answer otherwise."""

    def search(self, question: str) -> Search:
        return next((it for it in self.searches if it.question == question), Search(question))
