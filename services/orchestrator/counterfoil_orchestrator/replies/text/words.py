"""Words: where each stands, what it stems from, and the lists that the language supplies."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files

import snowballstemmer

from counterfoil_orchestrator.replies.text.spans import Span, fold, phrases

LANGUAGE = files("counterfoil_orchestrator.replies") / "languages" / "en"
LISTS: dict[str, list[str]] = tomllib.loads((LANGUAGE / "words.toml").read_text("utf-8"))

_WORD = re.compile(r"\d+(?:[.,:]\d+)+|\w+(?:['-]\w+)*|[^\s\ufe0f\u200d\U0001f3fb-\U0001f3ff]")
"""A mark or an emoji is a word too. What only colours or joins an emoji is not."""


def any_of(*lists: str) -> str:
    return f"(?:{'|'.join(entry for it in lists for entry in LISTS[it])})"


def words(text: Span) -> list[Span]:
    return text.find(_WORD)


def spelt(word: str) -> str:
    """The models' vocabulary has no emoji, and would take a thumb up for an angry face."""
    return unicodedata.name(word, word).lower() if len(word) == 1 and unicodedata.category(word) == "So" else word


@lru_cache(20_000)
def stem(word: str) -> str:
    # A stemmer keeps the word that it is at, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@lru_cache(20_000)
def stems(text: str) -> frozenset[str]:
    """Of the words that say something."""
    found = re.findall(r"[^\W_]+(?:'[a-z]+)?", fold(text))
    return frozenset(stem(it) for it in found if not phrases(any_of("articles")).fullmatch(it))


def stems_beside(text: Span, *lists: str) -> frozenset[str]:
    """Those of the words that none of these lists has."""
    return stems(phrases(any_of(*lists)).sub(" ", text.folded))
