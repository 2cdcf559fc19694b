"""The command line and life cycle that every service shares.

`python -m counterfoil_NAME serve` runs a service and `python -m counterfoil_NAME check` prints the problems in its
part of the shop folder, one JSON object a line. Both are set up through `COUNTERFOIL_*` variables.
"""

import gc
import json
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path

from threadpoolctl import threadpool_limits

from counterfoil.errors import CounterfoilError, Invalid, Unavailable
from counterfoil.telemetry import export_traces
from counterfoil_service import vendor_telemetry
from counterfoil_service.environment import EXIT_REFUSED, variable
from counterfoil_service.logs import log_failure as log_failure
from counterfoil_service.logs import take_over_logging
from counterfoil_shop.problems import Problem, ShopError

log = logging.getLogger(__name__)


def run(
    service: str,
    *,
    serve: Callable[[Path], AbstractContextManager[object]],
    check: Callable[[Path], Iterable[Problem]],
    **other_commands: Callable[[Path, list[str]], None],
) -> None:
    """A service's `__main__`. `serve` starts it on entry and stops it on exit."""
    vendor_telemetry.turn_off()
    logging.basicConfig(level=logging.WARNING, format=f"%(asctime)s {service} %(levelname)s %(message)s")
    command, *arguments = sys.argv[1:] or ["serve"]
    try:
        folder = Path(variable("SHOP"))
        if command == "serve":
            take_over_logging(service)
            if os.environ.get("COUNTERFOIL_STAND_BY"):
                _stand_by(_problems(check, folder))
            export_traces(service)
            with serve(folder):
                _tune_for_short_calls()
                log.info("The service has started.")
                _wait_for_stop()
        elif command == "check":
            print(_problems(check, folder), end="")
        elif command in other_commands:
            other_commands[command](folder, arguments)
        else:
            raise Invalid(f"The commands are: {', '.join(['serve', 'check', *other_commands])}.")
    except CounterfoilError as error:
        print(error, file=sys.stderr)
        # A database or a Chroma server may soon be back. A download that has failed needs a person.
        may_pass = isinstance(error, Unavailable) and error.reason != "MODEL_UNAVAILABLE"
        sys.exit(1 if may_pass else EXIT_REFUSED)


def _problems(check: Callable[[Path], Iterable[Problem]], folder: Path) -> str:
    try:
        problems = tuple(check(folder))
    except ShopError as error:
        problems = error.problems
    return "".join(f"{json.dumps(asdict(problem))}\n" for problem in problems)


def _stand_by(problems: str) -> None:
    """Gives the launcher what `check` would, ended by an empty line, and waits for its word to go on.

    Most of a start is spent importing libraries, which a separate process for the check would do twice.
    """
    print(problems, flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # the launcher reads no further
    if not os.read(sys.stdin.fileno(), 1):
        sys.exit()


def _tune_for_short_calls() -> None:
    # Or each full collection would stop a call to look through every imported module.
    gc.freeze()
    # After a small product, the threads of NumPy's BLAS spin on a core that another service needs.
    threadpool_limits(1)


def _wait_for_stop() -> None:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())

    def stop_at_end_of_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        stop.set()

    # The launcher holds our standard input open, so a service never outlives it and keeps a store from the next run.
    if os.environ.get("COUNTERFOIL_STOP_WITH_STDIN"):
        threading.Thread(target=stop_at_end_of_input, daemon=True).start()
    stop.wait()
