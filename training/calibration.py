"""`python -m training.calibration`: fits the weights in `understand/thresholds.py` to the models as they are kept.

It reads the held-out shops, and shows how many picks each threshold would get right and wrong there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from sklearn.linear_model import LogisticRegression

from counterfoil_orchestrator.domain.search import Verdict
from counterfoil_orchestrator.replies.text.service_names import service_names
from counterfoil_orchestrator.replies.understand import asking
from counterfoil_orchestrator.replies.understand.picking import chances, signs
from counterfoil_orchestrator.replies.understand.thresholds import Weights
from counterfoil_orchestrator.workflow.drafting.searching import ROWS
from counterfoil_retrieval.models import Encoder, Matcher
from counterfoil_retrieval.ranking import MAX_CONTENDERS
from training.corpus import HELD_OUT, Shop, read_corpus
from training.queries import Query, passage_text, queries_of

THRESHOLDS = (0.3, 0.5, 0.7, 0.8, 0.9, 0.95)


@dataclass(frozen=True)
class Choice:
    verdicts: dict[str, Verdict]
    right: frozenset[str]


def choices(shop: Shop, label: str) -> Iterator[Choice]:
    """Among the rows for each request for a price, or among the passages for each question."""
    encoder, names = Encoder(), service_names(tuple(shop.rows.values()))
    if label == "quote":
        keys, texts = list(shop.rows), list(shop.rows.values())
        offered = [[asking.as_service(it)] for it in texts]
    else:
        keys, offered = list(shop.passages), [passage_text(shop, it) for it in shop.passages]
        texts = [" ".join(it) for it in offered]
    queries, vectors = [it for it in queries_of(shop) if it.span.label == label], encoder.embed(texts)
    for query, vector in zip(queries, encoder.embed([it.text for it in queries]), strict=True):
        likeness = vectors @ vector
        if label == "quote":
            nearest = asking.likeliest(query.text, vector, texts, vectors)
            nearest = [at for at in nearest if not names.is_for_another_model(texts[at], query.text)][:ROWS]
        else:
            nearest = (-likeness).argsort()[:MAX_CONTENDERS].tolist()
        matched = zip(nearest, Matcher().match(query.text, [offered[at] for at in nearest]), strict=True)
        yield Choice({keys[at]: Verdict(it.answers, likeness=float(likeness[at])) for at, it in matched}, _right(query))


def _right(query: Query) -> frozenset[str]:
    return frozenset(() if query.span.lacks else query.span.answers)


def fitted(every: Sequence[Choice]) -> Weights:
    examples = [(seen, key in it.right) for it in every for key, seen in signs(it.verdicts).items()]
    model = LogisticRegression(C=100, max_iter=2000).fit(*zip(*examples, strict=True))
    return Weights(*map(partial(round, ndigits=2), [*model.coef_[0].tolist(), *model.intercept_.tolist()]))


def main() -> None:
    for label in ("question", "quote"):
        every = [it for shop in read_corpus(HELD_OUT) for it in choices(shop, label) if it.verdicts]
        weights = fitted(every)
        print(f"{label}: {len(every)} asked, {sum(bool(it.right) for it in every)} with an answer, {weights}")
        firsts = [(next(iter(chances(it.verdicts, weights).items())), it.right) for it in every]
        for least in THRESHOLDS:
            picked = [key in right for (key, chance), right in firsts if chance >= least]
            print(f"  from {least}: {sum(picked)} right, {len(picked) - sum(picked)} wrong")


if __name__ == "__main__":
    main()
