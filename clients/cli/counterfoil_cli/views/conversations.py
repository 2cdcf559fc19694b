"""Conversations, one to a row or turn by turn."""

from collections.abc import Callable, Iterable, Iterator
from datetime import tzinfo

from rich.table import Table
from rich.text import Text

from counterfoil.orchestrator.v1 import conversation_service_pb2 as pb
from counterfoil_cli.output import plain, table
from counterfoil_cli.views.wording import moment

_STATUSES = {
    pb.SEND_STATUS_SENDING: "being sent",
    pb.SEND_STATUS_SENT: "sent",
    pb.SEND_STATUS_DELIVERED: "delivered",
    pb.SEND_STATUS_FAILED: "did not arrive",
    pb.SEND_STATUS_UNKNOWN: "may have been sent",
}


def conversation_table(conversations: Iterable[pb.Conversation], timezone_of: Callable[[str], tzinfo]) -> Table:
    def row(it: pb.Conversation) -> tuple[Text, str, Text]:
        said = plain(" ".join(it.last_turn.text.split()))
        said.truncate(70, overflow="ellipsis")
        last = [said, _caption(it.last_turn, timezone_of(it.branch))] if it.HasField("last_turn") else []
        return Text("\n").join([plain(it.contact), plain(it.branch, "dim")]), _standing(it), Text("\n").join(last)

    return table(("With", "Stands", "Last turn"), map(row, conversations))


def describe_conversation(it: pb.Conversation, turns: Iterable[pb.Turn], timezone: tzinfo) -> Iterator[Text]:
    yield Text("  ").join([plain(f"{it.contact or 'erased'}, {it.branch}", "bold"), plain(_standing(it), "red")])
    for turn in turns:
        yield from (Text(), _caption(turn, timezone))
        yield plain("\n".join(filter(None, [turn.subject, turn.text])), "cyan" if turn.status else "")
        yield from (plain(f"Attached: {file.name}. {file.left_out}".strip(), "dim") for file in turn.attachments)


def _standing(it: pb.Conversation) -> str:
    return ", ".join(
        [*["complaint"] * it.HasField("complaint_since"), *(f"open task {id_}" for id_ in it.open_task_ids)]
    )


def _caption(turn: pb.Turn, timezone: tzinfo) -> Text:
    where = f"from {turn.from_branch}" if turn.from_branch else f"task {turn.task_id}"
    parts = [turn.by.name, moment(turn.at, timezone), where, _STATUSES.get(turn.status), turn.reason]
    return plain(", ".join(filter(None, parts)), "dim")
