"""Checks a draft sentence by sentence: its values exactly, and then whether what it says follows from the evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import Order
from counterfoil_orchestrator.replies.local_models import Entail
from counterfoil_orchestrator.replies.text.spans import Span, literally, sentences
from counterfoil_orchestrator.replies.text.values import Kind, read_values
from counterfoil_orchestrator.replies.text.words import any_of, stems
from counterfoil_orchestrator.replies.verify import amounts, figures, names, times
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence
from counterfoil_orchestrator.replies.verify.premise import premise

EXACT_CHECKS = (
    figures.order_numbers,
    figures.contacts,
    figures.figures,
    figures.branches,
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
    by_span = {(it.start, it.end): it for it in reversed(findings)}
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
    for span in sentences(text):
        body = names.without_greeting(span)
        if body.key in quoted and (is_ours or text.text == facts.template_text):
            span = span.part(span.start, body.start)
        plain = body.without(
            it for words in facts.own_words if span.end > body.start for it in body.find(literally(words))
        )
        values = (
            read_values(plain.part(body.start, span.end), facts.context.shop)
            if len(span.text) <= LONGEST_SENTENCE
            else []
        )
        sentence = Sentence(
            span, values, is_the_templates=span.key in templates or (body.start == span.start and body.key in templates)
        )
        orders = _orders_in(sentence, orders, facts)
        yield replace(sentence, orders=orders)


def _orders_in(sentence: Sentence, before: Sequence[Order], facts: Facts) -> Sequence[Order]:
    """Those whose numbers it gives, if it names no other's item. With neither, "it" is what it was before."""
    every, said = facts.evidence.orders, stems(sentence.span.text)
    numbered = [order for order in every if any(figures.names(it, order.id) for it in sentence.values)]
    named = [order for order in every if any(stems(it.name) & said for it in order.items)]
    if numbered:
        return [it for it in every if it in numbered or it in named]
    return before if not named and sentence.span.starts_with("it|it's|that|your confirmed|the estimate") else every


def _says_something_new(sentence: Sentence, facts: Facts) -> bool:
    """A shop may sign off with its slogan, so its templates are judged only on where an order stands."""
    body = names.without_greeting(sentence.span)
    if sentence.is_the_templates:
        return facts.has_own_templates and bool(sentence.orders) and body.says(any_of("stages"))
    return any(map(str.isalnum, body.text)) and not names.signature_in(body, facts)


def _unsupported(to_judge: Sequence[Sentence], facts: Facts, entail: Entail, least: float) -> Iterator[Finding]:
    pairs = [(_premise_for(it, facts), _as_the_evidence_spells(it, facts)) for it in to_judge[:MOST_JUDGED]]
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


def _premise_for(sentence: Sentence, facts: Facts) -> str:
    """A till keeps the estimate on an order long after it matters, and a figure that is not in question distracts."""
    has_a_price = bool(sentence.of_kind(Kind.PRICE, Kind.NUMBER))
    orders = [it if has_a_price else replace(it, estimate=it.awaited_estimate) for it in sentence.orders]
    return premise(facts.customer_text, [*times.hours_in_question(sentence, facts), *facts.in_words(orders)])


def _as_the_evidence_spells(sentence: Sentence, facts: Facts) -> str:
    """Its dates are checked. The model would take "4 January" and "January 4" for two, as it would VAT and tax."""
    body, tax = names.without_greeting(sentence.span), facts.context.shop.quotes.tax
    spellings = dict(times.promised_dates(sentence, facts))
    spellings |= dict.fromkeys(body.find(literally(tax.name)) if tax and not facts.evidence.passages else (), "tax")
    text = body.text
    for span in sorted(spellings, key=lambda it: -it.start):
        text = text[: span.start - body.start] + spellings[span] + text[span.end - body.start :]
    return text
