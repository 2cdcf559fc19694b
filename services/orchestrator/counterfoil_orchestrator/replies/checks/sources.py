"""Everything that a draft is held against, read once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from counterfoil_orchestrator.domain.evidence import Evidence, Passage
from counterfoil_orchestrator.replies.checks.dated import by_name, dates_in
from counterfoil_orchestrator.replies.checks.jobs import Job, jobs_in
from counterfoil_orchestrator.replies.checks.mentions import customers_words
from counterfoil_orchestrator.replies.checks.own_words import OwnWords, strike_own_words
from counterfoil_orchestrator.replies.checks.spans import Sheet, Span, sentences
from counterfoil_orchestrator.replies.checks.values import Value, read_values
from counterfoil_orchestrator.replies.checks.words import ABOUT_AN_ORDER, content_stems
from counterfoil_orchestrator.replies.parts import Context
from counterfoil_shop.calendar import Day


@dataclass(frozen=True)
class Fact:
    """A sentence of a passage."""

    span: Span
    values: list[Value]
    passage: Passage

    @cached_property
    def words(self) -> frozenset[str]:
        return content_stems(self.span.text)


@dataclass(frozen=True)
class Sources:
    evidence: Evidence
    context: Context
    template_text: str
    customer_text: str
    authors: Sequence[str] = ()

    def strike_own_words(self, text: Span) -> OwnWords:
        return strike_own_words(text, self.context.shop.name, self.jobs, self.evidence.quote, self.occasions)

    @cached_property
    def jobs(self) -> list[Job]:
        return jobs_in(self.evidence, self.context)

    @property
    def passages(self) -> tuple[Passage, ...]:
        return self.evidence.passages

    @cached_property
    def facts(self) -> list[Fact]:
        return [
            Fact(sentence, read_values(sentence, self.context.shop), passage)
            for passage in self.passages
            for sentence in sentences(Sheet("\n\n".join(passage.sentences)).whole)
        ]

    @cached_property
    def calendar_days(self) -> list[Day]:
        """Those that the evidence from the calendar speaks of, in its order."""
        calendar, today = self.context.calendar, self.context.now.date()
        facts = (it for it in self.facts if it.passage.is_calendar)
        dates = (day for it in facts for _, days in dates_in(it.span, it.values, today) for day in days)
        return [calendar.day(it) for it in dict.fromkeys(dates)] if calendar else []

    @cached_property
    def occasions(self) -> dict[str, list[Day]]:
        return by_name(self.calendar_days)

    @cached_property
    def fact_spans(self) -> list[Span]:
        return [fact.span for fact in self.facts]

    @cached_property
    def passage_sentences(self) -> set[str]:
        return {span.key for span in self.fact_spans}

    @cached_property
    def template_sentences(self) -> set[str]:
        template = Sheet(self.template_text).whole
        self.strike_own_words(template)
        return {span.key for span in sentences(template)}

    @cached_property
    def customers_words(self) -> frozenset[str]:
        return customers_words(self.customer_text)

    @cached_property
    def template_values(self) -> list[Value]:
        return read_values(Sheet(self.template_text).whole, self.context.shop)

    @cached_property
    def customer_values(self) -> list[Value]:
        return read_values(Sheet(self.customer_text).whole, self.context.shop)

    @cached_property
    def stage_words(self) -> frozenset[str]:
        return content_stems(" ".join(job.says for job in self.jobs)) - ABOUT_AN_ORDER

    @cached_property
    def passage_words(self) -> frozenset[str]:
        return content_stems(" ".join(f"{it.title} {it.heading} {it.text}" for it in self.passages))


def quoted(facts: list[Fact]) -> str:
    return "The shop's material says: " + " ".join(dict.fromkeys(f"“{fact.span.text}”" for fact in facts))
