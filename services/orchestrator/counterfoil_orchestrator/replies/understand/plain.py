"""Whether a message only asks what its reply answers, which is all that a standing approval may cover.

Elsewhere the reader may pass over a remark, because a clerk will see it. Here nobody will. So the reader must be very
sure, and as it can be surely wrong, code must also account for every word.
"""

import re
from collections.abc import Iterator, Mapping

from counterfoil_orchestrator.domain.enquiry import Need, Route
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.replies.text.order_numbers import candidates
from counterfoil_orchestrator.replies.text.spans import Span, phrases, sentences
from counterfoil_orchestrator.replies.text.words import any_of, stems, words
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.tagging import Tagged
from counterfoil_orchestrator.settings import Settings

LONGEST_QUESTION = 14
"""In words."""

_SYMBOL_OR_LINK = re.compile(r"[^\w\s,.?!:;'#&-]|\w\.[^\W\d]")
_COURTESY = any_of("greetings", "closings", "courtesies")
_ASKING: dict[str, str] = {it: any_of("asking", f"asking_{it}") for it in (Route.STATUS, Route.FAQ, Route.QUOTE)}


def only_asks(body: Tagged, with_subject: Tagged | None) -> bool:
    """The reader's word for it."""
    asked = [it for it in body.stretches if it.intent.route != Route.NO_REPLY]
    return (
        all(it.intent.route in _ASKING for it in asked)
        and {it.intent for it in (with_subject or body).stretches} <= {it.intent for it in body.stretches}
        and all(
            body.chances[at, 1:].max() >= thresholds.SURE_OF_EVERY_WORD
            for at, word in enumerate(body.words)
            if any(word in it.span for it in asked) and word.text.isalnum() and not word.says(_COURTESY)
        )
    )


def may_go_unread(task: Task, evidence: Evidence, routes: Mapping[str, OwnRoute], shop: Settings) -> bool:
    """Subjects, signatures and quoted history count too. The reader has no say on the shop's own routes."""
    if (reading := task.reading) is None:
        return True
    bodies, subjects = (" ".join(it) for it in ([it.text for it in task.inputs], [it.subject for it in task.inputs]))
    if any(_SYMBOL_OR_LINK.search(it.folded) or it.says(any_of("negation")) for it in map(Span.of, (bodies, subjects))):
        return False
    around = " ".join(bodies.split())
    for need in reading.needs:
        around = around.replace(" ".join(need.text.split()), " ", 1)
    matters = [" ".join(_matter(it, evidence, routes)) for it in reading.needs]
    numbers = (it.span.text for it in candidates(Span.of(subjects), shop) if it.is_certain)
    sender = re.sub(r"\d", " ", task.contact.rpartition("@")[0])
    return (
        (reading.is_plain or reading.routes <= routes.keys())
        and all(map(_is_one_question, reading.needs, matters))
        and _keeps_to(around, _COURTESY, " ".join([sender, *(it.name for it in evidence.orders)]))
        and _keeps_to(subjects, "|".join(_ASKING.values()), " ".join([*matters, *numbers, shop.name]))
    )


def _is_one_question(need: Need, matter: str) -> bool:
    statements = [it for it in sentences(Span.of(need.text)) if len(it.text.split()) > 2]
    is_short = len(statements) <= 1 and len(need.text.split()) <= LONGEST_QUESTION
    return is_short and _keeps_to(need.text, _ASKING.get(need.route, any_of("asking")), matter)


def _keeps_to(text: str, allowed: str, matter: str) -> bool:
    """Each word is a courtesy, fits the pattern `allowed`, or stems from one of `matter`."""
    left = words(Span.of(phrases(_COURTESY).sub(" ", Span.of(text).folded)))
    return all(phrases(allowed).fullmatch(it.text) or stems(it.text) <= stems(matter) for it in left)


def _matter(need: Need, evidence: Evidence, routes: Mapping[str, OwnRoute]) -> Iterator[str]:
    """The shop's own words for what is asked about."""
    if need.route in (Route.FAQ, Route.QUOTE):
        yield from (f"{it.title} {it.heading} {it.text}" for it in evidence.passages)
        yield from (f"{it.quantity} {it.unit} {it.service}" for it in (evidence.quote.lines if evidence.quote else ()))
    else:
        yield from (f"{it.id} {it.id.replace('-', '')} {item.name}" for it in evidence.orders for item in it.items)
    if own := routes.get(need.route):
        yield from own.declared.examples
        for question in own.declared.questions.values():
            yield from (phrase for settling in (question.answers or {}).values() for phrase in settling)
