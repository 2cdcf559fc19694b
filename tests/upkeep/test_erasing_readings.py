"""A task's reading holds the customer's words again, and may hold some from an earlier task."""

import pytest

from counterfoil_orchestrator.domain.enquiry import Intent
from counterfoil_orchestrator.domain.picks import Fit, Pick
from tests.alternatives.steps import choose, need, read_as
from tests.model.readings import need as said
from tests.model.readings import reads
from tests.upkeep.test_retention import RETENTION, keep_up
from tests.upkeep.traces import WANDA, found, is_erased

PRICES = '[quotes]\nprices = "prices.csv"\n'
EARLIER = "Is BK-1001 ready? Quillfeather"


def follow_up(shop):
    """Its reading has a name in each part that holds words. A choice then copies the reading to further places."""
    (shop.folder / "prices.csv").write_text("service,price\nBasic tune-up,60\nFull tune-up,90\n")
    picks = (Pick(Fit.LIKELY, "Basic tune-up"), Pick(Fit.POSSIBLE, "Full tune-up"))
    asked = need(Intent.QUOTE, "And a tune-up?", query="Marzipan", borrowed=EARLIER, leans=True, picks=picks)
    remark = need(Intent.DEADLINE, "I fly to Zanzibar")
    task = read_as(shop, asked, contact=WANDA, remarks=(remark,), doubts=('They also wrote "Periwinkle?"',))
    return shop.owner.close_task(choose(shop, task).id)


@pytest.mark.parametrize("settings", [PRICES])
def test_erasing_a_customer_takes_every_part_of_a_reading(shop):
    shop.owner.close_task(shop.ask(EARLIER, WANDA).id)
    follow_up(shop)
    planted = {"Quillfeather", "Marzipan", "Zanzibar", "Periwinkle"}
    assert found(shop, *planted) == planted
    shop.owner.erase_customer(WANDA)
    assert found(shop, *planted) == set()


def test_and_both_readings_where_a_language_model_has_read_it_too(shop, model):
    shop.reconfigure("[sandbox]", f"{model.settings('read_everything = true')}[sandbox]")
    model.script("read", reads(said("question", english="Do you sell Ozymandias?", sure=False)))
    task = shop.ask("Do you sell gift cards for Gwendolyn?", WANDA)
    assert "The model read it" in str(task.timeline)
    shop.owner.claim_task(task.id)
    assert found(shop, "Ozymandias", "Gwendolyn") == {"Ozymandias", "Gwendolyn"}
    shop.owner.erase_customer(WANDA)
    assert found(shop, "Ozymandias", "Gwendolyn") == set()


@pytest.mark.parametrize("settings", [PRICES + RETENTION])
def test_under_retention_borrowed_words_go_with_the_last_task_that_has_them(shop):
    earlier = shop.owner.close_task(shop.ask(EARLIER, WANDA).id)
    shop.clock.advance(days=10)
    later = follow_up(shop)
    keep_up(shop, days=21)
    assert (is_erased(shop, earlier), is_erased(shop, later)) == (True, False)
    keep_up(shop, days=10)
    assert found(shop, "Quillfeather") == set()
