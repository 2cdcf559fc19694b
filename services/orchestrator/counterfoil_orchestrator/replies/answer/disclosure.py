"""How much of an order an asker may be told, which depends on how their contact compares with the one on it."""

from dataclasses import replace

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import ContactMatch, Order
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_shop.order_numbers import is_in_full


def disclosed(order: Order, context: Context) -> Order:
    """What a template or a model is given. The evidence keeps the whole order, for the clerk."""
    if may_be_told(order, context):
        return order
    order = replace(order, name="", balance=None, estimate=None)
    if not _is_unverified(order, context):
        return order
    return replace(order, items=tuple(replace(it, name="") for it in order.items))


def may_be_told(order: Order, context: Context) -> bool:
    """Of its name and money."""
    return order.is_theirs or context.is_for_staff


def identity_question(order: Order, asked_as: str, context: Context) -> OpenQuestion | None:
    """`asked_as` is the order's number as the customer wrote it. Bare digits may be a guess, or no order at all."""
    kind = "phone number" if context.channel == "sms" else "email address"
    if order.contact_match is ContactMatch.DIFFERENT:
        why = f"{order.id} has a different {kind} on file."
    elif _is_unverified(order, context) and not is_in_full(asked_as, context.shop.orders.id_formats):
        why = f"{order.id} has no {kind} on file, and only its digits were given."
    else:
        return None
    return OpenQuestion(QuestionKind.IDENTITY, f"{why} May this person be told about it?", order.id)


def _is_unverified(order: Order, context: Context) -> bool:
    return order.contact_match is ContactMatch.NONE_ON_FILE and not context.is_for_staff
