"""`erase` and `rotate`."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from counterfoil.errors import Invalid, NotAllowed
from counterfoil.orchestrator.v1.upkeep_service_pb2 import Erasure
from counterfoil_cli.output import tell
from counterfoil_cli.session import Session, command

app = typer.Typer()


@command(app)
def erase(
    session: Session,
    contact: Annotated[str, typer.Argument(metavar="CONTACT", help="Their phone number or email address.")],
    preview: Annotated[bool, typer.Option("--preview", help="Say what would be erased, and stop.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase one customer's contact, words and files. For owners."""
    if preview:
        due = session.client.preview_erasure(contact)
        session.report([due], f"Erasing {due.contact} would remove:", *_in_words(due))
        return
    if not yes:
        _confirm(session.client.preview_erasure(contact))
    if sys.stderr.isatty():
        tell("Erasing. Large backups take a while to rewrite, and the shop goes on working meanwhile.", "dim")
    done = session.client.erase_customer(contact)
    beyond_reach = "Backups kept elsewhere, your order records, mailboxes and providers still hold whatever they held."
    session.report([done], f"Erased {done.contact}:", *_in_words(done), beyond_reach)
    if done.copy_problems:
        heading = "They are erased from the shop, but may still be in these copies. Delete them, or erase again."
        raise NotAllowed("\n  ".join([heading, *done.copy_problems]))


@command(app)
def rotate(session: Session) -> None:
    """Replace the signing key, the local owner's token and the sandbox's keys. Stop the shop first."""
    from counterfoil_cli.rotation import rotate_secrets

    files = rotate_secrets(session.folder)
    advice = "They take effect when the shop starts. Staff keep their tokens and passwords."
    session.report([{"file": str(it)} for it in files], "Replaced:", *(f"  {it}" for it in files), advice)


def _confirm(due: Erasure) -> None:
    tell("\n".join([f"Erasing {due.contact} will remove, for good:", *_in_words(due)]))
    if due.unsettled_task_ids:
        raise NotAllowed("Nothing was erased. Wait for those sends, or use `task mark-sent` or `task close`.")
    if not sys.stdin.isatty():
        raise Invalid("Nothing was erased. There is no terminal to ask at, so add --yes to go ahead.")
    if not typer.confirm("Erase them?", err=True):
        raise NotAllowed("Nothing was erased.")


def _in_words(erasure: Erasure) -> Iterator[str]:
    yield f"  Tasks: {', '.join(erasure.task_ids) or 'none'}"
    details = {
        "Reports that quote them": ", ".join(erasure.report_ids),
        "Attachments": erasure.attachments,
        "Entries of questions.toml": erasure.accepted_questions,
        "Anything of theirs in these copies": ", ".join(erasure.copies),
        "Cancelled first": ", ".join(erasure.open_task_ids),
        "Sends that must be settled first": ", ".join(erasure.unsettled_task_ids),
    }
    yield from (f"  {label}: {value}" for label, value in details.items() if value)
