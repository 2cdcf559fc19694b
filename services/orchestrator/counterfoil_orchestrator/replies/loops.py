"""Notices that the desk is in a rally with an auto-responder that does not say it is one.

Such a program may write from a new address each time, so the sender counts for nothing. What gives it away is a
chain: each message comes soon after a reply, which answered a message that came soon after a reply.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.routing import own_words

_BOILERPLATE_WORDS = 8


@dataclass(frozen=True)
class Exchange:
    message: Input
    reply_subject: str
    replied_at: datetime


@dataclass(frozen=True)
class _Chain:
    links: Callable[[Exchange, Input], bool]
    within: timedelta
    most_replies: int
    why: str


def exchanges_in(tasks: Iterable[Task]) -> Iterator[Exchange]:
    """Every reply that may have gone out, with the message that it answered."""
    for task in tasks:
        for approval_id, granted_at in {it.approval_id: it.granted_at for it in task.attempts}.items():
            draft = task.drafts[task.require_approval(approval_id).draft_version - 1]
            if said := [it for it in task.inputs[: draft.input_version] if not it.corrected_by]:
                yield Exchange(said[-1], draft.reply.subject, granted_at)


def why_a_loop(message: Input, exchanges: Iterable[Exchange]) -> str:
    """A sentence for the clerk, or nothing if the message can be answered."""
    latest_first = sorted(exchanges, key=lambda it: it.replied_at, reverse=True)
    for chain in _CHAINS:
        if _length(chain, message, latest_first) >= chain.most_replies:
            return f"It may be from an auto-responder: {chain.most_replies} replies in a row {chain.why}."
    return ""


def _length(chain: _Chain, message: Input, latest_first: Sequence[Exchange]) -> int:
    length = 0
    for exchange in latest_first:
        if timedelta() <= message.received_at - exchange.replied_at <= chain.within and chain.links(exchange, message):
            length, message = length + 1, exchange.message
    return length


def _same_words(exchange: Exchange, message: Input) -> bool:
    return _gist(exchange.message) == _gist(message)


def _gist(message: Input) -> list[str]:
    """Boilerplate differs in its ticket numbers and addresses. In a short message, the number is the point."""
    words = own_words(message.text).casefold().split() or message.subject.casefold().split()
    fixed = [it for it in words if not re.search(r"[\d@]", it)]
    return fixed if len(fixed) >= _BOILERPLATE_WORDS else words


def _same_thread(exchange: Exchange, message: Input) -> bool:
    if theirs := set(message.references.split()[:-1]):
        return not theirs.isdisjoint(exchange.message.references.split())
    return bool(exchange.reply_subject) and exchange.reply_subject in message.subject


_CHAINS = (
    _Chain(_same_words, timedelta(hours=1), 3, "have each been followed by the same words"),
    _Chain(_same_thread, timedelta(hours=1), 8, "in this thread have each been answered within the hour"),
    _Chain(lambda *_: True, timedelta(minutes=2), 20, "have each been followed at once by another email"),
)
