from counterfoil_service.messages import enum_value

EMAIL = "dana@example.com"
STOP_TEXTING = "stop texting me"
HOURS = "What are your opening hours?"


def consent(shop, contact):
    return enum_value(shop.owner.get_opt_out(contact), "state")


def history(shop, contact):
    return [(it.opted_out, it.actor.name) for it in shop.owner.get_opt_out(contact).changes]


def held(client):
    return [it.text for it in client.list_opt_out_holds()]


def dismiss(shop, task, by=None):
    (by or shop.owner).dismiss_opt_out_hold(task.id, len(task.inputs))
    shop.work(minutes=1)
    return shop.get(task)


def text_the_sandbox(shop, contact, text):
    assert shop.sandbox.call("/inbound", {"branch": "downtown", "from": contact, "text": text})[0] == 200
