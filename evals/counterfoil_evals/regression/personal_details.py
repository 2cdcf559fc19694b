"""Takes what identifies a customer out of their message, and leaves what decides the reply."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import count

from counterfoil.errors import Exhausted
from counterfoil_orchestrator.replies.text.names import name_pattern
from counterfoil_shop.contacts import Channel

_EMAIL = re.compile(r"[\w.+'%-]+@[\w-]+(?:\.[\w-]+)+")
_LINK = re.compile(r"(?:https?://|www\.)\S*[\w/]", re.IGNORECASE)
_PHONE = re.compile(r"(?<![\w$£€])[+(]{0,2}\d(?:[ .\-‐-―()]{0,3}\d){6,}(?!\d)")
_NOT_A_PHONE = re.compile(
    r"\d{4}-\d\d-\d\d( \d\d?)?|\d\d?[.-]\d\d?[.-]\d{4}"  # a date
    r"|\d\d?\.\d\d ?- ?\d\d?\.\d\d"  # a span of time
    r"|\d{5}-\d{4}"  # a long ZIP code, which goes with its address
)

_NAME = r"(?:(?:Mrs?|Ms|Dr|St|[A-Z])\.|[^\W\d_a-z][\w'’-]*)"
_NAMES = rf"{_NAME}(?: {_NAME}){{0,2}}"
_ROADS = (
    "street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|terrace|crescent|parkway|pkwy|highway|hwy|gardens|mews|parade"
)
# These are everyday words too, as in "a 10 minute drive", so they count only after a capitalised name.
_ALSO_ROADS = "drive|dr|court|ct|close|way|place|pl|square|sq|circle|grove|hill|row|walk|green|park|trail|wharf|rise"
_UNIT = r"(?i:(?:flat|apt\.?|apartment|unit|suite) #?\d\w*)"
_POSTCODE = (
    r"(?i:[a-z]{1,2}\d[a-z\d]? ?\d(?![ap]m|st|nd|rd|th)[a-z]{2})"  # United Kingdom
    r"|[A-Z]\d[A-Z] ?\d[A-Z]\d"  # Canada
    r"|[A-Z]\d[\dW] [A-Z\d]{4}"  # Ireland
    r"|(?:NSW|VIC|QLD|SA|WA|TAS|NT|ACT) \d{4}"  # Australia
    r"|[A-Z]{2},? \d{5}(?:-\d{4})?"  # United States
)
_STREET = (
    rf"(?:{_UNIT},? )?\d+[A-Za-z]?,? (?:(?:(?:{_NAME}|\d+(?:st|nd|rd|th)) ){{1,3}}(?i:{_ROADS}|{_ALSO_ROADS})"
    rf"|(?:[a-z]+ ){{1,2}}(?:{_ROADS})(?! (?:bike|shoe|tire|tyre|wheel)))\b(?:,? {_UNIT})?|(?i:p\.? ?o\.? box) \d+"
)
_TOWNS = r"(?:\.?,\s+(?!I\b)(?:[A-Z][a-z'’-]+ ){0,2}[A-Z][a-z'’-]+\b){0,2}"
_ADDRESS = re.compile(
    rf"\b(?:(?:{_STREET}){_TOWNS}(?:,?\s+(?:{_POSTCODE}|\d{{4,5}}))?"
    rf"|(?:(?:[A-Z][a-z]+,? ){{1,2}})?(?:{_POSTCODE}))\b"
)
_NAMED_POSTCODE = re.compile(r"(?i)(\b(?:zip|post(?:al)?) ?(?:code)?(?: is|:)? )\d{4,5}(?:-\d{4})?\b")

_CLOSING = (
    r"(?i:(?:many )?thanks(?: again| so much| a lot| in advance)?|thank you(?: very much| so much)?|thx|ta|cheers"
    r"|(?:(?:kind|best|warm) )?(?:regards|wishes)|all the best|best|yours(?: sincerely| faithfully| truly)?|sincerely)"
)
_SIGN_OFF = re.compile(
    rf"(?:(?:^|(?<=[.!?,] )){_CLOSING}\b[,.!]?\s+|(?:^|(?<=\s))[-–—~]+\s*|(?<=[.!?])\s+(?=.*\Z)|(?<=\n\n))"
    rf"(?!{_CLOSING}\b)(?P<name>{_NAMES})\.?(?: x+)?(?:(?:,| \|) [^\n?]*)?[ \t]*$",
    re.MULTILINE,
)
_LOWER_CASE_SIGN_OFF = re.compile(
    rf"\b{_CLOSING}[,\n]\s*(?!{_CLOSING}\b|again|bye|guys|mate|all\b)(?P<name>[a-z]+(?: [a-z]+)?)\s*\Z"
)
_INTRODUCTION = re.compile(
    rf"\b(?:(?i:this is|it['’]?s|i['’]?m|i am|name(?: is|['’]s|:)?|under) (?P<name>{_NAMES})"
    r"|(?i:my name(?: is|['’]?s)) (?P<lower>[a-z]+(?: (?!and\b|i\b)[a-z]+)?))"
)
_GREETING = re.compile(rf"\A(?i:hi|hello|hey|dear) ({_NAMES})[,!.]")
_NOT_NAMES = re.compile(
    r"(?i)(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|today|tomorrow|i|i['’]\w+|ok|okay|yes|no|not|please|sorry"
    r"|urgent|asap|help|ready|cancel|stop|hello|hi)\b"
)
_STAND_IN_NAME = "Sam"
STAND_IN_CUSTOMER = f"{_STAND_IN_NAME} Taylor"


def fictional_contacts(channel: Channel, country: str) -> Iterator[str]:
    """From ranges that are set aside for fiction, so that nobody can be written to."""
    if channel is Channel.EMAIL:
        return (f"customer{number}@example.com" for number in count(1))
    if country in ("US", "CA"):
        return (f"+1{area}55501{number:02}" for area in range(201, 210) for number in range(100))
    return (f"+447700900{number:03}" for number in range(1000))


def unused_contact(channel: Channel, country: str, used: Collection[str]) -> str:
    for contact in fictional_contacts(channel, country):
        if contact not in used:
            return contact
    raise Exhausted("The suite has used every fictional phone number. Start another suite.")


def without_personal_details(text: str, country: str, orders: re.Pattern[str], on_record: Collection[str] = ()) -> str:
    """What matches `orders` is kept, however like a phone number or postcode it looks. `on_record` are known names."""
    text = _EMAIL.sub("someone@example.com", text.replace("\r\n", "\n").strip())
    text = _LINK.sub("https://example.com", text)
    names = names_given(text, orders)
    text, _ = _without_signature(text, orders)
    phone = next(fictional_contacts(Channel.SMS, country))
    text = _NAMED_POSTCODE.sub(r"\1[postcode]", text)
    text = _around(orders, text, lambda part: _PHONE.sub(lambda it: _if_a_phone(it[0], phone), part))
    text = _around(orders, text, lambda part: _ADDRESS.sub("[address]", part))
    words = {word for name in names for word in re.findall(r"\w[\w'’-]+", name)}
    if words:
        any_word = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
        text = re.sub(rf"\b(?:{any_word})(?:\.? (?:{any_word}))*\b", _STAND_IN_NAME, text)
    return name_pattern(on_record).sub(_STAND_IN_NAME, text)


def names_given(text: str, orders: re.Pattern[str]) -> list[str]:
    """Those with which the writer signs, or introduces themselves."""
    text, names = _without_signature(text, orders)
    names += [it["name"] or it["lower"] for it in _INTRODUCTION.finditer(orders.sub("0", text))]
    return list(filter(_is_a_name, names))


def names_greeted(reply: str) -> list[str]:
    return list(filter(_is_a_name, _GREETING.findall(reply)))


def _without_signature(text: str, orders: re.Pattern[str]) -> tuple[str, list[str]]:
    """Below the name, only a postscript, a question or a line with an order number is part of the enquiry."""
    for found in (*_SIGN_OFF.finditer(text), *_LOWER_CASE_SIGN_OFF.finditer(text)):
        if found.start("name") and _is_a_name(found["name"]) and not orders.search(found[0]):
            below = text[found.end() :].splitlines()
            kept = [line for line in below if re.search(r"(?i)^p\.?s\b|\?", line) or orders.search(line)]
            return "\n".join([text[: found.start("name")].rstrip(" \n,-–—~"), *kept]), [found["name"]]
    return text, []


def _is_a_name(words: str) -> bool:
    return not _NOT_NAMES.match(words) and not re.search(r"\d", words)


def _if_a_phone(digits: str, phone: str) -> str:
    return digits if _NOT_A_PHONE.fullmatch(digits) else phone


def _around(kept: re.Pattern[str], text: str, change: Callable[[str], str]) -> str:
    parts, start = [], 0
    for found in kept.finditer(text):
        parts += [change(text[start : found.start()]), found[0]]
        start = found.end()
    return "".join(parts) + change(text[start:])
