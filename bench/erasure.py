"""How long `counterfoil erase` takes in a shop with a long past, and how long a new message waits meanwhile."""

import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import history
from bench.running import COUNTERFOIL, started, up
from bench.shop import Message, Size, status_messages, write_shop
from bench.timing import milliseconds
from counterfoil.client import Client
from counterfoil.local_shop import OWNER_TOKEN, LocalShop

SIZE = Size(orders=10_000, past_tasks=50_000, passages=20, branches=20)
PAUSE_SECONDS = 0.1
IDLE_SECONDS = 5


def main() -> None:
    with TemporaryDirectory(prefix="counterfoil-bench-") as scratch:
        write_shop(folder := Path(scratch), SIZE)
        history.add_past_tasks(folder, SIZE)
        measure(folder)


def measure(folder: Path) -> None:
    shop = LocalShop(folder)
    with started(up(folder)), Client(shop.address("orchestrator"), shop.secret(OWNER_TOKEN), timeout=600) as client:
        messages = status_messages(SIZE)
        first = next(messages)
        client.ask(first.contact, first.text, branch=first.branch)  # which loads the models
        until = time.monotonic() + IDLE_SECONDS
        print(f"With no erasure, intake waited {_longest_wait(client, messages, lambda: time.monotonic() < until)}.")
        print(f"With no backup: {_erase(folder, 'past1@example.com', client, messages)}")
        subprocess.run([COUNTERFOIL, "backup", "--shop", folder], check=True, capture_output=True)
        print(f"With one backup: {_erase(folder, 'past2@example.com', client, messages)}")


def _erase(folder: Path, contact: str, client: Client, messages: Iterator[Message]) -> str:
    began = time.monotonic()
    with subprocess.Popen([COUNTERFOIL, "erase", contact, "--yes", "--shop", folder], stdout=subprocess.DEVNULL) as run:
        waited = _longest_wait(client, messages, lambda: run.poll() is None)
    return f"erase exited {run.returncode} after {time.monotonic() - began:.1f} s, and intake waited {waited}."


def _longest_wait(client: Client, messages: Iterator[Message], goes_on: Callable[[], bool]) -> str:
    waits = []
    while goes_on():
        message = next(messages)
        waits.append(milliseconds(partial(client.submit_message, message.contact, message.text, branch=message.branch)))
        time.sleep(PAUSE_SECONDS)
    return f"at most {max(waits):,.0f} ms over {len(waits)} messages"


if __name__ == "__main__":
    main()
