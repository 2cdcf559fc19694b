"""Does the I/O that a quote needs."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.draft import Finding, Reply
from counterfoil_orchestrator.domain.evidence import Evidence
from counterfoil_orchestrator.domain.quote import Doubt, Pricing, Quote, QuoteLine, Service, Work
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies.quotes import typed
from counterfoil_orchestrator.replies.quotes.picks import with_work
from counterfoil_orchestrator.replies.quotes.pricing import line_for, price, shortlist
from counterfoil_orchestrator.replies.quotes.revising import Change, repriced, revised
from counterfoil_orchestrator.settings import Settings

HINTS = 3
LEAST_LIKENESS = 0.35


class Quoting:
    def __init__(self, settings: Settings, lookup: LookupGateway, retrieval: RetrievalGateway) -> None:
        self._settings = settings
        self._lookup = lookup
        self._retrieval = retrieval

    def gather(
        self, branch: str, requests: Sequence[str], standing: Quote | None = None, work: Sequence[Work] = ()
    ) -> Pricing:
        """If staff have revised the `standing` quote, its lines take the place of the customer's words and of `work`.

        Raises `Unavailable` if the price list cannot be read.
        """
        services = self._lookup.prices(branch)
        if standing and standing.revised_by:
            return repriced(standing.as_drafted or standing, services)
        pricing = with_work(price(requests, services), work, services)
        return replace(pricing, doubts=tuple(self._with_hints(branch, it, services) for it in pricing.doubts))

    def revise(self, branch: str, lines: Sequence[QuoteLine], changes: Sequence[Change], by: Actor) -> Pricing:
        services, currency = self._lookup.prices(branch), self._settings.currency
        return repriced(Quote(revised(lines, changes, services, currency), currency, revised_by=by), services)

    def checked(
        self, branch: str, reply: Reply, customer_text: str, check: Callable[[Evidence], Iterable[Finding]]
    ) -> Reply:
        """`reply` with its findings, and resting on the rows whose prices its text gives.

        While the list cannot be read, a price that nothing else supports is a finding.
        """
        shop, rows = self._settings, typed.TypedRows()
        drafted = reply.evidence.quote and reply.evidence.quote.as_drafted
        if priced := typed.priced_sentences(reply.text, reply.template_text, shop):
            with suppress(Unavailable):
                rows = typed.typed_rows(priced, customer_text, self._lookup.prices(branch), drafted, shop)
        found = (*check(typed.with_lines(reply, rows.named, shop).evidence), *rows.findings)
        findings = tuple(it for _, it in sorted({(it.start, it.end): it for it in found}.items()))
        return replace(typed.with_lines(reply, rows.stated, shop), findings=findings)

    def with_typed_lines(self, branch: str, reply: Reply, old: Quote | None) -> Reply:
        """`reply` with today's prices for the rows that `old` took from a member of staff's words."""
        if not (names := [it.service for it in old.lines if it.typed] if old else []):
            return reply
        listed = {it.name: it for it in self._lookup.prices(branch)}
        lines = (line_for(listed[it], 1) for it in names if it in listed)
        return typed.with_lines(reply, [replace(it, typed=True) for it in lines if it], self._settings)

    def _with_hints(self, branch: str, doubt: Doubt, services: tuple[Service, ...]) -> Doubt:
        """Likeness of meaning only points the clerk at rows. It never picks a price: near misses are the most alike."""
        if doubt.options or not services:
            return doubt
        names = shortlist(doubt.words, services)
        with suppress(Unavailable):
            words, *vectors = self._retrieval.embed(branch, [doubt.words, *names])
            ranked = sorted(zip((float(it @ words) for it in vectors), names, strict=True), reverse=True)
            return replace(doubt, closest=tuple(name for alike, name in ranked[:HINTS] if alike >= LEAST_LIKENESS))
        return doubt
