"""Drafts the shop's own cases with and without a question that is about to be accepted. Nothing is saved."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from counterfoil.errors import Invalid, Unavailable
from counterfoil_orchestrator.domain.conversation import SendStatus, Turn, TurnKind
from counterfoil_orchestrator.domain.draft import Proposal
from counterfoil_orchestrator.domain.enquiry import Input, Reading
from counterfoil_orchestrator.domain.search import AcceptedQuestion
from counterfoil_orchestrator.domain.staff import COUNTERFOIL, CUSTOMER
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import open_task
from counterfoil_orchestrator.replies.understand import topics
from counterfoil_orchestrator.replies.understand.classifier import Example
from counterfoil_orchestrator.workflow.arrivals.intake import read_contact
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.shop_files.shop_cases import Case
from counterfoil_shop.contacts import Channel, Contact


def cases_broken_by(new: AcceptedQuestion, cases: Sequence[Case], desk: Desk, drafter: Drafter) -> list[str]:
    """Their ids. Raises `Unavailable`, since a case that cannot be drafted cannot be shown to pass."""
    played = [(case, *conversation) for case in cases if (conversation := _conversation(case, desk))]

    def read(more: Sequence[Example]) -> list[Reading]:
        """All at once, because the reader keeps what it has learnt from one set of examples only."""
        readers = {it: drafter.reader.at(it, more) for it in desk.settings.branches}
        return [
            replace(
                readers[task.branch].read(task.inputs, turns), earlier_topics=topics.topics_of(turns, desk.settings)
            )
            for _, task, turns in played
        ]

    def draft(task: Task, reading: Reading, more: Sequence[AcceptedQuestion]) -> Proposal:
        reading, material = drafter.settle(task, reading, more)
        if material.outages:
            raise Unavailable(f"The shop's cases cannot be tried at present. {material.outages[0].problem}")
        return drafter.compose(replace(task, reading=reading), material)

    before = read(())
    after = read([(new.question, new.route)]) if new.route else before
    return [
        case.id
        for (case, task, _), old, taught in zip(played, before, after, strict=True)
        if old != taught or any(drafter.searcher.is_like(task.branch, it.asked, new) for it in taught.needs)
        if case.is_broken_by(draft(task, old, ()), draft(task, taught, [new]))
    ]


def _conversation(case: Case, desk: Desk) -> tuple[Task, list[Turn]] | None:
    """A task of the messages since the shop last wrote, and every turn, latest first."""
    now, turns, waiting = desk.clock(), [], []
    for place, said in enumerate(case.messages, -len(case.messages)):
        at = now + timedelta(seconds=place)
        if isinstance(said, str):
            turns.append(Turn("", TurnKind.MESSAGE, at, CUSTOMER, said))
            waiting.append(Input(0, at, said))
        else:
            turns.append(Turn("", TurnKind.REPLY, at, COUNTERFOIL, said.get("shop", ""), status=SendStatus.SENT))
            waiting = []
    if not (waiting and (branch := desk.settings.branch_key(case.branch))):
        return None
    try:
        asker = read_contact(case.contact, desk.settings.country)
    except Invalid:
        asker = Contact(Channel.EMAIL, "")
    return open_task("", branch, asker.channel, asker.address, tuple(waiting), now), turns[::-1]
