"""Counterfoil against the alternative: latency, throughput and quality."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

from bench.contenders import Contender, Draft
from bench.results import Quality, Result, quality_of
from bench.shop import Message
from bench.timing import in_turns, milliseconds, percentile

WARM_UP = 200
"""Not counted, so that neither side is timed while it loads a model or fills a cache."""
MESSAGES = 300
CLIENTS = 16
ROUNDS = 5
TASKS_IN_A_ROUND = 160


def latency(
    kind: str, contenders: Mapping[str, Contender], messages: Iterator[Message]
) -> tuple[list[Result], list[Quality]]:
    asked = list(islice(messages, WARM_UP + MESSAGES))
    answered: dict[str, list[tuple[Message, Draft]]] = {name: [] for name in contenders}

    def draft(name: str, message: Message) -> None:
        answered[name].append((message, contenders[name].draft(message)))

    ours, theirs = (
        it[WARM_UP:] for it in in_turns(*([partial(draft, name, it) for it in asked] for name in contenders))
    )
    results = [
        Result(f"{kind} to draft, p{rank}", "ms", percentile(ours, rank), percentile(theirs, rank), "alternative")
        for rank in (50, 95)
    ]
    return results, [quality_of(f"{kind}, {name}", drafts[WARM_UP:]) for name, drafts in answered.items()]


def throughput(contenders: Mapping[str, Contender], messages: Iterator[Message]) -> Result:
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        asked = list(islice(messages, TASKS_IN_A_ROUND))
        for name, contender in contenders.items():
            rates[name].append(len(asked) * 1000 / milliseconds(partial(_all_to_receipt, contender, asked)))
    ours, theirs = map(percentile, rates.values())
    return Result(
        f"Message to receipt, {CLIENTS} clients", "a second", ours, theirs, "alternative", more_is_better=True
    )


def _all_to_receipt(contender: Contender, messages: Sequence[Message]) -> None:
    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(lambda message: contender.send(contender.draft(message)), messages))
