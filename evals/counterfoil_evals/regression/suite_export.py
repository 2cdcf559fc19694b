"""A suite's order export, as something to add rows to."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from counterfoil.errors import Invalid
from counterfoil_evals.shop_suite import ShopSuite
from counterfoil_evals.suite_files import read_text
from counterfoil_lookup.orders import folded
from counterfoil_shop.contacts import parse_contact
from counterfoil_shop.order_numbers import spellings


class SuiteExport:
    def __init__(self, suite: ShopSuite) -> None:
        self._shop = suite.shop
        self.file = suite.folder / "shop" / suite.shop.export_in(suite.folder / "shop")
        if not self.file.resolve().is_relative_to(suite.folder.resolve()):
            raise Invalid(f"{self.file} is outside the suite, and could be a real export. Give the suite its own.")
        header, *self._rows = list(csv.reader(io.StringIO(read_text(self.file)))) or [[]]
        headings = [folded(heading) for heading in header]
        wanted = suite.shop.orders.columns.headings
        if missing := [heading for heading in wanted.values() if folded(heading) not in headings]:
            raise Invalid(f"{self.file} should start with its headings, between commas. It lacks {', '.join(missing)}.")
        self._width = len(header)
        self._columns = {field: headings.index(folded(heading)) for field, heading in wanted.items()}

    def numbers(self) -> set[str]:
        return {number for cell in self._cells("id") for number in spellings(cell, self._shop.orders.id_formats)}

    def contacts(self) -> set[str]:
        written = (it for field in ("phone", "email") for cell in self._cells(field) for it in re.split("[,;/]", cell))
        return {contact.address for it in written if (contact := parse_contact(it, self._shop.country))}

    def lines(self, rows: Iterable[Mapping[str, str]]) -> str:
        """Rows are keyed like `[orders.columns]`. A field that the suite has no column for is left out."""
        fields = {column: field for field, column in self._columns.items()}
        text = io.StringIO()
        cells = ([row.get(fields.get(column, ""), "") for column in range(self._width)] for row in rows)
        csv.writer(text, lineterminator="\n").writerows(cells)
        return text.getvalue()

    def _cells(self, field: str) -> list[str]:
        column = self._columns.get(field)
        return [row[column] for row in self._rows if column is not None and column < len(row)]
