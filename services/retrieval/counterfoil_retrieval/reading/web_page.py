"""Takes a web page's menus, cookie notice and small print out of text that was pasted from it.

Only what is recognised goes, so an address or opening hours in a footer stay.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from counterfoil_shop.sentences import is_finished, split_sentences

FOOTER = "#\n"
"""An empty heading, which keeps a footer's address out of the last answer."""

_SITE_LINK = (
    r"home(?: ?page)?|about(?: us)?|faqs?|blog|news|gallery|reviews|testimonials|careers|contact us|menu|search"
    r"|book (?:now|online|a repair)|get a quote|(?:log|sign) ?(?:in|up)|(?:my )?account|(?:cart|basket)(?: ?\(?\d\)?)?"
    r"|(?:privacy|cookies?|refund)(?: policy| notice| settings)?|terms(?: of (?:use|service)| (?:and|&) conditions)?"
    r"|site ?map|(?:quick|useful) links|facebook|instagram|twitter|tiktok|youtube|linkedin|pinterest|yelp"
    r"|0 items?(?:\W+0[.,]00)?"
)
"""What only a site's navigation lists."""
_LINK = rf"{_SITE_LINK}|(?:our )?(?:services|repairs|pricing|prices|locations|stores)|shop|contact|help|support|x"
_NOTICE = re.compile(
    r"skip to (?:main )?(?:content|navigation|footer)|(?:back|scroll) to top|(?:top|bottom) of page"
    r"|(?:toggle|open|close|main) (?:menu|navigation)|(?:you are here: )?home ?[>»›/][^\d:]*|all rights reserved"
    r"|(?:follow|like) us(?: on [a-z ,&]+)?|share(?: this(?: page)?)?|(?:subscribe|sign up) (?:to|for) our newsletter"
    r"|(?:(?:proudly )?(?:powered by|created with)|(?:website|site design) by) [^\d,]{1,30}"
    r"|.*\b(?:uses?|use of) cookies\b.*|(?:accept|reject|manage) (?:all )?cookies|get directions"
    r"|by (?:continuing|clicking|using this)(?:,| to (?:browse|use)| site| website|\W+accept).*\b(?:agree|consent)\b.*",
    re.IGNORECASE,
)
_BUTTONS = re.compile(
    r"(?:(?:accept|decline|reject|all|ok|got it|i agree|learn more|settings|preferences|submit|subscribe"
    r"|(?:enter )?(?:your )?email(?: address)?)\W*)+",
    re.IGNORECASE,
)
_COPYRIGHT = re.compile(
    r"(?:(?:copyright )?©|(?:copyright|\(c\))(?: \(c\))?(?= \d{4}))(?: ?\d{4}(?: ?[-–] ?\d{4})?,?)?"
    r"(?:(?:(?! [-–—] )[^\d,.])*(?:, (?:inc|ltd|llc))?(?: \d{4})?(?:[.,]+ |\.?$| [-–—] ))?",
    re.IGNORECASE,
)
_SMALL_PRINT = re.compile(rf"{_COPYRIGHT.pattern}|privacy|terms", re.IGNORECASE)
_BETWEEN = re.compile(r"\s*[|•·]\s*|\t|(?<![.!?])\s{2,}")
_MARKUP = re.compile(r"^\s*[-*+] |!\[[^\[\]]*\]\([^()]*\)|(?<=\])\([^()]*\)|[\[\]*]")
_FACT = re.compile(r"[\d@#:?]|days?\b|\b(?:closed|open|only|no|free|welcome)\b", re.IGNORECASE)
_MAX_LINE_CHARACTERS = 400


class _Piece(NamedTuple):
    line: int
    position: int
    text: str


def without_furniture(lines: Sequence[str]) -> list[str]:
    """As many items, of which those that lose nothing are unchanged. What follows small print has a `FOOTER` first."""
    pieces = list(_pieces(lines))
    kept = _kept(pieces)
    worded = [it.line for it in pieces if kept[it]]
    cleaned = list(lines)
    for line, group in groupby(pieces, key=lambda it: it.line):
        own = list(group)
        if any(kept[it] != it.text for it in own):
            starts_footer = _SMALL_PRINT.search(lines[line]) and worded and worded[0] < line <= worded[-1]
            rest = ", ".join(kept[it] for it in own if kept[it] and not _links_in(it.text))
            cleaned[line] = FOOTER + rest if starts_footer else rest
    return cleaned


def _pieces(lines: Sequence[str]) -> Iterator[_Piece]:
    for number, line in enumerate(lines):
        parts = _BETWEEN.split(_MARKUP.sub("", line)) if len(line) <= _MAX_LINE_CHARACTERS else [line]
        yield from (_Piece(number, at, it.strip()) for at, it in enumerate(parts) if it.strip())


def _kept(pieces: Sequence[_Piece]) -> dict[_Piece, str]:
    """What is left of each. The answer to a question, or a list that is introduced, is the shop's own text."""
    kept: dict[_Piece, str] = {}
    above = _Piece(-1, 0, "")
    for it in pieces:
        is_button = kept.get(above) == "" and _BUTTONS.fullmatch(it.text)
        kept[it], above = it.text if above.text.endswith("?") else "" if is_button else _without_notices(it.text), it
    is_introduced = False
    for is_short, group in groupby(pieces, key=lambda it: not kept[it] or _may_be_link(it.text)):
        run = list(group)
        if is_short and not (is_introduced and _links_in(run[0].text)):
            kept |= dict.fromkeys(_menu(run, is_beside_notice=not all(kept[it] for it in run)), "")
        is_introduced = run[-1].text.endswith(("?", ":"))
    return kept


def _without_notices(text: str) -> str:
    if len(text) > _MAX_LINE_CHARACTERS:
        return text
    sentences = split_sentences(_COPYRIGHT.sub("", text))
    kept = [it for it in sentences if it.endswith("?") or not _NOTICE.fullmatch(it.rstrip(".!:"))]
    if kept == split_sentences(text):
        return text
    return " ".join(it for it in kept if not _BUTTONS.fullmatch(it))


def _links_in(text: str) -> list[str]:
    """None unless it is little else. Pasting can leave only a space between them."""
    links = re.findall(rf"\b(?:{_LINK})(?= |$)", text.casefold())
    words = text.split()
    is_menu = len(links) > 3 and 2 * len(links) > len(words) and not any(map(str.islower, words))
    return links if " ".join(links) == text.casefold() or (is_menu and not _FACT.search(text)) else []


def _may_be_link(text: str) -> bool:
    is_short = len(text.split()) <= 4 and not is_finished(text) and not _FACT.search(text)
    return len(text) <= _MAX_LINE_CHARACTERS and (is_short or bool(_links_in(text)))


def _menu(run: Sequence[_Piece], *, is_beside_notice: bool) -> Sequence[_Piece]:
    """From the first known link to the last, if they are enough for a menu. One that has "Home" takes its line."""
    known = [at for at, it in enumerate(run) if _links_in(it.text)]
    links = [link for at in known for link in _links_in(run[at].text)]
    if not any(re.fullmatch(_SITE_LINK, it) for it in links):
        return []
    first, last = run[known[0]], run[known[-1]]
    if len(links) < (2 if is_beside_notice or (first != last and first.line == last.line) else 3):
        return []
    across = [it for it in run if it.line == last.line and "home" in links]
    return [*run[known[0] : known[-1] + 1], *across]
