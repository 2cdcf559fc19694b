"""What the customer wrote, apart from what their mail program, phone and employer added."""

import re

from counterfoil_orchestrator.replies.routing.alarms import alarm, is_doubtful, phrases
from counterfoil_orchestrator.replies.routing.spelling import plain

_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_INVISIBLE = re.compile("[\u200b-\u200f\ufeff]")

_ATTRIBUTION_CHARACTERS = 250
_ATTRIBUTION_START = re.compile(r"(?:^|(?<=[.?!] ))On (?:[A-Z][a-z]+,? ){0,2}\d", re.MULTILINE)
_HISTORY = re.compile(
    r"-{2,20} ?(?:original|forwarded) message|^begin forwarded message"
    r"|^\*?from:[^\n]{1,200}\n(?:[^\n]{0,200}\n){0,2}\*?(?:sent|date|to|subject):",
    re.IGNORECASE | re.MULTILINE,
)
_CLOSING = (
    r"(?:(?:with )?(?:many |kind(?:est)? |best |warm(?:est)? |thanks (?:and|&) )?(?:regards|thanks|wishes)|thank you"
    r"|thanking you|cheers|yours(?: sincerely| faithfully| truly)?|sincerely|all the best|best|warmly|rgds|thx)"
    r"(?: again| so much| very much| in advance)?"
)
_NAME = r"[A-Z][\w.'’]{0,20}+(?:[ -][A-Z][\w.'’]{0,20}+){0,2}"
_SIGN_OFF = re.compile(rf"(?i:{_CLOSING})(?:[,.! ]{{1,4}}{_NAME}(?P<rest> ?[,|–-].*)?|[,.!]*)|[-_=*]{{2,}}")
_SIGN_OFF_IN_LINE = re.compile(rf"(?<=[.?!]) (?=(?i:{_CLOSING}), [A-Z]|-- )")
_FOOTER = re.compile(
    r"\b(?:sent from my|^sent (?:from|via|with|using)|get outlook for)(?: [\w-]{1,20}){1,5}\.?$", re.IGNORECASE
)
_BOILERPLATE = phrases(
    r"this (?:e ?mail|message|communication) (?:\S+ ){0,12}(?:confidential|privileged|intended|scanned)",
    r"intended (?:recipient|addressee|solely|only for)|received this ~ in error|notify the sender|disclaimer",
    r"confidentiality notice|strictly prohibited|accepts? (?:no|any) (?:liability|responsibility)|virus free",
    r"registered (?:in england|in scotland|office|charity|number)|regulated by|views ~ expressed",
    r"before printing|consider the environment|traditional (?:owners|custodians)",
)
_FIRST_PERSON = phrases(r"i|my|ps|p s")
_REFERENCE = re.compile(
    r"\b(?:ref|reference|order|ticket|job|repair|tag|docket|claim)\b.{0,16}\d{3}"
    r"|^\W{0,2}(?!ext|tel|box|fax)[a-z]{1,4}[ -]?\d{4,8}\W?$|^#?\d{4,6}$",
    re.IGNORECASE,
)
_SPEAKS = phrases(r"^(?:btw|also|oh|and|please|is|are|do|does|can|could|will|how|what|when|where|any)|i|my|me|it|them")
_ADVERTISES = phrases(
    r"our (?:team|office|website|\w+s)|(?:call|visit|follow|find|contact|like|rate) us|follow me|www|https?",
    r"my (?:usual |normal )?working (?:days|hours|pattern)|i work (?:part time|flexibly)",
    r"(?:he|she|they) (?:him|her|them)",
)


def own_words(text: str) -> str:
    """The message without its signature, disclaimer and quoted history. A postscript or order reference is kept."""
    text = "\n".join(" ".join(line.split()) for line in _INVISIBLE.sub("", text).splitlines())
    kept: list[str] = []
    begun = signed = False
    for line in _SIGN_OFF_IN_LINE.sub("\n", _without_boilerplate(_without_history(text))).splitlines():
        if begun and (sign_off := _SIGN_OFF.fullmatch(line)) and not alarm(plain(line)):
            signed = True
            kept += filter(_is_afterthought, re.split(r" ?[,|] ?|(?:^| )[–-] ", sign_off["rest"] or ""))
        elif not signed or _is_afterthought(line):
            kept.append(line)
            begun = begun or bool(line)
    return "\n".join(kept).strip()


def _without_history(text: str) -> str:
    for start in _ATTRIBUTION_START.finditer(text):
        if (end := text.find("wrote:", start.start(), start.start() + _ATTRIBUTION_CHARACTERS)) >= 0:
            *_, nearest = _ATTRIBUTION_START.finditer(text, start.start(), end)
            # Where quoted lines are marked, the customer may have answered between or below them.
            below = text[end:].removeprefix("wrote:").lstrip()
            text = text[: nearest.start()] + (f"\n{below}" if below.startswith(">") else "")
            break
    text = "\n".join(line for line in text.splitlines() if not line.startswith(">"))
    return _HISTORY.split(text, maxsplit=1)[0]


def _without_boilerplate(text: str) -> str:
    """Legal text runs to the end of its paragraph, unless the customer speaks again."""
    kept = []
    in_boilerplate = False
    for line in text.splitlines():
        in_boilerplate = in_boilerplate and bool(line)
        sentences = []
        for sentence in _SENTENCE_END.split(line):
            words = plain(sentence)
            in_boilerplate = in_boilerplate or bool(_BOILERPLATE.search(words))
            if not in_boilerplate or _is_personal(sentence, words):
                sentences.append(sentence if alarm(words) else _FOOTER.sub("", sentence))
        kept.append(" ".join(sentences).strip())
    return "\n".join(kept)


def _is_personal(sentence: str, words: str) -> bool:
    return bool("?" in sentence or _FIRST_PERSON.search(words) or _REFERENCE.search(sentence) or alarm(words))


def _is_afterthought(line: str) -> bool:
    """Whether a line below the sign-off is more of the message."""
    words = plain(line)
    if _REFERENCE.search(line) or alarm(words) or words.startswith(("ps ", "p s ")):
        return True
    if _ADVERTISES.search(words) or line.istitle() or "|" in line:
        return False
    is_prose = len(re.findall(r"(?<!\S)[a-z]+\b(?![.@]\w)", line)) >= 3 and not re.search(r"\d", line)
    return is_prose or "?" in line or bool(_SPEAKS.search(words)) or is_doubtful(words)
