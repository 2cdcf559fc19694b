"""What a customer's text amounts to: a message for the desk, an opt-out or opt-in, or both. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from counterfoil_sender.news import Attachment, Consent, InboundMessage, News
from counterfoil_sender.sms.account import NAME
from counterfoil_shop.keywords import CANCEL, YES, consent_in

UNKNOWN_MEDIA = "application/octet-stream"

_ALSO_ABOUT_AN_ORDER = {CANCEL: False, YES: True}
_LEFT_OUT = "Files sent by text are not fetched. It can be opened in Twilio's message log."


@dataclass(frozen=True)
class Text:
    sid: str
    sender: str
    body: str
    media_types: Sequence[str]
    at: datetime | None = None
    """A webhook does not say."""


def news_in(text: Text, branch: str) -> list[News]:
    """The ids are the same whether the text came by webhook or in a listing, so it is heard once."""
    keyword = consent_in(text.body)
    news: list[News] = []
    # "Stop!" can mean nothing else. "Cancel!" can, and must not block replies where Twilio has not.
    if (given := _ALSO_ABOUT_AN_ORDER.get(text.body.strip().casefold(), keyword)) is not None:
        news.append(Consent(f"{NAME}:{text.sid}:consent", text.sender, given, text.at, is_ambiguous=keyword is None))
    if keyword is None or text.media_types:
        files = (Attachment(f"File {n}", kind, 0, left_out=_LEFT_OUT) for n, kind in enumerate(text.media_types, 1))
        message = InboundMessage(
            f"{NAME}:{text.sid}", branch, text.sender, "", text.body, attachments=tuple(files), arrived_at=text.at
        )
        news.append(message)
    return news
