"""Whether a customer wrote within so many days of collecting their order. No model has a say in it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.enquiry import PERSON, RULES
from counterfoil_orchestrator.domain.evidence import Order, Passage, Phase
from counterfoil_orchestrator.replies.answer.own_routes.settling import Settled
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import moment_in_words
from counterfoil_orchestrator.replies.own_route import OwnRoute


@dataclass(frozen=True)
class Timing:
    """What a template is told of a window. It is neither open nor closed while that is not known."""

    days: int
    open: bool = False
    closed: bool = False
    ends: dt.date | None = None


def decide(
    route: OwnRoute, key: str, order: Order | None, written_at: Sequence[dt.datetime], context: Context
) -> tuple[Settled, Timing, Passage | None]:
    """The passage states the working, so that the clerk sees it and the checker can hold a reply to it.

    An enquiry can stay open for months, and any of its messages may be the request. So all of them must agree.
    """
    days, zone = route.declared.windows[key].days, context.now.tzinfo
    if order is None:
        return Settled(), Timing(days), None
    collected = {
        it.updated_at.astimezone(zone).date() if it.phase is Phase.COLLECTED and it.updated_at else None
        for it in order.items
    }
    last_days = sorted(it + dt.timedelta(days) for it in collected if it)
    verdicts = {moment.astimezone(zone).date() <= it for it in last_days for moment in written_at}
    ends = None
    if None not in collected and len(verdicts) == 1:
        is_open, by = verdicts.pop(), RULES
        ends = last_days[0] if is_open else last_days[-1]
    else:
        why = f"The records give no one day on which {order.id} was collected."
        if None not in collected and len(last_days) == 1:
            why = f"The last day for {order.id} passed between two messages of this enquiry."
        question = OpenQuestion(QuestionKind.ROUTE, f"{why} Is it within the {days} days?", f"{route.name}.{key}")
        if not (given := context.answer_to(question)):
            return Settled(NONE, for_clerk=question), Timing(days), None
        is_open, by = given.yes, PERSON
    sentences = [f"This request came {'within' if is_open else 'more than'} {days} days after collection."]
    if ends:
        sentences.append(f"The last day for it is {moment_in_words(ends, context.shop.country, written_at[0])}.")
    heading = key.replace("_", " ").capitalize()
    working = Passage(f"{route.file}#{heading}", "", heading, tuple(sentences), "Counterfoil", context.branch, "")
    return Settled("yes" if is_open else "no", by), Timing(days, is_open, not is_open, ends), working
