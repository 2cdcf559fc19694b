"""A name in a draft must be the customer's or its author's."""

import re
from collections.abc import Iterator

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.text.names import name_pattern, name_words
from counterfoil_orchestrator.replies.text.spans import Span, literally, phrases
from counterfoil_orchestrator.replies.text.values import Kind
from counterfoil_orchestrator.replies.text.words import LISTS, any_of, stem, stems
from counterfoil_orchestrator.replies.verify.facts import Facts, Sentence

_NAME = r"(?!I\b|We\b|Your?\b|The\b|It\b|Yes\b|No\b)[A-ZÀ-Þ][\w'’-]*(?:\.? [A-ZÀ-Þ][\w'’-]*){0,2}"
_GREETING = re.compile(
    rf"(?i:{any_of('greetings')}(?: there| again)?)\b(?:,? (?P<name>{_NAME})(?=\s*(?:[,.!:–-]|$)))?[\s,.!:–-]*"
)
_PROPER = re.compile(r"(?<=[\w,] )[A-ZÀ-Þ][a-zß-ÿ]\w*")
_CLOSING = rf"(?i:{any_of('closings')}(?: again)?)"
_SIGNATURE = re.compile(rf"(?:{_CLOSING}[,!.]?\s+|[–-]\s*)?(?P<name>{_NAME})[.!]?|{_CLOSING}[.!]*")
_SIGNED = re.compile(rf"\b{_CLOSING},? \w+$")
_INTRODUCTION = re.compile(
    rf"(?i:this is|my name is) (?P<name>{_NAME})(?=[,.!]| from| at| here)|^(?P<first>{_NAME}) here\b"
)


def without_greeting(sentence: Span) -> Span:
    greeting = _GREETING.match(sentence.text)
    return sentence.part(sentence.start + greeting.end(), sentence.end) if greeting else sentence


def signature_in(sentence: Span, facts: Facts) -> re.Match[str] | None:
    """A sentence that only signs off. A name alone does so after a closing or a dash, or if it is an author's."""
    found = None if sentence.says(any_of("stages")) else _SIGNATURE.fullmatch(sentence.text)
    if found and found["name"] == sentence.text.rstrip(".!"):
        before = sentence.part(0, sentence.start).folded.rstrip(" \n,.!")
        is_signed = before.endswith("-") or re.search(rf"{_CLOSING}$", before) or _are_ours(found["name"], facts)
        return found if is_signed else None
    return found


def only_signs(body: Span, facts: Facts) -> bool:
    """It has nothing but a sign-off, or who is writing."""
    rest = body.without(it for name in facts.our_names for it in body.find(literally(name)))
    # With no author's name to hold it to, "Part's here" would pass for an introduction.
    introductions = map(body.at, _INTRODUCTION.finditer(body.text)) if facts.authors else ()
    rest = rest.without([*introductions, *rest.find(phrases(_CLOSING))])
    return bool(signature_in(body, facts)) or not any(map(str.isalnum, rest.folded))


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
    strangers = name_pattern(name_words(it.name for it in evidence.orders if not it.is_theirs) - public)
    for name in map(span.at, strangers.finditer(span.text)):
        if not (name_words([name.text]) <= public or any(name in it.span for it in sentence.of_kind(Kind.DATE))):
            yield facts.finding(name, "name", "This name is on an order that is not on file under this contact.")
    # Anyone may sign while no author's name is known.
    for found in filter(None, [signature_in(span, facts), _INTRODUCTION.search(span.text)]) if facts.authors else ():
        if found.lastgroup and not (
            _are_ours(found[found.lastgroup], facts) or name_words([found[found.lastgroup]]) <= theirs
        ):
            yield facts.finding(span.at(found, found.lastgroup), "name", f"This is written by {facts.authors[-1]}.")


def things(sentence: Sentence, facts: Facts) -> Iterator[Finding]:
    """A person, a make, a place or a month that nothing gives. The learned check takes one such name for another."""
    span, evidence = sentence.span, facts.evidence
    body = without_greeting(span)
    # Other checks answer for values, for who the writer says that they are, and for the names of orders and branches.
    others = [*(it.span for it in sentence.values), *map(span.at, _INTRODUCTION.finditer(span.text))]
    found = [
        word
        for word in map(span.at, _PROPER.finditer(span.text))
        if word in body and not any(word in it for it in others)
    ]
    if sentence.is_the_templates or signature_in(body, facts) or not found:
        return
    people = [*facts.authors, *evidence.own_names, *(it.name for it in evidence.orders), facts.customer_text]
    texts = [*facts.in_words(evidence.orders), *facts.own_words, *people, *name_words(people), facts.template_text]
    texts += [*(it.title for it in evidence.passages), *(it.name for it in facts.context.shop.branches.values())]
    known = stems(" ".join([*texts, *LISTS["titles"]]))
    for word in found:
        signs = not facts.authors and _SIGNED.search(span.part(span.start, word.end).text)
        is_known = any(it.startswith(stem(word.folded)) for it in known) or word.says(any_of("closings", "linking"))
        if not (is_known or (signs and not span.after(word).says(r"\w+"))):
            yield facts.finding(word, "name", "The evidence does not have this name.")


def _are_ours(written: str, facts: Facts) -> bool:
    """Sam will do for Samantha, if she writes it herself."""
    ours = name_words([*facts.authors, *facts.own_words, *LISTS["readers"]])
    return all(any(it.startswith(word) for it in ours) for word in name_words([written])) and bool(
        name_words([written])
    )
