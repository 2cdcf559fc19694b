"""What one changed sentence costs the index. It is counted inside retrieval's own code, with the shop stopped."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bench.results import Result
from bench.shop import USUAL, branch_of
from bench.timing import milliseconds
from counterfoil_retrieval.index.in_files import open_index
from counterfoil_retrieval.library import Library
from counterfoil_retrieval.models import Encoder, Matcher
from counterfoil_retrieval.reading.folder import ReferenceFolder
from counterfoil_service.environment import state_folder
from counterfoil_shop.settings_file import read_settings
from counterfoil_shop.shop import Shop

QUERY = "How do I clean boots?"
TEXTS_OF_A_PASSAGE = 2
"""Its text, and its headings alone."""


def reindexing(usual: Path, tenfold: Path) -> Sequence[Result]:
    (before, _), (after, texts) = map(_after_one_change, (usual, tenfold))
    return [
        Result("Texts embedded after one passage changes", "", texts, TEXTS_OF_A_PASSAGE, "that passage's"),
        Result("Re-indexing a file for all branches, at ten times the size", "ms", after, before, "usual size", None),
    ]


def _after_one_change(folder: Path) -> tuple[float, int]:
    encoder, reference = Encoder(), ReferenceFolder(folder, read_settings(folder, Shop))
    with open_index(state_folder(folder, "retrieval"), encoder) as index:
        library = Library(lambda: reference.read().documents, index, encoder, Matcher())
        search = partial(library.search, QUERY, branch=branch_of(0, USUAL), today=datetime.now(UTC).date(), limit=5)
        search()
        guide = folder / "reference" / "guide-0.md"
        guide.write_text(guide.read_text().replace("a damp cloth", "a soft brush"))
        with patch.object(encoder, "embed", wraps=encoder.embed) as embed:
            taken = milliseconds(search)
    return taken, sum(text != QUERY for call in embed.call_args_list for text in call.args[0])
