"""Checks a draft sentence by sentence: its values exactly, and then whether what it says follows from the evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import Order, Phase
from counterfoil_orchestrator.replies.local_models import Entail
from counterfoil_orchestrator.replies.text.spans import Span, literally, sentences
from counterfoil_orchestrator.replies.text.values import Kind, Value, read_values
from counterfoil_orchestrator.replies.text.words import any_of, stems
from counterfoil_orchestrator.replies.verify import amounts, figures, names, times
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence, is_the_number
from counterfoil_orchestrator.replies.verify.premise import premise

EXACT_CHECKS = (
    figures.order_numbers,
    figures.contacts,
    figures.figures,
    figures.branches,
    figures.failed_repairs,
    amounts.amounts,
    times.days_and_times,
    times.opening_hours,
    names.names,
    names.things,
)
"""Each sees the whole sentence, so their order does not matter."""

FOLLOWS = 0.7
"""The least chance for a sentence to pass. It is set on `evals/suites/racket-shop`, which training has not seen."""
TEMPLATE_FOLLOWS = 0.05
"""For a shop's own template, where one false alarm would be repeated in every reply."""
LONGEST_SENTENCE = 1_000
MOST_JUDGED = 30


def check(text: str, facts: Facts, entail: Entail, least: float = FOLLOWS) -> tuple[Finding, ...]:
    """What the text says that the evidence does not, in the order of the text."""
    findings: list[Finding] = []
    to_judge: list[Sentence] = []
    for sentence in _sentences(Span.of(text), facts):
        if len(sentence.span.text) > LONGEST_SENTENCE:
            findings.append(
                facts.finding(sentence.span, "unchecked", "This sentence is too long to check. Break it up.")
            )
        elif wrong := [it for exact in EXACT_CHECKS for it in exact(sentence, facts)]:
            findings += wrong
        elif _says_something_new(sentence, facts):
            to_judge.append(sentence)
    findings += _unsupported(to_judge, facts, entail, least)
    # Where two checks mark the same words, the kind decides which is shown, and not which ran first.
    by_span = {(it.start, it.end): it for it in sorted(findings, key=lambda it: it.kind)}
    return tuple(by_span[span] for span in sorted(by_span))


def _sentences(text: Span, facts: Facts) -> Iterator[Sentence]:
    """A passage's own sentence claims nothing new. Each other comes with its values and the orders it is about."""
    quoted = {it.span.key for it in facts.passage_sentences}
    templates = {
        key for it in sentences(Span.of(facts.template_text)) for key in (it.key, names.without_greeting(it).key)
    }
    is_ours = all(
        it.branch not in facts.context.shop.branches.keys() - {facts.context.branch} for it in facts.evidence.passages
    )
    orders: Sequence[Order] = facts.evidence.orders
    plain = text.without(it for words in facts.own_words for it in text.find(literally(words)))
    for span in sentences(text):
        body = names.without_greeting(span)
        is_the_templates = span.key in templates or (body.start == span.start and body.key in templates)
        if body.key in quoted and (is_ours or text.text == facts.template_text):
            span = span.part(span.start, body.start)
        values = _values_in(plain.part(body.start, span.end), facts) if len(span.text) <= LONGEST_SENTENCE else []
        sentence = Sentence(span, values, is_the_templates=is_the_templates)
        orders = _orders_in(sentence, orders, facts)
        yield replace(sentence, orders=orders)


def _values_in(plain: Span, facts: Facts) -> list[Value]:
    holidays = list(times.holidays_in(plain, facts))
    values = read_values(plain.without(it.span for it in holidays), facts.context.shop)
    return sorted([*holidays, *values], key=lambda it: it.span.start)


def _orders_in(sentence: Sentence, before: Sequence[Order], facts: Facts) -> Sequence[Order]:
    """Those whose numbers it gives, if it names no other's item. With neither, "it" is what it was before."""
    every, said = facts.evidence.orders, stems(sentence.span.text)
    numbered = [order for order in every if any(is_the_number(it, order.id) for it in sentence.values)]
    named = [order for order in every if any(stems(it.name) & said for it in order.items)]
    if numbered:
        return [it for it in every if it in numbered or it in named]
    return before if not named and sentence.span.starts_with("it|it's|that|your confirmed|the estimate") else every


def _says_something_new(sentence: Sentence, facts: Facts) -> bool:
    """A shop may sign off with its slogan, so its templates are judged only on where an order stands."""
    body = names.without_greeting(sentence.span)
    if sentence.is_the_templates:
        return facts.has_own_templates and bool(sentence.orders) and body.says(any_of("stages"))
    return not (names.only_signs(body, facts) or times.only_gives_hours(body, sentence, facts))


def _unsupported(to_judge: Sequence[Sentence], facts: Facts, entail: Entail, least: float) -> Iterator[Finding]:
    pairs = [_pair_for(it, facts) for it in to_judge[:MOST_JUDGED]]
    try:
        judgements = entail(pairs) if pairs else []
    except Unavailable:
        judgements = []
    for sentence, judgement in zip(to_judge, judgements, strict=False):
        if judgement.follows < (TEMPLATE_FOLLOWS if sentence.is_the_templates else least):
            is_a_stage = sentence.orders and sentence.span.says(any_of("stages"))
            yield facts.finding(names.without_greeting(sentence.span), "stage" if is_a_stage else "unsupported")
    for sentence in to_judge[len(judgements) :]:
        yield facts.finding(sentence.span, "unchecked", "This could not be checked. Read it against the evidence.")


def _pair_for(sentence: Sentence, facts: Facts) -> tuple[str, str]:
    """The evidence that it must follow from, and the sentence in that evidence's spelling."""
    body = names.without_greeting(sentence.span)
    given = [*times.hours_in_question(sentence, facts), *facts.in_words(_orders_in_question(sentence))]
    given += [f"We are {', '.join(facts.our_names)}."] * any(body.find(literally(it)) for it in facts.our_names)
    # Its values are checked. The model would take "15:00" and "3pm" for two, as it would VAT and tax.
    values, tax = sentence.of_kind(Kind.DATE, Kind.TIME, Kind.QUANTITY, Kind.PHONE), facts.context.shop.quotes.tax
    theirs = facts.read(Span.of("\n".join(given))).values if values else ()
    spellings = {it.span: other.span.text for it in values for other in reversed(theirs) if it.agrees_with(other)}
    spellings |= dict.fromkeys(body.find(literally(tax.name)) if tax and not facts.evidence.passages else (), "tax")
    text = body.text
    for span in sorted(spellings, key=lambda it: -it.start):
        text = text[: span.start - body.start] + spellings[span] + text[span.end - body.start :]
    return premise(facts.customer_text, given), text


def _orders_in_question(sentence: Sentence) -> list[Order]:
    """A till keeps the estimate on an order long after it matters, and a figure that is not in question distracts."""
    has_a_price, said = bool(sentence.of_kind(Kind.PRICE, Kind.NUMBER)), stems(sentence.span.text)
    orders = [it if has_a_price else replace(it, estimate=it.awaited_estimate) for it in sentence.orders]
    items = [it for order in orders for it in order.items]
    unready = [replace(order, items=tuple(it for it in order.items if it.phase != Phase.READY)) for order in orders]
    # "It is ready", with no item named, must hold of those that are not.
    is_of_the_whole = sentence.span.says(any_of("stages")) and not any(stems(it.name) & said for it in items)
    return unready if is_of_the_whole and any(it.items for it in unready) else orders
