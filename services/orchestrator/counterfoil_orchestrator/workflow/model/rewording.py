"""Lets the model reword what the templates wrote. Whatever goes wrong, the template's text stands."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from textwrap import shorten
from typing import cast

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.draft import OpenQuestion, Proposal, QuestionKind, Reply
from counterfoil_orchestrator.domain.enquiry import Route
from counterfoil_orchestrator.domain.model import Setback
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.answer.disclosure import disclosed
from counterfoil_orchestrator.replies.model.operation import Output
from counterfoil_orchestrator.replies.model.overriding import DRAFT
from counterfoil_orchestrator.replies.model.rewording import STRICTLY_FOLLOWS, Fault, faults, lost, own_phrases
from counterfoil_orchestrator.replies.text.names import greeting_name
from counterfoil_orchestrator.replies.verify.facts import Facts
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.model.operations import Operations
from counterfoil_shop.contacts import Channel
from counterfoil_shop.sms import MAX_SMS_CHARACTERS

MOST_ADVICE = 8
MOST_QUESTIONS = 3
QUESTION_CHARACTERS = 160

_NOTHING = re.compile(rf"\W*(?:{NONE}|null|n/?a|nothing|no(?: \w+)? questions?)?\W*", re.IGNORECASE)


class Rewording:
    def __init__(self, operations: Operations, drafter: Drafter) -> None:
        self._operations = operations
        self._drafter = drafter

    def reword(self, task: Task, proposal: Proposal) -> tuple[Proposal, str]:
        """The proposal, and what the timeline should say of the model's part in it."""
        operation = self._operations.find(task.branch, DRAFT)
        if operation is None or not _may_be_reworded(task, proposal):
            return proposal, ""
        facts, accepted = self._drafter.facts(task, proposal.reply), list[Reply]()
        inputs = {
            "message": facts.customer_text,
            "evidence": _evidence(facts),
            "reply": proposal.body,
            "keep": own_phrases(proposal.body, facts),
        }
        result = self._operations.run(
            task, operation, inputs, review=lambda it: accepted.append(self._checked(task, proposal, facts, it))
        )
        if not result.is_done:
            return proposal, f"The model's wording was not used ({result.reason}), so this is the template's."
        reply = replace(accepted[-1], worded_by=result.provenance)
        # A request for a detail is not reviewed question by question.
        if not reply.asks_for_detail:
            reply = reply.asking(*_open_questions(cast(list[str], result.output["unresolved_questions"])))
        return Proposal(reply), "The model reworded the template's text."

    def _checked(self, task: Task, proposal: Proposal, facts: Facts, answer: Output) -> Reply:
        """The reply in the model's words. Raises `Setback` unless nothing at all is found in it."""
        text, known = str(answer["text"]).strip(), {it.id.casefold() for it in facts.evidence.orders}
        known |= {it.rpartition(" ")[0].casefold() for it in facts.evidence.misses}
        references = re.split(r",|\band\b", str(answer["order_reference"]).casefold())
        if not all(it.strip() in known or _NOTHING.fullmatch(it) for it in references):
            _refuse([Fault("wrong_order", "The order reference must be one in the evidence, or none.")])
        _refuse(faults(text, proposal.body, facts))
        context = replace(facts.context, is_introduced=self._drafter.is_introduced(task))
        whole = self._drafter.wording(context).addressing(greeting_name(facts.evidence)).render("message", body=text)
        reply = self._drafter.reworded(task, proposal.reply, whole, least=STRICTLY_FOLLOWS)
        if task.channel == Channel.SMS and len(reply.text) > MAX_SMS_CHARACTERS:
            _refuse([Fault("too_long", "Make it shorter.")])
        if any(it.kind == "unchecked" for it in reply.findings):
            raise Setback("unchecked")
        _refuse(Fault("unsupported", f'The evidence does not support "{it.claim}".') for it in reply.findings)
        try:
            _refuse(lost(text, proposal.body, facts, self._drafter.entail(task.branch)))
        except Unavailable:
            raise Setback("unchecked") from None
        return reply


def _may_be_reworded(task: Task, proposal: Proposal) -> bool:
    """Only an answer on the built-in routes, in which the checker finds nothing, and which no person has to take."""
    routes = task.reading.routes if task.reading else set()
    # No rule says whether other words for money or bad news are as exact, or as kind.
    if Route.BALANCE in routes or any(
        it.awaited_estimate or it.has_unrepaired_item for it in proposal.reply.evidence.orders
    ):
        return False
    is_for_a_person = task.handoff or proposal.handoff or proposal.reply.findings
    return bool(proposal.body and routes and routes <= set(Route) and not (task.notice or is_for_a_person))


def _evidence(facts: Facts) -> list[str]:
    """Only what the asker may be told, and of an order no name or money."""
    told = (disclosed(it, facts.context) for it in facts.evidence.orders)
    return facts.in_words([replace(it, name="", balance=None, estimate=None) for it in told])


def _refuse(faults: Iterable[Fault]) -> None:
    if found := list(dict.fromkeys(faults))[:MOST_ADVICE]:
        advice = ["That cannot be sent. Reword the reply again.", *(it.advice for it in found)]
        raise Setback(found[0].reason, retry="\n- ".join(advice))


def _open_questions(unresolved: Iterable[str]) -> Iterator[OpenQuestion]:
    """Each is a quotation inside our own question, so that yes and no mean the same whatever the model wrote."""
    printable = ("".join(it if it.isprintable() else " " for it in text).replace('"', "'") for text in unresolved)
    texts = dict.fromkeys(shorten(it, QUESTION_CHARACTERS, placeholder="…") for it in printable)
    for number, it in enumerate([it for it in texts if not _NOTHING.fullmatch(it)][:MOST_QUESTIONS], 1):
        asked = f'The model thinks this is left open: "{it}" Is that dealt with?'
        yield OpenQuestion(QuestionKind.MODEL, asked, str(number))
