"""One reference file's bytes as a document."""

import re
from pathlib import PurePosixPath

from counterfoil_retrieval.documents import Document
from counterfoil_retrieval.reading.blocks import Unreadable
from counterfoil_retrieval.reading.front_matter import has_front_matter, read_front_matter
from counterfoil_retrieval.reading.listing import table_for
from counterfoil_retrieval.reading.markdown import Outline, read_markdown
from counterfoil_retrieval.reading.metadata import Metadata
from counterfoil_retrieval.reading.pdf import read_pdf
from counterfoil_retrieval.reading.plain_text import read_plain_text
from counterfoil_retrieval.reading.word import OLD_FORMAT, read_word
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.shop import Shop
from counterfoil_shop.text_files import decoded

MAX_TEXT_BYTES = 500_000
MAX_FILE_BYTES = 10_000_000
"""For PDF and Word, which hold pictures and fonts as well."""

_TEXT_READERS = {".md": read_markdown, ".markdown": read_markdown, ".txt": read_plain_text}
_BINARY_READERS = {".pdf": read_pdf, ".docx": read_word}


def read_document(path: str, content: bytes, listed: Metadata | None, shop: Shop) -> tuple[Document, list[Problem]]:
    """Also warns of any part that could not be read. Raises `ShopError` with every mistake that rules the file out.

    `path` is relative to the shop folder, and `listed` is what `shop.toml` says of it.
    """
    try:
        metadata, outline = _read(path, content, listed, shop)
        if not outline.sections:
            raise Unreadable("There is no text, other than metadata and headings.")
        if sum(len(sentence) for it in outline.sections for sentence in it.sentences) > 2 * MAX_TEXT_BYTES:
            raise Unreadable("This holds more than a million characters. Divide it into smaller files.")
    except Unreadable as error:
        raise ShopError([Problem(path, 0, str(error))]) from None
    except RecursionError:
        raise ShopError([Problem(path, 0, "The formatting is nested too deeply to read.")]) from None
    title = metadata.title or outline.title or re.sub(r"[-_]+", " ", PurePosixPath(path).stem).capitalize()
    warnings = [Problem(path, 0, outline.gap, fatal=False)] if outline.gap else []
    return Document(path, title, metadata.provenance, outline.sections), warnings


def _read(path: str, content: bytes, listed: Metadata | None, shop: Shop) -> tuple[Metadata, Outline]:
    suffix = PurePosixPath(path).suffix.lower()
    if suffix in _BINARY_READERS:
        if len(content) > MAX_FILE_BYTES:
            raise Unreadable(
                f"This is larger than {MAX_FILE_BYTES // 10**6} MB. Divide it, or save it without pictures."
            )
        # Read first, so that nobody writes a table for a file only to learn that it is a scan.
        outline = _BINARY_READERS[suffix](content)
        return _required(path, listed), outline
    if suffix not in _TEXT_READERS:
        raise Unreadable(OLD_FORMAT if suffix == ".doc" else "Only .md, .txt, .pdf and .docx files are read.")

    text = _decoded(content)
    if listed and has_front_matter(text):
        raise Unreadable(f"This has both front matter and {table_for(path)} in shop.toml. Remove one of them.")
    if not listed and (suffix != ".txt" or has_front_matter(text)):
        listed, text = read_front_matter(path, text, shop)
    return _required(path, listed), _TEXT_READERS[suffix](text)


def _required(path: str, metadata: Metadata | None) -> Metadata:
    if metadata is None:
        raise Unreadable(
            f"This has no metadata. Add {table_for(path)} to shop.toml, with `owner`, `branch` and `updated`."
        )
    return metadata


def _decoded(content: bytes) -> str:
    if len(content) > MAX_TEXT_BYTES:
        raise Unreadable(f"This is larger than {MAX_TEXT_BYTES // 1000} kB. Divide it into smaller files.")
    try:
        return decoded(content)
    except ValueError as error:
        raise Unreadable(str(error)) from None
