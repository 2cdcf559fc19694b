"""Which orders a message with no number is about: among the contact's open ones, and those of the last turns."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from counterfoil_orchestrator.domain.enquiry import Intent, Reading, Route
from counterfoil_orchestrator.domain.evidence import Order, Phase
from counterfoil_orchestrator.domain.search import Verdict
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import stems, stems_beside
from counterfoil_orchestrator.replies.understand import thresholds

ABOUT_AN_ORDER = {Route.STATUS, Route.BALANCE, Route.CHANGE, Route.COMPLAINT}
"""Whoever takes over a change or a complaint writes about the order, so their reply needs it to be checked against."""


def words_about_orders(reading: Reading) -> list[str]:
    """Those of each message, oldest first."""
    about = [it for it in reading.needs if it.route in ABOUT_AN_ORDER] or reading.needs
    messages = groupby(about, lambda it: it.input_version)
    return [" ".join(dict.fromkeys(it.own_words for it in needs)) for _, needs in messages]


def may_name_an_item(text: str) -> bool:
    left = stems_beside(Span.of(text), "greetings", "courtesies", "asking", "asking_status")
    return any(it.isalpha() and len(it) > 2 for it in left)


def with_orders(
    reading: Reading,
    theirs: Sequence[Order],
    earlier: Sequence[Order],
    verdicts: Mapping[str, Verdict],
    *before: Mapping[str, Verdict],
    thread: Sequence[str] = (),
) -> Reading:
    """`verdicts` are by order id. Where it is all of `theirs`, no number is kept, so that a new order joins them.

    They are on the last message, and `before` on each other. `thread` is what an old subject names, found or not.
    """
    *texts, text = words_about_orders(reading)
    offered = [*theirs, *earlier]
    spelt_out = spelt_out_in(text, offered)
    named = _named(verdicts, spelt_out)
    also = [it for words, own in zip(texts, before, strict=False) for it in _named(own, spelt_out_in(words, offered))]
    # No open order stands in for one that was not found, nor on a route of the shop's own.
    is_firm = set(thread) - {it.id for it in earlier} or not reading.routes <= set(Route)
    if thread and is_firm and {*named, *also} <= set(thread):
        return replace(reading, numbers=tuple(thread))
    # An order of the last turns that is no longer open, or not theirs, needs words that can still mean it.
    earlier = [it for it in earlier if _may_mean(verdicts[it.id]) or it.id in {own.id for own in theirs}]
    waiting = [it.id for it in theirs if _is_in(it, Phase.WAITING_ON_CUSTOMER)]
    every, last = [it.id for it in theirs], [it.id for it in earlier]
    # A complaint is as likely to be about an order that has been collected.
    is_over = Route.COMPLAINT not in reading.routes and all(
        _is_in(it, Phase.COLLECTED, Phase.CANCELLED) for it in earlier
    )
    leans = any(it.leans for it in reading.needs) or (thread and not is_over)
    if named:
        meant = named
    elif Intent.CHANGE in reading.intents and waiting and set(waiting).isdisjoint(last):
        meant = waiting if len(waiting) == 1 else every
    elif earlier and (
        leans or not theirs or (not is_over and reading.routes.isdisjoint((Route.STATUS, Route.BALANCE)))
    ):
        meant = last
    else:
        meant = every
    low, high = thresholds.UNSURE_OF_A_MARK
    # An item that is read as less wanted than another may have been mentioned only to rule it out.
    is_borne_out = set(named) == spelt_out and len({verdicts[it].answers >= 0.5 for it in named}) == 1
    is_unsure = not is_borne_out and any(low < it.answers < high for it in verdicts.values())
    # The last message may add to an earlier one or correct it, so both are answered and a clerk is asked.
    is_unsure, meant = is_unsure or not set(also) <= set(meant), list(dict.fromkeys([*also, *meant]))
    others = dict.fromkeys([*reading.other_numbers, *(((), *((it,) for it in verdicts)) if len(verdicts) > 1 else ())])
    numbers = () if set(meant) == set(every) else tuple(meant)
    return replace(
        reading,
        numbers=numbers,
        other_numbers=tuple(it for it in others if it != numbers),
        numbers_in_doubt=reading.numbers_in_doubt or is_unsure,
    )


def _named(verdicts: Mapping[str, Verdict], spelt_out: set[str]) -> list[str]:
    return [key for key, it in verdicts.items() if it.answers >= 0.5 or (key in spelt_out and _may_mean(it))]


def spelt_out_in(text: str, orders: Sequence[Order]) -> set[str]:
    """Those whose items alone have one of its words."""
    words = {it.id: stems(" ".join(item.name for item in it.items)) for it in orders}
    return {
        key for key, own in words.items() if own.difference(*(words[it] for it in words if it != key)) & stems(text)
    }


def _may_mean(verdict: Verdict) -> bool:
    return verdict.answers + verdict.lacks_item >= 0.3


def _is_in(order: Order, *phases: Phase) -> bool:
    return any(item.phase in phases for item in order.items)
