"""Lets a shop's own examples, of the built-in routes and of its own, take a need over from the reader."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, CONCERNS, RULES, Intent, Need, Route
from counterfoil_orchestrator.replies.local_models import Tag
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.replies.text.affirming import answers_in
from counterfoil_orchestrator.replies.text.spans import Span, sentences
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.alternatives import AS_A
from counterfoil_orchestrator.replies.understand.classifier import Example, Guess, same_words
from counterfoil_orchestrator.replies.understand.needs import Said
from counterfoil_orchestrator.replies.understand.tagging import tagged

BACKGROUND = "background"
"""A statement that asks for nothing, such as "It's the one with the brass lever"."""
OPT_OUT = "opt_out"
LABELS = (*(route.value for route in Route), BACKGROUND, OPT_OUT)
"""Of the files in a shop's `examples/`."""

Guesser = Callable[[Sequence[str]], list[Guess]]

_READ_CHARACTERS = 1000
_MOST_ASIDES = 10
_WORDS_IN_AN_ANSWER = 5
_UNANSWERED = (BACKGROUND, Route.NO_REPLY)
# Only the reader can take a message for thanks, which may close its task.
_INTENT_OF = {it.route.value: it for it in reversed(Intent) if it.route != Route.NO_REPLY}
_INTENT_OF |= {Route.UNCLEAR: Intent.UNCLEAR, OPT_OUT: Intent.OPTOUT}


def flaws_in(routes: Iterable[OwnRoute]) -> Iterator[tuple[OwnRoute, str, str]]:
    """Each of their examples that could never start its route, and why."""
    taken: dict[tuple[str, ...], str] = {}
    for route in routes:
        for it in route.declared.examples:
            if Span.of(it).says(any_of("harm")):
                yield route, it, "This speaks of injury or safety, which always goes straight to a person."
            elif (other := taken.setdefault(same_words(it), route.name)) != route.name:
                yield route, it, f"This is already an example of {other}."


def examples_of(routes: Sequence[OwnRoute]) -> list[Example]:
    flawed = {(route.name, text) for route, text, _ in flaws_in(routes)}
    return [
        example
        for it in routes
        if it.declared.examples
        for example in with_name(it.name, [it.declared.title, it.declared.when, *it.declared.examples])
        if (it.name, example[0]) not in flawed
    ]


def with_name(route: str, texts: Iterable[str]) -> list[Example]:
    """What a route is called says best what it is about, where each example also tells a story."""
    return [(it, route) for it in (route.replace("_", " ").lower(), *texts)]


def with_injuries(said: Said, tag: Tag) -> Said:
    """A demand can drown an injury in the sentence before it, and a route must not answer that with its terms."""
    complaints = (sentences(Span.of(it.text)) for it in said.needs if it.intent is Intent.COMPLAINT)
    parts = [(it.text, "") for own in complaints if len(own) > 1 for it in own]
    if all(it.suspicion(Intent.HURT) < thresholds.SUSPECTED for it in tagged(parts, tag)):
        return said
    needs = (replace(it, intent=Intent.HURT) if it.intent is Intent.COMPLAINT else it for it in said.needs)
    return replace(said, needs=tuple(needs))


def taught(said: Said, message: str, guess: Guesser, routes: Mapping[str, OwnRoute]) -> Said:
    """`routes` are this branch's. No example has a say where someone may have been hurt."""
    if any(it.intent is Intent.HURT for it in said.needs):
        return said
    asides = _asides(message, said.needs) if routes else []
    texts = [message, *(it.text for it in said.needs), *asides]
    found = guess([it[:_READ_CHARACTERS] for it in texts])
    if not (offered := [it for it in found[0].scores if it in LABELS or it in routes]):
        return said
    whole, *guesses = (Guess({it: one.scores[it] for it in offered}) for one in found)
    is_alone = len(said.needs) == 1
    needs: list[Need] = []
    for need, own in zip(said.needs, guesses, strict=False):
        # Among other needs, the whole message can only offer a reply to one that goes to a person.
        most = 1 if is_alone or whole.confidence == 1 else thresholds.TAUGHT * (need.route in CONCERNS)
        needs += _as_taught(need, Guess({it: max(own.scores[it], min(whole.scores[it], most)) for it in offered}))
    for text, best in zip(asides, guesses[len(said.needs) :], strict=True):
        if best.route in routes.keys() - {it.route for it in needs} and best.confidence >= thresholds.TAUGHT_SURELY:
            needs.append(Need(best.route, text, CLASSIFIER, round(best.confidence, 3)))
    # The shop has said what these very words mean, so the reader's suspicions of them are beside the point.
    is_known = is_alone and whole.confidence == 1 and [it.route for it in needs] == [whole.route]
    return replace(said, needs=tuple(needs or said.needs), doubts=() if is_known else said.doubts)


def _asides(message: str, needs: Sequence[Need]) -> list[str]:
    """The sentences in which the reader found no need. It has never heard of the shop's own routes."""
    for it in needs:
        message = message.replace(it.text, "\n\n", 1)
    return [it.text for it in sentences(Span.of(message)) if len(same_words(it.text)) > 2][:_MOST_ASIDES]


def _as_taught(need: Need, best: Guess) -> list[Need]:
    """With runners-up if the fit is good enough to take the need, but not to spare the clerk a question."""
    takes, is_sure = _least_fits(need, best.route)
    if best.route == need.route:
        within = tuple(it for it in need.runners_up if it.route == need.route)  # an example cannot tell these apart
        return [replace(need, runners_up=within) if best.confidence >= thresholds.TAUGHT_SURELY else need]
    intent = next((it for it in need.runners_up if it in AS_A and it.route == best.route), _INTENT_OF.get(best.route))
    route, confidence = intent.route if intent else best.route, round(best.confidence, 3)
    new = replace(need, route=route, intent=intent, stage=CLASSIFIER, confidence=confidence, runners_up=())
    if best.confidence < takes:
        offers_a_reply = need.route in CONCERNS and best.route not in LABELS
        return [need, new] if offers_a_reply and best.confidence >= thresholds.TAUGHT else [need]
    others = () if best.confidence >= is_sure else (need.intent or Intent.UNCLEAR, *need.runners_up)
    return [] if best.route == BACKGROUND else [replace(new, runners_up=tuple(it for it in others if it != intent))]


def _least_fits(need: Need, label: str) -> tuple[float, float]:
    """To take the need over, and to be sure of it. The surer the reader and the more at stake, the higher."""
    is_own_route, is_unsure = label not in LABELS, bool(need.runners_up)
    if need.route in CONCERNS or need.intent is Intent.OPTOUT:
        if is_unsure and label not in _UNANSWERED:
            return thresholds.TAUGHT_SURELY, thresholds.SAME_EXAMPLE
        # Only the shop's word that these very words mean something else saves a person from reading them.
        return (inf, inf) if is_own_route else (1, 1)
    if label in _UNANSWERED:
        return thresholds.SAME_EXAMPLE, thresholds.SAME_EXAMPLE
    # The reader takes a request that it has no name for as a general question, and is sure of that.
    if is_unsure or need.route == Route.UNCLEAR or (is_own_route and need.intent is Intent.QUESTION):
        return thresholds.TAUGHT, thresholds.TAUGHT_SURELY
    return thresholds.TAUGHT_AGAINST_THE_READER, thresholds.SAME_EXAMPLE


def continued(need: Need, others: Sequence[Need], routes: Mapping[str, OwnRoute]) -> Need:
    """An answer to what a route asked, such as "WO-10421" or "a new one please", belongs to that route."""
    route = next((routes[it.route] for it in reversed(others) if it.route in routes), None)
    is_short = len(need.text.split()) <= _WORDS_IN_AN_ANSWER
    needs_a_person = need.route == Route.COMPLAINT or (need.route == Route.CHANGE and not is_short)
    if route is None or need.route in routes or needs_a_person or need.intent is Intent.OPTOUT:
        return need
    questions = route.declared.questions.values()
    answers = any(it.answers and it.ask_customer and answers_in(need.text, it.answers) for it in questions)
    is_a_number = is_short and any(map(str.isdigit, need.text)) and not Span.of(need.text).says(any_of("stages"))
    names_the_order = bool(route.declared.order_question) and need.route == Route.STATUS and is_a_number
    is_a_statement = "?" not in need.text and need.route != Route.FAQ
    if (answers and need.route == Route.UNCLEAR) or (is_a_statement and (answers or names_the_order)):
        return replace(need, route=route.name, intent=None, stage=RULES, confidence=1.0, runners_up=())
    return need
