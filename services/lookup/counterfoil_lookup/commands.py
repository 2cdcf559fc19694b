"""What an owner can ask of lookup while the shop is not running. Each prints one JSON object a line."""

import json
import sys
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path

from counterfoil.errors import Invalid
from counterfoil_lookup.export import Entry, Export, read_export
from counterfoil_lookup.live.choice import live_source
from counterfoil_lookup.orders import Row
from counterfoil_lookup.proposing.proposal import propose_from
from counterfoil_lookup.proposing.settings_text import settings_text
from counterfoil_lookup.settings import LookupShop, text_encoding
from counterfoil_lookup.source import SourceUnavailable
from counterfoil_lookup.spreadsheets.tables import TableError, read_file
from counterfoil_service.clock import system_clock
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.settings_file import read_settings


def preview(folder: Path, arguments: list[str]) -> None:
    """Print each row of an export, or else of the shop's own source, as the shop's mapping reads it."""
    if len(arguments) > 1:
        raise Invalid("Name at most one export: preview [FILE].")
    shop = read_settings(folder, LookupShop)
    file = Path(arguments[0]) if arguments else folder / shop.export_in(folder)
    source = None if arguments else live_source(folder, shop, system_clock)
    try:
        export = Export(source.sample(), True, []) if source else read_export(read_file(file), shop)
    except TableError as error:
        raise ShopError([Problem(str(file), error.line, str(error))]) from None
    except SourceUnavailable as trouble:
        raise Invalid(trouble.for_the_owner) from None
    for problem in export.sheets_left_out:
        print(replace(problem, file=str(file)), file=sys.stderr)
    for entry in export.entries:
        if entry.row:
            print(json.dumps(_described(entry, entry.row, shop)))


def propose(_: Path, arguments: list[str]) -> None:
    """Print what an export suggests, and a `shop.toml` for it. The last two arguments may be empty."""
    if len(arguments) != 4:
        raise Invalid("The arguments are: propose FILE NAME_IN_THE_SHOP COUNTRY ENCODING.")
    file, source, country, encoding = arguments
    try:
        proposal = propose_from(read_file(Path(file)), country, text_encoding(encoding or "cp1252"))
    except TableError as error:
        raise ShopError([Problem(file, error.line, str(error))]) from None
    except ValueError as error:
        raise Invalid(f"{error}.") from None
    print(json.dumps({"proposal": asdict(proposal), "settings": settings_text(proposal, source, encoding)}))


def _described(entry: Entry, row: Row, shop: LookupShop) -> dict[str, object]:
    def local(moment: datetime | None) -> str | None:
        return moment.astimezone(shop.branches[row.branch].timezone).isoformat() if moment and row.branch else None

    return {
        "id": row.numbers[0] if len(row.numbers) == 1 else row.id,
        "branch": row.branch or None,
        "item": row.item.name,
        "stage": shop.orders.stage_name(row.item.stage) or row.item.stage,
        "phase": row.item.phase,
        "says": row.item.says,
        "updated_at": local(row.item.updated_at),
        "collection_at": local(row.item.collection_at),
        "contacts": [contact.address for contact in row.contacts],
        "name": row.name,
        "balance": None if row.balance.figure is None else str(row.balance.figure),
        "estimate": None if row.estimate.figure is None else str(row.estimate.figure),
        "available": not row.problem,
        "problems": list(map(str, entry.remarks)),
    }
