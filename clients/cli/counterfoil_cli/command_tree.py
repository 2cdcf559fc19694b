"""Puts the commands together under their names."""

from typing import Annotated

import typer

from counterfoil_cli.commands import (
    ask,
    backup,
    channels,
    conversations,
    drill,
    evaluate,
    incidents,
    opt_outs,
    orders,
    questions,
    release,
    review,
    routes,
    sandbox,
    sending,
    service,
    shop,
    staff,
    standing,
    status,
    tasks,
    upkeep,
)
from counterfoil_cli.session import JsonOption, SharedOptions, ShopOption

app = typer.Typer(
    help="The front-desk assistant for repair shops: grounded drafts, approved by a clerk, sent once.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own formatting doubles the start-up time, and its tracebacks can show what customers wrote.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
task_app = typer.Typer(help="Read, review and approve replies.")
task_app.add_typer(tasks.app)
task_app.add_typer(review.app)

for commands in (shop, status, ask, backup, drill, upkeep):
    app.add_typer(commands.app)
for name, group in {
    "task": task_app,
    "conversation": conversations.app,
    "opt-outs": opt_outs.app,
    "staff": staff.app,
    "questions": questions.app,
    "routes": routes.app,
    "sending": sending.app,
    "incidents": incidents.app,
    "standing": standing.app,
    "channels": channels.app,
    "sandbox": sandbox.app,
    "orders": orders.app,
    "release": release.app,
    "service": service.app,
    "eval": evaluate.app,
}.items():
    app.add_typer(group, name=name, no_args_is_help=True, short_help=group.info.help)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"counterfoil {version('counterfoil')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    context: typer.Context,
    shop: ShopOption = None,
    as_json: JsonOption = False,
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    context.obj = SharedOptions(shop, as_json)
