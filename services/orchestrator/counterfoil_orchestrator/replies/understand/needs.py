"""What one message asks for and says, and what the reader is unsure of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, CONCERNS, REMARKS, RULES, Intent, Need, Route
from counterfoil_orchestrator.replies.text.spans import Span, sentences
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.replies.understand import asking, thresholds
from counterfoil_orchestrator.replies.understand.tagging import Stretch, Tagged
from counterfoil_shop import keywords

_QUOTED_CHARACTERS = 160
_ALIKE = {
    Intent.QUESTION: (Intent.QUOTE, Intent.HOURS),
    Intent.QUOTE: (Intent.QUESTION,),
    Intent.CHANGE: (Intent.BOOKING,),
    Intent.BOOKING: (Intent.CHANGE,),
    Intent.COMPLAINT: (Intent.HURT,),
    Intent.HURT: (Intent.COMPLAINT,),
}
"""Taking the first for one of these changes nothing: a question and a price are looked for in the same places."""
_WOULD_MATTER = {
    (Intent.COMPLAINT, Intent.HURT): "be unhappy",
    (Intent.CHANGE, Intent.BOOKING): "want something changed or booked",
    (Intent.DEADLINE,): "have a deadline",
    (Intent.DISPUTE,): "dispute the record",
    (Intent.STATUS,): "also ask after an order",
    (Intent.BALANCE,): "also ask what they owe",
    (Intent.QUESTION, Intent.HOURS, Intent.QUOTE): "also ask something else",
}


@dataclass(frozen=True)
class Said:
    needs: tuple[Need, ...] = ()
    remarks: tuple[Need, ...] = ()
    doubts: tuple[str, ...] = ()


def said_in(tagged: Tagged, earlier: Sequence[str], subject: str = "") -> Said:
    """`earlier` are the last turns, oldest first. A `subject` may name the item that is to be priced."""
    stretches = _without_faint_concerns(_without_incidentals(tagged.stretches), tagged)
    found = [_need(it, stretches, tagged, earlier, subject) for it in stretches]
    needs = [it for it in found if it.intent not in REMARKS]
    remarks = [it for it in found if it.intent in REMARKS]
    if all(it.route == Route.NO_REPLY for it in needs) and remarks:
        needs += (replace(it, intent=Intent.UNCLEAR) for it in remarks)
    # Customers may mean their repair by these two keywords, so neither is closed or left to the end of the queue.
    is_a_keyword = keywords.as_keyword(tagged.message.text) in (keywords.CANCEL, keywords.YES)
    if is_a_keyword and all(it.route in (Route.NO_REPLY, Route.UNCLEAR, Route.FAQ) for it in needs):
        needs = [Need(Route.CHANGE, tagged.message.text, RULES, 1.0, intent=Intent.CHANGE)]
    if tagged.message.says(any_of("harm")) and all(it.intent is not Intent.HURT for it in needs):
        needs.append(Need(Route.COMPLAINT, tagged.message.text, RULES, 1.0, intent=Intent.HURT))
    if Span.of(f"{subject}\n{tagged.message.text}").says(any_of("harm")):  # so that no second reader takes it away
        needs = [replace(it, confidence=1.0) if it.intent is Intent.HURT else it for it in needs]
    unclear = Need(Route.UNCLEAR, tagged.message.text, CLASSIFIER, 0.0, intent=Intent.UNCLEAR)
    return Said(tuple(needs or [unclear]), tuple(remarks), tuple(_doubts(tagged, stretches)))


def asks(text: str) -> bool:
    """It has a question that is more than a nudge."""
    return any(it.text.endswith("?") and len(it.text.split()) > 4 for it in sentences(Span.of(text)))


def quoted(text: str) -> str:
    short = shorten(text, _QUOTED_CHARACTERS, placeholder="…")
    return f'"{short}"'


def _without_incidentals(stretches: list[Stretch]) -> list[Stretch]:
    """A question within a sales pitch, or an English word in another language, is no need of its own."""
    length = sum(len(it.span.text) for it in stretches)
    for intent in (Intent.SPAM, Intent.FOREIGN):
        if 2 * sum(len(it.span.text) for it in stretches if it.intent is intent) > length:
            return [it for it in stretches if it.intent in (intent, Intent.COMPLAINT, Intent.HURT)]
    return stretches


def _without_faint_concerns(stretches: list[Stretch], tagged: Tagged) -> list[Stretch]:
    """Most are only chat. Each that is left out still raises a doubt."""

    def is_faint(it: Stretch) -> bool:
        is_a_concern = it.intent in (Intent.COMPLAINT, Intent.CHANGE, Intent.BOOKING)
        is_doubted = tagged.suspicion(*_alike(it)) >= thresholds.SUSPECTED
        return is_a_concern and is_doubted and _confidence(it) < thresholds.LIKELY_CONCERN

    about_orders = (it for it in stretches if it.intent in (Intent.STATUS, Intent.BALANCE))
    is_answerable = any(_confidence(it) >= 0.5 for it in about_orders)
    return [it for it in stretches if not (is_answerable and is_faint(it))]


def _alike(stretch: Stretch) -> tuple[Intent, ...]:
    return stretch.intent, *_ALIKE.get(stretch.intent, ())


def _confidence(stretch: Stretch) -> float:
    return sum(stretch.chances[it] for it in _alike(stretch))


def _need(stretch: Stretch, every: Sequence[Stretch], tagged: Tagged, earlier: Sequence[str], subject: str) -> Need:
    intent, others = stretch.intent, [it for it in every if it is not stretch]
    alike, confidence = _alike(stretch), _confidence(stretch)
    if intent.route not in CONCERNS:  # words take on some of a neighbour's intent, which is dealt with anyway
        confidence += sum(stretch.chances[it] for it in {it.intent for it in others}.difference(alike)) / 2
    rivals = sorted((it for it in Intent if it not in alike), key=lambda it: -stretch.chances[it])
    is_sure = confidence >= thresholds.SURE_OF_A_NEED
    either = stretch.chances[Intent.QUOTE] + stretch.chances[Intent.QUESTION]
    context = list(earlier[-2:] if stretch.leans else ())
    if intent is Intent.QUOTE:
        context += filter(None, [subject, *(it.span.text for it in others if it.intent is Intent.QUOTE)])
    return Need(
        intent.route,
        stretch.span.text,
        CLASSIFIER,
        round(confidence, 3),
        intent=intent,
        query=asking.query(tagged.message, stretch.span, (it.span for it in others)),
        borrowed=asking.borrowed(context),
        leans=stretch.leans,
        count=stretch.count,
        for_a_price=round(stretch.chances[Intent.QUOTE] / (either + 1e-9), 3),
        runners_up=()
        if is_sure
        else (rivals[0], *(it for it in rivals[1:3] if stretch.chances[it] >= thresholds.RUNNER_UP)),
    )


def _doubts(tagged: Tagged, stretches: Sequence[Stretch]) -> Iterator[str]:
    found = {it.intent for it in stretches}
    for intents, may in _WOULD_MATTER.items():
        if found.isdisjoint(intents) and tagged.suspicion(*intents) >= thresholds.SUSPECTED:
            yield f"The customer may {may}."
    if found & {Intent.SPAM, Intent.FOREIGN}:
        yield "Part of the message may be a sales pitch, or in another language."
    for sentence in sentences(tagged.message):
        is_passed_over = not any(it.span.start < sentence.end and sentence.start < it.span.end for it in stretches)
        if is_passed_over and stretches and asks(sentence.text):
            yield f"The customer also wrote {quoted(sentence.text)}"
    if not tagged.is_whole:
        yield "The message is too long to be read to its end."
