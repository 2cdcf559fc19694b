"""What happens when more than one passage speaks to a question."""

from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.faq import days
from counterfoil_orchestrator.replies.faq.fit import Doubt, Fit, Weight
from counterfoil_orchestrator.replies.faq.kinds import NEGATION, figures_in, without_figures
from counterfoil_orchestrator.replies.faq.question import Question
from counterfoil_orchestrator.replies.faq.quoting import for_customers, heading_or_file_name
from counterfoil_orchestrator.replies.faq.subject import CLOSE
from counterfoil_orchestrator.replies.faq.topics import HOURS
from counterfoil_orchestrator.replies.faq.words import SPECIFICS, plain, terms
from counterfoil_shop.shop import ALL_BRANCHES

SAME_WORDING = 0.6
"""The share of their terms that two sentences have in common when they are about the same thing."""


def is_own(passage: Passage) -> bool:
    return passage.branch != ALL_BRANCHES


def file_of(passage: Passage) -> str:
    return passage.source.partition("#")[0]


def is_overridden(passage: Passage, passages: Sequence[Passage], question: Question) -> bool:
    """Whether it is for all branches, and this branch has its own on the same subject."""
    if is_own(passage):
        return False
    asked = (*question.topics, question.likely_topic)
    # A notice or a holiday timetable is about particular days, which the branch's usual hours do not speak for.
    topics = [it for it in asked if it and it.is_covered_by(passage) and not _is_exceptional(passage)]
    return any(
        (_have_one_heading(own, passage) and file_of(own) != file_of(passage))
        or any(it.is_covered_by(own) and it.belongs_in(own) for it in topics)
        for own in filter(is_own, passages)
        if _is_exceptional(passage) or not _is_exceptional(own)
    )


def disagree(one: Fit, other: Fit) -> bool:
    """Whether they give different figures, or a yes and a no, for the same thing."""
    if is_own(one.passage) != is_own(other.passage) or len(other.doubts) > len(one.doubts) or other.misleads:
        return False
    if _have_one_heading(one.passage, other.passage) and file_of(one.passage) != file_of(other.passage):
        if _figures_differ(one.quote, other.quote):
            return True
    elif file_of(one.passage) == file_of(other.passage):
        return False
    return any(_clash(a, b) for a in _quoted(one) for b in _quoted(other))


def doubts_from(others: Sequence[Fit], best: Fit) -> Iterator[Doubt]:
    """Passages that stop short of contradicting the best, but that a clerk should weigh against it."""
    for other in others:
        if file_of(other.passage) != file_of(best.passage) and other.quote != best.quote and _rivals(other, best):
            yield Doubt(Weight.UNSURE, f"{other.passage.source} may say otherwise.")


def _rivals(other: Fit, best: Fit) -> bool:
    if is_own(best.passage) and not is_own(other.passage):
        return False
    if other.doubts:
        is_local_word = is_own(other.passage) and not is_own(best.passage) and not other.misleads
        return is_local_word and other.similarity >= max(best.similarity, CLOSE)
    has_other_sense = bool(NEGATION.search(plain(other.quote))) != bool(NEGATION.search(plain(best.quote)))
    figures = figures_in(plain(best.quote))
    if figures and figures == figures_in(plain(other.quote)) and not has_other_sense:
        return False
    is_close = other.similarity >= best.similarity - 0.1
    return (
        other.in_heading >= best.in_heading
        or _figures_differ(best.quote, other.quote)
        or (has_other_sense and is_close)
    )


def changes_hours(passage: Passage, question: Question) -> bool:
    """Whether it is a notice about the days in question."""
    text = plain(f"{passage.heading}. {passage.text}")
    if not HOURS.asks.search(text):
        return False
    if days.dates_in(text) & set(map(days.spoken, question.days)):
        return True
    if not passage.valid_until or names_a_holiday(heading_or_file_name(passage)):
        return False
    named = days.weekdays_in(text)
    return not named or not question.weekdays or bool(named & question.weekdays)


def _is_exceptional(passage: Passage) -> bool:
    is_dated = all(days.dates_in(plain(it)) for it in passage.sentences)
    return bool(passage.valid_until) or is_dated or names_a_holiday(heading_or_file_name(passage))


def names_a_holiday(text: str) -> bool:
    return any(SPECIFICS.get(it) == "holiday" for it in terms(text))


def _have_one_heading(one: Passage, other: Passage) -> bool:
    """Under titles about different materials, "Cleaning" is two subjects."""
    materials = [{it for it in terms(passage.title) if SPECIFICS.get(it) == "material"} for passage in (one, other)]
    headings = [terms(passage.heading) or plain(passage.heading) for passage in (one, other)]
    return bool(one.heading) and headings[0] == headings[1] and materials[0] == materials[1]


def _quoted(fit: Fit) -> list[str]:
    return [it for it in for_customers(fit.passage) if it in fit.quote]


def _figures_differ(one: str, other: str) -> bool:
    """Each has a figure of some sort that the other lacks. One that only adds a figure agrees."""
    a, b = figures_in(plain(one)), figures_in(plain(other))
    return bool({sort for sort, _ in a - b} & {sort for sort, _ in b - a})


def _clash(one: str, other: str) -> bool:
    a, b = (terms(without_figures(plain(it))) for it in (one, other))
    if not a or not b or len(a & b) < SAME_WORDING * max(len(a), len(b)):
        return False
    return _figures_differ(one, other) or bool(NEGATION.search(plain(one))) != bool(NEGATION.search(plain(other)))
