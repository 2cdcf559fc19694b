"""One reference file's bytes as a document."""

import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePosixPath

from counterfoil_retrieval.documents import Document, Provenance
from counterfoil_retrieval.reading.branches import divided, headed
from counterfoil_retrieval.reading.front_matter import has_front_matter, read_front_matter
from counterfoil_retrieval.reading.limits import Unreadable, check_characters
from counterfoil_retrieval.reading.listing import table_for
from counterfoil_retrieval.reading.markdown import Outline, read_markdown
from counterfoil_retrieval.reading.metadata import BadMetadata, Metadata
from counterfoil_retrieval.reading.pdf import read_pdf
from counterfoil_retrieval.reading.plain_text import read_plain_text
from counterfoil_retrieval.reading.word import OLD_FORMAT, read_word
from counterfoil_service.logs import log_failure
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.shop import ALL_BRANCHES, Shop
from counterfoil_shop.text_files import decoded

MAX_TEXT_BYTES = 500_000
MAX_FILE_BYTES = 10_000_000
"""For PDF and Word, which hold pictures and fonts as well."""

_BOLD_OR_LINK = re.compile(r"(?<![\w*])\*\*\w[^*\n]*\*\*(?!\*)|\]\((?:https?:|/|#)")
_OTHER_MARKUP = re.compile(r"^(?:#+ |> |```)|~~\w|</\w|<!--|\]\(|\[\^|(?<!\S)([*_`])\S[^*_`\n]*\1", re.MULTILINE)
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
        if suffix in (".md", ".markdown", ".txt"):
            metadata, text = _metadata_and_text(path, _decoded(content), listed, shop)
            outline = _text_reader(suffix, text, metadata)(text, BranchNames.of(shop))
        else:
            outline = _binary_outline(suffix, content, BranchNames.of(shop))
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
    check_characters(sum(len(sentence) for it in outline.sections for sentence in it.sentences))
    names = BranchNames.of(shop)
    allowed = whose = names.keys & {metadata.branch} or names.keys
    for name in () if metadata.branch else PurePosixPath(path).with_suffix("").parts[1:]:
        whose = headed(name, names) or whose
    branch = min(whose) if len(whose) == 1 < len(names.keys) else branch_of(metadata)
    provenance = Provenance(
        metadata.owner or shop.name, branch, metadata.updated or saved, metadata.valid_until, metadata.public
    )
    # The owner who states `all` has let every branch read it, though only as another branch's.
    public = metadata.public or metadata.branch == ALL_BRANCHES
    sections, gaps = [], dict.fromkeys(outline.gaps)
    for whole in outline.sections:
        for keys, section in divided(whole, whose, names, is_stated=bool(metadata.branch)):
            if keys == whose and len(whose) in (1, len(names.keys)):
                sections.append(section)
            elif keys == allowed == names.keys:
                sections.append(replace(section, provenance=replace(provenance, branch=ALL_BRANCHES)))
            else:
                own = (replace(provenance, branch=it, public=public) for it in sorted(keys & allowed))
                sections += (replace(section, provenance=it) for it in own)
            if not keys & allowed:
                gaps[f"What is headed by {shop.branches[min(keys)].name} is left out, as `branch` is {branch}."] = None
    if not sections:
        raise Unreadable(next(iter(gaps), "There is no text, other than metadata and headings."))
    document = Document(path, metadata.title or outline.title, provenance, tuple(sections))
    return ReferenceFile(path, branch, document, tuple(Problem(path, 0, it, fatal=False) for it in gaps))


def _text_reader(suffix: str, text: str, metadata: Metadata | None) -> Callable[[str, BranchNames], Outline]:
    """By what the text is, since people save plain text as .md and Markdown as .txt."""
    if suffix == ".txt":
        return read_markdown if _BOLD_OR_LINK.search(text) else read_plain_text
    return read_markdown if metadata or _BOLD_OR_LINK.search(text) or _OTHER_MARKUP.search(text) else read_plain_text


def _binary_outline(suffix: str, content: bytes, names: BranchNames) -> Outline:
    if suffix not in _BINARY_READERS:
        raise Unreadable(OLD_FORMAT if suffix == ".doc" else "Only .md, .txt, .pdf and .docx files are read.")
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"This is larger than {MAX_FILE_BYTES // 10**6} MB. Divide it, or save it without pictures.")
    return _BINARY_READERS[suffix](content, names)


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
