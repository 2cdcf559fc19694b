"""Teaches the checker whether a clerk's sentence follows from the evidence."""

import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.replies.verify import premise
from counterfoil_retrieval.models.architecture import Checker
from counterfoil_shop.sentences import finished
from training.corpus import Record, Shop
from training.fitting import batches, encoded, fit

RATE = 1e-4
"""For one pass over the corpus. After a second it goes by how a sentence sounds, and less by the evidence."""
FROZEN_LAYERS = 4
"""Of twelve. The lowest have least to learn, and leaving them saves a fifth of the time."""

untrained = Checker


@dataclass(frozen=True)
class Claim:
    premise: str
    text: str
    supported: bool


def train(shops: Sequence[Shop], chance: random.Random) -> Checker:
    model, claims = Checker(), [it for shop in shops for it in claims_of(shop)]
    steps = [partial(_loss, model, it) for it in batches(claims, 24, lambda it: len(it.premise + it.text), chance)]
    fit(
        model, steps, RATE, frozen=["embeddings", "encoder.LayerNorm", *(f"layer.{it}." for it in range(FROZEN_LAYERS))]
    )
    return model


def claims_of(shop: Shop) -> list[Claim]:
    return [
        Claim(premise.premise(it.asked, (_fact(record, shop) for record in it.evidence)), it.text, it.supported)
        for it in shop.edits
    ]


def _fact(record: Record, shop: Shop) -> str:
    if record.kind == "passage":
        passage = shop.passages[record.fields[0]]
        return premise.of_passage(passage.heading, " ".join(map(finished, passage.sentences)))
    if record.kind == "quote":
        return premise.of_price(*record.fields, **record.details)
    (number, item, name, phase, says), money = record.fields, dict(record.details)
    stands = premise.of_item(number, item, name, Phase(phase), says, money.pop("due", ""))
    return f"{stands} {premise.of_money(**money)}".strip()


def logits(model: Checker, batch: Sequence[Claim]) -> Tensor:
    """That each follows. The corpus does not tell "left open" from "contradicted", so those two count as one."""
    inputs = encoded(model, [it.premise for it in batch], [it.text for it in batch])
    with _distances_up_to(inputs["input_ids"].shape[1], model.body.deberta.encoder):
        (found,) = model(inputs["input_ids"], inputs["attention_mask"])
    return torch.as_tensor(found[:, 0] - found[:, 1:].logsumexp(1))


def _loss(model: Checker, batch: Sequence[Claim]) -> Tensor:
    return binary_cross_entropy_with_logits(logits(model, batch), torch.tensor([float(it.supported) for it in batch]))


@contextmanager
def _distances_up_to(length: int, layers: Any) -> Iterator[None]:
    """DeBERTa weighs 512 distances between tokens, however short the text. Those that cannot occur cost a third."""
    every = layers.get_rel_embedding()
    middle = len(every) // 2
    reach = min(length, middle)
    with ExitStack() as stack:
        stack.enter_context(patch.object(layers, "get_rel_embedding", lambda: every[middle - reach : middle + reach]))
        for it in layers.layer:
            stack.enter_context(patch.object(it.attention.self, "pos_ebd_size", reach))
        yield
