"""What the customer wrote, apart from what their mail program, phone and employer added."""

import re
from collections.abc import Iterable
from functools import lru_cache

from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.replies.text.history import unquoted
from counterfoil_orchestrator.replies.text.spans import Span, fold, phrases
from counterfoil_orchestrator.replies.text.words import any_of
from counterfoil_shop.sentences import split_sentences

_INVISIBLE = re.compile("[\u200b-\u200f\ufeff]")
_MARKUP = re.compile(r" ?<(?:https?|mailto|tel):[^\s<>]*>|\[(?:cid|image):[^\]\n]{0,200}\]")
"""What a link or a picture leaves behind in plain text."""

_CLOSING = rf"{any_of('closings')}(?: again| so much| very much| in advance)?"
_NAME = r"[A-Z][\w.'’]{0,20}+(?:[ -][A-Z][\w.'’]{0,20}+){0,2}"
_SIGN_OFF = re.compile(rf"(?i:{_CLOSING})(?:[,.! ]{{1,4}}{_NAME}(?P<rest> ?[,|–-].*)?|[,.!]*)|[-_=*]{{2,}}")
_SIGN_OFF_IN_LINE = re.compile(rf"(?<=[.?!]) (?=(?i:{_CLOSING}), [A-Z]|-- )")
_FOOTER = re.compile(rf"(?:\bsent from my|^{any_of('footers')})(?: [\w-]{{1,20}}){{1,5}}\.?$", re.IGNORECASE)
_DEVICE_FOOTER = re.compile(rf"\n{any_of('device_footers')}(?: [\w-]{{1,20}}){{1,3}}\.?$", re.IGNORECASE)
_REFERENCE = re.compile(
    r"\b(?:ref|reference|order|ticket|job|repair)\b.{0,16}\d{3}"
    r"|^\W{0,2}(?!ext|tel|box|fax)[a-z]{1,4}[ -]?\d{4,8}\W?$|^#?\d{4,6}$",
    re.IGNORECASE,
)
_IS_PERSONAL = rf"i|my|p\.?s|{any_of('harm')}"
_ADVERTISES = phrases(r"our \w+|(?:call|visit|follow|find|like) us|www|https?|working (?:days|hours)|s?he/h\w+")


@lru_cache(maxsize=128)  # each step from a message to its send asks again
def own_words(text: str) -> str:
    """The message without its signature, disclaimer and quoted history. A postscript or order reference is kept."""
    stretches = list(map(_without_boilerplate, _stretches(text)))
    # Answers between quotes are the customer's even if they signed above them. A lone stretch below may be a footer.
    if len(stretches) <= 2:
        stretches = ["\n".join(stretches)]
    return "\n".join(line for at, it in enumerate(stretches) for line in _unsigned(it, begun=at > 0)).strip()


def is_read_whole(text: str) -> bool:
    """No more than a sign-off, a name and a phone's own last line was set aside, so nothing that was said is hidden."""
    written, own = _DEVICE_FOOTER.sub("", "\n".join(_stretches(text)).strip()).split(), own_words(text).split()
    rest = " ".join(written[len(own) :])
    return written[: len(own)] == own and (not rest or bool((it := _SIGN_OFF.fullmatch(rest)) and not it["rest"]))


def _stretches(text: str) -> list[str]:
    text = "\n".join(" ".join(line.split()) for line in _INVISIBLE.sub("", text).splitlines())
    return [_MARKUP.sub("", it) for it in unquoted(text)]


def _unsigned(text: str, *, begun: bool) -> list[str]:
    kept: list[str] = []
    signed = False
    for line in _SIGN_OFF_IN_LINE.sub("\n", text).splitlines():
        if begun and (sign_off := _SIGN_OFF.fullmatch(line)):
            signed = True
            kept += filter(_is_afterthought, re.split(r" ?[,|] ?|(?:^| )[–-] ", sign_off["rest"] or ""))
        elif not signed or _is_afterthought(line):
            kept.append(line)
            begun = begun or bool(line)
    return kept


def _without_boilerplate(text: str) -> str:
    """Legal text runs to the end of its paragraph, unless the customer speaks again."""
    kept = []
    in_boilerplate = False
    for line in text.splitlines():
        in_boilerplate = in_boilerplate and bool(line)
        sentences = []
        for it in map(Span.of, split_sentences(line)):
            in_boilerplate = in_boilerplate or it.says(any_of("boilerplate"))
            if not in_boilerplate or "?" in it.text or it.says(_IS_PERSONAL) or _REFERENCE.search(it.text):
                sentences.append(_FOOTER.sub("", it.text))
        kept.append(" ".join(sentences).strip())
    return "\n".join(kept)


def _is_afterthought(line: str) -> bool:
    """Whether a line below the sign-off may be more of the message. The reader decides what it says."""
    if _REFERENCE.search(line) or Span.of(line).starts_with(r"p\.?s"):
        return True
    if _ADVERTISES.search(fold(line)) or line.istitle() or "|" in line:
        return False
    is_prose = len(re.findall(r"(?<!\S)[a-z]+\b(?![.@]\w)", line)) >= 2 and not re.search(r"\d", line)
    return is_prose or "?" in line or Span.of(line).says(_IS_PERSONAL)


def customer_text(inputs: Iterable[Input]) -> str:
    return "\n".join(own_words(it.text) for it in inputs)
