"""The pieces of an email: its headers, and its parts as bytes or text."""

from collections.abc import Iterator
from email import policy
from email.message import EmailMessage, Message
from email.utils import getaddresses
from typing import cast

from bs4 import UnicodeDammit

MAX_HEADER = 10_000


def header(mail: Message, name: str) -> str:
    """Decoded and on one line. Read as free text, since the strict parsers fail on what some programs write."""
    written = "".join(_raw(mail, name)[:1])[-MAX_HEADER:]
    return " ".join(storable(policy.default.header_fetch_parse("Comments", written)).split())


def addresses(mail: Message, name: str) -> list[str]:
    """Parsed before anything is decoded, so that an encoded name cannot pass for an address."""
    written = [it[:MAX_HEADER].encode(errors="surrogateescape").decode(errors="replace") for it in _raw(mail, name)]
    found = [address for _, address in getaddresses(written)]
    # An unquoted name may itself look like an address.
    return [it.lower() for it in sorted(found, key=lambda it: f"<{it}>" not in "".join(written))]


def children(part: EmailMessage) -> list[EmailMessage]:
    """An attached email has none: it is one file, and nothing in it is the customer's message."""
    return cast(list[EmailMessage], list(part.iter_parts())) if part.get_content_maintype() == "multipart" else []


def leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    if inner := children(part):
        for child in inner:
            yield from leaves(child)
    else:
        yield part


def is_body(leaf: EmailMessage) -> bool:
    """A multipart is a leaf only if its boundaries are missing, and is then best shown as it stands."""
    is_text = leaf.get_content_type() in ("text/plain", "text/html") or leaf.get_content_maintype() == "multipart"
    return is_text and not (leaf.is_attachment() or leaf.get_filename())


def content_of(leaf: EmailMessage) -> bytes:
    if leaf.is_multipart():
        return b"".join(it.as_bytes() for it in cast(list[EmailMessage], leaf.get_payload()))
    return cast(bytes, leaf.get_payload(decode=True) or b"")


def decoded(leaf: EmailMessage) -> str:
    encodings = [leaf.get_content_charset("utf-8"), "utf-8", "windows-1252"]
    return storable(UnicodeDammit(content_of(leaf), encodings).unicode_markup or "")


def storable(text: str) -> str:
    """Without lone surrogates, which some encodings can spell and no store takes."""
    return text.encode(errors="replace").decode()


def _raw(mail: Message, name: str) -> list[str]:
    return [value for key, value in mail.raw_items() if key.lower() == name.lower()]
