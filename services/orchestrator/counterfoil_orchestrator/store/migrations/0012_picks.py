"""A waiting draft's reading gains the orders, passages and rows that the draft rests on, as the reader's picks.

Without them its evidence would be picked afresh at approval, by another reader than the one that wrote it.
"""

import json
import re
from contextlib import suppress
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

from counterfoil.digest import digest_of

revision = "0012"
down_revision = "0011"

_CALENDAR = "shop.toml#Opening hours"
_OF_OPENING = re.compile(r"\b(?:(?:re)?open|clos(?!e (?:to|by))|shut|hours)", re.IGNORECASE)
_MOST_ORDERS = 10

_tasks = sa.table("tasks", sa.column("id"), sa.column("state"))
_contents = sa.table("contents", sa.column("task_id"), sa.column("part"), sa.column("number"), sa.column("body"))

Json = dict[str, Any]


def upgrade() -> None:
    store = op.get_bind()
    unfinished = sa.select(_tasks.c.id).where(_tasks.c.state.not_in(("sent", "closed", "cancelled")))
    for task_id in store.scalars(unfinished).all():
        parts = store.execute(sa.select(_contents).where(_contents.c.task_id == task_id))
        bodies = {(it.part, it.number): it.body for it in parts}
        # A damaged task must not keep the store from opening.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            task = json.loads(bodies["task", 1])
            if not task["reading"] or task.get("origin") == "staff_message":
                continue
            if task["state"] in ("awaiting_lookup", "awaiting_draft"):
                task |= {"state": "received", "reading": None, "material": None}
                store.execute(_tasks.update().where(_tasks.c.id == task_id).values(state="received"))
            else:
                replies = [json.loads(bodies["drafts", it + 1])["reply"] for it in range(task["draft_version"])]
                _pin(task["reading"], replies)
            is_head = (_contents.c.task_id == task_id) & (_contents.c.part == "task")
            store.execute(_contents.update().where(is_head).values(body=json.dumps(task)))


def _pin(reading: Json, replies: list[Json]) -> None:
    """`replies` are the task's versions, up to the current one."""
    if replies:
        reply, evidence = replies[-1], replies[-1]["evidence"]
        ever_asked = {_id(it): it for one in replies for it in one["open_questions"]}
        ids = [*map(_id, reply["open_questions"]), *(it["question_id"] for it in evidence["answers"])]
        asked = {it: ever_asked[it] for it in sorted(ids) if it in ever_asked}
        _pin_orders(reading, evidence)
        _pin_rows(reading, reply, asked)
        _pin_passages(reading, replies, asked)
        reading["doubts"] = _doubts(reading, reply, asked)
    # Looked for as any other question, hours would not be held against the calendar.
    for need in reading["needs"]:
        if need["route"] == "faq" and "picks" not in need and _OF_OPENING.search(need["text"]):
            need["intent"] = "hours"


def _pin_orders(reading: Json, evidence: Json) -> None:
    routes, found = {it["route"] for it in reading["needs"]}, [it["id"] for it in evidence["orders"]]
    was_chosen = not reading["numbers"] or reading.get("numbers_are_inherited")
    # A shop's own route would take a number for the customer's own word.
    if was_chosen and 0 < len(found) <= _MOST_ORDERS and not (evidence["misses"] or evidence.get("routes")):
        reading["numbers"] = found
    if routes == {"unclear"} and not found:
        reading["numbers"] = []
    # Only harm kept a shop's own route from answering a complaint.
    own = routes - {"status", "faq", "quote", "balance", "complaint", "change", "no_reply", "unclear"}
    if own and not (evidence.get("routes") or evidence["incomplete"]):
        for need in (it for it in reading["needs"] if it["route"] == "complaint"):
            need["intent"] = "hurt"


def _pin_rows(reading: Json, reply: Json, asked: dict[str, Json]) -> None:
    """One need stood for all the work that was asked for. Each piece gets its own, as the reader would give it."""
    needs = [it for it in reading["needs"] if it["route"] == "quote"]
    if not (needs and (quote := reply["evidence"].get("quote"))):
        return
    pieces = [_work([it], "sure", it["service"]) for it in quote["lines"] if not (it.get("typed") or it["own_price"])]
    in_doubt = [it for key, it in asked.items() if key.startswith("unanswered:price-")]
    in_doubt += (it for it in reply["open_questions"] if _id(it).startswith("quote:pick-"))
    unnamed = [it for it in quote["options"] if not any(it["service"] in _choices(one) for one in in_doubt)]
    for question in in_doubt if not quote["revised_by"] and (pieces or quote["options"]) else ():
        named = [it for it in quote["options"] if it["service"] in _choices(question)]
        options = unnamed if question["kind"] == "quote" else named
        pieces.append(_work(options, "lacks_work", question["text"].split('"')[1]))
    for at, need in enumerate(needs if pieces else ()):
        need |= pieces[min(at, len(pieces) - 1)]
    reading["needs"] += (needs[-1] | it | {"text": it["query"]} for it in pieces[len(needs) :])


def _work(lines: list[Json], fit: str, words: str) -> Json:
    most = max(lines, key=lambda it: it["quantity"], default=None)
    count = " ".join([str(most["quantity"]), *filter(str.isalpha, most["unit"].split())]) if most else ""
    return {"query": words, "count": count, "picks": [{"fit": fit, "service": it["service"]} for it in lines]}


def _choices(question: Json) -> str:
    return str(question["text"].partition('" could mean ')[2])


def _pin_passages(reading: Json, replies: list[Json], asked: dict[str, Json]) -> None:
    """A draft does not say which need each passage answers, but it has them in the same order."""
    reply, unanswered = replies[-1], replies[-1].get("unanswered", ())
    is_priced = any("picks" in it for it in reading["needs"]) or any(it.startswith("quote:pick-") for it in asked)
    needs = [it for it in reading["needs"] if it["route"] == "faq" or (it["route"] == "quote" and not is_priced)]
    texts = list(dict.fromkeys(it["text"] for it in needs if it["text"] not in unanswered))
    answers = _answers(reply, len(texts), asked)
    by_text = {text: answers[min(at, len(answers) - 1)] for at, text in enumerate(texts if answers else ())}

    # One that a clerk has turned down must not come back as the answer.
    ever_cited = {it["source"]: it for one in replies for it in one["evidence"]["passages"]}
    for question in (it for it in asked.values() if it["kind"] == "passage" and it["about"] in ever_cited):
        if question.get("customer_words") in unanswered:
            by_text[question["customer_words"]] = [ever_cited[question["about"]]]

    for need in needs:
        passages = by_text.get(need["text"], [])
        if any(it["source"] == _CALENDAR for it in passages):
            need["intent"] = "hours"
        elif passages:
            need["picks"] = [_passage(it, reply, f"passage:{it['source']}" in asked) for it in passages]


def _answers(reply: Json, wanted: int, asked: dict[str, Json]) -> list[list[Json]]:
    """The passages of each answer. Evidence also holds near misses, rivals, and the day of an order's collection."""
    passages = [it for it in reply["evidence"]["passages"] if it["source"].startswith(("reference/", _CALENDAR))]
    if reply.get("unanswered") or any(it["source"] == _CALENDAR for it in passages):
        passages = [it for it in passages if it["source"] == _CALENDAR or _quoted(it, reply)]
    orders = tuple(f"hours:{it['id']}" for it in reply["evidence"]["orders"])
    days = [it for it in passages if it["source"] == _CALENDAR]
    if days and len(passages) > wanted and any(it.startswith(orders) for it in asked):
        passages.remove(days[0])
    if len(passages) <= wanted:
        return [[it] for it in passages]
    return [list(sections) for _, sections in groupby(passages, lambda it: it["source"].partition("#")[0])]


def _passage(passage: Json, reply: Json, is_in_doubt: bool) -> Json:
    sentences = passage["sentences"]
    return {
        "fit": "likely" if is_in_doubt else "sure",
        "source": passage["source"],
        "digest": digest_of([passage["title"], [passage["source"], passage["branch"], " ".join(sentences)]]),
        "sentences": _quoted(passage, reply) or list(range(len(sentences))),
    }


def _quoted(passage: Json, reply: Json) -> list[int]:
    """A greeting may have taken a sentence's capital, and an SMS its curly marks."""
    text = _letters(reply["template_text"])
    return [at for at, it in enumerate(passage["sentences"]) if _letters(it) in text]


def _doubts(reading: Json, reply: Json, asked: dict[str, Json]) -> list[str]:
    """Open questions that only the old rules ask. A no to one, or an answer to another, must not make a draft ready."""
    gaps = len(reply.get("unanswered", ())) + sum(it["route"] in ("unclear", "no_reply") for it in reading["needs"])
    lapsing = r"quote:.+|hours:[0-9a-f]{8}"
    lapsing += r"|unanswered:\d+" if sum(bool(re.fullmatch(r"unanswered:\d+", it)) for it in asked) > gaps else ""
    questions = (it for it in reply["open_questions"] if re.fullmatch(lapsing, _id(it)))
    return [f"Asked before the upgrade: “{it['text']}”" for it in questions]


def _id(question: Json) -> str:
    return f"{question['kind']}:{question['about']}" if question["about"] else str(question["kind"])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
