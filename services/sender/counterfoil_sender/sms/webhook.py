"""Reads what Twilio posts: customers' texts, and the statuses of ours."""

from collections.abc import Sequence
from urllib.parse import parse_qsl, urlencode

from twilio.request_validator import RequestValidator

from counterfoil_sender.adapters import Line
from counterfoil_sender.credentials import Credential
from counterfoil_sender.news import News
from counterfoil_sender.providers import Post
from counterfoil_sender.sms import outcomes
from counterfoil_sender.sms.inbound import UNKNOWN_MEDIA, Text, news_in

PATH = "/twilio"
RETRIES = "#rc=3&rp=ct,rt,5xx"
"""Without this ending on an address, Twilio does not repeat a post that timed out or could not be stored."""


class TwilioWebhook:
    answer = "<Response/>"
    """Empty TwiML. A message in it would reach the customer unapproved."""
    answer_type = "text/xml"

    def __init__(self, line: Line, token: Credential) -> None:
        self.url = line.public_url + PATH
        self._line = line
        self._token = token

    def status_url(self, operation_id: str) -> str:
        """The signature covers the id, so a callback is a receipt even if the answer to the send was lost."""
        return f"{self.url}?{urlencode({'operation': operation_id})}{RETRIES}"

    def read(self, post: Post) -> Sequence[News] | None:
        form = dict(parse_qsl(post.body.decode(errors="replace"), keep_blank_values=True))
        if not self._is_signed(post, form) or not (sid := form.get("MessageSid")):
            return None
        if operation_id := dict(parse_qsl(post.query)).get("operation"):
            status, code = form.get("MessageStatus", ""), form.get("ErrorCode")
            return [outcomes.report(operation_id, sid, status, code, self._line.clock())]
        if form.get("To") != self._line.address:
            return None
        media = [form.get(f"MediaContentType{n}", UNKNOWN_MEDIA) for n in range(int(form.get("NumMedia") or 0))]
        return news_in(Text(sid, form.get("From", ""), form.get("Body", ""), media), self._line.branch)

    def _is_signed(self, post: Post, form: dict[str, str]) -> bool:
        """Twilio signed the public address. The host and path that reach us are whatever the proxy made of it."""
        url = f"{self.url}?{post.query}" if post.query else self.url
        signature = post.headers.get("x-twilio-signature", "")
        return bool(RequestValidator(self._token.current()).validate(url, form, signature))  # type: ignore[no-untyped-call]
