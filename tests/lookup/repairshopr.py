"""A server on loopback that follows RepairShopr's published contract."""

import json
import math
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.lookup.shop import SETTINGS

KEY = "T1234-abcdef"
PAGE_SIZE = 25
LOCATIONS = {"Main Street": 11, "West Side": 12, "Warehouse": 13, None: None}
HANG = object()

FAULTS = {
    "login page": ((200, {}, "\n<!DOCTYPE html><title>Sign in</title>"), "login page"),
    "redirect to the login page": ((302, {"Location": "/users/sign_in"}, ""), "login page"),
    "empty reply": ((200, {}, ""), "empty"),
    "cut-off reply": ((200, {}, '{"tickets": [{"id": 7, "num'), "malformed"),
    "reply of another shape": ((200, {}, '{"error": "Dana"}'), "malformed"),
    "429": ((429, {}, ""), "limit on requests"),
    "revoked key": ((401, {}, '{"error": "Not authorized"}'), "refused the key"),
    "outage": ((503, {}, "<h1>Back soon</h1>"), "error 503"),
    "timeout": (HANG, "did not answer in time"),
}
"""What the server does, and what the clerk is told."""


class Account:
    def __init__(self):
        self.url = ""
        self.tickets, self.customers, self.requests = [], {}, []
        self.faults = {}
        """By a part of the path."""
        self.closing = threading.Event()

    def settings(self, timeout_seconds=8):
        shop = re.sub(r"source = .*?(?=\[orders\.stages\])", 'id_formats = ["BK-####"]\n', SETTINGS, flags=re.DOTALL)
        table = f'url = "{self.url}"\nkey = {{ env = "REPAIRSHOPR_KEY" }}\ntimeout_seconds = {timeout_seconds}\n'
        return f"{shop}\n[orders.repairshopr]\n{table}"

    def add(self, number=1001, status="Ready", location="Main Street", customer=1, **details):
        self.customers[customer] = {
            "id": customer,
            "fullname": "Dana Whitlock",
            "email": "dana@example.com",
            "phone": "6145550100",
            "mobile": "6145550101",
            "get_sms": True,
            "opt_out": False,
            "no_email": False,
            "online_profile_url": "https://example.com/my_profile?portal_key=private",
        } | details
        ticket = {
            "id": 70_000 + len(self.tickets),
            "number": number,
            "subject": "red tandem",
            "status": status,
            "customer_id": customer,
            "updated_at": "2026-03-02T09:30:00.034-05:00",
            "due_date": "2026-03-09T09:30:00.016-05:00",
            "location_id": LOCATIONS[location],
            "location_name": location,
            "properties": {"Bike": "Dawes Galaxy", "Promised for": "2026-03-06 15:00"},
            "comments": [{"body": "private", "hidden": True}],
        }
        self.tickets.append(ticket)
        return ticket

    def answer(self, target, authorization):
        self.requests.append(target)
        path, filters = urlsplit(target).path.removeprefix("/api/v1/"), dict(parse_qsl(urlsplit(target).query))
        if fault := next((fault for part, fault in self.faults.items() if part in path), None):
            return fault
        if authorization != f"Bearer {KEY}":
            return FAULTS["revoked key"][0]
        page = int(filters.pop("page", 1))
        if path == "tickets":
            # Matching numbers loosely keeps the caller from relying on the filter.
            number = filters.pop("number", "")
            found = [it for it in self.tickets if all(str(it[key]) == value for key, value in filters.items())]
            listed = [{key: it[key] for key in it.keys() - {"contact", "ticket_fields"}} for it in found]
            return _page(path, [it for it in listed if number in str(it["number"])], page)
        if path == "customers":
            wanted = filters.get("email") or filters.get("query", "")
            return _page(path, [it for it in self.customers.values() if wanted in json.dumps(it).lower()], page)
        for ticket in self.tickets:
            if path == f"tickets/{ticket['id']}":
                full = {key: value for key, value in ticket.items() if key != "location_name"}
                return 200, {}, json.dumps({"ticket": full | {"customer": self.customers[ticket["customer_id"]]}})
        return 404, {}, '{"message": "Not found"}'


def _page(name, found, page):
    meta = {"total_pages": math.ceil(len(found) / PAGE_SIZE), "page": page}
    return 200, {}, json.dumps({name: found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], "meta": meta})


@contextmanager
def running_account():
    account = Account()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if (answer := account.answer(self.path, self.headers["Authorization"])) is HANG:
                account.closing.wait()
                return
            status, headers, body = answer
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        account.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield account
        finally:
            account.closing.set()
            server.shutdown()
