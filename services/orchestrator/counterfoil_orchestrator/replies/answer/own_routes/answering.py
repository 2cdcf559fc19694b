"""A route's share of a reply."""

from collections.abc import Iterator

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.enquiry import MODEL
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.route_facts import RouteFact, RouteFacts
from counterfoil_orchestrator.replies.answer import status
from counterfoil_orchestrator.replies.answer.own_routes import reports
from counterfoil_orchestrator.replies.answer.own_routes.case import Case, TemplateFailed
from counterfoil_orchestrator.replies.answer.parts import Part

_ABOUT_THE_RECORD = (QuestionKind.IDENTITY, QuestionKind.STALE_RECORD, QuestionKind.STAGE)
_WRITE_IT = "Write the reply yourself."


def answer(case: Case) -> Part:
    """Its `trusted_text` is what the template makes with no model's output and no customer's words in it."""
    context, title = case.context, case.route.declared.title
    workings = tuple(working for _, _, working in case.windows.values() if working)
    passages = workings + reports.as_evidence(case.sources, case.route.file, context.branch)
    evidence = Evidence(passages=passages, routes=(_facts(case),))
    record = status.answer([case.lookup] if case.lookup else [], (), context, case.wording)
    if record.handoff:
        return Part(evidence=evidence, handoff=record.handoff)

    questions = [it for it in record.questions if it.kind in _ABOUT_THE_RECORD]
    questions += (it.for_clerk for it in case.settled.values() if it.for_clerk)
    weighed = Part(questions=tuple(questions)).once_confirmed(_confirmations(case), context)
    if weighed.handoff:
        return Part(evidence=evidence, handoff=Handoff("route_refused", weighed.handoff.detail, _WRITE_IT))

    asking = [it.for_customer for it in case.settled.values() if it.for_customer]
    asking += [record.text] if record.asks_for_detail else []
    try:
        versions = (case.text(case.outputs), case.text(), case.text(with_sources=False))
    except TemplateFailed as error:
        failure = Handoff("route_failed", f"The template of {title} failed ({error}).", _WRITE_IT)
        return Part(evidence=evidence, handoff=failure)
    text, plain, trusted = ("\n".join(filter(None, [it, *asking])) for it in versions)
    if not text:
        return Part(evidence=evidence, handoff=Handoff("route_silent", f"{title} has no reply for this.", _WRITE_IT))
    worded_by = [*case.outputs.values()][-1].by if text != plain else None
    return Part(text, evidence, weighed.questions, bool(asking), trusted_text=trusted, worded_by=worded_by)


def _confirmations(case: Case) -> Iterator[OpenQuestion]:
    declared, name, values = case.route.declared, case.route.name, case.values
    if (key := declared.order_question) and declared.questions[key].applies(values):
        question, settled = declared.questions[key], case.questions[key]
        if not (case.lookup or question.optional or settled.for_clerk or settled.for_customer):
            text = f"{question.ask} No order is known, and a correction can name one. Reply without it?"
            yield OpenQuestion(QuestionKind.ROUTE, text, f"{name}.{key}")
    for key, step in declared.steps.items():
        if key not in case.outputs and step.applies(values) and not step.optional:
            text = step.otherwise or f'The step "{key}" gave nothing. Is the reply right without it?'
            yield OpenQuestion(QuestionKind.ROUTE, text, f"{name}.{key}")
    for key, confirmation in declared.confirm.items():
        if confirmation.applies(values):
            yield OpenQuestion(QuestionKind.ROUTE, confirmation.ask, f"{name}.confirm.{key}")


def _facts(case: Case) -> RouteFacts:
    declared, values = case.route.declared, case.values
    facts = [RouteFact(key, it.value, it.by) for key, it in case.settled.items()]
    for key, output in case.outputs.items():
        facts += (RouteFact(f"{key}.{field}", _in_words(value), MODEL) for field, value in output.fields.items())
    priorities = tuple((key, it.points) for key, it in declared.priority.items() if it.applies(values))
    return RouteFacts(case.route.name, declared.title, case.route.rules_digest, tuple(facts), priorities)


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "; ".join(value) if isinstance(value, list) else str(value)
