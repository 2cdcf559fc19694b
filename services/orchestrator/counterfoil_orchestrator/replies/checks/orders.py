"""Follows a draft from clause to clause, and holds what it says of each order against the record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.replies.checks import mentions, stages
from counterfoil_orchestrator.replies.checks.jobs import Job, promises_of, stages_of
from counterfoil_orchestrator.replies.checks.mentions import Mention
from counterfoil_orchestrator.replies.checks.paraphrase import with_synonyms
from counterfoil_orchestrator.replies.checks.promises import WHEN, check_promise
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.spans import Span, clauses, phrases
from counterfoil_orchestrator.replies.checks.stages import Claim, Mood
from counterfoil_orchestrator.replies.checks.values import Value
from counterfoil_orchestrator.replies.checks.words import ABOUT_AN_ORDER, NEGATION, content, stem

_PARTLY = (
    r"(?:part|some|one|half) of|partly|partially|(?:only|just) one|one (?:is|item|pair)|not (?:all|both|everything)"
)
_GOOD_NEWS = (
    r"(?:good|great|happy|wonderful|excellent|fantastic|brilliant) news|happily|luckily|fortunately"
    r"|(?:happy|pleased|glad|delighted) to (?:say|tell you|let you know|confirm|report)"
)


@dataclass
class Clause:
    span: Span
    claims: list[Claim]
    when: list[Value]
    mentions: list[Mention]
    jobs: tuple[Job, ...] = ()

    @property
    def says_something(self) -> bool:
        return bool(self.claims or self.when or content(self.span, ABOUT_AN_ORDER) or self.span.says(NEGATION))

    @property
    def is_about_an_order(self) -> bool:
        return bool(self.jobs and (self.when or self.mentions or any(not content(it.span) for it in self.claims)))


def read_clauses(
    sentence: Span,
    claims: Sequence[Claim],
    when: Sequence[Value],
    named: Sequence[Mention],
    last: tuple[Job, ...],
    jobs: Sequence[Job],
) -> list[Clause]:
    """`last` is what the sentence before was about."""
    read = [
        Clause(
            span,
            [it for it in claims if it.span in span],
            [it for it in when if it.span in span and it.kind in WHEN],
            [it for it in named if it.span in span],
        )
        for span in clauses(sentence)
    ]
    # In "the boots and the bag are ready", the boots wait for the next clause that says something.
    waiting: list[Mention] = []
    for clause in read:
        waiting = [*([] if clause.span.starts_with("but|while|whereas") else waiting), *clause.mentions]
        last = clause.jobs = mentions.named(waiting) or mentions.implied(clause.span, last, jobs)
        if clause.says_something:
            waiting = []
    return read


def narrow(sentence: Span, clause: Clause, sources: Sources) -> None:
    """A template lists items one by one, and two may have one name, or be given none. So any that fits will do."""
    if any(it.by_number for it in clause.mentions):
        return
    names = {(job.order_id, name) for job in clause.jobs for name in (job.item, "")}
    order_ids = () if clause.mentions else {job.order_id for job in clause.jobs}
    alike = (it for it in sources.jobs if (it.order_id, it.item) in names or it.order_id in order_ids)
    for job in (*clause.jobs, *alike):
        trial = [replace(clause, jobs=(job,))]
        if (clause.claims or clause.when) and not [
            *check_stages(sentence, trial, sources),
            *check_dates(trial, sources),
        ]:
            clause.jobs = (job,)
            return


def check_stages(sentence: Span, read: Sequence[Clause], sources: Sources) -> Iterator[Finding]:
    # A sentence such as "The kettle too." leans on the one before, which is taken to be about being ready.
    leans = sentence.says(rf"too|as well|so (?:is|are)|{NEGATION}") and not any(it.claims for it in read)
    said = [(Claim(sentence, stages.READY), Mood.SO)] if leans and len(sources.jobs) > 1 else []
    last_to_speak = next((index for index in reversed(range(len(read))) if read[index].says_something), 0)
    for index, clause in enumerate(read):
        dated = any(it.when and it.jobs == clause.jobs for it in read[max(index - 1, 0) : index + 2])
        if clause.claims:
            moods = [stages.mood_of(claim, clause.span, sentence) for claim in clause.claims]
            if said and not clause.mentions and _shares_its_verb(clause):
                moods = [said[-1][1] if mood == Mood.SO else mood for mood in moods]
            said = list(zip(clause.claims, moods, strict=True))
        elif _echoes(clause, is_the_last_word=index >= last_to_speak):
            said = [(claim, _echoed(mood, clause.span)) for claim, mood in said]
        else:
            continue
        for claim, mood in said:
            if _is_true(claim, mood, clause, dated=dated):
                continue
            if clause.claims and _is_for_the_models(claim, clause, sources):
                claim.span.restore()
            elif claim.stage is stages.NO_DATE:
                yield clause.span.finding("date", promises_of(clause.jobs, sources.context.shop.country))
            else:
                yield clause.span.finding("stage", stages_of(clause.jobs))


def _is_true(claim: Claim, mood: Mood, clause: Clause, *, dated: bool) -> bool:
    if not clause.jobs:
        return mood == Mood.SUPPOSED or claim.stage in (stages.NOT_FOUND, stages.NO_DATE)
    verdicts = [stages.holds(claim, mood, job, dated=dated) for job in clause.jobs]
    if len(verdicts) > 1 and clause.span.says(_PARTLY):
        clause.span.strike_all(phrases(_PARTLY))
        return any(verdicts)
    # An order is not ready while any of its items is not.
    as_a_whole = len({job.order_id for job in clause.jobs}) == 1 and all(it.by_number for it in clause.mentions)
    if mood == Mood.NOT_SO and as_a_whole and not clause.span.says("neither|none|nothing|either"):
        return any(verdicts)
    return all(verdicts)


def _shares_its_verb(clause: Clause) -> bool:
    """As "ready" does in "it will be finished and ready"."""
    return clause.span.before(clause.claims[0].span).folded.strip() in ("and", "&")


def _echoes(clause: Clause, *, is_the_last_word: bool) -> bool:
    """Whether it repeats the last claim for another item: "and so are the boots", "but the bag isn't"."""
    if not (clause.mentions or clause.span.says("the (?:other|rest)")) or content(clause.span, ABOUT_AN_ORDER):
        return False
    if clause.span.says(rf"{NEGATION}|so (?:is|are)|as (?:is|are|well)|too"):
        return True
    return is_the_last_word and not clause.when


def _echoed(mood: Mood, clause: Span) -> Mood:
    if clause.says(NEGATION):
        return Mood.NOT_SO
    if clause.says("will|should"):
        return Mood.TO_COME
    return Mood.SO if clause.starts_with("but") else mood


def _is_for_the_models(claim: Claim, clause: Clause, sources: Sources) -> bool:
    """Whether it is about one step of the work ("the cleaning is done") or a rule ("a friend can collect")."""
    words = {stem(word.folded) for word in content(clause.span, ABOUT_AN_ORDER)}
    # As in "we keep finished repairs".
    is_an_adjective = clause.span.after(claim.span).starts_with(r"repairs?|items?|orders?|work|jobs?")
    if is_an_adjective and not sources.jobs:
        return bool(sources.passages)
    if claim.stage in (stages.FINISHED, stages.STARTED, stages.IN_PROGRESS) and words & sources.stage_words:
        return True
    if claim.stage is stages.FINISHED and clause.jobs and all(_is_done(claim.span, job) for job in clause.jobs):
        return True
    if claim.stage in (stages.READY, stages.FINISHED) and sources.evidence.quote and not clause.mentions:
        return clause.span.says(r"(?:in|within)(?: \w+){1,3} (?:days?|weeks?)|same[\s-]day")
    if claim.stage in (stages.COLLECTABLE, stages.UNREPAIRED) and not sources.jobs:
        return bool(sources.passages)
    particular = clause.mentions or clause.span.says(r"(?:your|ur) \w+ (?:is|are|has|have)|it's|they're|now")
    return bool(words & with_synonyms(sources.passage_words)) and not particular


def _is_done(step: Span, job: Job) -> bool:
    """As "repaired" is in "repaired, with a test run still to do"."""
    return job.wording.startswith(step.folded)


def check_good_news(sentence: Span, read: Sequence[Clause]) -> Iterator[Finding]:
    about = [it for it in read if it.claims or it.mentions] or read
    unrepaired = dict.fromkeys(job for it in about for job in it.jobs if job.phase is Phase.NOT_REPAIRED)
    if unrepaired and sentence.says(_GOOD_NEWS):
        yield sentence.finding("stage", f"This is not good news. {stages_of(unrepaired)}")


def check_dates(read: Sequence[Clause], sources: Sources) -> Iterator[Finding]:
    for clause in read:
        if clause.when:
            yield from check_promise(clause.span, clause.when, clause.jobs, sources.context)
