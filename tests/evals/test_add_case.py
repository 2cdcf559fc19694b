from datetime import UTC, datetime, timedelta

import pytest

from counterfoil.errors import Invalid, NotAllowed
from counterfoil.orchestrator.v1.conversation_service_pb2 import Turn
from counterfoil.orchestrator.v1.evidence_pb2 import Order
from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_evals.regression.adding import Addition, make_case
from counterfoil_evals.regression.suite_export import SuiteExport
from counterfoil_evals.shop_suite import ShopSuite
from tests.evals.suites import watch_shop

NOON = datetime(2026, 1, 14, 12, tzinfo=UTC)
LATER = NOON + timedelta(minutes=5)


@pytest.fixture
def add(tmp_path):
    suite = ShopSuite.at(watch_shop(tmp_path))
    lists = {"tags": [], "states": [], "must": [], "must_not": []}
    job = Addition(shop="", task_id="", suite=tmp_path, id="new", as_json=False, **lists)

    def add(task, turns=(), **options):
        return make_case(task, job.model_copy(update=options), suite, SuiteExport(suite), [], turns=turns)

    return add


def task(text="Is J-7000 ready?", *, number="J-7000", match="SAME", **item):
    item = {"name": "clock", "stage": "Finished", "phase": "PHASE_READY", **item}
    order = {"id": number, "contact_match": f"CONTACT_MATCH_{match}", "items": [item]}
    return Task(
        branch="arcade",
        channel="sms",
        inputs=[{"text": text, "received_at": NOON}],
        drafts=[{"created_at": NOON, "orders": [order]}, {"created_at": LATER}],
        timeline=[
            {"at": NOON, "state": "TASK_STATE_RECEIVED"},
            {"at": NOON, "state": "TASK_STATE_AWAITING_REVIEW"},
            {"at": LATER, "state": "TASK_STATE_DRAFT_READY"},
        ],
    )


def test_a_case_expects_what_came_before_the_clerk_stepped_in(add):
    added = add(task())

    assert (added.case["states"], added.case["orders"]) == (["awaiting_review"], ["J-7000"])


def test_the_name_on_the_record_is_replaced_wherever_it_is_and_the_amounts_are_kept(add):
    asked = task("hi renee o'hara again, is J-7000 ready", name="Renée's clock")
    asked.drafts[0].orders[0].MergeFrom(Order(name="Renée O'Hara", balance="12.50"))

    added = add(asked)

    assert added.case["messages"] == ["hi Sam again, is J-7000 ready"]
    assert [added.rows[0][it] for it in ("item", "name", "balance")] == ["Sam's clock", "Sam Taylor", "12.50"]


def test_a_case_has_the_turns_that_the_customer_had_in_mind_with_no_names_in_them(add):
    def turn(hours_ago, text, status=""):
        sent = {"kind": "TURN_KIND_REPLY", "status": f"SEND_STATUS_{status}", "by": {"staff_id": "1", "name": "Priya"}}
        return Turn(
            at=NOON - timedelta(hours=hours_ago), text=text, **sent if status else {"kind": "TURN_KIND_MESSAGE"}
        )

    turns = [
        turn(-1, "It is ready.", "SENT"),
        turn(0, "And for Okoro?"),
        turn(1, "Never mind, I will come in"),
        turn(2, "This one bounced.", "FAILED"),
        turn(3, "Hi Ngozi, J-3101 is ready, says Priya. Ring 020 7946 0123.", "DELIVERED"),
        turn(4, "Is J-3101 ready? Thanks, Ann Okoro"),
        turn(24 * 40, "Long ago.", "SENT"),
    ]

    assert add(task("And for Okoro?"), turns).case["messages"] == [
        "Is J-3108 ready? Thanks",
        {"shop": "Hi Sam, J-3108 is ready, says Sam. Ring +447700900000."},
        "And for Sam?",
    ]


def test_a_number_that_the_suite_uses_is_changed_and_keeps_its_spelling(add):
    added = add(task("is j 3101 ready, or #3102?", number="J-3101"))

    assert added.case["messages"] == ["is j 3108 ready, or #3109?"]
    assert added.case["orders"] == [row["id"] for row in added.rows] == ["J-3108"]


@pytest.mark.parametrize(
    ("promise", "token"),
    [
        ({"collection_at": NOON + timedelta(days=2, hours=3)}, "{{+2 15:00}}"),
        ({"collection_at": NOON + timedelta(hours=3)}, "{{+1 15:00}}"),
        ({"collection_at": NOON + timedelta(hours=12)}, "{{+1}}"),
        ({"missed_collection_at": NOON - timedelta(hours=1)}, "{{-1 11:00}}"),
    ],
)
def test_a_promised_time_stays_on_its_side_of_the_present(add, promise, token):
    assert add(task(**promise)).rows[0]["collection_at"] == token


@pytest.mark.parametrize(
    ("match", "phone"), [("SAME", "+447700900000"), ("DIFFERENT", "+447700900001"), ("NONE_ON_FILE", "")]
)
def test_the_contact_on_file_compares_as_the_real_one_did(add, match, phone):
    added = add(task(match=match))

    assert (added.case["from"], added.rows[0]["phone"]) == ("+447700900000", phone)


@pytest.mark.parametrize(
    ("item", "stages"),
    [
        ({"stage": "All done"}, ["Finished"]),
        ({"stage": "Sent away", "phase": "PHASE_UNKNOWN"}, ["Sent away"]),
        ({"stage": "", "phase": "PHASE_UNKNOWN", "conflicting": True}, ["Logged", "With watchmaker"]),
    ],
)
def test_a_stage_means_in_the_suite_what_it_meant_in_the_shop(add, item, stages):
    assert [row["stage"] for row in add(task(**item)).rows] == stages


def test_another_branchs_order_gets_a_bare_row_there(add):
    denied = task()
    del denied.drafts[:]
    denied.handoff.reason = "other_branch"

    assert add(denied).rows == [{"id": "J-7000", "branch": "harbour", "stage": "Logged", "updated_at": "{{-1}}"}]


def test_a_task_that_cannot_be_replayed_is_refused(add):
    unanswered = task()
    del unanswered.timeline[1:]

    with pytest.raises(NotAllowed, match="nothing to replay"):
        add(unanswered)
    notice = task()
    notice.notice.SetInParent()
    with pytest.raises(NotAllowed, match="is a notice"):
        add(notice)
    with pytest.raises(Invalid, match="fits none of the suite's id_formats"):
        add(task(number="WO-10421"))


def test_a_wrong_outcome_is_not_pinned_and_its_missing_order_is_pointed_out(add):
    missed = task()
    del missed.drafts[0].orders[:]
    missed.drafts[0].passages.add(source="reference/turnaround.md#How long repairs take")

    added = add(missed, states=["draft_ready"])

    assert added.case.keys() == {"id", "tags", "branch", "from", "messages", "states"}
    assert added.warnings == ["The task holds no order, so the suite has no row for J-7000."]
