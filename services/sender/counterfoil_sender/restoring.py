"""Makes a backup's ledger safe to run, and adds what the ledger that it replaces has learnt since."""

from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Column, MetaData, Text

from counterfoil.digest import digest_of
from counterfoil_sender import tables
from counterfoil_sender.consent import ConsentChange
from counterfoil_sender.sending import begin_epoch
from counterfoil_sender.store import FILE_NAME, MIGRATIONS, Records, Store
from counterfoil_service import copies
from counterfoil_service.backups import Keeper
from counterfoil_service.copies import Place


def prepare(copy: Path, replaced: Place) -> dict[str, object]:
    with closing(Store(copy.parent, copy)) as store:
        with store.transaction() as records:
            kept = {"opt_outs": _keep_consents(records, replaced), "receipts": _keep_receipts(records, replaced)}
        return {"epoch": begin_epoch(store), "kept": kept}


def _keep_consents(records: Records, replaced: Place) -> bool:
    of_any_format = tables.consents.to_metadata(MetaData())
    of_any_format.append_column(Column("contact", Text))  # before they were kept by digest
    if (rows := copies.salvage(replaced, of_any_format)) is None:
        return False
    theirs = [_consent_change(row) for row in sorted(rows, key=lambda row: row.get("position", 0))]
    for change in [it for it in theirs if it not in records.consent_changes(it.contact_digest)]:
        records.add_consent_change(change)
    return True


def _consent_change(row: dict[str, Any]) -> ConsentChange:
    contact_digest = row.get("contact_digest") or digest_of(row["contact"])
    return ConsentChange(contact_digest, row["given"], row["at"], row.get("staff_id", ""), row.get("staff_name", ""))


def _keep_receipts(records: Records, replaced: Place) -> bool:
    """With these, a reply that was approved before the backup and went after it is known to have gone."""
    operations, attempts, receipts = (
        copies.salvage(replaced, it) for it in (tables.operations, tables.attempts, tables.receipts)
    )
    if operations is None or attempts is None or receipts is None:
        return False
    new = {it["operation_id"] for it in receipts} - records.ids_with_receipts()
    records.adopt(tables.operations, (it for it in operations if it["id"] in new))
    for table, rows in ((tables.attempts, attempts), (tables.receipts, receipts)):
        records.adopt(table, (it for it in rows if it["operation_id"] in new))
    return True


KEEPER = Keeper("sender", FILE_NAME, MIGRATIONS, lambda copy, replaced, _: prepare(copy, replaced))
