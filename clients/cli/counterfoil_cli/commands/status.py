"""`status`: whether everything that a running shop depends on is working."""

import typer

from counterfoil.errors import NotAllowed
from counterfoil.status.v1.status_pb2 import ComponentKind
from counterfoil_cli.output import table
from counterfoil_cli.session import Session, command

app = typer.Typer()


@command(app)
def status(session: Session) -> None:
    """Say whether each service, store, channel, order source and file works, and what to do if not."""
    components = session.client.list_components()
    rows = [
        (
            "WRONG" if it.problem else "ok",
            ComponentKind.Name(it.kind).removeprefix("COMPONENT_KIND_").replace("_", " ").lower(),
            it.name,
        )
        for it in components
    ]
    problems = [f"\n{it.name}: {it.problem}" for it in components if it.problem]
    session.report(components, table(["State", "Kind", "Name"], rows), *problems)
    if problems:
        raise NotAllowed(f"Not working: {len(problems)} of {len(components)}.")
