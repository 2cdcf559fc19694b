"""Phone numbers and email addresses, in the one spelling by which they are compared."""

import re
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

import idna
import phonenumbers

MAX_CONTACT_CHARACTERS = 254

_EMAIL = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(?:\.[\w-]+)+")


class Channel(StrEnum):
    SMS = "sms"
    EMAIL = "email"


@dataclass(frozen=True)
class Contact:
    channel: Channel
    address: str


def parse_contact(written: str, country: str) -> Contact | None:
    """An email address in lower case with its domain in ASCII, or a phone number in E.164 form. None if neither."""
    written = written.strip()
    if len(written) > MAX_CONTACT_CHARACTERS:
        return None
    if "@" in written:
        return Contact(Channel.EMAIL, in_punycode(written).lower()) if is_email(written) else None
    try:
        number = phonenumbers.parse(written, country)
    except phonenumbers.NumberParseException:
        return None
    # "Possible" rather than "valid": the library's list of valid ranges lags behind the networks.
    if phonenumbers.is_possible_number_with_reason(number) != phonenumbers.ValidationResult.IS_POSSIBLE:
        return None
    address = _in_e164(number)
    # A zero too many is kept by this reading and dropped by the next, which would make it somebody else's number.
    if number.italian_leading_zero and _in_e164(phonenumbers.parse(address)) != address:
        return None
    return Contact(Channel.SMS, address)


def is_email(written: str) -> bool:
    try:
        address = in_punycode(written)
    except UnicodeError:
        return False
    return len(address) <= MAX_CONTACT_CHARACTERS and bool(_EMAIL.fullmatch(address))


def in_punycode(address: str) -> str:
    """As mail servers take it. Python's own codec would turn straße.example into strasse.example, another's domain."""
    name, at, domain = address.rpartition("@")
    return address if domain.isascii() else name + at + idna.encode(domain, uts46=True).decode()


def spellings(address: str) -> set[str]:
    """Earlier releases stored an international domain as it was written."""
    name, at, domain = address.rpartition("@")
    with suppress(UnicodeError):
        return {address, name + at + idna.decode(domain)}
    return {address}


def _in_e164(number: phonenumbers.PhoneNumber) -> str:
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
