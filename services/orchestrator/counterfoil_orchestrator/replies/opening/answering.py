"""Decides what the calendar says to a question, and what a clerk must confirm first."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind
from counterfoil_orchestrator.domain.evidence import Evidence, Passage
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.faq.question import Question
from counterfoil_orchestrator.replies.faq.rivals import is_overridden, names_a_holiday
from counterfoil_orchestrator.replies.faq.topics import HOURS
from counterfoil_orchestrator.replies.opening.asked import Asked, asks_about_hours, read_asked
from counterfoil_orchestrator.replies.opening.rivals import Stated
from counterfoil_orchestrator.replies.opening.timetable import calendar_passage, stretches, usual_week
from counterfoil_orchestrator.replies.parts import Context, Part
from counterfoil_orchestrator.replies.wording import Wording, listed, moment_in_words
from counterfoil_shop.calendar import Calendar, Day

_WRITE_IT = "Write the reply yourself, and ask the owner to correct the calendar or the reference material if need be."


def answer(
    question: Question, search: Search, quoted: Part, written_at: dt.datetime, context: Context, wording: Wording
) -> Part:
    """`quoted` is the answer from the reference material, which stands where the calendar has nothing to say."""
    calendar = context.calendar
    if calendar is None or not _is_about_hours(question):
        return quoted
    written_at = written_at.astimezone(context.now.tzinfo)
    asked = read_asked(question, calendar, written_at, context)
    if _is_better_answered_by(quoted, question, asked, calendar):
        return against_calendar(question, quoted, written_at, context)

    today = context.now.date()
    dates = [it for it in asked.dates if it >= today]
    is_overtaken = bool(asked.dates) and not dates
    if is_overtaken:
        dates, written_at = [today], context.now
    ahead = [calendar.day(it) for it in asked.ahead if it >= today and it not in dates]
    days = sorted([*map(calendar.day, dates), *(it for it in ahead if it.is_special)], key=lambda it: it.date)
    unsure = [it for it in ahead if it.is_in_doubt]
    reopening = _reopening(days, written_at, calendar) if dates else []
    text = wording.render(
        "hours",
        week=usual_week(calendar.week, asked.weekdays),
        days=stretches(days),
        reopening=next(iter(stretches(reopening)), None),
        unsure=stretches(unsure),
    )

    stated = [*days, *reopening]
    applying = [it for it in search.passages if not is_overridden(it, search.passages, question)]
    rivals = Stated([it.date for it in stated], asked.weekdays, calendar, context).disagreements(applying)
    doubts = list(_doubts(question, asked, stated, rivals, context, is_overtaken=is_overtaken))
    # The search's order can change with any file, and the same facts must give the same evidence.
    passages = (calendar_passage([*stated, *unsure], context), *sorted(rivals, key=lambda it: it.source))
    part = Part(" ".join(text.split("\n")), Evidence(passages=passages))
    return _once_confirmed(part, doubts, question, context)


def against_calendar(question: Question, quoted: Part, written_at: dt.datetime, context: Context) -> Part:
    """Hours that are quoted from a file wait for a clerk if the branch's calendar has others."""
    calendar = context.calendar
    if calendar is None or not _is_about_hours(question) or not quoted.text:
        return quoted
    asked = read_asked(question, calendar, written_at.astimezone(context.now.tzinfo), context)
    passages = quoted.evidence.passages
    name = context.shop.branches[context.branch].name
    unusual = [it for it in (*asked.dates, *asked.ahead) if calendar.day(it).hours != calendar.week[it.weekday()]]
    doubts = [f"The calendar of {name} has other hours on {_in_words(it, context)}." for it in unusual[:1]]
    settled = [it for it in asked.dates if not calendar.day(it).is_in_doubt]
    if Stated(settled, asked.weekdays, calendar, context).disagreements(passages):
        doubts.append(f"The calendar of {name} disagrees with {passages[0].source}.")
    return _once_confirmed(quoted, doubts, question, context)


def _is_about_hours(question: Question) -> bool:
    return asks_about_hours(question) or (question.likely_topic is HOURS and not question.topics)


def _is_better_answered_by(quoted: Part, question: Question, asked: Asked, calendar: Calendar) -> bool:
    if asked.beyond:
        # The usual hours are no answer about a holiday whose date is not known.
        is_unknown_holiday = names_a_holiday(asked.beyond)
        is_of_another_subject = bool(quoted.text) and not any(map(HOURS.is_covered_by, quoted.evidence.passages))
        return quoted.is_ready or is_unknown_holiday or is_of_another_subject or not asks_about_hours(question)
    days = [calendar.day(it) for it in asked.dates]
    is_silent = any(it.is_in_doubt for it in days) and not any(it.is_special for it in days)
    return asked.names_an_occasion and is_silent and names_a_holiday(quoted.text)


def _reopening(days: Sequence[Day], written_at: dt.datetime, calendar: Calendar) -> list[Day]:
    """The next open day, if the customer could not come on the last of these."""
    if days[-1].is_open_after(written_at):
        return []
    later = calendar.open_days(dt.datetime.combine(days[-1].date, dt.time.max, written_at.tzinfo))
    return [day] if (day := next(later, None)) else []


def _doubts(
    question: Question,
    asked: Asked,
    stated: Sequence[Day],
    rivals: dict[Passage, str],
    context: Context,
    *,
    is_overtaken: bool,
) -> Iterator[str]:
    if asked.beyond:
        yield f'The calendar gives this branch\'s hours, but the customer also says "{asked.beyond}".'
    elif not asks_about_hours(question):
        yield "The customer may not be asking about opening hours."
    if is_overtaken:
        yield f"The customer asked about {_in_words(asked.dates[-1], context)}, which has passed."
    if holidays := [f"{it.holiday} ({_in_words(it.date, context)})" for it in stated if it.is_in_doubt]:
        yield f"The calendar does not mention {listed(holidays, 'or')}, so the draft gives the usual hours."
    elif asked.names_an_occasion and _are_taken_as_ordinary(stated[: len(asked.dates)]):
        yield "The calendar does not mention the holiday that the customer names, so the draft gives the usual hours."
    yield from (f'The draft follows the calendar, but {it.source} says "{said}"' for it, said in rivals.items())


def _are_taken_as_ordinary(days: Sequence[Day]) -> bool:
    """As Easter Sunday is, in the many countries where it is no public holiday."""
    return any(it.hours for it in days) and not any(it.is_special or it.holiday for it in days)


def _once_confirmed(part: Part, doubts: Sequence[str], question: Question, context: Context) -> Part:
    if not doubts:
        return part
    # A yes to one doubt says nothing about another, though both arise from one message.
    about = digest_of([question.text, sorted(doubts)])[-8:]
    confirmation = OpenQuestion(QuestionKind.HOURS, f"{' '.join(doubts)} Is the reply right?", about)
    if (verdict := context.answer_to(confirmation)) is None:
        return replace(part, questions=(*part.questions, confirmation))
    if verdict.yes:
        return part
    return Part(evidence=part.evidence, unanswered=Handoff("hours_in_doubt", " ".join(doubts), _WRITE_IT))


def _in_words(date: dt.date, context: Context) -> str:
    return moment_in_words(date, context.shop.country, context.now)
