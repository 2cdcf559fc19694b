"""Letters as people type them without their marks."""

import unicodedata


def unaccented(text: str) -> str:
    """In any script. Ligatures and full-width letters become plain ones too."""
    if text.isascii():
        return text
    return "".join(it for it in unicodedata.normalize("NFKD", text) if not unicodedata.combining(it))
