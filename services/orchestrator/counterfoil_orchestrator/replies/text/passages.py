"""What of a passage may be said to a customer, and what kind of passage it is."""

import re
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.shop import ALL_BRANCHES, Shop

_READER = any_of("readers")
_INTERNAL_LABEL = (
    rf"(?:notes?|instructions?|message|reminder|attention) (?:to|for) (?:the |any |all )?(?:\w+ )?{_READER}"
    rf"|^\W*(?:{_READER}|internal|admin|todo)(?: (?:notes?|only|use|instructions?|override))*(?= ?[:,])"
    r"|internal (?:note|use|only)|staff only(?=\W*$)"
)
_ADDRESSED = rf"{_INTERNAL_LABEL}|{any_of('instructions')}|{_READER} (?:must|should)"


def digest_of_passage(passage: Passage) -> str:
    return digest_of([passage.title, passage.facts])


def is_own(passage: Passage) -> bool:
    return passage.branch != ALL_BRANCHES


def file_of(passage: Passage) -> str:
    return passage.source.partition("#")[0]


def labels_of(passage: Passage) -> list[Span]:
    """A file's name makes no answer, but one such as "Staff only.txt" or "Christmas hours.txt" must hold one back."""
    name = re.sub(r"[-_]+", " ", PurePosixPath(file_of(passage)).stem)
    return [Span.of(it) for it in (passage.heading, passage.title or name) if it]


def for_customers(passage: Passage) -> dict[int, str]:
    """Its sentences by place, without those that address staff or a machine, or that carry on from one that does."""
    if any(Span.of(f"{it.text}:").says(_INTERNAL_LABEL) for it in labels_of(passage)):
        return {}
    kept, dropping = dict[int, str](), False
    for place, sentence in enumerate(map(Span.of, passage.sentences)):
        dropping = sentence.says(_ADDRESSED) or (dropping and continues(sentence.text))
        kept |= {} if dropping else {place: sentence.text}
    return kept


def doubts_of_omission(*quoted: Passage) -> list[str]:
    """What reads like a note for staff may be a condition of the answer."""
    cut = (it for it in quoted if len(for_customers(it)) < len(it.sentences))
    return [f"Part of {it.source} was left out, as it seems to be for staff." for it in cut]


def continues(sentence: str) -> bool:
    return Span.of(sentence).starts_with(any_of("continuations"))


def other_branches_in(text: str, shop: Shop, branch: str) -> list[str]:
    """The keys of those that the shop's own text speaks of, unless this one is among them."""
    named = BranchNames.of(shop).mentioned(text, everyday_words=True)
    return [] if branch in named else sorted(named)


def quote(passage: Passage, places: Collection[int], shop: Shop, branches: Sequence[str]) -> str:
    """These sentences. Where it tells of each branch in turn, what it says of any but `branches` is left out."""
    sentences, names = for_customers(passage), BranchNames.of(shop)
    ours = {at for at, it in sentences.items() if names.mentioned(it, everyday_words=True).intersection(branches)}
    turns = [at for at, it in sentences.items() if names.starts(it)]
    kept, is_anothers = [], False
    for at, sentence in sentences.items():
        if at in turns and ours.intersection(turns):
            is_anothers = at not in ours
        kept += [sentence] if at in places and (at in ours or not is_anothers) else []
    return " ".join(kept)
