"""What happens only to notices."""

from dataclasses import dataclass, replace
from datetime import datetime

from counterfoil.errors import Stale
from counterfoil_orchestrator.domain.effects import end
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.notice import READY, Address, Notice
from counterfoil_orchestrator.domain.staff import COUNTERFOIL
from counterfoil_orchestrator.domain.states import Signal, State
from counterfoil_orchestrator.domain.task import Ending, Run, Task, TimelineEntry
from counterfoil_orchestrator.domain.transitions import Event

RAISED = "raised"


def open_notice(task_id: str, branch: str, notice: Notice, to: Address, material: Material, now: datetime) -> Task:
    """Its order has just been read, so it starts at the draft. What its customer writes opens a task of its own."""
    waited = f"{notice.after_days} day{'s' * (notice.after_days > 1)}"
    why = "has become ready" if notice.after_days == READY else f"has been ready for {waited}"
    return Task(
        id=task_id,
        branch=branch,
        channel=to.channel,
        contact=to.address,
        state=State.AWAITING_DRAFT,
        created_at=now,
        waiting_since=now,
        run=Run(now),
        due_at=now,
        timeline=(TimelineEntry(1, now, RAISED, COUNTERFOIL, State.AWAITING_DRAFT, f"{notice.number} {why}."),),
        notice=notice,
        material=material,
        takes_messages=False,
    )


@dataclass(frozen=True)
class Withdrawn(Event):
    trigger = Signal.WITHDRAWN
    why: str

    def effect(self, task: Task, now: datetime) -> Task:
        task = replace(task, notice=task.notice and replace(task.notice, withdrawn=True))
        return end(task, Ending(State.CANCELLED, self.why))

    def note(self, before: Task, after: Task) -> str:
        return f"Withdrawn. {self.why}" + (" The approval is void." if before.approval else "")


class Overtaken(Stale):
    """Reading a notice's evidence showed that it must not go. Whoever catches this commits `event`."""

    def __init__(self, why: str) -> None:
        super().__init__(f"This notice can no longer be sent. {why}", reason="NOTICE_WITHDRAWN")
        self.event = Withdrawn(why)


@dataclass(frozen=True)
class Held(Event):
    trigger = Signal.HELD
    until: datetime
    why: str = "Held until quiet hours end."

    def effect(self, task: Task, now: datetime) -> Task:
        return replace(task, run=Run(self.until), due_at=self.until)

    def note(self, before: Task, after: Task) -> str:
        return self.why
