"""What the desk was told, and what it took that to mean."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from counterfoil_orchestrator.domain.choices import Chosen
from counterfoil_orchestrator.domain.picks import Pick
from counterfoil_orchestrator.domain.route_facts import Start, StepOutput
from counterfoil_orchestrator.domain.staff import Actor

RULES, CLASSIFIER, MODEL, PERSON = "rules", "classifier", "model", "person"
"""Who can decide a need or an answer: code, the local reader, the language model, or a member of staff."""
MOST_ORDERS = 10
"""In one reply."""


@dataclass(frozen=True)
class Attachment:
    """A file that came with a message. It is offered to the clerk and never interpreted."""

    id: str
    name: str
    media_type: str
    size: int
    left_out: str = ""
    """Why its content was not kept."""


@dataclass(frozen=True)
class Forward:
    """How a message came from another branch."""

    by: Actor
    at: datetime
    from_branch: str
    note: str
    waiting_since: datetime
    is_shared: bool
    """A branch that had it earlier answers for its own orders."""
    is_counted: bool
    """The reports count it here, and no longer there."""
    handoff_reason: str
    """The one that it had there, which the metrics have counted."""


@dataclass(frozen=True)
class Input:
    """A customer's message, or a clerk's correction."""

    version: int
    received_at: datetime
    text: str
    subject: str = ""
    order_ids: tuple[str, ...] = ()
    corrected_by: Actor | None = None
    references: str = ""
    """The message ids of an email's thread, separated by spaces and ending with its own."""
    attachments: tuple[Attachment, ...] = ()
    start: Start | None = None
    traceparent: str = ""
    forward: Forward | None = None
    branch_is_a_guess: bool = False
    """Branches share the mailbox or number that it came to, and nothing showed for sure which one was meant."""

    @property
    def started_by(self) -> Actor | None:
        return self.start.by if self.start else None

    @property
    def waiting_since(self) -> datetime:
        return self.forward.waiting_since if self.forward else self.received_at

    @property
    def in_words(self) -> str:
        """How it came."""
        if self.forward:
            return self.forward.note
        return self.start.in_words if self.start else "The customer wrote."


class Route(StrEnum):
    """The built-in routes."""

    STATUS = "status"
    FAQ = "faq"
    QUOTE = "quote"
    BALANCE = "balance"
    COMPLAINT = "complaint"
    CHANGE = "change"
    NO_REPLY = "no_reply"
    UNCLEAR = "unclear"


CONCERNS = (Route.COMPLAINT, Route.CHANGE)
"""Missing one of these is the worst mistake, so a mere suspicion of one is enough to ask a person."""


class Intent(StrEnum):
    """What a reader tells apart. `training/README.md` defines each."""

    STATUS = "status"
    BALANCE = "balance"
    QUOTE = "quote"
    QUESTION = "question"
    HOURS = "hours"
    CHANGE = "change"
    BOOKING = "booking"
    COMPLAINT = "complaint"
    HURT = "hurt"
    OPTOUT = "optout"
    THANKS = "thanks"
    SPAM = "spam"
    FOREIGN = "foreign"
    UNCLEAR = "unclear"
    DEADLINE = "deadline"
    DISPUTE = "dispute"
    VISIT = "visit"

    @property
    def route(self) -> Route:
        return _ROUTES.get(self, Route.UNCLEAR)


_ROUTES = {
    Intent.STATUS: Route.STATUS,
    Intent.BALANCE: Route.BALANCE,
    Intent.QUOTE: Route.QUOTE,
    **dict.fromkeys((Intent.QUESTION, Intent.HOURS), Route.FAQ),
    **dict.fromkeys((Intent.CHANGE, Intent.BOOKING), Route.CHANGE),
    **dict.fromkeys((Intent.COMPLAINT, Intent.HURT), Route.COMPLAINT),
    **dict.fromkeys((Intent.THANKS, Intent.SPAM), Route.NO_REPLY),
}
REMARKS = (Intent.DEADLINE, Intent.DISPUTE, Intent.VISIT)
"""They ask for nothing, and may conflict with the answer to what does."""


@dataclass(frozen=True)
class Need:
    """One thing that the customer wants, and how that was decided."""

    route: str
    text: str
    stage: str
    confidence: float
    elapsed_ms: float = 0.0
    input_version: int = 0
    intent: Intent | None = None
    """None on a route of the shop's own, and where a person named the route."""
    query: str = ""
    """Its words, with what was said around them."""
    borrowed: str = ""
    """Earlier words, or another need's, that may supply a detail that it leaves out."""
    leans: bool = False
    count: str = ""
    """The words that ask for the work more than once."""
    for_a_price: float = 0.5
    """If it asks something, the local reader's chance that the price list is what answers it."""
    runners_up: tuple[Intent, ...] = ()
    """What else it may be. With any, the reader is not sure."""
    picks: tuple[Pick, ...] = ()
    """The passages and services that may answer it, likeliest first."""

    @property
    def own_words(self) -> str:
        return self.query or self.text

    @property
    def asked(self) -> str:
        """What its answer is looked for by."""
        return with_borrowed(self.own_words, self.borrowed)


def with_borrowed(words: str, borrowed: str) -> str:
    """The local models are trained on this form."""
    return f"{words} || {borrowed}" if borrowed else words


@dataclass(frozen=True)
class Topic:
    """What something that the shop sent was about."""

    order_ids: tuple[str, ...] = ()
    prices: tuple[str, ...] = ()
    """Rows of the price list, by name."""
    passages: tuple[str, ...] = ()
    """By source."""


@dataclass(frozen=True)
class Reading:
    """All of a task's inputs, understood together."""

    needs: tuple[Need, ...] = ()
    numbers: tuple[str, ...] = ()
    """The orders meant: numbers as the customer wrote them, complete or not, or else those that the reader chose."""
    other_numbers: tuple[tuple[str, ...], ...] = ()
    """What else may be meant. None at all stands for the contact's open orders."""
    numbers_in_doubt: bool = False
    remarks: tuple[Need, ...] = ()
    doubts: tuple[str, ...] = ()
    """For a clerk: why the reading may be wrong, or miss something."""
    is_plain: bool = False
    """The messages only ask, and the reader is very sure of every word."""
    summary: str = ""
    """In the model's words, for staff alone."""
    choices: tuple[Chosen, ...] = ()
    """The answers to the follow-ups of the routes taken."""
    outputs: tuple[StepOutput, ...] = ()
    """What the steps of the shop's own routes gave."""
    earlier_topics: tuple[Topic, ...] = ()
    """Of the conversation's last turns, latest first. Their words stay in their own tasks, to be erased with them."""
    leaves_a_promise: bool = False
    """It is of the newer messages alone, so the answer that was promised to the earlier ones is still owed."""
    local: "Reading | None" = None
    """The local reader's, where this is the language model's."""

    @property
    def routes(self) -> set[str]:
        return {it.route for it in self.needs}

    @property
    def intents(self) -> set[Intent | None]:
        return {it.intent for it in self.needs}
