"""A quote's share of the reply."""

from collections.abc import Iterator
from dataclasses import replace

from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.quote import Doubt, Pricing, Quote, QuoteLine
from counterfoil_orchestrator.replies.parts import Context, Part
from counterfoil_orchestrator.replies.quotes.earliest import earliest
from counterfoil_orchestrator.replies.wording import Wording, listed


def answer(pricing: Pricing, context: Context, wording: Wording) -> Part:
    lines, doubts, picks_to_confirm = _with_agreed_picks(pricing, context)
    choices = [doubt.options for doubt in doubts.values() if doubt.options]
    if not (lines or choices):
        if picks_to_confirm:
            return Part(wording.render("holding"), questions=tuple(picks_to_confirm.values())).promising()
        detail = " ".join(map(_unpriced, doubts.values()))
        return Part(unanswered=handoff.Handoff("unpriced", detail, "Price it yourself, or write the reply."))
    options = tuple(dict.fromkeys(option for choice in choices for option in choice))
    quote = Quote(lines, context.shop.currency, options, pricing.revised_by, tax=context.shop.quotes.tax)
    asked = [picks_to_confirm.get(number) or _about_doubt(number, doubt) for number, doubt in doubts.items()]
    questions = [(it, context.answer_to(it)) for it in (*asked, *_about_quote(pricing, quote, context))]
    for question, given in questions:
        if given and not given.yes:
            return Part(handoff=handoff.rejected(f'{given.by.name} said no to "{question.text}"'))
    incomplete = any(not doubt.options for doubt in doubts.values())
    if context.calendar and not doubts:
        quote = replace(quote, earliest=earliest(quote.lines, context.calendar, context.now))
    text = wording.render("quote", quote=quote, choices=choices, incomplete=incomplete)
    still_open = tuple(question for question, given in questions if not given)
    return Part(text, Evidence(quote=quote), still_open).promising(incomplete)


def _with_agreed_picks(
    pricing: Pricing, context: Context
) -> tuple[tuple[QuoteLine, ...], dict[int, Doubt], dict[int, OpenQuestion]]:
    """The lines and, by each doubt's number, the doubts that remain and the picks that no clerk has judged.

    A wrong pick is a price that the shop has not offered, so none is in the text until a clerk says yes to it.
    """
    lines = {line.service: line for line in pricing.lines}
    doubts, to_confirm = dict(enumerate(pricing.doubts, 1)), {}
    for number, doubt in enumerate(pricing.doubts, 1):
        if not (pick := doubt.pick):
            continue
        text = f'The model took "{doubt.words}" to mean {pick.quantity} × {pick.service}. Is that right, and all of it?'
        question = OpenQuestion(QuestionKind.QUOTE, text, f"pick-{number}")
        if not (given := context.answer_to(question)):
            to_confirm[number] = question
        elif given.yes:
            earlier = lines[pick.service].quantity if pick.service in lines else 0
            lines[pick.service] = replace(pick, quantity=earlier + pick.quantity)
            del doubts[number]
    return tuple(lines.values()), doubts, to_confirm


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
