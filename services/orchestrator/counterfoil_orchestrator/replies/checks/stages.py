"""What a clause says about how far the work has got, and whether the record agrees."""

from dataclasses import dataclass
from enum import Enum, auto

from counterfoil_orchestrator.domain.evidence import OPEN_PHASES, TO_COLLECT, Phase
from counterfoil_orchestrator.replies.checks.jobs import Job
from counterfoil_orchestrator.replies.checks.spans import Span, fold, phrases
from counterfoil_orchestrator.replies.checks.words import NEGATION, YES, content


@dataclass(frozen=True)
class Stage:
    wordings: str
    true_in: frozenset[Phase]
    false_in: frozenset[Phase]
    """A phase in neither set supports neither the claim nor its denial."""


def _stage(wordings: str, true_in: set[Phase], false_in: set[Phase] | frozenset[Phase]) -> Stage:
    return Stage(wordings, frozenset(true_in), frozenset(false_in))


_IT = r"(?:it|them|these|those|both|everything|(?:your|ur|the) [\w░]{1,60}(?: [\w░]{1,60})?|░{1,80})"
_FETCH = rf"(?:collect|pick(?: {_IT})? up|pickup|fetch|grab|(?:get|take) {_IT}(?: home)?)"
_COME = r"(?:come|pop|drop|stop|swing|call|head)(?: (?:on )?(?:in|by|round|over|down|along))?"
_TO_COLLECT = (
    r"(?:for (?:collection|pick[\s-]?up)"
    r"|(?:for you )?to (?:collect|pick up|go(?: home)?|take home|be (?:collected|picked up)))"
)
_AGREE = (
    r"(?:approve|accept|confirm|decide|ok|okay|agree|authori[sz]e|sign off|say (?:yes|so)"
    r"|give (?:us )?the (?:go[\s-]ahead|ok|word))"
)
_HERE = {*OPEN_PHASES, *TO_COLLECT}

NOT_FOUND = _stage(
    r"(?:could(?:n't| not)|can't|cannot|can not|unable to|not able to|n't able to|did(?:n't| not)|do(?:n't| not)"
    r"|(?:have|were|was)(?:n't| not)(?: been)? able to)(?: seem to)? (?:find|locate|see|trace|match)"
    r"|no (?:record|trace|match|order)|do(?:n't| not) have (?:a|any) record|(?:not|wasn't) (?:be )?found"
    r"|(?:does(?:n't| not)|is(?:n't| not)) (?:match(?:ing)?|com(?:e|ing) up|show(?:ing)?(?: up)?"
    r"|in our (?:system|records))",
    set(),
    set(),
)
NO_DATE = _stage(
    r"(?:(?:do|does)(?:n't| not)(?: yet| currently)? have|(?:have|has)(?:n't| not)(?: yet)? (?:got|set|confirmed|fixed)"
    r"|(?:can't|cannot|unable to|not able to)(?: yet)? (?:give|confirm|promise|offer)(?: you)?"
    r"|there(?: is|'s)(?:n't| not)|no)(?: (?:a|an|any|the))?"
    r"(?: (?:revised|updated|specific|confirmed|firm|exact|definite|set|fixed|new|estimated|collection|pick-?up"
    r"|completion|finish|ready)){0,3}"
    r" (?:date|time|day|estimate|eta|timescale|timeframe)(?: or (?:time|date))?"
    r"|(?:date|time) (?:has|is)(?:n't| not)(?: yet)?(?: been)? (?:confirmed|set|fixed)"
    r"|(?:can't|cannot|do(?:n't| not))(?: yet)? (?:say|know|tell you|confirm)(?: yet| exactly){0,2}(?= when)",
    set(),
    set(),
)
UNREPAIRED = _stage(
    r"(?:could(?:n't| not)|can't|cannot|(?:were|was)(?:n't| not) able to|unable to|not able to|not possible to)"
    r"(?: be)? (?:repair|fix|mend|sav)(?:e|ed)?|(?:not|isn't|aren't|wasn't) (?:repairable|fixable)"
    r"|un(?:repairable|fixable|repaired)|irreparable|beyond (?:economic\w* )?repair|no luck(?! yet| so far)",
    {Phase.NOT_REPAIRED},
    set(),
)
NEARLY = _stage(
    r"(?:nearly|almost|just about|close to(?: being)?|practically) (?:ready|done|finished|complete|there)"
    r"|finishing (?:touches|up|off)|final stages?|(?:won't|shouldn't|not) be (?:too |much )?long(?:er)?"
    r"|on (?:track|schedule)|(?:first|next|second|top|front) (?:in|of|on)(?: the| our)? (?:line|queue|list)|next up",
    set(),
    set(),
)
WAITING = _stage(
    r"on hold|paused|(?:(?:waiting|wait) (?:for|on)|awaiting|need|needs|pending|until we (?:have|get)) (?:your|ur|the)"
    r" (?:go[\s-]ahead|green light|sign[\s-]off|authori[sz]ation|yes|word|response|approval|ok|okay|say[\s-]so"
    r"|decision|confirmation|answer|permission|reply)"
    rf"|holding off|nothing (?:more |else )?(?:can|will) (?:happen|be done)|(?:until|unless) you {_AGREE}"
    rf"|waiting (?:to hear(?: back)? from|on) you|(?:waiting for|need) you to {_AGREE}"
    r"|(?:waiting for|need) you to(?= choose| select| pick (?:an?|out|which))"
    r"|(?:can't|cannot) (?:go ahead|move forward|proceed|continue|carry on|start)"
    r"|before we (?:can )?(?:go ahead|start|go on|go (?:any )?further|do (?:anything|any more))"
    r"|(?:until we|need to) hear(?: back)? from you"
    r"|(?:(?:waiting|wait) (?:for|on)|needs?) (?:a|an|the) (?:yes|ok|okay|decision|answer|green light|go[\s-]ahead"
    r"|nod|thumbs[\s-]up)(?: from you)?(?: first)?",
    {Phase.WAITING_ON_CUSTOMER},
    {Phase.RECEIVED, Phase.READY, Phase.COLLECTED},
)
READY = _stage(
    rf"ready(?: and waiting(?: for you)?)?(?: {_TO_COLLECT})?|rdy|good to go|all set"
    rf"|(?:available|waiting) {_TO_COLLECT}"
    r"|waiting (?:here )?for (?:you|u)|awaiting (?:collection|pick[\s-]?up)|on the shelf"
    r"|(?:waiting|here) at the (?:counter|desk)",
    {Phase.READY},
    OPEN_PHASES,
)
COLLECTABLE = _stage(
    rf"(?:can|can't|cannot|may|able to|welcome to|free to|please)(?: (?:now|not))?(?: {_COME}(?: and| to)?)? {_FETCH}"
    rf"|{_COME}(?: (?:and|to|n))? {_FETCH}|(?:can|can't|cannot|may)(?: now)? be (?:collected|picked up)"
    rf"|{_COME} for {_IT}|^(?:collect|pick) {_IT}(?: up)?|yours to collect"
    rf"|here {_TO_COLLECT}",
    {*TO_COLLECT},
    OPEN_PHASES,
)
COLLECTED = _stage(
    rf"collected|picked(?: {_IT})? up|handed (?:over|back)|(?:gone|taken) home|back with you|left the (?:shop|store)",
    {Phase.COLLECTED},
    _HERE,
)
CANCELLED = _stage(r"cancell?ed|called off", {Phase.CANCELLED}, {*_HERE, Phase.COLLECTED})
IN_PROGRESS = _stage(
    r"in progress|under ?way|underway|working on|being (?:worked on|repaired|fixed|mended|serviced|done)|in hand"
    r"|ongoing"
    r"|(?:in|(?<!check\s)with) (?:the|our) workshop|on (?:the|our) (?:work ?|repair )?(?:bench|stand)|repairing"
    r"|fixing|mending|part-?way(?: through)?|(?<=is\s)looking at"
    r"|(?:more|some) work to do|needs? (?:some |a bit |a little )?(?:more|further) work",
    {Phase.IN_PROGRESS},
    {Phase.RECEIVED, Phase.CANCELLED},
)
STARTED = _stage(
    r"started|begun|began|made a start|start(?= (?:on|work))|to start"
    r"|(?:got|gotten)(?: round| around)? to(?= (?:it|them|your))",
    {Phase.IN_PROGRESS, Phase.READY},
    {Phase.RECEIVED},
)
FINISHED = _stage(
    r"(?:all )?(?:done|finished|completed?|repaired|fixed|mended|sorted|serviced)|finish|wrapped up|taken care of"
    r"|back(?= yet)",
    {Phase.READY, Phase.COLLECTED},
    OPEN_PHASES,
)
QUEUED = _stage(r"in (?:the|our) queue|in line|queued|waiting (?:its|their) turn", {Phase.RECEIVED}, set())
RECEIVED = _stage(
    r"(?:booked|checked|logged) in|received(?! your (?:message|email|text))"
    r"|(?:still|safely|is|are|'s|'re) (?:here|with us)"
    r"|we(?: still)?(?: have|'ve got| have got)(?= (?:it|them|your (?:░|order|item))\W?)",
    _HERE,
    set(),
)

# The longer wordings come first: "being repaired" is not "repaired".
_STAGES = (
    *(NOT_FOUND, NO_DATE, UNREPAIRED, NEARLY, WAITING, READY, COLLECTABLE, COLLECTED),
    *(CANCELLED, IN_PROGRESS, STARTED, FINISHED, QUEUED, RECEIVED),
)


class Mood(Enum):
    SO = auto()
    NOT_SO = auto()
    TO_COME = auto()
    GUESSED = auto()
    SUPPOSED = auto()
    """In a condition or a question, which claims nothing."""


@dataclass(frozen=True)
class Claim:
    span: Span
    stage: Stage | None
    says: str = ""
    """Set if it repeats the owner's wording for a stage."""


def stage_called(wording: str) -> Stage | None:
    return next((stage for stage in _STAGES if phrases(stage.wordings).fullmatch(wording)), None)


def stage_claims(sentence: Span) -> list[Claim]:
    return [Claim(span, stage) for stage in _STAGES for span in sentence.strike_all(phrases(stage.wordings))]


def bare_yes(sentence: Span, customer_text: str) -> list[Claim]:
    """A "yes" with nothing after it, in answer to "is it ready?"."""
    asked = any(phrases(it.wordings).search(fold(customer_text)) for it in (READY, COLLECTABLE, FINISHED))
    is_bare = asked and sentence.starts_with(YES) and not content(sentence)
    return [Claim(span, FINISHED) for span in sentence.find(phrases(YES))[:1] if is_bare]


_CONDITION = r"when|whenever|once|as soon as|if|whether|until|till|before|after|unless|the (?:day|moment|minute|date)"
_ONCE_READY = (
    r"(?:once|when|as soon as|after)(?: [\w'░]+){1,4} (?<!you.re\s)(?<!you\sare\s)(?:ready|done|finished|complete)"
)
_NEW_SUBJECT = r"we|i|you|u|it|they|your|ur"
_FUTURE = (
    r"will|won't|(?:we|i|it|they|you|that)'ll|going to|should|would|due|expect(?:ed|ing)?|estimated?|aim(?:ing)?"
    r"|hop(?:e|ing)|plan(?:ning)?"
    r"|scheduled|to be|to have"
)
_STILL_TO = r"(?:yet|still|waiting|needs?|has|have) to(?: be)?|needs?|waiting"


def mood_of(claim: Claim, clause: Span, sentence: Span) -> Mood:
    before = clause.before(claim.span)
    if claim.stage in (NOT_FOUND, NO_DATE, NEARLY) or (
        claim.stage is WAITING and claim.span.starts_with("until|before|unless")
    ):
        return Mood.SO
    follows_a_condition = claim.stage is COLLECTABLE and sentence.before(claim.span).says(_ONCE_READY)
    if follows_a_condition or (claim.stage is COLLECTABLE and sentence.after(claim.span).says(_ONCE_READY)):
        return Mood.SUPPOSED
    if (claim.stage is not WAITING and _is_supposed(before)) or (
        sentence.folded.endswith("?") and clause.starts_with("is|are|has|have|was|were")
    ):
        return Mood.SUPPOSED
    lead = before.part(before.start, claim.span.end) if claim.stage is COLLECTABLE and not claim.says else before
    # "No worries, ..." and "order no 12" deny nothing.
    denials = [
        it for it in lead.find(phrases(NEGATION)) if not lead.after(it).starts_with(r"worr\w+|problem|rush|\W*\d")
    ]
    if claim.stage is COLLECTABLE and claim.span.says(NEGATION):
        denials.append(claim.span)
    if len(denials) % 2 or before.ends_with(_STILL_TO) or (claim.stage is STARTED and claim.span.folded == "to start"):
        return Mood.NOT_SO
    if before.says(_FUTURE):
        return Mood.TO_COME
    return Mood.GUESSED if before.says(r"might|may(?! \d)|maybe|probably|possibly|perhaps|likely|think") else Mood.SO


def _is_supposed(before: Span) -> bool:
    """A condition reaches as far as its own subject's verb: "if you ask, it is ready" supposes only the asking."""
    conditions = list(phrases(_CONDITION).finditer(before.prose))
    return bool(conditions) and len(phrases(_NEW_SUBJECT).findall(before.prose[conditions[-1].end() :])) <= 1


def holds(claim: Claim, mood: Mood, job: Job, *, dated: bool) -> bool:
    """`dated` is whether a day or time goes with the claim. That it is the right one is checked elsewhere."""
    stage = claim.stage
    if mood == Mood.SUPPOSED or (mood == Mood.SO and claim.says and claim.says == job.wording):
        return True
    if stage is None:
        return False
    if stage is NOT_FOUND:
        return not job.found
    if stage is NO_DATE:
        return (
            job.promise is None
            or (not job.promise.confirmed and claim.span.says("confirmed"))
            or (job.promise.time is None and claim.span.says("time"))
        )
    if mood == Mood.SO and claim.span.says("on hold|paused") and phrases("a?waiting").search(fold(job.says)):
        return job.phase != Phase.RECEIVED
    if job.phase is Phase.NOT_REPAIRED and stage in (READY, FINISHED):
        return _holds_unrepaired(claim, mood)
    looks_ahead = mood == Mood.TO_COME or stage is COLLECTABLE or claim.span.says("all set")
    if dated and stage in (READY, FINISHED, COLLECTABLE) and looks_ahead:
        return job.phase not in (Phase.COLLECTED, Phase.CANCELLED)
    if mood == Mood.NOT_SO:
        return job.phase in stage.false_in
    if mood == Mood.TO_COME:
        return stage in (READY, COLLECTABLE) and job.phase == Phase.READY
    return job.phase in stage.true_in


def _holds_unrepaired(claim: Claim, mood: Mood) -> bool:
    """A plain "ready" says that it works, and "not fixed yet" that it will."""
    text = claim.span.sheet.whole
    if claim.stage is READY:
        is_explained = phrases(rf"{UNREPAIRED.wordings}|(?:not|\w+n't)(?: been)? (?:repaired|fixed)").search(
            text.folded
        )
        return mood == Mood.SO and bool(is_explained) and claim.span.says(r"collect\w*|pick\w*|a?waiting")
    is_awaited = text.before(claim.span, 24).says("yet|still") or text.after(claim.span).starts_with("yet")
    return mood == Mood.NOT_SO and not is_awaited
