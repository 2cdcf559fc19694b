"""Judges whether one passage answers a question.

Similarity cannot tell, so the burden is reversed: every word of the question must be accounted for, as filler, as
part of a known topic that the passage covers, or by the passage itself. Whatever is left over is a doubt.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.faq import days
from counterfoil_orchestrator.replies.faq.kinds import NEGATION, Kind, figures_in
from counterfoil_orchestrator.replies.faq.question import Clause, Question
from counterfoil_orchestrator.replies.faq.quoting import heading_or_file_name, quote, without_other_details
from counterfoil_orchestrator.replies.faq.subject import is_subject
from counterfoil_orchestrator.replies.faq.topics import HOURS, Topic
from counterfoil_orchestrator.replies.faq.unsaid import goes_unsaid
from counterfoil_orchestrator.replies.faq.words import FAMILIES, SPECIFICS, plain, terms
from counterfoil_shop.typed_days import WEEKDAYS

_LIST_BREAK = re.compile(r", and |; |, but |\. ")


class Weight(IntEnum):
    UNSURE = 1
    """The passage may well answer. A clerk can tell."""
    SILENT = 2
    """It does not give what was asked for, so quoting it would mislead."""


@dataclass(frozen=True)
class Doubt:
    weight: Weight
    reason: str
    is_of_wording: bool = False
    """The passage may only put it differently. No other doubt can be settled by a model."""


@dataclass(frozen=True)
class Fit:
    passage: Passage
    similarity: float
    topic: Topic | None
    quote: str
    doubts: tuple[Doubt, ...]
    in_heading: int
    """How much of the question its heading names."""
    accepted: bool = False
    """The owner has said that it answers this kind of question."""

    @property
    def misleads(self) -> bool:
        return any(it.weight is Weight.SILENT for it in self.doubts)


def fit_of(
    question: Question,
    topic: Topic | None,
    passage: Passage,
    statements: Sequence[str],
    similarity: float,
    trade: frozenset[str],
) -> Fit | None:
    """None if it does not cover the topic. `trade` is the families of things that the shop's material speaks of."""
    candidates = [it for it in statements if not topic or topic.is_answered_by(passage.heading, it)]
    is_covered = bool(candidates)
    if topic and not is_covered and topic.heads(passage):
        candidates = list(statements)
    if not candidates:
        return None
    heading = terms(passage.heading) | terms(passage.title)
    stated = heading.union(*map(terms, statements))
    clauses = question.essential_clauses(topic)
    wanted = {
        it: as_put for it, as_put in _wanted(question, topic, clauses) if not goes_unsaid(it, question, passage, trade)
    }
    kinds = [it for it in question.kinds if not topic or it.name not in topic.implies]
    weekdays = _weekdays(question, topic)

    # Words scattered over a passage prove little, so those of the question itself must meet in one statement.
    asked = {it for clause in question.clauses if clause.asks for it in clause.terms}
    together = {it for it in wanted.keys() & asked if SPECIFICS.get(it) != "payment"}
    answering = _answering(candidates, wanted.keys(), kinds, weekdays)
    given = _frame(passage)
    met = is_covered and any(_gives(it, together - given, kinds) for it in answering)

    text = quote(without_other_details(statements, answering, topic), answering, weekdays)
    in_heading = len(question.terms.keys() & terms(passage.heading)) + bool(topic and topic.heads(passage))
    doubts = [
        *_unstated(question, wanted, stated, kinds, statements),
        *_unstated_days_and_figures(question, topic, clauses, weekdays, plain(f"{passage.heading}. {text}")),
        *_unmet_conditions(question, topic, text),
        *_narrower(question, topic, passage, text),
    ]
    if not doubts and not (met and is_subject(question, topic, passage, similarity, answering)):
        reason = "It has the words of the question, but may be about something else."
        doubts.append(Doubt(Weight.UNSURE, reason, is_of_wording=True))
    return Fit(passage, similarity, topic, text, tuple(doubts), in_heading)


def _wanted(question: Question, topic: Topic | None, clauses: Sequence[Clause]) -> Iterator[tuple[str, str]]:
    """The terms that the passage has to state, and how the customer wrote them."""
    essential = {it for clause in clauses for it in clause.terms}
    for term, written in question.terms.items():
        kind = "thing" if term in FAMILIES else SPECIFICS.get(term)
        is_of_the_thing = kind in ("thing", "colour") or term in question.belongings
        if topic and (term in topic.terms or ("thing" if is_of_the_thing else kind) in topic.ignores):
            continue
        if term in essential or (topic and kind in topic.turns_on):
            yield term, written


def _weekdays(question: Question, topic: Topic | None) -> frozenset[int]:
    if topic and "day" in topic.ignores:
        return frozenset()
    return question.weekdays if topic is HOURS or days.DAY_WORDS.search(question.asked) else frozenset()


def _frame(passage: Passage) -> frozenset[str]:
    """The terms that hold for every sentence. Under "Polishing and conditioning", a sentence may be about either."""
    is_compound = bool(re.search(r" and | & |,", passage.heading))
    return terms(passage.title) | (frozenset() if is_compound else terms(passage.heading))


def _answering(
    statements: Sequence[str], wanted: Iterable[str], kinds: Sequence[Kind], weekdays: frozenset[int]
) -> list[str]:
    """Those that have the most of what was asked."""
    wanted = frozenset(wanted)
    on_the_day = [it for it in statements if weekdays & days.weekdays_in(plain(it))]
    merits = {
        it: len(wanted & terms(it)) + 1.5 * sum(bool(kind.given.search(plain(it))) for kind in kinds)
        for it in on_the_day or statements
    }
    best = [it for it, merit in merits.items() if merit == max(merits.values())]
    lacking = wanted.difference(*map(terms, best))
    return [it for it in statements if it in best or terms(it) & lacking & SPECIFICS.keys()]


def _gives(statement: str, wanted: set[str], kinds: Sequence[Kind]) -> bool:
    # "Laces, and polish in black" does not offer black laces.
    has_colour = any(SPECIFICS.get(it) == "colour" for it in wanted)
    stretches = _LIST_BREAK.split(statement) if has_colour else [statement]
    return any(wanted <= terms(it) for it in stretches) and all(it.given.search(plain(statement)) for it in kinds)


def _unstated(
    question: Question, wanted: dict[str, str], stated: frozenset[str], kinds: Sequence[Kind], statements: Sequence[str]
) -> Iterator[Doubt]:
    for term, written in wanted.items():
        if term not in stated:
            # The figure for one thing must not be offered for another: "how long is the guarantee on straps?"
            is_object = term in FAMILIES or re.search(rf"\b(?:on|for) (?:\w+ ){{0,2}}{written}\b", question.text)
            sort = SPECIFICS.get(term)
            misleads = (
                sort == "material" or (sort == "holiday" and not terms("holiday") & stated) or (kinds and is_object)
            )
            weight = Weight.SILENT if misleads else Weight.UNSURE
            is_of_wording = not (misleads or sort or term in FAMILIES)
            yield Doubt(weight, f'It does not mention "{written}".', is_of_wording)
    for kind in sorted(kinds, key=lambda it: it.name):
        if not any(kind.given.search(plain(it)) for it in statements):
            yield Doubt(Weight.SILENT, f"It does not say {kind.wanted}.")


def _unstated_days_and_figures(
    question: Question, topic: Topic | None, clauses: Sequence[Clause], weekdays: frozenset[int], text: str
) -> Iterator[Doubt]:
    for day in sorted(weekdays - days.weekdays_in(text)):
        yield Doubt(Weight.UNSURE, f"It does not mention {WEEKDAYS[day].title()}.")
    dated = question.text if topic is HOURS else " ".join(it.text for it in clauses)
    for date in sorted(days.dates_in(dated) - days.dates_in(text)):
        yield Doubt(Weight.SILENT if topic is HOURS else Weight.UNSURE, f'It does not mention "{date}".')
    # In a question about hours, a bare number is a time: "after 6".
    ignored = ("time", "number") if topic and "time" in topic.ignores else ()
    figures = {it for clause in clauses for it in clause.figures if it[0] not in ignored}
    for sort in sorted({sort for sort, _ in figures - figures_in(text)}):
        yield Doubt(Weight.UNSURE, f"It does not mention the {sort} in the question.")


def _unmet_conditions(question: Question, topic: Topic | None, text: str) -> Iterator[Doubt]:
    """Being told to bring photo ID is no help to someone who has said that they have none."""
    conditions = terms(text) - FAMILIES.keys() - SPECIFICS.keys() - (topic.terms if topic else frozenset())
    for clause in question.clauses:
        if not clause.asks and NEGATION.search(clause.text) and (lacking := conditions & clause.terms.keys()):
            yield Doubt(Weight.UNSURE, f'The customer may be ruling out "{clause.terms[min(lacking)]}".')


def _narrower(question: Question, topic: Topic | None, passage: Passage, text: str) -> Iterator[Doubt]:
    """Holiday hours are not the usual hours, and advice on suede must at least say that it is for suede."""
    headed = terms(passage.heading) | (terms(passage.title) if " and " not in passage.title else frozenset())
    headed |= {it for it in terms(heading_or_file_name(passage)) if SPECIFICS.get(it) == "holiday"}
    spoken_of = question.terms.keys() | (topic.terms if topic and topic in question.topics else frozenset())
    for kind in ("holiday", "circumstance", "material"):
        named = {it for it in headed if SPECIFICS.get(it) == kind}
        asked = {it for it in spoken_of if SPECIFICS.get(it) == kind}
        is_declared = kind == "material" and named & terms(text) and not named & terms(passage.heading)
        if named and not asked and not is_declared:
            weight = Weight.SILENT if kind == "holiday" else Weight.UNSURE
            yield Doubt(weight, f"It is about a particular {kind}, which the customer did not mention.")
