"""The sender's part of `shop.toml`."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import ConfigDict, Field, HttpUrl, field_validator, model_validator

from counterfoil_sender.adapters import AdapterSettings
from counterfoil_sender.mail.imap import ImapSettings
from counterfoil_sender.mail.resend import ResendSettings
from counterfoil_sender.mail.smtp import SmtpSettings
from counterfoil_sender.sms.settings import TwilioSettings
from counterfoil_sender.staff_webhook import StaffWebhookSettings
from counterfoil_shop.accounts import ChannelAddress, SandboxSection, ShopWithChannels
from counterfoil_shop.settings_file import Section


class ChannelSettings(ChannelAddress):
    model_config = ConfigDict(extra="forbid")

    smtp: SmtpSettings | None = None
    resend: ResendSettings | None = None
    imap: ImapSettings | None = None
    twilio: TwilioSettings | None = None

    @property
    def tables(self) -> dict[str, AdapterSettings]:
        return {name: value for name, value in self if isinstance(value, AdapterSettings)}

    @model_validator(mode="after")
    def _has_one_way_out(self) -> Self:
        if sum(table.sends for table in self.tables.values()) != 1:
            raise ValueError("should have one table to send with: smtp, resend or twilio")
        return self


class WebhookSettings(Section):
    public_url: HttpUrl
    """Where the shop's reverse proxy takes providers' posts."""
    port: Annotated[int, Field(ge=1, le=65535)] = 8401
    """Where the proxy passes them, on loopback."""

    @field_validator("public_url")
    @classmethod
    def _can_be_posted_to(cls, url: HttpUrl) -> HttpUrl:
        if url.scheme != "https" or url.username or url.query is not None or url.fragment is not None:
            raise ValueError("should be https://, a host and perhaps a path, with nothing else")
        if "_" in (url.host or ""):
            raise ValueError("has an underscore in its host, which Twilio refuses")
        return url


class Settings(ShopWithChannels):
    channels: Mapping[str, ChannelSettings] = {}
    webhooks: WebhookSettings | None = None
    staff_webhook: StaffWebhookSettings | None = None
    sandbox: SandboxSection = SandboxSection()

    @model_validator(mode="after")
    def _tables_suit_their_addresses(self) -> Self:
        for name, channel in self.channels.items():
            for key, table in channel.tables.items():
                if table.carries != self.address_of(name).channel:
                    raise ValueError(f"`channels.{name}.{key}` carries {table.carries}, which its `from` does not suit")
        for branch in self.staff_webhook.branch_urls if self.staff_webhook else ():
            if not self.branch_key(branch):
                raise ValueError(f'`staff_webhook.branch_urls` names "{branch}", which is not a branch')
        return self
