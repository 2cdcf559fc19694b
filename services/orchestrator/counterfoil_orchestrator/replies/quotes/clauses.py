"""Cuts a request into clauses, and notes what each one names and how it is meant."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from counterfoil_orchestrator.replies.quotes.lexicon import Kind, Term
from counterfoil_orchestrator.replies.quotes.quantities import Count, counts_in, with_models

_JOINS = {"and", "plus", "also"}
_PAUSES = {",", ".", "but", "so", "because", "how", "whats"}
_NEGATIONS = {"not", "no", "dont", "doesnt", "without", "except", "skip", "forget"}
_ASKING = {"how", "what", "whats", "cost", "price", "charge", "quote", "estimate", "need", "want", "like", "can"}
_ASKING |= {"could", "would", "please", "pls", "require", "just", "only", "instead", "meant"}
_TELLING = {"is", "are", "was", "were", "has", "have", "ive", "had", "did", "got", "theyre", "its", "ago", "last"}
_TELLING |= {"keep", "keeps", "seem", "seems", "feel", "feels"}
_CORRECTING = re.compile(r"\b(instead|meant|make (it|that)|actually (no|just|only)|scratch that)\b", re.IGNORECASE)
_OWNERS = {"my", "our", "his", "her", "these", "those", "this"}
_ARTICLES = {"a", "an", "the", "some", "it", "them", *_OWNERS}
_PLACES = {"on", "in", "at", "of", "for", "from", "with"}


class Mood(Enum):
    ASKS = auto()
    TELLS = auto()
    DECLINES = auto()


@dataclass
class Clause:
    text: str
    sentence: int
    mood: Mood
    joined: bool = False
    """It follows "and"."""
    corrects: bool = False
    either: bool = False
    faulty: bool = False
    work: list[Term] = field(default_factory=list)
    places: list[Term] = field(default_factory=list)
    """Parts that only say where the work is, like the wheel in "a tube for my wheel"."""
    mending: set[str] = field(default_factory=set)
    chatter: set[str] = field(default_factory=set)
    items: list[Term] = field(default_factory=list)
    traits: list[Term] = field(default_factory=list)
    item_traits: list[Term] = field(default_factory=list)
    """Leather boots need not have leather heels."""
    refused: set[str] = field(default_factory=set)
    counts: list[Count] = field(default_factory=list)
    other_work: list[str] = field(default_factory=list)
    """Unknown words that stand where they would name the work, like the guard in "a chain guard"."""
    other_items: list[str] = field(default_factory=list)
    odd: list[str] = field(default_factory=list)
    """Words that may change the price."""
    symptoms: list[str] = field(default_factory=list)
    """Unknown words for what is wrong. They matter unless the customer also says what to do."""

    @property
    def names(self) -> set[str]:
        return {term.name for term in self.work}

    def has(self, kind: Kind) -> bool:
        return any(term.kind is kind for term in self.work)


def clauses_in(terms: Sequence[Term], units: set[str]) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence, piece in _pieces(with_models(terms)):
        before = clauses[-1] if clauses and clauses[-1].sentence == sentence else None
        names = {term.name for term in piece}
        clause = Clause(_text(piece), sentence, _mood(piece, before), piece[0].name in _JOINS)
        lead_in = before.text if before and not before.work else ""
        clause.corrects = bool(_CORRECTING.search(f"{lead_in} {clause.text}"))
        clause.either = "or" in names
        clause.counts = counts_in(piece, units)
        for place in range(len(piece)):
            _note(clause, piece, place)
        if before and before.work and clause.mood is Mood.ASKS and _is_bare_name(piece):
            clause.other_work.append(clause.text)
        clauses.append(clause)
    return clauses


def _is_bare_name(piece: list[Term]) -> bool:
    """Like the studs in "heels, studs and a polish". A capital suggests a signature."""
    return len(piece) <= 2 and all(it.kind is Kind.UNKNOWN and not it.written.istitle() for it in piece)


def _pieces(terms: Sequence[Term]) -> Iterator[tuple[int, list[Term]]]:
    sentence = 0
    piece: list[Term] = []
    for place, term in enumerate(terms):
        if piece and _starts_a_clause(piece, term, terms[place + 1 : place + 7]):
            yield sentence, piece
            piece = []
        sentence += term.name == "."
        if term.name == "back" and any(it.name == "front" for it in piece[-2:]):
            term = replace(term, kind=Kind.TRAIT, name="rear", group="end")
        if term.name not in (",", "."):
            piece.append(term)
    if piece:
        yield sentence, piece


def _starts_a_clause(piece: list[Term], term: Term, ahead: Sequence[Term]) -> bool:
    if term.name in _NEGATIONS:
        rest = next((ahead[:n] for n, it in enumerate(ahead) if it.name in _JOINS | _PAUSES), ahead)
        return any(it.is_work or it.kind in (Kind.TRAIT, Kind.ITEM) for it in rest)
    if term.name in ("just", "only"):
        return any(it.name in _NEGATIONS or it.name == "fine" for it in piece)
    groups = {piece[-1].group, *("end" if it.name == "back" else it.group for it in ahead[:1])}
    return term.name in _PAUSES or (term.name in _JOINS and groups not in ({"end"}, {"model"}))


def _mood(piece: list[Term], before: Clause | None) -> Mood:
    names = [term.name for term in piece]
    said = " ".join(names)
    if names[0] in _NEGATIONS or re.search(
        r"\b(dont|doesnt|not) (need|want)|\b(is|are|look) (still )?(fine|ok|good)", said
    ):
        return Mood.DECLINES
    if re.match(r"(i have|ive|i got) ", said) and not {"need", "want", "like"}.intersection(names):
        return Mood.TELLS
    if _ASKING.intersection(names):
        return Mood.ASKS
    if _TELLING.intersection(names) or any(term.kind is Kind.FAULT for term in piece):
        return Mood.TELLS
    if before and names[0] in _JOINS:
        return Mood.ASKS if before.mood is Mood.ASKS or "replace" in names else Mood.TELLS
    return Mood.ASKS


def _text(piece: list[Term]) -> str:
    """The terms of one phrase each carry the whole phrase."""
    written = [it.written for n, it in enumerate(piece) if n == 0 or it.written != piece[n - 1].written]
    return " ".join(written[1:] if piece[0].name in _JOINS else written)


def _note(clause: Clause, piece: list[Term], place: int) -> None:
    term, before, after = piece[place], piece[:place], piece[place + 1 :]
    match term.kind:
        case Kind.PART if opener := _preposition_since_work(before):
            clause.places.append(term)
            clause.odd += [term.written] if opener == "with" else []
        case Kind.PART | Kind.ACTION:
            clause.work.append(term)
        case Kind.MENDING:
            clause.mending.add(term.name)
        case Kind.CHATTER:
            clause.chatter.add(term.name)
        case Kind.FAULT:
            clause.faulty = True
        case Kind.ITEM:
            clause.items.append(term)
        case Kind.TRAIT:
            described = next((it for it in after if it.is_work or it.kind in (Kind.ITEM, Kind.GRAMMAR)), term)
            of_item = described.kind is Kind.ITEM or term.group in ("wearer", "model")
            (clause.item_traits if of_item else clause.traits).append(term)
        case Kind.UNKNOWN:
            _note_unknown(clause, term, before, after)


def _preposition_since_work(before: list[Term]) -> str:
    for place in reversed(range(len(before))):
        if before[place].name in _PLACES:
            return before[place].name if any(it.kind is Kind.PART for it in before[:place]) else ""
    return ""


def _note_unknown(clause: Clause, term: Term, before: list[Term], after: list[Term]) -> None:
    """Where a word stands says whether it matters: most unknown words are names and small talk."""
    previous = before[-1] if before else Term(Kind.GRAMMAR, "")
    following = after[0] if after else Term(Kind.GRAMMAR, "")
    opener = next((it.name for it in reversed(before) if it.kind is Kind.GRAMMAR), "")
    described = next((it for it in after if it.is_work or it.kind in (Kind.ITEM, Kind.GRAMMAR)), following)
    is_name = term.written.istitle() and bool(before) and previous.written not in ("My", "A", "The")
    is_verb = term.name.endswith("ed") or (previous.name in ("to", "you") and following.name in _ARTICLES)
    placed_by = {it.name for it in before[-3:]} if opener in _ARTICLES else set()
    varies_a_model = previous.group == "model"
    if described.kind is Kind.ITEM:
        # In "a refurbished iPhone 13 screen", it may be said of the screen.
        beyond = next((it for it in after if it.kind is not Kind.ITEM and it.group != "model"), described)
        clause.odd += [term.written] if beyond.kind is Kind.PART and opener not in _OWNERS else []
        return
    if (described.is_work and opener not in _OWNERS) or previous.name in ("by", "before") or varies_a_model:
        clause.odd.append(term.written)
    elif is_name:
        return
    elif previous.kind is Kind.PART or (is_verb and clause.mood is Mood.ASKS):
        clause.other_work.append(term.written)
    elif opener in _OWNERS or placed_by & {"on", "of"}:
        clause.other_items.append(term.written)
    elif not any(it.is_work for it in before + after):
        is_asked_for = opener in ("for", "a", "an") and _ASKING.intersection(it.name for it in before)
        is_listed = clause.joined and not any(it.kind is Kind.CHATTER for it in before)
        if clause.mood is Mood.ASKS and (is_asked_for or is_listed or clause.mending):
            clause.other_work.append(term.written)
    elif clause.mood is Mood.TELLS:
        clause.symptoms.append(term.written)
    elif opener in ("with", "in", "a", "an") or placed_by & {"at", "around"} or _acts_on(after):
        clause.odd.append(term.written)


def _acts_on(after: list[Term]) -> bool:
    """What follows is a verb's object, as in "dip my zip"."""
    return len(after) > 1 and after[0].name in _ARTICLES and after[1].kind in (Kind.PART, Kind.ITEM, Kind.TRAIT)
