"""What is left to pay on an order, or what the work that awaits a go-ahead would cost."""

from collections.abc import Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.evidence import OPEN_PHASES, Order, Phase
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.material import OrderLookup
from counterfoil_orchestrator.replies.answer import status
from counterfoil_orchestrator.replies.answer.disclosure import may_be_told
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.wording import Wording


def answer(lookups: Sequence[OrderLookup], context: Context, wording: Wording, *, with_status: bool) -> Part:
    """`with_status` if the reply also says where these orders stand, and so asks for any missing number."""
    record = status.answer(lookups, (), context, wording)
    if record.handoff and not record.text:
        return Part(handoff=record.handoff)
    if not context.shop.orders.has_money:
        return Part(unanswered=handoff.BALANCE, handoff=record.handoff)
    orders = record.evidence.orders
    doubts = {it.id: doubt for it in orders if (doubt := _doubt(it, context))}
    told = [it for it in orders if it.id not in doubts]
    asking = "" if with_status else status.ask_for_number(lookups, wording)
    is_all = not (doubts or record.evidence.misses)
    figures = _figures(told, wording, is_all=is_all, with_status=with_status)
    return Part(
        text="\n".join(filter(None, [figures, asking])),
        questions=tuple(it for it in record.questions if it.kind is QuestionKind.STALE_RECORD and told),
        asks_for_detail=bool(asking),
        unanswered=next(iter(doubts.values()), None),
        handoff=record.handoff,
    )


def _doubt(order: Order, context: Context) -> Handoff | None:
    if not may_be_told(order, context):
        detail = f"{order.id} is not on file under this contact, so no amount is given."
        return replace(handoff.BALANCE, detail=detail, next_step="Check who is asking, then write a reply.")
    if order.balance is None and not order.awaited_estimate:
        return replace(handoff.BALANCE, detail=f"The record does not say what is owed on {order.id}.")
    # Tills often leave the whole price on an order that is called off.
    if (order.balance or 0) > 0 and all(it.phase is Phase.CANCELLED for it in order.items):
        return replace(handoff.BALANCE, detail=f"{order.id} is cancelled, so its balance may not be owed.")
    return None


def _figures(orders: Sequence[Order], wording: Wording, *, is_all: bool, with_status: bool) -> str:
    accounts = [
        {
            "number": it.id,
            "parts": it.items,
            "price": it.awaited_estimate,
            # Nothing is owed for work that has not been agreed, though a till may already show it.
            "balance": None if it.balance == it.awaited_estimate else it.balance,
            "is_open": any(item.phase in OPEN_PHASES for item in it.items),
        }
        for it in orders
    ]
    owed = [it.balance for it in orders if it.balance and it.balance > 0 and not it.awaited_estimate]
    total = sum(owed) if is_all and len(owed) == len(orders) > 1 else None
    return wording.render("balance", orders=accounts, total=total, with_status=with_status) if orders else ""
