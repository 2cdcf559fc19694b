"""`eval`: scores labelled suites. The work is done in another process, which may load the services' own code."""

import json
import signal
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from counterfoil_cli.session import Session, TaskId, command

Suite = Annotated[Path, typer.Argument(metavar="SUITE", help="The suite's folder.")]
Many = list[str] | None

app = typer.Typer(help="Score replies, claims, retrieval and routing on labelled suites.")


def _add_kind(kind: str, summary: str) -> None:
    def evaluate(
        session: Session,
        suite: Suite,
        out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write each prediction, one a line.")] = None,
        report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report as JSON.")] = None,
        compare: Annotated[Path | None, typer.Option(metavar="FILE", help="Compare with an earlier report.")] = None,
        least: Annotated[Many, typer.Option(metavar="MEASURE=VALUE", help="Exit 1 below this mark.")] = None,
        only: Annotated[Many, typer.Option(metavar="NAME", help="Run only the cases with this id or tag.")] = None,
        totals: Annotated[bool, typer.Option("--totals", help="Show no cases, to keep a suite held out.")] = False,
    ) -> None:
        files = {"suite": suite, "out": out, "report": report, "compare": compare}
        _hand_over(session, "evaluate", kind=kind, least=least or [], only=only or [], totals=totals, **files)

    evaluate.__doc__ = summary
    command(app, kind)(evaluate)


_add_kind("replies", "Score the drafts for customers' messages, in a scratch copy of the suite's shop.")
_add_kind("claims", "Score the checker on supported and unsupported edits, in a scratch copy of the suite's shop.")
_add_kind("retrieval", "Score the search on a corpus and its queries.")
_add_kind("routing", "Learn from train.jsonl, and score the routes guessed for test.jsonl.")


@command(app)
def add_case(
    session: Session,
    task_id: TaskId,
    suite: Suite,
    name: Annotated[str, typer.Option("--id", metavar="NAME", help="The case's id.")] = "",
    tag: Annotated[Many, typer.Option(metavar="NAME", help="The default is regression.")] = None,
    state: Annotated[Many, typer.Option(metavar="NAME", help="The right state. The default is the task's.")] = None,
    must: Annotated[Many, typer.Option(metavar="PATTERN", help="What the draft must say.")] = None,
    must_not: Annotated[Many, typer.Option(metavar="PATTERN", help="What it must not say.")] = None,
) -> None:
    """Add a task of the running shop to a replies suite, with personal details removed."""
    lists = {"tags": tag or [], "states": state or [], "must": must or [], "must_not": must_not or []}
    _hand_over(session, "add-case", shop=session.folder, task_id=task_id, suite=suite, id=name, **lists)


def _hand_over(session: Session, job: str, **options: object) -> None:
    from counterfoil_cli.launcher.services import command_line

    written = json.dumps({**options, "as_json": session.as_json}, default=str)
    with subprocess.Popen(command_line("evals", job, written)) as process:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: process.terminate())
    raise typer.Exit(process.returncode if process.returncode >= 0 else 128 - process.returncode)
