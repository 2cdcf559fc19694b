"""Makes a statement of a question and the yes or no that answers it.

A customer may ask the opposite of the shop's question, so under "Do I need an appointment?" the sentence "Nope!" is
read as "You do not need an appointment."
"""

import re
from dataclasses import replace

from counterfoil_retrieval.documents import Section
from counterfoil_shop.sentences import finished

_VERB = "do|does|can|could|will|would|should|may|is|are|am"
_SUBJECT = "i|we|you|they|it|there"
_SORRY = r"(?:sorry|unfortunately|sadly|regrettably|(?:i|we)['’](?:m|re) (?:afraid|sorry)),?"
_SURE = "absolutely|certainly|definitely|of course|sure"
_YES = rf"yes|yep|yeah|yup|you bet|sure thing|{_SURE}|(?:{_SUBJECT}) (?:(?:{_SURE}) )?(?:{_VERB})"
_NO = (
    rf"(?:(?:{_SURE}|afraid) )?not|no way|no|nope|nah|never"
    rf"|(?:{_SUBJECT}) (?:(?:{_VERB}) ?not|(?:{_VERB}|ca|wo)n['’]t)"
)
_BREAK = r"(?:[.!]+$|$|[,;:!] *| ?[-–—] |—)"
_ANSWER = re.compile(
    rf"(?:{_SORRY} )?(?:(?P<no>{_NO})|(?P<yes>{_YES}))(?:,? (?:{_NO}|{_YES}|sorry|unfortunately|indeed)){{0,3}}"
    rf"(?:{_BREAK}(?P<rest>.*)|(?:(?<=yes)|(?<=no)) (?P<clause>(?:{_SUBJECT})\b.*))",
    re.IGNORECASE,
)
_QUALIFIED = re.compile(
    rf"(?:{_SORRY} )?(?:no, )?(?:(?P<no>not) |(?=only |(?:usually|sometimes|always)[.!,]))(?P<rest>(?:only )?"
    r"(?:at|for|on|in|if|unless|until|when|with|without|by|right|yet|currently|usually|normally|necessarily|sometimes"
    r"|always|any ?more|once|after|before|during|while|really)\b.*)",
    re.IGNORECASE,
)
_PREDICATE = (
    "needed|required|necessary|included|covered|accepted|allowed|guaranteed|welcome|available|refundable"
    "|(?<!step )(?:safe|free)|cover|include|apply|void|affect|come|have|need|be"
)
"""Words that show where a subject such as "the warranty" ends."""
_QUESTION = re.compile(
    rf"(?P<verb>{_VERB}) (?:(?P<who>{_SUBJECT}|(?:someone|somebody)(?: else)?|(?:a|my) friend) (?P<what>.+)"
    rf"|(?P<thing>(?!(?:the|an?|my|your) (?:{_PREDICATE}) )(?:[\w-]+ ){{1,4}}?)(?P<state>(?:{_PREDICATE})\b.*))",
    re.IGNORECASE,
)
_TURNED = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "your": "our", "you": "us"}
_HARD_TO_TURN = re.compile(r"\b(?:not|or|any\w*|ever|we|our|us|am|was|i['’]\w+|you(?!$))\b|n['’]t|[.?]", re.IGNORECASE)
_ANYONE = re.compile(r"(?:can|could|should|do) you (?:pay|book|bring|park|wait|walk|drop|need (?:an|to)|have to)\b")
"""Here "you" is the customer."""
_CONDITION = re.compile(
    r"(?:but|if|unless|as|so|for|with|at|on|in|only|except|provided|though|although|and|up|after|before|from|until|when|by|within)\b"
)
_Q_OR_A = re.compile(r"^(?:(?:Q|A|Question|Answer)\d*: |Q\d*[.)] |\d+[.)] )")


def with_answers_stated(section: Section) -> Section:
    sentences: list[str] = []
    is_after_answer = False
    for written in section.sentences:
        asked = sentences[-1] if sentences else section.headings[-1] if section.headings else ""
        is_answer = asked.endswith("?") or (asked and not sentences)
        sentence = re.sub(r"^(?:A|Answer)\d*[:.] ", "", written) if is_answer else written
        if stated := _stated(_Q_OR_A.sub("", asked), sentence) if is_answer else []:
            sentences[-1:] = stated
        elif not (is_after_answer and _is_only_an_echo(sentence)):
            sentences.append(sentence)
        is_after_answer = bool(stated)
    return replace(section, sentences=tuple(sentences))


def _is_only_an_echo(sentence: str) -> bool:
    """As the second of "Yes! We sure do." is."""
    found = _ANSWER.fullmatch(sentence)
    return bool(found and not found["rest"] and not found["clause"])


def _stated(question: str, answer: str) -> list[str]:
    """Nothing if the answer does not start with a yes or no."""
    asked = question.rstrip("?: ")
    if question.endswith("?") and (found := _QUALIFIED.fullmatch(answer)):
        statement = _statement(asked, is_no=bool(found["no"]))
        return [f"{statement} {_lower(found['rest'])}" if statement else f"{asked} – {_lower(answer)}"]
    if not (found := _ANSWER.fullmatch(answer)):
        return [f"{asked} – {_lower(answer)}"] if _QUALIFIED.fullmatch(answer) and len(answer.split()) < 6 else []
    # After a question's own words, a bare "no" is too slight for the checker's model, which takes them as said.
    verdict = "no, not at all" if found["no"] else "yes"
    statement = _statement(asked, is_no=bool(found["no"])) or f"{asked} – {verdict}"
    rest = found["rest"] or found["clause"] or ""
    if _CONDITION.match(rest):
        return [f"{statement}, {rest}"]
    is_said_again = _turned(asked).casefold().split(maxsplit=2)[-1] in rest.casefold()
    return [*([] if rest and is_said_again else [finished(statement)]), *([_upper(rest)] if rest else [])]


def _statement(question: str, *, is_no: bool) -> str:
    """In the shop's voice. Nothing unless the question is of a form that is sure to turn out right."""
    found = _QUESTION.fullmatch(question)
    if not found or _ANYONE.match(question.casefold()):
        return ""
    verb, who = found["verb"].casefold(), (found["who"] or found["thing"]).strip()
    what = re.sub(r"^guys ", "", found["what"] or found["state"])
    if _HARD_TO_TURN.search(f"{found['thing'] or ''}{what}"):
        return ""
    who = {"you": "we", "we": "you"}.get(who.casefold()) or _turned(who)
    verb = "are" if verb == "am" else verb
    verb = ("cannot" if verb == "can" else f"{verb} not") if is_no else "" if verb == "do" else verb
    return _upper(" ".join(filter(None, [who, verb, _turned(what)])))


def _turned(words: str) -> str:
    return re.sub(r"\w+", lambda it: _TURNED.get(it[0].casefold(), it[0]), words)


def _upper(text: str) -> str:
    """Leaves a word such as "iPads" alone."""
    return text[0].upper() + text[1:] if text.split()[0].islower() else text


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]
