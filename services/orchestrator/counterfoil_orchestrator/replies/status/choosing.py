"""Chooses among candidate numbers, and among a customer's orders."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from itertools import pairwise

from counterfoil_orchestrator.domain.evidence import Order, Phase
from counterfoil_orchestrator.replies.status.candidates import Candidate, candidates
from counterfoil_shop.order_numbers import spellings

_CORRECTS = re.compile(
    r"\b(?:sorry(?! (?:to|for|about|if)\b)|soz|oops|whoops|i mean|meant|actually|correction"
    r"|no,? wait|wait,? no|scratch that|make that|rather"
    r"|should (?:be|have|read|say)|typo|wrong|mistake|misread|mistyped|my bad|instead)\b|\*|\bno,",
    re.I,
)
_ADDS = re.compile(
    r"\b(?:also|too|as well|another|other|second|both|plus|(?:what|how) about)\b|^\W*and\b|(?:\band|&)\W*$", re.I
)
_TAKES_BACK = re.compile(r"\b(?:meant|wrong|typo|instead|correction)\b", re.I)
_DOUBTS = re.compile(r"\b(?:either|maybe|might|perhaps|possibly|not sure|think|could be|can'?t (?:read|tell))\b", re.I)
_OR = re.compile(r"\bor\b", re.I)
_LABEL = r"(?:\W{1,3}(?:about|the|my|order|ticket|job|number|no))*\W{0,3}$"
_SET_ASIDE_BEFORE = re.compile(
    r"\b(?:not(?: asking)?|rather than|instead of|ignore|disregard|forget|never ?mind"
    rf"|i (?:said|gave you|sent|typed|wrote|put)|(?:collected|picked up|got back)){_LABEL}"
    r"|\b(?:last (?:time|year|month's)|previous(?:ly)?|old|earlier)\b[^.?!,;]{0,30}$",
    re.I,
)
_SET_ASIDE_AFTER = re.compile(
    r"\W{0,3}(?:(?:which|that) )?(?:(?:was|is) (?:wrong|a typo|a mistake|(?:the|my|an) (?:wrong|old|last|previous))"
    r"|(?:i|we)(?:'ve| have)? (?:already )?(?:collected|picked up)|(?:from )?last (?:time|year))",
    re.I,
)
_NEAR = 60
_NOT_NAMES = {"and", "the", "with", "for", "pair", "item", "repair", "order"}


def numbers_in(text: str, formats: Sequence[str]) -> list[str]:
    """The numbers that one message asks about, without those that it takes back or mentions in passing."""
    text = text.replace("’", "'")
    found = candidates(text, formats)
    if len(_distinct([it.written for it in found], formats)) == 1:
        return [found[0].written]
    dropped = {it for it in found if _is_set_aside(text, it)}
    for first, second in pairwise(found):
        between = text[first.end : second.start]
        if _OR.search(between) and len(between) < _NEAR and _DOUBTS.search(text):
            dropped |= {first, second}  # the customer does not know which, so neither do we
        elif second not in dropped and _replaces(first, second, between):
            dropped.add(first)
    withdrawn = {_identity(it.written, formats) for it in dropped}
    return _distinct([it.written for it in found if _identity(it.written, formats) not in withdrawn], formats)


def numbers_after(earlier: Sequence[str], text: str, formats: Sequence[str], not_found: Collection[str]) -> list[str]:
    """The numbers meant once a further message has been read. `not_found` led nowhere when they were looked up."""
    found = candidates(text, formats)
    mentioned = {_identity(it.written, formats) for it in found}
    others = [it for it in earlier if _identity(it, formats) not in mentioned]
    if earlier and all(_is_set_aside(text, it) for it in found):
        return others
    asks_afresh = "?" in text and len(text.split()) > 2 and not _CORRECTS.search(text)
    adds = (_ADDS.search(text) and not _TAKES_BACK.search(text)) or asks_afresh
    kept = [it for it in others if adds and spellings(it, formats) and it not in not_found]
    return kept + numbers_in(text, formats)


def orders_named(orders: Sequence[Order], text: str) -> list[Order]:
    """Those whose items the text names, or all of them if it names none.

    An order is left out when another matches all the same words and more: "brown boots" leaves out brown brogues.
    """
    said = _words(text)
    named = [_naming([order], said) for order in orders]
    return [order for order, words in zip(orders, named, strict=True) if not any(words < other for other in named)]


def has_moved_on(earlier: Sequence[Order], still_open: Sequence[Order], text: str) -> bool:
    """Whether a message on a thread about `earlier` is about another of the customer's open orders.

    It is if it names that order's item, or if it names none and the thread's own order is over.
    """
    said, earlier_ids = _words(text), {order.id for order in earlier}
    others = [order for order in still_open if order.id not in earlier_ids]
    if _naming(others, said) - _naming(earlier, said):
        return True
    is_over = all(item.phase in (Phase.COLLECTED, Phase.CANCELLED) for order in earlier for item in order.items)
    return bool(others and earlier) and is_over and not _naming(earlier, said)


def _naming(orders: Sequence[Order], said: Collection[str]) -> set[str]:
    return {word for order in orders for item in order.items for word in _words(item.name) if _is_among(word, said)}


def _is_set_aside(text: str, candidate: Candidate) -> bool:
    before = text[max(0, candidate.start - _NEAR) : candidate.start]
    return bool(_SET_ASIDE_BEFORE.search(before) or _SET_ASIDE_AFTER.match(text, candidate.end))


def _replaces(first: Candidate, second: Candidate, between: str) -> bool:
    if _ADDS.search(between):
        return False
    completes = not first.complete and second.complete and digits_in(first.written) in digits_in(second.written)
    return completes or bool(_CORRECTS.search(between[-_NEAR:]))


def _distinct(numbers: Sequence[str], formats: Sequence[str]) -> list[str]:
    first_spelling: dict[str, str] = {}
    for number in numbers:
        first_spelling.setdefault(_identity(number, formats), number)
    return list(first_spelling.values())


def _identity(written: str, formats: Sequence[str]) -> str:
    return " ".join(spellings(written, formats)) or written.casefold()


def digits_in(written: str) -> str:
    return "".join(filter(str.isdigit, written))


def _words(text: str) -> set[str]:
    words = re.findall(r"[^\W_]{2,30}", text.casefold())
    return {re.sub(r"(?<=[sxh])es$|(?<!s)s$", "", word) for word in words} - _NOT_NAMES


def _is_among(word: str, said: Collection[str]) -> bool:
    """Allows a slip of the finger in a long word, and "bag" for "handbag"."""
    is_its_ending = any(len(it) >= 3 and len(word) - len(it) >= 4 and word.endswith(it) for it in said)
    return word in said or is_its_ending or (len(word) >= 5 and bool(get_close_matches(word, said, 1, 0.82)))
