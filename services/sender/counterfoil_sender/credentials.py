"""A channel's password or key, which its owner can replace while the sender runs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from counterfoil.errors import Invalid, Unavailable
from counterfoil_shop.secrets import Secret

TRIES_PER_OFFER = 20


class Refused(Unavailable):
    """The provider did not accept the password or key."""


class Credential:
    def __init__(self, secret: Secret, folder: Path) -> None:
        """Raises `Invalid`."""
        self._secret = secret
        self._folder = folder
        self._value = self._read()
        self._refusals = 0
        self._refused = ("", "")
        """The value that was last refused, and why."""

    @property
    def remedy(self) -> str:
        if self._secret.file:
            return f"Save one that works in {self._secret.file}."
        return f"Set {self._secret.env} to one that works, and restart Counterfoil."

    def current(self) -> str:
        with suppress(Invalid):  # its file may be in the middle of being saved
            self._value = self._read()
        return self._value

    @contextmanager
    def sparingly(self) -> Iterator[None]:
        """Mail servers lock an account that keeps offering a wrong password, so most tries with one fail unmade."""
        value, (refused, why) = self.current(), self._refused
        if value != refused:
            self._refusals = 0
        if self._refusals > 1 and self._refusals % TRIES_PER_OFFER:
            self._refusals += 1
            raise Refused(why)
        try:
            yield
        except Refused as refusal:
            self._refusals, self._refused = self._refusals + 1, (value, str(refusal))
            raise
        self._refusals = 0

    def _read(self) -> str:
        value = self._secret.read(self._folder)
        if not (value.isascii() and value.isprintable()):
            raise Invalid("A password or key must be one line of ASCII characters.")
        return value
