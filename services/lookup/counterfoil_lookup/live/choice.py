"""Which live source a shop has, if any."""

import os
from pathlib import Path

from counterfoil.errors import Invalid
from counterfoil_lookup.live.source import LiveSource
from counterfoil_lookup.settings import LookupShop
from counterfoil_service.clock import Clock

MAX_REPLICAS = 20


def live_source(folder: Path, shop: LookupShop, clock: Clock) -> LiveSource | None:
    """Each is imported only when it is used, since their libraries are slow to load."""
    if shop.orders.sql:
        from counterfoil_lookup.live.sql import SqlSource

        return SqlSource(folder, shop, shop.orders.sql, clock)
    if shop.orders.repairshopr:
        from counterfoil_lookup.live.repairshopr import RepairShopr

        return RepairShopr(folder, shop, shop.orders.repairshopr, clock, _replicas())
    return None


def _replicas() -> int:
    """Lookup has no store in which its replicas could count requests together, so each keeps to its share."""
    written = os.environ.get("COUNTERFOIL_LOOKUP_REPLICAS", "1")
    if not written.isdecimal() or not 1 <= int(written) <= MAX_REPLICAS:
        raise Invalid(f"COUNTERFOIL_LOOKUP_REPLICAS must be a number from 1 to {MAX_REPLICAS}.")
    return int(written)
