"""The settings that every program needs: the shop's name, country, currency and branches."""

from collections.abc import Iterator
from typing import Annotated
from zoneinfo import ZoneInfo

import phonenumbers
from babel.numbers import is_currency
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import InitErrorDetails

from counterfoil_shop.calendar import Calendar
from counterfoil_shop.opening_settings import Opening
from counterfoil_shop.public_holidays import are_known, region_code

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


class Branch(Opening):
    name: Text
    timezone: ZoneInfo


def _holiday_mistakes(key: str, branch: Branch, country: str) -> Iterator[InitErrorDetails]:
    def mistake(setting: str, error: ValueError) -> InitErrorDetails:
        return InitErrorDetails(type="value_error", loc=(key, setting), input=None, ctx={"error": error})

    if branch.public_holidays is not None and not are_known(country):
        yield mistake("public_holidays", ValueError(f"Those of {country} are not known. List them under `closures`"))
    if branch.holiday_region:
        try:
            region_code(branch.holiday_region, country)
        except ValueError as error:
            yield mistake("holiday_region", error)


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

    @field_validator("branches")
    @classmethod
    def _have_known_holidays(cls, branches: dict[str, Branch], given: ValidationInfo) -> dict[str, Branch]:
        country = given.data.get("country")
        if country and (mistakes := [it for pair in branches.items() for it in _holiday_mistakes(*pair, country)]):
            # Unlike a `ValueError`, this can name the setting within the branch, and so its line.
            raise ValidationError.from_exception_data(cls.__name__, mistakes)
        return branches

    def calendar(self, branch: str) -> Calendar | None:
        """None if the branch has no hours set."""
        it = self.branches[branch]
        region = it.holiday_region and region_code(it.holiday_region, self.country)
        return it.calendar_in(self.country, region) if it.hours else None

    def branch_key(self, written: str) -> str | None:
        """The branch with this key or name, whatever the letter case and spacing."""
        wanted = _spelling(written)
        return next((key for key, it in self.branches.items() if wanted in (_spelling(key), _spelling(it.name))), None)
