"""Reads the corpus. `python -m training.corpus [FILE ...]` counts its examples and names any mistake."""

import hashlib
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).parent / "shops"
HELD_OUT = Path(__file__).parent / "held-out"
"""Shops in the same format that are never trained on, for measuring."""
LABELS = [
    "status",
    "balance",
    "quote",
    "question",
    "hours",
    "change",
    "booking",
    "complaint",
    "hurt",
    "optout",
    "thanks",
    "spam",
    "foreign",
    "unclear",
    "deadline",
    "dispute",
    "visit",
]
PHASES = ["received", "in_progress", "waiting_on_customer", "ready", "not_repaired", "collected", "cancelled"]

_ANSWERED = ("question", "hours", "quote")
_MARKUP = re.compile(r"\[(\w+)(\+?)([^:\[\]]*): ?|[\[\]{}<>]")
_DETAILS = {"order": ("due", "balance", "estimate"), "quote": ("per", "takes", "tax")}

Range = tuple[int, int]


@dataclass(frozen=True)
class Passage:
    heading: str
    sentences: list[str]


@dataclass(frozen=True)
class Span:
    label: str
    start: int
    end: int
    leans: bool
    answers: dict[str, tuple[int, ...]]
    """Rows and passages by id, each passage with the sentences to quote, counted from 0."""
    near: tuple[str, ...]
    """Those that look as if they would answer."""
    lacks: str
    """If it is "item" or "work", the answers are only what may be meant."""


@dataclass(frozen=True)
class Message:
    earlier: tuple[str, ...]
    text: str
    spans: tuple[Span, ...]
    numbers: tuple[Range, ...]
    counts: tuple[Range, ...]


@dataclass(frozen=True)
class OrderChoice:
    text: str
    items: dict[str, str]
    """Each with "+", "?" or "-"."""


@dataclass(frozen=True)
class Record:
    """One piece of the evidence behind an edit."""

    kind: str
    fields: tuple[str, ...]
    details: dict[str, str]


@dataclass(frozen=True)
class Edit:
    asked: str
    evidence: tuple[Record, ...]
    text: str
    supported: bool


@dataclass
class Shop:
    name: str = ""
    passages: dict[str, Passage] = field(default_factory=dict)
    rows: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    messages: list[Message] = field(default_factory=list)
    order_choices: list[OrderChoice] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)

    @property
    def examples(self) -> int:
        return len(self.messages) + len(self.order_choices) + len(self.edits)


def read_corpus(folder: Path = FOLDER) -> list[Shop]:
    return [read_shop(it) for it in sorted(folder.glob("*.txt"))]


def digest_for(model: str, shops: Sequence[Shop]) -> str:
    """Of all that this model learns from."""
    for_checking = [(it.passages, it.edits) for it in shops if it.edits]
    for_reading = [(it.passages, (it.rows, it.messages, it.order_choices)) for it in shops]
    return hashlib.sha256(repr(for_checking if model == "checker" else for_reading).encode()).hexdigest()[:16]


def read_shop(file: Path) -> Shop:
    """Raises `ValueError` with every mistake in it."""
    reader, mistakes = _ShopReader(), []
    for number, line in enumerate(file.read_text().splitlines(), 1):
        try:
            reader.read(line)
        except ValueError as mistake:
            mistakes.append(f"{file.name}:{number}: {mistake}")
    if mistakes:
        raise ValueError("\n".join(mistakes))
    return reader.shop


class _ShopReader:
    def __init__(self) -> None:
        self.shop = Shop()
        self._models: dict[str, str] = {}
        self._sentences: list[str] = []
        self._case: tuple[str, tuple[Record, ...]] | None = None

    def read(self, line: str) -> None:
        kind, _, rest = line.rstrip().partition(" ")
        key, _, value = rest.partition(": ")
        if kind in ("passage", "price") and (key in self.shop.passages or key in self.shop.rows):
            raise ValueError(f"{key} is the id of something else")
        match kind:
            case "" if rest:
                self._sentences.append(rest.strip())
            case "" | "#":
                pass
            case "shop:":
                self.shop.name = rest
            case "passage":
                self._sentences = []
                self.shop.passages[key] = Passage(value, self._sentences)
            case "price":
                self.shop.rows[key], _, self.shop.units[key] = value.partition(" | ")
            case "model":
                self._models[key] = value
            case "work":
                self.shop.rows |= {f"{model}.{key}": f"{name} {value}" for model, name in self._models.items()}
            case "M":
                *earlier, marked = (it.strip().replace(" ¶ ", "\n").replace("¶", "\n") for it in rest.split(">> "))
                self.shop.messages.append(_message(tuple(earlier), marked, self.shop))
            case "O":
                self.shop.order_choices.append(_order_choice(rest))
            case "E":
                asked, evidence = rest.split(" :: ")
                self._case = asked, tuple(_record(it, self.shop) for it in evidence.split(" && "))
            case "+" | "-" if self._case:
                self.shop.edits.append(Edit(*self._case, rest, kind == "+"))
            case _:
                raise ValueError(f"a line cannot start with {kind}")


def _message(earlier: tuple[str, ...], marked: str, shop: Shop) -> Message:
    text, read_to = "", 0
    opened: list[tuple[re.Match[str], int]] = []
    spans: list[Span] = []
    ranges: dict[str, list[Range]] = {"}": [], ">": []}
    for mark in _MARKUP.finditer(marked):
        text, read_to = text + marked[read_to : mark.start()], mark.end()
        if mark[0] in "{<" or (mark[1] and not opened):
            opened.append((mark, len(text)))
        elif not opened or opened[-1][0][0][0] + mark[0] not in ("[]", "{}", "<>"):
            raise ValueError(f"{mark[0]} is out of place")
        elif mark[0] == "]":
            spans.append(_span(*opened.pop(), len(text), shop))
        else:
            ranges[mark[0]].append((opened.pop()[1], len(text)))
    if opened or not spans:
        raise ValueError("a message needs a label, and every bracket its pair")
    if not earlier and any(it.leans for it in spans):
        raise ValueError("+ needs earlier turns")
    if any(_MARKUP.search(it) for it in earlier):
        raise ValueError("earlier turns are not marked")
    return Message(earlier, text + marked[read_to:], tuple(spans), tuple(ranges["}"]), tuple(ranges[">"]))


def _span(mark: re.Match[str], start: int, end: int, shop: Shop) -> Span:
    label, words = mark[1], mark[3].split()
    if label not in LABELS:
        raise ValueError(f"{label} is no label")
    if bool(words) != (label in _ANSWERED):
        raise ValueError(f"an answer belongs after {', '.join(_ANSWERED)} and no other label")
    lacks, near = "", [it[1:] for it in words if it.startswith("-") and it != "-"]
    answers: dict[str, tuple[int, ...]]
    if words and words[0] in ("?item", "?work"):
        lacks, answers = words[0][1:], dict.fromkeys(_rows_among(words[1:], shop), ())
    else:
        answers = dict(_answer(it, shop) for it in words if not it.startswith("-"))
    return Span(label, start, end, bool(mark[2]), answers, tuple(_answer(it, shop)[0] for it in near), lacks)


def _rows_among(names: list[str], shop: Shop) -> Iterator[str]:
    """A grid's model or work stands for all its cells, and no name for the whole list."""
    for name in names or shop.rows:
        if not (rows := [it for it in shop.rows if name in (it, *it.split("."))]):
            raise ValueError(f"there is no row {name}")
        yield from rows


def _answer(word: str, shop: Shop) -> tuple[str, tuple[int, ...]]:
    if word in shop.rows:
        return word, ()
    key, *numbers = word.split(".")
    if key not in shop.passages or not all(0 < int(it) <= len(shop.passages[key].sentences) for it in numbers):
        raise ValueError(f"there is no {word}")
    return key, tuple(int(it) - 1 for it in numbers)


def _order_choice(line: str) -> OrderChoice:
    listed, text = line.split(" :: ")
    items = {it[1:]: it[0] for it in listed.split(" | ")}
    if not set(items.values()) <= set("+?-"):
        raise ValueError("each order starts with +, ? or -")
    return OrderChoice(text, items)


def _record(text: str, shop: Shop) -> Record:
    kind, _, rest = text.partition(" ")
    fields = [it.strip() for it in rest.split("|")]
    if kind == "passage" and rest in shop.passages:
        return Record(kind, (rest,), {})
    fixed = {"order": 5, "quote": 2}.get(kind, 0)
    details = {key: value for key, _, value in (it.partition(" ") for it in fields[fixed:])}
    if not fixed or len(fields) < fixed or not set(details) <= set(_DETAILS[kind]):
        raise ValueError(f"{text} is no order, quote or passage")
    if kind == "order" and fields[3] not in PHASES:
        raise ValueError(f"{fields[3]} is no phase")
    return Record(kind, tuple(fields[:fixed]), details)


def _counts(shop: Shop) -> Counter[str]:
    counts = Counter(span.label for it in shop.messages for span in it.spans)
    counts.update("supported" if it.supported else "unsupported" for it in shop.edits)
    return counts + Counter(examples=shop.examples, orders=len(shop.order_choices))


if __name__ == "__main__":
    try:
        shops = [read_shop(Path(it)) for it in sys.argv[1:]] or read_corpus()
    except ValueError as mistakes:
        sys.exit(str(mistakes))
    print(f"{len(shops)} shops:", dict(sum(map(_counts, shops), Counter[str]()).most_common()))
