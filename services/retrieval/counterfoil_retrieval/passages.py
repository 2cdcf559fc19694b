"""Cuts a document into passages, each small enough for the model to read whole."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from counterfoil_retrieval.documents import Document, Provenance
from counterfoil_shop.sentences import finished

MAX_CONTEXT_CHARACTERS = 200
"""How much of the title and headings is embedded, so that they always leave room for text."""


class Wording(NamedTuple):
    """What a passage is searched by."""

    context: str
    """Its title and headings, which often name what the sentences are about."""
    text: str
    """The context, then the sentences."""


@dataclass(frozen=True)
class Passage:
    path: str
    source: str
    title: str
    heading: str
    sentences: tuple[str, ...]
    provenance: Provenance
    wording: Wording


def passages_of(document: Document, fits: Callable[[str], bool]) -> list[Passage]:
    passages: dict[str, Passage] = {}
    uses: Counter[str] = Counter()
    for section in document.sections:
        trail = dict.fromkeys(filter(None, [document.title, *section.headings, section.place]))
        heading = section.headings[-1] if section.headings else document.title
        cited = section.place or heading or re.sub(r"[-_]+", " ", PurePosixPath(document.path).stem).capitalize()
        if section.place and heading == document.title:
            heading = ""
        provenance = section.provenance or document.provenance
        context = " ".join(map(finished, trail))[-MAX_CONTEXT_CHARACTERS:]
        for sentences in _parts(context, section.sentences, fits):
            source = f"{document.path}#{cited}"
            while source in passages:
                uses[cited] += 1
                source = f"{document.path}#{cited} ({uses[cited] + 1})"
            wording = Wording(context, _search_text(context, sentences))
            passages[source] = Passage(
                document.path, source, document.title, heading, tuple(sentences), provenance, wording
            )
    return list(passages.values())


def _search_text(context: str, sentences: Sequence[str]) -> str:
    return " ".join([context, *sentences]).lstrip()


def _parts(context: str, sentences: Sequence[str], fits: Callable[[str], bool]) -> Iterator[Sequence[str]]:
    """Filled from the top, so that an edit leaves the parts before it, and their vectors, as they were."""
    if fits(_search_text(context, sentences)):
        yield sentences
        return
    part: list[str] = []
    for sentence in sentences:
        for piece in _pieces(context, sentence, fits):
            if part and not fits(_search_text(context, [*part, piece])):
                yield part
                part = []
            part.append(piece)
    yield part


def _pieces(context: str, sentence: str, fits: Callable[[str], bool]) -> list[str]:
    """The sentence itself, unless it alone is more than the model can read."""
    if len(sentence) < 2 or fits(_search_text(context, [sentence])):
        return [sentence]
    middle = len(sentence) // 2
    cut = space if (space := sentence.rfind(" ", middle // 2, middle)) > 0 else middle
    return _pieces(context, sentence[:cut].strip(), fits) + _pieces(context, sentence[cut:].strip(), fits)
