"""Each step towards a draft, done locally first and then with whatever the model adds.

What the model decides is kept in the task's reading, so that reading the evidence again never asks it.
"""

from dataclasses import replace

from counterfoil_orchestrator.domain.drafting_events import Drafted, LookedUp, Routed
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.model.chaining import Chaining
from counterfoil_orchestrator.workflow.model.confirming import Confirming
from counterfoil_orchestrator.workflow.model.interpreting import Interpreting
from counterfoil_orchestrator.workflow.model.operations import Operations
from counterfoil_orchestrator.workflow.model.rewording import Rewording
from counterfoil_orchestrator.workflow.model.work_choosing import WorkChoosing
from counterfoil_orchestrator.workflow.opt_outs.screening import Screening
from counterfoil_orchestrator.workflow.sending import unattended


class Assistant:
    def __init__(
        self, desk: Desk, operations: Operations, drafter: Drafter, lookup: LookupGateway, screening: Screening
    ) -> None:
        self._desk = desk
        self._screening = screening
        self._drafter = drafter
        self._interpreting = Interpreting(operations)
        self._rewording = Rewording(operations, drafter)
        self._judges = (
            WorkChoosing(drafter, operations, lookup).choose,
            Confirming(operations, drafter).confirm,
            Chaining(desk, operations, drafter).run,
        )

    def own_routes(self, task: Task) -> unattended.OwnRoutes:
        return self._drafter.routes[task.branch]

    def route(self, task: Task) -> Routed:
        """May raise `Unavailable`."""
        reading = self._drafter.understand(task)
        if task.kind is not Kind.ENQUIRY:
            return Routed(reading)
        task = replace(task, reading=reading)
        return Routed(*self._interpreting.interpret(task, reading, self._drafter.own_routes(task, reading)))

    def look_up(self, task: Task) -> LookedUp:
        """Raises `Overtaken` for a notice that must no longer go."""
        material, reading, asides = self._drafter.gather(task), task.reading, []
        for judge in self._judges:
            if reading is None or material.outages:
                break
            judged, aside = judge(replace(task, reading=reading), reading, material)
            asides.append(aside)
            if judged != reading:
                reading, material = judged, self._drafter.gather(replace(task, reading=judged))
        return LookedUp(material, reading, _joined(*asides))

    def draft(self, task: Task, material: Material, why: str) -> Drafted:
        proposal, aside = self._screening.guard(task, self._drafter.propose(task, material)), ""
        # A standing approval covers only the template's words, so rewording them would undo it.
        if not (
            self._desk.settings.model and unattended.would_approve(self._desk, task, proposal, self.own_routes(task))
        ):
            proposal, aside = self._rewording.reword(task, proposal)
        return Drafted(proposal.reply, _joined(why, aside), proposal.handoff)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
