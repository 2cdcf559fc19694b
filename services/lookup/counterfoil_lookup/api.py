"""The gRPC face of lookup. Only the contract's fields are copied into a response."""

from collections.abc import Sequence
from pathlib import Path

import grpc

from counterfoil.errors import Denied, Invalid
from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil.lookup.v1.lookup_pb2_grpc import LookupServiceServicer
from counterfoil.tokens import Audience, Verifier
from counterfoil_lookup.orders import Order, find_order, folded, open_orders
from counterfoil_lookup.prices import PriceFile
from counterfoil_lookup.ready import address_on, is_ready, ready_orders
from counterfoil_lookup.search import Search, terms_in
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.source import OrderSource, Reading, SourceUnavailable
from counterfoil_service.clock import Clock
from counterfoil_service.messages import to_message
from counterfoil_service.serving import bearer_token, page_size
from counterfoil_shop.contacts import MAX_CONTACT_CHARACTERS, Channel, parse_contact
from counterfoil_shop.order_numbers import spellings

MAX_NUMBER_CHARACTERS = 100


class LookupServicer(LookupServiceServicer):
    def __init__(self, folder: Path, shop: LookupShop, source: OrderSource, verifier: Verifier, clock: Clock) -> None:
        self.prices = PriceFile(folder, shop, shop.quotes) if shop.quotes else None
        self._shop = shop
        self._source = source
        self._verifier = verifier
        self._clock = clock

    def GetOrder(self, request: pb.GetOrderRequest, context: grpc.ServicerContext) -> pb.GetOrderResponse:
        branch = self.branch_of(context)
        numbers = self._numbers(request.number)
        asker = parse_contact(request.contact, self._shop.country)
        if not numbers or (request.contact and not asker):
            return pb.GetOrderResponse(outcome=pb.OUTCOME_MALFORMED)
        try:
            reading = self._source.by_number(numbers)
        except SourceUnavailable as trouble:
            return pb.GetOrderResponse(outcome=pb.OUTCOME_UNAVAILABLE, problem=str(trouble))
        answer = find_order(reading.rows, branch, asker)
        order = self._order(answer.orders[0], reading) if answer.orders else None
        return to_message(answer, pb.GetOrderResponse, order=order)

    def ListOpenOrders(
        self, request: pb.ListOpenOrdersRequest, context: grpc.ServicerContext
    ) -> pb.ListOpenOrdersResponse:
        branch = self.branch_of(context)
        size = page_size(request.page_size, default=20, most=100)
        after = self._last_number(request.page_token)
        if not (asker := parse_contact(request.contact, self._shop.country)):
            return pb.ListOpenOrdersResponse(outcome=pb.OUTCOME_MALFORMED)
        try:
            reading = self._source.by_contact(asker)
        except SourceUnavailable as trouble:
            return pb.ListOpenOrdersResponse(outcome=pb.OUTCOME_UNAVAILABLE, problem=str(trouble))
        answer = open_orders(reading.rows, branch, asker)
        remaining = [order for order in answer.orders if order.number > after]
        return to_message(
            answer,
            pb.ListOpenOrdersResponse,
            orders=[self._order(order, reading) for order in remaining[:size]],
            next_page_token=remaining[size - 1].number if len(remaining) > size else "",
        )

    def SearchOrders(self, request: pb.SearchOrdersRequest, context: grpc.ServicerContext) -> pb.SearchOrdersResponse:
        branch, size = self.branch_of(context), page_size(request.limit, default=20, most=100)
        text = request.text[:MAX_CONTACT_CHARACTERS].strip().casefold()
        contact = parse_contact(request.contact or text, self._shop.country)
        search = Search(branch, size + 1, contact, self._numbers(text), text, terms_in(text))
        try:
            reading = self._source.search(search)
        except SourceUnavailable as trouble:
            return pb.SearchOrdersResponse(outcome=pb.OUTCOME_UNAVAILABLE, problem=str(trouble))
        best = search.best(reading.rows)
        answers = [
            find_order([it for it in reading.rows if it.numbers == row.numbers], branch, contact) for row in best[:size]
        ]
        problem = next((it.problem for it in answers if it.problem), "")
        if not (best or contact or self._shop.orders.columns.name) and text.replace(" ", "").isalpha():
            problem = "Names cannot be searched until an owner maps `name` under [orders.columns] in shop.toml."
        return pb.SearchOrdersResponse(
            outcome=pb.OUTCOME_FOUND,
            orders=[self._order(order, reading) for it in answers for order in it.orders],
            problem=problem,
            has_more=len(best) > size,
        )

    def ListReadyOrders(
        self, request: pb.ListReadyOrdersRequest, context: grpc.ServicerContext
    ) -> pb.ListReadyOrdersResponse:
        branch = self.branch_of(context)
        size = page_size(request.page_size, default=200, most=1000)
        after = self._last_number(request.page_token)
        try:
            reading = self._source.ready()
        except SourceUnavailable as trouble:
            return pb.ListReadyOrdersResponse(outcome=pb.OUTCOME_UNAVAILABLE, problem=str(trouble))
        remaining = [order for order in ready_orders(reading.rows, branch) if order.number > after]
        return pb.ListReadyOrdersResponse(
            outcome=pb.OUTCOME_FOUND,
            orders=[pb.ReadyOrder(number=it.number, order=self._order(it, reading)) for it in remaining[:size]],
            next_page_token=remaining[size - 1].number if len(remaining) > size else "",
            stale=self._is_stale(reading),
        )

    def RevealAddress(
        self, request: pb.RevealAddressRequest, context: grpc.ServicerContext
    ) -> pb.RevealAddressResponse:
        branch, number = self._verifier.order(bearer_token(context), self._clock())
        self._require_known(branch)
        if not request.channels or not set(request.channels) <= set(Channel):
            raise Invalid(f"Name one or more of these channels: {', '.join(Channel)}.", field="channels")
        if not (numbers := self._numbers(number)):
            return pb.RevealAddressResponse(outcome=pb.OUTCOME_MALFORMED)
        try:
            return self._address(branch, numbers, [Channel(it) for it in request.channels], request.at_any_stage)
        except SourceUnavailable as trouble:
            return pb.RevealAddressResponse(outcome=pb.OUTCOME_UNAVAILABLE, problem=str(trouble))

    def ListPrices(self, request: pb.ListPricesRequest, context: grpc.ServicerContext) -> pb.ListPricesResponse:
        branch = self.branch_of(context)
        size = page_size(request.page_size, default=200, most=1000)
        if self.prices is None:
            return pb.ListPricesResponse(outcome=pb.OUTCOME_MISSING)
        try:
            services = self.prices.current().at(branch)
        except SourceUnavailable as trouble:
            return pb.ListPricesResponse(outcome=pb.OUTCOME_UNAVAILABLE, problem=str(trouble))
        remaining = [service for service in services if folded(service.name) > request.page_token]
        return pb.ListPricesResponse(
            outcome=pb.OUTCOME_FOUND,
            services=[to_message(service, pb.Service) for service in remaining[:size]],
            next_page_token=folded(remaining[size - 1].name) if len(remaining) > size else "",
        )

    def _address(
        self, branch: str, numbers: Sequence[str], channels: list[Channel], at_any_stage: bool
    ) -> pb.RevealAddressResponse:
        reading = self._source.by_number(numbers)
        answer, stale = find_order(reading.rows, branch, None), self._is_stale(reading)
        if not answer.orders:
            return to_message(answer, pb.RevealAddressResponse, channel="", address="", unusable=False, stale=stale)
        if not (at_any_stage or is_ready(answer.orders[0])):
            return pb.RevealAddressResponse(outcome=pb.OUTCOME_NOT_READY, stale=stale)
        rows = [row for row in reading.rows if row.branch == branch]
        # A source that records who may be written to unasked applies that to its list of ready orders.
        writable = self._source.writable(numbers) if at_any_stage else self._source.ready()
        allowed = [it for row in writable.rows if row.numbers == rows[0].numbers for it in row.contacts]
        if to := address_on(rows, channels, allowed):
            return pb.RevealAddressResponse(outcome=pb.OUTCOME_FOUND, stale=stale, **vars(to))
        unusable = any(channel in channels for row in rows for channel in row.channels_on_file)
        return pb.RevealAddressResponse(outcome=pb.OUTCOME_FOUND, stale=stale, unusable=unusable)

    def branch_of(self, context: grpc.ServicerContext) -> str:
        branch = self._verifier.branch(bearer_token(context), Audience.LOOKUP, self._clock())
        self._require_known(branch)
        return branch

    def _require_known(self, branch: str) -> None:
        if branch not in self._shop.branches:
            raise Denied("The token names no branch of this shop.", reason="BRANCH_UNKNOWN")

    def _last_number(self, page_token: str) -> str:
        """The token is the last number of the previous page, so a new export in between repeats and skips nothing."""
        if page_token and page_token not in self._numbers(page_token):
            raise Invalid("The page token is not one that this service gave out.", field="page_token")
        return page_token

    def _numbers(self, written: str) -> list[str]:
        return spellings(written, self._shop.orders.id_formats) if len(written) <= MAX_NUMBER_CHARACTERS else []

    def _order(self, order: Order, reading: Reading) -> pb.Order:
        return to_message(order, pb.Order, source_at=reading.produced_at, stale=self._is_stale(reading))

    def _is_stale(self, reading: Reading) -> bool:
        return self._shop.orders.is_stale(self._clock() - reading.produced_at)
