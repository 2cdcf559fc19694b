"""The evidence in plain sentences, for the model that checks a draft and for the clerk who reads a finding.

Training writes its evidence with the same functions, so a change needs `make train`.
"""

from collections.abc import Iterable

from counterfoil_orchestrator.domain.evidence import Phase

LONGEST_QUESTION = 160

_STANDS = {
    Phase.UNKNOWN: "at a stage that the records leave unclear",
    Phase.RECEIVED: "checked in, not started and not ready",
    Phase.IN_PROGRESS: "in progress and not ready",
    Phase.WAITING_ON_CUSTOMER: "on hold until the customer answers, and not ready",
    Phase.READY: "finished and ready to collect",
    Phase.NOT_REPAIRED: "not repaired and cannot be, but is here to pick up",
    Phase.COLLECTED: "already collected",
    Phase.CANCELLED: "cancelled",
}


def premise(asked: str, facts: Iterable[str]) -> str:
    """The question is no evidence, but a "yes" or "no" means nothing without it."""
    return f'Asked: "{" ".join(asked.split())[-LONGEST_QUESTION:]}" Facts: {" ".join(facts) or "none."}'


def of_item(number: str, item: str, name: str, phase: Phase, says: str = "", due: str = "") -> str:
    whose = " ".join(filter(None, [name and f"{name}'s", item or "order", f"({number})"]))
    return f"{whose} is {_STANDS[phase]}{says and f': {says}'}.{due and f' Pickup is due {due}.'}"


def of_money(balance: str = "", estimate: str = "") -> str:
    owed = f"The customer is {balance[1:]} in credit." if balance.startswith("-") else f"{balance} is left to pay."
    owed = owed if balance.strip("$£€.0") else "Nothing is left to pay: it is paid in full."
    return " ".join(filter(None, [balance and owed, estimate and f"The estimate is {estimate}."]))


def of_price(service: str, price: str, per: str = "", takes: str = "", tax: str = "") -> str:
    """`tax` is "extra" or "included"."""
    return f"{service} costs {price}{per and f' per {per}'}{tax and f', tax {tax}'}.{takes and f' It takes {takes}.'}"


def of_passage(heading: str, text: str) -> str:
    return f"{heading.rstrip('.:')}{'' if heading.endswith('?') else ':'} {text}" if heading else text
