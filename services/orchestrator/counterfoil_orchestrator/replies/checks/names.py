"""Whether a name in a draft is the customer's or its author's."""

import re
from collections.abc import Iterator

from counterfoil_orchestrator.domain.draft import Finding
from counterfoil_orchestrator.replies.checks.courtesies import COMMITMENTS, POLITE
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.checks.spans import Span, phrases
from counterfoil_orchestrator.replies.checks.words import ABOUT_AN_ORDER, WORD, content, stem, stems
from counterfoil_orchestrator.replies.names import name_pattern, name_words
from counterfoil_shop.accents import unaccented

_HELLO = r"hello|hi|hiya|hey|dear|howdy|g'day|kia ora|greetings|(?:good )?(?:morning|afternoon|evening)"
_GOODBYE = (
    r"(?:(?:with )?(?:kind|kindest|best|warm|warmest) )?(?:regards|wishes)|(?:yours )?(?:sincerely|faithfully|truly)"
    r"|(?:many )?thanks(?: again)?|thank you|cheers|(?:all the )?best|warmly|take care"
)
_SIGNED = re.compile(
    r"(?:(?i:i['’]?m|this is|it['’]?s|name is) |(?:[.!?,-] |\n)(?=[\w -]{1,40}$))([A-Z]\w{1,20}(?: [A-Z]\w{1,20})?)",
    re.MULTILINE,
)
_TITLE = r"mr|mrs|ms|miss|mx|dr|sir|madam|customer|folks"
_I_AM = r"this is|i'm|i am|my name(?: is|'s)"
_BEFORE_A_NAME = rf"{_HELLO}|{_GOODBYE}|{_I_AM}|it's|it is|sorry|from|ask for|(?:{_TITLE})\.?"
_AFTER_A_NAME = r"here|again|from|at"
_INTRODUCED = re.compile(r"(?:(?<=this is )|(?<=my name is ))\w+|^\w+(?= here(?:[,.!]| from| at))")
_MOST_WORDS = 3


def strike_names(sentence: Span, sources: Sources) -> Iterator[Finding]:
    """Before values are read, since April and Sunday are names too. One that the asker may not be told is a finding."""
    evidence = sources.evidence
    # "Sam" will do for Samantha, if she writes it herself.
    authors = (it[:length] for it in name_words(sources.authors) for length in range(min(len(it), 3), len(it) + 1))
    for name in sentence.find(name_pattern([*evidence.own_names, *authors])):
        if _stands_alone(name, sentence):
            name.strike()
            lead = sentence.before(name)
            lead.strike_all(phrases(rf"(?:{_TITLE})\.?(?=\s*$)|(?:my name(?: is|'s)|ask for)(?=\s*$)"))
            if lead.ends_with(_HELLO) and not _is_the_customers(name, sources):
                yield _not_the_customers(name, sources)
    withheld = name_words(it.name for it in evidence.orders if not it.is_theirs) - name_words(evidence.own_names)
    public = stems(unaccented(f"{sources.customer_text} {sources.template_text}")) | sources.passage_words
    for name in sentence.find(name_pattern(it for it in withheld if stem(unaccented(it)) not in public)):
        name.strike()
        yield name.finding("name", "This name is on an order that is not on file under this contact.")


def _stands_alone(name: Span, sentence: Span) -> bool:
    """As it does where someone is addressed or signs. In "the brown ones" and "ready in May" it is no name."""
    before, after = sentence.before(name), sentence.after(name)
    opens = before.folded.rstrip()[-1:] in ",-(" or before.ends_with(_BEFORE_A_NAME)
    closes = after.folded.lstrip()[:1] in ",.!?:)-" or after.starts_with(_AFTER_A_NAME)
    return before.ends_with(_HELLO) or (opens and closes)


def check_names(sentence: Span, previous: Span | None, sources: Sources) -> Iterator[Finding]:
    """Strikes out a greeting, a sign-off and the other names that go with them."""
    for greeting in sentence.strike_all(phrases(rf"^(?:{_HELLO})(?: there| again)?")):
        for name in _names(sentence.after(greeting), sources):
            name.strike()
            if not _is_the_customers(name, sources):
                yield _not_the_customers(name, sources)
    signatures = [sentence.after(it) for it in sentence.strike_all(phrases(rf"^(?:{_GOODBYE})(?=\s?(?:[,.!-]|$))"))]
    if previous and phrases(_GOODBYE).fullmatch(previous.key):
        signatures.append(sentence)
    signatures += sentence.find(_INTRODUCED)
    for signature in signatures:
        yield from _check_signature(signature, sources)
    signed = stems(" ".join(_SIGNED.findall(sources.customer_text)))
    for word in content(sentence):
        if stem(word.folded) in signed and sentence.after(word).folded[:1] in ",.!":
            word.strike()


def _names(span: Span, sources: Sources) -> list[Span]:
    """Those that come straight after a greeting. A greeting to itself can hold nothing else, as in "Hi Will"."""
    words = span.find(WORD)
    is_all_names = len(words) <= 2 and all(it.text.istitle() and it.folded not in ("there", "all") for it in words)
    names: list[Span] = []
    for word in (words if is_all_names else content(span, POLITE))[:_MOST_WORDS]:
        gap = span.part(names[-1].end if names else span.start, word.start).left
        if gap.strip(" .-░") or not (word.text[0].isupper() or _is_the_customers(word, sources)):
            break
        names.append(word)
    return names


def _is_the_customers(name: Span, sources: Sources) -> bool:
    known = stems(unaccented(" ".join([sources.customer_text, *sources.evidence.own_names, _TITLE])))
    return stems(unaccented(name.text)) <= known


def _not_the_customers(name: Span, sources: Sources) -> Finding:
    where = (
        "Neither the record nor the customer's message gives"
        if sources.evidence.own_names
        else "The customer's message does not give"
    )
    return name.finding("name", f"{where} this name.")


def _check_signature(span: Span, sources: Sources) -> Iterator[Finding]:
    """Anyone may sign while no author's name is known."""
    words = content(span)
    if len(words) > _MOST_WORDS or not all(it.text[0].isupper() and stem(it.folded) not in COMMITMENTS for it in words):
        return
    shop = sources.context.shop
    ours = stems(" ".join([shop.name, sources.template_text, *sources.authors, "front desk manager owner"]))
    ours |= sources.passage_words | ABOUT_AN_ORDER | POLITE
    for word in words:
        word.strike()
        if (
            sources.authors
            and len(word.text) > 1
            and not (stem(word.folded) in ours or _is_the_customers(word, sources))
        ):
            yield word.finding("name", f"This is written by {sources.authors[-1]}.")
