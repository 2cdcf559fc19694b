"""Reads a built-in template's body and its rewording in the same way, so that the two can be compared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from counterfoil_orchestrator.replies.checks import mentions, orders, stages
from counterfoil_orchestrator.replies.checks.paraphrase import with_synonyms
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.words import WORD, content, content_stems, stem
from counterfoil_orchestrator.replies.model.rewording.vocabulary import COURTESIES
from counterfoil_orchestrator.replies.text.spans import Sheet, Span, sentences
from counterfoil_orchestrator.replies.text.values import Value, read_values


@dataclass(frozen=True)
class Sentence:
    span: Span
    values: list[Value]
    clauses: list[orders.Clause]
    words: list[Span]
    """All but its courtesies, its values, the names of items and the shop's wordings for stages."""
    plain: Span
    """A copy with only its courtesies taken out."""

    @cached_property
    def stems(self) -> frozenset[str]:
        return with_synonyms(content_stems(self.plain.prose))

    @property
    def gives_a_stage(self) -> bool:
        return any(it.claims and it.jobs for it in self.clauses)

    @property
    def asks(self) -> bool:
        """Whether the customer is asked to answer, or to send something."""
        return "?" in self.plain.prose or self.plain.says(
            r"(?:could|can|would|will) you|(?:send|give|tell|text|email|call|ring|phone|contact) (?:us|me)"
            r"|let (?:us|me) (?:know|have)|(?:send|resend|give|confirm|provide|share) (?:your|the)"
        )


def read(body: str, sources: Sources) -> list[Sentence]:
    whole, plain = Sheet(body).whole, Sheet(body).whole
    own = sources.strike_own_words(whole)
    about, told = tuple(sources.jobs), []
    for span in sentences(whole):
        for courtesy in span.strike_all(COURTESIES):
            plain.part(courtesy.start, courtesy.end).strike_as_a_name()
        values = read_values(span, sources.context.shop)
        for name in own.services:
            if name in span:
                name.restore()
        named = [it for it in own.items if it.span in span] + mentions.numbers(values, sources.jobs)
        words, claims = span.find(WORD), [it for it in own.claims if it.span in span]
        if sources.jobs:
            claims += stages.stage_claims(span)
            named += mentions.short_names(span, sources.jobs)
        clauses = orders.read_clauses(span, claims, values, named, about, sources.jobs)
        about = clauses[-1].jobs if clauses else about
        told.append(Sentence(span, values, clauses, words, plain.part(span.start, span.end)))
    return told


def counterparts(sentence: Sentence, others: Sequence[Sentence]) -> list[Sentence]:
    """The fewest of the others that between them have its words and values, since sentences get split and joined."""
    words, values = {stem(it.folded) for it in content(sentence.plain)}, sentence.values
    found: list[Sentence] = []

    def shared(other: Sentence) -> int:
        figures = sum(any(map(it.agrees_with, other.values)) for it in values)
        # The terms of one price are not kept by attaching them to another.
        is_about_other_figures = found and sentence.values and other.values and not figures
        return 0 if is_about_other_figures else len(words & other.stems) + figures

    while shared(best := max(others, key=lambda it: (shared(it), -len(it.stems)))):
        found.append(best)
        words -= best.stems
        values = [it for it in values if not any(map(it.agrees_with, best.values))]
    return found
