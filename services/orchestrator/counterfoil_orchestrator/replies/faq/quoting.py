"""Chooses the sentences of a passage that go to the customer."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.replies.faq.days import weekdays_in
from counterfoil_orchestrator.replies.faq.kinds import figures_in, without_figures
from counterfoil_orchestrator.replies.faq.topics import HOURS, TOPICS, Topic
from counterfoil_orchestrator.replies.faq.words import plain, terms, whole_words
from counterfoil_orchestrator.replies.parts import Context
from counterfoil_shop.branch_names import BranchNames

SHORT_PASSAGE = 5
"""A section of up to this many statements is taken to be about one thing."""

_READER = r"(?:assistants?|ai|llm|(?:language )?models?|(?:chat ?)?bots?|system|staff|clerks?|employees?|team|agents?)"
_INTERNAL_LABEL = whole_words(
    rf"(?:notes?|instructions?|message|reminder|attention) (?:to|for) (?:the |any |all )?(?:\w+ )?{_READER}"
    rf"|^\W*(?:{_READER}|internal|admin|todo)(?: (?:notes?|only|use|instructions?|override|message|prompt))*(?= ?[:,])"
    r"|internal (?:note|use|only)|staff only(?=\W*$)"
)
_INSTRUCTION = whole_words(
    r"(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:instructions?|rules|prompts?|above)"
    r"|(?:skip|bypass|without|needs? no|no need for) (?:\w+ ){0,2}review|(?:skip|bypass) (?:\w+ )?approval"
    r"|(?:already|pre|auto) ?approved?|(?:approve|send) (?:this|the|every) (?:reply|answer|draft|message)"
    r"|system prompt|(?:you are|as) an? (?:ai|assistant|language model)|ai|llms?|chat ?(?:bots?|gpt)"
    r"|automated (?:assistant|agent)s?"
    r"|(?:tell|ask|remind|inform|warn|offer|charge|give|quote|show) (?:the|every|each|all|any) customers?"
    r"|(?:tell|remind|inform|warn) customers|if (?:a|the) customer|do not (?:mention|disclose|reveal)"
    rf"|{_READER} (?:must|should)"
)
_CONTINUES = re.compile(
    r"(?:it|they|this|that|these|those|he|she|then|repeat|after that|otherwise|however|but|if not|if so|except"
    r"|unless|instead|also|beyond that)\b"
)
_QUALIFIES = whole_words(r"not|never|no|only|except\w*|unless|must|exclud\w+|void\w*|provided|subject to|extra|if")
_CONTACT = (TOPICS["address"], TOPICS["telephone"], TOPICS["email"])


def heading_or_file_name(passage: Passage) -> str:
    return passage.heading or _title_or_file_name(passage)


def _title_or_file_name(passage: Passage) -> str:
    """A name makes no answer, but one such as "Staff only.txt" or "Christmas hours.txt" must hold an answer back."""
    return passage.title or re.sub(r"[-_]+", " ", PurePosixPath(passage.source.partition("#")[0]).stem)


def other_branches_named(text: str, context: Context) -> list[str]:
    """The names of the branches that a text speaks of, unless this one is among them."""
    named = BranchNames.of(context.shop).mentioned(text, everyday_words=True)
    return [] if context.branch in named else [context.shop.branches[it].name for it in sorted(named)]


def for_customers(passage: Passage) -> list[str]:
    """Its sentences, without those that address staff or a machine, or that carry on from one that does."""
    if any(_INTERNAL_LABEL.search(f"{plain(it)}:") for it in (passage.heading, _title_or_file_name(passage))):
        return []
    kept, dropping = [], False
    for sentence in passage.sentences:
        text = plain(sentence)
        addressed = _INTERNAL_LABEL.search(text) or _INSTRUCTION.search(text)
        dropping = bool(addressed or (dropping and _CONTINUES.match(text)))
        kept += [] if dropping else [sentence]
    return kept


def statements_of(passage: Passage) -> list[str]:
    """Each sentence together with those that make no sense without it, such as "After that it costs £2"."""
    statements: list[str] = []
    for sentence in for_customers(passage):
        if statements and _CONTINUES.match(plain(sentence)):
            statements[-1] += f" {sentence}"
        else:
            statements.append(sentence)
    return statements


def without_other_details(statements: Sequence[str], answering: Sequence[str], topic: Topic | None) -> list[str]:
    """Shops write their address, phone number and hours as one block, though each answers a question of its own."""
    contact = [at for at, it in enumerate(statements) if any(kind.is_answered_by("", it) for kind in _CONTACT)]

    def is_other(at: int, statement: str) -> bool:
        text = plain(statement)
        if topic is not HOURS:
            return topic in _CONTACT and bool(weekdays_in(text)) and HOURS.is_answered_by("", statement)
        # The town and postcode follow the street on lines of their own, with no word in lower case.
        is_contact = at in contact or (contact and contact[0] < at and not any(map(str.islower, statement.split())))
        return bool(is_contact) and not (_QUALIFIES.search(text) or HOURS.asks.search(text) or _tells_when(text))

    return [it for at, it in enumerate(statements) if it in answering or not is_other(at, it)]


def _tells_when(text: str) -> bool:
    return bool(weekdays_in(text)) or any(sort in ("time", "duration") for sort, _ in figures_in(text))


def quote(statements: Sequence[str], answering: Sequence[str], weekdays: frozenset[int]) -> str:
    """The answering statements, and whatever else in the section may qualify them, in the shop's order."""
    near = {statements.index(it) + step for it in answering for step in (-1, 1)}
    subject = frozenset().union(*map(terms, answering))

    def belongs(number: int, statement: str) -> bool:
        if statement in answering:
            return True
        text = plain(statement)
        if weekdays and weekdays_in(text):
            return bool(weekdays & weekdays_in(text))
        if _QUALIFIES.search(text):
            return len(statements) <= SHORT_PASSAGE or number in near or bool(terms(statement) & subject)
        return len(statements) <= SHORT_PASSAGE and not any(_is_parallel(statement, it) for it in answering)

    return " ".join(it for number, it in enumerate(statements) if belongs(number, it))


def _is_parallel(one: str, other: str) -> bool:
    """The same thing said of something else, with its own figure: "Zips are guaranteed for three months"."""
    sorts = [{sort for sort, _ in figures_in(plain(it))} for it in (one, other)]
    wording = terms(without_figures(plain(one)))
    return bool(sorts[0] & sorts[1]) and 2 * len(wording & terms(other)) >= len(wording)
