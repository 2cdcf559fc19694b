"""Reads the prose, templates and tables that a shop writes, however they were saved."""

import re
import unicodedata
from pathlib import Path

import charset_normalizer

_UNICODE = ["utf_8", "utf_16"]


def decoded(content: bytes, code_page: str = "cp1252") -> str:
    """With plain line breaks and spaces. `code_page` is for a file that is not Unicode. Raises `ValueError`."""
    # Left to choose, the library takes the £ in a short file for another alphabet's letter, and a table's
    # punctuation for a sign that it is not text.
    readings = charset_normalizer.from_bytes(content, cp_isolation=[*_UNICODE, code_page], threshold=10)
    reading = min(readings, key=lambda it: it.encoding not in _UNICODE, default=None)
    if reading is None:
        raise ValueError("This is not text. Save it again with the encoding set to UTF-8.")
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", str(reading))).replace("\N{NO-BREAK SPACE}", " ")


def read_text(file: Path, most_bytes: int) -> str:
    """Raises `ValueError` with a sentence that names the cause."""
    try:
        if file.stat().st_size > most_bytes:
            raise ValueError(f"This is larger than {most_bytes:,} bytes.")
        text = decoded(file.read_bytes())
    except OSError as error:
        raise ValueError(f"This cannot be read: {error.strerror}.") from None
    if "\0" in text:
        raise ValueError("This is not text. Save it again with the encoding set to UTF-8.")
    return text
