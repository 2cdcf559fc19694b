"""Passwords and PINs: what may be one, how they are kept, and how guessing is slowed."""

import re
import threading
from datetime import timedelta

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from counterfoil.errors import Invalid

SHORTEST_PASSWORD = 10
LONGEST_PASSWORD = 200
FREE_TRIES = 5
FIRST_WAIT = timedelta(seconds=30)
LONGEST_WAIT = timedelta(minutes=15)
TRIES_REMEMBERED = timedelta(days=1)

_hasher = PasswordHasher()
_turns = threading.Semaphore(2)
"""Each hash takes 64 MB, so a burst of sign-ins must queue."""


def require_acceptable(password: str, pin: str) -> None:
    if not (password or pin):
        raise Invalid("Give a new password or a new PIN.", field="password")
    if password and not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Invalid(f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.", field="password")
    if pin and not re.fullmatch(r"[0-9]{4,8}", pin):
        raise Invalid("A PIN has 4 to 8 digits.", field="pin")


def hashed(secret: str) -> str:
    with _turns:
        return _hasher.hash(secret)


def matches(kept: str | None, secret: str) -> bool:
    secret = secret[: LONGEST_PASSWORD + 1]
    if kept is None:
        hashed(secret)  # so that the time taken does not tell which names exist
        return False
    try:
        with _turns:
            return _hasher.verify(kept, secret)
    except VerificationError:
        return False


def wait_after(wrong_tries: int) -> timedelta:
    if wrong_tries < FREE_TRIES:
        return timedelta()
    return min(FIRST_WAIT * (1 << min(wrong_tries - FREE_TRIES, 10)), LONGEST_WAIT)
