import pytest

CUSTOMER = "dana@example.com"


@pytest.mark.parametrize(
    ("tandem", "subject", "text", "orders"),
    [
        ("Ready", "Re: Your order BK-1001", "Is my cargo bike ready?", ["BK-1003"]),
        ("Ready", "Re: Your order BK-1001", "Are the tandem and the cargo bike ready?", ["BK-1001", "BK-1003"]),
        ("Picked up", "Re: Your order BK-1001", "Is it ready yet?", ["BK-1003"]),
        ("Ready", "Re: Your order BK-1001", "Is it ready yet?", ["BK-1001"]),
        ("Picked up", "Re: Your order BK-1001", "Is the tandem ready?", ["BK-1001"]),
        ("Picked up", "Re: Your order BK-1001", "It came back scratched and I want a refund.", ["BK-1001"]),
        ("Picked up", "BK-1001", "Is it ready yet?", ["BK-1001"]),
        ("Picked up", "Re: Your order BK-1001", "Is BK-1001 ready?", ["BK-1001"]),
    ],
)
def test_a_threads_order_gives_way_only_to_one_that_the_customer_evidently_means(shop, tandem, subject, text, orders):
    shop.export({"BK-1001": {"email": CUSTOMER, "status": tandem}, "BK-1003": {"email": CUSTOMER}})
    assert list(shop.ask(text, CUSTOMER, subject=subject).draft.order_ids) == orders
