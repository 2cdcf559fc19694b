"""The people who act on tasks."""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    CLERK = "clerk"
    MANAGER = "manager"
    OWNER = "owner"


@dataclass(frozen=True)
class Actor:
    """Who did something, as they were called at the time."""

    staff_id: str
    name: str


COUNTERFOIL = Actor("", "Counterfoil")
CUSTOMER = Actor("", "Customer")


@dataclass(frozen=True)
class Staff:
    id: str
    name: str
    role: Role
    branches: tuple[str, ...]
    """Empty for an owner, who has them all."""
    active: bool = True
    has_password: bool = False

    @property
    def actor(self) -> Actor:
        return Actor(self.id, self.name)
