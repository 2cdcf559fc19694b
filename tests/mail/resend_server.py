"""Resend's API as its documentation has it: keys, idempotency for 24 hours, and errors."""

import json
from datetime import timedelta
from uuid import uuid4

KEY, SENDING_KEY = "re_full", "re_sending"
LOSE_ANSWER = "lose answer"


def answer(status, headers=None, **body):
    return status, {"Content-Type": "application/json"} | (headers or {}), json.dumps(body).encode()


def error(status, name, headers=None):
    return answer(status, headers, statusCode=status, name=name, message="This concerns dana@example.com.")


class Resend:
    """Give it to `web_server`. `faults` meet the next sends in turn: an answer to give instead, or `LOSE_ANSWER`."""

    def __init__(self, clock):
        self.clock, self.posts, self.faults = clock, [], []
        self.emails, self.last_event, self.domain_status = [], "sent", "verified"
        self.records = {"SPF": "verified", "DKIM": "verified", "Receiving": "pending"}
        self._by_key = {}

    def __call__(self, request):
        key = request.headers["Authorization"].removeprefix("Bearer ")
        if key not in (KEY, SENDING_KEY):
            return error(403, "invalid_api_key")
        if (request.method, request.path) == ("POST", "/emails"):
            self.posts.append(request)
            fault = self.faults.pop(0) if self.faults else None
            if fault == LOSE_ANSWER:
                self._send(request)
                return None
            return fault or self._send(request)
        if key == SENDING_KEY:
            return error(401, "restricted_api_key")
        if request.path == "/domains":
            return answer(200, data=[{"id": "d1", "name": "spoke.example", "status": self.domain_status}])
        if request.path == "/domains/d1":
            return answer(200, records=[{"record": kind, "status": status} for kind, status in self.records.items()])
        if request.path.removeprefix("/emails/") in [it["id"] for it in self.emails]:
            return answer(200, last_event=self.last_event)
        return error(404, "not_found")

    def _send(self, request):
        key, payload = request.headers["Idempotency-Key"] or uuid4(), json.loads(request.body)
        if key not in self._by_key or self.clock() >= self._by_key[key][0] + timedelta(hours=24):
            self.emails.append(payload | {"id": str(uuid4())})
            self._by_key[key] = self.clock(), payload, self.emails[-1]["id"]
        _, first, email_id = self._by_key[key]
        return answer(200, id=email_id) if payload == first else error(409, "invalid_idempotent_request")
