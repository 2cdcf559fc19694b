"""Footnotes. A reply may quote one sentence, so a note goes into the sentence that it qualifies."""

import re
from collections.abc import Sequence
from dataclasses import replace

from counterfoil_retrieval.documents import Section
from counterfoil_retrieval.reading.limits import check_characters
from counterfoil_shop.sentences import split_sentences

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MARK = r"[*†‡]{1,3}|[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}"
_NOTE = re.compile(rf"({_MARK}) ?([^*†‡]+)")
_REFERENCE = re.compile(rf"(?<=[^\s*†‡])(\.?)({_MARK})(?![\w*†‡])")


def raised(text: str) -> str:
    """Or £20 with a first footnote would be £201."""
    return text.translate(_RAISED)


def aside(note: str) -> str:
    """In brackets, and with no full stop at which its sentence could be cut in two."""
    return f" ({'; '.join(it.removesuffix('.') for it in split_sentences(note))})" if note.strip() else ""


def with_typed_notes(sections: Sequence[Section]) -> tuple[Section, ...]:
    """Puts each line such as "*Not on suede." wherever its mark is used above it. It also stays where it is."""
    notes: dict[str, str] = {}
    added = 0

    def explained(mark: re.Match[str]) -> str:
        nonlocal added
        if mark[2] not in notes:
            return mark[0]
        check_characters(added := added + len(notes[mark[2]]))
        return notes[mark[2]] + mark[1]

    def noted(sentence: str) -> str:
        if note := _NOTE.fullmatch(sentence):
            notes[note[1]] = aside(note[2])
        return _REFERENCE.sub(explained, sentence) if notes and not note else sentence

    return tuple(replace(it, sentences=tuple(map(noted, it.sentences[::-1]))[::-1]) for it in sections[::-1])[::-1]
