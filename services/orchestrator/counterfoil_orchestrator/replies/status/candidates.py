"""Finds everything in a message that could be an order number. Each value is copied, never completed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from counterfoil_shop.order_numbers import number_format, spellings


@dataclass(frozen=True)
class Candidate:
    written: str
    start: int
    end: int
    complete: bool
    """It fits one of the shop's formats."""


_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_ORDER_WORD = r"(?:order|ticket|tkt|job|ref(?:erence)?|receipt|docket|tag|stub|slip|invoice|booking|claim check)"
_NUMBER_WORD = r"(?:number|num|no|nr|id|#)"
_FILLER = r"(?:[\s.:#-]{0,4}(?:is|was|says|reads|it'?s))?[\s.:#-]{0,4}"
_NAMED = re.compile(rf"\b(?:{_ORDER_WORD}s?\s{{0,2}}{_NUMBER_WORD}?s?){_FILLER}$|#\s?$", re.I)
_CALLED_A_NUMBER = re.compile(rf"\b(?:number|no\.){_FILLER}$", re.I)
_PART_OF_ONE = re.compile(
    r"\b(?:(?:end|start|begin|finish)\w*(?: (?:in|with))?|digits(?: (?:are|were))?)[\s:.…]{1,5}$", re.I
)
_REFERENCE = re.compile(rf"{_START}(?:[A-Za-z]{{1,4}}-?)?\d[\dOoxX?*]{{1,11}}(?:-\d{{1,8}})?{_END}")
_NEAR = 48

_NOT_ORDERS = re.compile(
    "|".join(
        [
            r"(?<![\w.+-])[\w.+-]{1,64}@[\w.-]{1,255}|(?:https?://|www\.)\S+",
            r"(?<![\w#-])(?:\+|\(|0)(?:[ .()-]{0,2}\d){9,14}(?!\d)",  # phone numbers
            r"(?<![\w#-])(?:(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]|\d{3}-)\d{4}(?!\d)",
            rf"\b(?:phone|mobile|mob|cell|tel|telephone|fax|whatsapp|(?:call|ring|text|reach) me(?: back)? (?:on|at))"
            rf"(?: {_NUMBER_WORD})?{_FILLER}\d(?:[ .-]?\d){{6,14}}(?!\d)",
            r"(?:[£$€₹¥]|\b(?:rs|usd|gbp|eur|aud|cad|inr)\.?) ?\d[\d,.]{0,14}",
            r"(?<![\w#-])\d{1,4}(?P<mark>[/.-])\d{1,2}(?P=mark)\d{2,4}(?!\d)",  # dates
            r"(?<![\w#-])\d{1,9}[.:]\d\d(?!\d)",  # prices and times
        ]
    ),
    re.I,
)
_STATES = (
    "alabama|alaska|arizona|arkansas|california|carolina|colorado|connecticut|dakota|delaware|florida|georgia|hampshire"
    "|hawaii|idaho|illinois|indiana|iowa|island|jersey|kansas|kentucky|louisiana|maine|maryland|massachusetts|mexico"
    "|michigan|minnesota|mississippi|missouri|montana|nebraska|nevada|ohio|oklahoma|oregon|pennsylvania|queensland"
    "|tasmania|tennessee|texas|utah|vermont|virginia|washington|wisconsin|wyoming|york"
)
_OTHER_NUMBER_BEFORE = re.compile(
    r"\b(?:ext|extension|zip ?code|(?:my|our) zip|post ?code|postal|pin|po box|suite|apt|serial|model|imei|size|account"
    r"|acct|member(?:ship)?|voucher|tracking|policy|vat|company|(?:card|phone)(?= (?:ending|number|no))|tel"
    r"|paid|pay|costs?|quoted|charged|worth|(?:call|ring|text|reach) me (?:back )?(?:on|at)|live (?:at|in))"
    rf"(?:\s{{1,2}}(?:code|ending(?: in)?|{_NUMBER_WORD}))?{_FILLER}$"
    # The state that comes before a postal code.
    rf"|\b(?:{_STATES}),? $|(?-i:[A-Z][a-z]+,? (?!OK\b|ID\b)[A-Z]{{2,3}},? )$",
    re.I,
)
_OTHER_NUMBER_AFTER = re.compile(
    r"\s?(?:%|[£$€]|(?:pounds?|quid|dollars?|bucks|euros?|rupees|miles?|km|steps|mm|cm|inch(?:es)?|mah|gb|watts?|[ap]m"
    r"|hrs|hours?|minutes?|mins?|days?|weeks?|months?|years?|times|pairs?|items?|st|nd|rd|th)\b)"
    r"| (?-i:(?:[A-Z][a-z]*\.? ){1,3})(?:st|street|rd|road|ave|avenue|blvd|boulevard|lane|ln|drive|dr|way|pike|ct)\b",
    re.I,
)
_YEAR = re.compile(r"(?:19[5-9]|20[0-4])\d")


def candidates(text: str, formats: Sequence[str]) -> list[Candidate]:
    """In the order written. Where two overlap, the surer kind wins."""
    plain = _NOT_ORDERS.sub(lambda it: it[0] if _is_named_order(text, it, formats) else "\0" * len(it[0]), text)
    found: list[Candidate] = []
    taken: set[int] = set()
    for match in (*_prefixed(plain, formats), *_bare(plain, formats), *_other_references(plain)):
        span = range(*match.span())
        if taken.isdisjoint(span):
            taken.update(span)
            found.append(Candidate(match[0], *match.span(), complete=bool(spellings(match[0], formats))))
    return sorted(found, key=lambda it: it.start)


def _is_named_order(text: str, match: re.Match[str], formats: Sequence[str]) -> bool:
    """A shop's numbers may look like phone numbers or dates."""
    return bool(spellings(match[0], formats) and _NAMED.search(_before(text, match)))


def _prefixed(text: str, formats: Sequence[str]) -> Iterator[re.Match[str]]:
    with_prefix = [it for it in map(number_format, formats) if it.prefix_pattern]
    for it in with_prefix:
        yield from re.finditer(rf"{_START}{it.prefix_pattern}{it.body_pattern}{_END}", text, re.I)
    for it in with_prefix:
        for match in re.finditer(rf"{_START}{it.prefix_pattern}\d[\w?*]{{0,15}}(?:-\d{{1,8}})?", text, re.I):
            # With a prefix such as "A" or "24", a space makes it ordinary writing: "a 26 inch wheel".
            if " " not in match[0] or re.match(r"[^\W\d]{2}", match[0]):
                yield match


def _bare(text: str, formats: Sequence[str]) -> Iterator[re.Match[str]]:
    for it in map(number_format, formats):
        for match in re.finditer(rf"{_START}{it.body_pattern}{_END}", text, re.I):
            before = _before(text, match)
            if re.search(r"(?<![^\W_])[A-Z]{1,4}-$", before) and not _NAMED.search(before):
                continue  # another prefix makes it another business's number
            is_year = _YEAR.fullmatch(match[0]) and not _is_whole_message(text, match)
            if _NAMED.search(before) or not (is_year or _is_other_number(text, match)):
                yield match


def _other_references(text: str) -> Iterator[re.Match[str]]:
    """What the customer offers as an order number, although it fits no format."""
    for match in _REFERENCE.finditer(text):
        before = _before(text, match)
        offered = any(it.search(before) for it in (_NAMED, _CALLED_A_NUMBER, _PART_OF_ONE))
        looks_like_one = re.fullmatch(r"[A-Z]{1,4}-\d{4,}", match[0]) or _is_whole_message(text, match)
        if (offered or looks_like_one) and not _is_other_number(text, match):
            yield match


def _is_other_number(text: str, match: re.Match[str]) -> bool:
    return bool(_OTHER_NUMBER_BEFORE.search(_before(text, match)) or _OTHER_NUMBER_AFTER.match(text, match.end()))


def _is_whole_message(text: str, match: re.Match[str]) -> bool:
    return len(text) <= len(match[0]) + len("It's ?")


def _before(text: str, match: re.Match[str]) -> str:
    return text[max(0, match.start() - _NEAR) : match.start()].replace("’", "'")
