"""Runs the chain of operations that a shop has declared for a route."""

from dataclasses import replace
from functools import partial

from pydantic import TypeAdapter

from counterfoil_orchestrator.domain.enquiry import Reading
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.model import Provenance, Setback
from counterfoil_orchestrator.domain.route_facts import StepOutput
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.answer import composing
from counterfoil_orchestrator.replies.model.operation import Output
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.model.operations import Operations

_STEP_OUTPUT = TypeAdapter(StepOutput)


class Chaining:
    def __init__(self, desk: Desk, operations: Operations, drafter: Drafter) -> None:
        self._desk = desk
        self._operations = operations
        self._drafter = drafter

    def run(self, task: Task, reading: Reading, material: Material) -> tuple[Reading, str]:
        """The reading, and what the timeline should say of the model's part in it."""
        task, notes = replace(task, reading=reading), []
        for route in composing.routes_taken(reading, self._drafter.routes[task.branch]):
            for key, step in route.declared.steps.items():
                operation = self._operations.find(task.branch, step.operation)
                inputs = self._drafter.case(task, route, material).inputs_of(step) if operation else None
                if operation is None or inputs is None:
                    continue
                review = partial(self._review, task, material, route, key)
                result = self._operations.run(task, operation, inputs, review=review)
                if result.is_done:
                    task = _with_output(task, route, key, result.output, result.provenance)
                outcome = "is done" if result.is_done else f"gave nothing ({result.reason.replace('_', ' ')})"
                notes.append(f'The step "{key}" {outcome}.')
        return task.reading or reading, " ".join(notes)

    def _review(self, task: Task, material: Material, route: OwnRoute, key: str, output: Output) -> None:
        """Output is kept only if the reply is no less supported with it than without."""
        if lost := self._drafter.case(task, route, material).lost_by(key, output):
            raise Setback("sources_dropped", retry=lost)
        tried = _with_output(task, route, key, output, Provenance("", "", ""))
        before, after = (self._drafter.propose(it, material).reply for it in (task, tried))
        known = [it.claim for it in before.findings]
        if claims := [it.claim for it in after.findings if it.claim not in known]:
            raise Setback("unsupported", retry=f"Nothing that you were given supports: {'; '.join(claims)}")


def _with_output(task: Task, route: OwnRoute, key: str, output: Output, by: Provenance) -> Task:
    fields = {name: value for name, value in output.items() if value is not None}
    kept = _STEP_OUTPUT.validate_python({"route": route.name, "step": key, "fields": fields, "by": by})
    reading = task.reading or Reading()
    return replace(task, reading=replace(reading, outputs=(*reading.outputs, kept)))
