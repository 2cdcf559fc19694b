"""A shop's questions and requests for a price, as the desk would put them to the models."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from counterfoil_orchestrator.domain.enquiry import with_borrowed
from counterfoil_orchestrator.replies.text.spans import Span as Text
from counterfoil_orchestrator.replies.understand import asking
from counterfoil_shop.sentences import finished
from training.corpus import Message, Shop, Span
from training.noise import mistyped


@dataclass(frozen=True)
class Query:
    text: str
    span: Span


def queries_of(shop: Shop, chance: random.Random | None = None) -> Iterator[Query]:
    """With `chance`, they vary as they do when the reader is unsure whether one leans on earlier turns."""
    for message in shop.messages:
        for span in message.spans:
            if span.label in ("question", "hours", "quote"):
                text = _query(message, span, chance)
                yield Query(mistyped(text, chance) if chance else text, span)


def _query(message: Message, span: Span, chance: random.Random | None) -> str:
    text, earlier = Text.of(message.text), message.earlier[-2:]
    if not (span.leans or (chance and chance.random() < 0.3)):
        earlier = ()
    others = [it for it in message.spans if it is not span]
    beside = [message.text[it.start : it.end] for it in others if it.label == span.label == "quote"]
    parts = (text.part(it.start, it.end) for it in others)
    own = asking.query(text, text.part(span.start, span.end), parts)
    return with_borrowed(own, asking.borrowed([*earlier, *beside]))


def passage_text(shop: Shop, key: str, chance: random.Random | None = None) -> list[str]:
    """Its context and then its sentences, as retrieval joins them. Real files often have a title, or no headings."""
    passage, draw = shop.passages[key], chance.random() if chance else 1
    titles = [f"{shop.name}.", "Frequently asked questions.", "Customer information.", "Our policies."]
    title = chance.choice(titles) if chance and draw < 0.25 else ""
    return [f"{title} {finished(passage.heading)}".strip(), *map(finished, passage.sentences)]
