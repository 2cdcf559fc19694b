"""States, times and amounts in a clerk's words. Those that depend on the place read `shop` and `branch`."""

import re
from collections.abc import Callable
from datetime import datetime, time
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

import phonenumbers
from babel.numbers import format_currency
from jinja2 import pass_context
from jinja2.runtime import Context
from phonenumbers import PhoneNumberFormat

QUEUES = {
    "decision": "Needs a decision",
    "ready": "Ready to approve",
    "waiting": "Waiting for the customer",
    "problems": "Problems",
    "done": "Done",
}

_STATES = {
    "received": "Drafting",
    "awaiting_lookup": "Drafting",
    "awaiting_draft": "Drafting",
    "awaiting_identification": "Needs a detail",
    "awaiting_review": "Needs a decision",
    "draft_ready": "Ready to approve",
    "send_unknown": "May have been sent",
    "human_handoff": "Needs a person",
}
_REASONS = {
    "change": "Go-ahead or change",
    "balance": "Asks what is owed",
    "language": "In another language",
    "no_address": "Tell them another way",
    "no_answer": "No answer on file",
    "no_reply": "Needs no reply",
    "other_branch": "Another branch's order",
    "possible_opt_out": "May be an opt-out",
    "promised": "Answer promised",
    "unpriced": "No price on file",
    "lookup_unavailable": "Orders unavailable",
    "retrieval_unavailable": "Reference unavailable",
    "recheck_unavailable": "Could not recheck",
}
_ROUTES = {
    "status": "How an order stands",
    "faq": "A general question",
    "quote": "A request for a price",
    "balance": "What they owe",
    "change": "A go-ahead, change or booking",
    "complaint": "A complaint",
}
_UNITS = (("day", 86_400), ("h", 3_600), ("min", 60))


def words(code: str) -> str:
    return code.replace("_", " ").capitalize()


def state(code: str) -> str:
    return _STATES.get(code, words(code))


def reason(code: str) -> str:
    return _REASONS.get(code, words(code))


def reading(about: str) -> str:
    """A passage goes by its heading, since its card gives the file."""
    return about.partition("#")[2] if about.startswith("reference/") else about


def route(code: str) -> str:
    return _ROUTES.get(code, words(code))


@pass_context
def next_step(context: Context, task: Any) -> str:
    """What this person can do about it, or what it waits for."""
    draft = task.draft
    if not task.permitted_actions:
        return ""
    if task.state == "sent":
        return "The customer also asked about another branch's order. Forward it there."
    if task.state == "send_unknown":
        return "Find out whether it arrived, then mark it sent, review it again or close it."
    if task.state == "approved" and task.held_until:
        morning = _on_the_clock(context, task.branch, task.held_until)
        return f"It is held for quiet hours until {morning}. You can still cancel it."
    if task.state in ("approved", "sending"):
        return "It goes out by itself once it can. You can still cancel it."
    if task.handoff:
        return str(task.handoff.next_step)
    if task.busy:
        return "Wait for the draft, or cancel it."
    if draft is None:
        return "Wait for the customer, write again or close it."
    if "approve" not in task.permitted_actions:
        return "Ask a manager to approve it, or revise the quote."
    if draft.findings:
        return "Mend or accept what the evidence does not support."
    return str(draft.open_questions[0].text) if draft.open_questions else "Read it and approve."


def duration(seconds: float | None) -> str:
    if seconds is None:
        return "–"
    for unit, size in _UNITS:
        if seconds >= 1.5 * size:
            return counted(round(seconds / size), unit) if unit == "day" else f"{round(seconds / size)} {unit}"
    return f"{seconds * 1000:.0f} ms" if 0 < seconds < 1 else f"{seconds:.0f} s"


def delay(ms: float | None) -> str:
    if ms is None:
        return "–"
    return f"{ms:.0f} ms" if ms < 1000 else f"{ms / 1000:.1f} s"


def number(value: float | str) -> str:
    return f"{Decimal(value):,.0f}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


@pass_context
def ago(context: Context, moment: datetime) -> str:
    seconds = (context["now"] - moment).total_seconds()
    return "just now" if seconds < 90 else f"{duration(seconds)} ago"


@pass_context
def when(context: Context, moment: datetime, *, seconds: bool = False) -> str:
    return _on_the_clock(context, context["branch"], moment, seconds=seconds)


def _on_the_clock(context: Context, branch: str, moment: datetime, *, seconds: bool = False) -> str:
    """Midnight stands for a day with no time."""
    zone = next(ZoneInfo(it.timezone) for it in context["shop"].branches if it.key == branch)
    at, is_american = moment.astimezone(zone), context["shop"].country == "US"
    day = f"{at:%a %b} {at.day}" if is_american else f"{at:%a} {at.day} {at:%b}"
    if at.year != context["now"].year:
        day += f" {at.year}"
    past_the_hour = f"{at:%M:%S}" if seconds else f"{at:%M}"
    clock = f"{at.hour % 12 or 12}:{past_the_hour} {at:%p}" if is_american else f"{at:%H}:{past_the_hour}"
    return day if at.time() == time.min else f"{day}, {clock}"


@pass_context
def money(context: Context, amount: str) -> str:
    return format_currency(Decimal(amount), context["shop"].currency, locale="en")


@pass_context
def owed(context: Context, balance: str) -> str:
    amount = money(context, balance.lstrip("-"))
    return "Nothing to pay" if not Decimal(balance) else f"{amount} {'to pay' if Decimal(balance) > 0 else 'in credit'}"


@pass_context
def small_money(context: Context, amount: str) -> str:
    """Keeps two significant figures, since a model's call costs a fraction of a penny."""
    value = Decimal(amount)
    rounded = round(value, max(2, 1 - value.adjusted())).normalize()
    return format_currency(rounded, context["shop"].currency, locale="en", decimal_quantization=False)


@pass_context
def branch_name(context: Context, key: str) -> str:
    shop = context["shop"]
    names = {it.key: it.name for it in (*shop.branches, *shop.other_branches)} | {"all": "All branches"}
    return str(names.get(key, key))


@pass_context
def contact(context: Context, address: str) -> str:
    """A phone number as people write it in the shop's country."""
    if not address:
        return "No address"
    if not re.fullmatch(r"\+[0-9]+", address) or not phonenumbers.is_possible_number_string(address, "ZZ"):
        return address
    number = phonenumbers.parse(address)
    is_local = number.country_code == phonenumbers.country_code_for_region(context["shop"].country)
    return phonenumbers.format_number(
        number, PhoneNumberFormat.NATIONAL if is_local else PhoneNumberFormat.INTERNATIONAL
    )


FILTERS: dict[str, Callable[..., str]] = {
    it.__name__: it
    for it in (
        *(words, state, reason, reading, route, next_step, branch_name, contact),
        *(duration, delay, ago, when, number, counted, share, money, owed, small_money),
    )
}
