"""The words that carriers take, as a whole message, for an opt-out or an opt-in."""

import unicodedata

OPT_OUT = frozenset({"stop", "stopall", "unsubscribe", "end", "quit", "revoke", "optout"})
OPT_IN = frozenset({"start", "unstop"})

CANCEL, YES = "cancel", "yes"
"""Carriers act on these too, though the customer may well mean their repair."""


def as_keyword(message: str) -> str:
    """Its letters and digits in lower case, so that "Opt-out!" is "optout"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", message).casefold()))


def consent_in(message: str) -> bool | None:
    """False if it can only be an opt-out, and True if it can only be an opt-in."""
    if (word := as_keyword(message)) in OPT_OUT:
        return False
    # "Start?" asks about the work.
    return True if word in OPT_IN and "?" not in message else None
