"""The public holidays of a country, or of one of its states, provinces or nations."""

import datetime as dt
from collections.abc import Mapping
from functools import lru_cache

import holidays

EVES = {(12, 24): "Christmas Eve", (12, 31): "New Year's Eve"}
"""By month and day. They are not public holidays, but shops keep odd hours on them."""


def are_known(country: str) -> bool:
    return country in holidays.list_supported_countries()


@lru_cache(maxsize=200)
def holidays_in(year: int, country: str, region: str = "") -> Mapping[dt.date, str]:
    if not are_known(country):
        return {}
    # Most British bank holidays are listed by nation, and England's are the most widely shared.
    subdivision = region or ("ENG" if country == "GB" else None)
    return dict(holidays.country_holidays(country, subdiv=subdivision, years=year, language="en_US"))


def region_code(written: str, country: str) -> str:
    """From a code or a name, in any letter case. Raises `ValueError`."""
    listed = holidays.country_holidays(country) if are_known(country) else None
    codes = {it: it for it in listed.subdivisions} | listed.subdivisions_aliases if listed is not None else {}
    wanted = written.casefold().removeprefix(f"{country.casefold()}-")
    if code := next((code for name, code in codes.items() if name.casefold() == wanted), None):
        return code
    choices = f"Use one of: {', '.join(sorted(set(codes.values())))}" if codes else "Leave this setting out"
    raise ValueError(f'"{written}" is not a region of {country} with known holidays. {choices}')
