"""Which account a reply goes out from. The account is part of what a clerk approves."""

from collections.abc import Mapping
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from counterfoil_shop.contacts import Channel, Contact, parse_contact
from counterfoil_shop.settings_file import Section
from counterfoil_shop.shop import Shop, Text

SANDBOX_ACCOUNT = "sandbox"
NO_ACCOUNT = "none"


class SandboxSection(Section):
    """The sandbox plays this guarantee and the sender relies on it, so both read it."""

    guarantee: Literal["safe_replay", "status_lookup", "none"] = "safe_replay"


class ChannelAddress(BaseModel):
    """The rest of a `[channels.NAME]` table is the sender's."""

    model_config = ConfigDict(frozen=True)

    sends_from: Text = Field(alias="from")
    branches: tuple[Text, ...] = ()
    """Empty for all of them."""


class ShopWithChannels(Shop):
    channels: Mapping[str, ChannelAddress] = {}

    @model_validator(mode="after")
    def _leave_no_doubt(self) -> Self:
        taken: dict[object, str] = {}
        for name, channel in self.channels.items():
            if parse_contact(channel.sends_from, self.country) is None:
                raise ValueError(f"`channels.{name}.from` is neither a phone number nor an email address")
            if unknown := [it for it in channel.branches if not self.branch_key(it)]:
                raise ValueError(f'`channels.{name}.branches` names "{unknown[0]}", which is not a branch')
            address = self.address_of(name)
            if (other := taken.setdefault(address, name)) != name:
                raise ValueError(f"The channels {other} and {name} have the same `from`. Make them one")
            for branch in self.branches_of(name):
                if (other := taken.setdefault((branch, address.channel), name)) != name:
                    raise ValueError(
                        f"The channels {other} and {name} both send {address.channel} for {branch}. "
                        "Give each its own `branches`"
                    )
        return self

    def address_of(self, name: str) -> Contact:
        """A channel's own number or mailbox, which is also the name of its account."""
        address = parse_contact(written := self.channels[name].sends_from, self.country)
        if address is None:
            raise LookupError(name)
        # Approvals and bookmarks hold the name, so an international domain stays as it is written.
        return Contact(Channel.EMAIL, written.strip().lower()) if address.channel is Channel.EMAIL else address

    def branches_of(self, name: str) -> tuple[str, ...]:
        """The branches that reply through a channel. The first gets what nothing ties to another."""
        written = self.channels[name].branches or self.branches
        return tuple(key for it in written if (key := self.branch_key(it)))

    def sharing_with(self, branch: str, channel: str) -> tuple[str, ...]:
        """The branches that have this one's mailbox or number, itself included."""
        groups = (self.branches_of(name) for name in self.channels if self.address_of(name).channel == channel)
        return next((it for it in groups if branch in it), (branch,))

    def account_for(self, branch: str, channel: str) -> str:
        """Once a shop has a real channel nothing goes to the sandbox, where it would pass for sent."""
        for name in self.channels:
            if (address := self.address_of(name)).channel == channel and branch in self.branches_of(name):
                return address.address
        return NO_ACCOUNT if self.channels else SANDBOX_ACCOUNT
