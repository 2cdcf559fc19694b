"""The second stage: when the classifier's guess at a clause is accepted, and what becomes of it otherwise."""

import re
from dataclasses import dataclass

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, CONCERNS, PERSON, Route
from counterfoil_orchestrator.replies.faq.topics import topics_of
from counterfoil_orchestrator.replies.routing.alarms import is_doubtful, is_faulty, recalls_earlier_work
from counterfoil_orchestrator.replies.routing.classifier import Guess
from counterfoil_orchestrator.replies.routing.clauses import Clause
from counterfoil_orchestrator.replies.routing.rules import COURTESY, cued, strays_from_status
from counterfoil_orchestrator.replies.routing.spelling import NUMBER, phrases
from counterfoil_orchestrator.replies.routing.training import BACKGROUND, without_trade

LEAST_WITH_CUE = 0.25
LEAST_SUSPICION = 0.3
LEAST_FOR_STATEMENT = 0.5
LEAST_FOR_UNCUED_STATUS = 0.45
LEAST_FOR_NUMBER = 0.35
LEAST_TO_LOOK_UP = 0.2
_NEAR = 0.1
_SHORT_WORDS = 8

REFERS_BACK = phrases(
    r"it|them|they|that|this|these|those|one|still|he|she|him|her|what (?:should|can|do) i do|what now",
    r"any (?:tips|tricks|advice|ideas)",
)
WANTS = phrases(r"needs?|needing|want|would like|looking (?:for|to)|after a|interested|hoping|how much|prices?|quote")

_HANDED_IN = phrases(
    r"(?:dropped|left|brought|handed|took|gave|given|sent|posted|booked|submitted) ~ (?:off|in|with|to you"
    r"|for|at your)",
    r"you (?:have|have got|are \w+ing) (?:my|our|the)|(?:is|are|was|were|went) in (?:for|with)",
    r"^(?:it is|they are|mine is) the ~ (?:ones?|pair|\w+) with",
)
_SHOP_BUSINESS = phrases(
    rf"you|your|items?|it|them|they|ones?|pair|order|job|repair\w*|service|staff|shop|store|counter|desk|{NUMBER}",
    r"price|quote|estimate|charged?|paid|money|\d+|wait\w*|nobody|no one|never|again|yes|no|decided|rather|prefer",
    r"want|like|please|instead|option|colou?r|size|address|number|email|told|promised",
)
_PERSONAL = phrases(r"i|my|we|our|he|she|his|her|weather|traffic")
_ASKS_A_FAVOUR = phrases(r"^(?:can|could|will|would) you|^please")
_DOES_IT_THEMSELVES = phrases(r"how (?:do|can|should|would) i (?!get|book|pay|order|go about)\w+|myself|diy")
_DEADLINE = phrases(r"need\w* (?:it|them|(?:my|the) \w+) (?:for|by|back|before|on|this|next)")
_HAS_A_SUBJECT = phrases(r"i|we|he|she|it|they|there|is|are|was|were|has|have|had|will|says?|said|paid")
_NAME_OR_HEADING = re.compile(
    r"(?i:this is |it['’]?s |(?:my )?name is )?(?:[A-Z][\w.'’-]{0,20} ?){1,3}|(?i:subject):.*"
)


@dataclass(frozen=True)
class Verdict:
    clause: Clause
    route: str
    """A route, `BACKGROUND` or `COURTESY`."""
    stage: str
    confidence: float


def judge_question(clause: Clause, alone: Guess, in_context: Guess | None) -> Verdict:
    """A question or request is always a need. If it cannot be placed, it is an unclear one."""
    readings = [alone]
    if in_context:
        readings.insert(0 if REFERS_BACK.search(clause.words) else 1, _blend(alone, in_context))
    for reading in readings:
        guess = Guess.best_of({route: score for route, score in reading.scores.items() if route != BACKGROUND})
        if route := _accepted(clause, guess):
            return Verdict(clause, route, CLASSIFIER, guess.scores[route])
    if route := _worth_trying(clause, alone):
        return Verdict(clause, route, CLASSIFIER, alone.scores[route])
    return Verdict(clause, Route.UNCLEAR, PERSON, alone.confidence)


def judge_statement(clause: Clause, alone: Guess, in_sentence: Guess | None) -> Verdict:
    """A statement is a need if it clearly wants something, and unclear if it might be a complaint or a change."""
    guess = _blend(alone, in_sentence) if in_sentence else alone
    if alone.accepted and alone.route in CONCERNS and suspect(guess):
        guess = alone
    route = _accepted(clause, guess)
    faulty = is_faulty(clause.words)
    if route in CONCERNS and (faulty or not _is_small_talk(clause) or guess.confidence >= LEAST_FOR_STATEMENT):
        return Verdict(clause, route, CLASSIFIER, guess.confidence)
    if _NAME_OR_HEADING.fullmatch(clause.text) and not suspect(guess, 0) and route != Route.STATUS:
        return Verdict(clause, COURTESY, CLASSIFIER, guess.confidence)
    if _HANDED_IN.search(clause.words) and route != Route.STATUS and not suspect(guess, 0):
        return Verdict(clause, BACKGROUND, CLASSIFIER, guess.confidence)
    if route == Route.NO_REPLY and not faulty:
        return Verdict(clause, COURTESY, CLASSIFIER, guess.confidence)
    if route and route not in (*CONCERNS, Route.NO_REPLY, BACKGROUND) and _states_a_need(clause, route, guess):
        return Verdict(clause, route, CLASSIFIER, guess.scores[route])
    if recalls_earlier_work(clause.words) and suspect(guess, 0):
        return Verdict(clause, Route.COMPLAINT, CLASSIFIER, guess.confidence)
    if faulty or _unplaced_wish(clause, guess) or _may_be_a_concern(clause, guess):
        return Verdict(clause, Route.UNCLEAR, PERSON, guess.confidence)
    return Verdict(clause, BACKGROUND, CLASSIFIER, guess.confidence)


def suspect(guess: Guess, margin: float = _NEAR) -> bool:
    """Whether a complaint or a change is the best guess, or nearly."""
    return max(guess.scores[route] for route in CONCERNS) >= max(LEAST_SUSPICION, guess.confidence - margin)


def _blend(one: Guess, other: Guess) -> Guess:
    return Guess.best_of({route: (score + other.scores[route]) / 2 for route, score in one.scores.items()})


def _is_small_talk(clause: Clause) -> bool:
    """About the writer's own life, whose troubles resemble complaints to the classifier."""
    return bool(_PERSONAL.search(clause.words)) and not _SHOP_BUSINESS.search(without_trade(clause.words))


def _unplaced_wish(clause: Clause, guess: Guess) -> bool:
    wishes = WANTS.search(clause.words) and not _DEADLINE.search(clause.words)
    return bool(wishes) and guess.route in (Route.QUOTE, Route.FAQ, Route.BALANCE)


def _may_be_a_concern(clause: Clause, guess: Guess) -> bool:
    if _is_small_talk(clause):
        return False
    if recalls_earlier_work(clause.words) and guess.route not in (BACKGROUND, Route.NO_REPLY, Route.STATUS):
        return True
    likely = max(guess.scores[route] for route in CONCERNS) >= LEAST_FOR_STATEMENT
    return likely or suspect(guess, _NEAR / 2) or is_doubtful(clause.words)


def _states_a_need(clause: Clause, route: str, guess: Guess) -> bool:
    """Both are near a route's examples, but "opening hours" asks for something and "I paid by card" does not."""
    if _DEADLINE.search(clause.words):
        return route == Route.STATUS
    if WANTS.search(clause.words) or (route in cued(clause.words) and not _HAS_A_SUBJECT.search(clause.words)):
        return True
    return route != Route.BALANCE and guess.scores[route] >= LEAST_FOR_STATEMENT


def _accepted(clause: Clause, guess: Guess) -> str | None:
    if guess.route in CONCERNS:
        backed = guess.route == Route.COMPLAINT and is_faulty(clause.words) and suspect(guess)
        if guess.accepted or backed:
            return guess.route
    if guess.route == BACKGROUND:
        return BACKGROUND if guess.accepted else None
    by_cue = _backed_by_cue(clause, guess)
    route = by_cue or (guess.route if guess.accepted or _safe_to_try(clause, guess) else None)
    if route == Route.STATUS:
        return route if _is_only_status(clause, guess, bool(by_cue)) else None
    if route == Route.QUOTE and _DOES_IT_THEMSELVES.search(clause.words) and route not in cued(clause.words):
        route = Route.FAQ
    # A wrong status reply is ready to approve, whereas these must first find a passage or a price.
    return None if route == Route.UNCLEAR or suspect(guess, 0 if by_cue else _NEAR) else route


def _is_only_status(clause: Clause, guess: Guess, by_cue: bool) -> bool:
    """A long clause has room to hide something else, and a weak guess with no cue may be another question."""
    short = by_cue and len(clause.words.split()) <= _SHORT_WORDS
    if suspect(guess, 0 if short else _NEAR) or strays_from_status(clause.words):
        return False
    return by_cue or guess.confidence >= LEAST_FOR_UNCUED_STATUS


def _backed_by_cue(clause: Clause, guess: Guess) -> str | None:
    """An unfamiliar trade's words lower every score, but leave the words that ask for a price or for news."""
    least = max(LEAST_WITH_CUE, guess.confidence - (_NEAR if clause.asks else 0))
    backed = [route for route in cued(clause.words) if guess.scores[route] >= least]
    return max(backed, key=guess.scores.__getitem__, default=None)


def _worth_trying(clause: Clause, guess: Guess) -> str | None:
    """The last resort for a question. The reference material turns away what it does not answer."""
    concern = max(guess.scores[route] for route in CONCERNS)
    if recalls_earlier_work(clause.words) or is_doubtful(clause.words) or guess.route == Route.UNCLEAR:
        return None
    if NUMBER in clause.words:
        is_plain = concern < LEAST_SUSPICION and not strays_from_status(clause.words)
        return (
            Route.STATUS if guess.route == Route.STATUS and guess.confidence >= LEAST_FOR_NUMBER and is_plain else None
        )
    if _ASKS_A_FAVOUR.search(clause.words) and Route.FAQ not in cued(clause.words):
        return None
    if suspect(guess) and not (Route.FAQ in cued(clause.words) or topics_of(clause.text)):
        return None
    return Route.FAQ if guess.scores[Route.FAQ] >= max(LEAST_TO_LOOK_UP, guess.confidence - 2 * _NEAR) else None


def _safe_to_try(clause: Clause, guess: Guess) -> bool:
    """No examples can cover all that a shop is asked, and a question that no passage answers reaches a person."""
    return clause.asks and guess.route == Route.FAQ and guess.confidence >= LEAST_WITH_CUE
