"""An index in a folder, with Chroma running inside this process."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from chromadb.config import Settings
from filelock import FileLock, Timeout

from counterfoil.errors import Invalid, Unavailable
from counterfoil_retrieval.index import Index, vectors_in
from counterfoil_retrieval.models import Encoder

LOCK_WAIT_SECONDS = 5
"""Long enough for a service that is stopping to let go."""
LEAST_FREE_BYTES = 2_000_000
"""Chroma does not say plainly that a disk is full, and gives up a little before it is."""

_DISK_FULL = (
    "The disk that holds the shop folder is full, so changes to the reference files are not searched. Free some space."
)


@contextmanager
def open_index(folder: Path, encoder: Encoder) -> Iterator[Index]:
    """Chroma's files are safe with one process only, so a second is refused."""
    try:
        lock = FileLock(folder / "lock", thread_local=False).acquire(LOCK_WAIT_SECONDS)
    except Timeout:
        raise Invalid(f"Another retrieval service is using {folder}. Stop it first.") from None
    with lock, closing(_InFiles(folder, encoder)) as index:
        yield index


class _InFiles(Index):
    def __init__(self, folder: Path, encoder: Encoder) -> None:
        super().__init__(encoder)
        self._folder = folder

        # Some damage crashes Chroma outright. The mark that such a start leaves behind tells the next one.
        mark = folder / "opening"
        if mark.exists():
            self._discard("the last start did not finish opening it")
        self._mending(mark.touch)
        self._mending(self._load)
        mark.unlink()

    def problem(self) -> str:
        return _DISK_FULL if self._is_disk_full() else super().problem().replace(_DISK_FULL, "")

    def _explain(self, error: BaseException) -> str:
        if self._is_disk_full():
            return _DISK_FULL
        return (
            f"The search index cannot be used ({type(error).__name__}), so the reference files are not searched. "
            "Check that .counterfoil/retrieval in the shop folder can be written to."
        )

    def _may_mend(self, error: BaseException) -> bool:
        """With no room for a new index, the old one is worth keeping."""
        return not self._is_disk_full()

    def _check_room(self) -> None:
        if self._is_disk_full():
            raise Unavailable(_DISK_FULL)

    def _is_disk_full(self) -> bool:
        return self._folder.exists() and shutil.disk_usage(self._folder).free < LEAST_FREE_BYTES

    def _settings(self) -> Settings:
        # Chroma remembers a path that failed to open, so each new store gets a new one.
        path = next(self._folder.glob("chroma-*"), self._folder / f"chroma-{uuid.uuid4().hex[:8]}")
        return Settings(is_persistent=True, persist_directory=str(path), anonymized_telemetry=False)

    def _discard(self, cause: str) -> None:
        super()._discard(cause)
        for store in self._folder.glob("chroma-*"):
            shutil.rmtree(store, ignore_errors=True)

    def _load(self) -> None:
        """Read every stored vector, so that damage shows now and not in a search."""
        client = self._connect()
        for listed in client.list_collections():
            vectors_in(client.get_collection(listed.name, embedding_function=None))
