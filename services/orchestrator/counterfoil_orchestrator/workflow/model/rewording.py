"""Lets the model reword what the templates wrote. Whatever goes wrong, the template's text stands."""

from dataclasses import replace
from functools import partial
from typing import cast

from counterfoil_orchestrator.domain.draft import Proposal, Reply
from counterfoil_orchestrator.domain.enquiry import Route
from counterfoil_orchestrator.domain.model import Setback
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.answer.disclosure import disclosed
from counterfoil_orchestrator.replies.answer.wording import Wording
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.model.operation import Output
from counterfoil_orchestrator.replies.model.rewording import Fault, exchange, faults
from counterfoil_orchestrator.replies.reading import customer_text
from counterfoil_orchestrator.replies.text.names import greeting_name
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.model.operations import Operations
from counterfoil_shop.contacts import Channel
from counterfoil_shop.sms import MAX_SMS_CHARACTERS, as_sms

MOST_ADVICE = 8


class Rewording:
    def __init__(self, operations: Operations, drafter: Drafter) -> None:
        self._operations = operations
        self._drafter = drafter

    def reword(self, task: Task, proposal: Proposal) -> tuple[Proposal, str]:
        """The proposal, and what the timeline should say of the model's part in it."""
        operation, template = self._operations.find(task.branch, "draft"), proposal.reply
        if operation is None or not _may_be_reworded(task, proposal):
            return proposal, ""
        context = replace(
            self._drafter.context(task.branch, task.channel), is_introduced=self._drafter.is_introduced(task)
        )
        wording = self._drafter.wording(context).addressing(greeting_name(template.evidence))
        if (body := exchange.body_of(template.text, wording, task.channel)) is None:
            return proposal, ""
        orders = tuple(disclosed(it, context) for it in template.evidence.orders)
        sources = Sources(replace(template.evidence, orders=orders), context, template.text, customer_text(task.inputs))
        is_the_shops, accepted = exchange.is_the_shops(template, wording), list[Reply]()
        checked = partial(self._checked, task, template, body, wording, sources, is_the_shops=is_the_shops)
        inputs = exchange.inputs(body, sources, is_the_shops=is_the_shops)
        result = self._operations.run(task, operation, inputs, review=lambda it: accepted.append(checked(it)))
        if not result.is_done:
            return proposal, f"The model's wording was not used ({result.reason}), so this is the template's."
        reply = replace(accepted[-1], worded_by=result.provenance)
        # A request for a detail is not reviewed question by question.
        if not reply.asks_for_detail:
            reply = reply.asking(*exchange.open_questions(cast(list[str], result.output["unresolved_questions"])))
        return Proposal(reply), "The model reworded the template's text."

    def _checked(
        self,
        task: Task,
        template: Reply,
        body: str,
        wording: Wording,
        sources: Sources,
        answer: Output,
        *,
        is_the_shops: bool,
    ) -> Reply:
        """The reply in the model's words. Raises `Setback` unless nothing at all is found in it."""
        text, is_sms = str(answer["text"]).strip(), task.channel == Channel.SMS
        text = as_sms(text) if is_sms else text
        whole = exchange.framed(text, wording, task.channel)
        found = faults(text, body, sources, is_the_shops=is_the_shops)
        if not exchange.refers_to_the_evidence(str(answer["order_reference"]), sources):
            found.insert(0, Fault("wrong_order", "The order reference must be one in the evidence, or none."))
        if is_sms and len(whole) > MAX_SMS_CHARACTERS:
            found.append(Fault("too_long", "Make it shorter."))
        if found and found[0].reason in ("wrong_order", "not_a_reply"):
            raise _setback(found)
        reply = self._drafter.reworded(task, template, whole)
        if any(it.kind == "unchecked" for it in reply.findings):
            raise Setback("unchecked")
        if found := [Fault("unsupported", f'"{it.claim}" is wrong. {it.instead}') for it in reply.findings] + found:
            raise _setback(found)
        return reply


def _may_be_reworded(task: Task, proposal: Proposal) -> bool:
    """Only an answer on the built-in routes, in which the checker finds nothing, and which no person has to take."""
    routes = {need.route for need in task.reading.needs} if task.reading else set()
    # No rule says whether other words for money or bad news are as exact, or as kind.
    if Route.BALANCE in routes or any(
        it.awaited_estimate or it.has_unrepaired_item for it in proposal.reply.evidence.orders
    ):
        return False
    is_for_a_person = task.handoff or proposal.handoff or proposal.reply.findings
    return bool(proposal.reply.text and routes and routes <= set(Route) and not (task.notice or is_for_a_person))


def _setback(found: list[Fault]) -> Setback:
    advice = list(dict.fromkeys(it.advice for it in found))[:MOST_ADVICE]
    return Setback(found[0].reason, retry="\n- ".join(["That cannot be sent. Reword the reply again.", *advice]))
