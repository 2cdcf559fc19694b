"""Finds the names of a shop's branches in what the shop has written."""

import re
from collections.abc import Mapping
from functools import cached_property

from counterfoil_shop.accents import unaccented
from counterfoil_shop.shop import Shop

NAME = "@"
"""Stands for a name in the text that `find` returns."""

_ORDINARY = re.compile(
    r"(?:main|central|cent(?:re|er)|station|market|park|mall|square|plaza|city|town|north|south|east|west|head|home"
    r"|office|online|mobile|express|workshop|warehouse|lab|studio|kiosk|store|shop|bank|bath|reading|battery|\S{1,2}) "
)
"""Names that are everyday words too."""


class BranchNames:
    def __init__(self, names: Mapping[str, str], shop_name: str = "") -> None:
        """`names` is by key."""
        self.keys = frozenset(names)
        spellings = ((key, _words(it)) for key, name in names.items() for it in (key, re.sub("['’]", "", name), name))
        # "Danforth Phone Repair" is the whole shop, though it has a branch called Danforth.
        self._keys = {_words(shop_name): ""} | {it.removeprefix("the "): key for key, it in spellings}

    @classmethod
    def of(cls, shop: Shop) -> "BranchNames":
        return cls({key: it.name for key, it in shop.branches.items()}, shop.name)

    def find(self, text: str) -> tuple[list[str], str]:
        """The key for each name in it, and its words in lower case, each followed by a space, with `NAME` for those."""
        words = _words(text)
        keys = [key for it in self._pattern.findall(words) if (key := self._keys[it])]
        return keys, self._pattern.sub(lambda it: f"{NAME} " if self._keys[it[0]] else "", words)

    def starts(self, sentence: str) -> bool:
        """Whether it opens with a name, as "At our Danforth store" does."""
        return bool(re.match(rf"(?:(?:at|in|the|our) )*{NAME}", self.find(sentence)[1]))

    def mentioned(self, text: str, *, everyday_words: bool = False) -> frozenset[str]:
        """Unless asked, leaves out a name such as Station, which may be there as a plain word."""
        found = self._pattern.findall(_words(text))
        return frozenset(self._keys[it] for it in found if everyday_words or not _ORDINARY.fullmatch(it)) - {""}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        # Longest first, so that "North Park" is not taken for the branch "North".
        spellings = sorted(filter(None, self._keys), key=len, reverse=True)
        return re.compile(rf"(?<!\S)(?:{'|'.join(spellings) or '(?!)'})")


def _words(text: str) -> str:
    """Whatever the letter case, accents and punctuation."""
    letters = unaccented(text.casefold().replace("&", " and "))
    return "".join(f"{it} " for it in re.findall(r"[^\W_]+", letters))
