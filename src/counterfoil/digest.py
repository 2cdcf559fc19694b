"""The digest that an approval binds to. The orchestrator and the sender each compute it for themselves."""

import hashlib
import json
from dataclasses import asdict, dataclass


def digest_of(value: object) -> str:
    """SHA-256 of canonical JSON, in which no two different values are spelled alike."""
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return hashlib.sha256(canonical.encode()).hexdigest()


@dataclass(frozen=True)
class Envelope:
    """Everything that a clerk approves. Stored approvals depend on these fields and their names."""

    task_id: str
    version: int
    channel: str
    account: str
    recipient: str
    subject: str
    text: str
    facts_digest: str
    references: str = ""
    """The message ids of the email thread that it continues, separated by spaces. It answers the last one."""
    manual: bool = False
    """A person sends it, and not a program. The approval decides that, so the digest that it binds to leaves it out."""

    @property
    def digest(self) -> str:
        return digest_of({name: value for name, value in asdict(self).items() if name != "manual"})
