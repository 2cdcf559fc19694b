"""Settles a route's questions: by a person's word, else by the customer's own words, else by the model's choice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.domain.choices import NONE, Choice, RouteOption
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.enquiry import MODEL, PERSON, RULES, Input, Reading
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.own_route import OwnRoute, Question
from counterfoil_orchestrator.replies.text.affirming import answers_in
from counterfoil_orchestrator.replies.text.own_words import own_words


@dataclass(frozen=True)
class Settled:
    value: str = NONE
    by: str = ""
    for_clerk: OpenQuestion | None = None
    for_customer: str = ""


def settle(route: OwnRoute, inputs: Sequence[Input], reading: Reading, context: Context) -> dict[str, Settled]:
    """Every question. One whose condition does not hold has no answer, and nobody is asked it."""
    settled: dict[str, Settled] = {}
    for key, question in route.declared.questions.items():
        applies = question.applies({"channel": context.channel} | {name: it.value for name, it in settled.items()})
        settled[key] = _settle(route, key, inputs, reading, context) if applies else Settled()
    return settled


def option_for(route: OwnRoute, inputs: Sequence[Input], reading: Reading) -> RouteOption:
    """The route as the model is offered it, with the questions that nothing cheaper settles."""
    follow_ups = (
        Choice(key, question.ask, candidates)
        for key, question in route.declared.questions.items()
        if (candidates := _candidates(question, reading)) and not _locally(route, key, inputs, reading)
    )
    return RouteOption(route.name, route.declared.when or route.declared.title, tuple(follow_ups))


def _settle(route: OwnRoute, key: str, inputs: Sequence[Input], reading: Reading, context: Context) -> Settled:
    question = route.declared.questions[key]
    candidates = _candidates(question, reading)
    if settled := _locally(route, key, inputs, reading):
        return settled
    for chosen in reading.choices:
        if (chosen.route, chosen.key) == (route.name, key) and chosen.value in candidates:
            return Settled(chosen.value, MODEL)
    if question.optional:
        return Settled()
    # Asking for a number again would not tell apart those that the customer has already given.
    if question.ask_customer and (question.answers or not candidates):
        return Settled(for_customer=question.ask_customer)
    for candidate, asked in _for_clerk(route, key, candidates):
        if not (given := context.answer_to(asked)):
            return Settled(for_clerk=asked)
        if given.yes:
            return Settled(candidate, PERSON)
    return Settled(by=PERSON if candidates else "")


def _for_clerk(route: OwnRoute, key: str, candidates: Sequence[str]) -> Iterator[tuple[str, OpenQuestion]]:
    """A clerk answers yes or no, so the candidates are put one at a time."""
    ask = route.declared.questions[key].ask
    for at, candidate in enumerate(candidates):
        others = ", ".join([*candidates[at + 1 :], NONE])
        text = f'{ask} Is the answer "{candidate}"? If not, that leaves: {others}.'
        yield candidate, OpenQuestion(QuestionKind.ROUTE, text, f"{route.name}.{key}.{candidate}")


def _candidates(question: Question, reading: Reading) -> tuple[str, ...]:
    return tuple(question.answers or reading.numbers)


def _locally(route: OwnRoute, key: str, inputs: Sequence[Input], reading: Reading) -> Settled | None:
    """The latest input that speaks to it decides. If that points two ways, it settles nothing."""
    answers = route.declared.questions[key].answers
    if answers is None:
        return Settled(reading.numbers[0], RULES) if len(reading.numbers) == 1 else None
    for said in reversed(inputs):
        for chosen in said.start.choices if said.start else ():
            if (chosen.route, chosen.key) == (route.name, key) and chosen.value in answers:
                return Settled(chosen.value, PERSON)
        if found := answers_in(own_words(said.text), answers) or answers_in(said.subject, answers):
            return Settled(found[0], RULES) if len(found) == 1 else None
    return None
