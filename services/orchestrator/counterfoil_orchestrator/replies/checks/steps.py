"""The steps of the work that the owner's wording for a stage names, as in "cleaned, with the stitching still to do".

The entailment model takes "cleaned and stitched" to follow from that, so each step is compared in code.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.replies.checks.jobs import Job, stages_of
from counterfoil_orchestrator.replies.checks.spans import Sheet, Span, clauses
from counterfoil_orchestrator.replies.checks.words import ABOUT_AN_ORDER, KINDS, NEGATION, content, in_full, stem, stems


class Progress(Enum):
    DONE = auto()
    UNDER_WAY = auto()
    TO_DO = auto()
    UNSAID = auto()


_ABOUT_PROGRESS = stems("""
    done finished complete completed need wait waiting awaiting await left remain outstanding start started begun
    further additional more little bit extra gone went sent carried undergoing turn expecting first another take taking
    held run ahead
""")
_ARRIVING = stems("come came arrive land")
"""These restate a wait for a part, but not a wait for the customer."""
_MORE = stems("more extra additional")
_SIGNS = {
    rf"(?:{NEGATION})(?: longer)? (?:a?waiting|needs?|needed)": Progress.DONE,
    rf"{NEGATION}|to (?:do|be|come|go|follow)|(?:yet|have|has|got|still) to|a?wait(?:s|ing)?|needs?|needed|until|once"
    r"|left|remain(?:s|ing)?|outstanding|pending|on order|in line|queue|before|will"
    r"|(?<!go\s)(?<!-)ahead"
    r"|(?:more|further|extra|additional|another)": (Progress.TO_DO),
    r"being|(?:is|are|\w+['](?:re|s)) (?:still |now |currently )?\w+ing|in progress|under ?way|started|begun": (
        Progress.UNDER_WAY
    ),
    r"(?!ordered)\w{2,30}ed|(?:re)?(?:sewn|strung|built|bled|wound)"
    r"|done|complete|came|here|(?:is|are) in(?=\W*$)": Progress.DONE,
}
_BEARS_OUT = {
    Progress.DONE: {Progress.DONE, Progress.UNSAID},
    Progress.UNDER_WAY: {Progress.UNDER_WAY, Progress.TO_DO, Progress.UNSAID},
    Progress.TO_DO: {Progress.TO_DO},
    Progress.UNSAID: {Progress.UNSAID, Progress.UNDER_WAY, Progress.DONE},
}


def progress_of(parts: Sequence[Span]) -> list[Progress]:
    """For each clause. The members of a list, as in "needs soles and heels", share what is said of one."""
    found = [next((it for sign, it in _SIGNS.items() if part.says(sign)), Progress.UNSAID) for part in parts]
    for n in range(1, len(parts)):
        if parts[n].starts_with("and"):
            if len(parts[n].folded.split()) == 2 or found[n] == Progress.UNSAID:
                found[n] = found[n - 1]
            elif found[n - 1] == Progress.UNSAID and not parts[n - 1].says(r"is|are|it's|they're|we|in|at"):
                found[n - 1] = found[n]
    return found


def _at(word: Span, clause: Span, progress: Progress) -> Progress:
    """In "needs more work after our check", the check is done. In "away for plating", the plating is not."""
    before = clause.before(word)
    if before.says(r"(?:after|following)(?: \w+){0,3}\s?$"):
        return Progress.DONE
    is_the_purpose = before.ends_with("for") and word.folded.endswith("ing")
    return Progress.UNDER_WAY if is_the_purpose and progress == Progress.UNSAID else progress


def _steps(job: Job) -> dict[str, set[Progress]]:
    """Each word of the owner's, and what may truly be said of it."""
    parts = clauses(Sheet(job.says).whole)
    steps: dict[str, set[Progress]] = {}
    for part, progress in zip(parts, progress_of(parts), strict=True):
        for word in content(part, ABOUT_AN_ORDER):
            steps.setdefault(stem(word.folded), set()).update(_BEARS_OUT[_at(word, part, progress)])
    return steps


def check_steps(clause: Span, progress: Progress, jobs: Sequence[Job]) -> Iterator[Finding]:
    """Strikes out a clause that only restates the owner's wording. One that says more is left for the model."""
    words = content(clause, ABOUT_AN_ORDER | KINDS)
    owners = {it for job in jobs for it in _steps(job)}
    told = {in_full(stem(word.folded), owners): _at(word, clause, progress) for word in words}
    awaits_the_customer = any(job.phase == Phase.WAITING_ON_CUSTOMER for job in jobs)
    said = told.keys() - _ABOUT_PROGRESS - (frozenset() if awaits_the_customer else _ARRIVING)
    known = [steps for steps in map(_steps, jobs) if said & steps.keys()]
    if not known:
        # As in "we need your OK for the additional work", where the stage itself has been checked.
        if jobs and all(_steps(job).keys() & _MORE for job in jobs):
            for word in words:
                if stem(word.folded) in _MORE and clause.after(word).starts_with("work"):
                    word.strike()
        return
    only_restates = all(said <= steps.keys() for steps in known)
    wrong = [(told[it], steps[it]) for steps in known for it in said & steps.keys() if told[it] not in steps[it]]
    misstates = (Progress.DONE, {Progress.TO_DO}) in wrong or (
        only_restates and any(it != Progress.UNSAID for it, _ in wrong)
    )
    if misstates or ((said & _ARRIVING) - owners and not clause.says("you|your")):
        yield clause.finding("stage", stages_of(jobs))
    elif only_restates and not wrong and len(known) == len(jobs):
        for word in words:
            word.strike()
