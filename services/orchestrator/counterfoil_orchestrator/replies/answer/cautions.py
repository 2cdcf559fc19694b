"""What a clerk must weigh before a reply goes: the reader's doubts, and conflicts with what was said."""

import datetime as dt
from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.enquiry import Input, Intent, Need, Reading
from counterfoil_orchestrator.domain.evidence import TO_COLLECT, Order
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.replies.answer import written_hours
from counterfoil_orchestrator.replies.answer.calendar import closed_at
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import listed
from counterfoil_orchestrator.replies.text.days import days_in
from counterfoil_orchestrator.replies.understand.alternatives import AS_A
from counterfoil_orchestrator.replies.understand.needs import quoted
from counterfoil_shop.calendar import Calendar


def of_the_reading(reading: Reading, orders: Sequence[Order]) -> Iterator[OpenQuestion]:
    doubts = [
        f"{quoted(it.text)} was read as {AS_A[it.intent]}, but may be something else."
        for it in reading.needs
        if it.runners_up and it.intent in AS_A
    ]
    if reading.numbers_in_doubt and orders:
        doubts.append(f"The customer may not mean {listed(it.id for it in orders)}.")
    if doubts := [*doubts, *reading.doubts]:
        yield OpenQuestion(QuestionKind.READING, f"{' '.join(doubts)} Does the draft answer the message?")


def of_remarks(
    reading: Reading, inputs: Sequence[Input], orders: Sequence[Order], material: Material, context: Context
) -> Iterator[OpenQuestion]:
    for number, remark in enumerate(reading.remarks, 1):
        today = written_at(remark, inputs).astimezone(context.now.tzinfo).date()
        calendar = context.calendar or Calendar(((),) * 7, (), context.shop.country)
        days = days_in(remark.text, calendar, today, context.shop)
        dates = () if days.unread else days.dates
        if why := _conflict(remark, dates, orders, material, context):
            text = f"The customer says {quoted(remark.text)}, {why}. Will this reply do?"
            yield OpenQuestion(QuestionKind.CONFLICT, text, str(number))


def written_at(need: Need, inputs: Sequence[Input]) -> dt.datetime:
    return next((it for it in inputs if it.version == need.input_version), inputs[-1]).received_at


def _conflict(
    remark: Need, dates: Sequence[dt.date], orders: Sequence[Order], material: Material, context: Context
) -> str:
    if remark.intent is Intent.DISPUTE:
        return "which may contradict the record"
    items = [it for order in orders for it in order.items]
    due = [it.collection_at for it in items if it.phase not in TO_COLLECT]
    # A day that is due with no time of day, or on the very day, may still be too late.
    is_in_time = all(it and dates and it.astimezone(context.now.tzinfo).date() < dates[0] for it in due)
    if remark.intent is Intent.DEADLINE and not (items and is_in_time):
        return "and nothing shows that it will be ready by then"
    if remark.intent is Intent.VISIT and dates and (closed := _closed(dates[0], material, context)):
        return f"but {closed}"
    return ""


def _closed(day: dt.date, material: Material, context: Context) -> str:
    if context.calendar:
        return closed_at(dt.datetime.combine(day, dt.time.min, context.now.tzinfo), context)
    return written_hours.closed_by(material.search(written_hours.QUESTION), day, None, context)
