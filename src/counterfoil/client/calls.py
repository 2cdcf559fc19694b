"""What every group of the client's methods shares."""

import uuid

from counterfoil.connection import Connection


class Calls:
    def __init__(self, address: str, token: str | None, *, timeout: float = 30, retry_for: float = 10) -> None:
        """Each call has `timeout` seconds, and one that meets `Unavailable` is repeated for `retry_for` seconds."""
        self._use(Connection(address, token, timeout=timeout, retry_for=retry_for))

    def _use(self, connection: Connection) -> None:
        self._connection = connection
        self._call = connection.call


def write_id(given: str) -> str:
    return given or str(uuid.uuid4())
