"""The periodic chores do no more work as finished tasks pile up, and an erasure writes no more."""

from unittest.mock import patch

import pytest
from sqlalchemy import Engine, event

from counterfoil_orchestrator.store.schema import attachments
from counterfoil_service.database import Database
from tests.support.stores import looking_into, sqlite_only
from tests.upkeep.traces import WANDA

pytestmark = sqlite_only

MORE_TASKS = 80
OTHERS_BYTES = 10_000_000


def steps_in(chore):
    """How many instructions SQLite runs for it, which unlike a time does not depend on the machine."""
    steps = []

    def watch(connection, *_):
        connection.connection.set_progress_handler(lambda: steps.append(None), 1)

    event.listen(Engine, "before_cursor_execute", watch)
    try:
        chore()
    finally:
        event.remove(Engine, "before_cursor_execute", watch)
    return len(steps)


@pytest.mark.parametrize("settings", ["[retention]\ndays = 1\n"])
def test_finished_tasks_add_nothing_to_a_chore(shop):
    chores = {name: getattr(shop.orchestrator, name).run_once for name in ("incidents", "noticing", "upkeep")}

    def steps_after_finishing(tasks):
        for _ in range(tasks):
            shop.owner.close_task(shop.submit().id)
        shop.clock.advance(days=3)
        for chore in chores.values():
            while chore():
                pass
        shop.clock.advance(days=1)
        return {name: steps_in(chore) for name, chore in chores.items()}

    with patch.object(Database, "scrub"):  # it reads the whole file, on purpose
        before, after = steps_after_finishing(2), steps_after_finishing(MORE_TASKS)
    # The count varies a little between runs, but a scan would take several instructions for each task.
    assert [name for name in chores if after[name] - before[name] >= MORE_TASKS] == []


def test_an_erasure_does_not_rewrite_the_store_which_would_hold_up_intake(shop):
    def log_size(*_):
        sizes.append((shop.folder / ".counterfoil/orchestrator/store.sqlite-wal").stat().st_size)

    shop.ask(contact=WANDA)
    with looking_into(shop.folder, "orchestrator") as store:
        store.execute(attachments.insert().values(id="another customer's", content=bytes(OTHERS_BYTES)))
    shop.owner.erase_customer("nobody@example.com")  # which empties the log
    sizes = []
    event.listen(Engine, "after_cursor_execute", log_size)
    try:
        shop.owner.erase_customer(WANDA)
    finally:
        event.remove(Engine, "after_cursor_execute", log_size)
    assert 0 < max(sizes) < OTHERS_BYTES / 10
