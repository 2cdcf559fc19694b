"""What a conversation has been about."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice, takewhile

from counterfoil_orchestrator.domain.conversation import Turn, TurnKind
from counterfoil_orchestrator.domain.enquiry import Topic
from counterfoil_orchestrator.replies.text.order_numbers import in_our_words
from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.order_numbers import is_in_full, spellings

LAST_TURNS = 8
REMEMBERED_FOR = timedelta(days=30)


def last_turns(latest_first: Iterable[Turn], now: datetime) -> list[Turn]:
    """Those that the customer may have in mind: their own messages, and what may have reached them."""
    recent = takewhile(lambda it: it.at >= now - REMEMBERED_FOR, latest_first)
    return list(islice((it for it in recent if it.kind is TurnKind.MESSAGE or it.may_have_arrived), LAST_TURNS))


def topics_of(turns: Iterable[Turn], shop: Settings) -> tuple[Topic, ...]:
    return tuple(dict.fromkeys(topic for it in turns if (topic := topic_of(it, shop)) != Topic()))


def topic_of(turn: Turn, shop: Settings) -> Topic:
    """A clerk may have written of one of the evidence's orders, or of another, and it is the words that were sent."""
    if turn.status is None:
        return turn.topic
    formats, known = shop.orders.id_formats, turn.topic.order_ids
    whole = {it: full[0] for it in in_our_words(turn.text, shop) if len(full := spellings(it, formats)) == 1}
    # Bare digits may only repeat a stranger's guess, which must not come to pass for a number given in full.
    named = tuple(full if is_in_full(it, formats) or full in known else it for it, full in whole.items())
    return replace(turn.topic, order_ids=named or known)
