"""`task list`, `task show` and `task watch`."""

from contextlib import closing
from itertools import islice
from typing import Annotated

import typer

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.task_pb2 import TaskState
from counterfoil_cli import output
from counterfoil_cli.session import Session, TaskId, command
from counterfoil_cli.views.lists import change_line, task_table
from counterfoil_cli.views.orders import describe_found
from counterfoil_cli.views.wording import names

TASKS_ON_A_SCREEN = 50

_STATES = {name: TaskState.ValueType(number) for number, name in names(TaskState).items()}
_FINISHED = [_STATES["sent"], _STATES["closed"], _STATES["cancelled"]]

app = typer.Typer()


@command(app, "list")
def list_tasks(
    session: Session,
    branch: Annotated[str, typer.Option(metavar="KEY", help="Only this branch.")] = "",
    state: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this state. May be repeated.")] = None,
    only_open: Annotated[bool, typer.Option("--open", help="Leave out what is sent, closed or cancelled.")] = False,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**9, help="The default is 50, or with --json all.")
    ] = None,
) -> None:
    """List tasks, newest first."""
    if state and only_open:
        raise Invalid("Give --state or --open, not both.")
    states = [it for it in _STATES.values() if it not in _FINISHED] if only_open else list(map(_state, state or ()))
    if session.as_json:
        session.report(islice(session.client.list_tasks(branch=branch, states=states), limit))
        return
    limit = limit or TASKS_ON_A_SCREEN
    tasks = list(islice(session.client.list_tasks(branch=branch, states=states, page_size=limit + 1), limit + 1))
    output.show(task_table(tasks[:limit], session.timezone) if tasks else "No tasks.")
    if len(tasks) > limit:
        output.tell(f"These are the newest {limit}. Raise --limit to see more.", "dim")


@command(app)
def show(session: Session, task_id: TaskId) -> None:
    """Show a task's record, approval and receipt, and the customer's orders."""
    session.report_task(task := session.client.get_task(task_id), history=True)
    if task.contact and not session.as_json:
        customer = session.client.get_customer(task_id)
        output.show(output.plain("Their orders here, as they are now", "bold"), *describe_found(customer))
        if customer.problem:
            output.show(output.plain(customer.problem, "yellow"))


@command(app)
def watch(
    session: Session, task_id: Annotated[str, typer.Argument(metavar="ID", help="The default is every task.")] = ""
) -> None:
    """Print changes as they happen. Runs until Ctrl-C, or until the task named is finished."""
    with closing(session.client.watch_tasks(task_id)) as changes:
        for task in changes:
            session.report([task], change_line(task, session.timezone(task.branch)))
            if task_id and task.state in _FINISHED:
                return


def _state(written: str) -> TaskState.ValueType:
    name = written.lower().replace("-", "_").replace(" ", "_").removeprefix("task_state_")
    if name not in _STATES:
        raise Invalid(f'"{written}" is not a state. The states are: {", ".join(_STATES)}.')
    return _STATES[name]
