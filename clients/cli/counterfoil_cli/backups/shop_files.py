"""Which of a shop's own files a backup holds. They are listed, since the folder may hold anything else besides."""

import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel

from counterfoil_shop.newest_file import newest_file
from counterfoil_shop.secrets import secret_files
from counterfoil_shop.settings_file import SETTINGS_FILE, read_settings

_ALWAYS = (SETTINGS_FILE, "questions.toml", "reference", "templates", "cards", "examples", "routes", "prompts", "cases")


class _Orders(BaseModel):
    source: str = ""


class _Quotes(BaseModel):
    prices: str = ""


class Outline(BaseModel):
    """No more of `shop.toml` than this, so that a mistake in the rest does not stop a backup."""

    name: str
    orders: _Orders = _Orders()
    quotes: _Quotes = _Quotes()


def outline_of(folder: Path) -> Outline:
    return read_settings(folder, Outline)


def listed(folder: Path) -> dict[str, Path]:
    """By path in the folder. An export or price list that is kept elsewhere is left out."""
    folder, outline, secrets = folder.resolve(), outline_of(folder), secret_files(folder)
    export = newest_file(folder, outline.orders.source, besides=outline.quotes.prices)
    named = (Path(os.path.normpath(folder / it)) for it in (export, outline.quotes.prices))
    files = [file for name in _ALWAYS for file in _files_at(folder / name)]
    files += (it for it in named if it.is_file() and it.is_relative_to(folder))
    return {it.relative_to(folder).as_posix(): it for it in files if it.resolve() not in secrets}


def put_back(unpacked: Path, times: Mapping[str, float], folder: Path) -> list[str]:
    """Overwrites nothing. `shop.toml` comes last, so that a folder which has it has the rest."""
    missing = sorted((it for it in times if not (folder / it).exists()), key=lambda it: it == SETTINGS_FILE)
    for name in missing:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        os.utime(unpacked / name, (times[name], times[name]))
        shutil.move(unpacked / name, folder / name)
    return missing


def _files_at(path: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Links are followed, but not in a circle. Hidden files are an editor's or version control's."""
    if path.is_file():
        yield path
    elif path.is_dir() and path.resolve() not in above:
        for inner in sorted(it for it in path.iterdir() if not it.name.startswith(".")):
            yield from _files_at(inner, above | {path.resolve()})
