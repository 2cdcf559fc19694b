"""The sandbox's part of `shop.toml`."""

from counterfoil_shop.accounts import SandboxSection
from counterfoil_shop.shop import Shop


class Settings(Shop):
    sandbox: SandboxSection = SandboxSection()
