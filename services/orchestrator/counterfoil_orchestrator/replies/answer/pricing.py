"""From the rows that a reader picked, and the price list as it is now, to the lines of a quote."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from counterfoil_orchestrator.domain.enquiry import Need
from counterfoil_orchestrator.domain.picks import Fit, Pick
from counterfoil_orchestrator.domain.quote import MAX_OPTIONS, MOST_BELIEVED, Doubt, Pricing, QuoteLine, Service
from counterfoil_orchestrator.replies.text.numbers import in_digits
from counterfoil_orchestrator.replies.text.spans import Span, phrases
from counterfoil_orchestrator.replies.text.words import any_of, stems, stems_beside
from counterfoil_orchestrator.replies.understand.needs import quoted

MAX_QUOTED_CHARACTERS = 120

_WHOLE_JOBS = ("", "each", "item", "piece", "job", "set", "pair")
_BEFORE_A_PLURAL = phrases(r"(?<![$£€.,])_*(\d\d?) (?:[a-z]+ )??([a-z]+[a-rt-z]s)")
_COUNT = phrases(r"both|(?<!\d[.,])x?_*(\d{1,6})x?(?![.,]\d|-)")


def pricing(needs: Sequence[Need], services: Sequence[Service]) -> Pricing:
    """`needs` are in the order written: a later message may add a detail to an earlier one, or correct it."""
    listed = {it.name: it for it in services}
    picked = [(need, it) for need in needs for it in need.picks if it.is_used and it.service in listed]
    wanted: dict[str, tuple[Need, Pick]] = {}
    for need, pick in picked:
        # Of two mentions of one piece of work the later message's stands, then one that counts it, then the surer.
        first, _ = wanted.setdefault(pick.service, (need, pick))
        if need.input_version > first.input_version or need.count or (pick.fit is Fit.SURE and not first.count):
            wanted[pick.service] = replace(need, count=need.count or first.count), pick
    twice = {
        one.service
        for (first, one), (second, other) in combinations(picked, 2)
        if one.service == other.service and _may_be_more(first, second, one.service)
    }
    lines, cautions = [], []
    for need, pick in wanted.values():
        service = listed[pick.service]
        count, is_clear = quantity(need, service, is_alone=len(wanted) == 1)
        note = "" if is_clear and pick.service not in twice else " Note that the quantity is not clear."
        if need.leans and any(it.input_version < need.input_version for it, _ in wanted.values()):
            note += " It may be meant in place of another line."
        if line := line_for(service, count):
            lines.append(line)
            asked = f"Is {count} × {line.service} what they mean by {quoted(need.text)}?{note}"
            cautions += [asked] if note or pick.fit is Fit.LIKELY else []
    answered = [need for need, pick in picked if listed[pick.service].price is not None]
    doubts = (_doubt(it, listed) for it in needs if it not in answered and not _completes(needs[-1], it, listed))
    return with_notes(Pricing(tuple(lines), tuple(dict.fromkeys(doubts)), tuple(cautions)), services)


def _may_be_more(first: Need, second: Need, service: str) -> bool:
    """In one message, "and my brogues" adds an item, while "and crown?" and "and how long?" go on about the same."""
    text = Span.of(second.text)
    rest = stems_beside(text, "asking", "asking_quote", "of_the_work", "courtesies", "mending")
    new = rest - stems(first.text if text.says("my|our") else f"{first.text} {service}")
    adds = new and text.says("and|also|plus|too|as well|my|our")
    return first.input_version == second.input_version and bool(first.count or second.count or adds)


def _completes(last: Need, earlier: Need, listed: dict[str, Service]) -> bool:
    """A later message gives the detail that was missing. Work that is not listed is never dropped that way."""
    is_among_them = any(it.service == one.service != "" for it in last.picks for one in earlier.picks)
    follows = last.leans and earlier.input_version < last.input_version
    return follows and (is_among_them or bool(_doubt(earlier, listed).lacks))


def _doubt(need: Need, listed: dict[str, Service]) -> Doubt:
    words, fits = " ".join(need.text.split())[:MAX_QUOTED_CHARACTERS], {it.fit for it in need.picks}
    rows = [listed[it.service] for it in need.picks if it.fit is Fit.LACKS_WORK and it.service in listed]
    options = [line for it in rows if (line := line_for(it, quantity(need, it, is_alone=True)[0]))]
    if Fit.LACKS_ITEM in fits or len(rows) > MAX_OPTIONS:
        return Doubt(words, lacks="item" if Fit.LACKS_ITEM in fits else "work")
    if len(options) > 1:
        return Doubt(words, tuple(sorted(options, key=lambda it: (it.unit_price, it.service))))
    return Doubt(words, closest=tuple(it.service for it in need.picks if it.service)[:3])


def quantity(need: Need, service: Service, *, is_alone: bool) -> tuple[int, bool]:
    """How many units, and whether that is clear. One line alone names its unit, so it is true of any number."""
    counted, unit = in_digits(Span.of(need.count)), Span.of(service.unit)
    count, is_of_the_unit = _count_in(counted, service), bool(stems(service.unit) & stems(need.count))
    if unit.says(rf"\d\w*|{any_of('measures')}"):  # two metres may be the drop, or what is to come off
        return count if count and is_of_the_unit else 1, False
    if not need.count:
        is_named = bool(stems(service.unit) & stems(f"{need.text} {service.name}"))
        return 1, (is_alone or is_named or not unit.says(any_of("parts"))) and not _may_count(need, service)
    if not count:
        return 1, unit.folded == "pair" and not is_of_the_unit and counted.starts_with(r"my \D+$")
    if unit.folded in ("pair", "set") and not is_of_the_unit and not counted.says(r"x\d+|\d+x?$"):
        return (1, counted.says("both")) if count == 2 else (count, False)  # two shoes are one pair
    if unit.says(any_of("parts")):  # two curtains may have any number of panels
        return count, is_of_the_unit or bool(stems(service.unit) & stems(need.text) and counted.says(r"^\w+$"))
    return count, is_of_the_unit or unit.folded in _WHOLE_JOBS or not counted.says("pairs?")


def _count_in(counted: Span, service: Service) -> int | None:
    """None unless there is just one that can be believed. The 13 of "my iPhone 13 screens" is the row's own."""
    found = [
        int(it[1] or 2)
        for it in _COUNT.finditer(counted.folded)
        if not (it.start() and it[0] in stems(service.name) and not it[0].isalpha())
    ]
    return found[0] if len(found) == 1 and found[0] <= MOST_BELIEVED and not counted.says("dozens?") else None


def _may_count(need: Need, service: Service) -> bool:
    """Whether a figure that the reader passed over stands before a plural of the row's, as in "2 screen protectors"."""
    own, text = stems(f"{service.name} {service.unit} pair set"), in_digits(Span.of(need.text))
    return any(it[1] not in {"1", *own} and stems(it[2]) & own for it in _BEFORE_A_PLURAL.finditer(text.folded))


def with_notes(pricing: Pricing, services: Sequence[Service]) -> Pricing:
    """A note in the price list, such as "plus parts", may change a price, so a clerk is asked about it."""
    offered = [line for doubt in pricing.doubts for line in doubt.options]
    names = {line.service for line in (*pricing.lines, *offered) if not line.own_price}
    noted = [it for it in services if it.note and it.name in names]
    asked = [f'Of {it.name}, the price list notes: "{it.note}". Is the quote right?' for it in noted]
    return replace(pricing, cautions=tuple(dict.fromkeys([*pricing.cautions, *asked])))


def line_for(service: Service, count: int) -> QuoteLine | None:
    if service.price is None:
        return None
    terms = service.days, service.working_days, service.is_from, service.up_to, service.subject_to_inspection
    return QuoteLine(service.name, count, service.unit, service.price, *terms, minutes=service.minutes)
