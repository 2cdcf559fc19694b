"""Reads from the sources whatever a task's reading calls for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.enquiry import CONCERNS, RULES, Intent, Need, Reading, Route
from counterfoil_orchestrator.domain.material import Material, Outage
from counterfoil_orchestrator.domain.picks import Fit
from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.domain.search import AcceptedQuestion, Search
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.replies.answer import composing, written_hours
from counterfoil_orchestrator.replies.answer.revising import repriced
from counterfoil_orchestrator.replies.understand.picking import ANSWERED_BY_A_PICK, is_settled
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting import notice_evidence, order_evidence
from counterfoil_orchestrator.workflow.drafting.searching import Searcher
from counterfoil_orchestrator.workflow.shop_files.route_files import Routes

T = TypeVar("T")

USUAL_HOURS = Need(Route.FAQ, written_hours.QUESTION, RULES, 1.0)


class _Prices:
    """The price list, read at most once. Its being down is an outage only for what cannot do without it."""

    def __init__(self, read: Callable[[], tuple[Service, ...]], outages: list[Outage]) -> None:
        self._read = read
        self._outages = outages
        self._problem = ""

    @cached_property
    def if_up(self) -> tuple[Service, ...]:
        try:
            return self._read()
        except Unavailable as error:
            self._problem = str(error)
            return ()

    @cached_property
    def needed(self) -> tuple[Service, ...]:
        if not self.if_up and self._problem:
            self._outages.append(Outage("lookup", self._problem))
        return self.if_up


class Gatherer:
    def __init__(self, desk: Desk, lookup: LookupGateway, searcher: Searcher, routes: Routes) -> None:
        self._desk = desk
        self._lookup = lookup
        self.searcher = searcher
        self._routes = routes

    def gather(self, task: Task, more: Sequence[AcceptedQuestion] = ()) -> Material:
        """A source that is down is an outage. Raises `Overtaken` for a notice that must no longer go."""
        if task.notice:
            return notice_evidence.gather(self._desk, self._lookup, task, task.notice)
        if (reading := task.reading) is None or composing.asks_too_much(reading):
            return Material()
        outages: list[Outage] = []

        def from_source(source: str, fetch: Callable[[], T]) -> T | None:
            try:
                return fetch()
            except Unavailable as error:
                outages.append(Outage(source, str(error)))
                return None

        prices = _Prices(partial(self._lookup.prices, task.branch), outages)
        lookups = (
            from_source(
                "lookup", partial(order_evidence.lookups, self._lookup, task, reading, self._routes[task.branch])
            )
            or ()
        )
        searches = from_source("retrieval", lambda: tuple(self._searches(task.branch, reading, prices, more))) or ()
        quote = task.draft and task.draft.reply.evidence.quote
        revised = repriced(quote.as_drafted or quote, prices.needed) if quote and quote.revised_by else None
        estimates = tuple(order_evidence.estimates(self._desk, task.branch, lookups))
        has_names = task.contact and self._desk.settings.orders.has_names
        names = order_evidence.names_on_file(self._lookup, task, lookups) if has_names else ()
        return Material(lookups, searches, tuple(outages), revised, estimates, names_on_file=names)

    def _searches(
        self, branch: str, reading: Reading, prices: _Prices, more: Sequence[AcceptedQuestion]
    ) -> Iterator[Search]:
        if reading.routes.intersection(CONCERNS):
            return
        for need in {it.asked: it for it in reading.needs if it.route in ANSWERED_BY_A_PICK}.values():
            yield self._search(branch, need, prices, more)
        means_to_come = any(it.intent is Intent.VISIT for it in reading.remarks)
        if Intent.HOURS in reading.intents or (means_to_come and not self._desk.settings.calendar(branch)):
            yield self.searcher.passages(branch, USUAL_HOURS)

    def _search(self, branch: str, need: Need, prices: _Prices, more: Sequence[AcceptedQuestion]) -> Search:
        """A price may be in a passage, and "do you do that?" answered by a row, so each is tried if the other fails."""
        search, picked = Search(need.asked), {it.service for it in need.picks}
        if any(it.service and it.fit is not Fit.POSSIBLE for it in need.picks):
            search = replace(search, services=tuple(it for it in prices.needed if it.name in picked))
        elif need.route == Route.QUOTE and not any(it.fit is not Fit.POSSIBLE for it in need.picks):
            search = self.searcher.with_rows(branch, need, search, prices.needed, more)
        if is_settled(need, search):
            return search
        found = self.searcher.passages(branch, need, more)
        search = replace(search, passages=found.passages, verdicts={**search.verdicts, **found.verdicts})
        if (
            need.intent is Intent.HOURS
            or is_settled(need, search)
            or any(it.name in search.verdicts for it in search.services)
        ):
            return search
        return self.searcher.with_rows(branch, need, search, prices.if_up, more) if prices.if_up else search
