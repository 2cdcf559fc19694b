"""Works out which release a shop is running, from the installed code and the shop's folder."""

import hashlib
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.release import Release, ReleasePart
from counterfoil_orchestrator.domain.states import TABLE
from counterfoil_orchestrator.settings import Settings
from counterfoil_service.clock import Clock

LOOK_EVERY = timedelta(seconds=1)
"""At the files that take effect without a restart."""

_PACKAGES = ("shop", "service", "lookup", "retrieval", "orchestrator", "sender", "sandbox", "frontdesk", "cli")
_CONTRACTS = ("lookup", "retrieval", "orchestrator", "sender")
_READ_AT_ONCE = {"examples": ("examples", "questions.toml"), "reference": ("reference",), "cases": ("cases",)}
_NONE = "none"


class RunningRelease:
    def __init__(self, folder: Path, settings: Settings, clock: Clock) -> None:
        self._folder = folder
        self._clock = clock
        self._from_the_start = _code_parts() | _shop_parts(folder, settings)
        self._lock = threading.Lock()
        self._stamps: list[object] | None = None
        self.look()

    def __call__(self) -> Release:
        return self._release if abs(self._clock() - self._looked_at) < LOOK_EVERY else self.look()

    def look(self) -> Release:
        places = {part: [self._folder / it for it in names] for part, names in _READ_AT_ONCE.items()}
        with self._lock:
            stamps = list(_stamps(file for roots in places.values() for root in roots for file in _files(root)))
            if stamps != self._stamps:
                parts = self._from_the_start | {part: _digest(*roots) for part, roots in places.items()}
                self._release, self._stamps = Release(tuple(ReleasePart(*it) for it in parts.items())), stamps
            self._looked_at: datetime = self._clock()
            return self._release


@cache
def _code_parts() -> dict[str, str]:
    contracts = ((it, _package("counterfoil") / it / "v1") for it in _CONTRACTS)
    stores = {"orchestrator": "store/migrations", "sender": "migrations"}
    formats = (
        (it, max((_package(f"counterfoil_{it}") / place).glob("0*.py")).name[:4]) for it, place in stores.items()
    )
    code = _digest(_package("counterfoil"), *(_package(f"counterfoil_{it}") for it in _PACKAGES))
    table = {state: {trigger: sorted(ends) for trigger, ends in row.items()} for state, row in TABLE.items()}
    return {
        "build": f"{version('counterfoil')}+{code}",
        "contracts": ", ".join(f"{name} v1+{_digest(place)}" for name, place in contracts),
        "schema": ", ".join(f"{name} {number}" for name, number in formats),
        "state_table": _short(table),
    }


def _shop_parts(folder: Path, settings: Settings) -> dict[str, str]:
    """Those that are read when the shop starts."""
    own, model = _package("counterfoil_orchestrator"), settings.model
    language = own / "replies" / "languages" / "en"
    # A set has no order of its own, and would give another digest after each start.
    model_settings = model and model.model_dump(mode="json") | {"skip": sorted(model.skip)}
    return {
        "settings": _digest(folder / "shop.toml"),
        "permissions": _short([_digest(own / "access" / "rights.py"), str(settings.quotes.approval_over)]),
        "model": f"{model.name}+{_short(model_settings)}" if model else _NONE,
        "prompts": _digest(language / "prompts", folder / "prompts"),
        "templates": _digest(language / "templates", folder / "templates"),
        "routes": _digest(folder / "routes"),
    }


def _package(name: str) -> Path:
    """Where it is installed. It is not imported."""
    spec = find_spec(name)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(name)
    return Path(spec.origin).parent


def _files(root: Path) -> list[Path]:
    found = [root] if root.is_file() else root.rglob("[!.~]*")
    return sorted(it for it in found if it.parent.name != "__pycache__" and it.is_file())


def _stamps(files: Iterable[Path]) -> Iterator[object]:
    for file in files:
        with suppress(OSError):  # it may be deleted at any moment
            status = file.stat()
            yield file, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _digest(*roots: Path) -> str:
    """Of the files' names and contents, wherever the roots lie."""
    contents = []
    for root in roots:
        for file in _files(root):
            with suppress(OSError), file.open("rb") as stream:
                contents.append(
                    [file.relative_to(root.parent).as_posix(), hashlib.file_digest(stream, "sha256").hexdigest()]
                )
    return _short(contents) if contents else _NONE


def _short(value: object) -> str:
    return digest_of(value)[:8]
