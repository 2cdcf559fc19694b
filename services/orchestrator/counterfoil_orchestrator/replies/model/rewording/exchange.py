"""What the model is given to reword, and what is made of the rest of its answer."""

import re
from collections.abc import Iterable
from textwrap import shorten

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.domain.draft import OpenQuestion, QuestionKind, Reply
from counterfoil_orchestrator.replies.answer.wording import BUILT_IN, SUFFIX, Wording
from counterfoil_orchestrator.replies.checks.jobs import stages_of
from counterfoil_orchestrator.replies.checks.sources import Sources
from counterfoil_orchestrator.replies.model.rewording.verbatim import own_phrases
from counterfoil_shop.sms import as_sms

MOST_QUESTIONS = 3
QUESTION_CHARACTERS = 160

_BODY = "\ue000"
_NOTHING = re.compile(rf"\W*(?:{NONE}|null|n/?a|nothing|no(?: \w+)? questions?)?\W*", re.IGNORECASE)


def framed(body: str, wording: Wording, channel: str) -> str:
    """With its greeting and sign-off."""
    text = wording.render("message", body=body)
    return as_sms(text) if channel == "sms" else text


def body_of(text: str, wording: Wording, channel: str) -> str | None:
    """None if the shop's template weaves it into the greeting or sign-off."""
    bodies: list[str] = []
    # The greeting may end differently before a capital, and after a comma the body may have lost its own.
    for sample in (_BODY, f"Z{_BODY}"):
        greeting, marker, sign_off = framed(sample, wording, channel).partition(sample)
        body = text.removeprefix(greeting).removesuffix(sign_off)
        bodies += (body[:1].upper() + body[1:], body) if marker else ()
    return next((it for it in bodies if framed(it, wording, channel) == text), None)


def is_the_shops(reply: Reply, wording: Wording) -> bool:
    """Whether any of the body is from the shop's material, its calendar or a template that it has changed."""
    evidence, environment = reply.evidence, wording.environment
    uses = {
        "status": evidence.orders,
        "quote": evidence.quote,
        "ask_for_number": evidence.misses or reply.asks_for_detail,
    }
    used, loader = [name + SUFFIX for name, is_used in uses.items() if is_used], environment.loader or BUILT_IN
    is_changed = any(loader.get_source(environment, it)[0] != BUILT_IN.get_source(environment, it)[0] for it in used)
    return bool(evidence.passages) or is_changed or not used


def inputs(body: str, sources: Sources, *, is_the_shops: bool) -> dict[str, object]:
    evidence = [*(stages_of([job]) for job in sources.jobs), *(it.text for it in sources.passages)]
    keep = [body] if is_the_shops else own_phrases(body, sources)
    return {"message": sources.customer_text, "evidence": evidence, "reply": body, "keep": keep}


def refers_to_the_evidence(reference: str, sources: Sources) -> bool:
    known = {job.order_id.casefold() for job in sources.jobs}
    return all(it.strip().casefold() in known or _NOTHING.fullmatch(it) for it in re.split(r",|\band\b", reference))


def open_questions(unresolved: Iterable[str]) -> list[OpenQuestion]:
    """Each is a quotation inside our own question, so that yes and no mean the same whatever the model wrote."""
    printable = ("".join(it if it.isprintable() else " " for it in text).replace('"', "'") for text in unresolved)
    texts = dict.fromkeys(shorten(it, QUESTION_CHARACTERS, placeholder="…") for it in printable)
    kept = [it for it in texts if not _NOTHING.fullmatch(it)][:MOST_QUESTIONS]
    return [
        OpenQuestion(QuestionKind.MODEL, f'The model thinks this is left open: "{it}" Is that dealt with?', str(number))
        for number, it in enumerate(kept, 1)
    ]
