"""Turns what is wanted and what was found into one reply, a handoff, or both."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import chain
from textwrap import shorten

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, Proposal, QuestionKind, Reply
from counterfoil_orchestrator.domain.enquiry import CONCERNS, MODEL, Input, Need, Reading, Route
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.handoff import Handoff, Urgency
from counterfoil_orchestrator.domain.material import Material, OrderLookup
from counterfoil_orchestrator.domain.quote import Pricing
from counterfoil_orchestrator.replies import general, quotes, shared_accounts
from counterfoil_orchestrator.replies.names import greeting_name
from counterfoil_orchestrator.replies.own_routes.answering import answer as own_answer
from counterfoil_orchestrator.replies.own_routes.case import Case
from counterfoil_orchestrator.replies.own_routes.declaration import NO_ROUTES, OwnRoute
from counterfoil_orchestrator.replies.parts import Context, Part
from counterfoil_orchestrator.replies.reading import MOST_ORDERS, customer_text
from counterfoil_orchestrator.replies.routing.alarms import speaks_of_harm
from counterfoil_orchestrator.replies.routing.spelling import plain
from counterfoil_orchestrator.replies.status import answering as status
from counterfoil_orchestrator.replies.status import balance
from counterfoil_orchestrator.replies.status.disclosure import identity_question
from counterfoil_orchestrator.replies.status.particulars import unrecorded_work
from counterfoil_orchestrator.replies.wording import Wording, listed

MOST_NEEDS = 12

_QUOTED_CHARACTERS = 160
_WORTH_A_HOLDING_REPLY = (Route.FAQ, Route.QUOTE, Route.BALANCE)


def asks_too_much(reading: Reading) -> bool:
    return len(reading.numbers) > MOST_ORDERS or len({need.text for need in reading.needs}) > MOST_NEEDS


def has_a_price(pricing: Pricing | None) -> bool:
    return pricing is not None and bool(pricing.lines or any(doubt.options for doubt in pricing.doubts))


def routes_taken(inputs: Sequence[Input], reading: Reading, routes: Mapping[str, OwnRoute]) -> list[OwnRoute]:
    """The shop's own routes that have a say in the reply. None has where someone may have been hurt."""
    taken = [routes[name] for name in dict.fromkeys(need.route for need in reading.needs) if name in routes]
    is_a_complaint = any(need.route == Route.COMPLAINT for need in reading.needs)
    if not taken or asks_too_much(reading) or (is_a_complaint and speaks_of_harm(plain(customer_text(inputs)))):
        return []
    return taken


def compose(
    inputs: Sequence[Input],
    reading: Reading,
    material: Material,
    context: Context,
    wording: Wording,
    own_routes: Mapping[str, OwnRoute] = NO_ROUTES,
) -> Proposal:
    """The same arguments always give the same proposal, which is what lets a recheck compare two of them."""
    context = replace(context, answers=status.standing(context.answers, context))
    said = customer_text(inputs)
    routes = {need.route for need in reading.needs}
    orders = replace(status.order_evidence(material.lookups, said, context.now), names_on_file=material.names_on_file)
    wording = wording.addressing(greeting_name(orders))
    unanswered: tuple[str, ...] = ()
    taken = [] if material.outages else routes_taken(inputs, reading, own_routes)
    own = {it.name: own_answer(Case(it, inputs, reading, material, context, wording)) for it in taken}
    if routes.intersection(CONCERNS):
        # A route of the shop's own can offer the reply, but the handoff and its urgency stay.
        parts = [(need, own[need.route]) for need in _distinct(reading.needs, own) if need.route in own]
        whole = _with_orders(_joined(parts, context, wording), orders)
        if Route.COMPLAINT in routes:
            whole = replace(
                whole, text=whole.text or wording.render("complaint"), handoff=handoff.COMPLAINT
            ).promising()
        else:
            whole = _acknowledged(whole, material.lookups, context, wording)
    elif asks_too_much(reading):
        whole = Part(handoff=handoff.TOO_MUCH)
    elif material.outages:
        whole = Part(evidence=orders, handoff=handoff.unavailable(material.outages[0]))
    else:
        parts = [
            (need, own.get(need.route) or _part_for(need, reading.needs, inputs, material, context, wording))
            for need in _distinct(reading.needs, own)
        ]
        unanswered = tuple(it.text for it, part in parts if part.unanswered and it.route in (Route.FAQ, Route.QUOTE))
        whole = _with_orders(_joined(parts, context, wording), orders)
        if material.differs_by_branch and whole.text:
            whole = shared_accounts.naming_the_branch(whole, context, wording)
    whole = whole.promising(reading.leaves_a_promise and not whole.promises)
    if whole.handoff and orders.elsewhere:
        why = handoff.with_orders_elsewhere(whole.handoff, listed(orders.elsewhere), has_ours=bool(orders.orders))
        whole = replace(whole, handoff=why)

    evidence = replace(whole.evidence, answers=context.answers, incomplete=bool(material.outages))
    text = wording.render("message", body=whole.text) if whole.text else ""
    trusted = text if whole.trusted_text is None else wording.render("message", body=whole.trusted_text)
    subject = _subject(inputs, evidence, wording) if context.channel == "email" else ""
    account = context.shop.account_for(context.branch, context.channel)
    reply = Reply(text, account, subject, evidence, whole.questions, (), whole.asks_for_detail, trusted)
    references = next((it.references for it in reversed(inputs) if it.references), "")
    return Proposal(
        replace(
            reply, unanswered=unanswered, references=references, worded_by=whole.worded_by, promises=whole.promises
        ),
        whole.handoff,
    )


def _with_orders(whole: Part, orders: Evidence) -> Part:
    found = replace(whole.evidence, orders=orders.orders, misses=orders.misses, names_on_file=orders.names_on_file)
    return replace(whole, evidence=found)


def _acknowledged(whole: Part, lookups: Sequence[OrderLookup], context: Context, wording: Wording) -> Part:
    """It names no order that may be somebody else's, nor one of several that were found only by contact."""
    orders = whole.evidence.orders if len(whole.evidence.orders) == 1 or all(it.number for it in lookups) else ()
    asked_as = {order.id: it.number for it in lookups for order in it.orders}
    numbers = [it.id for it in orders if not identity_question(it, asked_as[it.id], context)]
    why = handoff.CHANGE
    if orders:
        why = handoff.change_to(listed(it.id for it in orders), are_theirs=all(it.is_theirs for it in orders))
    return replace(whole, text=whole.text or wording.render("change", numbers=numbers), handoff=why).promising()


def _distinct(needs: Sequence[Need], own_routes: Iterable[str]) -> list[Need]:
    """Status, balance and price are each answered once, however often they are asked, as is a shop's own route."""
    answered_once = {Route.STATUS, Route.BALANCE, Route.QUOTE, *own_routes}
    first: dict[tuple[str, str], Need] = {}
    for need in needs:
        first.setdefault((need.route, "" if need.route in answered_once else need.text), need)
    return list(first.values())


def _part_for(
    need: Need, needs: Sequence[Need], inputs: Sequence[Input], material: Material, context: Context, wording: Wording
) -> Part:
    said, routes = customer_text(inputs), {it.route for it in needs}
    match need.route:
        case Route.STATUS:
            with_price = Route.BALANCE not in routes
            part = status.answer(material.lookups, said, material.estimates, context, wording, with_price=with_price)
            asked = (it.text for it in needs if it.route == Route.STATUS)
            return replace(part, unanswered=unrecorded_work(asked, part.evidence.orders))
        case Route.FAQ:
            return _from_reference(need, inputs, material, context, wording)
        case Route.QUOTE:
            return _priced(need, needs, inputs, material, context, wording)
        case Route.BALANCE:
            return balance.answer(material.lookups, said, context, wording, with_status=Route.STATUS in routes)
        case Route.NO_REPLY:
            return Part(unanswered=handoff.NO_REPLY)
        case Route.UNCLEAR:
            return Part(unanswered=handoff.UNCLEAR)
        case _:
            return Part(unanswered=handoff.no_such_route(need.route))


def _from_reference(
    need: Need, inputs: Sequence[Input], material: Material, context: Context, wording: Wording
) -> Part:
    search = next(it for it in material.searches if it.question == need.text)
    part = general.answer(search, _written_at(need, inputs), context, wording)
    return replace(part, questions=tuple(replace(it, customer_words=need.text) for it in part.questions))


def _written_at(need: Need, inputs: Sequence[Input]) -> datetime:
    """The time of the latest message that has the most of its words."""
    words = set(need.text.split())
    return max(reversed(inputs), key=lambda it: len(words.intersection(f"{it.subject} {it.text}".split()))).received_at


def _priced(
    need: Need, others: Sequence[Need], inputs: Sequence[Input], material: Material, context: Context, wording: Wording
) -> Part:
    """A fee that is not on the price list, such as one for storage, may be in the reference material."""
    part = quotes.answer(material.pricing or Pricing(), context, wording)
    if has_a_price(material.pricing) or any(it.route == Route.QUOTE and it.text != need.text for it in others):
        return part
    written = _from_reference(need, inputs, material, context, wording)
    return written if written.is_ready else part


def _joined(parts: Sequence[tuple[Need, Part]], context: Context, wording: Wording) -> Part:
    texts = list(dict.fromkeys(part.text for _, part in parts if part.text))
    questions = [question for _, part in parts for question in part.questions]
    handoffs = [part.handoff for _, part in parts if part.handoff]
    promises = [promise for _, part in parts for promise in part.promises]
    gaps = [(need, part.unanswered) for need, part in parts if part.unanswered]
    if texts:
        for number, (need, why) in enumerate(gaps, 1):
            question = _left_unanswered(need, why, number, [it for it, _ in parts])
            if not (given := context.answer_to(question)):
                questions.append(question)
            elif not given.yes:
                handoffs.append(why)
    elif not handoffs:
        handoffs = [why for _, why in gaps] or [handoff.UNCLEAR]
        if any(need.route in _WORTH_A_HOLDING_REPLY for need, _ in gaps):
            texts = promises = [wording.render("holding")]
    between = "\n" if context.channel == "sms" else "\n\n"
    trusted = [part.text if part.trusted_text is None else part.trusted_text for _, part in parts]
    is_mixed = trusted != [part.text for _, part in parts]
    return Part(
        text=between.join(texts),
        trusted_text=between.join(dict.fromkeys(filter(None, trusted))) if is_mixed else None,
        worded_by=next((part.worded_by for _, part in parts if part.worded_by), None),
        evidence=_merged([part.evidence for _, part in parts]),
        questions=tuple({question.id: question for question in questions}.values()),
        promises=tuple(promises),
        asks_for_detail=any(part.asks_for_detail for _, part in parts),
        handoff=max(handoffs, key=lambda it: list(Urgency).index(it.urgency), default=None),
    )


def _left_unanswered(need: Need, why: Handoff, number: int, others: Sequence[Need]) -> OpenQuestion:
    part = shorten(need.text, _QUOTED_CHARACTERS, placeholder="…")
    text = f'The draft does not answer "{part}". {why.detail} Is that dealt with?'
    if guess := next((it for it in others if it is not need and (it.text, it.stage) == (need.text, MODEL)), None):
        text = f'The model read "{part}" as {guess.route}. Does the draft deal with it?'
    return OpenQuestion(QuestionKind.UNANSWERED, text, str(number))


def _merged(evidence: Sequence[Evidence]) -> Evidence:
    passages = {(it.source, it.text): it for it in chain.from_iterable(part.passages for part in evidence)}
    return Evidence(
        passages=tuple(passages.values()),
        quote=next((it.quote for it in evidence if it.quote), None),
        tax=next((it.tax for it in evidence if it.tax), None),
        routes=tuple(chain.from_iterable(it.routes for it in evidence)),
    )


def _subject(inputs: Sequence[Input], evidence: Evidence, wording: Wording) -> str:
    theirs = next((it.subject for it in reversed(inputs) if it.subject), "")
    if not theirs and evidence.routes and inputs[0].start:
        theirs = evidence.routes[0].title
    elif not theirs:
        theirs = wording.render("subject", order_ids=[order.id for order in evidence.orders])
    else:
        theirs = in_reply_to(theirs)
    return " ".join(theirs.split())


def in_reply_to(subject: str) -> str:
    subject = " ".join(subject.split())
    return subject if subject.casefold().startswith("re:") else f"Re: {subject}"
