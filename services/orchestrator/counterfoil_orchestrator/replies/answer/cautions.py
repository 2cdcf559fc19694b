"""What a clerk must weigh before a reply goes: the reader's doubts, and conflicts with what was said."""

import datetime as dt
from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.enquiry import Input, Intent, Need, Reading
from counterfoil_orchestrator.domain.evidence import TO_COLLECT, Item, Order
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.replies.answer import written_hours
from counterfoil_orchestrator.replies.answer.calendar import closed_at
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import listed
from counterfoil_orchestrator.replies.text.days import days_in
from counterfoil_orchestrator.replies.text.moments import DAYS
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.timetable import minutes
from counterfoil_orchestrator.replies.text.values import Kind, read_values
from counterfoil_orchestrator.replies.understand.alternatives import AS_A
from counterfoil_orchestrator.replies.understand.needs import quoted
from counterfoil_shop.calendar import Calendar


def of_the_reading(reading: Reading, orders: Sequence[Order]) -> Iterator[OpenQuestion]:
    doubts = [
        f"{quoted(it.text)} was read as {AS_A[it.intent] if it.intent else it.route}, but may be something else."
        for it in reading.needs
        if it.runners_up and it.intent in (*AS_A, None)
    ]
    # A figure that may be no order's number does not turn out to be one of their own by chance.
    is_borne_out = reading.other_numbers == ((),) and all(it.is_theirs for it in orders)
    if reading.numbers_in_doubt and orders and not is_borne_out:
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
    text, items = Span.of(remark.text), [it for order in orders for it in order.items]
    if remark.intent is Intent.DEADLINE and not (items and all(_is_in_time(it, text, dates, context) for it in items)):
        return "and nothing shows that it will be ready by then"
    closed = [_closed(it, material, context) for it in dates] if remark.intent is Intent.VISIT else []
    is_any_day = text.says("week") and not text.find(DAYS)  # "next week" needs only one that is open
    return f"but {next(filter(None, closed))}" if any(closed) and (all(closed) or not is_any_day) else ""


def _is_in_time(item: Item, said: Span, dates: Sequence[dt.date], context: Context) -> bool:
    """Work that is due on the very day may still be too late. A reply gives a finished item's time too."""
    if not (item.collection_at and dates):
        return item.phase in TO_COLLECT
    due = item.collection_at.astimezone(context.now.tzinfo)
    if item.phase not in TO_COLLECT or due.date() != dates[0]:
        return due.date() < dates[0]
    times = [at for it in read_values(said, context.shop) if it.kind is Kind.TIME for at in minutes(it)]
    return due.hour * 60 + due.minute <= min(times) if times else not said.says(r"morning|first thing|lunch\w*")


def _closed(day: dt.date, material: Material, context: Context) -> str:
    if context.calendar:
        return closed_at(dt.datetime.combine(day, dt.time.min, context.now.tzinfo), context)
    return written_hours.closed_by(material.search(written_hours.QUESTION), day, None, context)
