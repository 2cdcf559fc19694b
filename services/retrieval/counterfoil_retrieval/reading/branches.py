"""Which branches a heading names, and so whose each section, table row and column is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil_retrieval.documents import Section
from counterfoil_shop.branch_names import NAME, BranchNames
from counterfoil_shop.sentences import finished, is_finished

Keys = frozenset[str]

MAX_LABEL_CHARACTERS = 100

_PREMISES = r"(?:store|shop|branch|location|site|workshop|kiosk|studio)(?:e?s)?"
_PLACE = (
    rf"{_PREMISES}|our|the|at|in|on|to|for|and|only|s|ave|avenue|st|street|rd|road|visit|visiting|about|info"
    "|details|welcome|new|flagship"
)
_SUBJECT = (
    "hours|opening|opens?|closes|times|address|contact|us|find|phone|tel|email|parking|directions|getting|here"
    "|are|access|accessibility|prices?"
)
_BARE_NAME = re.compile(rf"(?:(?:{_PLACE}|{NAME}) )+")
_LABEL = re.compile(rf"(?:(?:{_PLACE}|{_SUBJECT}|{NAME}) )+")
_AS_A_PLACE = re.compile(rf"\bat (?:the |our )?{NAME} $|{NAME} {_PREMISES} ")
_EXCEPTED = re.compile(rf"\b(?:except|excluding|but|other than|apart from)(?: (?:for|at|the|our))* {NAME}")
_REMARK = re.compile(r"\((?![^()]*(?:closed|open|only))[^\d()]*\)\W*$", re.IGNORECASE)
_ASIDE = re.compile(r"[:|(),]|\s[-–—]\s")
EVERY_BRANCH = re.compile(rf"\b(?:both|all|either|every|each)(?: of)?(?: our| the)? {_PREMISES}\b", re.IGNORECASE)


def labelled(text: str, names: BranchNames) -> Keys:
    """The branches that it names, if it says no more than "Our Danforth location" or "Danforth hours" does."""
    if len(text) > MAX_LABEL_CHARACTERS or is_finished(text.rstrip("*_")) or not re.search(r"[^\W\d_]{2}", text):
        return frozenset()
    keys, rest = _outside_remark(text, names)
    return frozenset(keys if _LABEL.fullmatch(rest) else ())


def is_bare_name(text: str, names: BranchNames) -> bool:
    return bool(labelled(text, names) and _BARE_NAME.fullmatch(_outside_remark(text, names)[1]))


def _outside_remark(text: str, names: BranchNames) -> tuple[list[str], str]:
    """In "Danforth (east end)" the brackets add nothing, and in "Hours (Danforth)" they hold the name."""
    keys, rest = names.find(_REMARK.sub("", text))
    return (keys, rest) if keys else names.find(text)


def is_about_premises(heading: str, names: BranchNames) -> bool:
    """Such as "Opening hours", which each branch has its own of."""
    return bool(_LABEL.fullmatch(names.find(heading)[1]))


def headed(text: str, names: BranchNames) -> Keys:
    """The branches that a heading or a file's name is about. "Main entrance" is not about a branch called Main."""
    keys, rest = names.find(text)
    if _EXCEPTED.search(rest):
        return names.keys - set(keys)
    set_apart = frozenset().union(*(labelled(it, names) for it in _ASIDE.split(text)))
    return set_apart or (frozenset(keys) if _AS_A_PLACE.search(rest) else names.mentioned(text))


def divided(section: Section, whose: Keys, names: BranchNames, *, is_stated: bool) -> Iterator[tuple[Keys, Section]]:
    """`whose` is the file's branches. Where the owner has stated those, a mere mention in a heading changes nothing."""
    headings = tuple(filter(None, section.headings))
    for heading in headings:
        whose = (labelled if is_stated else headed)(heading, names) or whose
    if headings and is_bare_name(headings[-1], names):
        section = replace(section, headings=headings[:-1], place=headings[-1])
    else:
        section = replace(section, headings=headings)
    rows = [_pieces(it, names) for it in section.sentences]
    named = frozenset().union(*(keys for row in rows for keys, _ in row))
    for keys in [*(frozenset([it]) for it in sorted(named)), whose - named]:
        sentences = tuple(text for row in rows if (text := _as_seen_by(keys, row, shares=keys <= whose)))
        if keys and sentences:
            yield keys, replace(section, sentences=sentences)


def _pieces(sentence: str, names: BranchNames) -> list[tuple[Keys, str]]:
    """Each stretch of a sentence such as "Sunday: Quay: closed; Market: 10 to 2", and the branches that label it."""
    pieces: list[tuple[Keys, str]] = []
    cells = re.split("(?<=; )", sentence)
    for cell in cells:
        *labels, value = re.split("(?<=: )", cell)
        if at := next((at for at, it in enumerate(labels, 1) if labelled(it, names)), 0):
            lead = "".join(labels[: at - 1])
            pieces += [(frozenset(), lead), (labelled(labels[at - 1], names), cell.removeprefix(lead))]
        elif labels and len(cells) > 1 and is_about_premises(labels[-1], names) and is_bare_name(value[:-1], names):
            return [(labelled(value[:-1], names), sentence)]
        elif pieces and not (labels and _are_columns(pieces)):
            pieces[-1] = (pieces[-1][0], pieces[-1][1] + cell)
        else:
            pieces.append((frozenset(), cell))
    return pieces


def _are_columns(pieces: Sequence[tuple[Keys, str]]) -> bool:
    """Several branches have had one cell each, so a further column, such as "Notes", is for them all."""
    own = [text for keys, text in pieces if keys]
    return len(own) > 1 and all(it.count("; ") == 1 for it in own)


def _as_seen_by(branches: Keys, row: Sequence[tuple[Keys, str]], *, shares: bool) -> str:
    """Nothing if the row is filled in only for other branches."""
    is_theirs = any(keys & branches for keys, _ in row) or (shares and not any(keys for keys, _ in row))
    text = "".join(text for keys, text in row if not keys or keys & branches)
    return (finished(text) if text.endswith("; ") else text) if is_theirs else ""
