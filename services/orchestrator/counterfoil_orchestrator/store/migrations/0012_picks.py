"""A waiting draft's reading gains the orders, passages and rows that the draft rests on, as the reader's picks.

Without them its evidence would be picked afresh at approval, by another reader than the one that wrote it.
"""

import json
import re
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from counterfoil.digest import digest_of

revision = "0012"
down_revision = "0011"

_CALENDAR = "shop.toml#Opening hours"
_OF_OPENING = re.compile(r"open|clos|shut|hours", re.IGNORECASE)

_tasks = sa.table("tasks", sa.column("id"), sa.column("state"))
_contents = sa.table("contents", sa.column("task_id"), sa.column("part"), sa.column("number"), sa.column("body"))

Json = dict[str, Any]


def upgrade() -> None:
    store = op.get_bind()
    unfinished = sa.select(_tasks.c.id).where(_tasks.c.state.not_in(("sent", "closed", "cancelled")))
    for task_id in store.scalars(unfinished).all():
        parts = store.execute(sa.select(_contents).where(_contents.c.task_id == task_id))
        bodies = {(it.part, it.number): it.body for it in parts}
        with suppress(ValueError, KeyError, TypeError):  # a damaged task must not keep the store from opening
            task = json.loads(bodies["task", 1])
            if not task["reading"] or task.get("origin") == "staff_message":
                continue
            if task["state"] in ("awaiting_lookup", "awaiting_draft"):
                task |= {"state": "received", "reading": None, "material": None}
                store.execute(_tasks.update().where(_tasks.c.id == task_id).values(state="received"))
            elif task["draft_version"]:
                _pin(task["reading"], json.loads(bodies["drafts", task["draft_version"]])["reply"])
            is_head = (_contents.c.task_id == task_id) & (_contents.c.part == "task")
            store.execute(_contents.update().where(is_head).values(body=json.dumps(task)))


def _pin(reading: Json, reply: Json) -> None:
    evidence = reply["evidence"]
    if (
        evidence["orders"]
        and not evidence["misses"]
        and (not reading["numbers"] or reading.get("numbers_are_inherited"))
    ):
        reading["numbers"] = [it["id"] for it in evidence["orders"]]
    asked = {it["about"] for it in reply["open_questions"] if it["kind"] == "passage"}
    cited = [it for it in evidence["passages"] if it["source"].startswith("reference/")]
    passages = [_passage(it, reply["template_text"], "likely" if it["source"] in asked else "sure") for it in cited]
    quote = evidence.get("quote") or {"lines": [], "options": []}
    rows = [
        {"fit": "sure", "service": it["service"], "quantity": it["quantity"]}
        for it in quote["lines"]
        if not it.get("typed")
    ]
    rows += [{"fit": "lacks_work", "service": it["service"]} for it in quote["options"]]

    answered = [it for it in reading["needs"] if it["text"] not in reply.get("unanswered", ())]
    questions = [it for it in answered if it["route"] == "faq"]
    if any(it["source"] == _CALENDAR for it in evidence["passages"]):
        for need in [it for it in questions if _OF_OPENING.search(it["text"])] or questions[:1]:
            need["intent"] = "hours"
    for need in answered:
        if need["route"] in ("faq", "quote") and "intent" not in need:
            need["picks"] = (need["route"] == "quote" and rows) or passages


def _passage(passage: Json, text: str, fit: str) -> Json:
    sentences = passage["sentences"]
    # A greeting may have taken a sentence's capital.
    quoted = [at for at, it in enumerate(sentences) if it[1:] in text] or list(range(len(sentences)))
    digest = digest_of([passage["title"], [passage["source"], passage["branch"], " ".join(sentences)]])
    return {"fit": fit, "source": passage["source"], "digest": digest, "sentences": quoted}
