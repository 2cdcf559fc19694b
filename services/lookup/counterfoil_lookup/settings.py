"""The `[orders]` and `[quotes]` sections of `shop.toml`."""

import codecs
from datetime import timedelta
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from counterfoil_lookup.amounts import Per
from counterfoil_lookup.dates import DateOrder
from counterfoil_lookup.live.settings import RepairShoprSettings, SqlSettings
from counterfoil_lookup.orders import Phase, folded
from counterfoil_shop.newest_file import newest_file
from counterfoil_shop.order_numbers import IdFormats
from counterfoil_shop.settings_file import Section
from counterfoil_shop.shop import Shop, Text

UNDECIDED = "?"
"""The phase of a stage whose meaning the owner has yet to give."""

TICKET_FIELDS = {
    "id": "number",
    "branch": "location_name",
    "stage": "status",
    "updated_at": "updated_at",
    "item": "subject",
    "phone": "phone",
    "email": "email",
}
"""RepairShopr's columns."""
_CHOSEN_FIELDS = ("item", "collection_at", "name", "balance", "estimate")
"""These can be pointed at a ticket's custom fields, and `name` at its customer."""


def text_encoding(name: str) -> str:
    try:
        "".encode(name)  # refuses codecs that are not for text
        return codecs.lookup(name).name
    except LookupError:
        raise ValueError(f'"{name}" is not an encoding such as "windows-1250"') from None


class Columns(Section):
    """The heading of each column that lookup reads. No other column is kept."""

    id: Text
    branch: Text | None = None
    stage: Text
    updated_at: Text | None = None
    item: Text | None = None
    collection_at: Text | None = None
    phone: Text | None = None
    email: Text | None = None
    name: Text | None = None
    surname: Text | None = None
    balance: Text | None = None
    estimate: Text | None = None

    @cached_property
    def headings(self) -> dict[str, str]:
        return self.model_dump(exclude_none=True)


class Stage(Section):
    phase: Phase
    says: str = ""

    @field_validator("phase", mode="before")
    @classmethod
    def _is_a_known_phase(cls, phase: object) -> object:
        if phase == UNDECIDED:
            return Phase.UNKNOWN
        known = [it.value for it in Phase if it is not Phase.UNKNOWN]
        if phase not in known:
            raise ValueError(f'"{phase}" is not one of {", ".join(known)}')
        return phase


class Orders(Section):
    source: str = ""
    """The export or a pattern for it, or nothing if the orders come from `sql` or `repairshopr`."""
    sql: SqlSettings | None = None
    repairshopr: RepairShoprSettings | None = None
    id_formats: IdFormats
    columns: Columns
    stages: Annotated[dict[Text, Stage], Field(min_length=1)]
    balance_per: Per | None = None
    estimate_per: Per | None = None
    max_age_hours: Annotated[float, Field(gt=0, le=24 * 366)] = 4
    date_order: DateOrder | None = None
    encoding: Annotated[Text, AfterValidator(text_encoding)] = "cp1252"
    sheets: tuple[Text, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_ticket_fields(cls, written: object) -> object:
        if isinstance(written, dict) and "repairshopr" in written:
            chosen = written.get("columns", {})
            if not isinstance(chosen, dict) or set(chosen).difference(_CHOSEN_FIELDS):
                raise ValueError(f"with RepairShopr, [orders.columns] takes only `{'`, `'.join(_CHOSEN_FIELDS)}`")
            if folded(str(chosen.get("collection_at"))) == "due_date":
                raise ValueError("RepairShopr fills in `due_date` by itself, so it is no promise. Name a custom field")
            return written | {"columns": TICKET_FIELDS | chosen}
        return written

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if sum(map(bool, (self.source, self.sql, self.repairshopr))) != 1:
            raise ValueError("give exactly one of `source`, [orders.sql] and [orders.repairshopr]")
        return self

    @field_validator("stages")
    @classmethod
    def _can_be_told_apart(cls, stages: dict[str, Stage]) -> dict[str, Stage]:
        names: dict[str, str] = {}
        for name, stage in stages.items():
            if stages[first := names.setdefault(folded(name), name)] != stage:
                raise ValueError(f'"{first}" and "{name}" differ only in letter case or spacing, so are one stage')
        return stages

    @cached_property
    def _stage_names(self) -> dict[str, str]:
        return {folded(name): name for name in self.stages}

    def is_stale(self, age: timedelta) -> bool:
        return age > timedelta(hours=self.max_age_hours)

    def stage_name(self, written: str) -> str | None:
        """The key in `stages` for a whole value: "Ready for stitching" is not "Ready"."""
        return self._stage_names.get(folded(written)) or self._stage_names.get(folded(written).removesuffix("."))


class Tax(Section):
    name: Text
    percent: Annotated[Decimal, Field(gt=0, le=100)]
    included: bool
    """Whether the list's prices have it in them already. A guess either way would misstate some shop's prices."""


class Quotes(Section):
    prices: Text
    sheets: tuple[Text, ...] = ()
    ignored_columns: tuple[Text, ...] = ()
    """Headings under which nothing changes a price."""
    approval_over: Annotated[Decimal, Field(ge=0)] | None = None
    """The orchestrator applies it."""
    tax: Tax | None = None


class LookupShop(Shop):
    orders: Orders
    quotes: Quotes | None = None

    def export_in(self, folder: Path) -> str:
        """The file that `orders.source` stands for at present."""
        return newest_file(folder, self.orders.source, besides=self.quotes.prices if self.quotes else "")

    @field_validator("orders")
    @classmethod
    def _says_whose_each_is(cls, orders: Orders, info: ValidationInfo) -> Orders:
        if not orders.columns.branch and len(info.data.get("branches", ())) > 1:
            raise ValueError("a shop with several branches needs `branch` in [orders.columns]")
        return orders
