"""The service's own search over a labelled corpus, for evaluation. Needs no shop and no running service."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from counterfoil_retrieval.documents import Document, Provenance, Section
from counterfoil_retrieval.index.in_files import open_index
from counterfoil_retrieval.library import Library
from counterfoil_retrieval.models import Encoder, Matcher
from counterfoil_shop.sentences import split_sentences
from counterfoil_shop.shop import ALL_BRANCHES

ABSTAIN_BELOW = 0.3
"""A weak match. Only evaluation uses this: in a shop, a score alone never decides whether a passage answers."""

Row = Mapping[str, str]


@dataclass(frozen=True)
class Ranked:
    id: str
    """The query's."""
    passages: tuple[str, ...]
    """Ids, best first, also when abstaining."""
    score: float
    """Confidence that the first one answers, from 0 to 1."""
    abstained: bool


def rank_corpus(passages: Iterable[Row], queries: Iterable[Row], *, limit: int = 10) -> Iterator[Ranked]:
    """One result for each query, in order. The corpus is indexed when the first is asked for.

    Rows are BEIR's: each has an `_id` (or `id`) and a `text`, a passage may have a `title`, and either may have a
    `branch`. A query sees the passages of its branch, and those for `all` or with none.
    """
    queries = list(queries)
    scopes = {ALL_BRANCHES, *map(_branch, queries)}
    documents = tuple(it for row in passages if _branch(row) in scopes and (it := _document(row)))
    encoder = Encoder()
    with (
        TemporaryDirectory() as folder,
        open_index(Path(folder), encoder) as index,
        closing(Library(lambda: documents, index, encoder, Matcher())) as library,
    ):
        for query in queries:
            matches = library.search(query["text"], branch=_branch(query), today=date.min, limit=limit)
            # A long text is searched in parts, which share its id.
            ids = tuple(dict.fromkeys(it.passage.path for it in matches))
            score = matches[0].score if matches else 0.0
            yield Ranked(_id(query), ids, score, score < ABSTAIN_BELOW)


def _document(row: Row) -> Document | None:
    title = (row.get("title") or "").strip()
    sentences = tuple(split_sentences(row["text"]) or split_sentences(title))
    provenance = Provenance("", _branch(row), date.min)
    return Document(_id(row), title, provenance, (Section((), sentences),)) if sentences else None


def _id(row: Row) -> str:
    return row["_id"] if "_id" in row else row["id"]


def _branch(row: Row) -> str:
    return row.get("branch") or ALL_BRANCHES
