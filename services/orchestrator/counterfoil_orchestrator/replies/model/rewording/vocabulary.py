"""The words that a model may bring to a reply.

The checker lets a clerk's small talk, questions and names go by, since a clerk means no harm. A model may have been
talked into anything, so its courtesies and its words come from closed lists.
"""

import re

from counterfoil_orchestrator.domain.evidence import Phase
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.words import KINDS, stems
from counterfoil_orchestrator.replies.text.spans import phrases

_WE_ARE = r"(?:(?:we|i)(?:'re|'m| are| am|'d be| would be|'ll be| will be) )?"
_MORE_HELP = (
    r"if (?:you have any (?:other |more |further )?(?:questions|queries)"
    r"|(?:you need|there(?:'s| is)) anything(?: else)?(?: (?:you need|we can (?:do|help with)))?)"
)
_ASK_US = (
    r"(?:(?:please|just|do|feel free to|don't hesitate to) ){0,2}"
    r"(?:let us know|get in touch|ask|reach out|contact us)"
)
COURTESIES = phrases(
    r"(?:many thanks|thanks|thank you)(?: (?:so|very) much)?"
    r"(?: for (?:your (?:message|email|text|question|enquiry|inquiry|patience|understanding)"
    r"|getting in touch|reaching out|contacting us|asking|checking(?: in)?|waiting|bearing with us))?"
    r"|(?:we|i) (?:really )?appreciate your (?:patience|understanding)"
    rf"|{_WE_ARE}(?:sorry|apologies) (?:for|about) (?:the|any) (?:wait|inconvenience|confusion)"
    rf"|{_WE_ARE}(?:happy|pleased|glad|delighted|sorry) to (?:say|tell you|let you know|confirm)(?=[,:]? \w)"
    rf"|{_WE_ARE}(?:sorry|afraid|glad to check)|(?:just )?to let you know|just so you know"
    r"|here(?:'s| is) (?:an|a quick|the latest) update"
    rf"|{_ASK_US} {_MORE_HELP}|{_MORE_HELP},? {_ASK_US}"
    r"|(?:we |i )?hope (?:that|this) helps|(?:good|great) question"
    r"|according to our records|(?:please )?(?:note|bear in mind|keep in mind|be aware) that"
    r"|(?:we )?look forward to (?:seeing|hearing from) you"
    r"|have a (?:good|great|lovely|nice|wonderful) day"
)
"""None of them can be read as a yes, as "no problem" and "see you then" can."""

_GRAMMAR = stems("""
    a an the this that it its they them their we us our you your i is are am be been has have do does will would can
    could not and but so while with for of on in at to as which here there now still currently already yet just please
    unfortunately order number item repair work record show update
""")
_OF_STAGES = KINDS | stems("""
    ready done all finished complete available waiting awaiting progress underway hold received started cancelled
    canceled collect collection pick up pickup go ahead proceed hear know let need approval able unable find locate
    match give got date time confirmed expect should moment
""")
_OF_REQUESTS = stems("send resend double check full complete correct again let know were able unable find locate match")
_OF_PRICES = stems("""
    cost price charge total altogether come quote per take start least usually normally typically generally soonest
    should depend bring drop off prefer choose
""")

_CONTRACTION = re.compile(r"\b(?:cannot|can't|won't)|n't\b|'(?:re|ve|ll|m|d)\b|(?:(?<=\bit)|(?<=\bthat)|(?<=here))'s\b")
_IN_FULL = {
    "cannot": "can not",
    "can't": "can not",
    "won't": "will not",
    "n't": " not",
    "'re": " are",
    "'ve": " have",
    "'ll": " will",
    "'m": " am",
    "'d": " would",
    "'s": " is",
}


def without_contractions(folded: str) -> str:
    return _CONTRACTION.sub(lambda it: _IN_FULL[it[0]], folded)


def harmless(sources: Sources) -> frozenset[str]:
    """Words that only restate evidence of this kind. Whether they restate it truly is for the checker.

    None sets a condition, a time or a place of its own, as "once", "by", "first", "any" and "counter" would.
    """
    is_all_ready = bool(sources.jobs) and all(job.phase == Phase.READY for job in sources.jobs)
    return _GRAMMAR.union(
        _OF_STAGES if sources.jobs else (),
        stems("good great news") if is_all_ready else (),
        _OF_REQUESTS if sources.evidence.misses or not (sources.jobs or sources.evidence.quote) else (),
        _OF_PRICES if sources.evidence.quote else (),
    )
