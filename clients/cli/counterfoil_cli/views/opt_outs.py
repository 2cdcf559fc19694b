"""Where a contact stands on opting out."""

from collections.abc import Iterator
from datetime import tzinfo

from rich.text import Text

from counterfoil.orchestrator.v1 import opt_out_service_pb2 as pb
from counterfoil_cli.output import plain
from counterfoil_cli.views.wording import moment


def describe_opt_out(opt_out: pb.OptOut, timezone: tzinfo, shop_option: str) -> Iterator[Text]:
    if opt_out.state == pb.OPT_OUT_STATE_NOT_OPTED_OUT:
        yield plain(f"{opt_out.contact} has not opted out." if opt_out.contact else "The task has no contact.")
    yield from warnings(opt_out, shop_option)
    for it in opt_out.changes:
        yield plain(f"  {moment(it.at, timezone)}  {'Opted out' if it.opted_out else 'Lifted'}, by {it.actor.name}")


def warnings(opt_out: pb.OptOut, shop_option: str) -> Iterator[Text]:
    """What to know before writing to them."""
    if opt_out.state == pb.OPT_OUT_STATE_OPTED_OUT:
        so = "They have written since, so an approved reply is still sent." if opt_out.may_reply else ""
        yield plain(f"{opt_out.contact} has opted out. {so}".strip(), "red")
    elif opt_out.state == pb.OPT_OUT_STATE_UNKNOWN:
        yield plain("Opt-outs cannot be checked at the moment. Nothing is sent to anyone who has one.", "yellow")
    if opt_out.carrier_may_block:
        yield plain("They texted a keyword, so their network may block texts until they text START.", "yellow")
    if opt_out.notices_held:
        yield plain("A message from them may be an opt-out, so their notices are held until staff decide.", "yellow")
    for task_id, last in {it.task_id: it.input_version for it in opt_out.holds}.items():
        yield plain(f"  counterfoil opt-outs record --task {task_id}{shop_option}")
        yield plain(f"  counterfoil opt-outs dismiss {task_id} --message {last}{shop_option}")
