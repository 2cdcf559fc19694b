"""Reads the operations that are built in, and what a shop has written in `prompts/`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from counterfoil_orchestrator.replies.model import overriding
from counterfoil_orchestrator.replies.model.operation import Metadata, Operation
from counterfoil_orchestrator.replies.model.overriding import Mistake, Override
from counterfoil_orchestrator.replies.own_route import a_name, name_of
from counterfoil_orchestrator.replies.text.words import LANGUAGE
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.shop_files.model_setup import REPLACED, setup_problems
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.settings_file import line_of, parse_toml, read_settings
from counterfoil_shop.text_files import read_text

FOLDER = "prompts"
BUILT_IN = Path(str(LANGUAGE / FOLDER))
PROMPT, METADATA, PREFERENCES = "prompt.md", "operation.toml", "preferences.md"
MAX_FILE_BYTES = 50_000

_NOT_OURS = ("readme", "readme.md", "readme.txt", "thumbs.db", "desktop.ini")
_LAYOUT = f"The files that are read are {PREFERENCES}, NAME/{PROMPT} and NAME/{METADATA}, here or in a branch's folder."


@dataclass(frozen=True)
class _File:
    place: str
    text: str


_Files = dict[str, _File]
_Layer = defaultdict[str, _Files]
"""The files of each operation. Those of none are under the empty name."""


def read_operations(folder: Path, settings: Settings) -> dict[str, dict[str, Operation]]:
    """For each branch, by name: its own, over the shop's, over the built-in ones. Raises `ShopError`."""
    problems: list[Problem] = []
    built_in, written = _layers(BUILT_IN, settings, problems), _layers(folder / FOLDER, settings, problems)
    by_branch = {key: _stacked(built_in[None], [written[None], written[key]], problems) for key in settings.branches}
    if problems:
        raise ShopError(sorted(set(problems)))
    return by_branch


def check(folder: Path) -> list[Problem]:
    settings = read_settings(folder, Settings)
    return setup_problems(folder, settings, read_operations(folder, settings)) if settings.model else []


def _layers(root: Path, settings: Settings, problems: list[Problem]) -> Mapping[str | None, _Layer]:
    """By branch, with the shop's under None."""
    layers: defaultdict[str | None, _Layer] = defaultdict(lambda: defaultdict(dict))
    for file in sorted(root.rglob("*")):
        parts, name = file.relative_to(root).parts, file.name.lower()
        if file.is_dir() or name in _NOT_OURS or name.endswith("~") or any(it[0] in ".~" for it in parts):
            continue
        place = "/".join([FOLDER, *parts])
        try:
            branch, operation = _home(parts[:-1], name, settings)
            if twin := layers[branch][operation].get(name):
                raise ValueError(f"{twin.place} is the same file under another spelling. Keep one of them.")
            layers[branch][operation][name] = _File(place, read_text(file, MAX_FILE_BYTES))
        except ValueError as error:
            problems.append(Problem(place, 0, f"{str(error).rstrip('.')}."))
    return layers


def _home(folders: tuple[str, ...], name: str, settings: Settings) -> tuple[str | None, str]:
    """The branch and the operation that a file is for."""
    if name == PREFERENCES:
        scope, operation = folders, ""
    elif name in (PROMPT, METADATA) and folders:
        scope, operation = folders[:-1], a_name(name_of(folders[-1]))
    else:
        raise ValueError(_LAYOUT)
    if operation in REPLACED:
        raise ValueError(f"{REPLACED[operation]} Delete this folder, and put any change that you still need in read/.")
    written = "/".join(scope)
    if not (branch := settings.branch_key(written)) and scope:
        raise ValueError(f'There is no branch "{written}". The branches are: {", ".join(settings.branches)}.')
    return branch, operation


def _stacked(built_in: _Layer, own: list[_Layer], problems: list[Problem]) -> dict[str, Operation]:
    originals = {name: _new(name, files, ()) for name, files in built_in.items()}
    operations, preferences = dict(originals), []
    for name, files in (it for layer in own for it in layer.items() if it[1]):
        try:
            if not name:
                preferences.append(files[PREFERENCES].text.strip())
            elif name in operations:
                operations[name] = _overridden(operations[name], files)
            else:
                operations[name] = originals[name] = _own(name, files, operations)
        except ShopError as error:
            problems += error.problems
    style = "\n".join(filter(None, preferences))
    return {
        name: overriding.labelled(overriding.with_preferences(it, style), originals[name])
        for name, it in operations.items()
    }


def _new(name: str, files: _Files, others: Iterable[str]) -> Operation:
    if missing := {PROMPT, METADATA} - set(files):
        hint = "".join(f" Did you mean to override {it}?" for it in get_close_matches(name, list(others), 1))
        message = f"{name} is a new operation, so it needs {missing.pop()} too.{hint}"
        raise ShopError(Problem(it.place, 0, message) for it in files.values())
    return Operation(name, _prompt(files[PROMPT]), parse_toml(files[METADATA].place, files[METADATA].text, Metadata))


def _own(name: str, files: _Files, others: Iterable[str]) -> Operation:
    operation = _new(name, files, others)
    _refuse(files[METADATA], overriding.mistakes_in_new(operation.metadata))
    return operation


def _overridden(base: Operation, files: _Files) -> Operation:
    metadata = files.get(METADATA, _File("", ""))
    override = parse_toml(metadata.place, metadata.text, Override)
    _refuse(metadata, overriding.mistakes_in_override(override, base))
    return overriding.overridden(base, _prompt(files[PROMPT]) if PROMPT in files else None, override)


def _prompt(file: _File) -> str:
    if not file.text.strip():
        raise ShopError([Problem(file.place, 0, "This is empty. Write the prompt, or delete the file.")])
    return file.text.strip()


def _refuse(file: _File, mistakes: Iterable[Mistake]) -> None:
    if problems := [Problem(file.place, line_of(file.text, path), message) for path, message in mistakes]:
        raise ShopError(problems)
