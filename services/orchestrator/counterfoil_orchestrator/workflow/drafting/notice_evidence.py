"""Reads what a notice rests on: its order, the address on file, and whether the customer already knows."""

from dataclasses import replace

from sqlalchemy import Connection

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.evidence import ContactMatch, Order
from counterfoil_orchestrator.domain.material import LookupOutcome, Material, OrderLookup, Outage
from counterfoil_orchestrator.domain.notice import Address, Notice
from counterfoil_orchestrator.domain.notice_events import Overtaken
from counterfoil_orchestrator.domain.shelf import Place, place_of, says_it_is_ready, why_gone
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.store import summaries, tasks
from counterfoil_orchestrator.workflow.desk import Desk

TURNED_OFF = "The shop no longer sends this kind of notice."
ALREADY_TOLD = "A reply has told the customer that it is ready."


def gather(desk: Desk, lookup: LookupGateway, task: Task, notice: Notice) -> Material:
    """Raises `Overtaken` if it must not go. A source that cannot say is an outage, and withdraws nothing."""
    if notice.after_days not in desk.settings.notice_occasions(task.branch):
        raise Overtaken(TURNED_OFF)
    try:
        to, stale = lookup.address(task.branch, notice.number, desk.settings.notice_channels(task.branch))
        order = lookup.order(task.branch, notice.number)
        if to and order and place_of(order) is Place.SHELF and to.address == task.contact:
            if reply_that_told(desk, task.branch, notice, order):
                raise Overtaken(ALREADY_TOLD)
            return material_for(notice, order, to)
        if stale:
            raise Unavailable("The export no longer bears this out, but it is too old to go by. Save a new one.")
        if (place := place_of(order)) is not Place.SHELF:
            raise Overtaken(why_gone(notice.number, place))
        if to is None:
            raise Unavailable("The order changed while it was being read.")
        what_next = "" if task.may_have_arrived else " Another notice will be raised in its place."
        raise Overtaken(f"The address on file has changed.{what_next}")
    except Unavailable as error:
        return Material(outages=(Outage("lookup", str(error)),))


def material_for(notice: Notice, order: Order, to: Address) -> Material:
    # Nobody has asked, so lookup had nothing to compare. The recipient is the one on the order.
    found = replace(order, contact_match=ContactMatch.SAME)
    return Material(lookups=(OrderLookup(notice.number, LookupOutcome.FOUND, (found,)),), address=to)


def reply_that_told(desk: Desk, branch: str, notice: Notice, order: Order) -> Task | None:
    with desk.database.read() as connection:
        return _reply_that_told(connection, branch, notice, order)


def was_just_told(connection: Connection, task: Task) -> bool:
    """For the grant's own transaction, since a reply can go out between a notice's recheck and its grant."""
    notice, orders = task.notice, task.require_draft().reply.evidence.orders
    return notice is not None and any(_reply_that_told(connection, task.branch, notice, it) for it in orders)


def _reply_that_told(connection: Connection, branch: str, notice: Notice, order: Order) -> Task | None:
    recent = tasks.load_all(connection, summaries.done(connection, branch, order.id, notice.needless_if_told_since))
    return next((it for it in recent if says_it_is_ready(it, order)), None)
