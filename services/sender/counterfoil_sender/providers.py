"""What the sender needs of a provider. `mail`, `sms` and `sandbox` hold the adapters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from counterfoil.digest import Envelope
from counterfoil_sender.ledger import Failure, Guarantee, Receipt
from counterfoil_sender.news import News


class Provider(Protocol):
    @property
    def guarantee(self) -> Guarantee: ...

    def send(self, operation_id: str, message: Envelope) -> Receipt | Failure:
        """Call the provider once, with no retry. Anything short of proof that it took nothing is unknown."""

    def look_up(self, operation_id: str) -> Receipt | None:
        """Called only under a guarantee of status lookup. None proves nothing, and also stands for no answer."""


class Feed(Protocol):
    """A provider's news, where it has to be fetched. Failures raise `Unavailable`, or `Invalid` for a setting."""

    def wait_for_news(self) -> Sequence[News]:
        """Whatever is not acknowledged yet, oldest first. Blocks for a while if there is none."""

    def acknowledge(self, news: Sequence[News]) -> None: ...

    def close(self) -> None:
        """End the present wait, from another thread, and refuse further ones."""


@dataclass(frozen=True)
class Post:
    query: str
    """As it was sent, since a signature covers it."""
    headers: Mapping[str, str]
    body: bytes


class Webhook(Protocol):
    """A provider's news, where it is posted to the shop."""

    answer: str
    answer_type: str

    def read(self, post: Post) -> Sequence[News] | None:
        """None unless the provider signed it and it is for this line."""
