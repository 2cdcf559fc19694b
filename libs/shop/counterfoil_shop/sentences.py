"""Where sentences end. In doubt two stay together, since half a sentence quoted alone can mislead."""

import re
from collections.abc import Iterator
from itertools import pairwise

_LONGEST_WORD = 40
_CLOSERS = "\"'”’)]"
_STOPS = (".", "!", "?", "…", "。")
_POSSIBLE_END = re.compile(r"""[.!?…]["'”’)\]]*\s++(?=\S)""")
_DOTTED_LETTERS = re.compile(r"(?:\d[\d.:]*)?(?:[^\W\d_]\.)+")
"""Initials and the like: "J.", "U.S.", "5p.m."."""


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NEVER_LAST = _words("e.g. i.e. eg. ie. cf. vs. mr. mrs. ms. mx. prof.")
_BEFORE_A_NUMBER = _words("no. nos. nr. fig. art.")
_SOMETIMES_LAST = _words(
    "st. rd. ave. blvd. dr. ln. hwy. sq. mt. ft. ste. apt. bldg. dept. co. inc. ltd. bros. jr. sr. "
    "etc. approx. incl. excl. est. min. mins. max. hr. hrs. tel. ext. ref. oz. lb. lbs. "
    "mon. tue. tues. wed. thu. thur. thurs. fri. sat. sun. jan. feb. mar. apr. jun. jul. aug. sep. sept. oct. nov. dec."
)
_OPENERS = _words(
    "A After All An Ask At Before Bring But Call Do Each Every For If In It Never On Our Please That The There "
    "These They This To Use We When You Your"
)
"""Capitalised, these begin a sentence and are seldom names."""


def split_sentences(text: str) -> list[str]:
    text = " ".join(text.split())
    return [text[start:end].rstrip() for start, end in pairwise([0, *sentence_starts(text), len(text)]) if text]


def sentence_starts(text: str) -> Iterator[int]:
    """Of each but the first."""
    for end in _POSSIBLE_END.finditer(text):
        last_word = text[max(0, end.start() - _LONGEST_WORD) : end.start() + 1].split()[-1]
        if _ends_sentence(last_word, text[end.end() : end.end() + _LONGEST_WORD]):
            yield end.end()


def is_finished(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith(_STOPS)


def finished(text: str) -> str:
    """With a full stop, if it has none."""
    return text if is_finished(text) else f"{text.rstrip(' ,;:')}."


def led(lead: str, text: str) -> str:
    """With the words that introduce it, if there are any."""
    if not lead:
        return text
    return f"{lead} {text}" if lead.endswith("?") else f"{lead.rstrip(' :')}: {text}"


def _ends_sentence(last_word: str, following: str) -> bool:
    word = re.split(r"[-–/(\[\"“]", last_word.casefold())[-1]
    if following[0].islower() or word in _NEVER_LAST:
        return False
    if word in _BEFORE_A_NUMBER:
        return not following[0].isdigit()
    if word in _SOMETIMES_LAST or _DOTTED_LETTERS.fullmatch(word):
        return re.split(r"\W", following)[0] in _OPENERS
    return True
