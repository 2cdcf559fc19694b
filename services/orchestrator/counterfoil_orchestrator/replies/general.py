"""Chooses what answers a general question: the calendar, this branch's material, or another branch's public files."""

from dataclasses import replace
from datetime import datetime

from counterfoil_orchestrator.domain.search import Confirmed, Search
from counterfoil_orchestrator.replies import faq, opening
from counterfoil_orchestrator.replies.checks.spans import Sheet
from counterfoil_orchestrator.replies.checks.tax import called, remarks_in
from counterfoil_orchestrator.replies.checks.values import Kind, read_values
from counterfoil_orchestrator.replies.faq.answering import answer_from
from counterfoil_orchestrator.replies.faq.confirming import Suggestion
from counterfoil_orchestrator.replies.faq.question import Question, as_asked_there, read_question
from counterfoil_orchestrator.replies.faq.topics import HOURS
from counterfoil_orchestrator.replies.faq.words import whole_words
from counterfoil_orchestrator.replies.opening.asked import asks_about_hours
from counterfoil_orchestrator.replies.parts import Context, Part
from counterfoil_orchestrator.replies.wording import Wording
from counterfoil_shop.shop import ALL_BRANCHES

_AS_WELL_AS_THIS_ONE = whole_words(r"(?:you|here|yours) (?:and|or)|(?:and|or) (?:here|yours)|both|either|same")


def answer(search: Search, written_at: datetime, context: Context, wording: Wording) -> Part:
    return with_tax(_answer(search, written_at, context, wording), context, wording)


def with_tax(part: Part, context: Context, wording: Wording) -> Part:
    """The shop's tax applies to a price in its material, unless the passage says otherwise."""
    if not (tax := context.shop.quotes.tax):
        return part
    text = Sheet(part.text).whole
    if not any(it.kind == Kind.PRICE for it in read_values(text, context.shop)):
        return part
    material = Sheet(" ".join(it.text for it in part.evidence.passages)).whole
    if any(it.is_extra == tax.included for it in remarks_in(material, (), tax)):
        return part
    note = "" if tax.included or text.says(called(tax)) else f" {wording.render('tax', tax=tax)}"
    return replace(part, text=part.text + note, evidence=replace(part.evidence, tax=tax))


def _answer(search: Search, written_at: datetime, context: Context, wording: Wording) -> Part:
    here = search.within(context.branch, ALL_BRANCHES)
    question = read_question(search.question, here, context)
    quoted = faq.answer(here, context)
    if not question.other_branch:
        return opening.answer(question, here, quoted, written_at, context, wording)
    if quoted.is_ready or not _is_about_one_other_branch(question):
        return quoted
    (branch,) = question.other_branches
    public = _from_public_files(search.within(branch), branch, written_at, context, wording)
    return public if public.is_ready or (public.text and not quoted.text) else quoted


def open_to_confirmation(search: Search, context: Context) -> Suggestion | None:
    """The suggested passage, if the model's word would settle it. Hours and other branches are never left to that."""
    question = read_question(search.question, search.within(context.branch, ALL_BRANCHES), context)
    quoted = faq.answer(search, context)
    if not quoted.questions or question.other_branch or asks_about_hours(question) or question.likely_topic is HOURS:
        return None
    (passage,) = quoted.evidence.passages
    if_confirmed = faq.answer(replace(search, confirmed=(Confirmed.of(search.question, passage),)), context)
    return Suggestion(search.question, question, passage, quoted.text) if if_confirmed.is_ready else None


def _is_about_one_other_branch(question: Question) -> bool:
    compares = question.names_this_branch or _AS_WELL_AS_THIS_ONE.search(question.text)
    return len(question.other_branches) == 1 and not compares


def _from_public_files(search: Search, branch: str, written_at: datetime, context: Context, wording: Wording) -> Part:
    """As that branch would answer from them, and with its name."""
    settings = context.shop.branches[branch]
    there = replace(context, branch=branch, now=context.now.astimezone(settings.timezone))
    then = replace(there, now=written_at.astimezone(settings.timezone))
    question = read_question(as_asked_there(search.question), search, then)
    part = opening.against_calendar(question, answer_from(search, question, there), written_at, there)
    if not part.text:
        return part
    return replace(part, text=wording.render("other_branch", other_branch=settings.name, answer=part.text))
