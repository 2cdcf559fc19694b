"""A price list, and a scripted model's moves in the loop for quotes."""

import json

from tests.support.files import save_finished
from tests.support.scripted_model import answers, completion, given

PRICES = """\
service,price,unit,days
Chain replacement,30.10,each,1
Wheel truing,25.00,wheel,2
Basic tune-up,70.00,bike,3
Full tune-up,95.00,bike,5
Frame repaint,400.00,bike,21
Custom build,POA,bike,
"""
TUNE_UP = "How much for a new chain and a tune-up?"
"""The chain is certain, and the tune-up could be either of two."""


def reprice(shop, old, new):
    save_finished(shop.folder / "prices.csv", PRICES.replace(old, new))


def results(model):
    """What the tools had told the model by its last request."""
    return [json.loads(it["content"]) for it in model.requests["quote"][-1]["messages"] if it["role"] == "tool"]


def picks(*work, **more):
    """Each piece of work is a service's name and a quantity, for the doubts in turn."""

    def answer(request):
        codes = {name: code for code, name in (it.split(": ", 1) for it in given(request)["services"])}
        fields = {}
        for number, (service, quantity) in enumerate(work, 1):
            fields |= {f"service_{number}": codes.get(service, service), f"quantity_{number}": quantity}
        return answers(**fields, **more)

    return answer


def raw_calls(*proposed):
    """Each is a tool's name, and its arguments as the model wrote them."""
    tool_calls = [
        {"id": f"call-{number}", "type": "function", "function": {"name": name, "arguments": arguments}}
        for number, (name, arguments) in enumerate(proposed)
    ]
    return completion(finish_reason="tool_calls", tool_calls=tool_calls)


def lines(task):
    return [(it.service, it.quantity) for it in task.draft.quote.lines]


def timeline(task):
    return " ".join(it.note for it in task.timeline)
