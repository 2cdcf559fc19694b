"""The sender's part of `shop.toml`."""

from pydantic import BaseModel

from counterfoil_shop.accounts import SandboxSection


class Settings(BaseModel):
    sandbox: SandboxSection = SandboxSection()
