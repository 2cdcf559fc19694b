"""The rows of the price list that a member of staff's own words put a price on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from counterfoil_orchestrator.domain.draft import Finding, Reply
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine, Service, by_every_name
from counterfoil_orchestrator.replies.answer.pricing import line_for
from counterfoil_orchestrator.replies.text.service_names import ServiceNames, service_names
from counterfoil_orchestrator.replies.text.spans import Span, clauses, sentences
from counterfoil_orchestrator.replies.text.values import Kind, Value, currency_sign, read_values
from counterfoil_orchestrator.replies.verify.amounts import amounts_of, lines_named
from counterfoil_orchestrator.replies.verify.facts import Sentence
from counterfoil_orchestrator.settings import Settings


@dataclass(frozen=True)
class TypedRows:
    named: tuple[QuoteLine, ...] = ()
    """The text is checked against these."""
    stated: tuple[QuoteLine, ...] = ()
    """Those whose price it gives, alone or in a sum, which are its evidence."""
    findings: tuple[Finding, ...] = ()


def priced_sentences(text: str, template_text: str, shop: Settings) -> list[Sentence]:
    """Without the template's, which have their evidence already."""
    own = {it.key for it in sentences(Span.of(template_text))}
    new = [it for it in sentences(Span.of(text)) if it.key not in own]
    read = [Sentence(it, read_values(it, shop)) for it in new]
    return [it for it in read if it.of_kind(Kind.PRICE)]


def typed_rows(
    priced: Sequence[Sentence], customer_text: str, services: Sequence[Service], drafted: Quote | None, shop: Settings
) -> TypedRows:
    by_name = by_every_name(services)
    names = service_names(tuple(by_name))
    quote = drafted or Quote((), shop.currency, tax=shop.quotes.tax)
    quoted, sign = {it.service for it in quote.priced}, currency_sign(shop.currency)
    named: dict[QuoteLine, list[Value]] = {}
    findings = []
    for sentence in priced:

        def stating(*amounts: Decimal | None, sentence: Sentence = sentence) -> list[Value]:
            figures = {(sign, it) for net in amounts if net is not None for it in (net, quote.with_tax(net))}
            return [it for it in sentence.values if it.meaning in figures]

        rows = [by_name[it] for it in _named_in(sentence.without_prices, customer_text, names)]
        rows = [it for it in dict.fromkeys(rows) if it.name not in quoted]
        for row in rows:
            if not (line := line_for(row, 1)):
                borrowed = stating(*(it.unit_price for it in quote.priced)) if len(rows) == 1 else []
                findings += [_finding(it, f"The price list has no price for {row.name}.") for it in borrowed]
                continue
            named.setdefault(replace(line, typed=True), []).extend(stating(row.price, row.up_to))
    for line, price in _summed(priced, replace(quote, lines=(*quote.lines, *named)), sign):
        named[line] = named[line] or [price]
    for line, prices in named.items():
        if note := by_name[line.service].note:
            findings += [_finding(it, f'Of {line.service}, the price list notes: "{note}".') for it in prices]
    return TypedRows(tuple(named), tuple(line for line, prices in named.items() if prices), tuple(findings))


def _summed(priced: Sequence[Sentence], whole: Quote, sign: str) -> Iterator[tuple[QuoteLine, Value]]:
    """Each typed line, with any figure that the checker would not pass without it."""
    for sentence in priced:
        for value in sentence.of_kind(Kind.PRICE, Kind.NUMBER):
            lines = lines_named(value, sentence, whole) if value.kind is Kind.PRICE else whole.priced
            passing = amounts_of(lines, whole)
            for line in (it for it in whole.lines if it.typed):
                rest = replace(whole, lines=tuple(it for it in whole.lines if it != line))
                needing = passing - amounts_of([it for it in lines if it != line], rest)
                yield from ((line, value) for it in needing if value.meaning in (it, (sign, it)))


def with_lines(reply: Reply, typed: Sequence[QuoteLine], shop: Settings) -> Reply:
    """In place of any that an earlier text named."""
    quote = reply.evidence.quote and reply.evidence.quote.as_drafted
    if typed:
        quote = quote or Quote((), shop.currency, tax=shop.quotes.tax)
        quote = replace(quote, lines=(*quote.lines, *typed))
    return replace(reply, evidence=replace(reply.evidence, quote=quote))


def _named_in(sentence: Span, customer_text: str, names: ServiceNames) -> Iterator[str]:
    """A clause with no model is about the last one named, or else the next, or else the customer's only one."""
    parts = [it.folded for it in clauses(sentence)]
    earlier = [it.folded for it in reversed(clauses(sentence.part(0, sentence.start)))]
    theirs = [customer_text] if len({it.marks for it in names.models_in(customer_text)}) == 1 else []
    for place, clause in enumerate(parts):
        nearest = (*parts[place::-1], *parts[place + 1 :], *earlier, *theirs)
        yield from names.named_in(clause, next(filter(names.models_in, nearest), sentence.folded))


def _finding(price: Value, instead: str) -> Finding:
    return Finding(price.kind.value, price.span.start, price.span.end, price.span.text, instead)
