"""Reads the orders that an enquiry is about, and what clerks have estimated for them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.enquiry import CONCERNS, Reading, Route
from counterfoil_orchestrator.domain.evidence import Answer, Order, Phase
from counterfoil_orchestrator.domain.material import LookupOutcome, Material, OrderLookup
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.replies.own_routes.declaration import OwnRoute
from counterfoil_orchestrator.replies.reading import MOST_ORDERS, customer_text
from counterfoil_orchestrator.replies.status.choosing import digits_in, has_moved_on
from counterfoil_orchestrator.store import answers as past_answers
from counterfoil_orchestrator.workflow.desk import Desk

# Whoever takes one of these over writes about the order, so their reply needs it to be checked against.
_ABOUT_AN_ORDER = {Route.STATUS, Route.BALANCE, Route.CHANGE, Route.COMPLAINT}
_SECONDS_FOR_A_NAME = 1.0


def lookups(
    lookup: LookupGateway, task: Task, reading: Reading, own_routes: Mapping[str, OwnRoute]
) -> tuple[OrderLookup, ...]:
    """May raise `Unavailable`."""
    routes = {need.route for need in reading.needs}
    own = {name for name, it in own_routes.items() if it.declared.order_question}
    about_an_order = routes & (_ABOUT_AN_ORDER | own)
    if reading.numbers and about_an_order:
        named = tuple(lookup.by_number(task.branch, number, task.contact) for number in reading.numbers)
        if reading.numbers_are_inherited and about_an_order == {Route.STATUS}:
            theirs = lookup.by_contact(task.branch, task.contact)
            earlier = [order for it in named for order in it.orders]
            if has_moved_on(earlier, theirs.orders, customer_text(task.inputs)):
                return (theirs,)
        return _our_share(lookup, task, named) if task.shared_inputs else named
    if recalled := _of_the_last_turns(lookup, task, reading):
        return recalled
    if routes.isdisjoint(_ABOUT_AN_ORDER):
        return ()
    if not task.contact:
        return (OrderLookup("", LookupOutcome.MISSING),)
    return (lookup.by_contact(task.branch, task.contact),)


def _our_share(lookup: LookupGateway, task: Task, named: tuple[OrderLookup, ...]) -> tuple[OrderLookup, ...]:
    """The branch that forwarded it sees to the other orders. If none is this one's, it may be the wrong branch."""
    shared = digits_in(" ".join(f"{it.subject} {it.text}" for it in task.shared_inputs))
    if ours := tuple(
        it for it in named if it.outcome is not LookupOutcome.DENIED or digits_in(it.number) not in shared
    ):
        return ours
    theirs = lookup.by_contact(task.branch, task.contact)
    return (theirs,) if theirs.orders else named


def _of_the_last_turns(lookup: LookupGateway, task: Task, reading: Reading) -> tuple[OrderLookup, ...]:
    """What "yes, go ahead" is about. It is a guess, so only for a message that a person will take."""
    routes = {need.route for need in reading.needs}
    numbers = next((it.order_ids for it in reading.earlier_topics if it.order_ids), ())[:MOST_ORDERS]
    if not (numbers and (routes.intersection(CONCERNS) or routes == {Route.UNCLEAR})):
        return ()
    found = (lookup.by_number(task.branch, number, task.contact) for number in numbers)
    named = tuple(it for it in found if it.outcome is LookupOutcome.FOUND)
    earlier, theirs = [it.orders[0] for it in named], lookup.by_contact(task.branch, task.contact).orders
    is_asked_for_a_go_ahead = Route.CHANGE in routes and _awaits_customer(theirs) and not _awaits_customer(earlier)
    return () if is_asked_for_a_go_ahead or has_moved_on(earlier, theirs, customer_text(task.inputs)) else named


def _awaits_customer(orders: Sequence[Order]) -> bool:
    return any(item.phase is Phase.WAITING_ON_CUSTOMER for order in orders for item in order.items)


def names_on_file(lookup: LookupGateway, task: Task, looked_up: Sequence[OrderLookup]) -> tuple[str, ...]:
    """Those on the contact's open orders. No reply needs them, so a source that is down or slow gives none.

    A draft keeps its own unless the record now contradicts them: an order that is collected does not.
    """
    known = task.draft.reply.evidence.names_on_file if task.draft else ()
    if task.draft and not known:
        return ()
    try:
        theirs = next((it for it in looked_up if not it.number), None)
        theirs = theirs or lookup.by_contact(task.branch, task.contact, seconds=_SECONDS_FOR_A_NAME)
    except Unavailable:
        return known
    names = tuple(dict.fromkeys(it.name for it in theirs.orders if it.name))
    return names if names and set(known).isdisjoint(names) else known


def all_names(lookup: LookupGateway, task: Task, branches: Iterable[str]) -> list[str]:
    """Those on the contact's orders anywhere, and on any that they ask about. With the source down, those read."""
    found = task.material or Material()
    orders = [order for it in found.lookups for order in it.orders]
    orders += (order for it in task.drafts for order in it.reply.evidence.orders)
    with suppress(Unavailable):
        for branch in branches if task.contact else ():
            orders += lookup.search(branch, MOST_ORDERS, "", task.contact)[0]
        for number in task.reading.numbers[:MOST_ORDERS] if task.reading else ():
            orders += lookup.by_number(task.branch, number, task.contact).orders
    return [*found.names_on_file, *(it.name for it in orders)]


def estimates(desk: Desk, branch: str, looked_up: Sequence[OrderLookup]) -> Iterator[Answer]:
    """The latest that a clerk has given for each order, in any task."""
    found = [order for lookup in looked_up if lookup.outcome is LookupOutcome.FOUND for order in lookup.orders]
    with desk.database.read() as connection:
        for order in found:
            if answer := past_answers.latest(connection, branch, f"{QuestionKind.ESTIMATE}:{order.id}"):
                yield answer
