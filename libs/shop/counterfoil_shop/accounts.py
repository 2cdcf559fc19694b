"""Which account a reply goes out from. The name is part of what a clerk approves."""

from typing import Literal

from counterfoil_shop.settings_file import Section

SANDBOX_ACCOUNT = "sandbox"


class SandboxSection(Section):
    """The sandbox plays this guarantee and the sender relies on it, so both read it."""

    guarantee: Literal["safe_replay", "status_lookup", "none"] = "safe_replay"
