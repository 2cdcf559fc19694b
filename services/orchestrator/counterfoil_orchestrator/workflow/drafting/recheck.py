"""Reads a draft's evidence again, and says what must change."""

from dataclasses import replace

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import OpenQuestion, Proposal, QuestionKind, Reply
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter

FACTS_CHANGED = "The evidence changed after the last version was written."

_STILL_RIGHT = OpenQuestion(QuestionKind.RECONFIRM, "The evidence has changed. Is this reply still right?")


def read_again(drafter: Drafter, task: Task) -> Material:
    """Raises `Unavailable` if a source that the draft rests on is down."""
    material = drafter.gather(task)
    if material.outages and not task.require_draft().reply.evidence.incomplete:
        problem = material.outages[0].problem
        raise Unavailable(f"The evidence cannot be read again at present. {problem}", reason="EVIDENCE_UNAVAILABLE")
    return material


def in_the_same_words(drafter: Drafter, task: Task, reply: Reply) -> Reply:
    """`reply` with the current draft's text, checked afresh and still credited to whoever worded it."""
    old = task.require_draft().reply
    return replace(drafter.reworded(task, reply, old.text), worded_by=old.worded_by)


def changed_facts(drafter: Drafter, task: Task, material: Material) -> Proposal | None:
    """What replaces the draft, or None if its facts still hold at the current time."""
    if task.require_draft().rests_on(drafter.recomposed(task, material).evidence):
        return None
    return _replacement(drafter, task, material)


def _replacement(drafter: Drafter, task: Task, material: Material) -> Proposal:
    draft = task.require_draft()
    # Answers are dropped: they were given about other facts.
    proposal = drafter.propose(task, material)
    reply = proposal.reply.asking(*draft.reply.procedural_questions)
    if not task.taken_over:
        return replace(proposal, reply=reply)
    kept = replace(in_the_same_words(drafter, task, reply), asks_for_detail=draft.reply.asks_for_detail)
    return Proposal(kept.asking(_STILL_RIGHT))


def revision(drafter: Drafter, task: Task) -> tuple[Proposal, str] | None:
    """The new version that a draft under review needs, and why.

    An export's age is not a fact, so it never voids an approval. But a clerk must know of it before giving one.
    """
    material = read_again(drafter, task)
    old = task.require_draft().reply
    new = drafter.recomposed(task, material)
    if not task.require_draft().rests_on(new.evidence):
        return _replacement(drafter, task, material), FACTS_CHANGED
    if new.evidence.stale == old.evidence.stale:
        return None
    reply = replace(old, evidence=new.evidence, open_questions=new.open_questions + old.procedural_questions)
    why = "The export is now older than the shop allows." if new.evidence.stale else "A new export confirms the facts."
    return Proposal(reply), why
