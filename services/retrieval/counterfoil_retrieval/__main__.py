"""`python -m counterfoil_retrieval serve` and `check`."""

from contextlib import AbstractContextManager
from pathlib import Path

from counterfoil_retrieval.reading.folder import check
from counterfoil_service.process import run, secret, variable


def serve(folder: Path) -> AbstractContextManager[str]:
    # Imported here so that `check` does not wait for Chroma.
    from counterfoil_retrieval.main import running

    return running(folder, address=variable("LISTEN"), public_key=secret("PUBLIC_KEY"))


if __name__ == "__main__":
    run("retrieval", serve=serve, check=check)
