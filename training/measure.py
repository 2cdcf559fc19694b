"""How well a model reads corpus shops that it was not trained on."""

from collections.abc import Callable, Iterator, Sequence
from statistics import mean
from typing import Any

import torch

from counterfoil_evals.kinds.retrieval import auroc
from counterfoil_retrieval.models.architecture import Checker, Encoder, Matcher
from training import checker, encoder, matcher
from training.corpus import Shop
from training.queries import queries_of

Figures = dict[str, float]


@torch.no_grad()
def of_encoder(model: Encoder, shops: Sequence[Shop]) -> Figures:
    """A message is right if its words' likeliest intents, leaving out a stray word, are exactly its labels."""
    right = []
    for example in (encoder.tagged(it) for shop in shops for it in shop.messages):
        (logits,) = encoder.word_logits(model, [example])
        read = logits[:, : len(encoder.INTENTS)].argmax(1).tolist()
        right.append({it for it in read if read.count(it) > (len(read) > 4)} - {0} == set(example.intents) - {0})
    return {"needs right": mean(right)}


@torch.no_grad()
def of_matcher(model: Matcher, shops: Sequence[Shop]) -> Figures:
    searcher = encoder.untrained().eval()
    figures = {}
    for label, called in (("question", "passage"), ("quote", "row")):
        found = [it for shop in shops for it in _best(model, searcher, shop, label)]
        figures[f"{called} first"] = mean(is_right for _, is_right, has_one in found if has_one)
        figures[f"{called} AUROC"] = _auroc([(chance, is_right) for chance, is_right, _ in found])
    return figures


def _best(model: Matcher, searcher: Encoder, shop: Shop, label: str) -> Iterator[tuple[float, bool, bool]]:
    """For each query: the chance of its likeliest candidate, whether that is right, and whether any is."""
    for query, (passages, rows) in zip(queries_of(shop), matcher.nearest_to_each(searcher, shop), strict=True):
        if query.span.label == label:
            keys, answers = (
                rows[:8] if label == "quote" else passages[:4],
                () if query.span.lacks else query.span.answers,
            )
            chances = matcher.logits(model, [matcher.pair(shop, query, it) for it in keys])[0].softmax(1)[:, 1]
            offered = shop.rows if label == "quote" else shop.passages
            yield float(chances.max()), keys[chances.argmax()] in answers, any(it in offered for it in answers)


@torch.no_grad()
def of_checker(model: Checker, shops: Sequence[Shop]) -> Figures:
    claims = [it for shop in shops for it in checker.claims_of(shop)]
    found = [(float(checker.logits(model, [it])), it.supported) for it in claims]
    return {"edits right": mean((it > 0) == is_true for it, is_true in found), "edit AUROC": _auroc(found)}


def _auroc(scored: Sequence[tuple[float, bool]]) -> float:
    figure = auroc([it for it, good in scored if good], [it for it, good in scored if not good])
    return figure.value if figure else 0.5


OF: dict[str, Callable[[Any, Sequence[Shop]], Figures]] = {
    "encoder": of_encoder,
    "matcher": of_matcher,
    "checker": of_checker,
}
