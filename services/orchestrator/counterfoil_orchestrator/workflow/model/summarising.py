"""Asks the model for a sentence on what the customer wants, where that helps a clerk."""

from dataclasses import replace

from counterfoil_orchestrator.domain.enquiry import Reading
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.model import summary
from counterfoil_orchestrator.replies.model.operation import Output
from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.model.operations import Operations


def summarise(operations: Operations, task: Task, reading: Reading, shop: Settings) -> tuple[Reading, str]:
    """The reading, and what the timeline should say of the model's part in it."""
    operation = operations.find(task.branch, "summary")
    if not operation or task.kind is not Kind.ENQUIRY or not (task.handoff or summary.helps(task.inputs, reading)):
        return reading, ""
    message = "\n".join(filter(None, (part for it in task.inputs for part in (it.subject, own_words(it.text)))))

    def checked(output: Output) -> str:
        return summary.checked(str(output["summary"]), message, shop)

    result = operations.run(replace(task, reading=reading), operation, {"message": message}, review=checked)
    if not result.is_done:
        return reading, f"The model gave no summary ({result.why_not})."
    written = checked(result.output)
    return replace(reading, summary=written, local=reading.local and replace(reading.local, summary=written)), ""
