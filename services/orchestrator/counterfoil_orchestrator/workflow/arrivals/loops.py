"""Notices that the desk is in a rally with an auto-responder that does not say it is one.

Such a program may write from a new address each time, so the sender counts for nothing. What gives it away is a
chain: each message comes soon after a reply, which answered a message that came soon after a reply.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import tee

from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.text.own_words import own_words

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


def exchange_in(task: Task, approval_id: str, replied_at: datetime) -> Exchange | None:
    """The reply that went out under this approval, or may have, with the message that it answered."""
    draft = task.drafts[task.require_approval(approval_id).draft_version - 1]
    said = [it for it in task.inputs[: draft.input_version] if not it.corrected_by]
    return Exchange(said[-1], draft.reply.subject, replied_at) if said else None


def why_a_loop(message: Input, latest_first: Iterable[Exchange]) -> str:
    """A sentence for the clerk, or nothing if the message can be answered. It reads only as far as a chain leads."""
    for chain, exchanges in zip(_CHAINS, tee(latest_first, len(_CHAINS)), strict=True):
        if _length(chain, message, exchanges) >= chain.most_replies:
            return f"It may be from an auto-responder: {chain.most_replies} replies in a row {chain.why}."
    return ""


def _length(chain: _Chain, message: Input, latest_first: Iterable[Exchange]) -> int:
    length = 0
    for exchange in latest_first:
        gap = message.received_at - exchange.replied_at
        if gap > chain.within:
            break
        if gap >= timedelta() and chain.links(exchange, message):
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
