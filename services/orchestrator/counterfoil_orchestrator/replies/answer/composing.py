"""Turns what is wanted and what was found into one reply, a handoff, or both."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, Proposal, QuestionKind, Reply
from counterfoil_orchestrator.domain.enquiry import CONCERNS, MOST_ORDERS, Input, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.handoff import Urgency
from counterfoil_orchestrator.domain.material import Material, OrderLookup
from counterfoil_orchestrator.domain.picks import Fit
from counterfoil_orchestrator.replies.answer import balance, cautions, hours, question, quote, shared_accounts, status
from counterfoil_orchestrator.replies.answer.disclosure import identity_question
from counterfoil_orchestrator.replies.answer.own_routes.answering import answer as own_answer
from counterfoil_orchestrator.replies.answer.own_routes.case import Case
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.pricing import pricing
from counterfoil_orchestrator.replies.answer.wording import Wording, listed
from counterfoil_orchestrator.replies.own_route import NO_ROUTES, OwnRoute
from counterfoil_orchestrator.replies.text.names import greeting_name
from counterfoil_orchestrator.replies.understand.needs import quoted
from counterfoil_orchestrator.replies.understand.picking import ANSWERED_BY_A_PICK, with_picks

MOST_NEEDS = 12

_WORTH_A_HOLDING_REPLY = (Route.FAQ, Route.QUOTE, Route.BALANCE)
_NO_ANSWER = {Route.NO_REPLY: handoff.NO_REPLY, Route.UNCLEAR: handoff.UNCLEAR}


def asks_too_much(reading: Reading) -> bool:
    return len(reading.numbers) > MOST_ORDERS or len({need.text for need in reading.needs}) > MOST_NEEDS


def routes_taken(reading: Reading, routes: Mapping[str, OwnRoute]) -> list[OwnRoute]:
    """The shop's own routes that have a say in the reply. None has where someone may have been hurt."""
    taken = [routes[name] for name in dict.fromkeys(need.route for need in reading.needs) if name in routes]
    return [] if asks_too_much(reading) or Intent.HURT in reading.intents else taken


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
    reading = with_picks(reading, material)
    routes = reading.routes
    orders = replace(status.order_evidence(material.lookups, context.now), names_on_file=material.names_on_file)
    wording = wording.addressing(greeting_name(orders))
    unanswered: tuple[str, ...] = ()
    taken = [] if material.outages else routes_taken(reading, own_routes)
    own = {it.name: own_answer(Case(it, inputs, reading, material, context, wording)) for it in taken}
    if routes.intersection(CONCERNS):
        # A route of the shop's own can offer the reply, but the handoff and its urgency stay.
        parts = [(need, own[need.route]) for need in _distinct(reading.needs, own) if need.route in own]
        whole = _with_orders(_joined(parts, context, wording), orders)
        if Route.COMPLAINT in routes:
            whole = replace(
                whole, text=whole.text or wording.render("complaint"), handoff=handoff.COMPLAINT
            ).promising()
        elif reading.intents.isdisjoint((Intent.CHANGE, None)):
            whole = Part(wording.render("change", numbers=[]), handoff=handoff.BOOKING).promising()
        else:
            whole = _acknowledged(whole, material.lookups, context, wording)
    elif asks_too_much(reading):
        whole = Part(handoff=handoff.TOO_MUCH)
    elif material.outages:
        whole = Part(evidence=orders, handoff=handoff.unavailable(material.outages[0]))
    else:
        parts = [
            (need, own.get(need.route) or _part_for(need, reading, inputs, material, context, wording))
            for need in _distinct(reading.needs, own)
        ]
        unanswered = tuple(it.text for it, part in parts if part.unanswered and it.route in ANSWERED_BY_A_PICK)
        whole = _with_orders(_joined(parts, context, wording), orders)
        if whole.text and not whole.handoff:
            asked = [
                *cautions.of_the_reading(reading, orders.orders),
                *cautions.of_remarks(reading, inputs, orders.orders, material, context),
            ]
            whole = whole.once_confirmed(asked, context)
        if material.differs_by_branch and whole.text:
            whole = shared_accounts.naming_the_branch(whole, context, wording)
    whole = whole.promising(reading.leaves_a_promise and not whole.promises)
    if whole.handoff and orders.elsewhere:
        why = handoff.with_orders_elsewhere(whole.handoff, listed(orders.elsewhere), has_ours=bool(orders.orders))
        whole = replace(whole, handoff=why)

    evidence = replace(whole.evidence, answers=context.answers, incomplete=bool(material.outages))
    text = wording.render("message", body=whole.text) if whole.text else ""
    trusted = text if whole.trusted_text is None else wording.render("message", body=whole.trusted_text)
    # A clerk may rewrite the text as a refusal, and the subject would still complete a stranger's guess.
    guessed = {it.about for it in whole.questions if it.kind is QuestionKind.IDENTITY}
    numbers = [it.id for it in evidence.orders if it.id not in guessed]
    subject = _subject(inputs, numbers, evidence, wording) if context.channel == "email" else ""
    account = context.shop.account_for(context.branch, context.channel)
    reply = Reply(text, account, subject, evidence, whole.questions, (), whole.asks_for_detail, trusted)
    references = next((it.references for it in reversed(inputs) if it.references), "")
    return Proposal(
        replace(
            reply, unanswered=unanswered, references=references, worded_by=whole.worded_by, promises=whole.promises
        ),
        whole.handoff,
        whole.text,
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
    answered_once = {Route.STATUS, Route.BALANCE, *own_routes}
    first: dict[tuple[str, str], Need] = {}
    for it in needs:
        first.setdefault(
            (Route.QUOTE, "") if _is_priced(it) else (it.route, "" if it.route in answered_once else it.text), it
        )
    return list(first.values())


def _is_priced(need: Need) -> bool:
    """A fee that is not on the price list may be in a passage, and a question may be answered by a row."""
    best = next((it for it in need.picks if it.fit is not Fit.POSSIBLE), None)
    return bool(best.service) if best else need.route == Route.QUOTE


def _part_for(
    need: Need, reading: Reading, inputs: Sequence[Input], material: Material, context: Context, wording: Wording
) -> Part:
    if need.route == Route.STATUS:
        with_price = Route.BALANCE not in reading.routes
        return status.answer(material.lookups, material.estimates, context, wording, with_price=with_price)
    if need.route == Route.BALANCE:
        return balance.answer(material.lookups, context, wording, with_status=Route.STATUS in reading.routes)
    if need.intent is Intent.HOURS:
        return hours.answer(need, material, cautions.written_at(need, inputs), context, wording)
    if _is_priced(need):
        services = [it for search in material.searches for it in search.services]
        return quote.answer(
            material.pricing or pricing(list(filter(_is_priced, reading.needs)), services), context, wording
        )
    if need.route in ANSWERED_BY_A_PICK:
        return question.answer(need, material.search(need.asked), context, wording)
    if need.intent is Intent.FOREIGN:
        return Part(unanswered=handoff.LANGUAGE)
    return Part(
        unanswered=_NO_ANSWER[Route(need.route)] if need.route in _NO_ANSWER else handoff.no_such_route(need.route)
    )


def _joined(parts: Sequence[tuple[Need, Part]], context: Context, wording: Wording) -> Part:
    texts = list(dict.fromkeys(part.text for _, part in parts if part.text))
    questions = [it for _, part in parts for it in part.questions]
    handoffs = [part.handoff for _, part in parts if part.handoff]
    promises = [promise for _, part in parts for promise in part.promises]
    gaps = [(need, part.unanswered) for need, part in parts if part.unanswered]
    if texts:
        for number, (need, why) in enumerate(gaps, 1):
            text = f"The draft does not answer {quoted(need.text)}. {why.detail} Is that dealt with?"
            if not (given := context.answer_to(asked := OpenQuestion(QuestionKind.UNANSWERED, text, str(number)))):
                questions.append(asked)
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
        questions=_once_each(questions),
        promises=tuple(promises),
        asks_for_detail=any(part.asks_for_detail for _, part in parts),
        handoff=max(handoffs, key=lambda it: list(Urgency).index(it.urgency), default=None),
    )


def _once_each(questions: Sequence[OpenQuestion]) -> tuple[OpenQuestion, ...]:
    """One answer settles all that is asked about a passage, so the clerk must see all of it."""
    by_id: dict[str, OpenQuestion] = {}
    for it in questions:
        earlier = by_id.get(it.id) if it.kind is QuestionKind.PASSAGE else None
        by_id[it.id] = replace(it, text=f"{earlier.text} {it.text}") if earlier else it
    return tuple(by_id.values())


def _merged(evidence: Sequence[Evidence]) -> Evidence:
    passages = {(it.source, it.text): it for it in chain.from_iterable(part.passages for part in evidence)}
    return Evidence(
        passages=tuple(passages.values()),
        quote=next((it.quote for it in evidence if it.quote), None),
        tax=next((it.tax for it in evidence if it.tax), None),
        routes=tuple(chain.from_iterable(it.routes for it in evidence)),
    )


def _subject(inputs: Sequence[Input], numbers: Sequence[str], evidence: Evidence, wording: Wording) -> str:
    theirs = next((it.subject for it in reversed(inputs) if it.subject), "")
    if not theirs and evidence.routes and inputs[0].start:
        theirs = evidence.routes[0].title
    elif not theirs:
        theirs = wording.render("subject", order_ids=numbers)
    else:
        theirs = in_reply_to(theirs)
    return " ".join(theirs.split())


def in_reply_to(subject: str) -> str:
    subject = " ".join(subject.split())
    return subject if subject.casefold().startswith("re:") else f"Re: {subject}"
