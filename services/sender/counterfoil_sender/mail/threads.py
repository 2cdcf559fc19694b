"""Message ids: other people's, which make a thread, and ours, which lead from a bounce back to its operation."""

import re
from collections.abc import Iterable

from counterfoil_shop.contacts import in_punycode

MOST_REFERENCES = 20
OPERATION_HEADER = "X-Counterfoil-Operation"
"""It outlasts relays that replace the Message-ID."""

# Printable ASCII with no space, so that no id can end its header line or start another.
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_OURS = r"<counterfoil\.([\w-]+)@"
# Anchored to their headers, since a returned message also names our earlier ones among its references.
_RETURNED = re.compile(rf"^[> \t]*(?:{OPERATION_HEADER}:\s*([\w-]+)|Message-ID:\s*{_OURS})", re.I | re.M)


def message_id(operation_id: str, sent_from: str) -> str:
    return f"<counterfoil.{operation_id}@{domain_of(sent_from)}>"


def domain_of(address: str) -> str:
    return in_punycode(address).rpartition("@")[2]


def thread(*headers: str) -> list[str]:
    """The ids in the headers, oldest first. A long thread keeps its first and its latest."""
    ids = _each_at_its_last_place(_MESSAGE_ID.findall(" ".join(headers)))
    return ids[:1] + ids[1:][1 - MOST_REFERENCES :]


def operation_reported(report_text: str, answered_ids: list[str]) -> str | None:
    """The operation whose message a delivery report returns, or else answers."""
    if returned := _RETURNED.search(report_text):
        return returned[1] or returned[2]
    answered = re.match(_OURS, answered_ids[-1]) if answered_ids else None
    return answered[1] if answered else None


def _each_at_its_last_place(ids: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(reversed(list(ids))))[::-1]
