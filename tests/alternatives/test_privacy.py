import logging

from counterfoil_orchestrator.domain.enquiry import Intent
from tests.alternatives.steps import choose, need, read_as, which_order, which_price
from tests.channels.test_staff_webhook import chat, settings  # noqa: F401 (fixtures)
from tests.support.stack import Stack
from tests.upkeep.traces import WANDA, found


def test_erasing_a_customer_removes_their_alternatives_and_their_lessons_accepted_or_not(shop):
    shop.export({"BK-1077": {"bike": "vermilion tandem", "cell": WANDA}})
    for task in (
        lambda: which_price(shop, "How much is the Quillfeather special?", contact=WANDA),
        lambda: read_as(shop, need(Intent.UNCLEAR, "Is Zanzibar on?", Intent.CHANGE), contact=WANDA),
        lambda: which_price(shop, "How much is the Marzipan special?", contact=WANDA),
    ):
        shop.owner.close_task(choose(shop, task()).id)
    for it in list(shop.owner.list_confirmed_questions())[:2]:
        shop.owner.accept_question(it.id)
    asked = need(Intent.QUOTE, "How about it?", Intent.STATUS)
    assert "vermilion" in read_as(shop, asked, contact=WANDA).alternatives[0].text
    planted = {"Quillfeather", "Zanzibar", "Marzipan", "vermilion", "BK-1077"}
    assert found(shop, *planted) == planted

    assert shop.owner.erase_customer(WANDA).accepted_questions == 2

    assert (found(shop, *planted), list(shop.owner.list_confirmed_questions())) == (set(), [])
    assert shop.orchestrator.drafter.reader.at("downtown").guess is None


def test_an_alternative_holds_nothing_of_another_branchs_order_and_tells_a_stranger_no_item(shop):
    others = {"numbers": ("BK-1001",), "other_numbers": (("BK-2001",), ("BK-1003",)), "numbers_in_doubt": True}
    task = read_as(shop, need(Intent.STATUS, "Is it ready?"), contact="other@example.org", **others)
    (only,) = task.alternatives
    assert ("BK-1003" in only.text, "cargo" in only.text, "silver" in str(task)) == (True, False, False)


def test_no_trace_log_alert_or_report_has_an_alternatives_words(tmp_path, retrieval, settings, chat, spans, caplog):  # noqa: F811
    caplog.set_level(logging.INFO)
    with Stack(tmp_path, retrieval, settings=settings) as shop:
        task = which_order(shop)
        shop.orchestrator.alerting.run_once()
        choose(shop, task)
        told = {
            "spans": [it.to_json() for it in spans()],
            "log": [vars(it) for it in caplog.records],
            "alerts": [it.body for it in chat.posts],
            "report": str(shop.owner.get_report()),
        }
    assert all(told.values())
    assert [it for it in ("BK-1002", "BK-1003", "racer", "cargo") if it in str(told)] == []
