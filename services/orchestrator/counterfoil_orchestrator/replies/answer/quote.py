"""A quote's share of the reply."""

from collections.abc import Iterator
from dataclasses import replace

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.quote import Doubt, Pricing, Quote
from counterfoil_orchestrator.replies.answer.earliest import earliest
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.wording import Wording, listed


def answer(pricing: Pricing, context: Context, wording: Wording) -> Part:
    lines, doubts = pricing.lines, {at: it for at, it in enumerate(pricing.doubts, 1) if not it.lacks}
    choices = [doubt.options for doubt in doubts.values() if doubt.options]
    asking = next((wording.render("ask_which", lacks=it.lacks) for it in pricing.doubts if it.lacks), "")
    if not (lines or choices):
        detail = " ".join(map(_unpriced, doubts.values()))
        unpriced = handoff.Handoff("unpriced", detail, "Price it yourself, or write the reply.")
        return Part(asking, asks_for_detail=bool(asking), unanswered=unpriced if doubts or not asking else None)
    options = tuple(dict.fromkeys(option for choice in choices for option in choice))
    quote = Quote(lines, context.shop.currency, options, pricing.revised_by, tax=context.shop.quotes.tax)
    asked = [_about_doubt(number, doubt) for number, doubt in doubts.items()]
    weighed = Part().once_confirmed([*asked, *_about_quote(pricing, quote, context)], context)
    if weighed.handoff:
        return weighed
    incomplete = any(not doubt.options for doubt in doubts.values())
    if context.calendar and not pricing.doubts:
        quote = replace(quote, earliest=earliest(quote.lines, context.calendar, context.now))
    text = wording.render("quote", quote=quote, choices=choices, incomplete=incomplete)
    whole = Part(f"{text}\n{asking}".strip(), Evidence(quote=quote), weighed.questions, bool(asking))
    return whole.promising(incomplete)


def _about_doubt(number: int, doubt: Doubt) -> OpenQuestion:
    if doubt.options:
        names = listed((option.service for option in doubt.options), "or")
        text = f'"{doubt.words}" could mean {names}. Shall we ask the customer which?'
    else:
        text = f"{_unpriced(doubt)} May the reply go without it?"
    return OpenQuestion(QuestionKind.UNANSWERED, text, f"price-{number}")


def _about_quote(pricing: Pricing, quote: Quote, context: Context) -> Iterator[OpenQuestion]:
    for number, caution in enumerate(pricing.cautions, 1):
        yield OpenQuestion(QuestionKind.QUOTE, caution, str(number))
    if quote.is_over(threshold := context.shop.quotes.approval_over):
        text = f"This can come to more than {threshold} {quote.currency}, so a manager or owner must approve it."
        # An answer about one total says nothing about another.
        yield OpenQuestion(QuestionKind.LARGE_QUOTE, f"{text} Is the quote right?", f"{quote.highest_total:.2f}")


def _unpriced(doubt: Doubt) -> str:
    hint = f" The closest listed: {listed(doubt.closest)}." if doubt.closest else ""
    return f'The price list has no one price for "{doubt.words}".{hint}'
