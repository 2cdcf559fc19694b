"""What can be wrong with a route whose every key is well formed: mostly, names that lead nowhere."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from counterfoil_orchestrator.domain.choices import NONE
from counterfoil_orchestrator.replies.model.operation import Operation, Slot
from counterfoil_orchestrator.replies.own_route import MAX_POINTS, Conditional, Declaration, Step
from counterfoil_shop.contacts import Channel, parse_contact
from counterfoil_shop.shop import Shop

_TEXT, _TEXTS = Slot(type="text"), Slot(type="texts")
_ALWAYS = {"message": _TEXT, "template": _TEXT, "channel": Slot(type="choice", among=tuple(Channel))}
_TAKEN = {*_ALWAYS, "sources", "citations", "item", "shop", "branch", "several_branches", "country", "currency", "now"}
_TAKEN |= {"collect", "collected", "collection", "cancelled"}
_IN_WORDS = {"text": "text", "texts": "a list", "yes_no": "yes or no", "number": "a number", "choice": "a choice"}


@dataclass(frozen=True)
class Mistake:
    path: tuple[str, ...]
    message: str


def mistakes_in(declared: Declaration, operations: Mapping[str, Operation], shop: Shop) -> Iterator[Mistake]:
    yield from _in_starting(declared, shop)
    yield from _in_naming(declared)
    known = _ALWAYS | ({"sources": _TEXTS} if declared.report else {})
    for key, question in declared.questions.items():
        yield from _in_condition(("questions", key), question, known)
        known[key] = Slot(type="choice", among=(*question.answers, NONE)) if question.answers else _TEXT
    known |= {"item": _TEXT} if declared.order_question else {}
    known |= dict.fromkeys(declared.windows, Slot(type="choice", among=("yes", "no", NONE)))
    for key, step in declared.steps.items():
        yield from _in_condition(("steps", key), step, known)
        if operation := operations.get(step.operation):
            yield from _in_inputs(key, step, operation, known)
            known |= {f"{key}.{field}": slot for field, slot in operation.metadata.output.items()}
        else:
            message = f'There is no operation "{step.operation}". {hint(step.operation, operations)}'
            yield Mistake(("steps", key, "operation"), message)
    for table, entries in (("confirm", declared.confirm), ("priority", declared.priority)):
        for key, entry in entries.items():
            yield from _in_condition((table, key), entry, known)
    if sum(it.points for it in declared.priority.values()) > MAX_POINTS:
        yield Mistake(
            ("priority",), f"A route's points can add up to at most {MAX_POINTS}, so that complaints come first."
        )


def hint(written: str, names: Iterable[str]) -> str:
    names = list(names)
    close = get_close_matches(written.casefold(), names, 1, 0.8)
    return f"Did you mean `{close[0]}`?" if close else f"You can use: {', '.join(names)}."


def _in_starting(declared: Declaration, shop: Shop) -> Iterator[Mistake]:
    for written in declared.branches:
        if not shop.branch_key(written):
            yield Mistake(("branches",), f'There is no branch "{written}". {hint(written, shop.branches)}')
    if declared.to and not parse_contact(declared.to, shop.country):
        yield Mistake(("to",), "`to` is neither a phone number nor an email address.")
    if declared.schedule and not declared.to:
        yield Mistake(("schedule",), "A route on a schedule needs `to`, above the first table: who it writes to.")
    for key, question in declared.questions.items():
        if question.ask_customer and (declared.schedule or declared.report):
            message = "A report or a scheduled task takes no messages, so it would wait for an answer for ever."
            yield Mistake(("questions", key, "ask_customer"), message)
    if declared.examples and declared.report:
        yield Mistake(("examples",), "A report is for owners, so no message can start one. Leave the examples out.")
    elif declared.examples and not declared.when:
        yield Mistake(("examples",), 'A route with examples needs `when`, such as "The customer wants a refund".')


def _in_naming(declared: Declaration) -> Iterator[Mistake]:
    taken = set(_TAKEN)
    for table in ("questions", "windows", "steps"):
        for key in getattr(declared, table):
            if key in taken:
                yield Mistake((table, key), f"The name `{key}` is already in use. Choose another.")
            taken.add(key)
    for key, question in declared.questions.items():
        if question.answers is None and key != declared.order_question:
            yield Mistake(("questions", key), "A route can be about only one order.")
    if declared.windows and not declared.order_question:
        yield Mistake(("windows",), 'A window is counted from an order, so add a question with `answers = "orders"`.')


def _in_condition(path: tuple[str, ...], entry: Conditional, known: Mapping[str, Slot]) -> Iterator[Mistake]:
    for name, wanted in entry.condition.items():
        if (slot := known.get(name)) is None:
            yield Mistake((*path, "if"), _unknown(name, known))
        elif slot.type not in ("choice", "yes_no"):
            message = f"`{name}` is {_IN_WORDS[slot.type]}, and a condition needs a choice, or yes or no."
            yield Mistake((*path, "if"), message)
        else:
            possible = [it.casefold() for it in slot.among] or ["yes", "no"]
            for answer in (it for it in wanted if it not in possible):
                yield Mistake((*path, "if"), f'`{name}` is never "{answer}". {hint(answer, possible)}')


def _in_inputs(key: str, step: Step, operation: Operation, known: Mapping[str, Slot]) -> Iterator[Mistake]:
    path, slots = ("steps", key, "inputs"), operation.metadata.input
    for missing in (it for it in slots if it not in step.inputs):
        yield Mistake(path, f"The operation {operation.name} needs the input `{missing}`.")
    for field, name in step.inputs.items():
        if field not in slots:
            yield Mistake((*path, field), f"{operation.name} has no input `{field}`. {hint(field, slots)}")
        elif name not in known:
            yield Mistake((*path, field), _unknown(name, known))
        elif not _fits(known[name], slots[field]):
            given, needed = (_described(it) for it in (known[name], slots[field]))
            yield Mistake((*path, field), f"`{name}` is {given}, but {operation.name} needs {needed} for `{field}`.")


def _fits(given: Slot, needed: Slot) -> bool:
    if given.type == "choice":
        return needed.type == "text" or (needed.type == "choice" and set(given.among) - {NONE} <= set(needed.among))
    return given.type == needed.type


def _described(slot: Slot) -> str:
    return f"one of {', '.join(slot.among)}" if slot.among else _IN_WORDS[slot.type]


def _unknown(name: str, known: Mapping[str, Slot]) -> str:
    return f"Nothing before this is called `{name}`. {hint(name, known)}"
