"""Puts a task's messages and corrections together into one account of what is wanted."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from counterfoil_orchestrator.domain.conversation import Turn
from counterfoil_orchestrator.domain.enquiry import CONCERNS, MOST_ORDERS, PERSON, Input, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.route_facts import Start
from counterfoil_orchestrator.replies.local_models import Tag
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.replies.text.order_numbers import candidates, distinct
from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_orchestrator.replies.understand import examples, thresholds
from counterfoil_orchestrator.replies.understand.needs import Said, asks, said_in
from counterfoil_orchestrator.replies.understand.orders import ABOUT_AN_ORDER
from counterfoil_orchestrator.replies.understand.plain import only_asks
from counterfoil_orchestrator.replies.understand.tagging import Tagged, tagged
from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.order_numbers import spellings

VAGUE = (Route.UNCLEAR, Route.NO_REPLY)
_REPLY_PREFIX = re.compile(r"(?i)(?:\[[^\]]*\] ?)*(?:re|fwd?|aw|wg|sv|vs|tr|rv|res|r|antw|odp|回复)(?:\[\d+\])? ?[:：]")


@dataclass(frozen=True)
class LocalReader:
    shop: Settings
    tag: Tag
    guess: examples.Guesser | None = None
    """None if the shop has no examples of its own."""
    routes: Mapping[str, OwnRoute] | None = None

    def read(self, inputs: Sequence[Input], turns: Sequence[Turn] = (), not_found: Collection[str] = ()) -> Reading:
        """`turns` are the conversation's, latest first. `not_found` led nowhere when they were looked up."""
        reading, numbered, are_plain = Reading(), "", True
        for it in inputs:
            if it.corrected_by:
                reading, numbered = self._corrected(reading, it), ""
            else:
                earlier = [own_words(turn.text) for turn in _before(it, turns)]
                said, body, head = self._said(it, earlier)
                are_plain = are_plain and only_asks(body, head)
                has_its_own = max(self._numbers_in(body).values(), default=0) >= thresholds.UNSURE_OF_A_MARK[0]
                source = body if has_its_own or head is None else head
                reading, numbered = self._with_numbers(reading, source, numbered, not_found)
                reading = _started(reading, it, it.start, said) if it.start else self._joined(reading, said)
            needs, remarks = (
                [replace(one, input_version=one.input_version or it.version) for one in some]
                for some in (reading.needs, reading.remarks)
            )
            reading = replace(reading, needs=tuple(needs), remarks=tuple(remarks))
        wanted = [it for it in reading.needs if it.route != Route.NO_REPLY and (it.confidence or asks(it.text))]
        return _with_numbers_heeded(
            replace(reading, needs=tuple(wanted or reading.needs), is_plain=are_plain), self.shop
        )

    def _said(self, message: Input, earlier: Sequence[str]) -> tuple[Said, Tagged, Tagged | None]:
        """A subject may be left over, so it asks only where the message is silent. Its concerns and remarks count."""
        text, before = own_words(message.text), "".join(earlier[-1:])
        subject = "" if is_an_old_subject(message.subject) else message.subject
        body, *heads = tagged([(text, before), *([(f"{subject}\n{text}", before)] if subject else [])], self.tag)
        said = said_in(body, earlier, subject)
        for head in heads:
            with_subject = said_in(head, earlier)
            if all(it.route in VAGUE for it in said.needs):
                said = with_subject
            else:
                intents = {it.intent for it in said.needs}
                concerns = (it for it in with_subject.needs if it.route in CONCERNS and it.intent not in intents)
                remarks = (it for it in with_subject.remarks if it.text not in text)
                said = replace(said, needs=(*said.needs, *concerns), remarks=(*said.remarks, *remarks))
        if self.routes:
            said = examples.with_injuries(said, self.tag)
        if self.guess:
            said = examples.taught(said, text or subject, self.guess, self.routes or {})
        return said, body, next(iter(heads), None)

    def _joined(self, reading: Reading, said: Said) -> Reading:
        others = (*reading.needs, *said.needs)
        new = [examples.continued(it, others, self.routes or {}) for it in said.needs]
        return replace(
            reading,
            needs=(*reading.needs, *new),
            remarks=(*reading.remarks, *said.remarks),
            doubts=tuple(dict.fromkeys((*reading.doubts, *said.doubts))),
        )

    def _with_numbers(
        self, reading: Reading, message: Tagged, numbered: str, not_found: Collection[str]
    ) -> tuple[Reading, str]:
        """`numbered` is the text that gave the numbers so far. Read with it, a new one may add or may correct."""
        formats = self.shop.orders.id_formats
        chances = self._numbers_in(message)
        if max(chances.values(), default=0) < thresholds.UNSURE_OF_A_MARK[0]:
            others = tuple((it,) for it in chances if spellings(it, formats))
            return replace(reading, other_numbers=reading.other_numbers or others), numbered
        text = message.message.text
        if standing := [it for it in reading.numbers if spellings(it, formats) and it not in not_found]:
            text = f"{numbered}\n{text}"
            together = self._numbers_in(*tagged([(text, "")], self.tag))
            chances = {it: together.get(it, 1.0) for it in standing} | chances
        meant = tuple(distinct((it for it in chances if chances[it] >= 0.5), formats))
        low, high = thresholds.UNSURE_OF_A_MARK
        whole = [(it,) for it in distinct(chances, formats) if spellings(it, formats) and (it,) != meant]
        is_left_out = bool(meant) and any(thresholds.LEFT_OUT < chances[it] < high for (it,) in whole)
        in_doubt = is_left_out or any(low < it < high for it in chances.values())
        return replace(reading, numbers=meant, other_numbers=(*whole, ()), numbers_in_doubt=in_doubt), text

    def _numbers_in(self, message: Tagged) -> dict[str, float]:
        """One with the shop's prefix counts whatever is said around it, unless the reader prefers one of a few."""
        found = candidates(message.message, self.shop)
        chances = {it.span.text: message.is_a_number(it.span) for it in found}
        if max(chances.values(), default=0) < 0.5 or not 1 < len(chances) <= MOST_ORDERS:
            chances |= {it.span.text: 1.0 for it in found if it.is_certain}
        return chances

    def _corrected(self, reading: Reading, correction: Input) -> Reading:
        """A restated question replaces all before it. Naming an order asks for its status."""
        if correction.text:
            said, body, _ = self._said(correction, ())
            numbers = [it for it, chance in self._numbers_in(body).items() if chance >= 0.5]
            reading = Reading(said.needs, tuple(numbers or reading.numbers), remarks=said.remarks, doubts=said.doubts)
        if not correction.order_ids:
            return reading
        needs = reading.needs
        if Route.STATUS not in reading.routes:
            status = Need(Route.STATUS, ", ".join(correction.order_ids), PERSON, 1.0)
            needs = (
                *(it for it in needs if it.route not in VAGUE),
                examples.continued(status, needs, self.routes or {}),
            )
        return replace(reading, needs=needs, numbers=correction.order_ids, other_numbers=(), numbers_in_doubt=False)


def read_after_promise(
    inputs: Sequence[Input], newer: Sequence[Input], read: Callable[[Sequence[Input]], Reading]
) -> Reading:
    """A new request is answered by itself, or a complaint that has been acknowledged would be acknowledged again."""
    reading = read(newer)
    return read(inputs) if reading.routes <= set(VAGUE) else replace(reading, leaves_a_promise=True)


def is_an_old_subject(subject: str) -> bool:
    return bool(_REPLY_PREFIX.match(subject))


def _with_numbers_heeded(reading: Reading, shop: Settings) -> Reading:
    """A number that cannot be an order's is kept only where one is meant, so that no other is guessed for it."""
    if reading.routes & ABOUT_AN_ORDER or not reading.routes <= set(Route):
        return reading
    numbers = tuple(it for it in reading.numbers if spellings(it, shop.orders.id_formats))
    # Whoever gives an order's number may be asking after it, in words that the reader took for a general question.
    needs = (
        replace(it, runners_up=(*it.runners_up, Intent.STATUS))
        if numbers and it.route in (Route.FAQ, Route.QUOTE) and Intent.STATUS not in it.runners_up
        else it
        for it in reading.needs
    )
    return replace(reading, needs=tuple(needs), numbers=numbers)


def _before(message: Input, turns: Sequence[Turn]) -> list[Turn]:
    """Oldest first. Two turns can share a moment, so the message is looked for among them."""
    own = (
        at for at, it in enumerate(turns) if (it.at, it.text, it.status) == (message.received_at, message.text, None)
    )
    place = next(own, None)
    earlier = turns[place + 1 :] if place is not None else [it for it in turns if it.at <= message.received_at]
    return list(reversed(earlier[:2]))


def _started(reading: Reading, message: Input, start: Start, said: Said) -> Reading:
    """Naming a route says what the words are about, but cannot hide a complaint or a change in them."""
    named = Need(start.route, message.text, PERSON if start.by.staff_id else "schedule", 1.0)
    kept = [it for it in reading.needs if it.route not in VAGUE]
    needs = (*kept, *(it for it in said.needs if it.route in CONCERNS), named)
    if message.order_ids:
        reading = replace(reading, numbers=message.order_ids, other_numbers=(), numbers_in_doubt=False)
    return replace(reading, needs=needs)
