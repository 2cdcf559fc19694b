import pytest

from tests.lookup.conftest import folder, lookup  # noqa: F401 (fixtures)
from tests.lookup.shop import PHONE
from tests.lookup.test_repairshopr import account, settings  # noqa: F401 (fixtures)
from tests.notices.test_lookup import reveal


@pytest.mark.parametrize(
    ("choice", "address"), [({}, PHONE), ({"get_sms": False}, "dana@example.com"), ({"opt_out": True}, "")]
)
def test_an_address_that_the_customer_has_ruled_out_is_never_revealed(lookup, account, choice, address):  # noqa: F811
    account.add(1002, customer=2, **choice)
    revealed = reveal(lookup, "BK-1002", "downtown")
    assert (revealed.address, revealed.unusable) == (address, not address)
