"""The order rows of the situation table: what a draft says of each order, and what the clerk is asked."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import Answer, Evidence, Item, Order, Phase
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.material import LookupOutcome, OrderLookup
from counterfoil_orchestrator.replies.answer.calendar import calendar_passage, closed_at
from counterfoil_orchestrator.replies.answer.disclosure import disclosed, identity_question
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.wording import Wording, listed, moment_in_words

_UNFINISHED = (Phase.RECEIVED, Phase.IN_PROGRESS)
_NOT_FOUND = (LookupOutcome.MISSING, LookupOutcome.MALFORMED)
_ABOUT_AN_ESTIMATE = re.compile(rf"{QuestionKind.HOURS}:(.+) {QuestionKind.ESTIMATE}")

_IF_ANSWERED_NO = {
    QuestionKind.IDENTITY: Handoff(
        "identity", "The person asking may not be the one on the order.", "Check who they are before saying anything."
    ),
    QuestionKind.STALE_RECORD: Handoff(
        "stale_record", "The export does not match the shelf.", "Save a new export and retry, or write the reply."
    ),
    QuestionKind.STAGE: Handoff(
        "unknown_stage", "The records do not say where this repair stands.", "Update the order, then retry."
    ),
    QuestionKind.HOURS: Handoff(
        "branch_closed", "The confirmed time is one at which the branch is closed.", "Update the order, then retry."
    ),
}


def order_evidence(lookups: Sequence[OrderLookup], now: dt.datetime) -> Evidence:
    """The orders meant, as they stand at `now`."""
    orders = {
        order.id: replace(order, items=tuple(_at(item, now) for item in order.items))
        for lookup in lookups
        for order in lookup.orders
    }
    misses = (miss(it.number, it.outcome) for it in lookups if it.outcome is not LookupOutcome.FOUND)
    return Evidence(orders=tuple(orders.values()), misses=tuple(misses))


def miss(number: str, outcome: LookupOutcome) -> str:
    return f"{number or 'contact'} {outcome}"


def answer(
    lookups: Sequence[OrderLookup],
    estimates: Sequence[Answer],
    context: Context,
    wording: Wording,
    *,
    with_price: bool = True,
) -> Part:
    """`estimates` are those that clerks gave for these orders in earlier enquiries."""
    evidence = order_evidence(lookups, context.now)
    asked_as = {order.id: lookup.number for lookup in lookups for order in lookup.orders}
    asked = [it for order in evidence.orders for it in _questions(order, asked_as[order.id], estimates, context)]
    clashes = [clash for order in evidence.orders for clash in _clashes(order, context)]
    asked += (question for question, _ in clashes)
    if clashes and context.calendar:
        days = [context.calendar.day(date) for _, date in clashes]
        evidence = replace(evidence, passages=(calendar_passage(days, context),))
    for question in asked:
        if (given := context.answer_to(question)) and not given.yes and question.kind in _IF_ANSWERED_NO:
            return Part(evidence=evidence, handoff=_IF_ANSWERED_NO[question.kind])

    paragraphs = [_describe(order, context, wording, with_price=with_price) for order in evidence.orders]
    if asking := ask_for_number(lookups, wording):
        paragraphs.append(asking)
    elsewhere = [it.number for it in lookups if it.outcome is LookupOutcome.DENIED]
    return Part(
        text="\n".join(paragraphs),
        evidence=evidence,
        questions=tuple(question for question in asked if not context.answer_to(question)),
        asks_for_detail=bool(asking),
        handoff=_other_branch(elsewhere) if elsewhere else None,
    ).promising(any(item.phase is Phase.UNKNOWN for order in evidence.orders for item in order.items))


def ask_for_number(lookups: Sequence[OrderLookup], wording: Wording) -> str:
    """Empty unless a lookup found nothing."""
    if not any(it.outcome in _NOT_FOUND for it in lookups):
        return ""
    missing = [it.number for it in lookups if it.number and it.outcome is LookupOutcome.MISSING]
    malformed = any(it.number and it.outcome is LookupOutcome.MALFORMED for it in lookups)
    return wording.render("ask_for_number", missing=missing, malformed=malformed)


def _at(item: Item, now: dt.datetime) -> Item:
    """Keeps a collection time only while it is a promise that still stands."""
    if item.collection_at is None or item.phase not in (*_UNFINISHED, Phase.READY):
        return replace(item, collection_at=None)
    if _has_passed(item.collection_at, now):
        return replace(item, collection_at=None, missed_collection_at=item.collection_at)
    return item


def _has_passed(moment: dt.datetime, now: dt.datetime) -> bool:
    local = moment.astimezone(now.tzinfo)
    return local.date() < now.date() if local.time() == dt.time.min else local <= now


def _questions(order: Order, asked_as: str, estimates: Sequence[Answer], context: Context) -> Iterator[OpenQuestion]:
    if who := identity_question(order, asked_as, context):
        yield who
    if order.stale:
        text = f"The export is older than the shop allows. Does the shelf agree about {order.id}?"
        yield OpenQuestion(QuestionKind.STALE_RECORD, text, order.id)
    if unknown := next((item for item in order.items if item.phase is Phase.UNKNOWN), None):
        why = "is listed twice, and the rows disagree"
        if not unknown.conflicting:
            why = f'is at "{unknown.stage}", which is not one of the stages in shop.toml'
        yield OpenQuestion(QuestionKind.STAGE, f"{order.id} {why}. Reply without saying where it stands?", order.id)
    if undated := [item for item in order.items if item.phase in _UNFINISHED and not item.collection_at]:
        yield _estimate_question(order.id, undated[0].missed_collection_at, estimates, context)


def _clashes(order: Order, context: Context) -> Iterator[tuple[OpenQuestion, dt.date]]:
    """Each time that the reply would give although the branch may be closed then, and the day in question."""
    confirmed = sorted({it.collection_at.astimezone(context.now.tzinfo) for it in order.items if it.collection_at})
    promises = [(f"{order.id} {it:%Y-%m-%d %H:%M}", "confirmed", it, "") for it in confirmed]
    given = context.answer_to(OpenQuestion(QuestionKind.ESTIMATE, "", order.id))
    if given and (estimate := _estimated(given, context)):
        promises.append((f"{order.id} {QuestionKind.ESTIMATE}", "estimated", estimate, given.outside_hours))
    for about, how, moment, known_doubt in promises:
        if why := known_doubt or closed_at(moment, context):
            when = moment_in_words(moment, context.shop.country, context.now)
            text = f"{order.id} is {how} for {when}, but {why}. Does that time stand?"
            yield OpenQuestion(QuestionKind.HOURS, text, about), moment.date()


def _estimate_question(
    order_id: str, missed: dt.datetime | None, estimates: Sequence[Answer], context: Context
) -> OpenQuestion:
    def in_words(moment: dt.datetime) -> str:
        return moment_in_words(moment, context.shop.country, context.now)

    why = f"was promised for {in_words(missed)}, which has passed" if missed else "has no confirmed time"
    question = OpenQuestion(QuestionKind.ESTIMATE, f"{order_id} {why}. When will it be ready?", order_id)
    earlier = next((it for it in estimates if it.question_id == question.id), None)
    if earlier is None or (moment := _estimated(earlier, context)) is None or _has_passed(moment, context.now):
        return question
    if earlier.outside_hours or closed_at(moment, context):
        return question
    text = f"{question.text} {earlier.by.name} last estimated {in_words(moment)}."
    return replace(question, text=text, suggestion=earlier)


def _estimated(given: Answer, context: Context) -> dt.datetime | None:
    return dt.datetime.combine(given.date, given.time or dt.time.min, context.now.tzinfo) if given.date else None


def _describe(order: Order, context: Context, wording: Wording, *, with_price: bool) -> str:
    given = context.answer_to(OpenQuestion(QuestionKind.ESTIMATE, "", order.id))
    estimate = _estimated(given, context) if given else None
    no_date_yet = given is not None and estimate is None
    told = disclosed(order, context)
    price = told.awaited_estimate if with_price else None
    return wording.render(
        "status", number=order.id, items=told.items, price=price, estimate=estimate, no_date_yet=no_date_yet
    )


def standing(answers: Sequence[Answer], context: Context) -> tuple[Answer, ...]:
    """Without estimates that have passed, so that a reply resting on one no longer matches its approval.

    One that a clerk has withdrawn because the branch is closed then goes too, so that another is asked for.
    """
    for withdrawal in answers:
        if not withdrawal.yes and (about := _ABOUT_AN_ESTIMATE.fullmatch(withdrawal.question_id)):
            gone = (withdrawal.question_id, f"{QuestionKind.ESTIMATE}:{about[1]}")
            answers = [it for it in answers if it.question_id not in gone]
    return tuple(it for it in answers if not ((moment := _estimated(it, context)) and _has_passed(moment, context.now)))


def _other_branch(numbers: Sequence[str]) -> Handoff:
    return Handoff("other_branch", f"Another branch has {listed(numbers)}.", "Forward the message to that branch.")
