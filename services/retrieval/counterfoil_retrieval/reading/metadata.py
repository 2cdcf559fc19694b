"""What a reference file's owner says about it. The keys are the same in front matter and in `shop.toml`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from functools import partial
from typing import Any, TypeVar

from counterfoil_retrieval.reading.dates import read_date
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.shop import ALL_BRANCHES, Shop

_OTHER_NAMES = {"last_updated": "updated", "validuntil": "valid_until", "expires": "valid_until"}
_ABOUT_EXPIRY = re.compile(r"valid|expir|until|^ends?(?:_|$)")
_PLACES = ("branch", "store", "shop", "location")
_BLANK = ("", "~", "null")
_YES_OR_NO = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}

Place = TypeVar("Place")


@dataclass(frozen=True)
class Metadata:
    """Whatever is not stated is empty."""

    owner: str = ""
    branch: str = ""
    updated: date | None = None
    valid_until: date | None = None
    public: bool = False
    title: str = ""


class BadMetadata(ShopError):
    def __init__(self, problems: Iterable[Problem], branch: str) -> None:
        super().__init__(problems)
        self.branch = branch
        """Whose staff should hear of it."""


def read_metadata(
    entries: Iterable[tuple[Place, str, object]], problem: Callable[[Place, str], Problem], shop: Shop
) -> Metadata:
    """Each entry is where it was written, its key and its value. Raises `BadMetadata` with every mistake."""
    as_date = partial(read_date, country=shop.country)
    readers: dict[str, Callable[[str], Any]] = {
        "owner": str,
        "branch": partial(_branch, shop=shop),
        "updated": as_date,
        "valid_until": as_date,
        "public": _yes_or_no,
        "title": str,
    }

    values: dict[str, Any] = {}
    given: set[str] = set()
    problems, about_branch = [], []
    for place, written, value in entries:
        key = re.sub(r"[\s-]+", "_", written.strip().casefold())
        key = _OTHER_NAMES.get(key, key)
        if key not in readers:
            # Other tools' keys are welcome, but to pass over a misspelt expiry would keep a notice alive for ever.
            if _ABOUT_EXPIRY.search(key) or get_close_matches(key, ["valid_until"], cutoff=0.75):
                problems.append(problem(place, f"`{key}` is not a setting. Did you mean `valid_until`?"))
            elif get_close_matches(key, _PLACES, cutoff=0.8) or shop.branch_key(str(value).strip("[]'")):
                about_branch.append(problem(place, f"`{key}` is not a setting. Did you mean `branch`?"))
        elif key in given:
            problems.append(problem(place, f"`{key}` is given twice."))
        elif value not in _BLANK or key == "branch":
            given.add(key)
            try:
                values[key] = readers[key](_plain(value))
            except ValueError as error:
                problems.append(problem(place, f"`{key}`: {error}."))
    if "branch" not in given:  # or a slip of the finger would give one branch's file to all
        problems += about_branch
    if problems:
        raise BadMetadata(problems, values.get("branch", ALL_BRANCHES))
    return Metadata(**values)


def _plain(value: object) -> str:
    if isinstance(value, list | dict):
        raise ValueError("give one value, without brackets or a list")
    return " ".join(str(value).split()).encode(errors="replace").decode()


def _yes_or_no(written: str) -> bool:
    if written.casefold() not in _YES_OR_NO:
        raise ValueError(f'"{written}" is neither yes nor no')
    return _YES_OR_NO[written.casefold()]


def _branch(written: str, shop: Shop) -> str:
    if key := shop.branch_key(written):
        return key
    if written.casefold() in (ALL_BRANCHES, "all branches"):
        return ALL_BRANCHES
    raise ValueError(f'"{written}" is not a branch. Use one of: {", ".join([ALL_BRANCHES, *shop.branches])}')
