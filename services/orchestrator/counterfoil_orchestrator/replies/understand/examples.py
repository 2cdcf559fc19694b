"""Lets a shop's own examples, of the built-in routes and of its own, take a need over from the reader."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, CONCERNS, RULES, Intent, Need, Route
from counterfoil_orchestrator.replies.answer.own_routes.declaration import OwnRoute
from counterfoil_orchestrator.replies.answer.own_routes.settling import answers_in
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.alternatives import AS_A
from counterfoil_orchestrator.replies.understand.classifier import Guess
from counterfoil_orchestrator.replies.understand.needs import Said

BACKGROUND = "background"
"""A statement that asks for nothing, such as "It's the one with the brass lever"."""
OPT_OUT = "opt_out"
LABELS = (*(route.value for route in Route), BACKGROUND, OPT_OUT)
"""Of the files in a shop's `examples/`."""

Example = tuple[str, str]
"""A text and its label."""
Guesser = Callable[[Sequence[str]], list[Guess]]

_READ_CHARACTERS = 1000
_INTENT_OF = {it.route.value: it for it in reversed(Intent)} | {Route.UNCLEAR: Intent.UNCLEAR, OPT_OUT: Intent.OPTOUT}


def same_words(example: str) -> tuple[str, ...]:
    """Equal for two that differ only in case and punctuation."""
    return tuple(re.findall(r"\w+", example.casefold()))


def flaws_in(routes: Iterable[OwnRoute]) -> Iterator[tuple[OwnRoute, str, str]]:
    """Each of their examples that could never start its route, and why."""
    taken: dict[tuple[str, ...], str] = {}
    for route in routes:
        for it in route.declared.examples:
            if Span.of(it).says(any_of("harm")):
                yield route, it, "This speaks of injury or safety, which always goes straight to a person."
            elif (other := taken.setdefault(same_words(it), route.name)) != route.name:
                yield route, it, f"This is already an example of {other}."


def taught(said: Said, message: str, guess: Guesser, routes: Mapping[str, OwnRoute]) -> Said:
    """`routes` are this branch's. None has a say where someone may have been hurt."""
    if any(it.intent is Intent.HURT for it in said.needs):
        return said
    whole, *guesses = guess([it[:_READ_CHARACTERS] for it in (message, *(need.text for need in said.needs))])
    needs: list[Need] = []
    for need, own in zip(said.needs, guesses, strict=True):
        offered = own.scores.keys() & {*LABELS, *routes}
        is_alone = len(said.needs) == 1 or need.route in CONCERNS
        scores = {it: max(own.scores[it], whole.scores[it] * is_alone) for it in offered}
        needs += _as_taught(need, Guess.best_of(scores)) if scores else [need]
    # The shop has said what such words mean, so the reader's suspicions of them are beside the point.
    is_taught = len(said.needs) == 1 and any(it.route in routes for it in needs)
    return replace(said, needs=tuple(needs or said.needs), doubts=() if is_taught else said.doubts)


def _as_taught(need: Need, best: Guess) -> list[Need]:
    is_own_route = best.route not in LABELS
    if need.route in CONCERNS and is_own_route:
        least = thresholds.TAUGHT_BESIDE_A_PERSON
    elif need.runners_up or need.route == Route.UNCLEAR or (is_own_route and need.intent is Intent.QUESTION):
        least = thresholds.TAUGHT
    else:
        least = thresholds.TAUGHT_AGAINST_THE_READER
    if best.confidence < least:
        return [need]
    if best.route == need.route:
        return [replace(need, runners_up=())]
    intent = next((it for it in need.runners_up if it in AS_A and it.route == best.route), _INTENT_OF.get(best.route))
    route, confidence = intent.route if intent else best.route, round(best.confidence, 3)
    new = replace(need, route=route, intent=intent, stage=CLASSIFIER, confidence=confidence, runners_up=())
    # A complaint or a change is still handed off, unless the shop has said that these very words are something else.
    stays = need.route in CONCERNS and (is_own_route or best.confidence < thresholds.SAME_EXAMPLE)
    return [*([need] if stays else []), *([] if best.route == BACKGROUND else [new])]


def continued(need: Need, others: Sequence[Need], routes: Mapping[str, OwnRoute]) -> Need:
    """An answer to what a route asked, such as "WO-10421" or "a new one please", belongs to that route."""
    route = next((routes[it.route] for it in reversed(others) if it.route in routes), None)
    if route is None or need.route in (Route.COMPLAINT, *routes):
        return need
    questions = route.declared.questions.values()
    answers = any(it.answers and it.ask_customer and answers_in(need.text, it.answers) for it in questions)
    names_the_order = bool(route.declared.order_question) and need.route == Route.STATUS and len(need.text.split()) < 6
    is_a_statement = "?" not in need.text and need.route != Route.FAQ
    if (answers and need.route == Route.UNCLEAR) or (is_a_statement and (answers or names_the_order)):
        return replace(need, route=route.name, intent=None, stage=RULES, confidence=1.0, runners_up=())
    return need
