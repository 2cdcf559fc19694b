"""Headings that no markup shows: a question or a branch's name on a line of its own, and what comes under the name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from counterfoil_retrieval.reading.branches import EVERY_BRANCH, is_about_premises, is_bare_name, labelled
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.sentences import is_finished, split_sentences

NO_NAMES = BranchNames({})
FULL_LINE = 50
"""A line with fewer characters, as in an address above a timetable, was not broken to fit the page."""

_UNMARKED = 100
"""The level of a heading that is set like the text around it."""
_QUESTION = re.compile(r"[A-Z].{0,120}\?")
_NOT_PROSE = ("~~~", "```", "    ", "<")
_BULLET = re.compile(r"^\s*(?:[-*+>]|\d+[.)])\s+")
_LEAD = re.compile(
    r"(?P<name>[^\d:]{2,60}?)"
    r"(?:(?P<mark>:[*_]* | [-–—] )|[.,]? (?=[(\d]|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Daily)[a-z]*\b))(?P<rest>.+)"
)
_NEW_LINE = re.compile(r"(\n\n+|(?<![^\n]{60})\n|\n(?=\s*[-*+>] |[^\n:.]{1,40}(?::[*_]* | [-–—] )))")
"""One that the writer meant, unlike that at the end of a long line of Markdown."""


@dataclass(frozen=True)
class Heading:
    level: float
    text: str
    """If empty, it only ends the sections above it."""


Block = Heading | str
"""A paragraph is held as Markdown."""


def with_implied_headings(blocks: Iterable[Block], names: BranchNames, *, has_levels: bool = False) -> list[Block]:
    """`has_levels` says that the writer chose each heading's rank, so one of equal rank is no subsection."""
    found = [it for block in blocks for it in _split_at_headings(block, names)]
    return list(_with_leads_repeated(_nested(found, names, has_levels), names))


def starts_afresh(before: str, line: str, names: BranchNames) -> bool:
    """However short the lines, a branch's name is not part of the one before or after it."""
    return bool(labelled(before, names) or labelled(line, names) or _lead(line, names))


def may_ask_after(above: Sequence[str]) -> bool:
    """Whether a question under these lines is a heading, and neither the end of a wrapped line nor one of a list."""
    before = next((it for it in map(_shown, reversed(above)) if it and not it.endswith("?")), "")
    is_wrapped = len(above[-1]) >= FULL_LINE and not is_finished(_shown(above[-1]))
    return not is_wrapped and not before.endswith(":")


def _shown(line: str) -> str:
    return re.sub(r"\\(.)", r"\1", line.strip().strip("*_"))


def _split_at_headings(block: Block, names: BranchNames) -> Iterator[Block]:
    if isinstance(block, Heading) or block.startswith(_NOT_PROSE):
        yield block
        return
    kept: list[str] = []
    lines = block.split("\n")
    for at, line in enumerate(lines):
        following = "".join(lines[at + 1 : at + 3])
        shown = line if _BULLET.match(line) else _shown(line)
        is_question = _QUESTION.fullmatch(shown) and (not kept or (following and may_ask_after(kept)))
        opens_text = following[:1].strip() and not _BULLET.match(following)
        if not is_question and opens_text:  # as "1. Danforth" and "Danforth." may
            shown = _shown(_BULLET.sub("", line))
            shown = shown[:-1] if not kept and shown.endswith(".") and is_bare_name(shown[:-1], names) else shown
        if is_question or (labelled(shown, names) and not _BULLET.match(shown)):
            yield from filter(None, ["\n".join(kept).rstrip()])
            yield Heading(_UNMARKED + bool(is_question), shown.rstrip(":*_"))
            kept = []
        elif kept or line:
            kept.append(line)
    yield from filter(None, ["\n".join(kept)])


def _labels(blocks: Sequence[Block], names: BranchNames) -> dict[int, Heading]:
    """The branches' headings, by position. Names in a row are a list, and a name alone under a question answers it."""
    named = {at: it for at, it in enumerate(blocks) if isinstance(it, Heading) and labelled(it.text, names)}

    def heads_something(at: int) -> bool:
        before, after = blocks[at - 1] if at else "", blocks[at + 1] if at + 1 < len(blocks) else None
        is_listed = any(it in named and named[it].level == named[at].level for it in (at - 1, at + 1))
        is_answer = isinstance(before, Heading) and before.text.endswith("?")
        return isinstance(after, str) or not (after is None or is_listed or is_answer)

    return {at: it for at, it in named.items() if heads_something(at)}


def _subsections(blocks: Sequence[Block], labels: dict[int, Heading], names: BranchNames, has_levels: bool) -> set[int]:
    """Typed headings all look alike, so only their order shows that "Hours" comes under "Danforth".

    In doubt it does: other branches then go without an answer, and are never given a wrong one.
    """
    is_one_each = len({labelled(it.text, names) for it in labels.values()}) == len(labels)
    found: set[int] = set()
    most = 0
    for start, end in pairwise([*labels, len(blocks)]):
        label = labels[start]
        is_by_branch = is_one_each and is_bare_name(label.text, names) and (not has_levels or label.level == _UNMARKED)
        takes_all = is_by_branch and (end < len(blocks) or start == 0)
        peers = [
            (at, it)
            for at in range(start + 1, end)
            if isinstance(it := blocks[at], Heading) and it.level <= label.level
        ]
        for count, (at, peer) in enumerate(peers, 1):
            is_alike = count <= most or ((most or len(labels) == 1) and is_about_premises(peer.text, names))
            is_own = at == start + 1 or takes_all or (is_by_branch and is_alike)
            if not is_own or label.level not in (peer.level, _UNMARKED) or EVERY_BRANCH.search(peer.text):
                break
            found.add(at)
            most = max(most, count)
    return found


def _nested(blocks: Sequence[Block], names: BranchNames, has_levels: bool) -> Iterator[Block]:
    """Ranks each branch's heading with the one before it, and below a heading that it directly follows."""
    labels = _labels(blocks, names)
    subsections = _subsections(blocks, labels, names, has_levels)
    after_last = max(labels) + 1 if len(labels) > 1 else len(blocks)
    label: Heading | None = None
    written = 0.0
    for at, block in enumerate(blocks):
        if isinstance(block, str):
            # A closing remark, such as "Both shops close on 31 December", has no heading to part it from the last.
            if label and at > after_last and EVERY_BRANCH.search("".join(split_sentences(block)[:1])):
                yield from (Heading(label.level, ""), block)
                yield from (label for it in blocks[at + 1 : at + 2] if isinstance(it, str))
                continue
        elif at in labels:
            is_next = label and (block.level == written or _UNMARKED in (block.level, written))
            is_under = at and isinstance(before := blocks[at - 1], Heading) and before.level == block.level
            written = block.level
            block = label = replace(block, level=label.level if label and is_next else written + 0.25 * is_under)
        elif label and at in subsections:
            block = replace(block, level=label.level + 0.5)
        elif label and block.level <= label.level:
            label = None
        yield block


def _lead(line: str, names: BranchNames) -> tuple[str, str] | None:
    """The branch and the rest, of a line such as "Danforth - 488 Danforth Ave"."""
    if not (found := _LEAD.fullmatch(re.sub(r"\\([-.!?:,()])", r"\1", line.strip()))):
        return None
    # With no mark after it, "Danforth opens" only starts a sentence.
    is_lead = labelled if found["mark"] else is_bare_name
    return (found["name"].strip("*_"), found["rest"]) if is_lead(found["name"], names) else None


def _with_leads_repeated(blocks: Iterable[Block], names: BranchNames) -> Iterator[Block]:
    """A line that starts with a branch's name lends it to each of its sentences, and to the lines that carry it on."""
    carried, leads = "", 0
    for block in blocks:
        if isinstance(block, Heading) or block.startswith(_NOT_PROSE):
            carried, leads = "", 0
            yield block
            continue
        parts = _NEW_LINE.split(block)
        for at in range(0, len(parts), 2):
            bullet = found[0] if (found := _BULLET.match(parts[at])) else ""
            text = " ".join(parts[at].removeprefix(bullet).split())
            lead = _lead(text, names)
            if led := lead or (carried and not EVERY_BRANCH.search(text) and _lead(f"{carried}: {text}", names)):
                sentences = (it if _lead(it, names) else f"{led[0]}: {it}" for it in split_sentences(led[1]))
                parts[at] = bullet + " ".join(sentences)
            carried, leads = led[0] if led else "", leads + 1 if lead else 0
        # After one line for each branch, or a paragraph of prose, the next paragraph is no longer the last branch's.
        carried = "" if leads > 1 or is_finished(_shown(block)) else carried
        yield "".join(parts)
