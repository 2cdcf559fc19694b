"""Reads and changes `questions.toml`, where the owner lists questions with what answers each, or its route."""

import os
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import tomlkit
from filelock import BaseFileLock, FileLock

from counterfoil.errors import Invalid
from counterfoil_orchestrator.domain.search import AcceptedQuestion
from counterfoil_orchestrator.replies.own_route import name_of
from counterfoil_orchestrator.replies.understand.examples import LABELS
from counterfoil_service.environment import state_folder
from counterfoil_shop.problems import Problem, ShopError

QUESTIONS_FILE = "questions.toml"
MAX_QUESTION_CHARACTERS = 500

_MEANINGS = ("source", "service", "route")
_ENTRY_START = re.compile(r"\s*\[\[\s*questions\s*\]\]")


@dataclass(frozen=True)
class Origin:
    """How a question came to be accepted."""

    task: str
    confirmed_by: str
    accepted_by: str
    accepted_at: datetime


def read_accepted(folder: Path) -> tuple[list[AcceptedQuestion], list[Problem]]:
    """A mistake is never fatal: without an entry, its question just waits for a clerk again."""
    try:
        text, entries = _read(folder)
    except ShopError as error:
        return [], list(error.problems)
    lines = [number for number, line in enumerate(text.split("\n"), 1) if _ENTRY_START.match(line)]
    accepted, problems = [], []
    for number, entry in enumerate(entries):
        if mistake := _mistake_in(folder, entry):
            line = lines[number] if len(lines) == len(entries) else 0
            problems.append(Problem(QUESTIONS_FILE, line, f"{mistake} The question is left out.", fatal=False))
        else:
            accepted.append(_accepted(entry))
    return accepted, problems


def check(folder: Path) -> list[Problem]:
    return read_accepted(folder)[1]


def accept(folder: Path, question: AcceptedQuestion, origin: Origin) -> bool:
    """False if it was listed already. The rest of the file stays as it is, and a reader sees all of it or none."""
    new = _accepted(asdict(question))
    fields = {key: value for key, value in asdict(new).items() if value}
    if mistake := _mistake_in(folder, fields):
        raise Invalid(mistake)
    with _lock(folder):
        text, _ = _read(folder)
        if new in read_accepted(folder)[0]:
            return False
        entry = tomlkit.dumps({"questions": [fields | {"origin": asdict(origin)}]})
        text = f"{text.rstrip()}\n\n{entry}".lstrip()
        _entries(text)  # A list written as `questions = [...]` cannot be added to this way.
        _write(folder, text)
    return True


def count_from(folder: Path, task_ids: Collection[str]) -> int:
    """How many of the questions were asked in these tasks."""
    return sum(_task_of(entry) in task_ids for entry in _read(folder)[1])


def remove_from(folder: Path, task_ids: Collection[str]) -> None:
    with _lock(folder):
        text, entries = _read(folder)
        if doomed := [number for number, entry in enumerate(entries) if _task_of(entry) in task_ids]:
            document: Any = tomlkit.parse(text)
            for number in reversed(doomed):
                del document["questions"][number]
            _write(folder, document.as_string())


def _task_of(entry: Mapping[str, object]) -> str:
    origin = entry.get("origin")
    return str(origin.get("task")) if isinstance(origin, dict) else ""


def _lock(folder: Path) -> BaseFileLock:
    return FileLock(state_folder(folder, "orchestrator") / "questions.lock")


def _write(folder: Path, text: str) -> None:
    draft = folder / f".{QUESTIONS_FILE}.new"
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / QUESTIONS_FILE)


def _accepted(entry: Mapping[str, object]) -> AcceptedQuestion:
    meanings = {key: str(entry.get(key, "")).strip() for key in _MEANINGS}
    return AcceptedQuestion(question=" ".join(str(entry["question"]).split()), **meanings)


def _read(folder: Path) -> tuple[str, list[dict[str, object]]]:
    try:
        text = (folder / QUESTIONS_FILE).read_text("utf-8-sig")
    except FileNotFoundError:
        return "", []
    except UnicodeDecodeError:
        raise _unusable("This is not UTF-8 text. Save it again with the encoding set to UTF-8.") from None
    except OSError as error:
        raise _unusable(f"This cannot be read: {error.strerror}.") from None
    return text, _entries(text)


def _entries(text: str) -> list[dict[str, object]]:
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise _unusable(f"This is not valid TOML: {error}.", int(place[1]) if place else 0) from None
    entries = document.pop("questions", [])
    if document or not isinstance(entries, list) or not all(isinstance(it, dict) for it in entries):
        raise _unusable("Start each question with the line `[[questions]]`.")
    return entries


def _unusable(message: str, line: int = 0) -> ShopError:
    return ShopError([Problem(QUESTIONS_FILE, line, f"{message} The file is left out.", fatal=False)])


def _mistake_in(folder: Path, entry: dict[str, object]) -> str:
    if unknown := sorted(entry.keys() - {"question", *_MEANINGS, "origin"}):
        return f"`{unknown[0]}` is not one of `question`, `source`, `service`, `route` and `origin`."
    if not (given := [it for it in _MEANINGS if it in entry]):
        return "Give the `source` or the `service` that answers it, or its `route`."
    if "source" in given and "service" in given:
        return "Give a `source` or a `service`, not both."
    for key in (*given, "question"):
        if not isinstance(value := entry.get(key), str) or not value.strip():
            return f"`{key}` should be some text in quotes."
    if len(str(entry["question"])) > MAX_QUESTION_CHARACTERS:
        return f"A question can have at most {MAX_QUESTION_CHARACTERS} characters."
    new = _accepted(entry)
    return (new.route and _mistake_in_route(folder, new.route)) or (
        new.source and _mistake_in_source(folder, new.source)
    )


def _mistake_in_route(folder: Path, route: str) -> str:
    known = [*LABELS, *(name_of(it.parent.name) for it in sorted(folder.glob("routes/*/route.toml")))]
    return "" if route in known else f"`route` should be one of: {', '.join(known)}."


def _mistake_in_source(folder: Path, source: str) -> str:
    path, _, heading = source.partition("#")
    if not heading or not path.startswith("reference/") or ".." in Path(path).parts:
        return '`source` should be a file and a heading, such as "reference/visiting.md#Parking".'
    return "" if os.path.isfile(folder / path) else f"There is no file {path}."  # noqa: PTH113 (it never raises)
