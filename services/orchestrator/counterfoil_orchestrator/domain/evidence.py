"""The records that a draft rests on."""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.quote import Quote, Tax
from counterfoil_orchestrator.domain.route_facts import RouteFacts
from counterfoil_orchestrator.domain.staff import Actor

CALENDAR_SOURCE = "shop.toml#Opening hours"


class Phase(StrEnum):
    UNKNOWN = "unknown"
    RECEIVED = "received"
    IN_PROGRESS = "in_progress"
    WAITING_ON_CUSTOMER = "waiting_on_customer"
    READY = "ready"
    NOT_REPAIRED = "not_repaired"
    COLLECTED = "collected"
    CANCELLED = "cancelled"


OPEN_PHASES = frozenset({Phase.RECEIVED, Phase.IN_PROGRESS, Phase.WAITING_ON_CUSTOMER})
"""The work is neither finished nor called off."""
TO_COLLECT = frozenset({Phase.READY, Phase.NOT_REPAIRED})


class ContactMatch(StrEnum):
    SAME = "same"
    DIFFERENT = "different"
    NONE_ON_FILE = "none_on_file"


@dataclass(frozen=True)
class Item:
    name: str
    stage: str
    phase: Phase
    says: str = ""
    updated_at: dt.datetime | None = None
    collection_at: dt.datetime | None = None
    """In evidence, only while it is still to come. Midnight at the branch means that day, with no time."""
    missed_collection_at: dt.datetime | None = None
    conflicting: bool = False

    @property
    def facts(self) -> object:
        collection = self.collection_at and self.collection_at.astimezone(dt.UTC).isoformat()
        return [self.name, self.stage, self.phase, self.says, collection, self.conflicting]


@dataclass(frozen=True)
class Order:
    id: str
    items: tuple[Item, ...]
    contact_match: ContactMatch
    source_at: dt.datetime | None = None
    stale: bool = False
    name: str = ""
    """The customer's, given name first."""
    balance: Decimal | None = None
    """None is unknown, never zero. Below zero is credit."""
    estimate: Decimal | None = None

    @property
    def is_theirs(self) -> bool:
        return self.contact_match is ContactMatch.SAME

    @property
    def has_unrepaired_item(self) -> bool:
        return any(item.phase is Phase.NOT_REPAIRED for item in self.items)

    @property
    def awaited_estimate(self) -> Decimal | None:
        """The price that awaits a go-ahead. Tills write zero for one that has not been set."""
        is_waiting = any(item.phase is Phase.WAITING_ON_CUSTOMER for item in self.items)
        return self.estimate if is_waiting and self.estimate and self.estimate > 0 else None

    @property
    def facts(self) -> object:
        # A new export may list the same items in another order, and write 20.00 as 20.
        facts = [self.id, self.contact_match, sorted(digest_of(item.facts) for item in self.items)]
        account = [self.name, *("" if it is None else f"{it.normalize():f}" for it in (self.balance, self.estimate))]
        # Left out when empty, so that a draft from an earlier release still matches its approval.
        return [*facts, account] if any(account) else facts


@dataclass(frozen=True)
class Passage:
    source: str
    title: str
    heading: str
    sentences: tuple[str, ...]
    owner: str
    branch: str
    updated: str
    valid_until: str = ""
    score: float = 0.0

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def is_calendar(self) -> bool:
        return self.source == CALENDAR_SOURCE

    @property
    def facts(self) -> object:
        return [self.source, self.branch, self.text]


@dataclass(frozen=True)
class Answer:
    """A clerk's answer to an open question. From then on it is evidence like any other."""

    question_id: str
    yes: bool
    by: Actor
    at: dt.datetime
    date: dt.date | None = None
    time: dt.time | None = None
    outside_hours: str = ""
    """Why the branch may be closed then, by the reference material as it stood when this was given."""

    @property
    def facts(self) -> object:
        return [self.question_id, self.yes, str(self.date), str(self.time)]


@dataclass(frozen=True)
class Evidence:
    orders: tuple[Order, ...] = ()
    passages: tuple[Passage, ...] = ()
    answers: tuple[Answer, ...] = ()
    misses: tuple[str, ...] = ()
    """Lookups that found nothing, such as "WO-10999 missing". A reply can rest on an absence too."""
    incomplete: bool = False
    """A source was down, so the draft was written without it."""
    quote: Quote | None = None
    routes: tuple[RouteFacts, ...] = ()
    names_on_file: tuple[str, ...] = ()
    """Those on the asker's open orders, by which a reply greets."""
    tax: Tax | None = None
    """The shop's, where it applies to a price in the passages."""

    @property
    def own_names(self) -> list[str]:
        return [*(it.name for it in self.orders if it.is_theirs and it.name), *self.names_on_file]

    @property
    def facts_digest(self) -> str:
        """Equal for two readings that support the same reply. Ages, update times and scores are left out."""
        return digest_of(
            {
                "orders": [order.facts for order in self.orders],
                "passages": [passage.facts for passage in self.passages],
                "answers": [answer.facts for answer in self.answers],
                "misses": self.misses,
                "quote": self.quote and self.quote.facts,
                # Left out when empty, so that a draft from an earlier release still matches its approval.
                **({"routes": [it.decided for it in self.routes]} if self.routes else {}),
                **({"names": self.names_on_file} if self.names_on_file else {}),
                **({"tax": self.tax.facts} if self.tax else {}),
            }
        )

    @property
    def elsewhere(self) -> list[str]:
        """The numbers asked for that are another branch's."""
        return [it.removesuffix(" denied") for it in self.misses if it.endswith(" denied")]

    @property
    def stale(self) -> bool:
        return any(order.stale for order in self.orders)
