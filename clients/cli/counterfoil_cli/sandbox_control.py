"""The sandbox provider's controls, which are HTTP and JSON."""

import json
from contextlib import closing
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any

from counterfoil.errors import Invalid, Unavailable

TIMEOUT_SECONDS = 10


@dataclass(frozen=True)
class SandboxControl:
    address: str
    key: str

    def messages(self) -> list[dict[str, str]]:
        return list(self._request("GET", "/messages")["messages"])

    def add_fault(self, fault: str) -> None:
        self._request("POST", "/faults", {"fault": fault})

    def write_as_customer(self, message: dict[str, str]) -> None:
        self._request("POST", "/inbound", message)

    def _request(self, method: str, path: str, body: dict[str, str] | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        try:
            # Unlike urllib, this never hands the key to a proxy named in the environment.
            with closing(HTTPConnection(self.address, timeout=TIMEOUT_SECONDS)) as connection:
                connection.request(method, path, json.dumps(body) if body else None, headers)
                response = connection.getresponse()
                answer = json.loads(response.read() or "{}")
        except (OSError, HTTPException, ValueError):
            raise Unavailable("The sandbox cannot be reached.") from None
        if response.status >= HTTPStatus.BAD_REQUEST:
            refusal = Unavailable if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR else Invalid
            raise refusal(answer.get("error", f"The sandbox answered {response.status} {response.reason}."))
        return answer
