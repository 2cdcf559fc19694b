"""Takes a customer's rows out of the copy of an export that a backup holds. The shop's own export is never changed."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from zipfile import BadZipFile

from counterfoil.errors import Invalid
from counterfoil_lookup.export import read_export
from counterfoil_lookup.orders import Row
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.spreadsheets.tables import Record, TableError, read_file
from counterfoil_lookup.spreadsheets.workbooks import is_workbook
from counterfoil_shop.settings_file import read_settings
from counterfoil_shop.text_files import decoded


def erase_from_copy(folder: Path, _: list[str]) -> None:
    """The command. `folder` has a backup's files, and the contact is its input. It prints only if it took rows out."""
    shop = read_settings(folder, LookupShop)
    name = shop.export_in(folder)
    file, contact = (folder / name).resolve(), sys.stdin.buffer.read().decode()
    if not (file.is_relative_to(folder.resolve()) and file.is_file()):
        return
    try:
        if (rest := without(contact, content := read_file(file), shop)) != content:
            file.write_bytes(rest)
            print(name)
    except TableError as error:
        raise Invalid(f"Their tasks are erased from it, but not any rows of {name}. {error}") from None


def without(contact: str, content: bytes, shop: LookupShop) -> bytes:
    """Raises `TableError` unless every other row reads as it did."""
    entries = read_export(content, shop).entries
    orders = {(it.row.branch, it.row.numbers) for it in entries if it.row and _has(it.row, contact)}

    def is_theirs(row: Row | None) -> bool:
        """An order's second item often has their name and no contact."""
        is_on_their_order = row and row.numbers and not row.contacts and (row.branch, row.numbers) in orders
        return bool(is_on_their_order or (row and _has(row, contact)))

    if not (theirs := [it.record for it in entries if is_theirs(it.row)]):
        return content
    if is_workbook(content):
        rest = _workbook_without(theirs, content)
    else:
        rest = _text_without(theirs, [it.record for it in entries], decoded(content, shop.orders.encoding))
    others = [it.record.cells for it in entries if not is_theirs(it.row)]
    if [it.record.cells for it in read_export(rest, shop).entries] != others:
        raise TableError("Taking them out would change other rows.")
    return rest


def _has(row: Row, contact: str) -> bool:
    return any(it.address == contact for it in row.contacts)


def _text_without(doomed: Sequence[Record], records: Sequence[Record], text: str) -> bytes:
    """A row can take several lines, so it runs to where the next begins."""
    lines, starts = io.StringIO(text).readlines(), [it.line for it in records]
    ends = dict(zip(starts, [*starts[1:], len(lines) + 1], strict=True))
    for record in reversed(doomed):
        del lines[record.line - 1 : ends[record.line] - 1]
    return "".join(lines).encode("utf-8-sig")


def _workbook_without(doomed: Sequence[Record], content: bytes) -> bytes:
    import openpyxl  # which is slow to load, and which serving never needs

    try:
        workbook = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    except (BadZipFile, KeyError, OSError):
        raise TableError("Only a CSV or .xlsx file can be rewritten.") from None
    for record in reversed(doomed):
        (workbook[record.sheet] if record.sheet else workbook.worksheets[0]).delete_rows(record.line)
    workbook.save(rest := io.BytesIO())
    return rest.getvalue()
