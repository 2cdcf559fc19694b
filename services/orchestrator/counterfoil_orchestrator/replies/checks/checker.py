"""Reads a draft sentence by sentence. Each check strikes out what it accounts for, and what is left needs support."""

from collections.abc import Sequence

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import TO_COLLECT, Evidence
from counterfoil_orchestrator.replies.checks import (
    calendar,
    courtesies,
    earliest,
    figures,
    hours,
    mentions,
    money,
    names,
    orders,
    prices,
    stages,
    steps,
    tax,
)
from counterfoil_orchestrator.replies.checks.leftovers import Statement, leftovers
from counterfoil_orchestrator.replies.checks.own_words import OwnWords
from counterfoil_orchestrator.replies.checks.promises import is_a_promise
from counterfoil_orchestrator.replies.checks.sources import Sources, quoted
from counterfoil_orchestrator.replies.checks.spans import Sheet, Span, phrases, sentences
from counterfoil_orchestrator.replies.checks.support import check_support
from counterfoil_orchestrator.replies.checks.values import CONTACTS, Kind, Value, read_values
from counterfoil_orchestrator.replies.checks.words import YES
from counterfoil_orchestrator.replies.local_models import Embed, Entail
from counterfoil_orchestrator.replies.parts import Context

LONGEST_SENTENCE = 1_000
"""In characters. A sentence's clauses are held against one another, which costs the square of their number."""


def check(
    text: str,
    evidence: Evidence,
    context: Context,
    *,
    template_text: str,
    customer_text: str,
    authors: Sequence[str] = (),
    entail: Entail,
    embed: Embed,
) -> tuple[Finding, ...]:
    """What the text says that the evidence does not, in the order of the text.

    `template_text` is what the shop's templates made of this evidence. Its sentences get the exact checks only.
    `customer_text` is not evidence: it gives the customer's name and their word for the item.
    `authors` are the names of the staff who have had a hand in the text, and may sign it.
    """
    sources = Sources(evidence, context, template_text, customer_text, authors)
    draft = Sheet(text).whole
    passed_off = list(figures.check_provenance(draft, sources))
    reader = _Reader(sources, sources.strike_own_words(draft))
    for sentence in sentences(draft):
        reader.read(sentence)
    doubtful = [
        statement
        for statement in reader.leftovers
        if not any(statement.span.start <= it.start < statement.span.end for it in reader.findings)
    ]
    findings = [*passed_off, *reader.findings, *check_support(doubtful, sources, entail, embed)]
    if sources.facts and not reader.has_said_something:
        findings += (
            it.finding("unsupported", quoted(sources.facts)) for it in draft.find(phrases(f"{YES}|^no(?=[,.!])"))
        )
    by_span = {(it.start, it.end): it for it in reversed(findings)}
    return tuple(by_span[span] for span in sorted(by_span))


class _Reader:
    """Carries from one sentence to the next what "it" and "they" stand for."""

    def __init__(self, sources: Sources, own: OwnWords) -> None:
        self.findings: list[Finding] = []
        self.leftovers: list[Statement] = []
        self.has_said_something = False
        """If not, a "yes" or "no" is the whole answer, and nothing shows that it is the right one."""
        self._sources = sources
        self._own = own
        self._previous: Span | None = None
        self._about = tuple(sources.jobs)

    def read(self, sentence: Span) -> None:
        sources = self._sources
        previous, self._previous = self._previous, sentence
        if sentence.key in sources.passage_sentences:
            self.has_said_something = True
            return
        if len(sentence.text) > LONGEST_SENTENCE:
            self.findings.append(sentence.finding("unchecked", "This sentence is too long to check. Break it up."))
            return
        is_template = sentence.key in sources.template_sentences

        claims = [it for it in self._own.claims if it.span in sentence]
        named = [it for it in self._own.items if it.span in sentence]
        self.findings += figures.check_branches(sentence, sources)
        wrong_names = list(names.strike_names(sentence, sources))
        courtesies.strike_pleasantries(sentence)
        if self._about and all(job.phase in TO_COLLECT for job in self._about):
            sentence.strike_all(courtesies.AT_LEISURE)

        values = read_values(sentence, sources.context.shop)
        named += mentions.numbers(values, sources.jobs)
        values = [it for it in values if all(it.span != mention.span for mention in named)]
        offered, wrong_days = earliest.check_earliest(sentence, values, named, sources)
        self.findings += wrong_days
        values = [it for it in values if it not in offered]
        claims += stages.stage_claims(sentence)
        named += mentions.short_names(sentence, sources.jobs)
        wrong_names += names.check_names(sentence, previous, sources)
        if sources.jobs and not (claims or values or sources.passages):
            claims = stages.bare_yes(sentence, sources.customer_text)
        promised = [it for it in values if is_a_promise(it, sentence, [claim.span for claim in claims], sources)]

        clauses = orders.read_clauses(sentence, claims, promised, named, self._about, sources.jobs)
        self._check_orders(sentence, clauses, named, is_template=is_template)
        amounts, wrong_amounts = money.check_money(sentence, clauses, values, sources)
        self.findings += wrong_amounts
        settled, cited = self._check_values(
            sentence, previous, [it for it in values if it not in (*promised, *amounts)], is_template=is_template
        )
        if is_template:
            return

        self.findings += wrong_names
        if sources.jobs or sources.evidence.quote:
            mentions.strike_customers_words(sentence, sources.customers_words)
        for clause, progress in zip(clauses, steps.progress_of([it.span for it in clauses]), strict=True):
            if clause.claims or not clause.when:
                self.findings += steps.check_steps(clause.span, progress, clause.jobs)
        borne_out = [
            *self._own.services,
            *(it.span for it in (*settled, *offered, *amounts)),
            *(it.span for it in clauses if it.is_about_an_order),
        ]
        self.leftovers += leftovers(sentence, borne_out, cited, sources)
        self.has_said_something |= bool(self.leftovers or values or claims or offered or settled)

    def _check_orders(
        self, sentence: Span, clauses: Sequence[orders.Clause], named: Sequence[mentions.Mention], *, is_template: bool
    ) -> None:
        sources = self._sources
        for clause in clauses:
            if is_template:
                orders.narrow(sentence, clause, sources)
            if clause.claims or any(it.by_number for it in clause.mentions):
                self.findings += mentions.mismatches(clause.span, named, sources.jobs)
            self._about = clause.jobs
        if sources.jobs or not is_template:
            self.findings += orders.check_stages(sentence, clauses, sources)
        self.findings += orders.check_good_news(sentence, clauses)
        self.findings += orders.check_dates(clauses, sources)

    def _check_values(
        self, sentence: Span, previous: Span | None, values: Sequence[Value], *, is_template: bool
    ) -> tuple[list[Value], list[Value]]:
        """The values that are settled, and those that are right only if the sentence follows from a passage."""
        sources = self._sources
        occasions = [it for it in self._own.occasions if it in sentence]
        by_calendar = calendar.check_calendar(sentence, values, occasions, sources)
        settled, wrong_hours = by_calendar or hours.check_hours(sentence, values, sources)
        self.findings += wrong_hours
        misquoted: list[Finding] = []
        if sources.evidence.quote:
            priced, misquoted = prices.check_quoted(sentence, previous, values, sources.evidence.quote)
            settled += priced
        if rate := sources.evidence.tax:
            is_named = sentence.says(tax.called(rate))
            settled += [it for it in values if is_named and it.meaning == ("percent", rate.percent)]
        cited = [it for it in values if it not in settled]
        for value in cited:
            # A template may give the shop's address and telephone number, or number the items of an order.
            if value.kind in CONTACTS and any(map(value.agrees_with, sources.template_values)):
                continue
            if value.kind == Kind.NUMBER and is_template:
                continue
            if errors := list(figures.check_figure(sentence, value, sources)):
                self.findings += [it for it in misquoted if it.start == value.span.start] or errors
        if rate:
            self.findings += tax.check_cited(sentence, cited, rate)
        return settled, cited
