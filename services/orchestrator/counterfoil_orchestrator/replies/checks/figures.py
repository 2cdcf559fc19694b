"""Whether a figure, address or number is in the passages, and is used for what they use it for."""

from collections.abc import Iterator, Sequence

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.checks.jobs import stages_of
from counterfoil_orchestrator.replies.checks.sources import Fact, Sources, quoted
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, literally, sentences
from counterfoil_orchestrator.replies.checks.values import CONTACTS, Kind, Value
from counterfoil_orchestrator.replies.checks.words import ABOUT_AN_ORDER, FREE, NEGATION, content, content_stems, stem

_NAMES = {
    Kind.EMAIL: "email address",
    Kind.PHONE: "phone number",
    Kind.QUANTITY: "amount or length of time",
    Kind.DAYS: "day",
}
_MORE = r"over|above|more than|at least|after|from|beyond|longer than|minimum of|exceeding"
_LESS = r"under|below|less than|up to|within|before|until|till|by|at most|maximum of|first"


def check_figure(sentence: Span, value: Value, sources: Sources) -> Iterator[Finding]:
    if value.kind == Kind.RELATIVE:
        yield value.span.finding(value.kind, "A draft may wait before it is sent, so name the day in full.")
        return
    if value.kind == Kind.ORDER:
        if not any(value.agrees_with(it) for fact in sources.facts for it in fact.values):
            yield value.span.finding(value.kind, stages_of(sources.jobs))
        return
    alike = [fact for fact in sources.facts if any(it.kind == value.kind for it in fact.values)]
    agreeing = [fact for fact in alike if any(map(value.agrees_with, fact.values))]
    if not agreeing:
        lacking = f"The evidence has no such {_NAMES.get(value.kind, value.kind)}."
        yield value.span.finding(value.kind, quoted(alike) if alike else lacking)
    elif rivals := _rivals(sentence, value, agreeing, alike):
        yield value.span.finding(value.kind, quoted(rivals))
    elif value.kind not in CONTACTS and _bound_differs(sentence, value, agreeing):
        yield value.span.finding(value.kind, quoted(agreeing))


def _rivals(sentence: Span, value: Value, agreeing: Sequence[Fact], alike: Sequence[Fact]) -> list[Fact]:
    """The facts that give another figure for the thing that this clause is about."""

    def words(fact: Fact) -> frozenset[str]:
        return content_stems(fact.span.left)

    parts = clauses(sentence)
    own = next((n for n, it in enumerate(parts) if value.span in it), 0)
    # In "soles and zips last six months", the soles are in the clause before.
    while own and not any(map(str.isdigit, parts[own - 1].folded)) and len(parts[own - 1].folded.split()) <= 2:
        own -= 1
    end = next((it.end for it in parts if value.span in it), sentence.end)
    about = {stem(it.folded) for it in content(sentence.part(parts[own].start, end), ABOUT_AN_ORDER)}
    shared = frozenset().union(*(words(it) | content_stems(it.passage.heading) for it in agreeing))
    fit = max(len(about & words(it)) for it in agreeing)
    others = (fact for fact in alike if fact not in agreeing)
    return [it for it in others if (about - shared) & words(it) and len(about & words(it)) >= fit]


def _bound(sentence: Span, value: Value) -> str:
    before, after = sentence.before(value.span), sentence.after(value.span)
    if before.ends_with(rf"(?:{_MORE})(?: the| that| those)?(?: first)?") or after.starts_with(
        "or (?:more|over|above|longer)"
    ):
        return "more"
    return "less" if before.ends_with(_LESS) or after.starts_with("or (?:less|under|below)") else ""


def _is_denied(sentence: Span, value: Value) -> bool:
    return any(value.span in it and it.says(rf"(?:{NEGATION})(?!,)|{FREE}") for it in clauses(sentence))


def _bound_differs(sentence: Span, value: Value, agreeing: Sequence[Fact]) -> bool:
    """As "under £60" does from "over £60", and "£40" from "from £40". But "none under £60" does not."""
    mine, denied = _bound(sentence, value), _is_denied(sentence, value)

    def fits(fact: Fact, same: Value) -> bool:
        theirs = _bound(fact.span, same)
        if not theirs and value.kind == Kind.QUANTITY and fact.span.says(FREE) and _is_denied(fact.span, same):
            theirs = "less"
        if mine and theirs:
            return (mine == theirs) == (denied == _is_denied(fact.span, same))
        return mine == theirs or denied or value.kind != Kind.PRICE

    return not any(fits(fact, it) for fact in agreeing for it in fact.values if value.agrees_with(it))


def check_branches(sentence: Span, sources: Sources) -> Iterator[Finding]:
    shop, here = sources.context.shop, sources.context.branch
    material = " ".join(f"{it.title} {it.text}" for it in sources.passages).lower()
    cited = {it.branch for it in sources.passages}
    for key, branch in sorted(shop.branches.items(), key=lambda it: it[0] != here):
        for span in sentence.find(literally(branch.name)):
            if key == here or key in cited:
                span.strike()
            elif _is_a_name(span, sentence) and not literally(branch.name).search(material):
                yield span.finding("branch", f"This enquiry belongs to {shop.branches[here].name}.")


def check_provenance(draft: Span, sources: Sources) -> Iterator[Finding]:
    """Before anything is struck out. What another branch has made public must not pass for this one's."""
    shop = sources.context.shop
    for key in sorted({it.branch for it in sources.passages} & shop.branches.keys() - {sources.context.branch}):
        name = shop.branches[key].name
        if not draft.find(literally(name)):
            theirs = frozenset().union(*(it.words for it in sources.facts if it.passage.branch == key))
            shared = {it: len(content_stems(it.text) & theirs) for it in sentences(draft)}
            if any(shared.values()):
                closest = max(shared, key=shared.__getitem__)
                yield closest.finding("branch", f"The evidence is about {name}, and the reply does not say so.")


def _is_a_name(span: Span, sentence: Span) -> bool:
    """A branch may be called "Station" in a town that has one."""
    is_a_place = sentence.before(span).ends_with("at|from|our") or sentence.after(span).starts_with("branch|shop|store")
    return span.text[0].isupper() or is_a_place
