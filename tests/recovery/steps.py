"""Backing up and restoring the stack's stores as an operator's own tools would, in this process."""

import shutil
from contextlib import closing, contextmanager
from uuid import uuid4

from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.store import schema
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.records import restoring
from counterfoil_sender import restoring as senders_restoring
from counterfoil_sender import sending, store
from counterfoil_service import copies
from counterfoil_service.database import Database
from counterfoil_service.environment import state_folder
from counterfoil_service.messages import enum_value
from counterfoil_shop.settings_file import read_settings
from tests.support.stack import OWNER_TOKEN
from tests.support.stores import database_url, looking_into, place_of

MIGRATIONS = {"sender": store.MIGRATIONS, "orchestrator": schema.MIGRATIONS}


def back_up(shop, *services):
    files = {service: shop.folder / uuid4().hex for service in services or MIGRATIONS}
    for service, file in files.items():
        copies.copy(place_of(shop.folder, service), MIGRATIONS[service], file)
    return files


def put_back(shop, backup):
    shop.stop("orchestrator", "sender")
    for service, file in backup.items():
        spare = shop.folder / uuid4().hex
        shutil.copy(file, spare)
        copies.replace(place_of(shop.folder, service), MIGRATIONS[service], spare, spare.name)


def begin_senders_epoch(shop):
    with closing(store.Store(state_folder(shop.folder, "sender"), database_url(shop.folder, "sender"))) as ledger:
        return sending.begin_epoch(ledger)


def start(shop):
    shop.start()
    # The stack's earlier clients share this connection, and may have begun to back off.
    shop.client(OWNER_TOKEN, retry_for=60).get_shop()


def restore(shop, backup):
    """A minute from now. Returns the new epoch."""
    put_back(shop, backup)
    shop.clock.advance(minutes=1)
    epoch = begin_senders_epoch(shop)
    with closing(Database(place_of(shop.folder, "orchestrator"), schema.MIGRATIONS)) as database:
        restoring.begin_epoch(Desk(database, read_settings(shop.folder, Settings), shop.clock), epoch)
    start(shop)
    return epoch


def restore_in_place(shop, backup):
    """As `counterfoil restore` does over stores that can still be read, but on the stack's clock."""
    shop.stop("orchestrator", "sender")
    shop.clock.advance(minutes=1)
    ready = {service: shutil.copy(file, shop.folder / uuid4().hex) for service, file in backup.items()}
    epoch = senders_restoring.prepare(ready["sender"], place_of(shop.folder, "sender"))["epoch"]
    restoring.prepare(shop.folder, ready["orchestrator"], place_of(shop.folder, "orchestrator"), epoch, shop.clock)
    put_back(shop, ready)
    start(shop)


def resume(shop):
    shop.clock.advance(minutes=1)
    shop.owner.set_sending_paused(False)
    shop.work(minutes=1)


def incidents(shop):
    return [(enum_value(it, "kind"), it.task_id) for it in shop.owner.get_shop().incidents]


@contextmanager
def damaged(shop, task, body="{"):
    its_head = schema.contents.update().filter_by(task_id=task.id, part="task")
    with looking_into(shop.folder, "orchestrator") as store:
        whole = store.execute(schema.contents.select().filter_by(task_id=task.id, part="task")).one().body
        store.execute(its_head.values(body=body))
    yield
    with looking_into(shop.folder, "orchestrator") as store:
        store.execute(its_head.values(body=whole))


def stop_sending(shop, branch="downtown", source="lookup"):
    """Raises an incident that pauses sending, and returns its id."""
    shop.orchestrator.incidents.report_stray_evidence(branch, source)
    return shop.owner.get_shop().incidents[-1].id
