"""The sender's part of `shop.toml`."""

from collections.abc import Mapping
from typing import Self

from pydantic import ConfigDict, model_validator

from counterfoil_sender.adapters import AdapterSettings
from counterfoil_sender.mail.settings import MailTables
from counterfoil_sender.staff_webhook import StaffWebhookSettings
from counterfoil_shop.accounts import ChannelAddress, SandboxSection, ShopWithChannels


class ChannelSettings(ChannelAddress, MailTables):
    model_config = ConfigDict(extra="forbid")

    @property
    def tables(self) -> dict[str, AdapterSettings]:
        return {name: value for name, value in self if isinstance(value, AdapterSettings)}

    @model_validator(mode="after")
    def _has_one_way_out(self) -> Self:
        if sum(table.sends for table in self.tables.values()) != 1:
            raise ValueError("should have one table to send with: smtp, resend or twilio")
        return self


class Settings(ShopWithChannels):
    channels: Mapping[str, ChannelSettings] = {}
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
