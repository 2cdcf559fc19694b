"""What a draft is held against, and one sentence of that draft."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from babel.numbers import format_currency

from counterfoil_orchestrator.domain.draft import Finding, QuestionKind
from counterfoil_orchestrator.domain.evidence import OPEN_PHASES, Evidence, Item, Order, Passage, Phase
from counterfoil_orchestrator.domain.quote import QuoteLine
from counterfoil_orchestrator.domain.search import Search, Verdict
from counterfoil_orchestrator.replies.answer import written_hours
from counterfoil_orchestrator.replies.answer.disclosure import disclosed
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import moment_in_words
from counterfoil_orchestrator.replies.text.dates import dates_in
from counterfoil_orchestrator.replies.text.passages import for_customers
from counterfoil_orchestrator.replies.text.spans import Span, clauses, fold, sentences
from counterfoil_orchestrator.replies.text.values import Kind, Value, currency_sign, read_values
from counterfoil_orchestrator.replies.text.words import stems
from counterfoil_orchestrator.replies.verify import premise
from counterfoil_shop.calendar import Hours

Day = int | dt.date
"""A day of the usual week, or a particular one."""


def is_the_number(value: Value, number: str) -> bool:
    return value.kind is Kind.ORDER and isinstance(value.meaning, frozenset) and fold(number) in value.meaning


@dataclass(frozen=True)
class Sentence:
    span: Span
    values: Sequence[Value]
    orders: Sequence[Order] = ()
    """Those that it can be about."""
    is_the_templates: bool = False

    def of_kind(self, *kinds: Kind) -> list[Value]:
        return [it for it in self.values if it.kind in kinds]

    @property
    def without_prices(self) -> Span:
        """The 12 of "12,00 €" is no model's."""
        return self.span.without(it.span for it in self.of_kind(Kind.PRICE))

    def clause_of(self, value: Value) -> Span:
        return next((it for it in clauses(self.span, [value.span]) if value.span in it), self.span)

    def orders_for(self, value: Value) -> Sequence[Order]:
        """Only the items, or else the orders, that its own clause names, so that one is not given another's value."""
        clause = self.clause_of(value)
        own, said = [it for it in self.values if it.span in clause], stems(clause.text)
        found = []
        for order in () if self.is_the_templates else self.orders:
            if items := tuple(it for it in order.items if stems(it.name) & said):
                found.append(replace(order, items=items))
            elif any(is_the_number(it, order.id) for it in own):
                found.append(order)
        return found or self.orders


@dataclass(frozen=True)
class Facts:
    evidence: Evidence
    context: Context
    template_text: str = ""
    """What the shop's templates made of this evidence."""
    customer_text: str = ""
    """It is no evidence. It gives the question, the customer's name and their word for the item."""
    authors: Sequence[str] = ()
    """The names of the staff who have had a hand in the text, and may sign it."""
    has_own_templates: bool = False

    def read(self, span: Span) -> Sentence:
        return Sentence(span, read_values(span, self.context.shop))

    @cached_property
    def customer_values(self) -> Sequence[Value]:
        return self.read(Span.of(self.customer_text)).values

    @cached_property
    def passage_sentences(self) -> list[Sentence]:
        text = "\n\n".join(it for passage in self.evidence.passages for it in for_customers(passage).values())
        return list(map(self.read, sentences(Span.of(text))))

    @cached_property
    def our_names(self) -> list[str]:
        return [self.context.shop.name, self.context.shop.branches[self.context.branch].name]

    @cached_property
    def own_words(self) -> list[str]:
        """The names in the records, whose figures and days are no claims: "iPhone 13", "Sunday Suits"."""
        quote = self.evidence.quote
        of_items = [text for order in self.evidence.orders for it in order.items for text in (it.name, it.says)]
        of_work = [text for it in (quote.priced if quote else ()) for text in (it.service, it.unit)]
        return sorted(filter(None, [*self.our_names, *of_items, *of_work]), key=len, reverse=True)

    @cached_property
    def known(self) -> list[Value]:
        """Every value that the passages and the records' own words give."""
        named = [self.read(Span.of(it)) for it in self.own_words]
        return [it for sentence in (*self.passage_sentences, *named) for it in sentence.values]

    @cached_property
    def calendar_entry(self) -> Passage | None:
        return next((it for it in self.evidence.passages if it.is_calendar), None)

    @cached_property
    def hours(self) -> Mapping[Day, Hours]:
        """The usual week, and the particular days that the evidence from the calendar speaks of, in its order."""
        calendar, passages = self.context.calendar, self.evidence.passages
        if calendar and self.calendar_entry:
            read = self.read(Span.of(self.calendar_entry.text))
            dates = (day for _, days in dates_in(read.span, read.values, self.context.now.date()) for day in days)
            return {**{it: calendar.day(it).hours for it in dates}, **dict(enumerate(calendar.week))}
        search = Search("", passages, verdicts={it.source: Verdict(1) for it in passages})
        usual = written_hours.usual_in(written_hours.lines_in(search, self.context))
        return {day: hours for day, hours in usual.week.items()} if usual else {}  # noqa: C416 (it widens the keys)

    def knows(self, value: Value) -> bool:
        return any(map(value.agrees_with, self.known))

    def amount(self, value: Value) -> Decimal | None:
        """In the shop's currency, which goes without saying in "you owe 42.50"."""
        match value.kind, value.meaning:
            case Kind.PRICE, (sign, Decimal() as amount) if sign == currency_sign(self.context.shop.currency):
                return amount
            case Kind.NUMBER, Decimal() as amount:
                return amount
        return None

    def money(self, amount: Decimal) -> str:
        written = format_currency(abs(amount), self.context.shop.currency, locale="en")
        return "-" * (amount < 0) + re.sub(r"^[A-Z]+(?=[$¥])", "", written)

    def due(self, order: Order, item: Item) -> dt.datetime | None:
        """Its confirmed time, or else a clerk's estimate. Midnight means that day, with no time."""
        zone, about = self.context.now.tzinfo, f"{QuestionKind.ESTIMATE}:{order.id}"
        if item.collection_at and not item.conflicting:
            return item.collection_at.astimezone(zone)
        given = next((it for it in reversed(self.evidence.answers) if it.question_id == about), None)
        if given and given.date and item.phase in {*OPEN_PHASES, Phase.UNKNOWN}:
            return dt.datetime.combine(given.date, given.time or dt.time.min, zone)
        return None

    def when(self, moment: dt.date) -> str:
        return moment_in_words(moment, self.context.shop.country, self.context.now)

    def of_orders(self, orders: Sequence[Order]) -> Iterator[str]:
        for order in orders:
            told = disclosed(order, self.context)
            for it in order.items:
                due = self.due(order, it)
                yield premise.of_item(order.id, it.name, told.name, it.phase, it.says, self.when(due) if due else "")
            balance = None if told.balance == told.awaited_estimate else told.balance
            yield premise.of_money(*("" if it is None else self.money(it) for it in (balance, told.estimate or None)))
        yield from (f"No order {it.rpartition(' ')[0]} was found." for it in self.evidence.misses)

    def of_quote(self) -> Iterator[str]:
        if not (quote := self.evidence.quote):
            return
        tax = ("included" if quote.tax.included else "extra") if quote.tax else ""
        for it in quote.priced:
            price = (
                "from " * it.is_from + self.money(it.unit_price) + (f" to {self.money(it.up_to)}" if it.up_to else "")
            )
            price += ", subject to inspection" * it.subject_to_inspection
            yield premise.of_price(it.service, price, "" if it.unit == "each" else it.unit, _takes(it), tax)
            if it.quantity > 1:
                several = f"{it.service} for {it.quantity} {it.unit if it.unit not in ('', 'each') else 'item'}s"
                yield premise.of_price(several, f"{'from ' * it.is_from}{self.money(it.amount)} in total", tax=tax)
        if len(quote.lines) > 1:
            yield f"Together they cost {'from ' * quote.is_from}{self.money(quote.total)}{tax and f', tax {tax}'}."
        if quote.tax and quote.total_with_tax != quote.total:
            rate = f"{quote.tax.percent.normalize():f}% {quote.tax.name}"
            yield f"With {rate} the total is {self.money(quote.total_with_tax)}."
        if quote.earliest:
            drop_off, ready = self.when(quote.earliest.drop_off), self.when(quote.earliest.ready)
            yield f"It can be brought in on {drop_off}, and is then expected to be ready on {ready} at the earliest."

    def of_passages(self) -> Iterator[str]:
        for it in self.evidence.passages:
            yield premise.of_passage(it.heading or it.title, " ".join(for_customers(it).values()))
        if tax := self.evidence.tax:
            yield f"Prices {'include' if tax.included else 'are plus'} {tax.name}."

    def in_words(self, orders: Sequence[Order]) -> list[str]:
        return list(filter(None, [*self.of_orders(orders), *self.of_quote(), *self.of_passages()]))

    def finding(self, span: Span, kind: str, instead: str = "") -> Finding:
        facts = " ".join(self.in_words(self.evidence.orders))
        instead = instead or (f"The evidence has: {facts}" if facts else "Nothing was looked up for this reply.")
        return Finding(str(kind), span.start, span.end, span.text, instead)


def _takes(line: QuoteLine) -> str:
    if line.minutes or not line.days:
        return f"{line.minutes} minutes" if line.minutes else "" if line.days is None else "the same day"
    return f"{line.days} {'working ' * line.working_days}day{'s' * (line.days != 1)}"
