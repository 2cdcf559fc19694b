"""The files that came with an email. They are kept or listed, and never opened."""

from collections.abc import Sequence
from dataclasses import replace
from email.message import EmailMessage
from mimetypes import guess_extension

from counterfoil_sender.mail.reading.parts import content_of, is_body, leaves, storable
from counterfoil_sender.news import Attachment

MAX_BYTES = 25_000_000
MOST_KEPT = 20
MOST_LISTED = 100
MAX_NAME = 200

_IN_THE_MAILBOX = "It is still in the mailbox."
_TOO_LARGE = f"Not kept, as one email's files may come to {MAX_BYTES // 1_000_000} MB. {_IN_THE_MAILBOX}"
_TOO_MANY = f"Not kept, as one email may have {MOST_KEPT} files. {_IN_THE_MAILBOX}"
_CUT = f"Not kept, as the email is too large to fetch whole. {_IN_THE_MAILBOX}"


def whole(name: str, media_type: str, content: bytes) -> Attachment:
    return Attachment(name, media_type, len(content), content)


def files_in(mail: EmailMessage, *, is_cut: bool) -> list[Attachment]:
    """`is_cut` says that only the start of the mail was fetched, so that its last part is incomplete."""
    parts = list(leaves(mail))
    files = [_file(it) for it in parts if not is_body(it)]
    if is_cut:
        if not is_body(parts[-1]):
            files[-1] = _left_out(files[-1], _CUT)
        files.append(Attachment("The rest of the email", "", 0, left_out=_CUT))
    return files


def within_limits(files: Sequence[Attachment]) -> tuple[Attachment, ...]:
    listed: list[Attachment] = []
    for file in files[:MOST_LISTED]:
        kept = [it.size for it in listed if not it.left_out]
        why = _TOO_MANY if len(kept) == MOST_KEPT else _TOO_LARGE if sum(kept) + file.size > MAX_BYTES else ""
        listed.append(_left_out(file, why) if why and not file.left_out else file)
    if rest := files[MOST_LISTED:]:
        listed.append(Attachment(f"{len(rest)} more", "", sum(it.size for it in rest), left_out=_TOO_MANY))
    return tuple(listed)


def _file(leaf: EmailMessage) -> Attachment:
    media_type = storable(leaf.get_content_type())[:MAX_NAME]
    name = leaf.get_filename() or f"attachment{guess_extension(media_type) or ''}"
    return whole(storable(name).replace("\\", "/").rpartition("/")[2][-MAX_NAME:], media_type, content_of(leaf))


def _left_out(file: Attachment, why: str) -> Attachment:
    return replace(file, content=b"", left_out=why)
