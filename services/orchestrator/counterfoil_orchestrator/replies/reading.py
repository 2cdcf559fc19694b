"""Puts a task's messages and corrections together into one account of what is wanted."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain.enquiry import CONCERNS, PERSON, RULES, Input, Need, Reading, Route
from counterfoil_orchestrator.domain.route_facts import Start
from counterfoil_orchestrator.replies.own_routes.claiming import continued
from counterfoil_orchestrator.replies.own_routes.declaration import NO_ROUTES, OwnRoute
from counterfoil_orchestrator.replies.routing import own_words
from counterfoil_orchestrator.replies.routing.alarms import alarm
from counterfoil_orchestrator.replies.routing.spelling import plain
from counterfoil_orchestrator.replies.status.choosing import numbers_after, numbers_in

NeedsOf = Callable[[str], Sequence[Need]]

MOST_ORDERS = 10

_VAGUE = (Route.UNCLEAR, Route.NO_REPLY)
_GREETING = re.compile(r"(?i)(?:hi+|hello|hey|hiya|yo|(?:good )?(?:morning|afternoon|evening))(?: there)?[\s.,!?]*")
_REPLY_PREFIX = re.compile(r"(?i)(?:\[[^\]]*\] ?)*(?:re|fwd?|aw|wg|sv|vs|tr|rv|res|r|antw|odp|回复)(?:\[\d+\])? ?[:：]")
_ANOTHER_ORDER = re.compile(
    r"(?i)\b(?:(?:new|another|different|second|latest|separate) (?:order|job|ticket|repair|item|pair|one)"
    r"|(?:brought|dropped|left|handed|took|sent)(?: \w+){0,2} (?:another|a (?:second|different)|some more)"
    r"|(?:my|our|the) other (?!day|week|branch|shop|store))"
)


def read(
    inputs: Sequence[Input],
    needs_of: NeedsOf,
    formats: Sequence[str],
    not_found: Collection[str],
    routes: Mapping[str, OwnRoute] = NO_ROUTES,
) -> Reading:
    needs: list[Need] = []
    numbers: list[str] = []
    for it in inputs:
        if it.corrected_by:
            needs = _corrected(needs, it, needs_of, routes)
            numbers = list(it.order_ids) or numbers_in(it.text, formats) or numbers
            needs = _dated(needs, it)
            continue
        numbers = numbers_after(numbers, _where_numbers_count(it, numbers, formats), formats, not_found)
        if it.start:
            needs, numbers = _started(needs, it, it.start, needs_of), list(it.order_ids) or numbers
        elif len(numbers) > MOST_ORDERS:
            # A person gets it whatever it says, and long runs of digits are what the models are slowest on.
            needs.append(Need(alarm(plain(it.text)) or Route.STATUS, it.text, RULES, 1.0))
        else:
            found = _needs_in(it, needs_of)
            others = (*needs, *found)
            needs += (_as_follow_up(continued(need, others, routes), needs, formats) for need in found)
        needs = _dated(needs, it)
    wanted = [need for need in needs if need.route != Route.NO_REPLY and not _only_greets(need)]
    has_a_subject = any(it.subject for it in inputs)
    inherited = bool(numbers) and has_a_subject and not any(_gives_a_number(it, formats) for it in inputs)
    return Reading(tuple(wanted or needs), tuple(numbers), inherited)


def read_after_promise(
    inputs: Sequence[Input], newer: Sequence[Input], read_these: Callable[[Sequence[Input]], Reading]
) -> Reading:
    """A new request is answered by itself, or a complaint that has been acknowledged would be acknowledged again."""
    reading = read_these(newer)
    if any(it.route not in _VAGUE for it in reading.needs):
        return replace(reading, leaves_a_promise=True)
    return read_these(inputs)


def customer_text(inputs: Sequence[Input]) -> str:
    return "\n".join(own_words(it.text) for it in inputs)


def _dated(needs: Sequence[Need], latest: Input) -> list[Need]:
    return [it if it.input_version else replace(it, input_version=latest.version) for it in needs]


def _where_numbers_count(message: Input, earlier: Sequence[str], formats: Sequence[str]) -> str:
    """A subject may be left over from an old thread, so it counts only where the message itself is silent."""
    words = own_words(message.text)
    if not message.subject:
        return words
    is_left_over = _REPLY_PREFIX.match(message.subject) and (earlier or _ANOTHER_ORDER.search(words))
    subject = "" if is_left_over or numbers_in(words, formats) else message.subject
    return f"{subject}\n{words}" if numbers_in(subject, formats) else words


def _gives_a_number(message: Input, formats: Sequence[str]) -> bool:
    own_subject = "" if _REPLY_PREFIX.match(message.subject) else message.subject
    return bool(message.order_ids or numbers_in(f"{own_subject}\n{own_words(message.text)}", formats))


def _only_greets(need: Need) -> bool:
    return need.route == Route.UNCLEAR and bool(_GREETING.fullmatch(need.text))


def _needs_in(message: Input, needs_of: NeedsOf) -> Sequence[Need]:
    needs = needs_of(message.text)
    if message.subject and not _REPLY_PREFIX.match(message.subject) and all(need.route in _VAGUE for need in needs):
        return needs_of(f"{message.subject}\n{message.text}")
    return needs


def _as_follow_up(need: Need, earlier: Sequence[Need], formats: Sequence[str]) -> Need:
    """A fragment that means nothing alone may supply a detail for what came before it."""
    routes = {it.route for it in earlier}
    if need.route in _VAGUE and Route.STATUS in routes and numbers_in(need.text, formats):
        return replace(need, route=Route.STATUS, stage=RULES)
    if need.route == Route.UNCLEAR and routes == {Route.QUOTE}:
        return replace(need, route=Route.QUOTE, stage=RULES)
    return need


def _started(needs: Sequence[Need], message: Input, start: Start, needs_of: NeedsOf) -> list[Need]:
    """Naming a route says what the words are about, but cannot hide a complaint or a change in them."""
    concerns = [it for it in needs_of(message.text) if it.route in CONCERNS] if message.text else []
    named = Need(start.route, message.text, PERSON if start.by.staff_id else "schedule", 1.0)
    return [*(need for need in needs if need.route not in _VAGUE), *concerns, named]


def _corrected(
    needs: Sequence[Need], correction: Input, needs_of: NeedsOf, routes: Mapping[str, OwnRoute]
) -> list[Need]:
    """A restated question replaces all before it. Naming an order asks for its status."""
    kept = list(needs_of(correction.text) if correction.text else needs)
    if not correction.order_ids or any(need.route == Route.STATUS for need in kept):
        return kept
    status = Need(Route.STATUS, ", ".join(correction.order_ids), PERSON, 1.0)
    return [*(need for need in kept if need.route not in _VAGUE), continued(status, kept, routes)]
