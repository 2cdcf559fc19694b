import pytest

from counterfoil_orchestrator.domain.evidence import ContactMatch, Item, Order, Phase
from counterfoil_orchestrator.replies.status.choosing import numbers_after, numbers_in, orders_named

FORMATS = ["JB-#####"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Are 73120 and 73121 done?", ["73120", "73121"]),
        ("Is 73120 or 73121 done yet?", ["73120", "73121"]),
        ("73120 done? Sorry, also 73121", ["73120", "73121"]),
        ("Is 73120 done? Sorry to nag. My son's is 73121", ["73120", "73121"]),
        ("JB-73120, that's 73120", ["JB-73120"]),
        ("Is 73102 done? Oops, I mean 73120", ["73120"]),
        ("73102 sorry 73120", ["73120"]),
        ("73102... no wait, 73120", ["73120"]),
        ("It's 73120, not 73102", ["73120"]),
        ("not JB-73102, it's JB-73120", ["JB-73120"]),
        ("I said 73102 but the stub reads 73120", ["73120"]),
        ("73102 was wrong. 73120", ["73120"]),
        ("Last time it was 70001. Is 73120 done?", ["73120"]),
        ("I already picked up 70001, is 73120 done?", ["73120"]),
        ("my old boots, 73120, and my bag, 73121", ["73120", "73121"]),
        ("ticket 731, hang on, 73120", ["73120"]),
        ("It's either 73120 or 73126, I can't tell", []),
    ],
)
def test_corrections_within_a_message(text, meant):
    assert numbers_in(text, FORMATS) == meant


@pytest.mark.parametrize(
    ("earlier", "text", "meant"),
    [
        (["731"], "73120", ["73120"]),
        (["73102"], "Sorry, it's 73120", ["73120"]),
        (["73102"], "sorry, that was the other ticket. I meant 73120", ["73120"]),
        (["73102"], "73120 not 73102", ["73120"]),
        (["73102"], "Ignore 73102", []),
        (["73120"], "and 73121 too", ["73120", "73121"]),
        (["73120"], "Sorry, also 73121", ["73120", "73121"]),
        (["73120"], "Is 73121 done?", ["73120", "73121"]),
        (["731"], "Is 73121 done?", ["73121"]),
        (["79999"], "Is 73121 done?", ["73121"]),
        (["73120"], "any news?", ["73120"]),
    ],
)
def test_corrections_across_messages(earlier, text, meant):
    assert numbers_after(earlier, text, FORMATS, not_found={"79999"}) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("is my watch done", ["steel watch", "gold watch"]),
        ("is the gold watch done", ["gold watch"]),
        ("are my watches done", ["steel watch", "gold watch"]),
        ("the braclet?", ["gold bracelet"]),
        ("my bag and the bracelet", ["gold bracelet", "handbag"]),
        ("anything ready?", ["steel watch", "gold watch", "gold bracelet", "handbag"]),
    ],
)
def test_orders_are_narrowed_by_the_item_named(text, meant):
    names = ["steel watch", "gold watch", "gold bracelet", "handbag"]
    orders = [Order(name, (Item(name, "Done", Phase.READY),), ContactMatch.SAME) for name in names]
    assert [order.id for order in orders_named(orders, text)] == meant
