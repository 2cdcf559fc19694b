"""Which live source a shop has, if any."""

from pathlib import Path

from counterfoil_lookup.live.source import LiveSource
from counterfoil_lookup.settings import LookupShop
from counterfoil_service.clock import Clock


def live_source(folder: Path, shop: LookupShop, clock: Clock) -> LiveSource | None:
    """Each is imported only when it is used, since their libraries are slow to load."""
    if shop.orders.sql:
        from counterfoil_lookup.live.sql import SqlSource

        return SqlSource(folder, shop, shop.orders.sql, clock)
    if shop.orders.repairshopr:
        from counterfoil_lookup.live.repairshopr import RepairShopr

        return RepairShopr(folder, shop, shop.orders.repairshopr, clock)
    return None
