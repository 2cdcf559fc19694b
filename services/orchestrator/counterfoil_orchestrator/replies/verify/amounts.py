"""Each amount of money must be an order's, a quote's or a passage's, and keep its terms."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine, Tax
from counterfoil_orchestrator.replies.answer.disclosure import disclosed
from counterfoil_orchestrator.replies.text import tax
from counterfoil_orchestrator.replies.text.service_names import service_names
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.values import Kind, Value
from counterfoil_orchestrator.replies.text.words import any_of, stems
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence


def amounts(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    quote, prices = facts.evidence.quote, sentence.of_kind(Kind.PRICE)
    rate = (quote and quote.tax) or facts.evidence.tax or facts.context.shop.quotes.tax
    remarks = tax.remarks_in(sentence.span, prices, rate) if rate else []
    for value in prices:
        extra = {it.is_extra for it in remarks if it.about is value}
        if facts.amount(value) in _on_orders(value, sentence, facts):
            fault = "This is the whole amount." if True in extra else ""
        elif facts.knows(value):
            fault = _how_it_applies(rate) if rate and rate.included in extra and facts.evidence.tax else ""
        elif quote and (amount := facts.amount(value)) is not None:
            fault = _against_the_quote(amount, value, sentence, extra, quote)
            fault = fault or _of_one_or_all(value, sentence, quote, facts)
        else:
            fault = " "
        if fault:
            yield facts.finding(value.span, Kind.PRICE, f"{fault} {facts.finding(value.span, '').instead}".strip())
    yield from (
        facts.finding(it.span, Kind.PRICE, _how_it_applies(rate))
        for it in remarks
        if rate
        and not prices
        and it.is_extra == rate.included
        and not sentence.is_the_templates
        and not facts.evidence.orders
    )


def amounts_for(value: Value, sentence: Sentence, facts: Facts) -> set[Decimal]:
    quote = facts.evidence.quote
    return _on_orders(value, sentence, facts) | (amounts_of(quote.priced, quote) if quote else set())


def amounts_of(lines: Sequence[QuoteLine], quote: Quote) -> set[Decimal]:
    return {it for net in _listed(lines, quote) for it in (net, quote.with_tax(net))}


def _on_orders(value: Value, sentence: Sentence, facts: Facts) -> set[Decimal]:
    """Each figure that the asker may be told, and the sum of what they owe. A credit must be called one."""
    both = (sentence.orders_for(value), facts.evidence.orders)
    told, every = ([disclosed(it, facts.context) for it in some] for some in both)
    totals = (sum(filter(None, (it.balance for it in some)), Decimal(0)) for some in (told, every) if len(some) > 1)
    found = {*filter(None, totals), *(it for order in told for it in (order.balance, order.estimate or None))}
    is_credit = sentence.clause_of(value).says(any_of("credit"))
    return {abs(it) for it in found if it is not None and (sentence.is_the_templates or (it < 0) == is_credit)}


def _against_the_quote(amount: Decimal, value: Value, sentence: Sentence, extra: set[bool], quote: Quote) -> str:
    """What is wrong with it, if anything. A blank stands for "it is not the price"."""
    lines = lines_named(value, sentence, quote)
    listed = _listed(lines, quote) if lines else set()
    floors = (
        _listed([it for it in lines if it.is_from and not it.up_to], quote)
        if any(it.is_from for it in lines)
        else set()
    )
    if amount in floors | set(map(quote.with_tax, floors)) and not sentence.span.says(any_of("at_least")):
        return "This is the least that it can cost."
    if not quote.tax or quote.tax.included:
        return " " if amount not in listed else _how_it_applies(quote.tax) if quote.tax and True in extra else ""
    # A total is what the customer will pay, whatever another sentence says of the tax.
    scope = sentence.span if sentence.clause_of(value).says("total") else Span.of(sentence.span.whole)
    is_named = scope.says(tax.called(quote.tax))
    if amount in listed:
        return "" if is_named and False not in extra else _how_it_applies(quote.tax)
    is_charged = amount in map(quote.with_tax, listed) and True not in extra
    return "" if is_charged or (is_named and amount in (quote.with_tax(it) - it for it in listed)) else " "


def _of_one_or_all(value: Value, sentence: Sentence, quote: Quote, facts: Facts) -> str:
    """Where several are quoted, the price of one must not pass for the total, nor the total for the price of one."""
    amount = facts.amount(value)
    fitting = [it for it in lines_named(value, sentence, quote) if amount and amount in (it.unit_price, it.amount)]
    if sentence.is_the_templates or not fitting or any(it.quantity == 1 for it in fitting):
        return ""
    line = fitting[0]
    if amount == line.amount:
        is_a_rate = sentence.span.after(value.span).starts_with("each|apiece|per|an?")
        return f"This is the price of {line.quantity}." if is_a_rate else ""
    is_a_rate = sentence.clause_of(value).says("each|apiece|per|one") or sentence.span.after(value.span).starts_with(
        "an?"
    )
    return "" if is_a_rate or line.amount in map(facts.amount, sentence.values) else "This is the price of one."


def lines_named(value: Value, sentence: Sentence, quote: Quote) -> Sequence[QuoteLine]:
    """Those of the value's own clause, or else of the sentence so far. None if it speaks of another model."""
    names = service_names(tuple(it.service for it in quote.priced))
    clause, plain = sentence.clause_of(value), sentence.without_prices
    so_far = plain.part(plain.start, clause.end)
    for scope in (plain.part(clause.start, clause.end), so_far):
        if named := names.named_in(scope.folded, so_far.folded):
            # Words that fit the drafted line as well as another row, as an abbreviation may, still mean the drafted.
            said = stems(scope.text)
            most = max(len(stems(it) & said) for it in named)
            possible = (it for it in quote.priced if not names.is_for_another_model(it.service, scope.folded))
            return [
                it for it in possible if it.service in named or (not it.typed and len(stems(it.service) & said) >= most)
            ]
    return [it for it in quote.priced if not names.is_for_another_model(it.service, so_far.folded)]


def _listed(lines: Sequence[QuoteLine], quote: Quote) -> set[Decimal]:
    """Each line's figures, their sum, and the totals of the drafted lines, the typed ones and both."""
    wholes = [lines, *([it for it in quote.lines if it.typed in kinds] for kinds in ({False}, {True}, {False, True}))]
    found = {
        amount for it in lines for amount in (it.unit_price, it.up_to or it.unit_price, it.amount, it.highest_amount)
    }
    for whole in (it for it in wholes if len(it) > 1):
        found |= {sum((it.amount for it in whole), Decimal(0)), sum((it.highest_amount for it in whole), Decimal(0))}
    return found


def _how_it_applies(rate: Tax) -> str:
    if rate.included:
        return f"This price includes {rate.name} already."
    return f'This price is before {rate.name}, so the reply must say "plus {rate.name}".'
