"""What a customer and a clerk do over several turns. Each takes a minute, as the order of turns is by time."""

from unittest.mock import patch

from counterfoil_sandbox import store as sandbox_store
from counterfoil_service.messages import enum_value
from tests.lookup.shop import PHONE

COMPLAINT = "You scratched my frame and I am very unhappy"
UNANSWERABLE = "Do you sell gift cards?"


def says(shop, *message, **more):
    shop.clock.advance(minutes=1)
    return shop.ask(*message, **more)


def sends(shop, task, *faults, text="", **more):
    """The draft as it stands, the offered reply, or else `text`."""
    shop.clock.advance(minutes=1)
    if text:
        task = shop.owner.edit_draft(task.id, task.draft.version, text)
    elif task.HasField("handoff"):
        task = shop.owner.take_up_draft(task.id, task.draft.version)
    return shop.send(task, *faults, accept=True, **more)


def sends_to_bounce_later(shop, task):
    """The bounce is held until the task is sent, as it may otherwise overtake the provider's answer."""
    with patch.object(sandbox_store, "due_events", return_value=[]):
        return sends(shop, task, "bounce")


def turns(shop, contact=PHONE, branch="downtown"):
    """Oldest first."""
    return list(shop.owner.list_turns(contact, branch=branch))[::-1]


def outline(turns):
    return [enum_value(it, "status" if it.status else "kind") for it in turns]


def open_tasks(shop, contact=PHONE):
    return [
        shop.owner.get_task(it)
        for it in shop.owner.get_conversation(contact, branch="downtown").conversation.open_task_ids
    ]
