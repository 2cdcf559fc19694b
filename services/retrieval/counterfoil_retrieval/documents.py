"""A piece of reference material, whatever kind of file it came from."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Provenance:
    """Who answers for a document, and where and when it applies."""

    owner: str
    branch: str
    """A branch key, or `ALL_BRANCHES`."""
    updated: date
    valid_until: date | None = None
    public: bool = False
    """Other branches may tell their customers what it says of this one."""

    def is_valid_on(self, day: date) -> bool:
        return self.valid_until is None or day <= self.valid_until


@dataclass(frozen=True)
class Section:
    headings: tuple[str, ...]
    """The headings above it, outermost first. Empty for text that comes before any."""
    sentences: tuple[str, ...]
    place: str = ""
    """A last heading that only names a branch, and so is not among `headings`, which give the subject."""
    provenance: Provenance | None = None
    """If it is not the document's."""


@dataclass(frozen=True, eq=False)
class Document:
    """Compared by identity, which is cheap: an unchanged file keeps its document."""

    path: str
    title: str
    """Empty if it has none of its own. The file's name is never searched."""
    provenance: Provenance
    sections: tuple[Section, ...]
