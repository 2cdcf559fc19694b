"""A quote's share of the reply."""

from collections.abc import Iterator
from dataclasses import replace

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.quote import Doubt, Pricing, Quote
from counterfoil_orchestrator.replies.parts import Context, Part
from counterfoil_orchestrator.replies.quotes.earliest import earliest
from counterfoil_orchestrator.replies.wording import Wording, listed


def answer(pricing: Pricing, context: Context, wording: Wording) -> Part:
    choices = [doubt.options for doubt in pricing.doubts if doubt.options]
    if not (pricing.lines or choices):
        detail = " ".join(map(_unpriced, pricing.doubts))
        return Part(unanswered=handoff.Handoff("unpriced", detail, "Price it yourself, or write the reply."))
    options = tuple(dict.fromkeys(option for choice in choices for option in choice))
    quote = Quote(pricing.lines, context.shop.currency, options, pricing.revised_by)
    questions = [(question, context.answer_to(question)) for question in _questions(pricing, quote, context)]
    for question, given in questions:
        if given and not given.yes:
            return Part(handoff=handoff.rejected(f'{given.by.name} said no to "{question.text}"'))
    incomplete = any(not doubt.options for doubt in pricing.doubts)
    if context.calendar and not pricing.doubts:
        quote = replace(quote, earliest=earliest(quote.lines, context.calendar, context.now))
    text = wording.render("quote", quote=quote, choices=choices, incomplete=incomplete)
    return Part(text, Evidence(quote=quote), tuple(question for question, given in questions if not given))


def _questions(pricing: Pricing, quote: Quote, context: Context) -> Iterator[OpenQuestion]:
    for number, doubt in enumerate(pricing.doubts, 1):
        if doubt.options:
            names = listed((option.service for option in doubt.options), "or")
            text = f'"{doubt.words}" could mean {names}. Shall we ask the customer which?'
        else:
            text = f"{_unpriced(doubt)} May the reply go without it?"
        yield OpenQuestion(QuestionKind.UNANSWERED, text, f"price-{number}")
    for number, caution in enumerate(pricing.cautions, 1):
        yield OpenQuestion(QuestionKind.QUOTE, caution, str(number))
    if quote.is_over(threshold := context.shop.quotes.approval_over):
        text = f"This can come to more than {threshold} {quote.currency}, so a manager or owner must approve it."
        # An answer about one total says nothing about another.
        yield OpenQuestion(QuestionKind.LARGE_QUOTE, f"{text} Is the quote right?", f"{quote.highest_total:.2f}")


def _unpriced(doubt: Doubt) -> str:
    hint = f" The closest listed: {listed(doubt.closest)}." if doubt.closest else ""
    return f'The price list has no one price for "{doubt.words}".{hint}'
