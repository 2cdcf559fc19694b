"""The things that the desk depends on, and the order in which staff should hear of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class ComponentKind(StrEnum):
    """Those that stop most come first."""

    STORE = "store"
    SERVICE = "service"
    FEED = "feed"
    SEND_ACCOUNT = "send_account"
    ORDER_SOURCE = "order_source"
    FILE = "file"


@dataclass(frozen=True)
class Component:
    kind: ComponentKind
    name: str
    problem: str = ""


def worst_first(components: Iterable[Component]) -> list[Component]:
    """What branches share is listed once, and as working only if it works for them all."""
    distinct = list(dict.fromkeys(components))
    failing = {(it.kind, it.name) for it in distinct if it.problem}
    kept = (it for it in distinct if it.problem or (it.kind, it.name) not in failing)
    return sorted(kept, key=lambda it: (not it.problem, list(ComponentKind).index(it.kind)))
