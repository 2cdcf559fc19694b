"""Which orders are wholly ready, and where to write to say so. No I/O."""

from collections import defaultdict
from collections.abc import Sequence

from counterfoil_lookup.orders import TO_COLLECT, Order, Row, find_order
from counterfoil_shop.contacts import Channel, Contact


def is_ready(order: Order) -> bool:
    return all(item.phase in TO_COLLECT for item in order.items)


def ready_orders(rows: Sequence[Row], branch: str) -> list[Order]:
    """By number. Each is what asking for its number would find, so one with a bad row is left out whole."""
    by_number = defaultdict(list)
    for row in rows:
        for number in row.numbers:
            by_number[number].append(row)
    found = (order for it in by_number.values() for order in find_order(it, branch, None).orders)
    return sorted({it.number: it for it in found if is_ready(it)}.values(), key=lambda it: it.number)


def address_on(rows: Sequence[Row], channels: Sequence[Channel], allowed: Sequence[Contact]) -> Contact | None:
    """Rows that name different people give none, since a message would tell one about the other's repair."""
    for channel in channels:
        naming = [row for row in rows if channel in row.channels_on_file]
        for contact in naming[0].contacts if naming else ():
            if contact.channel is channel and contact in allowed and all(contact in row.contacts for row in naming):
                return contact
    return None
