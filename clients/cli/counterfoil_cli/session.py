"""What every command shares: which shop it is about, who is acting, and the form of its output."""

import inspect
import os
import shlex
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

import typer
from rich.console import RenderableType

from counterfoil.client import Client
from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_cli.output import Record, show, show_json
from counterfoil_cli.views import opt_outs
from counterfoil_cli.views.task import describe_task

ShopOption = Annotated[
    Path | None,
    typer.Option(
        "--shop", metavar="FOLDER", help="The shop folder. The default is COUNTERFOIL_SHOP, or else this one."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
TaskId = Annotated[str, typer.Argument(metavar="ID", help="The task's id.")]


@dataclass(frozen=True)
class SharedOptions:
    shop: Path | None
    as_json: bool


class Session:
    def __init__(self, options: SharedOptions, cleanup: ExitStack) -> None:
        self.folder = options.shop or Path(os.environ.get("COUNTERFOIL_SHOP", ""))
        self.as_json = options.as_json
        self.shop_option = f" --shop {shlex.quote(str(options.shop))}" if options.shop else ""
        """What a suggested command must end with to reach the same shop."""
        self.remote_address = "" if options.shop else os.environ.get("COUNTERFOIL_ORCHESTRATOR_ADDRESS", "")
        """Of an orchestrator that `counterfoil up` did not start here."""
        self._cleanup = cleanup

    @cached_property
    def client(self) -> Client:
        token = os.environ.get("COUNTERFOIL_TOKEN") or None
        if self.remote_address:
            return self._cleanup.enter_context(Client(self.remote_address, token or _owner_token()))
        return self._cleanup.enter_context(Client.for_shop(self.folder, token))

    def timezone(self, branch: str = "") -> ZoneInfo:
        """Of the caller's first branch unless one is given."""
        # A task can outlive its branch's entry in shop.toml.
        return ZoneInfo(self._timezones.get(branch or next(iter(self._timezones), ""), "UTC"))

    def report(self, records: Iterable[Record], *readable: RenderableType) -> None:
        """Print a result in the form that was asked for."""
        if self.as_json:
            for record in records:
                show_json(record)
        else:
            show(*readable)

    def report_task(self, task: Task, *, history: bool = False) -> None:
        if self.as_json:
            show_json(task)
        else:
            if task.permitted_actions:
                show(*opt_outs.warnings(self.client.get_opt_out(task_id=task.id), self.shop_option))
            show(*describe_task(task, self.timezone(task.branch), self.shop_option, history=history))

    @cached_property
    def _timezones(self) -> dict[str, str]:
        return {branch.key: branch.timezone for branch in self.client.get_shop().branches}


def command(app: typer.Typer, name: str | None = None) -> Callable[[Callable[..., None]], None]:
    """Add a function as a command that also takes --shop and --json. Its first parameter receives the `Session`."""

    def add(function: Callable[..., None]) -> None:
        def run(*, context: typer.Context, shop: ShopOption = None, as_json: JsonOption = False, **own: Any) -> None:
            _refuse_undecodable(own.values())
            options = SharedOptions(shop or context.obj.shop, as_json or context.obj.as_json)
            with ExitStack() as cleanup:
                function(Session(options, cleanup), **own)

        _, *own_parameters = inspect.signature(function).parameters.values()
        *shared_parameters, _ = inspect.signature(run).parameters.values()
        typed_as = name or function.__name__.replace("_", "-")
        # Typer builds a validator for every option that it is shown, which is slow, and only one command will run.
        parameters = [*own_parameters, *shared_parameters] if typed_as in sys.argv else []
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        # Left to itself, the list of commands would cut each description off at the end of its line.
        app.command(typed_as, help=function.__doc__, short_help=function.__doc__)(run)

    return add


def _owner_token() -> str:
    """Beside a deployed orchestrator, as beside `counterfoil up`, whoever can read its secrets is the local owner."""
    if not (file := os.environ.get("COUNTERFOIL_OWNER_TOKEN_FILE")):
        raise Invalid("COUNTERFOIL_ORCHESTRATOR_ADDRESS is set, so set COUNTERFOIL_TOKEN to your staff token too.")
    return Path(file).read_text(errors="replace")


def _refuse_undecodable(arguments: Iterable[object]) -> None:
    """Python keeps the bytes of an argument that it cannot decode, in a form that no request can carry."""
    for argument in arguments:
        if isinstance(argument, list):
            _refuse_undecodable(argument)
        elif isinstance(argument, str):
            try:
                argument.encode()
            except UnicodeEncodeError:
                raise Invalid("An argument is not UTF-8 text. Check the terminal's encoding.") from None
