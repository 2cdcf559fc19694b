"""Order numbers, ways to reach the shop, branches, lengths of time and other figures must be in the evidence."""

from collections.abc import Hashable, Iterator
from decimal import Decimal

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.replies.text.dates import dates_in
from counterfoil_orchestrator.replies.text.spans import Span, literally
from counterfoil_orchestrator.replies.text.values import CONTACTS, Kind, Value, days
from counterfoil_orchestrator.replies.text.words import any_of, words
from counterfoil_orchestrator.replies.verify.amounts import amounts_for, lines_named
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence, is_the_number
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.order_numbers import spellings

_NOT_REPAIRED = rf"(?:{any_of('negation')}|unable|beyond)(?: \w+){{0,4}} {any_of('mending')}(?! yet)|unrepair\w+"


def order_numbers(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    formats, missed = facts.context.shop.orders.id_formats, [it.rpartition(" ")[0] for it in facts.evidence.misses]
    ids = [it.id for it in facts.evidence.orders]  # a source may leave the prefix off
    known = [*ids, *(it for number in (*ids, *missed) for it in spellings(number, formats))]
    for value in sentence.of_kind(Kind.ORDER):
        if not (any(is_the_number(value, it) for it in known) or facts.knows(value)):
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
        if not (value in in_dates or facts.knows(value) or value.meaning in _derived(value, sentence, facts)):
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


def failed_repairs(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    """It can be collected, which is true and yet sounds like good news unless the text says why."""
    failed = [it for order in sentence.orders for it in order.items if it.phase is Phase.NOT_REPAIRED]
    if failed and not sentence.is_the_templates and sentence.span.says(any_of("stages") + r"|collect\w*|pick\w*"):
        text = Span.of(sentence.span.whole)
        if not (text.says(_NOT_REPAIRED) or any(it.says and text.find(literally(it.says)) for it in failed)):
            yield facts.finding(sentence.span, "stage", "This could not be repaired. Say so.")


def _derived(value: Value, sentence: Sentence, facts: Facts) -> set[Hashable]:
    """What the evidence gives in other words: a count, a turnaround, a rate, a model number, an end of a range."""
    evidence, quote = facts.evidence, facts.evidence.quote
    lines = quote.priced if quote else ()
    counts = [
        len(evidence.orders),
        sum(len(it.items) for it in evidence.orders),
        len(lines),
        sum(it.typed for it in lines) or len(lines),
        *(it.quantity for it in lines),
    ]
    found: set[Hashable] = {*map(Decimal, counts), *amounts_for(value, sentence, facts)}
    for it in lines_named(value, sentence, quote) if quote and not sentence.is_the_templates else lines:
        found.add(("minute", Decimal(it.minutes)) if it.minutes else days(it.days or 0, working=it.working_days))
    found |= {("percent", it.percent) for it in (evidence.tax, quote and quote.tax) if it}
    theirs = (*facts.customer_values, *facts.read(Span.of(" ".join(evidence.misses))).values)
    said = (it for it in theirs if it.kind is Kind.NUMBER)
    found |= {it.meaning for it in said if not isinstance(it.meaning, Decimal) or evidence.misses}
    counted = (words(it.span)[0] for it in facts.known if it.kind is Kind.QUANTITY)  # the 18 of "18 years old"
    found |= {it.meaning for count in counted for it in facts.read(count).of_kind(Kind.NUMBER)}
    return found | {amount for it in facts.known if (amount := facts.amount(it))}
