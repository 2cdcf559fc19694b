"""Where the shop probably is, going by its customers' phone numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import phonenumbers
from babel import default_locale
from babel.core import get_global
from babel.numbers import get_territory_currencies
from phonenumbers import PhoneNumber

from counterfoil_lookup.dates import DateOrder

FALLBACK_COUNTRY = "GB"


def likely_country(phones: Sequence[str], dates: DateOrder | None) -> str:
    """Numbers in national form fit too many countries to name one, except for North America's."""
    international = _numbers((f"+{it.lstrip('+0')}" for it in phones if it.startswith(("+", "00"))), None)
    american = filter(phonenumbers.is_valid_number, _numbers((it for it in phones if it[0] not in "+0"), "US"))
    named = Counter(map(_country_of, (*international, *american)))
    candidates = [country for country, count in named.most_common() if count >= len(phones) / 10]
    if dates is DateOrder.MONTH_FIRST:
        candidates.append("US")
    candidates.append((default_locale() or "").rpartition("_")[2])
    for country in candidates:
        if country in phonenumbers.SUPPORTED_REGIONS and len(list(_numbers(phones, country))) >= len(phones) / 2:
            return country
    return FALLBACK_COUNTRY


def likely_timezone(country: str, phones: Sequence[str]) -> str:
    from phonenumbers.timezone import time_zones_for_number  # slow to load

    its_own = [zone for zone, territory in get_global("zone_territories").items() if territory == country]
    example = phonenumbers.example_number(country)
    numbers = [*_numbers(phones, country), *([example] if example else [])]
    zones = Counter(found[0] for found in map(time_zones_for_number, numbers) if len(found) == 1)
    return next((zone for zone, _ in zones.most_common() if zone in its_own), its_own[0] if its_own else "UTC")


def currency_of(country: str) -> str:
    return str(next(iter(get_territory_currencies(country)), "USD"))


def _country_of(number: PhoneNumber) -> str:
    shared_code = phonenumbers.region_code_for_country_code(number.country_code or 0)
    return phonenumbers.region_code_for_number(number) or shared_code


def _numbers(phones: Iterable[str], country: str | None) -> Iterator[PhoneNumber]:
    for phone in phones:
        with suppress(phonenumbers.NumberParseException):
            if phonenumbers.is_possible_number(number := phonenumbers.parse(phone, country)):
                yield number
