"""Finds the earlier messages that a mail program quotes in a reply, whatever language it is set to."""

import re
from collections.abc import Iterable
from itertools import groupby, takewhile

_LONGEST_ATTRIBUTION = 300
_MOST_ATTRIBUTION_LINES = 3

_WROTE = (
    r"schrieb|a écrit|escribió|escreveu|ha scritto|schreef|het volgende|skrev|kirjoitti|napisał|pisze"
    r"|napsal|napísal|írta|a scris|va escriure|yazdı|menulis|đã viết|έγραψε|написа|писал|пише|כתב|كتب"
    r"|写道|寫道|작성|のメール|のメッセージ|書きました"
)
_SAYS_WHO_WROTE = re.compile(rf"(?:{_WROTE}).{{0,120}}[:：]$|\b(?:wrote ?(?:\.*|-+)|(?:wrote|writes|sent) ?:)$", re.I)
_CUSTOMER_SPEAKS = re.compile(r"\?|!(?![^!]{0,40}(?:<|wrote:))|\b(?:you|I|we) (?:wrote|sent)", re.I)
"""An exclamation mark just before an address or "wrote" is part of the shop's name."""
_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_DATE = re.compile(r"\b\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|(?<!\d)(?:19|20)\d\d(?!\d)|\d:\d\d")
_OPENS_AN_ATTRIBUTION = re.compile(
    r"[-*_ ]*(?:(?:On|Am|Le|El|Em|No dia|Il giorno|Il|Op|Den|På|W dniu|Dne|Pe|Pada|Vào|Στις|在|于) ?)?"
    r"(?:[^\W\d]{2,12}\.?,? ){0,2}\d{1,4}(?:st|nd|rd|th)?[ .,/年년-]"
)
_RUN_ON_ATTRIBUTION = re.compile(r"(?<!\S)On (?:[A-Z][a-z]+,? ){0,2}\d(?:(?!\sOn )[\s\S]){0,250}?wrote:")
_SEPARATOR = re.compile(
    r"-{2,20} ?(?:original|forwarded|reply|ursprüngliche|weitergeleitete|oorspronkelijk|doorgestuurd|ursprungligt"
    r"|opprinnelig|oprindelig|alkuperäinen|исходное|пересылаемое|原始|(?:message|mensaje|mensagem|messaggio|wiadomość) "
    r"(?:d.origine|or[iy]ginal|transféré|reenviado|encaminhada|inoltrato))[\w ]{0,20}(?:--|message)"
    r"|^begin forwarded message|^>>> .*@.* >>>$",
    re.IGNORECASE,
)
_HEADER = re.compile(
    r"(?:\* ?)?(?:(?P<sender>from|von|de|van|da|fra|från|od|lähettäjä|feladó|kimden|от|от кого|发件人"
    r"|寄件者|差出人|보낸 ?사람)"
    r"|sent|date|to|cc|subject|reply-to|gesendet|datum|an|betreff|envoyé|à|objet|enviad[oa](?: el| em)?|fecha|para"
    r"|asunto|assunto|data|inviato|a|oggetto|verzonden|aan|onderwerp|sendt|skickat|dato|till?|emne|ämne|wysłano|do"
    r"|temat|odesláno|komu|lähetetty|vastaanottaja|aihe|elküldve|címzett|gönderildi|kime|konu|отправлено|дата|кому|тема"
    r"|发送时间|收件人|主题|寄件日期|收件者|送信日時|宛先|件名|보낸 ?날짜|받는 ?사람|제목) ?\*?[:：]",
    re.IGNORECASE,
)
_FORM_FIELD = re.compile(r"\*?(?:your )?(?:message(?: body)?|comments?|[ei]nquiry|question|phone)\*?:", re.IGNORECASE)


def unquoted(text: str) -> list[str]:
    """The stretches of a message around what it quotes. Where quotes are marked, answers can lie between them."""
    lines = [line.strip() for line in text.splitlines()]
    runs = [_set_apart(run) for is_quoted, run in groupby(lines, _is_quoted) if not is_quoted]
    stretches: list[str] = []
    for number, run in enumerate(runs, 1):
        if number < len(runs) or _is_quoted(lines[-1]):
            run = _without_attribution(run)
        own = _above_unmarked_history(run)
        stretches.append("\n".join(own).strip())
        if own != run:
            break
    return [it for it in stretches if it]


def _is_quoted(line: str) -> bool:
    """An attribution can be wrapped just before the bracket that ends its address, and GroupWise's is in ">>>"."""
    return line.startswith(">") and not re.fullmatch(r">(?: ?wrote)? ?:|>>> .*@.* >>>", line)


def _set_apart(lines: Iterable[str]) -> list[str]:
    """Where line breaks were lost, an attribution shares its line with the words around it."""
    text = _RUN_ON_ATTRIBUTION.sub(
        lambda it: it[0] if _CUSTOMER_SPEAKS.search(it[0]) else f"\n{' '.join(it[0].split())}\n", "\n".join(lines)
    )
    return [line.strip() for line in text.split("\n")]


def _without_attribution(above_quote: list[str]) -> list[str]:
    """Right above a quote, less is needed to tell the line that introduces it."""
    lines = "\n".join(above_quote).rstrip().splitlines()
    if not lines:
        return lines
    last = len(lines) - 1
    if (start := _attribution_ending_at(lines, last)) is not None:
        return lines[:start]
    if _introduces_a_quote(lines[last]):
        return lines[:last]
    # A block of headers, or a rule, introduces the quote and hides nothing below it.
    own = _above_unmarked_history(lines)
    return own if all(_HEADER.match(it) or _SEPARATOR.search(it) or not it for it in lines[len(own) :]) else lines


def _introduces_a_quote(line: str) -> bool:
    if _opens_with_a_date(line) and _SAYS_WHO_WROTE.search(line):
        return True
    return bool(_SAYS_WHO_WROTE.search(line) or re.search(r"@.*> ?:$", line)) and not _CUSTOMER_SPEAKS.search(line)


def _above_unmarked_history(lines: list[str]) -> list[str]:
    """Nothing tells where unmarked history ends, so it runs to the end of the message."""
    for number, line in enumerate(lines):
        if separator := _SEPARATOR.search(line):
            return [*lines[:number], *filter(None, [line[: separator.start()].strip("- ")])]
        if (start := _attribution_ending_at(lines, number)) is not None:
            return lines[:start]
        if _HEADER.match(line) and _starts_headers(lines, number):
            return lines[:number]
    return lines


def _attribution_ending_at(lines: list[str], end: int) -> int | None:
    """Where a line such as "On 5 May, Ada wrote:" starts, for it may have been wrapped."""
    if not (lines[end].endswith((":", "：")) or _SAYS_WHO_WROTE.search(lines[end][-_LONGEST_ATTRIBUTION:])):
        return None
    named_first = None
    for start in range(end, max(end - _MOST_ATTRIBUTION_LINES, -1), -1):
        whole = " ".join(lines[start : end + 1])
        if not lines[start] or len(whole) > _LONGEST_ATTRIBUTION or _CUSTOMER_SPEAKS.search(whole):
            break
        has_verb, has_address = _SAYS_WHO_WROTE.search(whole), _ADDRESS.search(whole)
        if _opens_with_a_date(lines[start]) and (has_verb or re.search(r"@.*> ?:$", whole)):
            return start
        names_writer = has_address or (start == end and len(_DATE.findall(whole)) > 1)
        if has_verb and names_writer and (named_first is None or lines[start].endswith("<")):
            named_first = start
    return named_first


def _opens_with_a_date(line: str) -> bool:
    """Other languages' short words could be anything, so there a year or a time is needed too."""
    return bool(_OPENS_AN_ATTRIBUTION.match(line) and (_DATE.search(line) or _RUN_ON_ATTRIBUTION.fullmatch(line)))


def _starts_headers(lines: list[str], start: int) -> bool:
    """A web form's mail also starts "From:" and "Subject:", but what follows is the customer's."""
    ahead = [it for it in lines[start : start + 12] if it]
    # A long header is wrapped on to a line of addresses.
    block = list(takewhile(lambda it: _HEADER.match(it) or _ADDRESS.search(it), ahead))
    headers = [found for it in block if (found := _HEADER.match(it))]
    if not any(it["sender"] for it in headers) or any(map(_FORM_FIELD.match, ahead[len(block) : len(block) + 1])):
        return False
    if [it[0].lower() for it in headers] == ["from:", "to:"] and not any(map(_ADDRESS.search, block)):
        return False  # two days or places
    return len(headers) >= (2 if any(lines[:start]) else 3)
