from datetime import date

import pytest

from counterfoil.errors import Denied, Invalid, NotFound
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_CLERK, ROLE_MANAGER, ROLE_OWNER
from counterfoil_orchestrator.workflow.drafting import pipeline
from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, raised
from tests.support.stack import state

TODAY = date(2026, 3, 3)
BOTH = "Is BK-1001 ready? And what are your opening hours?"


def grant(shop, route="status", by=None, **terms):
    terms = {"branch": "downtown", "until": TODAY, "daily_limit": 10} | terms
    return (by or shop.owner).grant_standing_approval(route, **terms)


def held_back(shop):
    """A task that a standing approval has approved, and that has not been attempted."""
    shop.owner.set_sending_paused(True)
    task = shop.ask()
    assert state(task) == "approved"
    return task


def let_go(shop, task):
    shop.owner.set_sending_paused(False)
    shop.work()
    return shop.get(task)


def test_a_plain_reply_waits_for_a_clerk_until_an_owner_has_approved_its_route(shop):
    assert not shop.owner.list_standing_approvals().standing_approvals
    waiting = shop.ask()
    grant(shop)
    shop.work(minutes=1)
    assert (state(shop.get(waiting)), shop.sent()) == ("draft_ready", [])


def test_it_goes_out_once_as_that_owners_approval_of_exactly_that_draft(shop):
    standing = grant(shop, by=shop.hire("Olive", role=ROLE_OWNER))
    task = shop.ask()
    assert (state(task), shop.sent()) == ("sent", [task.draft.text])
    (approval,) = task.approvals
    assert (approval.approver.name, approval.digest, approval.standing_ids) == (
        "Olive",
        task.draft.digest,
        [standing.id],
    )
    assert any(standing.id in it.note and it.actor.name == "Olive" for it in task.timeline)
    assert shop.owner.list_standing_approvals().standing_approvals[0].used_today == 1


@pytest.mark.parametrize(
    ("message", "more", "waits_in"),
    [
        ("Is BK-1002 ready?", {}, "awaiting_review"),
        ("Is BK-1001 ready?", {"contact": "+16145550199"}, "awaiting_review"),
        ("Is BK-1999 ready?", {}, "awaiting_identification"),
        ("This is unacceptable and I want a refund. Is BK-1001 ready?", {}, "human_handoff"),
        ("What are your opening hours?", {}, "draft_ready"),
        ("Is BK-2001 ready?", {"branch": "west"}, "draft_ready"),
    ],
)
def test_a_question_a_handoff_another_route_or_another_branch_still_waits(shop, message, more, waits_in):
    grant(shop)
    assert (state(shop.ask(message, **more)), shop.sent()) == (waits_in, [])


def test_a_complaint_that_ends_in_a_plain_question_is_not_even_ready_to_approve(shop):
    grant(shop)
    task = shop.ask("You ruined my bike BK-1001 and I want a refund. Is it ready?")
    assert shop.sent() == []
    assert state(task) in ("human_handoff", "awaiting_review")


def test_it_covers_an_order_only_for_the_contact_on_it(shop):
    grant(shop)
    assert (state(shop.ask("Is BK-1001 ready?", "someone@example.com")), shop.sent()) == ("draft_ready", [])


def test_a_message_on_two_routes_needs_both_approved_and_counts_against_both(shop):
    grant(shop)
    first = shop.ask(BOTH)
    assert state(first) == "draft_ready"
    shop.owner.close_task(first.id)
    grant(shop, "faq")
    assert state(shop.ask(BOTH)) == "sent"
    assert [it.used_today for it in shop.owner.list_standing_approvals().standing_approvals] == [1, 1]


def test_what_a_clerk_has_rejected_comes_back_to_a_clerk(shop):
    task = shop.ask()
    grant(shop)
    shop.owner.reject_draft(task.id, task.draft.version, "Let me look at the shelf first.")
    shop.owner.retry_task(task.id)
    shop.work()
    assert (state(shop.get(task)), shop.sent()) == ("draft_ready", [])


def test_racing_workers_keep_to_the_daily_limit(shop, pool):
    grant(shop, "faq", daily_limit=3)
    tasks = [shop.submit("What are your opening hours?", f"+1614555012{n}") for n in range(8)]
    list(pool.map(lambda _: shop.work(), tasks))
    assert sorted(state(shop.get(it)) for it in tasks) == ["draft_ready"] * 5 + ["sent"] * 3
    assert len(shop.sent()) == 3


def test_the_count_starts_again_at_the_branchs_midnight_and_not_when_it_is_given_again(shop):
    def asked_after(**later):
        shop.clock.advance(**later)
        shop.export()
        if state(task := shop.ask()) != "sent":
            shop.owner.close_task(task.id)
        return state(task)

    grant(shop, daily_limit=1)
    assert asked_after(minutes=1) == "sent"
    grant(shop, daily_limit=1, until="2026-03-04")
    assert asked_after(hours=18) == "draft_ready"  # 04:01 UTC, and 23:01 at the branch
    assert asked_after(hours=1) == "sent"
    assert asked_after(days=1) == "draft_ready"
    assert not shop.owner.list_standing_approvals().standing_approvals


def test_changed_facts_void_it_at_dispatch_and_the_new_draft_goes_to_a_clerk(shop):
    grant(shop)
    task = held_back(shop)
    shop.export({"BK-1001": {"status": "Void"}})
    task = let_go(shop, task)
    assert (state(task), task.draft.version, shop.sent()) == ("draft_ready", 2, [])


@pytest.mark.parametrize("ending", ["revoked", "demoted", "dismissed", "past its last day"])
def test_what_it_approved_returns_to_review_once_it_has_ended(shop, ending):
    olive = shop.hire("Olive", role=ROLE_OWNER)
    standing = grant(shop, by=olive)
    shop.clock.advance(hours=18, minutes=50)
    shop.export()
    task = held_back(shop)
    {
        "revoked": lambda: shop.owner.revoke_standing_approval(standing.id),
        "demoted": lambda: shop.owner.update_staff("Olive", role=ROLE_MANAGER, branches=["downtown"]),
        "dismissed": lambda: shop.owner.update_staff("Olive", active=False),
        "past its last day": lambda: shop.clock.advance(minutes=11),
    }[ending]()
    assert (state(let_go(shop, task)), shop.sent()) == ("awaiting_review", [])
    assert not shop.owner.list_standing_approvals().standing_approvals


def test_evidence_from_before_a_long_stop_goes_to_a_clerk(shop, monkeypatch):
    monkeypatch.setattr(pipeline, "SLOW", -pipeline.SLOW)  # so that each step is committed by itself
    grant(shop)
    task, worker = shop.submit(), shop.orchestrator.worker
    for _ in ("routing", "lookup"):
        worker._step_or_setback(worker._desk.load(task.id))
    shop.work(hours=1)
    assert (state(shop.get(task)), shop.sent()) == ("draft_ready", [])


@pytest.mark.parametrize("settings", [NOTICES])
def test_a_ready_notice_can_have_one(shop):
    grant(shop, "Ready notice")
    assert (state(raised(shop)), shop.recipients()) == ("sent", [PHONE])


@pytest.mark.parametrize("role", [ROLE_CLERK, ROLE_MANAGER])
def test_only_an_owner_sees_gives_or_revokes_one(shop, role):
    standing, other = grant(shop), shop.hire("Sam", role=role)
    for act in (
        other.list_standing_approvals,
        lambda: grant(shop, by=other),
        lambda: other.revoke_standing_approval(standing.id),
    ):
        with pytest.raises(Denied):
            act()


def test_a_mistake_is_named_and_leaves_the_earlier_one_in_force(shop):
    standing = grant(shop)
    for mistake in [
        {"route": "complaint"},
        {"branch": "moon"},
        {"until": "3/4/2026"},
        {"until": "2026-03-02"},
        {"until": "2028-01-01"},
        {"daily_limit": 0},
        {"daily_limit": 1001},
    ]:
        with pytest.raises(Invalid) as refusal:
            grant(shop, **mistake)
        assert refusal.value.field in mistake
    with pytest.raises(NotFound):
        shop.owner.revoke_standing_approval("nothing")
    assert list(shop.owner.list_standing_approvals().standing_approvals) == [standing]


def test_a_repeated_grant_does_not_bring_back_a_revoked_one(shop):
    standing = grant(shop, request_id="once")
    assert shop.owner.revoke_standing_approval(standing.id).HasField("revoked_at")
    assert grant(shop, request_id="once") == standing
    assert not shop.owner.list_standing_approvals().standing_approvals
