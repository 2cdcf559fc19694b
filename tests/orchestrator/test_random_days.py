"""Seeded runs of customers, clerks and faults in any order. The promises must hold whatever the order."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from counterfoil.errors import Invalid, NotAllowed, Stale, Unavailable
from tests.support.stack import actions, state

MOVES = 80
MESSAGES = ["Is BK-1001 ready?", "When will BK-1002 be ready?", "Is BK-10 ready?", "Is BK-2001 ready?"]
FAULTS = ["lose-response", "lose-request", "busy", "refuse", "bounce", "late-receipt"]


def clerk_acts(shop, random):
    task = next(shop.owner.list_tasks())
    owner, version = shop.owner, task.draft.version
    moves = {
        "approve": lambda: shop.approve(task, accept=True),
        "answer": lambda: owner.answer_question(task.id, version, task.draft.open_questions[0].id, yes=False),
        "edit": lambda: owner.edit_draft(task.id, version, f"Thank you. {'!' * task.revision}"),
        "choose": lambda: owner.choose_alternative(task.id, task.revision, 1),
        "take_up": lambda: owner.take_up_draft(task.id, version),
        "correct": lambda: owner.correct_task(task.id, order_ids=["BK-1001"]),
        "refresh": lambda: owner.refresh_task(task.id),
        "retry": lambda: owner.retry_task(task.id),
        "reject": lambda: owner.reject_draft(task.id, version, "No."),
        "mark_sent": lambda: owner.mark_sent(task.id),
        "return_to_review": lambda: owner.return_to_review(task.id),
        "close": lambda: owner.close_task(task.id),
        "cancel": lambda: owner.cancel_task(task.id, "No."),
    }
    if not (offered := sorted((actions(task) | ({"choose"} if task.alternatives else set())) & set(moves))):
        shop.submit(random.choice(MESSAGES))
        return
    weights = [{"approve": 30, "close": 0.2, "cancel": 0.3}.get(it, 1) for it in offered]
    moves[random.choices(offered, weights)[0]]()


@pytest.mark.parametrize(("guarantee", "seed"), [("safe_replay", 1), ("status_lookup", 2), ("none", 3)])
def test_each_message_has_its_own_approval_and_no_task_is_left_stuck(shop, seed, caplog):
    random = Random(seed)
    weighted_moves = [
        (10, lambda: clerk_acts(shop, random)),
        (10, lambda: shop.work(seconds=random.choice([0, 0, 0, 1, 5, 70, 4000]))),
        (2, lambda: shop.submit(random.choice(MESSAGES))),
        (3, lambda: shop.sandbox.fault(random.choice(FAULTS))),
        (2, lambda: shop.orchestrator.inbox.run_once()),
        (2, lambda: shop.export({"BK-1001": {"status": random.choice(["Ready", "Ready", "In the stand"])}})),
        (0.3, lambda: (shop.export(), shop.lose_export())),
    ]
    weights, moves = zip(*weighted_moves, strict=True)
    shop.send(shop.ask(), "lose-response")
    for move in random.choices(moves, weights, k=MOVES):
        with suppress(Invalid, NotAllowed, Stale, Unavailable):
            move()

    shop.export()
    tasks = [shop.settle(task) for task in shop.owner.list_tasks()]
    approved = Counter(task.drafts[it.draft_version - 1].text for task in tasks for it in task.approvals)
    assert Counter(shop.sent()) <= approved
    assert sum(len(task.receipts) for task in tasks) <= len(shop.sent())
    assert all(actions(task) or state(task) in ("sent", "closed", "cancelled") for task in tasks)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
