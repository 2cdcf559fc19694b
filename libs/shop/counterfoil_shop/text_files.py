"""Reads the prose and templates that a shop writes, however its editor saved them."""

import re
import unicodedata
from pathlib import Path

import charset_normalizer

# In order of preference. Left to choose, the library takes the £ in a short file for another alphabet's letter.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decoded(content: bytes) -> str:
    """With plain line breaks and spaces. Raises `ValueError`."""
    readings = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)
    reading = min(readings, key=lambda it: _ENCODINGS.index(it.encoding), default=None)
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
