"""The `[reference.files."NAME"]` tables of `shop.toml`, which may hold the metadata of files with no front matter."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from counterfoil_retrieval.reading.metadata import BadMetadata, Metadata, read_metadata
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import read_settings, setting_problem
from counterfoil_shop.shop import ALL_BRANCHES, Shop

REFERENCE_FOLDER = "reference"

_FILES = ("reference", "files")
_SHAPE = 'Give each file a table such as `[reference.files."guarantee.pdf"]`.'

_Keys = tuple[str, ...]


class _Settings(BaseModel):
    branches: dict[str, Any]
    """Required, so that a file which an editor has just emptied is not taken for one with no tables."""
    # Checked a table at a time, so that a mistake in one costs only its own file.
    reference: dict[str, Any] = {}


@dataclass(frozen=True)
class Entry:
    name: str
    """As written."""
    keys: _Keys
    """Where its table is."""
    metadata: Metadata | None
    """None if the table has a mistake."""
    branch: str = ALL_BRANCHES
    problems: tuple[Problem, ...] = ()

    @property
    def path(self) -> str:
        return f"{REFERENCE_FOLDER}/{self.name.removeprefix(f'{REFERENCE_FOLDER}/')}"


@dataclass(frozen=True)
class Listing:
    entries: Mapping[str, Entry] = field(default_factory=dict)
    """By `spelling`."""
    problems: tuple[Problem, ...] = ()
    """Those that are no one file's."""


def spelling(name: str) -> str:
    """A file's name without the differences that Windows and macOS overlook, with or without `reference/`."""
    plain = unicodedata.normalize("NFC", name).strip().casefold().replace("\\", "/")
    return plain.removeprefix("./").removeprefix(f"{REFERENCE_FOLDER}/")


def table_for(path: str) -> str:
    return f'`[reference.files."{path.removeprefix(f"{REFERENCE_FOLDER}/")}"]`'


def read_listing(shop_folder: Path, shop: Shop) -> Listing:
    """Raises `ShopError` only if `shop.toml` cannot be read at all."""
    section = dict(read_settings(shop_folder, _Settings).reference)
    problem = partial(setting_problem, shop_folder, fatal=False)
    files = section.pop("files", {})
    problems = [problem(("reference", key), f"`reference.{key}` is not a setting. {_SHAPE}") for key in section]
    entries: dict[str, Entry] = {}
    for keys, table in _tables(_FILES, files):
        name = ".".join(keys[len(_FILES) :])
        if not name or not isinstance(table, dict):
            problems.append(problem(keys, _SHAPE))
            continue
        if spelling(name) in entries:
            twice = problem(keys, f'"{name}" has two tables. The file is left out.')
            entries[spelling(name)] = Entry(name, keys, None, problems=(twice,))
        else:
            entries[spelling(name)] = _entry(shop_folder, name, keys, table, shop)
    return Listing(entries, tuple(problems))


def _entry(shop_folder: Path, name: str, keys: _Keys, table: dict[str, Any], shop: Shop) -> Entry:
    def problem(place: _Keys, message: str) -> Problem:
        return setting_problem(shop_folder, place, f'{message} "{name}" is left out.', fatal=False)

    try:
        metadata = read_metadata((((*keys, key), key, value) for key, value in table.items()), problem, shop)
    except BadMetadata as error:
        return Entry(name, keys, None, error.branch, error.problems)
    return Entry(name, keys, metadata, metadata.branch or ALL_BRANCHES)


def _tables(keys: _Keys, value: object) -> Iterator[tuple[_Keys, object]]:
    """A name typed without its quotes, as in `[reference.files.hours.pdf]`, arrives as a table within a table."""
    if isinstance(value, dict) and (keys == _FILES or (value and all(isinstance(it, dict) for it in value.values()))):
        for key, inner in value.items():
            yield from _tables((*keys, key), inner)
    else:
        yield keys, value
