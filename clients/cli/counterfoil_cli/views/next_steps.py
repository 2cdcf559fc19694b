"""A task's permitted actions, as commands that can be copied."""

import shlex
from collections.abc import Iterator

from counterfoil.orchestrator.v1 import task_pb2
from counterfoil.orchestrator.v1.draft_pb2 import QUESTION_KIND_ESTIMATE, Draft
from counterfoil.orchestrator.v1.task_pb2 import Action, Task
from counterfoil_cli.views.wording import names


def next_commands(task: Task) -> Iterator[str]:
    for action in sorted(task.permitted_actions):
        if name := names(Action).get(action):
            for options in _options(action, task.draft):
                yield f"counterfoil task {name.replace('_', '-')} {task.id} {options}".rstrip()
    for number, _ in enumerate(task.alternatives, 1):
        yield f"counterfoil task choose {task.id} {number} --revision {task.revision}"
    if task_pb2.ACTION_EDIT in task.permitted_actions and _concerns_prices(task):
        yield f"counterfoil task quote {task.id} --version {task.draft.version} --quantity SERVICE=N"
    if task.HasField("complaint_since"):
        yield f"counterfoil conversation clear-complaint --task {task.id}"


def _concerns_prices(task: Task) -> bool:
    return any(it.route == "quote" for it in task.needs)


def _options(action: int, draft: Draft) -> list[str]:
    version = f"--version {draft.version}"
    match action:
        case task_pb2.ACTION_APPROVE:
            accept = " --accept" if draft.open_questions or draft.findings else ""
            return [f"{version} --digest {draft.digest}{accept}"]
        case task_pb2.ACTION_ANSWER:
            return [
                f"{version} --question {shlex.quote(question.id)} "
                + ("(--date YYYY-MM-DD | --no)" if question.kind == QUESTION_KIND_ESTIMATE else "(--yes | --no)")
                for question in draft.open_questions
            ]
        case task_pb2.ACTION_EDIT:
            return [f"{version} --text TEXT"]
        case task_pb2.ACTION_REJECT:
            return [f"{version} --reason TEXT"]
        case task_pb2.ACTION_TAKE_UP:
            return [version]
        case task_pb2.ACTION_CORRECT:
            return ["--order NUMBER"]
        case task_pb2.ACTION_FORWARD:
            return ["--branch KEY"]
        case task_pb2.ACTION_CANCEL:
            return ["--reason TEXT"]
        case _:
            return [""]
