"""A task, laid out to answer three questions: which record, which version and whose approval, and was it sent."""

from collections.abc import Iterable, Iterator
from datetime import tzinfo
from decimal import Decimal

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from counterfoil.orchestrator.v1 import task_pb2
from counterfoil.orchestrator.v1.draft_pb2 import Alternative, Draft, Quote, QuoteLine
from counterfoil.orchestrator.v1.evidence_pb2 import Item
from counterfoil.orchestrator.v1.model_pb2 import ModelOutcome
from counterfoil.orchestrator.v1.task_pb2 import Delivery, SendOutcome, Task
from counterfoil_cli.output import plain
from counterfoil_cli.views.next_steps import next_commands
from counterfoil_cli.views.wording import contact, moment, occasion, state, words

Lines = Iterator[Text]


def describe_task(task: Task, timezone: tzinfo, shop_option: str, *, history: bool) -> Iterator[RenderableType]:
    yield from (heading(task), details(task, timezone, history=history))
    if commands := list(next_commands(task)):
        yield plain("Next", "bold")
        yield from (plain(f"  {command}{shop_option}") for command in commands)
    yield ""


def heading(task: Task) -> Text:
    return Text("  ").join([plain(f"Task {task.id}", "bold"), state(task), plain(f"{task.branch}, {contact(task)}")])


def details(task: Task, timezone: tzinfo, *, history: bool = False) -> Table:
    drafts = _drafts_that_matter(task)
    is_erased = task.HasField("erased_at")
    evidenced = [] if is_erased else drafts
    sections: dict[str, Iterable[Text]] = {
        "Erased": [plain(f"On {moment(task.erased_at, timezone)}, with its evidence", "yellow")] if is_erased else [],
        "Notice": [plain(occasion(task))] if task.HasField("notice") else [],
        "Follows": [plain(f"The notice in task {task.follows_notice_id}")] if task.follows_notice_id else [],
        "Complaint": _complaint(task, timezone),
        "Earlier": (plain(", ".join([*it.order_ids, *it.prices, *it.passages]), "dim") for it in task.earlier_topics),
        "Asked": _inputs(task),
        "Forwarded": map(plain, _forwards(task)),
        "Summary": [plain(task.summary), plain("In the model's words", "dim")] if task.summary else [],
        "Handed off": _handoff(task),
        "Reply" if task.inputs else "Message": (line for draft in drafts for line in _reply(draft)),
        "Replaced": _reply(task.replaced_draft) if task.HasField("replaced_draft") else [],
        "To decide": _decisions(task),
        "Record": (line for draft in evidenced for line in _evidence(draft, timezone, labelled=len(drafts) > 1)),
        **{f"Instead {number}": _alternative(it, timezone) for number, it in enumerate(task.alternatives, 1)},
        "Approval": _approvals(task, timezone),
        "Sent": _sending(task, timezone),
        "Reason": [plain(task.end_reason)] if task.end_reason else [],
        "Follow-up": [plain(f"Task {task.follow_up_id}")] if task.follow_up_id else [],
        "Model": _model_calls(task),
        "History": _timeline(task, timezone) if history else [],
    }
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True, min_width=10)
    grid.add_column(overflow="fold")
    for label, section in sections.items():
        if lines := list(section):
            grid.add_row(label, Text("\n").join(lines))
    return grid


def _drafts_that_matter(task: Task) -> list[Draft]:
    """The current version, and any other that the customer has or may have received."""
    attempted = {attempt.approval_id for attempt in task.attempts}
    versions = {approval.draft_version for approval in task.approvals if approval.id in attempted}
    earlier = [draft for draft in task.drafts if draft.version in versions - {task.draft.version}]
    return [*earlier, task.draft] if task.HasField("draft") else earlier


def _complaint(task: Task, timezone: tzinfo) -> Lines:
    if task.HasField("complaint_since"):
        yield plain(f"Since {moment(task.complaint_since, timezone)}, and nobody has cleared it", "red")


def _inputs(task: Task) -> Lines:
    for it in task.inputs:
        if it.HasField("corrected_by"):
            yield plain(f"Corrected by {it.corrected_by.name}: {' '.join([*it.order_ids, it.text]).strip()}", "dim")
        elif it.HasField("started_by"):
            yield plain(f"Route started by {it.started_by.name}. {it.text}".strip(), "dim")
        else:
            yield plain(f"{it.subject}: {it.text}" if it.subject else it.text)
        for file in it.attachments:
            yield plain(f"Attached: {file.name}. {file.left_out}".strip(), "dim")


def _forwards(task: Task) -> list[str]:
    came = dict.fromkeys(it.forward.note for it in task.inputs if it.HasField("forward"))
    return [*came, *(it.note for it in task.timeline if it.event == "forward")]


def _handoff(task: Task) -> Lines:
    if task.HasField("handoff"):
        urgent = "Urgent. " if task.handoff.urgency == task_pb2.URGENCY_HIGH else ""
        yield plain(f"{urgent}{task.handoff.detail}\n{task.handoff.next_step}", "red")


def _reply(draft: Draft) -> Lines:
    yield plain(f"Version {draft.version} by {draft.author.name}, {draft.channel}{_to(draft.recipient)}", "dim")
    if draft.HasField("worded_by"):
        by = draft.worded_by
        yield plain(f"Worded by {by.model}, with version {by.prompt_version} of the {by.operation} prompt", "dim")
    if draft.subject:
        yield plain(f"Subject: {draft.subject}", "cyan")
    yield plain(draft.text, "cyan")


def _to(recipient: str) -> str:
    return f" to {recipient}" if recipient else ""


def _decisions(task: Task) -> Lines:
    accepted = " (accepted)" if task.approval.accepted else ""
    for question in task.draft.open_questions:
        yield plain(question.text + accepted, "yellow")
    for finding in task.draft.findings:
        yield plain(f'"{finding.claim}" is not supported. {finding.instead}'.rstrip() + accepted, "yellow")


def _evidence(draft: Draft, timezone: tzinfo, *, labelled: bool) -> Lines:
    if labelled:
        yield plain(f"For version {draft.version}", "dim")
    yield from _records(draft, timezone)
    if not (draft.orders or draft.passages or draft.HasField("quote")):
        yield plain("No order, passage or price supports this version.")


def _alternative(other: Alternative, timezone: tzinfo) -> Lines:
    yield plain(other.about)
    yield plain(other.text, "cyan")
    yield from _records(other, timezone)


def _records(draft: Draft | Alternative, timezone: tzinfo) -> Lines:
    for order in draft.orders:
        for item in order.items:
            yield plain(f"{order.id}: {', '.join(_item_facts(item, timezone))}")
        account = {"name": order.name, "estimate": order.estimate, "balance": order.balance}
        if any(account.values()):
            yield plain(f"{order.id}: {', '.join(f'{key} {value}' for key, value in account.items() if value)}")
        age = ", older than the shop allows" if order.stale else ""
        yield plain(f"From the export of {moment(order.source_at, timezone)}{age}", "dim")
    for passage in draft.passages:
        updated = f", updated {passage.updated}" if passage.updated else ""
        yield plain(f"{passage.source} (kept by {passage.owner}{updated})")
        yield plain(passage.text, "dim")
    yield from _quote(draft.quote)


def _quote(quote: Quote) -> Lines:
    yield from (plain(_quote_line(line)) for line in quote.lines)
    if quote.lines:
        tax = f", including {quote.tax.percent}% {quote.tax.name}" * quote.HasField("tax")
        yield plain(f"Total: {'from ' * quote.is_from}{quote.total_with_tax} {quote.currency}{tax}")
    yield from (plain(f"Option: {_quote_line(line)}") for line in quote.options)
    if quote.HasField("earliest"):
        yield plain(f"Earliest: brought in on {quote.earliest.drop_off}, ready on {quote.earliest.ready}")
    if quote.HasField("revised_by"):
        yield plain(f"Revised by {quote.revised_by.name}", "dim")


def _quote_line(line: QuoteLine) -> str:
    start = "from " * line.is_from
    price = f"{start}{line.unit_price}" + (f" to {line.up_to}" if line.up_to else "")
    notes = ", subject to inspection" * line.subject_to_inspection + ", priced by staff" * line.own_price
    return f"{line.service}: {line.quantity} × {price} ({line.unit}) = {start}{line.amount}{notes}"


def _item_facts(item: Item, timezone: tzinfo) -> Iterator[str]:
    if item.name:
        yield item.name
    yield "listed more than once, in rows that disagree" if item.conflicting else f'"{item.stage}"'
    if item.HasField("updated_at"):
        yield f"updated {moment(item.updated_at, timezone)}"
    if item.HasField("collection_at"):
        yield f"collection confirmed for {moment(item.collection_at, timezone)}"
    if item.HasField("missed_collection_at"):
        yield f"collection had been confirmed for {moment(item.missed_collection_at, timezone)}"


def _approvals(task: Task, timezone: tzinfo) -> Lines:
    used = {receipt.approval_id for receipt in task.receipts}
    for it in task.approvals:
        line = f"Version {it.draft_version} approved by {it.approver.name} on {moment(it.approved_at, timezone)}"
        line += ", accepting its questions and findings" if it.accepted else ""
        yield plain(line) if it.id in {task.approval.id, *used} else plain(f"{line} (no longer in force)", "dim")
    if not task.approvals:
        yield plain("None")


def _sending(task: Task, timezone: tzinfo) -> Lines:
    for it in task.receipts:
        line = f"Version {it.draft_version}{_to(it.recipient)} on {moment(it.accepted_at, timezone)}"
        line += ", into the sandbox: no customer got it" if it.sandbox else ""
        yield plain(line, "red" if it.delivery == task_pb2.DELIVERY_FAILED else "green")
        yield plain(f"Receipt {it.provider_id} from {it.provider}; delivery: {words(Delivery, it.delivery)}")

    receipted = {receipt.approval_id for receipt in task.receipts}
    unreceipted = {attempt.approval_id: attempt for attempt in task.attempts if attempt.approval_id not in receipted}
    for last in unreceipted.values():
        verdict = _verdict(task, last.outcome)
        yield plain(f"{verdict} Attempt {last.number}: {words(SendOutcome, last.outcome)}. {last.reason}", "yellow")
    if task.HasField("held_until"):
        yield plain(f"Not yet. Quiet hours hold it until {moment(task.held_until, timezone)}")
    elif not (task.receipts or task.attempts):
        yield plain("Not yet" if task.permitted_actions else "No")


def _verdict(task: Task, outcome: int) -> str:
    if outcome not in (task_pb2.SEND_OUTCOME_PENDING, task_pb2.SEND_OUTCOME_UNKNOWN):
        return "Not sent."
    if task.state == task_pb2.TASK_STATE_SENT and not task.receipts:
        return "Marked as sent, with no receipt."
    return "It may have been sent."


def _model_calls(task: Task) -> Lines:
    for it in task.model_calls:
        ending = ", ".join(filter(None, [words(ModelOutcome, it.outcome), it.reason.replace("_", " "), it.budget]))
        used = f"{'up to ' * it.estimated}{it.input_tokens + it.output_tokens} tokens, cost {Decimal(it.cost):f}"
        asked = f"{it.operation} (prompt {it.prompt_version}, {it.model})"
        yield plain(f"{asked}: {ending}; {used}, {it.elapsed_ms / 1000:.1f} s", "dim")


def _timeline(task: Task, timezone: tzinfo) -> Lines:
    for entry in task.timeline:
        note = entry.note or entry.event.replace("_", " ")
        yield plain(f"{moment(entry.at, timezone)}  {entry.actor.name}: {note}", "dim")
