"""The examples that the classifier learns from: one file for each label, one example on each line."""

import re
from importlib.resources import files

from counterfoil_orchestrator.domain.enquiry import Route
from counterfoil_orchestrator.replies.routing.spelling import plain

BACKGROUND = "background"
"""A statement that asks for nothing, such as "I left them on Tuesday". It is a label, but never a need's route."""

OPT_OUT = "opt_out"
"""A wish for no more messages. It is looked for apart from the needs, and is no route either."""

LABELS = (*(route.value for route in Route), BACKGROUND, OPT_OUT)

Example = tuple[str, str]

_ITEMS = (
    "shoe boot sandal trainer sneaker loafer brogue stiletto bike bicycle pushie scooter phone mobile smartphone "
    "iphone ipad tablet laptop macbook computer console camera tv printer drone watch clock ring necklace bracelet "
    "earring pendant brooch bangle jacket coat blazer dress suit trouser pant jean skirt blouse gown shirt saree kurta "
    "curtain bag handbag purse wallet suitcase briefcase backpack belt guitar violin cello flute clarinet saxophone "
    "sax trumpet trombone piano ukulele amp turntable mower lawnmower drill chainsaw strimmer trimmer vacuum hoover "
    "dryer washer dishwasher fridge oven microwave toaster kettle blender mixer racket lamp"
)
_ITEM = re.compile(
    rf"\b(?<!\bto )(?<!\byou )(?<!please )(?<!^)(?:{'|'.join(_ITEMS.split())})(?:e?s)?\b(?! (?:number|me)\b)"
)
_POLITENESS = re.compile(
    r"^(?:(?:please|just|(?:can|could|would) (?:you|someone|somebody)(?: please)?|i (?:am|was|just"
    r"|would like to|wanted to))"
    r" ){0,3}(?:tell me|let me know|confirm|check|advise|ask|know|see|wondering|wondered|checking) "
    r"(?:if |whether |(?=(?:what|when|where|how) ))"
)


def without_trade(words: str) -> str:
    """What the classifier reads. It would otherwise go by the item named, or by how politely a question begins."""
    return _ITEM.sub("item", _POLITENESS.sub("", words))


def example_lines(text: str) -> list[tuple[int, str]]:
    """Each example with its line number. A comment starts with "# ", since a message can start with "#10421"."""
    lines = enumerate((line.strip() for line in text.splitlines()), 1)
    return [(number, line) for number, line in lines if plain(line) and not line.startswith("# ")]


def with_built_in(own: list[Example]) -> list[Example]:
    """All that there is to learn, spelt as the cascade will ask. The shop's label wins where the words are the same."""
    folder = files(__package__) / "examples"
    built_in = [
        (line, label) for label in LABELS for _, line in example_lines((folder / f"{label}.txt").read_text("utf-8"))
    ]
    return list({without_trade(plain(text)): label for text, label in built_in + own}.items())
