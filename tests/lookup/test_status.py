import pytest

from counterfoil.errors import Denied
from counterfoil_lookup.checking import check
from tests.lookup.repairshopr import FAULTS, KEY, running_account
from tests.lookup.shop import SETTINGS, many, row
from tests.support.files import save_finished
from tests.support.waiting import eventually


@pytest.fixture
def settings():
    return SETTINGS + '\n[quotes]\nprices = "prices.csv"\n'


def says(lookup, name, words, branch="downtown"):
    """It answers from what it knows, which on a busy machine can be one look behind."""
    eventually(lambda: words in lookup.status(branch)[name] if words else not lookup.status(branch)[name])
    return lookup.status(branch)[name]


def test_a_missing_or_old_export_is_named_until_it_is_saved_again(lookup):
    says(lookup, "orders.csv", "There is no such file. Save it there")
    lookup.export(row())
    says(lookup, "orders.csv", "")
    lookup.clock.advance(hours=5)
    says(lookup, "orders.csv", "saved over 4 hours ago")
    assert "saved over 4 hours ago" in check(lookup.file.parent)[0].message
    lookup.export(row())
    says(lookup, "orders.csv", "")


def test_a_branch_hears_only_of_its_own_rows_and_nothing_that_they_hold(lookup):
    lookup.export(row(), row("BK-1002", shop="west", pickup="when Dana rings"))
    assert "Dana" not in says(lookup, "orders.csv", 'orders.csv:3: "Pickup" is not a clear date', "west")
    says(lookup, "orders.csv", "")
    with pytest.raises(Denied):
        lookup.status("elsewhere")


def test_many_bad_rows_are_counted(lookup):
    lookup.export(*(it.replace("downtown", "uptown") for it in many(10)))
    says(lookup, "orders.csv", "Run `counterfoil check` to see 7 more.")


def test_a_service_with_no_usable_price_is_named_at_its_branch(lookup, folder):
    save_finished(folder / "prices.csv", "service,price,unit,days,branch\nFlat,18,each,1,\nFit,lots,each,1,west\n")
    says(lookup, "prices.csv", "prices.csv:3: Fit has no price.", "west")
    says(lookup, "prices.csv", "")


class TestALiveSource:
    @pytest.fixture
    def account(self, monkeypatch):
        monkeypatch.setenv("REPAIRSHOPR_KEY", KEY)
        with running_account() as account:
            account.add()
            yield account

    @pytest.fixture
    def settings(self, account):
        return account.settings()

    def test_a_refused_key_is_named_with_no_enquiry_and_few_requests(self, lookup, account):
        account.faults["tickets"] = FAULTS["revoked key"][0]
        says(lookup, "RepairShopr", "refused the key")
        assert len(account.requests) == 1
        account.faults.clear()
        lookup.clock.advance(seconds=30)
        says(lookup, "RepairShopr", "")
