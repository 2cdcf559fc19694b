import pytest

from counterfoil.errors import Denied, Invalid, NotFound
from counterfoil.orchestrator.v1.conversation_service_pb2 import ListConversationsRequest
from tests.conversations.steps import outline, says, sends, turns
from tests.lookup.shop import PHONE
from tests.notices.shop import NOTICES, OTHER_PHONE, raised
from tests.support.stack import state
from tests.upkeep.traces import found


@pytest.mark.parametrize("settings", [NOTICES])
def test_a_conversation_holds_every_tasks_turns_in_order_and_nobody_elses(shop):
    first = sends(shop, says(shop, "Is BK-1001 ready?"))
    says(shop, "Is BK-1001 ready?", OTHER_PHONE)
    says(shop, "Is BK-2001 ready?", branch="west")
    waiting = says(shop, "What are your opening hours?")
    notice = sends(shop, raised(shop))
    says(shop, "And is BK-1003 ready?")
    shop.owner.close_task(waiting.id, "They rang.")

    listed = turns(shop)
    assert outline(listed) == ["message", "delivered", "message", "delivered", "message", "note"]
    assert [it.task_id for it in listed] == [first.id, first.id, waiting.id, notice.id, waiting.id, waiting.id]
    assert [listed[1].text, listed[3].text] == shop.sent()
    assert listed[-1].text == "Closed: They rang."


@pytest.mark.parametrize("guarantee", ["none"])
@pytest.mark.parametrize(("fault", "status"), [("refuse", "failed"), ("lose-response", "unknown"), ("busy", "sending")])
def test_a_send_that_did_not_plainly_succeed_is_a_turn_that_says_so(shop, fault, status):
    sends(shop, says(shop), fault)
    assert outline(turns(shop)) == ["message", status]


@pytest.mark.parametrize("guarantee", ["none"])
def test_each_attempted_version_keeps_its_own_outcome_and_an_unsent_draft_is_no_turn(shop):
    task = sends(shop, says(shop), "lose-response")
    task = sends(shop, shop.owner.return_to_review(task.id), "lose-response")
    shop.owner.mark_sent(task.id)
    shop.owner.set_sending_paused(True)
    sends(shop, says(shop, "What are your opening hours?"))
    assert outline(turns(shop)) == ["message", "unknown", "sent", "message"]


def test_a_reply_that_bounces_later_shows_as_failed(shop):
    sends(shop, says(shop), "bounce")
    shop.hear(lambda: outline(turns(shop)) == ["message", "failed"])


def test_a_message_that_was_held_during_a_send_is_one_turn(shop):
    first = sends(shop, says(shop), "lose-response")
    says(shop, "What are your opening hours?")
    assert shop.owner.mark_sent(first.id).follow_up_id
    assert outline(turns(shop)) == ["message", "sent", "message"]


def test_pages_neither_overlap_nor_skip_when_the_customer_writes_meanwhile(shop):
    for _ in range(4):
        sends(shop, says(shop))
    before, page = turns(shop)[::-1], shop.owner.get_conversation("(614) 555-0101", branch="Main Street", page_size=3)
    says(shop, "What are your opening hours?")
    read = list(page.turns)
    while page.next_page_token:
        page = shop.owner.get_conversation(PHONE, branch="downtown", page_size=3, page_token=page.next_page_token)
        read += page.turns
    assert (len(read), read) == (8, before)
    with pytest.raises(Invalid, match="page token"):
        shop.owner.get_conversation(PHONE, branch="downtown", page_token="nonsense")


def test_conversations_are_listed_once_each_with_the_newest_first(shop):
    sends(shop, says(shop))
    says(shop, contact=OTHER_PHONE)
    says(shop, branch="west")
    last = says(shop, "What are your opening hours?")
    listed = list(shop.owner.list_conversations(page_size=1))
    assert [(it.branch, it.contact) for it in listed] == [
        ("downtown", PHONE),
        ("west", PHONE),
        ("downtown", OTHER_PHONE),
    ]
    assert (listed[0].open_task_ids, listed[0].last_turn.text) == ([last.id], "What are your opening hours?")


def test_another_branchs_clerk_learns_nothing_of_it(shop):
    task, wes = says(shop), shop.hire("Wes", "west")
    assert list(wes.list_conversations()) == []
    with pytest.raises(Invalid, match="page token"):
        wes._call(wes._conversations.ListConversations, ListConversationsRequest(page_token=task.id))
    for call in (wes.get_conversation, wes.clear_complaint):
        with pytest.raises(NotFound):
            call(task_id=task.id)
        with pytest.raises(NotFound):
            call(PHONE)
        with pytest.raises(Denied):
            call(PHONE, branch="downtown")


def test_erasing_a_customer_leaves_no_conversation_and_their_next_message_starts_afresh(shop):
    sends(shop, says(shop, "Is BK-1001 ready? Quillfeather"))
    task = says(shop, "What are your opening hours?")
    shop.owner.erase_customer(PHONE)
    assert (list(shop.owner.list_conversations()), found(shop, "Quillfeather", PHONE)) == ([], set())
    assert {it.task_id for it in shop.owner.list_turns(task_id=task.id)} == {task.id}
    assert says(shop).earlier_topics == []
    assert outline(turns(shop)) == ["message"]


@pytest.mark.parametrize("settings", ["[retention]\ndays = 30\n"])
def test_retention_takes_old_turns_although_a_later_task_knew_them(shop):
    sends(shop, says(shop, "Is BK-1001 ready? Quillfeather"), text="BK-1001 is ready, Marmalade.")
    shop.clock.advance(days=20)
    later = says(shop, "What are your opening hours?")
    shop.clock.advance(days=12)
    while shop.orchestrator.upkeep.run_once():
        pass
    assert (len(later.earlier_topics), [it.task_id for it in turns(shop)]) == (1, [later.id])
    assert (state(shop.get(later)), found(shop, "Quillfeather", "Marmalade")) == ("draft_ready", set())
