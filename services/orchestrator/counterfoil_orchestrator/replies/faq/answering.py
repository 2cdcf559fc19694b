"""Decides between an answer, a suggestion for the clerk to confirm, and no answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import Answer, Evidence, Passage
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.search import Confirmed, Search
from counterfoil_orchestrator.replies.faq import days, rivals
from counterfoil_orchestrator.replies.faq.accepted import is_same_kind
from counterfoil_orchestrator.replies.faq.fit import Doubt, Fit, Weight, fit_of
from counterfoil_orchestrator.replies.faq.kinds import figures_in
from counterfoil_orchestrator.replies.faq.question import Question, read_question
from counterfoil_orchestrator.replies.faq.quoting import other_branches_named, statements_of
from counterfoil_orchestrator.replies.faq.subject import CLOSE, RELATED, is_advice
from counterfoil_orchestrator.replies.faq.topics import HOURS, TOPICS
from counterfoil_orchestrator.replies.faq.words import FAMILIES, plain, terms, whole_words
from counterfoil_orchestrator.replies.parts import Context, Part
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.shop import ALL_BRANCHES

WORTH_SUGGESTING = 0.35
"""The least similarity for a suggestion on no known topic. One whose figure could mislead must be `CLOSE`."""
STANDS_IN = 0.6
"""The least for a passage to be suggested on a known topic that it does not seem to cover."""
MOST_SECTIONS = 2
MOST_REWORDED = 2
"""With more of its words missing from a passage, a question is more likely another one than the same reworded."""

_DIFFER_BY_BRANCH = frozenset({"hours", "address", "telephone", "parking", "access"})
_EVERY_BRANCH = whole_words(r"branch(?:es)?|locations?|stores|shops|(?:shop|store) where|same (?:shop|store)")
_WRITE_IT = "Write the reply yourself. If customers often ask this, add the answer to the reference material."


def answer(search: Search, context: Context) -> Part:
    """From this branch's material and that for all. Another branch's public files have no say in it."""
    search = search.within(context.branch, ALL_BRANCHES)
    return answer_from(search, read_question(search.question, search, context), context)


def answer_from(search: Search, question: Question, context: Context) -> Part:
    fits = sorted(_fits(question, search, context), key=_merit)
    suggestible = [it for it in fits if not it.doubts or _is_worth_suggesting(it, question)]
    if not suggestible:
        return _no_answer(f'Nothing in the reference material answers "{search.question}".')
    best = suggestible[0]
    others = [it for it in fits if it is not best]

    if question.other_branch and (rivals.is_own(best.passage) or not _EVERY_BRANCH.search(plain(best.quote))):
        return _no_answer(f"The question is about {question.other_branch}, whose material this branch cannot read.")
    if best.misleads:
        reason = next(it.reason for it in best.doubts if it.weight is Weight.SILENT)
        return _no_answer(f'The nearest passage to "{search.question}" is {best.passage.source}. {reason}', best)
    if opponent := next((it for it in others if rivals.disagree(best, it)), None):
        pair = sorted((best, opponent), key=lambda it: it.passage.source)
        detail = f"{pair[0].passage.source} and {pair[1].passage.source} disagree."
        next_step = "Find out which is right, write the reply, and ask the owner to correct the other."
        return Part(evidence=_evidence(pair), unanswered=Handoff("passages_disagree", detail, next_step))

    if doubts := [*best.doubts, *rivals.doubts_from(others, best), *_doubts_about(question, best, search, context)]:
        return _suggestion(search, best, doubts, context)
    # Sections of one file that answer equally well each tell a part of it, such as parts and labour.
    equals = [it for it in others if not it.doubts and it.in_heading >= best.in_heading]
    sections = [best, *(it for it in equals if rivals.file_of(it.passage) == rivals.file_of(best.passage))]
    if len(sections) > MOST_SECTIONS:
        return _suggestion(search, best, [Doubt(Weight.UNSURE, "Other sections fit as well.")], context)
    return Part(" ".join(it.quote for it in sections), _evidence(sections))


def _fits(question: Question, search: Search, context: Context) -> Iterator[Fit]:
    """The best reading of each passage that applies at this branch."""
    mentioned = frozenset().union(*(terms(f"{it.title}. {it.heading}. {it.text}") for it in search.passages))
    trade = frozenset(FAMILIES[it] for it in mentioned & FAMILIES.keys())
    for passage, similarity in zip(search.passages, search.similarities, strict=True):
        if rivals.is_overridden(passage, search.passages, question):
            continue
        statements = _statements_here(passage, question, context)
        readings = [
            fit_of(question, topic, passage, statements, similarity, trade)
            for topic in dict.fromkeys((*question.topics, question.likely_topic, None))
        ]
        if not (fit := min(filter(None, readings), key=_merit, default=None)):
            continue
        listed = (read_question(it.question, search, context) for it in search.accepted if it.source == passage.source)
        if any(is_same_kind(question, it, passage) for it in listed):
            fit = replace(fit, doubts=(), accepted=True)
        yield fit


def _merit(fit: Fit) -> tuple[object, ...]:
    """Least for the best."""
    if not fit.doubts:
        standing = (not fit.accepted, not rivals.is_own(fit.passage), not fit.topic, -fit.in_heading)
        return (0, *standing, -fit.similarity, fit.passage.source)
    promise = fit.similarity + 0.2 * bool(fit.topic) + 0.1 * fit.in_heading - 0.1 * sum(it.weight for it in fit.doubts)
    return (1, -promise, fit.passage.source)


def _is_worth_suggesting(fit: Fit, question: Question) -> bool:
    if fit.topic:
        return fit.topic in question.topics or fit.topic.heads(fit.passage)
    if question.topics:
        is_mentioned = not question.kinds and any(it.asks.search(plain(fit.quote)) for it in question.topics)
        if is_mentioned and HOURS not in question.topics and fit.similarity >= RELATED:
            return True
        return fit.similarity >= STANDS_IN or (fit.similarity >= CLOSE and fit.in_heading > 0)
    point = question.terms.keys() - FAMILIES.keys()
    shared = point & terms(f"{fit.passage.heading}. {fit.quote}")
    if figures_in(plain(fit.quote)) and (question.kinds or not is_advice(fit.quote)):
        least = CLOSE
    else:
        least = RELATED if shared and 2 * len(shared) >= len(point) else WORTH_SUGGESTING
    return fit.similarity >= (least if shared else least + 0.1)


def _doubts_about(question: Question, best: Fit, search: Search, context: Context) -> Iterator[Doubt]:
    """Those that hold however well the passage fits."""
    if question.other_branch and TOPICS["collecting_elsewhere"] not in question.topics:
        yield Doubt(Weight.UNSURE, f"The customer mentions {question.other_branch}, which may have its own rule.")
    if question.is_about_own_case:
        yield Doubt(Weight.UNSURE, "It gives the general rule, but the customer asks about their own case.")
    is_local = not _DIFFER_BY_BRANCH.isdisjoint(it.name for it in question.topics)
    if is_local and not question.other_branch and not rivals.is_own(best.passage):
        yield from _doubts_of_branch(best, context)
    if HOURS not in question.topics:
        return
    for notice in search.passages:
        if notice != best.passage and rivals.changes_hours(notice, question):
            yield Doubt(Weight.UNSURE, f"{notice.source} may change these hours.")
    region = context.calendar.region if context.calendar else ""
    for day in question.days:
        if holiday := days.holiday_on(day, context.shop.country, region):
            yield Doubt(Weight.UNSURE, f"{days.spoken(day).title()} is {holiday}, so the usual hours may not apply.")


def _doubts_of_branch(fit: Fit, context: Context) -> Iterator[Doubt]:
    """Once a shared passage speaks of another branch, only a statement that names this one is sure to hold here."""
    names, statements = BranchNames.of(context.shop), statements_of(fit.passage)
    others = [name for it in (fit.passage.heading, *statements) for name in other_branches_named(it, context)]
    quoted = (it for it in statements if it in fit.quote)
    if others and not all(context.branch in names.mentioned(it, everyday_words=True) for it in quoted):
        yield Doubt(Weight.UNSURE, f"It speaks of {others[0]}, and may not hold for this branch.")


def _statements_here(passage: Passage, question: Question, context: Context) -> list[str]:
    """Where a passage tells of each branch in turn, what it says of the others is not for this customer."""
    statements = statements_of(passage)
    # "Danforth is closed" is about Danforth. "Laptops are sent to Danforth" is not.
    in_turn = list(filter(BranchNames.of(context.shop).starts, statements))
    others = [it for it in in_turn if other_branches_named(it, context)]
    return statements if question.other_branch or others == in_turn else [it for it in statements if it not in others]


def _suggestion(search: Search, fit: Fit, doubts: Sequence[Doubt], context: Context) -> Part:
    asked, source = search.question, fit.passage.source
    question = OpenQuestion(QuestionKind.PASSAGE, f'Does {source} answer "{asked}"? {doubts[0].reason}', source)
    verdict = context.answer_to(question)
    if verdict is None:
        is_wording = len(doubts) <= MOST_REWORDED and all(it.is_of_wording for it in doubts)
        is_confirmed = is_wording and Confirmed.of(asked, fit.passage) in search.confirmed
        return Part(fit.quote, _evidence([fit]), () if is_confirmed else (question,))
    if verdict.yes:
        return Part(fit.quote, _evidence([fit], verdict))
    return replace(_no_answer(f'{source} does not answer "{asked}".'), evidence=_evidence([], verdict))


def _no_answer(detail: str, *nearest: Fit) -> Part:
    return Part(evidence=_evidence(nearest), unanswered=Handoff("no_answer", detail, _WRITE_IT))


def _evidence(fits: Sequence[Fit], *answers: Answer) -> Evidence:
    return Evidence(passages=tuple(it.passage for it in fits), answers=answers)
