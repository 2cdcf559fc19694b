"""Words that claim nothing: thanks, apologies for the wait and requests."""

from counterfoil_orchestrator.replies.checks.spans import Span, clauses, phrases
from counterfoil_orchestrator.replies.checks.words import content, stem, stems

_THANKS = r"thanks?|thank you|thx|ta|cheers"
_PLEASANTRIES = phrases(
    r"(?:have|enjoy|hope you have|wishing you) (?:a|an|the|your)(?: rest of (?:the|your))?(?: [a-z]+)?"
    r" (?:day|week|weekend|evening|afternoon|one|trip|holiday)"
    r"|(?:in touch|contacting us|reaching out|your (?:message|email|text|call)|help(?: you)?(?: with)?) today"
    r"|(?:good|great|happy|wonderful|excellent|fantastic|brilliant|bad) news"
    r"|no (?:problem|worries|trouble|bother)(?: at all)?|not (?:a problem|to worry)|don't worry"
    r"|no need to worry|(?:good|great|perfect) timing|^(?:it )?(?:looks like|seems|appears)|ma'am|sir|madam|mate"
    r"|you(?:'re| are) (?:very |most )?welcome(?! to)|(?:just )?(?:a quick|to) (?:note|update|let you know)"
    r"|(?:happy|pleased|glad|delighted|sorry) to (?:say|tell you|let you know|confirm|report|help)|just so you know"
    r"|(?:see|speak|talk|hear from|hearing from|seeing)(?: to)?(?: you| u)? soon|(?:good|great) question"
    r"|(?:please )?(?:feel free"
    r"|do(?:n't| not) hesitate) to(?= (?:ask|get in|contact|reach|reply|call|message|let|text))"
    r"|feel free to(?= (?:come|stop|swing|pop|drop|pick|collect))"
    r"|(?:i|we)(?:'d| would) (?:rather not|hate to) guess(?: at)?"
    r"|as soon as(?! possible)|any ?time(?= (?:from|after|between) \w)|keep(?:ing)? you waiting"
    r"|thanks? (?:you )?for waiting|(?<=thanks\s)(?:a (?:million|mill|bunch|ton)|heaps)"
    r"|(?:come on by|come (?:and )?(?:see|visit) us|pop in|stop by|swing by)(?=[.!]?$)"
    r"|(?:(?<=pickup\s)|(?<=collection\s))(?:appointment|day)"
    r"|(?:bring|have) (?:your|ur|the) (?:repair |claim )?(?:ticket|receipt|slip"
    r"|stub)(?: (?:with you|along|handy))?(?=\W*$)"
)
AT_LEISURE = phrases(
    r"when(?:ever)? (?:it |is |it's )?(?:suits|convenient|works for you|you can"
    r"|you(?:'d)? (?:like|want)(?: to (?:call|come|pop|drop|stop|swing) (?:in|by))?"
    r"|you (?:get|have) (?:a|the) (?:chance|moment|minute)"
    r"|you(?:'re| are) (?:ready|passing|able|free))"
    r"|whenever(?=\W*$)|at your (?:earliest )?convenience|(?:at )?any ?time(?: that suits)?"
    r"|(?:during|in|within) (?:our )?(?:\w+ )?(?:opening |business |shop |store )hours"
    r"|(?:when(?:ever)? |while )?we(?:'re| are) open(?=\W*$)"
)

POLITE = stems("""
    thanks thank thx ta cheers many much lot again sorry apologies apologise apologize apology appreciate grateful
    patience patient understanding understand wait waiting delay inconvenience trouble confusion bearing bear hear
    message messaging email text enquiry inquiry query question asking ask contact contacting touch reach reaching
    writing reply choosing custom business hope help helpful useful glad happy pleased pleasure welcome forward look see
    seeing lovely nice good great kind regards wishes best know let tell anything else further more need like want back
    check checking chase chasing follow news information info detail details better answer meantime bit little posted
    updated informed find locate double send give share provide resend full whole complete correct printed top receipt
    slip name phone mobile used left digit few way mind quick longer taking long than suit convenient frustrating
    disappointing disappointed understandable quote read looked found mean meant possible sense enjoy sound seem wrong
    problem unclear leave workshop book decide decision prefer think wish want happen keen nuisance pain hassle annoying
    shame hang hanging tight safe stay care luck go ahead shout yell offer love assist assistance concern unsure spoke
    speak
""")
_OPENERS = (
    rf"{_THANKS}|sorry|apolog\w+|appreciate|grateful|hope|hoping|glad|happy|pleased|look(?:ing)? forward|see (?:you|u)"
    r"|let (?:us|me|you|u) know|(?:get|be|keep) in touch|reach out|contact us|get back to|keep you|update you|bear with"
    r"|(?:any|have|other|more|further|with) (?:questions?|queries)|anything else"
    r"|(?:could|can|would|will) (?:you|u)|please|pls|if (?:you|u|there|that|this|anything|it)|reply|understand"
    r"|pleasure|(?:i|we) (?:know|realise|realize)"
    r"|check(?:ed|ing)?|look(?:ed|ing)? (?:into|up|it up|at)|find(?:ing)? out|so (?:that )?(?:we|i) can|help|just ask"
    r"|(?:we|i)(?:'ll| will| can) (?:find|look|take a look)|(?:printed|find it|it's|it is|be) on (?:your|the)|hear from"
    r"|would you like|(?:want|like) us to|give us a (?:shout|yell)|(?:shall|should) (?:we|i)|do you want|good luck"
    r"|enjoy|what a|hang tight|here to help|we(?:'re| are) here"
    r"|(?:we|i)(?: just|'ll| will)? need (?:your|the) (?:\w+ )?(?:order|ticket|number)"
)
COMMITMENTS = stems("""
    free complimentary discount refund voucher credit compensate compensation reimburse waive deliver delivery post
    courier ship mail guarantee guaranteed warranty promise priority prioritise prioritize rush express urgent fault
    mistake error blame damage damaged scratch lost lose broke broken ruin replace replacement pay payment deposit
    charge fee cost price owe cheaper extra bonus gift loan loaner upgrade soon shortly asap immediately definitely
    always insured insurance supplier sick staff busy backlog approve approving half house
""")
_HARMLESS_UNDERTAKINGS = (
    r"let|update|keep you|get back|be in touch|check(?! it)|look (?:in|it up|up|that|for)|find|confirm|see|need"
    r"|help|say|tell|reach out|get in touch"
    r"|be (?:happy|glad|pleased|expecting)|expect|take a look|chase|ask|give you (?:a date|an update)"
)
_HIDDEN_COMMITMENTS = phrases(
    r"on (?:us|me|the house)(?=\W*$|\W{1,3}(?:and|as|so)\b)|right away|straight away|nothing to|any ?time|like new"
    r"|(?:any|another|other|either|every|all|both)(?: of)?(?: our| the)?(?: other)? (?:branch|shop|store)(?:e?s)?"
    r"|first (?:thing|in)|(?:is|are|it's|they're|you're) first|at the (?:latest|earliest)|while you wait"
    r"|for (?:a while|ages|some time)|(?:ahead of|before) (?:time|schedule|then|that)"
    rf"|(?<!before\s)(?<!until\s)(?:we|i)(?:[']ll| will| can| could)(?: (?:also|just|then|happily|gladly|now))?+"
    rf" (?!{_HARMLESS_UNDERTAKINGS}|(?:have|get) \S{{1,40}}(?: \S{{1,40}})? ░|be ░|not\b)[a-z]+"
)


def strike_pleasantries(sentence: Span) -> None:
    """Before values are read, since "have a good weekend" names no day."""
    sentence.strike_all(_PLEASANTRIES)


def commitments(span: Span, known: frozenset[str]) -> list[Span]:
    """Words that bind the shop or admit something, however politely they are wrapped."""
    return [it for it in content(span, known) if stem(it.folded) in COMMITMENTS] + span.find(_HIDDEN_COMMITMENTS)


def is_courteous(clause: Span, sentence: Span, known: frozenset[str]) -> bool:
    """Whether it is only a courtesy, a question or a request for a detail."""
    if commitments(clause, known):
        return False
    unknown = content(clause, POLITE | known)
    if sentence.folded.endswith("?") and clause.starts_with(r"(?:and |or )?(?:what|which|when|do|did|is|are|was|have)"):
        return not clause.says(r"we|(?<!with\s)us|our|know") or not unknown
    if clause.starts_with(r"(?:thanks|thank you)(?: \w+){0,2} for|(?:we |i )?hope you") and not clause.says(
        "we|our|the"
    ):
        return len(unknown) <= 2
    return not unknown and (clause.says(_OPENERS) or _continues_a_request(clause, sentence))


def _continues_a_request(clause: Span, sentence: Span) -> bool:
    earlier = [it for it in clauses(sentence) if it.end <= clause.start]
    return bool(earlier) and not clause.says("we|i|it's|they|is|are") and any(it.says(_OPENERS) for it in earlier)
