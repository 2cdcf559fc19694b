"""A name in a draft must be the customer's or its author's."""

import re
from collections.abc import Iterator

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.text.names import name_pattern, name_words
from counterfoil_orchestrator.replies.text.spans import Span, literally
from counterfoil_orchestrator.replies.text.words import LISTS, any_of, stem, stems
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence
from counterfoil_shop.typed_days import MONTHS, WEEKDAYS

_NAME = r"(?!I\b|We\b|Your?\b|The\b|It\b|Yes\b|No\b)[A-ZÀ-Þ][\w'’-]*(?:\.? [A-ZÀ-Þ][\w'’-]*){0,2}"
_GREETING = re.compile(
    rf"(?i:{any_of('greetings')}(?: there| again)?)\b(?:,? (?P<name>{_NAME})(?=\s*(?:[,.!:–-]|$)))?[\s,.!:–-]*"
)
_PROPER = re.compile(r"(?<=[a-z\d] )[A-Z][a-z]{2,}\b")
_CLOSING = rf"(?i:{any_of('closings')}(?: again)?)"
_SIGNATURE = re.compile(rf"(?:{_CLOSING}[,!.]?\s+|[–-]\s*)?(?P<name>{_NAME})[.!]?|{_CLOSING}[.!]*")
_INTRODUCTION = re.compile(
    rf"(?i:this is|my name is) (?P<name>{_NAME})(?=[,.!]| from| at| here)|^(?P<first>{_NAME}) here\b"
)


def without_greeting(sentence: Span) -> Span:
    greeting = _GREETING.match(sentence.text)
    return sentence.part(sentence.start + greeting.end(), sentence.end) if greeting else sentence


def signature_in(sentence: Span, facts: Facts) -> re.Match[str] | None:
    """A sentence that only signs off. A name alone does so after a closing or a dash, or if it is an author's."""
    found = _SIGNATURE.fullmatch(sentence.text)
    if found and found["name"] == sentence.text.rstrip(".!"):
        before = sentence.part(0, sentence.start).folded.rstrip(" \n,.!")
        is_signed = before.endswith("-") or re.search(rf"{_CLOSING}$", before) or _are_ours(found["name"], facts)
        return found if is_signed else None
    return found


def names(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    span, evidence = sentence.span, facts.evidence
    if sentence.is_the_templates:
        return
    theirs = name_words([*evidence.own_names, facts.customer_text])
    if (
        (greeting := _GREETING.match(span.text))
        and greeting["name"]
        and not name_words([greeting["name"]]) <= theirs | {"there", "all"}
    ):
        yield facts.finding(
            span.at(greeting, "name"), "name", "Neither the record nor the customer's message gives this name."
        )
    public = theirs | name_words([facts.template_text, *facts.authors, *(it.text for it in evidence.passages)])
    for name in span.find(name_pattern(name_words(it.name for it in evidence.orders if not it.is_theirs) - public)):
        yield facts.finding(name, "name", "This name is on an order that is not on file under this contact.")
    # Anyone may sign while no author's name is known.
    for found in filter(None, [signature_in(span, facts), _INTRODUCTION.search(span.text)]) if facts.authors else ():
        if found.lastgroup and not (
            _are_ours(found[found.lastgroup], facts) or name_words([found[found.lastgroup]]) <= theirs
        ):
            yield facts.finding(span.at(found, found.lastgroup), "name", f"This is written by {facts.authors[-1]}.")


def things(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    """A make, a model or a place that nothing gives. The learned check takes one such name for another."""
    body, shop = without_greeting(sentence.span), facts.context.shop
    if sentence.is_the_templates or signature_in(body, facts) or not (found := _PROPER.findall(body.text)):
        return
    texts = [*facts.in_words(facts.evidence.orders), *facts.own_words, *facts.authors, *facts.evidence.own_names]
    texts += [facts.customer_text, facts.template_text, *(it.title for it in facts.evidence.passages)]
    known = stems(" ".join([*texts, *(it.name for it in shop.branches.values()), *WEEKDAYS, *MONTHS, *LISTS["titles"]]))
    introduced = _INTRODUCTION.search(body.text)
    for word in found:
        is_someone = body.ends_with(rf"{word.lower()}\W*") or (introduced and word in introduced[0])
        if not (
            is_someone
            or any(it.startswith(stem(word.lower())) for it in known)
            or Span.of(word).says(any_of("closings"))
        ):
            yield facts.finding(body.find(literally(word))[0], "name", "The evidence does not have this name.")


def _are_ours(written: str, facts: Facts) -> bool:
    """Sam will do for Samantha, if she writes it herself."""
    ours = name_words([*facts.authors, *facts.own_words, *LISTS["readers"]])
    return all(any(it.startswith(word) for it in ours) for word in name_words([written])) and bool(
        name_words([written])
    )
