"""The released store's rows, migrated by whichever database the tests run on."""

import sqlite3
from contextlib import closing

from sqlalchemy import MetaData, create_engine, select

from counterfoil_orchestrator.store import schema, tasks
from counterfoil_service.database import Database, format_of, migrate
from counterfoil_service.environment import state_folder
from tests.stored.specimen import SPECIMENS
from tests.support.stores import looking_into, place_of

RELEASED = SPECIMENS / "format-2-with-a-regular/orchestrator/store.sqlite.sql"


def copy_released_store(connection):
    """Returns its tables."""
    with closing(sqlite3.connect(":memory:")) as dump:
        dump.executescript(RELEASED.read_text())
        with create_engine("sqlite://", creator=lambda: dump).connect() as released:
            migrate(connection, schema.MIGRATIONS, to=format_of(released))
            (source := MetaData()).reflect(released)
            (target := MetaData()).reflect(connection)
            for table in reversed(target.sorted_tables):
                connection.execute(table.delete())
            for table in target.sorted_tables:
                if rows := released.execute(source.tables[table.name].select()).mappings().all():
                    connection.execute(table.insert(), rows)
    return target.tables


def test_tasks_join_their_conversations_and_a_forwarded_one_is_no_longer_counted(tmp_path):
    state_folder(tmp_path, "orchestrator")
    with looking_into(tmp_path, "orchestrator") as old:
        timeline = copy_released_store(old)["timeline"]
        cancelling = timeline.update().where(timeline.c.event == "cancel")
        forwarded = old.scalar(cancelling.values(event="forward").returning(timeline.c.task_id))

    with closing(Database(place_of(tmp_path, "orchestrator"), schema.MIGRATIONS)) as database, database.read() as new:
        rows = [(tasks.load(new, it.id), it) for it in new.execute(select(schema.tasks)).all()]
        uncounted = new.scalars(select(schema.summaries.c.task_id).where(~schema.summaries.c.is_counted)).all()

    regular = [row for task, row in rows if task.contact == "regular@example.com"]
    assert (len(regular), len({it.conversation for it in regular} - {None})) == (3, 1)
    assert all(task.complaint_since == row.complaint_since for task, row in rows)
    assert {task.contact for task, _ in rows if task.complaint_since} == {
        "regular@example.com",
        "complaint@example.com",
    }
    assert uncounted == [forwarded]
