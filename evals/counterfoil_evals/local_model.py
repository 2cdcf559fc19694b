"""Serves a model on loopback for as long as one evaluation takes, for `make eval-model`.

python -m counterfoil_evals.local_model MODEL replies SUITE [OPTIONS]
"""

import signal
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import requests
import tomlkit

from counterfoil_cli.launcher.addresses import LOOPBACK
from counterfoil_cli.output import tell

PROGRAMS = Path(sysconfig.get_path("scripts"))
START_SECONDS = 1800
"""The first start downloads the model."""
PATIENT = {"timeout_seconds": 300, "rest_seconds": 0, "patience_minutes": 60}
"""A CPU is slow, and a case that gave up on the model would say nothing about it."""
STOP_SECONDS = 30
LOG_LINES_SHOWN = 20


def main() -> None:
    model, *options = sys.argv[1:]
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    with tempfile.TemporaryDirectory() as scratch, _served(model, Path(scratch, "serve.log")) as url:
        setting = Path(scratch, "local.toml")
        table = {"base_url": f"{url}/v1", "name": model, **PATIENT}
        setting.write_text(tomlkit.dumps({"model": table}), "utf-8")
        with running("counterfoil", "eval", *options, "--model", str(setting)) as evaluation:
            sys.exit(evaluation.wait())


@contextmanager
def _served(model: str, log: Path) -> Iterator[str]:
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    url, give_up_at = f"http://{LOOPBACK}:{port}", time.monotonic() + START_SECONDS
    tell(f"Loading {model}. The first time, this downloads it.", "dim")
    # Most weights are stored as bfloat16, in which a CPU with no instructions for it reads a prompt four times slower.
    serve = ("transformers", "serve", model, "--dtype", "float32", "--host", LOOPBACK, "--port", str(port))
    with log.open("wb") as output, running(*serve, output=output) as server:
        while not _is_up(url):
            if server.poll() is not None or time.monotonic() > give_up_at:
                said = log.read_text("utf-8", "replace").splitlines()[-LOG_LINES_SHOWN:]
                sys.exit("\n".join([*said, f"`transformers serve` did not start with {model}."]))
            time.sleep(1)
        yield url


@contextmanager
def running(program: str, *arguments: str, output: IO[bytes] | None = None) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([PROGRAMS / program, *arguments], stdout=output, stderr=output) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(STOP_SECONDS)
            process.kill()


def _is_up(url: str) -> bool:
    with suppress(requests.RequestException), requests.Session() as session:
        session.trust_env = False  # a proxy named in the environment would be asked even for loopback
        return session.get(f"{url}/health", timeout=2).ok
    return False


if __name__ == "__main__":
    main()
