"""The kinds of answer that a question can call for, and the figures that give them. All text is `plain`."""

import re
from dataclasses import dataclass

from counterfoil_orchestrator.replies.faq.words import whole_words

_NUMBERS = {
    word: str(number)
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), 1
    )
} | {"fourteen": "14", "fifteen": "15", "twenty": "20", "thirty": "30", "forty": "40", "sixty": "60", "ninety": "90"}
_COUNT = rf"(?:\d+(?:[.,]\d+)*|{'|'.join(_NUMBERS)})"
_UNIT = r"(?:second|minute|hour|day|night|week|fortnight|month|year)"
_DURATION = rf"(?:{_COUNT}|an?|first|few) (?:working |business |full )?{_UNIT}s?|overnight|lifetime|(?:same|next) day"
_PRICE = rf"[a-z]{{0,2}}[£$€] ?\d+(?:[.,]\d+)*|{_COUNT} ?(?:pounds?|quid|dollars?|bucks|euros?)"
_SHARE = rf"{_COUNT} ?(?:%|percent)"
_CLOCK = r"\d{1,2}(?:[:.]\d\d)? ?[ap]m|\d{1,2}:\d\d|noon|midday|midnight"
_FIGURE = whole_words(
    rf"(?P<amount>{_PRICE}|{_SHARE})|(?P<time>{_CLOCK})"
    rf"|(?P<duration>(?:{_COUNT}|an?|every(?! day| {_COUNT})) (?:working |business )?{_UNIT}s?)"
    r"|(?P<number>\d+(?:[.,]\d+)*[a-z]*)"
)

NEGATION = whole_words(r"no|not|never|closed|unable|nor")


@dataclass(frozen=True)
class Kind:
    name: str
    wanted: str
    """What a passage without it fails to say."""
    asked: re.Pattern[str]
    given: re.Pattern[str]


def _kind(name: str, wanted: str, asked: str, given: str) -> Kind:
    return Kind(name, wanted, whole_words(asked), whole_words(given))


_KINDS = (
    _kind(
        "frequency",
        "how often",
        r"how (?:often|frequently|regularly|many times)",
        rf"(?:every|each) (?:\w+ ){{0,4}}(?:{_UNIT}|mile|km|ride|wear|use)s?|(?:once|twice|times) (?:an?|per|every)"
        r"|daily|weekly|monthly|yearly|annually",
    ),
    _kind(
        "turnaround",
        "how long it takes",
        r"how (?:long(?=.*\btakes?\b)|soon|quickly|fast)",
        rf"(?:takes?|allow|ready|turnaround|needs?|done|(?:we|is|are) .*within)\b.*\b(?:{_DURATION})",
    ),
    _kind(
        "duration",
        "how long",
        rf"how (?:long|many {_UNIT}s)",
        rf"(?<!every )(?<!once )(?<!twice )(?<!\d )(?:{_DURATION})|expires?",
    ),
    _kind(
        "price",
        "what it costs",
        r"how much(?= (?:is|are|do|does|will|would|for|to|extra|deposit)\b|\W*$)|costs?|prices?|fees?"
        r"|(?<=you )charge|(?<=a )charge|(?<=any )charge|(?<=be )charged",
        rf"{_PRICE}|(?<!step )(?<!feel )free|no (?:\w+ )?(?:charge|fee|cost|deposit)|not charge|half (?:price|the)"
        rf"|{_SHARE} (?:off|of|extra|more|deposit|discount|surcharge)|(?:deposit|fee|discount) (?:is|of) {_SHARE}",
    ),
    _kind("amount", "how much", r"how (?:much|many|far|big|wide|high|heavy|hot|deep|old)", rf"{_COUNT}\w*"),
    _kind(
        "when",
        "when",
        r"what (?:times?|days?)|when(?= (?:is|are|do|does|can|should|will|would)\b)",
        rf"{_CLOCK}|{_DURATION}|\w+days?|when|before|after|once|every",
    ),
    _kind("where", "where", r"where", r"(?:at|in|on|from|behind|beside|opposite|to) (?:the|our|any|an?|\d+)"),
    _kind("why", "why", r"why", r"because|since|so that|otherwise|to (?:stop|prevent|avoid)"),
    _kind("who", "who", r"who(?= (?:is|are|do|does|can|will)\b)", r"by (?:our|an?|the)|anyone|only"),
)


def kinds_asked(text: str) -> tuple[tuple[Kind, ...], str]:
    """The kinds, and the text without the words that asked for them."""
    kinds = []
    for kind in _KINDS:
        text, count = kind.asked.subn(" ", text)
        kinds += [kind] if count else []
    return tuple(kinds), text


def figures_in(text: str) -> frozenset[tuple[str, str]]:
    """Each as its sort and a value that is the same however it is written: ("duration", "12month") for "a year"."""
    return frozenset((str(it.lastgroup), _value(it[0])) for it in _FIGURE.finditer(text))


def without_figures(text: str) -> str:
    return _FIGURE.sub(" ", text)


def _value(written: str) -> str:
    value = "".join(
        (_NUMBERS | {"a": "1", "an": "1", "every": "1"}).get(word, word) for word in written.split()
    ).removesuffix("s")
    value = re.sub(r"[:.]00(?!\d)", "", value).replace(":", ".")
    return re.sub(r"^(\d+)year", lambda years: f"{int(years[1]) * 12}month", value)
