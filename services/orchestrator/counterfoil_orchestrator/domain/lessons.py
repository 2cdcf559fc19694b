"""What a clerk shows of a customer's words by choosing an alternative or correcting the task.

Both replace the task's reading, so a lesson is the difference between the reader's reading and the one that stands.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from counterfoil_orchestrator.domain.draft import QuestionKind, Reply
from counterfoil_orchestrator.domain.enquiry import Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.domain.search import AcceptedQuestion
from counterfoil_orchestrator.domain.staff import Actor

LESSON = "lesson:"
"""How a lesson's id starts. It is listed among the ids of answered questions."""
_NEVER_UNTAUGHT = (Intent.HURT, Intent.OPTOUT)


@dataclass(frozen=True)
class Overruling:
    """Staff have replaced the reading of the messages so far."""

    first_reading: Reading
    by: Actor
    at: datetime
    about: str = ""
    """That of the alternative chosen. Empty for a correction."""


@dataclass(frozen=True)
class Lesson:
    id: str
    messages: int
    """How many the customer had sent. A later word on the same messages replaces it."""
    taught: AcceptedQuestion
    passage_text: str
    by: Actor
    at: datetime


def taught_by(first: Reading, final: Reading, reply: Reply) -> AcceptedQuestion | None:
    """None unless exactly one need has come to mean something else. With more, it is not known which became which."""
    old, new = _without(first.needs, final.needs), _without(final.needs, first.needs)
    if len(old) != 1 or len(new) != 1:
        return None
    (said,), (meant,) = old, new
    # Words that lean on earlier ones mean something else in another conversation.
    if said.leans or said.intent in _NEVER_UNTAUGHT or meant.route in (Route.UNCLEAR, Route.NO_REPLY):
        return None
    # A route's example cannot tell two of its intents apart, and would only make the reader surer of the wrong one.
    is_borne_out = said.runners_up and meant.intent in (said.intent, None)
    route = str(meant.route) if meant.route != said.route or is_borne_out else ""
    # The clerk knew a detail that the words leave out, and the next customer's will be another.
    lacks_a_detail = said.borrowed or any(it.fit in (Fit.LACKS_ITEM, Fit.LACKS_WORK) for it in said.picks)
    if (pick := _answer(meant)) and _stands_in(reply, pick) and not lacks_a_detail:
        return AcceptedQuestion(pick.source, said.asked, pick.service, route)
    return AcceptedQuestion("", " ".join(said.text.split()), route=route) if route else None


def _without(needs: Sequence[Need], others: Sequence[Need]) -> list[Need]:
    meanings = set(map(_meaning, others))
    return [it for it in needs if _meaning(it) not in meanings]


def _meaning(need: Need) -> object:
    pick = _answer(need)
    return need.route, bool(need.runners_up), pick and (pick.fit, pick.source, pick.service)


def _answer(need: Need) -> Pick | None:
    answering = [it for it in need.picks if it.is_used]
    return answering[0] if len(answering) == 1 else None


def _stands_in(reply: Reply, pick: Pick) -> bool:
    """The reply rests on it, and any doubt that the reader had of it has been answered."""
    quote, asked = reply.evidence.quote, {it.kind for it in reply.open_questions}
    is_used = any(it.source == pick.source for it in reply.evidence.passages) or any(
        it.service == pick.service for it in (quote.lines if quote else ())
    )
    return is_used and (pick.fit is Fit.SURE or asked.isdisjoint((QuestionKind.PASSAGE, QuestionKind.QUOTE)))
