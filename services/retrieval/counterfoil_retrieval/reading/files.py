"""One reference file's bytes as a document."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePosixPath

from counterfoil_retrieval.documents import Document, Provenance
from counterfoil_retrieval.reading.front_matter import has_front_matter, read_front_matter
from counterfoil_retrieval.reading.limits import Unreadable, check_characters
from counterfoil_retrieval.reading.listing import table_for
from counterfoil_retrieval.reading.markdown import Outline, read_markdown
from counterfoil_retrieval.reading.metadata import BadMetadata, Metadata
from counterfoil_retrieval.reading.pdf import read_pdf
from counterfoil_retrieval.reading.plain_text import read_plain_text
from counterfoil_retrieval.reading.word import OLD_FORMAT, read_word
from counterfoil_service.logs import log_failure
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.shop import ALL_BRANCHES, Shop
from counterfoil_shop.text_files import decoded

MAX_TEXT_BYTES = 500_000
MAX_FILE_BYTES = 10_000_000
"""For PDF and Word, which hold pictures and fonts as well."""

_TEXT_READERS = {".md": read_markdown, ".markdown": read_markdown, ".txt": read_plain_text}
_BINARY_READERS = {".pdf": read_pdf, ".docx": read_word}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReferenceFile:
    path: str
    """Relative to the shop folder."""
    branch: str
    """`ALL_BRANCHES` too if that cannot be told."""
    document: Document | None
    """None if it is left out."""
    problems: tuple[Problem, ...] = ()
    has_metadata: bool = False


def left_out(path: str, branch: str, problems: Iterable[Problem]) -> ReferenceFile:
    warnings = (replace(it, message=f"{it.message} The file is left out.", fatal=False) for it in problems)
    return ReferenceFile(path, branch, None, tuple(warnings))


def read_file(path: str, content: bytes, saved: date, listed: Metadata | None, shop: Shop) -> ReferenceFile:
    """`listed` is what `shop.toml` says of it."""
    metadata, suffix = listed, PurePosixPath(path).suffix.lower()
    try:
        if suffix in _TEXT_READERS:
            metadata, text = _metadata_and_text(path, _decoded(content), listed, shop)
            outline = _TEXT_READERS[suffix](text)
        else:
            outline = _binary_outline(suffix, content)
        file = _file_of(path, metadata or Metadata(), outline, saved, shop)
        return replace(file, has_metadata=bool(metadata))
    except BadMetadata as error:
        return left_out(path, error.branch, error.problems)
    except ShopError as error:
        problems = error.problems
    except Unreadable as error:
        problems = (Problem(path, 0, str(error)),)
    except RecursionError:
        problems = (Problem(path, 0, "The formatting is nested too deeply to read."),)
    except Exception as error:  # Whatever one file holds, the others must go on answering.
        log_failure(log, "Reading a reference file", error)
        problems = (Problem(path, 0, f"This could not be read ({type(error).__name__}). Save it again."),)
    return left_out(path, branch_of(metadata), problems)


def branch_of(metadata: Metadata | None) -> str:
    return (metadata and metadata.branch) or ALL_BRANCHES


def _file_of(path: str, metadata: Metadata, outline: Outline, saved: date, shop: Shop) -> ReferenceFile:
    if not outline.sections:
        raise Unreadable(next(iter(outline.gaps), "There is no text, other than metadata and headings."))
    check_characters(sum(len(sentence) for it in outline.sections for sentence in it.sentences))
    title = metadata.title or outline.title or re.sub(r"[-_]+", " ", PurePosixPath(path).stem).capitalize()
    owner, updated = metadata.owner or shop.name, metadata.updated or saved
    provenance = Provenance(owner, branch_of(metadata), updated, metadata.valid_until, metadata.public)
    document = Document(path, title, provenance, outline.sections)
    warnings = tuple(Problem(path, 0, it, fatal=False) for it in outline.gaps)
    return ReferenceFile(path, provenance.branch, document, warnings)


def _binary_outline(suffix: str, content: bytes) -> Outline:
    if suffix not in _BINARY_READERS:
        raise Unreadable(OLD_FORMAT if suffix == ".doc" else "Only .md, .txt, .pdf and .docx files are read.")
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"This is larger than {MAX_FILE_BYTES // 10**6} MB. Divide it, or save it without pictures.")
    return _BINARY_READERS[suffix](content)


def _metadata_and_text(path: str, text: str, listed: Metadata | None, shop: Shop) -> tuple[Metadata | None, str]:
    if listed and has_front_matter(text):
        raise Unreadable(f"This has both front matter and {table_for(path)} in shop.toml. Remove one of them.")
    return (listed, text) if listed else read_front_matter(path, text, shop)


def _decoded(content: bytes) -> str:
    if len(content) > MAX_TEXT_BYTES:
        raise Unreadable(f"This is larger than {MAX_TEXT_BYTES // 1000} kB. Divide it into smaller files.")
    try:
        return decoded(content).replace("\0", "")
    except ValueError as error:
        raise Unreadable(str(error)) from None
