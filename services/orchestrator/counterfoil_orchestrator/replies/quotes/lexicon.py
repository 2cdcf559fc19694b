"""Reads text as terms, so that "zipper replaced" and "Zip replacement" are the same two."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from importlib.resources import files
from typing import Any

from counterfoil_orchestrator.replies.quotes.spelling import is_slip, key_of, stem, words_in

_WORDS = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))
_TRADES: dict[str, dict[str, Any]] = _WORDS["trades"]
_GRAMMAR = frozenset(_WORDS["grammar"].split())
_LONGEST_PHRASE = 4
_SHARE_OF_A_TRADE = 0.3
"""A shop is in a trade if its list speaks of that at least this often, compared with its main one."""


class Kind(StrEnum):
    ITEM = "items"
    PART = "parts"
    ACTION = "actions"
    MENDING = "mending"
    FAULT = "faults"
    TRAIT = "traits"
    CHATTER = "chatter"
    GRAMMAR = "grammar"
    NUMBER = "number"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Term:
    kind: Kind
    name: str
    group: str = ""
    """An item's trade, or the family of traits of which a thing has only one."""
    written: str = ""

    @property
    def is_work(self) -> bool:
        return self.kind in (Kind.PART, Kind.ACTION)

    @property
    def is_plural(self) -> bool:
        return bool(re.search(r"[^s]s$", self.written.casefold()))


class Lexicon:
    """The words of the trades that a price list belongs to, and the list's own."""

    def __init__(self, service_names: Sequence[str], units: Iterable[str] = ()) -> None:
        self.trades = _trades_of(service_names)
        own = [_TRADES[trade] for trade in self.trades]
        self.usual_materials = {it for trade in own for it in trade.get("usual", "").split()}
        self.usual_item = next(_entries(own[0]["items"]))[1][0] if own else ""
        self.usual_parts = parts_of(self.trades[0]) if own else set()
        self.own_words: set[str] = set()
        self._parents: dict[str, str] = {}
        self._meanings: dict[str, tuple[Term, ...]] = {}
        self._spellings: set[str] = set()
        for trade, section in _TRADES.items():
            self._learn({"items": section["items"]}, trade)
        self._learn(_WORDS, "")
        for trade in reversed(self.trades):
            self._learn(_TRADES[trade], trade)
        for section in own:
            self._learn_phrases(section.get("phrases", ""))
        for term in (term for name in service_names for term in self.read(name, as_typed=False)):
            if term.kind is Kind.UNKNOWN:
                self._meanings[stem(term.name)] = (Term(Kind.PART, stem(term.name)),)
                self._spellings.add(term.name)
                self.own_words.add(stem(term.name))

        for unit in units:
            self._meanings.setdefault(stem(unit), (Term(Kind.CHATTER, unit),))

    def read(self, text: str, *, as_typed: bool = True) -> list[Term]:
        written = words_in(text)
        words = [word.casefold() for word in written]
        words = [self._corrected(word) for word in words] if as_typed else words
        terms: list[Term] = []
        start = 0
        while start < len(words):
            length, meaning = self._longest_at(words[start : start + _LONGEST_PHRASE])
            terms += (replace(term, written=" ".join(written[start : start + length])) for term in meaning)
            start += length
        return terms

    def lineage(self, item: str) -> list[str]:
        """The item, and each wider kind of thing that it is."""
        return [item, *self.lineage(self._parents[item])] if item in self._parents else [item]

    def _longest_at(self, words: list[str]) -> tuple[int, tuple[Term, ...]]:
        for length in range(len(words), 1, -1):
            if meaning := self._meanings.get(key_of(words[:length])):
                return length, meaning
        return 1, self._meaning(words[0]) or (Term(Kind.UNKNOWN, words[0]),)

    def _meaning(self, word: str) -> tuple[Term, ...]:
        if word in _GRAMMAR:
            return (Term(Kind.GRAMMAR, word),)
        if any(map(str.isdigit, word)) or word in NUMBER_WORDS:
            return (Term(Kind.NUMBER, word),)
        if meaning := self._meanings.get(stem(word)):
            return meaning
        again = self._meanings.get(stem(word[2:]), ()) if word.startswith("re") else ()
        return again if any(term.is_work for term in again) else ()

    def _corrected(self, word: str) -> str:
        if self._meaning(word):
            return word
        meant = sorted(it for known in self._spellings for it in (known, known + "s") if is_slip(word, it))
        return meant[0] if len({self._meaning(it) for it in meant}) == 1 else word

    def _learn(self, section: Mapping[str, Any], trade: str) -> None:
        for kind in (Kind.CHATTER, Kind.ITEM, Kind.FAULT, Kind.MENDING, Kind.ACTION, Kind.PART):
            for parent, names in _entries(section.get(kind, "")):
                self._enter(names, Term(kind, names[0], trade if kind is Kind.ITEM else ""))
                if parent:
                    self._parents[names[0]] = parent
        for family, traits in section.get(Kind.TRAIT, {}).items():
            for _, names in _entries(traits):
                self._enter(names, Term(Kind.TRAIT, names[0], family))

    def _learn_phrases(self, phrases: str) -> None:
        plain = dict(self._meanings)
        for phrase in filter(str.strip, re.split(r"[;\n]", phrases)):
            names, meaning = phrase.split("=")
            terms = (term for it in meaning.split("+") for term in plain[key_of(it.split())])
            self._enter(names.split(","), *terms)

    def _enter(self, names: Sequence[str], *terms: Term) -> None:
        for name in names:
            self._meanings[key_of(name.split())] = terms
            self._spellings.update(name.split())


NUMBER_WORDS = {
    **dict(zip(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], range(2, 11), strict=True)),
    "eleven": 11,
    "twelve": 12,
    "dozen": 12,
    "fifteen": 15,
    "twenty": 20,
    "couple": 2,
}


def has_models(item: Term) -> bool:
    """A number after it says which model it is."""
    return item.kind is Kind.ITEM and bool(_TRADES.get(item.group, {}).get("has_models"))


def parts_of(trade: str) -> set[str]:
    return {names[0] for _, names in _entries(_TRADES[trade]["parts"])}


def _entries(text: str) -> Iterator[tuple[str, list[str]]]:
    for line in text.replace(",\n", ", ").splitlines():
        parent, _, things = line.rpartition(">")
        for thing in filter(str.strip, things.split(";")):
            yield parent.strip(), [name.strip() for name in thing.split(",")]


def _trades_of(service_names: Sequence[str]) -> list[str]:
    """The main one first."""
    services = [{stem(word.casefold()) for word in words_in(name)} for name in service_names]
    mentions: Counter[str] = Counter()
    for trade, section in _TRADES.items():
        text = "\n".join(section.get(kind, "") for kind in (Kind.ITEM, Kind.PART, Kind.MENDING))
        known = {key_of(name.split()) for _, names in _entries(text) for name in names}
        mentions[trade] = sum(len(known & service) for service in services)
    enough = max(_SHARE_OF_A_TRADE * max(mentions.values()), 1)
    return [trade for trade, count in mentions.most_common() if count >= enough]
