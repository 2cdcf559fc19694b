"""The training loop that the three models share."""

import random
import re
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import torch
from torch import Tensor

from counterfoil_retrieval.models.architecture import Model

T = TypeVar("T")
Step = Callable[[], Tensor]
"""Gives one batch's loss."""

_WARM_UP = 0.06
_HEADS_FASTER = 20
_DECAY = 0.85
"""Each layer learns this much slower than the one above, and so keeps more of the language that it knew."""


def fit(model: Model, steps: Sequence[Step], rate: float, frozen: Sequence[str]) -> None:
    """Weights whose names hold any of `frozen` stay as they are. Dropout is off: it costs more time than it repays."""
    for name, weights in model.named_parameters():
        weights.requires_grad_(not any(it in name for it in frozen))
    named = [(name, it) for name, it in model.named_parameters() if it.requires_grad]
    top = max(_layer(name) for name, _ in named if "layer." in name)
    shares = {
        name: _HEADS_FASTER if name.startswith("head") else _DECAY ** max(top - _layer(name), 0) for name, _ in named
    }
    groups = [
        {"params": [it for name, it in named if shares[name] == share], "lr": rate * share}
        for share in sorted(set(shares.values()))
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0, fused=True)
    warm = _WARM_UP * len(steps)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / warm, 1 - at / len(steps)))
    model.eval()
    losses, began = [], time.monotonic()
    for number, step in enumerate(steps, 1):
        loss = step()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if number % 200 == 0 or number == len(steps):
            seconds = time.monotonic() - began
            print(f"{model.name}: step {number} of {len(steps)}, loss {sum(losses) / len(losses):.3f}, {seconds:.0f} s")
            losses = []


def _layer(name: str) -> int:
    """Counted from the bottom. What lies above the last is given a number past any."""
    found = re.search(r"layer\.(\d+)", name)
    return int(found[1]) if found else -1 if "embeddings" in name else 99


def batches(examples: Sequence[T], size: int, length: Callable[[T], int], chance: random.Random) -> Iterator[list[T]]:
    """Of like length, since a batch is padded to its longest."""
    ordered = sorted(examples, key=lambda it: length(it) * chance.uniform(0.95, 1.05))
    starts = list(range(0, len(ordered), size))
    chance.shuffle(starts)
    return (ordered[start : start + size] for start in starts)


def encoded(model: Model, *texts: Sequence[Any], **options: Any) -> Any:
    return model.tokenizer(
        *map(list, texts), padding=True, truncation=True, max_length=model.window, return_tensors="pt", **options
    )
