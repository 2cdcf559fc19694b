"""The table of a channel that carries texts."""

import re
from functools import partial
from typing import Annotated

from pydantic import Field, HttpUrl, field_validator

from counterfoil_sender.adapters import Adapter, AdapterSettings, Line
from counterfoil_sender.credentials import Credential
from counterfoil_sender.sms.account import Account
from counterfoil_sender.sms.diagnosis import diagnose, number_that_texts
from counterfoil_sender.sms.feed import TwilioFeed
from counterfoil_sender.sms.outbound import TwilioProvider
from counterfoil_sender.sms.webhook import TwilioWebhook
from counterfoil_shop.contacts import Channel
from counterfoil_shop.hosts import can_be_told_a_secret
from counterfoil_shop.secrets import Secret


class TwilioSettings(AdapterSettings):
    carries = Channel.SMS
    fetches = "Customers' texts and delivery reports"

    account_sid: str
    auth_token: Secret
    """The account's own token and not an API key, since Twilio signs webhooks with it."""
    api_url: HttpUrl = HttpUrl("https://api.twilio.com")
    timeout_seconds: Annotated[float, Field(gt=0, le=60)] = 8
    """For connecting and again for the answer. Twice the default is within the orchestrator's deadline."""
    poll_seconds: Annotated[float, Field(gt=0, le=3600)] = 20

    @field_validator("account_sid")
    @classmethod
    def _names_an_account(cls, sid: str) -> str:
        if not re.fullmatch("AC[0-9a-fA-F]{32}", sid):
            raise ValueError("should be the Account SID from Twilio's console: AC and 32 more characters")
        return sid

    @field_validator("api_url")
    @classmethod
    def _keeps_the_token_private(cls, url: HttpUrl) -> HttpUrl:
        if not can_be_told_a_secret(url.scheme, url.host):
            raise ValueError("should start with https://, since the auth token goes to it")
        return url

    def open(self, line: Line) -> Adapter:
        token = Credential(self.auth_token, line.folder)
        account = Account(self.account_sid, token, str(self.api_url), self.timeout_seconds)
        webhook = TwilioWebhook(line, token) if line.public_url else None
        return Adapter(
            test=partial(diagnose, account, line.address, webhook),
            provider=TwilioProvider(account, line, webhook),
            feed=TwilioFeed(account, line, self.poll_seconds),
            webhook=webhook,
            credential=token,
            test_sending=partial(number_that_texts, account, line.address),
        )
