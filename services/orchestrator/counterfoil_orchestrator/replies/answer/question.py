"""Answers a question by quoting the passage that a reader picked, unless other material may say otherwise."""

from collections.abc import Iterator
from dataclasses import replace

from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.enquiry import Need
from counterfoil_orchestrator.domain.evidence import Evidence, Passage
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.picks import Fit
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.wording import Wording
from counterfoil_orchestrator.replies.text import passages, tax
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.values import Kind, read_values
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.picking import branches_asked_about, pick_of
from counterfoil_shop.branch_names import BranchNames

_WRITE_IT = "Write the reply yourself. If customers often ask this, add the answer to the reference material."
_FIGURES = (Kind.PRICE, Kind.QUANTITY, Kind.TIME, Kind.PHONE)


def answer(need: Need, search: Search, context: Context, wording: Wording) -> Part:
    by_source = {it.source: it for it in search.passages}
    picks = [it for it in need.picks if it.source in by_source and it.is_used]
    elsewhere = branches_asked_about(need, context.shop, context.branch)
    branches = elsewhere or [context.branch]
    quotes = {
        by_source[it.source]: passages.quote(by_source[it.source], it.sentences, context.shop, branches) for it in picks
    }
    if not any(quotes.values()):
        about = (
            "The question is about another branch, and nothing that this one can read"
            if elsewhere is not None
            else "Nothing in the reference material"
        )
        return no_answer(f'{about} answers "{need.text}".')
    (passage, text), *_ = quotes.items()
    rivals = (
        {} if picks[0].is_a_clerks else {it: said for it, said in _rivals(passage, search, context) if it not in quotes}
    )
    if opponent := next((it for it, said in rivals.items() if _figures_differ(text, said, context)), None):
        return disagreeing(passage, opponent)

    # The search's order can change with any file, and the same facts must give the same evidence.
    denying = sorted((it for it, said in rivals.items() if _denies(said) != _denies(text)), key=lambda it: it.source)
    doubts = [f"{it.source} may say otherwise." for it in denying]
    doubts += ["The reader is not sure."] if picks[0].fit is Fit.LIKELY else []
    doubts += [] if picks[0].is_a_clerks else _doubts_of_branch(need, passage, text, elsewhere, context)
    doubts += passages.doubts_of_omission(*quotes)
    text = " ".join(quotes.values())
    if passage.branch in context.shop.branches.keys() - {context.branch}:
        text = wording.render("other_branch", other_branch=context.shop.branches[passage.branch].name, answer=text)
    part = with_tax(Part(text, Evidence(passages=tuple(quotes))), context, wording)
    part = replace(part, evidence=replace(part.evidence, passages=(*quotes, *denying)))
    asked = " ".join([f'Does {passage.source} answer "{need.text}"?', *doubts])
    confirmations = [OpenQuestion(QuestionKind.PASSAGE, asked, passage.source, need.text)] if doubts else []
    return part.once_confirmed(confirmations, context, no_answer(f'{passage.source} does not answer "{need.text}".'))


def no_answer(detail: str) -> Part:
    return Part(unanswered=Handoff("no_answer", detail, _WRITE_IT))


def disagreeing(*pair: Passage) -> Part:
    first, second = sorted(pair, key=lambda it: it.source)
    next_step = "Find out which is right, write the reply, and ask the owner to correct the other."
    why = Handoff("passages_disagree", f"{first.source} and {second.source} disagree.", next_step)
    return Part(evidence=Evidence(passages=(first, second)), unanswered=why)


def with_tax(part: Part, context: Context, wording: Wording) -> Part:
    """The shop's tax applies to a price in its material, unless the passage says otherwise."""
    rate, text = context.shop.quotes.tax, Span.of(part.text)
    if not rate or not any(it.kind is Kind.PRICE for it in read_values(text, context.shop)):
        return part
    material = Span.of(" ".join(it.text for it in part.evidence.passages))
    if any(it.is_extra == rate.included for it in tax.remarks_in(material, (), rate)):
        return part
    note = "" if rate.included or text.says(tax.called(rate)) else f" {wording.render('tax', tax=rate)}"
    return replace(part, text=part.text + note, evidence=replace(part.evidence, tax=rate))


def _rivals(best: Passage, search: Search, context: Context) -> Iterator[tuple[Passage, str]]:
    """Passages of other files that answer too, and that the branch's own does not override, with what they say."""
    for it in search.passages:
        verdict, is_overridden = (
            search.verdict(it.source),
            passages.is_own(best) and not (passages.is_own(it) or it.valid_until),
        )
        is_another = passages.file_of(it) != passages.file_of(best) and passages.for_customers(it)
        if verdict.answers >= thresholds.RIVAL and is_another and not is_overridden:
            yield (
                it,
                passages.quote(it, pick_of(it, Fit.POSSIBLE, verdict.quoted).sentences, context.shop, [context.branch]),
            )


def _figures_differ(one: str, other: str, context: Context) -> bool:
    """Each has a figure of some kind that the other lacks. One that only adds a figure agrees."""
    a, b = ({(it.kind, it.meaning) for it in read_values(Span.of(text), context.shop)} for text in (one, other))
    return any(kind in _FIGURES and any(it == kind for it, _ in b - a) for kind, _ in a - b)


def _denies(text: str) -> bool:
    return Span.of(text).says(any_of("negation"))


def _doubts_of_branch(
    need: Need, passage: Passage, text: str, elsewhere: list[str] | None, context: Context
) -> list[str]:
    shop = context.shop
    if elsewhere is not None:
        if context.branch in BranchNames.of(shop).mentioned(need.text) or Span.of(need.text).says("you or|or you"):
            return ["The customer mentions this branch and another."]
        is_theirs = [passage.branch] == elsewhere or passages.other_branches_in(
            text, shop, context.branch
        ) == elsewhere != []
        return [] if is_theirs else ["The customer mentions another branch, which may have its own rule."]
    others = (
        []
        if passages.is_own(passage)
        else passages.other_branches_in(f"{passage.heading}. {text}", shop, context.branch)
    )
    return [f"It speaks of {shop.branches[it].name}, and may not hold for this branch." for it in others]
