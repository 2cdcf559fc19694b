"""Order numbers, ways to reach the shop, lengths of time and other figures must be in the evidence."""

from collections.abc import Hashable, Iterator
from decimal import Decimal

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.text.dates import dates_in
from counterfoil_orchestrator.replies.text.spans import Span, fold, literally
from counterfoil_orchestrator.replies.text.values import CONTACTS, Kind, Value, days
from counterfoil_orchestrator.replies.verify.amounts import amounts_for
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.order_numbers import spellings


def names(value: Value, number: str) -> bool:
    return value.kind is Kind.ORDER and isinstance(value.meaning, frozenset) and fold(number) in value.meaning


def order_numbers(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    formats, missed = facts.context.shop.orders.id_formats, [it.rpartition(" ")[0] for it in facts.evidence.misses]
    known = [*(it.id for it in facts.evidence.orders), *(it for number in missed for it in spellings(number, formats))]
    for value in sentence.of_kind(Kind.ORDER):
        if not (any(names(value, it) for it in known) or facts.knows(value)):
            yield facts.finding(value.span, value.kind)


def contacts(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    """A template may give the shop's address and telephone number."""
    for value in sentence.of_kind(*CONTACTS):
        if not (facts.knows(value) or any(map(value.agrees_with, facts.read(Span.of(facts.template_text)).values))):
            yield facts.finding(value.span, value.kind, f"The evidence has no such {value.kind}.")


def figures(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    """A template may number the items of an order."""
    kinds = [Kind.QUANTITY] if sentence.is_the_templates else [Kind.QUANTITY, Kind.NUMBER]
    in_dates = [it for it, _ in dates_in(sentence.span, sentence.values, facts.context.now.date())]
    for value in sentence.of_kind(*kinds):
        if not (value in in_dates or facts.knows(value) or value.meaning in _derived(sentence, facts)):
            yield facts.finding(value.span, value.kind)


def branches(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    """Another branch's name must be in the evidence, and must be given with what comes from its files."""
    shop, passages = facts.context.shop, facts.evidence.passages
    finder = BranchNames.of(shop)
    cited = " ".join([facts.template_text, *(f"{it.title} {it.heading} {it.text}" for it in passages)])
    allowed = {facts.context.branch, *(it.branch for it in passages), *finder.mentioned(cited, everyday_words=True)}
    for key in finder.mentioned(sentence.span.text, everyday_words=sentence.span.says("shop|store|branch")) - allowed:
        span = next(iter(sentence.span.find(literally(shop.branches[key].name))), sentence.span)
        yield facts.finding(span, "branch", f"This reply is from {shop.branches[facts.context.branch].name}.")
    named = finder.mentioned(sentence.span.whole, everyday_words=True)
    for it in passages if sentence.values else ():
        if it.branch in shop.branches.keys() - {facts.context.branch, *named}:
            yield facts.finding(sentence.span, "branch", f"This is true of {shop.branches[it.branch].name}. Say so.")


def _derived(sentence: Sentence, facts: Facts) -> set[Hashable]:
    """What the evidence gives in other words: a count, a turnaround, a rate, a model number, an end of a range."""
    evidence, quote = facts.evidence, facts.evidence.quote
    lines = quote.priced if quote else ()
    counts = [
        len(evidence.orders),
        sum(len(it.items) for it in evidence.orders),
        len(lines),
        *(it.quantity for it in lines),
    ]
    found: set[Hashable] = {*map(Decimal, counts), *amounts_for(sentence, facts)}
    found |= {
        ("minute", Decimal(it.minutes)) if it.minutes else days(it.days or 0, working=it.working_days) for it in lines
    }
    found |= {days(it.days) for it in lines if it.days and not it.working_days}
    found |= {("percent", it.percent) for it in (evidence.tax, quote and quote.tax) if it}
    said = facts.read(Span.of(" ".join([facts.customer_text, *evidence.misses]))).of_kind(Kind.NUMBER)
    found |= {it.meaning for it in said if not isinstance(it.meaning, Decimal) or evidence.misses}
    return found | {amount for it in facts.known if (amount := facts.amount(it))}
