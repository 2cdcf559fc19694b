"""A service's part in `counterfoil backup` and `counterfoil restore`, since nothing else may open its store."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from counterfoil.errors import Invalid
from counterfoil_service import copies
from counterfoil_service.copies import Place
from counterfoil_service.database import Database
from counterfoil_service.environment import state_folder
from counterfoil_service.postgresql import url_from_environment

Prepare = Callable[[Path, Place, list[str]], Mapping[str, object]]
"""Takes the copy, the store that it will replace and any arguments. Says what it did to the copy."""


@dataclass(frozen=True)
class Keeper:
    service: str
    file_name: str
    migrations: Path
    prepare: Prepare

    @property
    def commands(self) -> dict[str, Callable[[Path, list[str]], None]]:
        return {"copy-store": self._copy, "prepare-copy": self._prepare, "put-copy-back": self._put_back}

    def _copy(self, folder: Path, arguments: list[str]) -> None:
        with self._explaining("copied"):
            copies.copy(self._place(folder), self.migrations, Path(arguments[0]))

    def _prepare(self, folder: Path, arguments: list[str]) -> None:
        """It changes only the copy, so a refusal here or in the other service loses nothing."""
        place, copy = self._place(folder), Path(arguments[0])
        with self._explaining("restored"):
            copies.require_unused(place)
            try:
                with closing(Database(copy, self.migrations)):
                    pass
            except Invalid:
                raise Invalid("The backup was taken of a newer Counterfoil. Restore it with that one.") from None
            print(json.dumps(self.prepare(copy, place, arguments[1:])))

    def _put_back(self, folder: Path, arguments: list[str]) -> None:
        with self._explaining("replaced"):
            print(json.dumps(copies.replace(self._place(folder), self.migrations, Path(arguments[0]), arguments[1])))

    def _place(self, folder: Path) -> Place:
        return url_from_environment() or state_folder(folder, self.service) / self.file_name

    @contextmanager
    def _explaining(self, done: str) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, OSError) as error:
            raise Invalid(f"The {self.service}'s store cannot be {done}: {copies.cause_of(error)}") from None
