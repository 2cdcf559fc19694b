"""Turns a clerk's choice among a task's alternatives into the next version, and keeps the others up to date."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import Alternative
from counterfoil_orchestrator.domain.enquiry import Reading
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.staff_events import AlternativeChosen, AlternativeTakenUp
from counterfoil_orchestrator.domain.states import Action, Signal, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.understand.picking import with_picks
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.opt_outs.screening import Screening
from counterfoil_shop.contacts import Channel
from counterfoil_shop.sms import as_sms

AS_FIRST_READ = "As it was first read"
AS_CORRECTED = "As it was corrected"


def chosen(drafter: Drafter, screening: Screening, task: Task, number: int, by: Actor) -> AlternativeChosen:
    """Answers are dropped, since they were given about another reading. Raises `Unavailable`."""
    choice = task.alternatives[number - 1]
    other, material = _gathered(drafter, task, choice.reading)
    proposal = screening.guard(task, drafter.propose(other, material))
    unsettled = task.draft.reply.procedural_questions if task.draft and task.state is not State.APPROVED else ()
    kept = (*task.alternatives[: number - 1], *_replaced(task), *task.alternatives[number:])
    event = AlternativeTakenUp if task.handoff and not proposal.handoff else AlternativeChosen
    return event(
        proposal.reply.asking(*unsettled),
        f'{by.name} chose the alternative "{choice.about}".',
        proposal.handoff,
        other.reading,
        read_again(drafter, replace(task, alternatives=kept)),
        about=choice.about,
        actor=by,
    )


def has_alternatives_from_before(task: Task, moment: datetime) -> bool:
    is_offered = task.alternatives and Action.EDIT in task.permitted_actions
    return bool(is_offered) and all(it.at < moment for it in task.timeline if it.event == Signal.DRAFTED)


def read_again(drafter: Drafter, task: Task) -> tuple[Alternative, ...]:
    """Each keeps its place, which is how it is chosen. With a source down there are none."""
    with suppress(Unavailable):
        return tuple(_as_it_is_now(drafter, task, it) for it in task.alternatives)
    return ()


def _replaced(task: Task) -> list[Alternative]:
    if not (task.draft and task.reading):
        return []
    about = AS_CORRECTED if task.inputs[-1].corrected_by else AS_FIRST_READ
    about = task.overruling.about if task.overruling and task.overruling.about else about
    return [Alternative(about, task.draft.reply.template_text, task.draft.reply.evidence, task.reading)]


def _as_it_is_now(drafter: Drafter, task: Task, alternative: Alternative) -> Alternative:
    other, material = _gathered(drafter, task, alternative.reading)
    reply = drafter.compose(other, material, is_introduced=drafter.is_introduced(task)).reply
    text = as_sms(reply.text) if task.channel == Channel.SMS else reply.text
    return replace(alternative, text=text, evidence=reply.evidence)


def _gathered(drafter: Drafter, task: Task, reading: Reading) -> tuple[Task, Material]:
    """The task as it would be with this reading. It has no draft, whose revised quote would be carried over."""
    other = replace(task, reading=reading, draft_version=0)
    material = drafter.gather(other)
    if material.outages:
        raise Unavailable(material.outages[0].problem, reason="EVIDENCE_UNAVAILABLE")
    return replace(other, reading=with_picks(reading, material)), material
