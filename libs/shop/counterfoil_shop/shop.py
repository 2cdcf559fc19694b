"""The settings that every program needs: the shop's name, country, currency and branches."""

from typing import Annotated
from zoneinfo import ZoneInfo

import phonenumbers
from babel.numbers import is_currency
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, field_validator

from counterfoil_shop.settings_file import Section

ALL_BRANCHES = "all"

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _country(code: str) -> str:
    if code.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise ValueError(f'"{code}" is not a two-letter country code such as "GB" or "US"')
    return code.upper()


def _currency(code: str) -> str:
    if not is_currency(code.upper()):
        raise ValueError(f'"{code}" is not a three-letter currency code such as "GBP" or "USD"')
    return code.upper()


def _spelling(branch: str) -> str:
    return " ".join(branch.casefold().replace("-", " ").replace("_", " ").split())


class Branch(Section):
    name: Text
    timezone: ZoneInfo


class Shop(BaseModel):
    """Each service subclasses this to add its own sections."""

    model_config = ConfigDict(frozen=True)

    name: Text
    country: Annotated[Text, AfterValidator(_country)]
    currency: Annotated[Text, AfterValidator(_currency)]
    branches: Annotated[dict[Text, Branch], Field(min_length=1)]

    @field_validator("branches")
    @classmethod
    def _can_be_told_apart(cls, branches: dict[str, Branch]) -> dict[str, Branch]:
        owners: dict[str, str] = {}
        for key, branch in branches.items():
            for spelling in (_spelling(key), _spelling(branch.name)):
                if spelling == ALL_BRANCHES:
                    raise ValueError(f'no branch can be called "{ALL_BRANCHES}", which stands for every branch')
                if owners.setdefault(spelling, key) != key:
                    raise ValueError(f"{owners[spelling]} and {key} have the same name")
        return branches

    def branch_key(self, written: str) -> str | None:
        """The branch with this key or name, whatever the letter case and spacing."""
        wanted = _spelling(written)
        return next((key for key, it in self.branches.items() if wanted in (_spelling(key), _spelling(it.name))), None)
