"""Answers a question about opening hours, from the branch's calendar or else from the week that its material gives."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.enquiry import Need
from counterfoil_orchestrator.domain.evidence import Evidence, Passage
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.answer import question, written_hours
from counterfoil_orchestrator.replies.answer.calendar import calendar_passage, stretches, usual_week
from counterfoil_orchestrator.replies.answer.parts import Context, Part
from counterfoil_orchestrator.replies.answer.wording import Wording, listed, moment_in_words
from counterfoil_orchestrator.replies.text.days import Days, days_in, understood
from counterfoil_orchestrator.replies.text.occasions import names_a_holiday
from counterfoil_orchestrator.replies.text.passages import doubts_of_omission, is_own, other_branches_in
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.values import Kind
from counterfoil_orchestrator.replies.text.words import any_of, stems
from counterfoil_orchestrator.replies.understand.picking import branches_asked_about
from counterfoil_shop.branch_names import BranchNames
from counterfoil_shop.calendar import Calendar, Day

NOTICE_DAYS = 14
"""The usual hours come with any change to them in this many days."""

_WRITE_IT = "Write the reply yourself, and ask the owner to correct the calendar or the reference material if need be."


def answer(need: Need, material: Material, written_at: dt.datetime, context: Context, wording: Wording) -> Part:
    """The customer's "today" is the day on which they wrote."""
    quoted = question.answer(need, material.search(need.asked), context, wording)
    if (elsewhere := branches_asked_about(need, context.shop, context.branch)) is not None:
        return _of_another_branch(quoted, need, elsewhere, written_at, context)
    lines = written_hours.lines_in(material.search(written_hours.QUESTION), context)
    usual = None if context.calendar else written_hours.usual_in(lines)
    if not (calendar := context.calendar or (usual and usual.calendar(context.shop.country))):
        return _once_confirmed(quoted, ["The material gives no usual week."] if quoted.is_ready else [], need, context)
    written_at = written_at.astimezone(context.now.tzinfo)
    asked = _asked(need, calendar, written_at, context)
    is_silent = not any(calendar.day(it).is_special for it in asked.dates)
    if (asked.names_an_occasion or asked.unread) and is_silent and names_a_holiday(Span.of(quoted.text)):
        doubts = [*_of_words(asked), *_of_days_left_out(quoted, asked, calendar, context)]
        return _once_confirmed(quoted, doubts, need, context)
    if not asked.dates and frozenset() < stems(asked.unknown) <= stems(f"{quoted.text} over during"):
        return quoted

    today, doubts = context.now.date(), _of_words(asked)
    # A name such as North may be a plain word, so it does not turn the question into one about that branch.
    named = BranchNames.of(context.shop).mentioned(need.text, everyday_words=True) - {context.branch}
    doubts += [f"The customer may mean {context.shop.branches[it].name}." for it in sorted(named)]
    if asked.dates and asked.dates[-1] < today:
        doubts.append(f"The customer asked about {_in_words(asked.dates[-1], context)}, which has passed.")
        asked, written_at = replace(asked, dates=(today,)), context.now
    days = [calendar.day(it) for it in asked.dates if it >= today]
    if usual:
        part, stated = _as_written(usual, asked, days), days
        unsaid = {*asked.weekdays, *(it.date.weekday() for it in days)} - usual.week.keys()
        doubts += [f"{usual.passage.source} does not speak of that day."] if unsaid and len(asked.weekdays) < 7 else []
        doubts += [*_of_other_branches(usual.passage, part.text, context), *doubts_of_omission(usual.passage)]
    else:
        part, stated = _from_the_calendar(calendar, asked, days, written_at, context, wording)
    others = [it for it in written_hours.applying(lines) if not usual or it not in usual.lines]
    rivals = written_hours.disagreements(others, [it.date for it in stated], asked.weekdays, calendar, context)
    doubts += [*_of_holidays(asked, stated, context), *(f'{it.source} says "{said}"' for it, said in rivals.items())]
    # The search's order can change with any file, and the same facts must give the same evidence.
    passages: dict[Passage, None] = dict.fromkeys((*part.evidence.passages, *sorted(rivals, key=lambda it: it.source)))
    return _once_confirmed(replace(part, evidence=Evidence(passages=tuple(passages))), doubts, need, context)


def _asked(need: Need, calendar: Calendar, written_at: dt.datetime, context: Context) -> Days:
    asked = days_in(need.text, calendar, written_at.date(), context.shop)
    if asked.dates or asked.weekdays:
        return asked
    dates = () if asked.spell else understood(need.text, calendar, written_at)
    return replace(asked, dates=dates, weekdays=frozenset(() if dates else range(7)))


def _as_written(usual: written_hours.Usual, asked: Days, days: Sequence[Day]) -> Part:
    """The lines for those days, and any that qualifies them. An address in the same block is left out."""
    wanted = {*asked.weekdays, *(it.date.weekday() for it in days)}
    timed = [it for it in usual.lines if it.entries]
    meant = [line for line in timed if any(it.weekdays & wanted for it in line.entries)]
    meant = meant if wanted <= usual.week.keys() else timed
    kept = (it for it in usual.lines if it in meant or (it not in timed and _may_qualify(it)))
    return Part(" ".join(it.span.text for it in kept), Evidence(passages=(usual.passage,)))


def _may_qualify(line: written_hours.Line) -> bool:
    has_a_time = any(it.kind in (Kind.TIME, Kind.QUANTITY) for it in line.values)
    return has_a_time or line.span.says(any_of("opening", "conditions"))


def _from_the_calendar(
    calendar: Calendar, asked: Days, days: Sequence[Day], written_at: dt.datetime, context: Context, wording: Wording
) -> tuple[Part, list[Day]]:
    """The answer, and the days whose hours it states."""
    coming = (it for it in asked.spell or _soon(calendar, written_at.date()) if it.weekday() in asked.weekdays)
    ahead = [calendar.day(it) for it in coming if it >= context.now.date() and it not in asked.dates]
    reopening = _reopening(days, written_at, calendar)
    days = sorted([*days, *(it for it in ahead if it.is_special)], key=lambda it: it.date)
    unsure = [it for it in ahead if it.is_in_doubt]
    text = wording.render(
        "hours",
        week=usual_week(calendar.week, asked.weekdays),
        days=stretches(days),
        reopening=next(iter(stretches(reopening)), None),
        unsure=stretches(unsure),
    )
    evidence = Evidence(passages=(calendar_passage([*days, *reopening, *unsure], context),))
    return Part(" ".join(text.split("\n")), evidence), [*days, *reopening]


def _of_another_branch(
    quoted: Part, need: Need, branches: Sequence[str], written_at: dt.datetime, context: Context
) -> Part:
    """Hours that are quoted from its public files wait for a clerk if its calendar has others."""
    doubts = []
    for branch in branches if quoted.text else ():
        there = replace(context, branch=branch, now=context.now.astimezone(context.shop.branches[branch].timezone))
        search = Search(need.asked, quoted.evidence.passages)
        lines = [replace(it, is_of_the_shop=True) for it in written_hours.lines_in(search, there)]
        usual = written_hours.usual_in(lines)
        if calendar := there.calendar or (usual and usual.calendar(context.shop.country)):
            asked = _asked(need, calendar, written_at.astimezone(there.now.tzinfo), there)
            days, name = [calendar.day(it) for it in asked.dates], context.shop.branches[branch].name
            if any(it.is_special for it in days) or written_hours.disagreements(
                lines, asked.dates, asked.weekdays, calendar, there
            ):
                doubts.append(f"The calendar of {name} has other hours.")
            doubts += [*_of_holidays(asked, days, there), *_of_words(asked)]
    return _once_confirmed(quoted, doubts, need, context)


def _soon(calendar: Calendar, today: dt.date) -> list[dt.date]:
    """A closure that starts in this time is taken whole, or it would seem to end early."""
    beyond = takewhile(lambda it: it.is_special, calendar.days_from(today + dt.timedelta(NOTICE_DAYS - 1)))
    return sorted({it.date for it in (*calendar.days_from(today, NOTICE_DAYS), *beyond)})


def _reopening(days: Sequence[Day], written_at: dt.datetime, calendar: Calendar) -> list[Day]:
    """The next open day, if the customer could not come on the last of these."""
    if not days or days[-1].is_open_after(written_at):
        return []
    later = calendar.open_days(dt.datetime.combine(days[-1].date, dt.time.max, written_at.tzinfo))
    return [day] if (day := next(later, None)) else []


def _of_words(asked: Days) -> list[str]:
    return [f'The customer also says "{words}".'] if (words := asked.unread or asked.unknown) else []


def _of_days_left_out(quoted: Part, asked: Days, calendar: Calendar, context: Context) -> list[str]:
    """A passage on Christmas reads like an answer about New Year."""
    days = [it for it in asked.dates if calendar.day(it).holiday] or asked.dates
    unsaid = [it for it in days if it not in days_in(quoted.text, calendar, it, context.shop).dates]
    return [f"The passage may not speak of {_in_words(it, context)}." for it in unsaid[:1]]


def _of_other_branches(passage: Passage, text: str, context: Context) -> list[str]:
    """In a passage for all, "we open there at 9" may carry on from a sentence about another branch."""
    if is_own(passage) or context.branch in BranchNames.of(context.shop).mentioned(text, everyday_words=True):
        return []
    others = {key for it in passage.sentences for key in other_branches_in(it, context.shop, context.branch)}
    return [f"{passage.source} speaks of {context.shop.branches[it].name} too." for it in sorted(others)]


def _of_holidays(asked: Days, stated: Sequence[Day], context: Context) -> Iterator[str]:
    source, named = "The calendar" if context.calendar else "The usual week", stated[: len(asked.dates)]
    if holidays := [f"{it.holiday} ({_in_words(it.date, context)})" for it in stated if it.is_in_doubt]:
        yield f"{source} does not mention {listed(holidays, 'or')}, so the draft gives the usual hours."
    # As with Easter Sunday, in the many countries where it is no public holiday.
    elif (
        asked.names_an_occasion
        and any(it.hours for it in named)
        and not any(it.is_special or it.holiday for it in named)
    ):
        yield f"{source} does not mention the holiday that the customer names, so the draft gives the usual hours."


def _once_confirmed(part: Part, doubts: Sequence[str], need: Need, context: Context) -> Part:
    if not doubts:
        return part
    # A yes to one doubt says nothing about another, though both arise from one message.
    about = digest_of([need.text, sorted(doubts)])[-8:]
    confirmation = OpenQuestion(QuestionKind.HOURS, f"{' '.join(doubts)} Is the reply right?", about)
    why = Handoff("hours_in_doubt", " ".join(doubts), _WRITE_IT)
    return part.once_confirmed([confirmation], context, Part(evidence=part.evidence, unanswered=why))


def _in_words(date: dt.date, context: Context) -> str:
    return moment_in_words(date, context.shop.country, context.now)
