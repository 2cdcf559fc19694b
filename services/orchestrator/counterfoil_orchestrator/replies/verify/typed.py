"""The rows of the price list that a member of staff's own words put a price on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from counterfoil_orchestrator.domain.draft import Finding, Reply
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine, Service
from counterfoil_orchestrator.replies.answer.pricing import line_for
from counterfoil_orchestrator.replies.text.service_names import ServiceNames, service_names
from counterfoil_orchestrator.replies.text.spans import Span, clauses, sentences
from counterfoil_orchestrator.replies.text.values import Kind, Value, currency_sign, read_values
from counterfoil_orchestrator.settings import Settings


@dataclass(frozen=True)
class Priced:
    """A sentence that states a price."""

    span: Span
    prices: list[Value]


@dataclass(frozen=True)
class TypedRows:
    named: tuple[QuoteLine, ...] = ()
    """The text is checked against these."""
    stated: tuple[QuoteLine, ...] = ()
    """Those whose price it gives, which are its evidence."""
    findings: tuple[Finding, ...] = ()


def priced_sentences(text: str, template_text: str, shop: Settings) -> list[Priced]:
    """Without the template's, which have their evidence already."""
    own = {it.key for it in sentences(Span.of(template_text))}
    new = [it for it in sentences(Span.of(text)) if it.key not in own]
    read = [Priced(it, [value for value in read_values(it, shop) if value.kind == Kind.PRICE]) for it in new]
    return [it for it in read if it.prices]


def typed_rows(
    priced: Sequence[Priced], customer_text: str, services: Sequence[Service], drafted: Quote | None, shop: Settings
) -> TypedRows:
    by_name = {name: it for it in services for name in (*it.other_names, it.name)}
    names = service_names(tuple(by_name))
    quote = drafted or Quote((), shop.currency, tax=shop.quotes.tax)
    quoted, sign = {it.service for it in quote.priced}, currency_sign(shop.currency)
    named: dict[QuoteLine, bool] = {}
    findings = []
    for sentence in priced:

        def stating(*amounts: Decimal | None, prices: list[Value] = sentence.prices) -> list[Value]:
            figures = {(sign, it) for net in amounts if net is not None for it in (net, quote.with_tax(net))}
            return [it for it in prices if it.meaning in figures]

        rows = [by_name[it] for it in _named_in(sentence.span, customer_text, names)]
        rows = [it for it in dict.fromkeys(rows) if it.name not in quoted]
        is_summed = bool(stating(sum(filter(None, (it.price for it in rows)), Decimal(0))))
        for row in rows:
            if not (line := line_for(row, 1)):
                borrowed = stating(*(it.unit_price for it in quote.priced)) if len(rows) == 1 else []
                findings += [_finding(it, f"The price list has no price for {row.name}.") for it in borrowed]
                continue
            line, own = replace(line, typed=True), stating(row.price, row.up_to)
            named[line] = named.get(line, False) or is_summed or bool(own)
            note = f'Of {row.name}, the price list notes: "{row.note}".'
            findings += [_finding(it, note) for it in own or sentence.prices if row.note and named[line]]
    return TypedRows(tuple(named), tuple(line for line, is_stated in named.items() if is_stated), tuple(findings))


def with_lines(reply: Reply, typed: Sequence[QuoteLine], shop: Settings) -> Reply:
    """In place of any that an earlier text named."""
    quote = reply.evidence.quote and reply.evidence.quote.as_drafted
    if typed:
        quote = quote or Quote((), shop.currency, tax=shop.quotes.tax)
        quote = replace(quote, lines=(*quote.lines, *typed))
    return replace(reply, evidence=replace(reply.evidence, quote=quote))


def _named_in(sentence: Span, customer_text: str, names: ServiceNames) -> Iterator[str]:
    """A clause with no model is about the last one named, or else the next, or else the customer's only one."""
    parts = [it.text for it in clauses(sentence)]
    earlier = [it.text for it in reversed(clauses(sentence.part(0, sentence.start)))]
    theirs = [customer_text] if len({it.marks for it in names.models_in(customer_text)}) == 1 else []
    for place, clause in enumerate(parts):
        nearest = (*parts[place::-1], *parts[place + 1 :], *earlier, *theirs)
        yield from names.named_in(clause, next(filter(names.models_in, nearest), sentence.text))


def _finding(price: Value, instead: str) -> Finding:
    return Finding(price.kind.value, price.span.start, price.span.end, price.span.text, instead)
