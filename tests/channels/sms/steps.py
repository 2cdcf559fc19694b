import sqlite3
from contextlib import closing, contextmanager

from counterfoil_service.messages import enum_value
from tests.support.waiting import eventually


def tasks(shop):
    """Every task, once all that the sender has stored has been taken in and worked on."""
    shop.orchestrator.inbox.run_once()
    shop.work()
    return [shop.get(task) for task in shop.owner.list_tasks()]


def now(shop, task):
    tasks(shop)
    return shop.get(task)


def said(shop):
    return [message.text for task in tasks(shop) for message in task.inputs]


def deliveries(task):
    return [enum_value(receipt, "delivery") for receipt in task.receipts]


def polled(twilio):
    """Waits until a pass that began after this call has ended, and the next one too."""
    before = twilio.listings
    eventually(lambda: twilio.listings >= before + 3)


def losing_the_answer(take):
    take()


@contextmanager
def unwritable(shop, service, table):
    """The service's real store refuses new rows in one table, as it would on a full disk."""
    file = shop.folder / ".counterfoil" / service / {"sender": "sender.db", "orchestrator": "store.sqlite"}[service]
    with closing(sqlite3.connect(file, timeout=30)) as store:
        store.execute(f"CREATE TRIGGER full BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, 'full'); END")
        yield
        store.execute("DROP TRIGGER full")
