"""What a sentence says of the tax on each of its prices."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.quote import Tax
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, fold, phrases
from counterfoil_orchestrator.replies.checks.values import Kind, Value

_NOT = r"(?:(?:does|do|is|are) ?)?(?:not|n't)"


@dataclass(frozen=True)
class Remark:
    """Such as "plus HST" or "all in"."""

    span: Span
    is_extra: bool
    about: Value | None
    """None in a sentence with no price, such as "HST is extra"."""


def called(tax: Tax) -> str:
    """The pattern for it, with any rate. That is a figure, and is checked as one."""
    name = " ".join(map(re.escape, fold(tax.name).split()))
    return rf"(?:the )?(?:[\d.]+\s?% )?(?:{name}|(?:sales )?tax(?:es)?)"


def remarks_in(sentence: Span, prices: Sequence[Value], tax: Tax) -> list[Remark]:
    it = called(tax)
    pattern = phrases(
        rf"(?P<extra>(?:plus|before|excl?\.?|exclud\w+|exclusive of|without|{_NOT} includ\w+) {it}|pre-{it}"
        rf"|{it} (?:is |are |will be )?(?:extra|on top|added|additional)|{it} {_NOT} included)"
        rf"|(?:with|after|incl?\.?|includ\w+|inclusive of) {it}|{it} (?:is |are )?(?:included|inclusive|in)"
        r"|all[\s-]in(?:clusive)?(?! \w)|out the door"
    )
    # A plus sign may touch its figure.
    matches = [*pattern.finditer(sentence.prose), *re.finditer(rf"(?P<extra>\+\s?{it})\b", sentence.prose)]
    spans = {sentence.part(sentence.start + m.start(), sentence.start + m.end()): bool(m["extra"]) for m in matches}
    return [Remark(span, is_extra, _price_of(span, sentence, prices)) for span, is_extra in spans.items()]


def check_cited(sentence: Span, cited: Sequence[Value], tax: Tax) -> Iterator[Finding]:
    """Of the prices that only a passage bears out. Strikes out what is rightly said of their tax."""
    prices = [it for it in cited if it.kind == Kind.PRICE]
    for remark in remarks_in(sentence, prices, tax):
        if remark.is_extra != tax.included:
            remark.span.strike()
        elif remark.span.left == remark.span.folded:  # or else the quote has borne it out
            yield remark.span.finding(Kind.PRICE, how_it_applies(tax))


def how_it_applies(tax: Tax) -> str:
    if tax.included:
        return f"This price includes {tax.name} already."
    return f'This price is before {tax.name}, so the reply must say "plus {tax.name}".'


def _price_of(remark: Span, sentence: Span, prices: Sequence[Value]) -> Value | None:
    """The one before it, unless its clause has one only after it, as in "$10, and with tax that is $12"."""
    clause = next((it for it in clauses(sentence) if remark in it), remark)
    before = [it for it in reversed(prices) if it.span.start < remark.start]
    after = [it for it in prices if it.span.start >= remark.start]
    return next((it for it in (*before, *after) if it.span in clause), next(iter((*before, *after)), None))
