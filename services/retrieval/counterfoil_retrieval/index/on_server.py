"""An index on a Chroma server, which replicas share.

They need no lock, since a vector's key is a digest of its text. While it runs, each deletes only vectors that it has
itself used and outgrown, and one that finds some gone writes them again.
"""

from concurrent.futures import ThreadPoolExecutor

import httpx
from chromadb.api import fastapi
from chromadb.config import Settings, System
from pydantic import HttpUrl, ValidationError

from counterfoil.errors import Invalid
from counterfoil_retrieval.index import Index
from counterfoil_retrieval.jobs import GLANCE_SECONDS, Job, done
from counterfoil_retrieval.models import Encoder

TIMEOUT_SECONDS = 4


class _TimedClient(fastapi.FastAPI):
    """Chroma's own waits for ever, and has no setting for that."""

    def __init__(self, system: System) -> None:
        super().__init__(system)
        self._session.timeout = httpx.Timeout(TIMEOUT_SECONDS)


# Chroma accepts no other class name, and makes requests before it hands over a client that could be adjusted.
fastapi.FastAPI = _TimedClient  # type: ignore[misc]


class IndexOnServer(Index):
    def __init__(self, url: HttpUrl, encoder: Encoder) -> None:
        super().__init__(encoder)
        self._url = url
        self._prober = ThreadPoolExecutor(1, thread_name_prefix="chroma-probe")
        self._probe: Job[None] = done(None)

    def problem(self) -> str:
        """Asks the server, so that its loss and its return are both seen while nobody searches."""
        if self._probe.outcome.done():
            self._probe = Job(self._prober.submit(self._mending, self._count_collections))
        self._probe.ends_within(GLANCE_SECONDS)
        return super().problem()

    def _count_collections(self) -> None:
        self._connect().count_collections()

    def _settings(self) -> Settings:
        return Settings(
            chroma_api_impl="chromadb.api.fastapi.FastAPI",
            chroma_server_host=self._url.host,
            chroma_server_http_port=self._url.port,
            chroma_server_ssl_enabled=self._url.scheme == "https",
            anonymized_telemetry=False,
        )

    def _explain(self, error: BaseException) -> str:
        return (
            f"The Chroma server at {self._url} cannot be used ({type(error).__name__}), so the reference files are not "
            "searched. Check that it is running, can be reached and has room on its disk."
        )

    def _may_mend(self, error: BaseException) -> bool:
        """Only a connection that has worked is worth making again, and a second wait would outlast the caller."""
        return self._client is not None and not isinstance(error, httpx.TimeoutException)


def server_url(written: str) -> HttpUrl:
    refusal = Invalid('Write COUNTERFOIL_CHROMA_URL as "http://HOST:PORT" or "https://HOST:PORT".')
    try:
        url = HttpUrl(written)
    except ValidationError:
        raise refusal from None
    if url.username or url.password or url.query or url.path != "/":
        raise refusal
    return url
