"""What the tests of email through the whole stack share."""

import tomlkit

from tests.mail.letters import DESK, letter


def mail_settings(**tables):
    return tomlkit.dumps({"channels": {"mail": {"from": DESK, **tables}}})


def arrive(shop, mailbox, mail):
    """Delivers a mail that opens a task, and returns that task once it has been worked on."""
    known = {it.id for it in all_tasks(shop)}
    mailbox.deliver(mail)
    [task] = shop.hear(lambda: [it for it in all_tasks(shop) if it.id not in known])
    shop.work()
    return shop.get(task)


def catch_up(shop, mailbox):
    """Mail is taken in order, so once a later one is through, all before it are. Returns the other tasks."""
    mailbox.deliver(marker := letter("marker", "no-reply@marker.example"))
    shop.hear(lambda: any(it.contact == marker["From"] for it in all_tasks(shop)))
    return [it for it in all_tasks(shop) if it.contact != marker["From"]]


def all_tasks(shop):
    return list(shop.owner.list_tasks())
