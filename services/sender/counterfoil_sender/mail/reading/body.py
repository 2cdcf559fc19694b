"""An email's text, with whatever it quotes marked by ">"."""

import re
from email.message import EmailMessage

from counterfoil_sender.mail.reading.html import text_of_html
from counterfoil_sender.mail.reading.parts import children, decoded, is_body

_SIGNATURE_MARK = "-- "


def text_of(part: EmailMessage) -> str:
    if inner := children(part):
        texts = filter(None, map(text_of, inner))
        # Alternatives come plainest first. Other parts follow each other, as text does around a photo.
        return next(texts, "") if part.get_content_subtype() == "alternative" else "\n\n".join(texts)
    if not is_body(part):
        return ""
    text = re.sub(r"\r\n?", "\n", decoded(part))
    if part.get_content_subtype() == "html":
        text = text_of_html(text)
    elif _says(part, "format", "flowed"):
        text = _unflowed(text, delete_space=_says(part, "delsp", "yes"))
    return text.strip()


def _says(part: EmailMessage, parameter: str, value: str) -> bool:
    return str(part.get_param(parameter)).lower() == value


def _unflowed(text: str, *, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space runs on into the next, if that is quoted as deeply."""
    paragraphs: list[tuple[int, list[str]]] = []
    runs_on = False
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        words = line[depth:].removeprefix(" ")
        if not (runs_on and paragraphs[-1][0] == depth) or words == _SIGNATURE_MARK:
            paragraphs.append((depth, []))
        runs_on = words.endswith(" ") and words != _SIGNATURE_MARK
        paragraphs[-1][1].append(words[:-1] if runs_on and delete_space else words)
    return "\n".join(">" * depth + " " * bool(depth) + "".join(pieces) for depth, pieces in paragraphs)
