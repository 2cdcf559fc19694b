"""Opening hours. The draft and the passages are each read into a timetable, and the two are compared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.checks.sources import Fact, Sources, quoted
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, phrases
from counterfoil_orchestrator.replies.checks.values import Kind, Value
from counterfoil_orchestrator.replies.checks.words import NEGATION
from counterfoil_orchestrator.replies.faq.topics import HOURS

OPENING_WORDS = r"open(?:s|ing)?|clos(?:e|es|ed|ing)|shuts?|hours"
TIMETABLE_WORDS = (
    rf"{OPENING_WORDS}|between|except|apart from|through|doors|times?|again|back|visit|all day"
    r"|usual(?:ly)?|normal(?:ly)?|regular|then"
)

_CLOSED = rf"(?:{NEGATION})(?: be)? open(?! (?:until|till|before))|closed|shut(?! at)"
_OPENS = r"from|between|open(?:s|ing)?(?: [\w']+){0,4} (?:at|is)|opens?|(?:not|n't) open (?:until|till|before)|after"
_CLOSES = r"to|until|till|til|through|by|before|(?:clos(?:e|es|ing)|shuts?)(?: [\w']+){0,4}"


@dataclass
class Entry:
    """Some days, and what is said of them."""

    days: list[Value] = field(default_factory=list)
    times: list[tuple[str, Value]] = field(default_factory=list)
    """Each with "opens", "closes" or, if it is only a moment, ""."""
    closed: bool = False
    excepted: list[Value] = field(default_factory=list)

    @property
    def weekdays(self) -> frozenset[int]:
        # In "our weekend hours are Saturday 9 to 3", the weekend is only a heading.
        heads = len(self.days) > 1 and _weekdays(self.days[1:]) < _weekdays(self.days[:1])
        return _weekdays(self.days[heads:]) - _weekdays(self.excepted)

    @property
    def is_whole(self) -> bool:
        return bool(self.days and (self.times or self.closed))


def _weekdays(values: Sequence[Value]) -> frozenset[int]:
    return frozenset(
        day for it in values if it.kind == Kind.DAYS and isinstance(it.meaning, frozenset) for day in it.meaning
    )


def timetable(sentence: Span, values: Sequence[Value]) -> list[Entry]:
    """Days may come before or after their hours, so an entry ends when it has both and the text moves on."""
    entries = [Entry()]
    last_kind = None
    for clause in clauses(sentence):
        own = [it for it in values if it.span in clause and it.kind in (Kind.DAYS, Kind.TIME)]
        kinds = {it.kind for it in own}
        closed = Kind.TIME not in kinds and clause.says(rf"{_CLOSED}|(?:{NEGATION}) on|(?<=day\s)no")
        stands_alone = Kind.DAYS in kinds and (closed or Kind.TIME in kinds or clause.says("open"))
        if stands_alone and (entries[-1].is_whole or (entries[-1].days and closed and clause.starts_with("but"))):
            entries.append(Entry())
        for value in own:
            if sentence.before(value.span).ends_with(r"(?:except|apart from|other than|but)(?: on| for)?"):
                entries[-1].excepted.append(value)
                continue
            if entries[-1].is_whole and value.kind != last_kind:
                entries.append(Entry())
            if value.kind == Kind.DAYS:
                entries[-1].days.append(value)
            else:
                entries[-1].times.append((_role(sentence, value, entries[-1]), value))
            last_kind = value.kind
        entries[-1].closed |= closed
    return [entry for entry in entries if entry.days or entry.times]


def _role(sentence: Span, time: Value, entry: Entry) -> str:
    before = sentence.before(time.span)
    follows_an_opening = bool(entry.times) and entry.times[-1][0] == "opens"
    if follows_an_opening and (before.folded.rstrip().endswith("-") or before.ends_with("and")):
        return "closes"
    if before.ends_with(r"(?:not|don't|doesn't|won't) open(?: \w+){0,2} (?:until|till|before)"):
        return "opens"
    if before.ends_with(_CLOSES) and not before.ends_with(r"open(?:s|ing)?(?: at| from)?"):
        return "closes"
    starts_a_range = sentence.after(time.span).folded.lstrip().startswith(("-", "to ", "until ", "till "))
    return "opens" if starts_a_range or before.ends_with(_OPENS) else ""


def check_hours(sentence: Span, values: Sequence[Value], sources: Sources) -> tuple[list[Value], list[Finding]]:
    """The values that were held against the shop's timetable, and what is wrong with them."""
    known = [
        (entry, fact)
        for fact in sources.facts
        if _is_about_opening(fact) and not fact.passage.is_calendar
        for entry in timetable(fact.span, fact.values)
        if entry.days
    ]
    if not known:
        return [], []
    open_days = frozenset(day for entry, _ in known if not entry.closed for day in entry.weekdays)
    asked = _weekdays(sources.customer_values)
    checked: list[Value] = []
    findings: list[Finding] = []
    for entry in timetable(sentence, values):
        if not entry.days and any(_is_on_no_weekday(time, sources) for _, time in entry.times):
            continue
        checked += [*entry.days, *entry.excepted, *(time for _, time in entry.times)]
        for it in entry.excepted:
            # A day that is excepted from being open must be closed, or keep other hours.
            same = [(other, fact) for other, fact in known if other.weekdays & _weekdays([it]) and not other.closed]
            if same and not entry.times:
                findings.append(it.span.finding("hours", quoted([fact for _, fact in same])))
        for day in sorted(entry.weekdays or (asked & open_days) or asked or open_days):
            that_day = [(it, fact) for it, fact in known if day in it.weekdays]
            instead = quoted([fact for _, fact in that_day or known])
            findings += (span.finding("hours", instead) for span in _errors(entry, [it for it, _ in that_day]))
    if checked:
        sentence.strike_all(phrases(TIMETABLE_WORDS))
    return checked, findings


def _is_about_opening(fact: Fact) -> bool:
    is_headed = bool(phrases(OPENING_WORDS).search(fact.passage.heading.lower()))
    is_timetable = HOURS.belongs_in(fact.passage) and HOURS.is_answered_by("", fact.span.text)
    return fact.span.says(OPENING_WORDS) or is_headed or is_timetable


def _is_on_no_weekday(time: Value, sources: Sources) -> bool:
    """Such as a holiday's hours, which are checked like any other figure."""
    undated = (fact for fact in sources.facts if all(it.kind != Kind.DAYS for it in fact.values))
    return any(time.agrees_with(it) for fact in undated for it in fact.values)


def _errors(entry: Entry, known: Sequence[Entry]) -> Iterator[Span]:
    if not any(it.closed == entry.closed for it in known):
        yield from (it.span for it in entry.days or [time for _, time in entry.times])
        return
    hours = [pair for it in known for pair in it.times]
    for role, time in entry.times:
        if not any(time.agrees_with(theirs) and (role == its or "" in (role, its)) for its, theirs in hours):
            yield time.span
