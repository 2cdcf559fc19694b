"""What a sentence says of the tax on each of its prices."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from counterfoil_orchestrator.domain.quote import Tax
from counterfoil_orchestrator.replies.text.spans import Span, clauses, fold, phrases
from counterfoil_orchestrator.replies.text.values import Value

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
        rf"(?P<extra>(?:plus|before|ex|excl\w*\.?(?: of)?|without|{_NOT} includ\w+) {it}|pre-{it}"
        rf"|{it} (?:is |will be )?(?:extra|on top|added|additional|{_NOT} included))"
        rf"|(?:with|after|inc\w*\.?(?: of)?) {it}|{it} (?:is )?(?:inc\w*|in)|all[\s-]in(?:clusive)?(?! \w)|out the door"
    )
    # A plus sign may touch its figure.
    matches = [*pattern.finditer(sentence.folded), *re.finditer(rf"(?P<extra>\+\s?{it})\b", sentence.folded)]
    return [
        Remark(span := sentence.at(found), bool(found["extra"]), _price_of(span, sentence, prices)) for found in matches
    ]


def _price_of(remark: Span, sentence: Span, prices: Sequence[Value]) -> Value | None:
    """The one before it, unless its clause has one only after it, as in "$10, and with tax that is $12"."""
    clause = next((it for it in clauses(sentence) if remark in it), remark)
    before = [it for it in reversed(prices) if it.span.start < remark.start]
    after = [it for it in prices if it.span.start >= remark.start]
    return next((it for it in (*before, *after) if it.span in clause), next(iter((*before, *after)), None))
