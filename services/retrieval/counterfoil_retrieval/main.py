"""Wires the retrieval service together."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from counterfoil.tokens import Verifier
from counterfoil_retrieval.api import RetrievalServicer
from counterfoil_retrieval.documents import Document
from counterfoil_retrieval.index.in_files import open_index
from counterfoil_retrieval.index.on_server import IndexOnServer, server_url
from counterfoil_retrieval.jobs import PATIENCE_SECONDS
from counterfoil_retrieval.library import Library
from counterfoil_retrieval.models import Checker, Encoder, Matcher, prepare_models
from counterfoil_retrieval.reading.folder import ReferenceFolder
from counterfoil_retrieval.status import StatusServicer
from counterfoil_service.clock import Clock, system_clock
from counterfoil_service.environment import state_folder
from counterfoil_service.serving import serving
from counterfoil_shop.settings_file import read_settings
from counterfoil_shop.shop import Shop

log = logging.getLogger(__name__)


@contextmanager
def running(
    folder: Path, *, address: str, public_key: bytes, chroma_url: str = "", clock: Clock = system_clock
) -> Iterator[str]:
    """Serve the shop in `folder` until exit. Listens, and yields the address, only once it can answer."""
    shop = read_settings(folder, Shop)
    verifier = Verifier(public_key)
    server = server_url(chroma_url) if chroma_url else None
    prepare_models()
    encoder, matcher = Encoder(), Matcher()
    with (
        closing(IndexOnServer(server, encoder))
        if server
        else open_index(state_folder(folder, "retrieval"), encoder) as index,
        closing(ReferenceFolder(folder, shop)) as reference,
        closing(Library(_documents_in(reference), index, encoder, matcher)) as library,
    ):
        servicers = [
            RetrievalServicer(shop, library, encoder, matcher, Checker(), verifier, clock),
            StatusServicer(reference, library, index, verifier, clock),
        ]
        with serving(address, servicers) as bound:
            yield bound


def _documents_in(reference: ReferenceFolder) -> Callable[[], Sequence[Document]]:
    """Logs once each problem that arises while the service runs. Those there at the start are `check`'s to tell."""
    known = set(reference.read().problems)

    def documents() -> Sequence[Document]:
        nonlocal known
        contents = reference.read(PATIENCE_SECONDS)
        for problem in sorted(set(contents.problems) - known):
            # The message is left to `check`, because it can quote the file.
            log.warning(
                "%s has a problem that keeps material out of searches. `counterfoil check` says what.", problem.file
            )
        known = set(contents.problems)
        return contents.documents

    return documents
