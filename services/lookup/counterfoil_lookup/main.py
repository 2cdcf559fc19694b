"""Wires the lookup service together."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from counterfoil.status.v1.status_pb2 import COMPONENT_KIND_FILE, COMPONENT_KIND_ORDER_SOURCE
from counterfoil.tokens import Verifier
from counterfoil_lookup.api import LookupServicer
from counterfoil_lookup.export_file import ExportFile
from counterfoil_lookup.live.choice import live_source
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.source import SourceUnavailable
from counterfoil_lookup.status import LIVE_SOURCE_TRIED_EVERY, Monitor, StatusServicer
from counterfoil_service.clock import Clock, system_clock
from counterfoil_service.environment import secret, variable
from counterfoil_service.serving import serving
from counterfoil_shop.settings_file import read_settings


@contextmanager
def running(folder: Path, *, address: str, public_key: bytes, clock: Clock = system_clock) -> Iterator[str]:
    """Serve the shop's orders and prices until exit. Yields the bound address."""
    shop = read_settings(folder, LookupShop)
    live = live_source(folder, shop, clock)
    source = live or ExportFile(folder, shop, clock)
    lookup = LookupServicer(folder, shop, source, Verifier(public_key), clock)
    orders = Monitor(COMPONENT_KIND_ORDER_SOURCE, source, clock, LIVE_SOURCE_TRIED_EVERY if live else timedelta())
    prices = [Monitor(COMPONENT_KIND_FILE, lookup.prices, clock)] if lookup.prices else []
    if not live:
        # Messages that waited for this start would run out of tries while a large export was read.
        with suppress(SourceUnavailable):
            source.troubles()
    with serving(address, [lookup, StatusServicer([orders, *prices], lookup.branch_of)]) as bound:
        yield bound


def serve(folder: Path) -> AbstractContextManager[str]:
    return running(folder, address=variable("LISTEN"), public_key=secret("PUBLIC_KEY"))
