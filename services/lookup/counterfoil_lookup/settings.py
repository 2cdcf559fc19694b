"""The `[orders]` and `[quotes]` sections of `shop.toml`."""

import codecs
from decimal import Decimal
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from counterfoil_lookup.dates import DateOrder
from counterfoil_lookup.orders import Phase, folded
from counterfoil_shop.order_numbers import IdFormats
from counterfoil_shop.settings_file import Section
from counterfoil_shop.shop import Shop, Text


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise ValueError(f'"{name}" is not an encoding such as "windows-1250"') from None


class Columns(Section):
    """The heading of each column that lookup reads. No other column is kept."""

    id: Text
    branch: Text
    stage: Text
    updated_at: Text
    item: Text | None = None
    collection_at: Text | None = None
    phone: Text | None = None
    email: Text | None = None

    @cached_property
    def headings(self) -> dict[str, str]:
        return self.model_dump(exclude_none=True)


class Stage(Section):
    phase: Phase
    says: str = ""

    @field_validator("phase", mode="before")
    @classmethod
    def _is_a_known_phase(cls, phase: object) -> object:
        known = [it.value for it in Phase if it is not Phase.UNKNOWN]
        if phase not in known:
            raise ValueError(f'"{phase}" is not one of {", ".join(known)}')
        return phase


class Orders(Section):
    source: Text
    id_formats: IdFormats
    columns: Columns
    stages: Annotated[dict[Text, Stage], Field(min_length=1)]
    max_age_hours: Annotated[float, Field(gt=0, le=24 * 366)] = 4
    date_order: DateOrder | None = None
    encoding: Annotated[Text, AfterValidator(_encoding)] = "cp1252"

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

    def stage_name(self, written: str) -> str | None:
        """The key in `stages` for a whole value: "Ready for stitching" is not "Ready"."""
        return self._stage_names.get(folded(written))


class Quotes(Section):
    prices: Text
    approval_over: Annotated[Decimal, Field(ge=0)] | None = None
    """The orchestrator applies it."""


class LookupShop(Shop):
    orders: Orders
    quotes: Quotes | None = None
