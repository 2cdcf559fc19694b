"""Reads the prose, templates and tables that a shop writes, however they were saved."""

import re
import unicodedata
from pathlib import Path

import ftfy

WESTERN = "cp1252"

_NOT_TEXT = "This is not text. Save it again with the encoding set to UTF-8."
# The library would also restyle what the shop wrote, and drop the NULs that give away a file that is not text.
_ENCODING_ONLY = ftfy.TextFixerConfig(
    unescape_html=False,
    fix_latin_ligatures=False,
    fix_character_width=False,
    uncurl_quotes=False,
    remove_control_chars=False,
    explain=False,
)


def decoded(content: bytes, code_page: str = WESTERN) -> str:
    """With plain line breaks and spaces. `code_page` is for a file that is not Unicode. Raises `ValueError`."""
    try:
        text, encoding = ftfy.guess_bytes(content)
        if not encoding.startswith("utf"):
            # Part of it may still be UTF-8, if two programs have written to it.
            text = ftfy.fix_text(text if code_page == WESTERN else content.decode(code_page), _ENCODING_ONLY)
    except UnicodeError:
        raise ValueError(_NOT_TEXT) from None
    if not encoding.startswith("utf") and re.search(r"[\x80-\x9f]", text):  # bytes that stand for no character
        raise ValueError(_NOT_TEXT)
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text))
    return text.removeprefix("\N{BYTE ORDER MARK}").replace("\N{NO-BREAK SPACE}", " ")


def read_text(file: Path, most_bytes: int) -> str:
    """Raises `ValueError` with a sentence that names the cause."""
    try:
        if file.stat().st_size > most_bytes:
            raise ValueError(f"This is larger than {most_bytes:,} bytes.")
        text = decoded(file.read_bytes())
    except OSError as error:
        raise ValueError(f"This cannot be read: {error.strerror}.") from None
    if "\0" in text:
        raise ValueError(_NOT_TEXT)
    return text
