"""Reads the orders that an enquiry is about, and what clerks have estimated for them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.enquiry import MOST_ORDERS, Intent, Reading, Route
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.material import LookupOutcome, Material, OrderLookup
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.replies.text.order_numbers import digits_in
from counterfoil_orchestrator.replies.understand.orders import ABOUT_AN_ORDER
from counterfoil_orchestrator.store import answers as past_answers
from counterfoil_orchestrator.workflow.desk import Desk

_SECONDS_FOR_A_NAME = 1.0


def lookups(
    lookup: LookupGateway, task: Task, reading: Reading, own_routes: Mapping[str, OwnRoute]
) -> tuple[OrderLookup, ...]:
    """May raise `Unavailable`."""
    own = {name for name, it in own_routes.items() if it.declared.order_question}
    about_an_order = reading.routes & ABOUT_AN_ORDER and reading.intents != {Intent.BOOKING}
    # Whoever has to make sense of a message is helped by seeing the orders.
    is_for_a_person = reading.routes == {Route.UNCLEAR} and (
        reading.numbers or reading.intents & {Intent.UNCLEAR, Intent.FOREIGN}
    )
    if reading.numbers and (about_an_order or is_for_a_person or reading.routes & own):
        named = tuple(lookup.by_number(task.branch, number, task.contact) for number in reading.numbers)
        return _our_share(lookup, task, named) if task.shared_inputs else named
    if not (about_an_order or is_for_a_person):
        return ()
    return (lookup.by_contact(task.branch, task.contact) if task.contact else OrderLookup("", LookupOutcome.MISSING),)


def _our_share(lookup: LookupGateway, task: Task, named: tuple[OrderLookup, ...]) -> tuple[OrderLookup, ...]:
    """The branch that forwarded it sees to the other orders. If none is this one's, it may be the wrong branch."""
    shared = digits_in(" ".join(f"{it.subject} {it.text}" for it in task.shared_inputs))
    if ours := tuple(
        it for it in named if it.outcome is not LookupOutcome.DENIED or digits_in(it.number) not in shared
    ):
        return ours
    theirs = lookup.by_contact(task.branch, task.contact)
    return (theirs,) if theirs.orders else named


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
