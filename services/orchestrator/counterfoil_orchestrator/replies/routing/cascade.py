"""Finds the needs in one message, asking the cheapest stage that can explain it."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from time import perf_counter

from counterfoil_orchestrator.domain.enquiry import PERSON, RULES, Need, Route
from counterfoil_orchestrator.replies.routing.classifier import Guess
from counterfoil_orchestrator.replies.routing.clauses import Clause, clauses
from counterfoil_orchestrator.replies.routing.context import Group, groups, in_context
from counterfoil_orchestrator.replies.routing.message import own_words
from counterfoil_orchestrator.replies.routing.rules import by_rule
from counterfoil_orchestrator.replies.routing.spelling import plain
from counterfoil_orchestrator.replies.routing.training import OPT_OUT, without_trade
from counterfoil_orchestrator.replies.routing.verdicts import Verdict, judge_question, judge_statement
from counterfoil_orchestrator.replies.routing.whole import overall

MAX_CLAUSES = 60
"""No more are read one by one. The rest of the message is searched for alarms, and otherwise left to a person."""

Guesser = Callable[[Sequence[str]], list[Guess]]

_CONTEXT_CLAUSES = 3
_WHOLE_CHARACTERS = 1000


def find_needs(message: str, guess: Guesser) -> tuple[Need, ...]:
    """At least one, in message order. `guess` is called once, and not at all if the rules explain everything."""
    started = perf_counter()
    text = own_words(message)
    words = plain(text)
    found = clauses(text, MAX_CLAUSES)
    verdicts = {it: Verdict(it, route, RULES, 1) for it in found if (route := by_rule(it.words))}
    verdicts |= {it: Verdict(it, Route.UNCLEAR, PERSON, 0) for it in found[MAX_CLAUSES:] if it not in verdicts}
    rules_ms = (perf_counter() - started) * 1000

    whole = None
    if unexplained := [it for it in found if it not in verdicts]:
        contexts = {it: _with_context(it, found, unexplained) for it in unexplained}
        asked = list({words[:_WHOLE_CHARACTERS], *(it.words for it in unexplained), *filter(None, contexts.values())})
        guesses = dict(zip(asked, map(_as_a_need, guess([without_trade(it) for it in asked])), strict=True))
        whole = guesses[words[:_WHOLE_CHARACTERS]]
        for it, context in contexts.items():
            judge = judge_question if it.asks else judge_statement
            verdicts[it] = judge(it, guesses[it.words], guesses[context] if context else None)
    needs = groups(in_context([verdicts[it] for it in found]))
    elapsed_ms = (perf_counter() - started) * 1000

    if one := overall(words, [it for group in needs for it in group if it.route == group[0].route], whole):
        return (Need(one.route, text or message.strip(), one.stage, one.confidence, elapsed_ms),)
    return tuple(_need(text, group, rules_ms if group[0].stage == RULES else elapsed_ms) for group in needs)


def _as_a_need(guess: Guess) -> Guess:
    return Guess.best_of({label: score for label, score in guess.scores.items() if label != OPT_OUT})


def _with_context(clause: Clause, found: list[Clause], unexplained: list[Clause]) -> str | None:
    """A statement with the others in its sentence. A question with those that lead up to it, or else follow it."""
    at = found.index(clause)
    statements = [it for it in unexplained if not it.asks and (clause.asks or it.sentence == clause.sentence)]
    before, after = (
        list(takewhile(statements.__contains__, side[:_CONTEXT_CLAUSES]))
        for side in (found[:at][::-1], found[at + 1 :])
    )
    together = [*reversed(before), clause, *([] if before and clause.asks else after)]
    return " ".join(it.words for it in together) if before or after else None


def _need(text: str, group: Group, elapsed_ms: float) -> Need:
    head = group[0]
    if head.route == Route.NO_REPLY:
        # Beside a real need, a question that only resembles small talk or a sales pitch is one left unanswered.
        return Need(Route.UNCLEAR, _words_of(text, group), PERSON, head.confidence, elapsed_ms)
    return Need(head.route, _words_of(text, group), head.stage, head.confidence, elapsed_ms)


def _words_of(text: str, group: Group) -> str:
    """The customer's own words, with those that join two clauses if nothing else came between them."""
    first, *rest = sorted((it.clause for it in group), key=lambda it: it.start)
    words, previous = first.text, first
    for clause in rest:
        between = text[previous.end : clause.start]
        words += (between if len(between) <= len(", because ") else " ") + clause.text
        previous = clause
    return " ".join(words.split())
