"""The periodic chores do no more work as finished tasks pile up."""

from unittest.mock import patch

import pytest
from sqlalchemy import Engine, event

from counterfoil_service.database import Database
from tests.support.stores import sqlite_only

pytestmark = sqlite_only

MORE_TASKS = 80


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
