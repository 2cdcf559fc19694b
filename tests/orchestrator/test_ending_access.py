"""What ending someone's access ends for good, and that the shop keeps an owner."""

from threading import Barrier

import pytest

from counterfoil.errors import Denied, NotAllowed, Unauthenticated
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_MANAGER, ROLE_OWNER
from counterfoil_orchestrator.store import schema
from counterfoil_orchestrator.workflow.staff import roster
from tests.orchestrator.test_standing_approvals import grant
from tests.support.stack import PASSWORD
from tests.support.stores import looking_into

STEPPING_DOWN = [{"active": False}, {"role": ROLE_MANAGER, "branches": ["downtown"]}]


def owners(shop):
    return [it.name for it in shop.owner.list_staff() if it.active and it.role == ROLE_OWNER and it.id != "local-owner"]


@pytest.mark.parametrize("is_an_older_store", [False, True])
def test_restoring_access_brings_back_no_way_in(shop, is_an_older_store):
    ana, anyone = shop.enrol("Ana"), shop.client(None)
    ana.set_credentials(pin="4821")
    session, code = anyone.sign_in("Ana", PASSWORD), shop.owner.create_sign_in_code("Ana").code
    if is_an_older_store:
        with looking_into(shop.folder, "orchestrator") as store:
            store.execute(schema.staff.update().filter_by(name="Ana").values(active=False))
    else:
        shop.owner.update_staff("Ana", active=False)
    restored = shop.owner.update_staff("Ana", active=True)

    for way_in in (
        ana.get_caller,
        anyone.acting_as(session.token).get_caller,
        lambda: anyone.sign_in("Ana", PASSWORD),
        lambda: anyone.sign_in("Ana", pin="4821", device_key=session.device_key),
        lambda: anyone.sign_in(code=code),
    ):
        with pytest.raises(Unauthenticated):
            way_in()
    assert not restored.has_password
    device_key = anyone.sign_in(code=shop.owner.create_sign_in_code("Ana").code).device_key
    with pytest.raises(Unauthenticated):
        anyone.sign_in("Ana", pin="4821", device_key=device_key)
    assert shop.client(shop.owner.rotate_staff_token("Ana").token).get_caller().name == "Ana"


def test_someone_without_access_is_given_no_token_or_password(shop):
    shop.hire("Ana")
    shop.owner.update_staff("Ana", active=False)
    for give in (shop.owner.rotate_staff_token, lambda it: shop.owner.set_credentials(it, password=PASSWORD)):
        with pytest.raises(NotAllowed, match="Restore it first"):
            give("Ana")


def test_a_change_that_ends_nothing_keeps_their_token(shop):
    ana = shop.enrol("Ana")
    shop.owner.update_staff("Ana", role=ROLE_MANAGER, active=True)
    assert ana.get_caller().has_password


@pytest.mark.parametrize("change", STEPPING_DOWN)
def test_an_owner_who_comes_back_has_no_standing_approval(shop, change):
    grant(shop, by=shop.hire("Olga", role=ROLE_OWNER))
    shop.owner.update_staff("Olga", **change)
    shop.owner.update_staff("Olga", role=ROLE_OWNER, active=True)
    assert not shop.owner.list_standing_approvals().standing_approvals


def test_a_new_link_ends_that_persons_last_one_and_nobody_elses(shop):
    anyone, _, _ = shop.client(None), shop.hire("Ana"), shop.hire("Ben")
    old, bens, new = (shop.owner.create_sign_in_code(it).code for it in ("Ana", "Ben", "Ana"))
    with pytest.raises(Unauthenticated):
        anyone.sign_in(code=old)
    assert [anyone.sign_in(code=it).staff.name for it in (bens, new)] == ["Ben", "Ana"]


@pytest.mark.parametrize("change", STEPPING_DOWN)
def test_the_last_owner_cannot_step_down_until_there_is_another(shop, change):
    olga, _ = shop.hire("Olga", role=ROLE_OWNER), shop.hire("Gone", role=ROLE_OWNER)
    olga.update_staff("Gone", active=False)
    with pytest.raises(NotAllowed) as refusal:
        olga.update_staff("Olga", **change)
    assert (refusal.value.reason, olga.get_caller().role) == ("LAST_OWNER", ROLE_OWNER)
    olga.add_staff("Pat", ROLE_OWNER)
    olga.update_staff("Olga", **change)
    assert owners(shop) == ["Pat"]


@pytest.mark.parametrize("change", STEPPING_DOWN)
@pytest.mark.parametrize("targets", [("Olga", "Pat"), ("Pat", "Olga")], ids=["themselves", "each other"])
def test_two_owners_who_act_at_once_leave_one(shop, pool, monkeypatch, change, targets):
    callers = [shop.hire(it, role=ROLE_OWNER) for it in ("Olga", "Pat")]
    both_are_let_in = Barrier(2, timeout=30)
    with monkeypatch.context() as patch:
        patch.setattr(roster, "require_owner", lambda *_: both_are_let_in.wait())
        calls = [pool.submit(it.update_staff, name, **change) for it, name in zip(callers, targets, strict=True)]
        refusals = [it.exception() for it in calls if it.exception()]
    assert ([type(it) in (NotAllowed, Denied) for it in refusals], len(owners(shop))) == ([True], 1)
