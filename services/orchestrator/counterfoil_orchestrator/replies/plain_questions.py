"""Whether a message only asks what its reply answers, which is all that a standing approval may cover.

Routing lets a remark such as "I need them by Friday" pass as background, because a clerk will read it. Here nobody
will. So nothing is looked for: every word must be accounted for, and one that is not keeps the reply for a clerk.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from counterfoil_orchestrator.domain.draft import Reply
from counterfoil_orchestrator.domain.enquiry import Input, Need, Route
from counterfoil_orchestrator.replies.checks.words import stem
from counterfoil_orchestrator.replies.faq.topics import topics_of
from counterfoil_orchestrator.replies.own_routes.declaration import OwnRoute
from counterfoil_orchestrator.replies.routing.cascade import MAX_CLAUSES
from counterfoil_orchestrator.replies.routing.clauses import clauses
from counterfoil_orchestrator.replies.routing.rules import by_rule
from counterfoil_orchestrator.replies.routing.spelling import NUMBER, plain
from counterfoil_orchestrator.replies.routing.training import without_trade


def _words(text: str) -> list[str]:
    return [stem(it) for it in plain(text).split()]


_COURTESIES = {
    *_words("hi hello hey hiya dear good morning afternoon evening there team please thanks thank you many cheers"),
    *_words("kind best regards x xx and also re"),
}
_ASKING = {
    *_words("a an the my our your it they them i we me you is are be do can could will would to for of on about any"),
    *_words("what when how if whether or just tell let know check wondering item"),
}
_ASKING_FOR: dict[str, set[str]] = {
    Route.STATUS: {
        *_words("ready done finished fixed repaired yet now news update status progress latest collect collection"),
        *_words(f"pick up order job ticket repair number ref {NUMBER}"),
    },
    Route.FAQ: {
        *_words("where which long time hours open close take accept have get should at in with by today tomorrow")
    },
    Route.QUOTE: {*_words("much long take price cost charge quote have get new pair")},
}
_NEGATIONS = {*_words("no not never")}
"""A passage may have one, but a customer who uses one is seldom only asking."""

_SYMBOL_OR_LINK = re.compile(r"[^\w\s,.?!:;'’#&-]|\w\.[^\W\d]")


def only_asks(
    messages: Sequence[Input], contact: str, needs: Sequence[Need], reply: Reply, routes: Mapping[str, OwnRoute]
) -> bool:
    """Subjects, signatures and quoted history count too. A name passes only if the sender's address spells it."""
    allowed = [_COURTESIES | _ASKING | _subject_matter(it, reply, routes) for it in needs]
    bodies, subjects = " ".join(it.text for it in messages), " ".join(it.subject for it in messages)
    passed_over = Counter(_words(bodies)) - Counter(word for it in needs for word in _words(it.text))
    names = _words(re.sub(r"[\W\d_]", " ", contact.rpartition("@")[0]))
    return (
        not _SYMBOL_OR_LINK.search(f"{bodies} {subjects}")
        and all(_is_one_question(need, words) for need, words in zip(needs, allowed, strict=True))
        and passed_over.keys() <= _COURTESIES.union(names)
        and _keeps_to(subjects, {NUMBER}.union(*allowed))
    )


def _is_one_question(need: Need, allowed: set[str]) -> bool:
    unexplained = [it for it in clauses(need.text, MAX_CLAUSES) if not by_rule(it.words)]
    return len(unexplained) <= 1 and _keeps_to(need.text, allowed)


def _keeps_to(text: str, allowed: set[str]) -> bool:
    return set(_words(without_trade(plain(text)))) <= allowed


def _subject_matter(need: Need, reply: Reply, routes: Mapping[str, OwnRoute]) -> set[str]:
    words = set(_words(" ".join(_sources(need, reply, routes)))) - _NEGATIONS
    return words | _ASKING_FOR.get(need.route, set())


def _sources(need: Need, reply: Reply, routes: Mapping[str, OwnRoute]) -> Iterator[str]:
    """Texts in whose words the matter is usually asked about, or answered."""
    evidence = reply.evidence
    if need.route == Route.FAQ:
        yield from (example for topic in topics_of(need.text) for example in topic.examples)
    if need.route in (Route.FAQ, Route.QUOTE):
        yield from (f"{it.title} {it.heading} {it.text}" for it in evidence.passages)
        yield from (f"{it.quantity} {it.unit} {it.service}" for it in (evidence.quote.lines if evidence.quote else ()))
    else:
        yield from (f"{it.id.replace('-', ' ')} {item.name}" for it in evidence.orders for item in it.items)
    if own := routes.get(need.route):
        yield from own.declared.examples
        for question in own.declared.questions.values():
            yield from (phrase for phrases in (question.answers or {}).values() for phrase in phrases)
