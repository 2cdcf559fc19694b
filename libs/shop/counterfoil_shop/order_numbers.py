"""The shape of a shop's order numbers. Lookup reads them in the export, and the orchestrator in messages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated

from pydantic import AfterValidator, Field

_GAP = r"[\s\-‐-―_./#:]{0,3}"


@dataclass(frozen=True)
class NumberFormat:
    """A shape such as "WO-#####", in which each # is a digit."""

    shape: str

    @cached_property
    def digits(self) -> int:
        return self.shape.count("#")

    @cached_property
    def prefix_pattern(self) -> str:
        """A regular expression for what comes before the first digit, however it is spaced. May be empty."""
        return "".join(re.escape(part) + _GAP for part in re.findall(r"[^\W_]+", self.shape.partition("#")[0]))

    @cached_property
    def body_pattern(self) -> str:
        """A regular expression for the rest, with a group for each run of digits."""
        parts = re.findall(r"#+|[^\W_]+", self.shape[self.shape.index("#") :])
        return _GAP.join(rf"([0-9]{{{len(part)}}})" if "#" in part else re.escape(part) for part in parts)

    @cached_property
    def _whole(self) -> re.Pattern[str]:
        return re.compile(rf"#?\s*(?:{self.prefix_pattern})?{self.body_pattern}", re.IGNORECASE)

    def read(self, written: str) -> str | None:
        """The number in this format's own spelling, or None if it does not fit. The prefix may be left out."""
        if not (found := self._whole.fullmatch(written.strip())):
            return None
        runs = iter(found.groups())
        return re.sub("#+", lambda _: next(runs), self.shape)


def spellings(written: str, shapes: Iterable[str]) -> list[str]:
    """The full numbers that `written` can stand for: none if malformed, several if only a prefix would tell."""
    return list(dict.fromkeys(filter(None, (number_format(shape).read(written) for shape in shapes))))


def is_in_full(written: str, shapes: Iterable[str]) -> bool:
    """Whether it has the prefix too, in any case or spacing. In a format with no prefix, the digits are enough."""
    return any(_characters(written) == _characters(it) for it in spellings(written, shapes))


def _characters(number: str) -> str:
    return "".join(filter(str.isalnum, number)).casefold()


def _has_digits(shape: str) -> str:
    if "#" not in shape:
        raise ValueError(f'"{shape}" needs a # for each digit, as in "WO-#####"')
    return shape.strip()


number_format = cache(NumberFormat)

IdFormats = Annotated[tuple[Annotated[str, AfterValidator(_has_digits)], ...], Field(min_length=1)]
"""The type of `orders.id_formats`."""
