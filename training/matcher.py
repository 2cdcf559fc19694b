"""Teaches the matcher whether a passage, a price row or an order is what a message asks about."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from counterfoil_orchestrator.replies.understand import asking
from counterfoil_retrieval.models.architecture import Encoder, Matcher
from training import encoder
from training.corpus import Shop
from training.fitting import batches, encoded, fit
from training.queries import Query, passage_text, queries_of

RATE = 7e-5
"""For one pass over the corpus. A second teaches it these shops' rows, and makes it too sure at others."""
VERDICTS = ["no", "", "item", "work"]
"""After the first, they are what a span's `lacks` can be."""

untrained = Matcher


@dataclass(frozen=True)
class Pair:
    query: str
    parts: Sequence[str]
    """A passage's context and sentences, or a name alone."""
    verdict: int
    quoted: Sequence[int] = ()


def train(shops: Sequence[Shop], chance: random.Random) -> Matcher:
    model, searcher = Matcher(), encoder.untrained().eval()
    pairs = [it for shop in shops for it in _pairs(shop, list(nearest_to_each(searcher, shop)), chance)]
    steps = [partial(_loss, model, it) for it in batches(pairs, 32, _length, chance)]
    fit(model, steps, RATE, frozen=["word_embeddings"])
    return model


def nearest_to_each(searcher: Encoder, shop: Shop) -> Iterator[tuple[list[str], list[str]]]:
    """For each query, the passages and the rows, nearest first. The wrong ones among those are the hard ones."""
    queries, names = [it.text for it in queries_of(shop)], list(shop.rows.values())
    with torch.no_grad():
        texts = (queries, [" ".join(passage_text(shop, it)) for it in shop.passages], names)
        asked, passages, rows = (encoder.vectors(searcher, it).numpy() for it in texts)
    for query, vector in zip(queries, asked, strict=True):
        by_meaning, by_name = (-passages @ vector).argsort(), asking.likeliest(query, vector, names, rows)
        yield [list(shop.passages)[it] for it in by_meaning], [list(shop.rows)[it] for it in by_name]


def pair(shop: Shop, query: Query, key: str, chance: random.Random | None = None) -> Pair:
    span = query.span
    parts = passage_text(shop, key, chance) if key in shop.passages else [asking.as_service(shop.rows[key])]
    return Pair(query.text, parts, VERDICTS.index(span.lacks) if key in span.answers else 0, span.answers.get(key, ()))


def _pairs(shop: Shop, nearest: Sequence[tuple[list[str], list[str]]], chance: random.Random) -> Iterator[Pair]:
    def some(keys: Sequence[str], count: int, among: int) -> list[str]:
        return chance.sample(keys[:among], min(count, len(keys[:among])))

    for query, (passages, rows) in zip(queries_of(shop, chance), nearest, strict=True):
        span = query.span
        right = [it for it in (*passages, *rows) if it in span.answers]
        passages, rows = ([it for it in keys if it not in (*right, *span.near)] for keys in (passages, rows))
        if span.label == "quote":
            wrong = some(rows, 2, 3) + some(rows[3:], 1, 7) + some(passages, chance.random() < 0.3, 2)
        else:
            wrong = some(passages, 1, 2) + some(passages[2:], chance.random() < 0.3, 6)
            wrong += some(rows, chance.random() < 0.25, 2)
        yield from (pair(shop, query, key, chance) for key in (*some(right, 3, 8), *span.near, *wrong))
    for choice in shop.order_choices * 2:
        yield from (Pair(choice.text, [asking.as_order(it)], "-+?".index(sign)) for it, sign in choice.items.items())


def _length(it: Pair) -> int:
    return len(it.query) + sum(map(len, it.parts))


def logits(model: Matcher, batch: Sequence[Pair]) -> tuple[Tensor, list[Tensor]]:
    """Each pair's verdicts, and for each sentence of its passage the mean of its tokens'."""
    inputs = encoded(
        model, [it.query for it in batch], [" ".join(it.parts) for it in batch], return_offsets_mapping=True
    )
    starts = inputs.pop("offset_mapping")[..., 0]
    verdicts, tokens = model(**inputs)
    sentences = []
    for row, it in enumerate(batch):
        ends = pairwise(accumulate(len(part) + 1 for part in it.parts))
        within = [(starts[row] >= a) & (starts[row] < b) & inputs["token_type_ids"][row].bool() for a, b in ends]
        sentences.append(
            torch.stack([(tokens[row, own].sum() / own.sum().clamp(min=1)) for own in within or [starts[row] < 0]])
        )
    return verdicts, sentences


def _loss(model: Matcher, batch: Sequence[Pair]) -> Tensor:
    verdicts, sentences = logits(model, batch)
    loss = cross_entropy(verdicts, torch.tensor([it.verdict for it in batch]))
    for it, found in zip(batch, sentences, strict=True):
        if it.quoted:
            wanted = torch.tensor([float(at in it.quoted) for at in range(len(found))])
            loss = loss + binary_cross_entropy_with_logits(found, wanted) / len(batch)
    return loss
