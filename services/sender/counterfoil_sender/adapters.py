"""What each table under `[channels.NAME]` is told, and what it gives the sender."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import ClassVar, Protocol

from counterfoil_sender.credentials import Credential
from counterfoil_sender.ledger import Receipt
from counterfoil_sender.providers import Feed, Provider, Webhook
from counterfoil_service.clock import Clock
from counterfoil_shop.contacts import Channel
from counterfoil_shop.settings_file import Section
from counterfoil_shop.shop import Shop


class Bookmarks(Protocol):
    """How far each feed has read. They outlast the process."""

    def get(self, name: str, /) -> str | None: ...

    def __setitem__(self, name: str, place: str, /) -> None: ...


@dataclass(frozen=True)
class Line:
    """One of the shop's numbers or mailboxes."""

    name: str
    address: str
    branch: str
    """The first of its branches. The orchestrator chooses among them for each message."""
    shop: Shop
    folder: Path
    clock: Clock
    bookmarks: Bookmarks
    public_url: str = ""
    """Where providers reach the sender's webhooks, with no final slash. Empty if they cannot."""
    awaiting_delivery: Callable[[datetime], Mapping[str, Receipt]] = lambda _since: {}
    """Its receipts since a time that have had no delivery report, by operation id."""


@dataclass(frozen=True)
class Adapter:
    test: Callable[[], str]
    """Tries the settings against the provider, sending nothing. Says what works, or raises `CounterfoilError`."""
    provider: Provider | None = None
    feed: Feed | None = None
    webhook: Webhook | None = None
    credential: Credential | None = None
    test_sending: Callable[[], object] | None = None
    """The part of `test` that sending depends on, if that is not all of it."""


class AdapterSettings(Section):
    carries: ClassVar[Channel]
    sends: ClassVar[bool] = True
    fetches: ClassVar[str] = ""
    """What its feed brings, to begin a sentence with."""

    @abstractmethod
    def open(self, line: Line) -> Adapter:
        """Reads its secrets, and calls nobody. Raises `Invalid`."""
