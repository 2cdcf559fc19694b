"""Twilio's end of the wire, as its documents describe it, and the shop's reverse proxy. It uses none of the SDK."""

import base64
import hmac
import json
import re
import threading
from datetime import date
from email.utils import format_datetime, parsedate_to_datetime
from urllib.parse import parse_qsl, urldefrag, urlencode, urlsplit

import httpx

from tests.lookup.shop import PHONE
from tests.support.ports import free_port

ACCOUNT = "AC" + "0" * 32
TOKEN = "the-auth-token"
NUMBER = "+16145550190"
WEST_NUMBER = "+16145550191"
PUBLIC_URL = "https://shop.example.com/hooks"
WEBHOOK = f"{PUBLIC_URL}/twilio"
PAGE_SIZE = 3
"""Smaller than what is asked for, so that every test with a few messages pages."""


def channel(api_url, name="texts", number=NUMBER, more="", **table):
    table = {"account_sid": f'"{ACCOUNT}"', "auth_token": '{ env = "SHOP_TWILIO_TOKEN" }'} | table
    lines = "".join(f"{key} = {value}\n" for key, value in table.items())
    return f'\n[channels.{name}]\nfrom = "{number}"\n{more}\n[channels.{name}.twilio]\napi_url = "{api_url}"\n{lines}'


def signature(url, form, token=TOKEN):
    signed = url + "".join(name + form[name] for name in sorted(form))
    return base64.b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()


def answer(status, content):
    return status, {"Content-Type": "application/json"}, json.dumps(content).encode()


def page_of(key, records):
    return answer(200, {key: records, "meta": {"key": key, "next_page_url": None}})


def error(status, code):
    return answer(status, {"code": code, "message": f"Something about {PHONE}.", "more_info": "", "status": status})


class FakeTwilio:
    def __init__(self, clock):
        self.clock, self.token, self.listener_port = clock, TOKEN, free_port()
        self.account = {"sid": ACCOUNT, "status": "active", "type": "Full"}
        self.number = {
            "phone_number": NUMBER,
            "capabilities": {"voice": True, "sms": True, "mms": True},
            "sms_url": f"{WEBHOOK}#rc=3&rp=ct,rt,5xx",
            "sms_method": "POST",
            "sms_application_sid": "",
        }
        self.services = []
        """Messaging Services, each with the `numbers` that it holds."""
        self.messages, self.opted_out = [], set()
        self.requests = []
        """The form of every request to send, whatever became of it."""
        self.faults = []
        """Each meets one request to send. It is given `take`, which makes the message and returns the usual answer."""
        self.listings, self.fetches, self.pages_fail = 0, 0, False
        self._callbacks, self._lock = {}, threading.Lock()

    @property
    def taken(self):
        return [it for it in self.messages if it["direction"] == "outbound-api"]

    # What customers and networks do

    def receive(self, body, sender=PHONE, to=NUMBER, media=0):
        """A text reaches Twilio, and so its listing. `post_text` is what tells the shop."""
        if body.upper() in ("STOP", "CANCEL"):
            self.opted_out.add((sender, to))
        if body.upper() in ("START", "YES"):
            self.opted_out.discard((sender, to))
        return self._add("inbound", "received", sender, to, body, media)

    def form_of(self, message):
        media = {f"MediaContentType{n}": "image/jpeg" for n in range(int(message["num_media"]))}
        names = {"MessageSid": "sid", "From": "from", "To": "to", "Body": "body", "NumMedia": "num_media"}
        return {name: message[key] for name, key in names.items()} | media | {"AccountSid": ACCOUNT, "FromCity": ""}

    def post_text(self, message):
        return self.post(WEBHOOK, self.form_of(message))

    def text(self, *message, **more):
        return self.post_text(self.receive(*message, **more))

    def call_back(self, message, status, code=None):
        form = {"MessageSid": message["sid"], "MessageStatus": status, "AccountSid": ACCOUNT, "From": message["from"]}
        return self.post(self._callbacks[message["sid"]], form | ({"ErrorCode": str(code)} if code else {}))

    def post(self, url, form, headers=None, strip=PUBLIC_URL):
        """Signed for `url`, and passed on as a proxy would: over plain HTTP, to another host, without the prefix."""
        url = urldefrag(url).url
        assert url.startswith(f"{strip}/")
        headers = {"X-Twilio-Signature": signature(url, form)} if headers is None else headers
        local = f"http://127.0.0.1:{self.listener_port}{url.removeprefix(strip)}"
        return httpx.post(local, data=form, headers=headers, trust_env=False, verify=False, timeout=30)

    # The API

    def __call__(self, request):
        if request.headers["Authorization"] != "Basic " + base64.b64encode(f"{ACCOUNT}:{self.token}".encode()).decode():
            return error(401, 20003)
        url = urlsplit(request.path)
        query = dict(parse_qsl(url.query))
        match request.method, url.path.removeprefix(f"/2010-04-01/Accounts/{ACCOUNT}"):
            case "POST", "/Messages.json":
                self.requests.append(form := dict(parse_qsl(request.body.decode())))
                return self.faults.pop(0)(lambda: self._create(form)) if self.faults else self._create(form)
            case "GET", "/Messages.json":
                return self._list(url.path, query)
            case "GET", ".json":
                return answer(200, self.account)
            case "GET", "/IncomingPhoneNumbers.json":
                found = [self.number] * (query["PhoneNumber"] in self.number["phone_number"])
                return answer(200, {"incoming_phone_numbers": found, "next_page_uri": None})
            case "GET", "/v1/Services":
                return page_of("services", [it | {"sid": f"MG{n}"} for n, it in enumerate(self.services)])
            case "GET", path if service := re.fullmatch(r"/v1/Services/MG(\d+)/PhoneNumbers", path):
                numbers = self.services[int(service[1])]["numbers"]
                return page_of("phone_numbers", [{"phone_number": it} for it in numbers])
            case "GET", path if sid := re.fullmatch(r"/Messages/(\w+)\.json", path):
                self.fetches += 1
                return next((answer(200, it) for it in self.messages if it["sid"] == sid[1]), error(404, 20404))
        return error(404, 20404)

    def _create(self, form):
        if (form["To"], form["From"]) in self.opted_out:
            return error(400, 21610)
        message = self._add("outbound-api", "queued", form["From"], form["To"], form["Body"])
        self._callbacks[message["sid"]] = form.get("StatusCallback")
        return answer(201, message)

    def _add(self, direction, status, sender, to, body, media=0):
        now = format_datetime(self.clock())
        with self._lock:
            message = {"sid": f"SM{len(self._callbacks):032x}", "direction": direction, "status": status}
            message |= {"from": sender, "to": to, "body": body, "num_media": str(media), "error_code": None}
            message |= {"date_created": now, "date_sent": now if direction == "inbound" else None}
            self._callbacks[message["sid"]] = None
            self.messages.append(message)
        return message

    def _list(self, path, query):
        """Newest first, and by whole days."""
        self.listings += "PageToken" not in query and query["To"] == NUMBER
        if "PageToken" in query and self.pages_fail:
            return error(500, 20500)
        first_day = date.fromisoformat(query["DateSent>"][:10])
        found = [
            it
            for it in self.messages[::-1]
            if it["to"] == query["To"]
            and it["sid"] < query.get("PageToken", "Z")
            and it["date_sent"]
            and parsedate_to_datetime(it["date_sent"]).date() >= first_day
        ]
        page, rest = found[:PAGE_SIZE], found[PAGE_SIZE:]
        following = f"{path}?{urlencode(query | {'PageToken': page[-1]['sid']})}" if rest else None
        return answer(200, {"messages": page, "page_size": PAGE_SIZE, "next_page_uri": following})
