"""`backup` and `restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from counterfoil_cli.output import tell
from counterfoil_cli.session import Session, command

_LATER_NEWS = {"opt_outs": "opt-outs", "erasures": "erasures", "staff": "changes to staff", "receipts": "receipts"}

app = typer.Typer()


@command(app)
def backup(
    session: Session,
    to: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="Or a folder to put it in. The default is .counterfoil/backups."),
    ] = None,
) -> None:
    """Write the shop's tasks, ledger and files to one private file. The shop can keep running."""
    from counterfoil_cli.backups.taking import take_backup

    file, manifest = take_backup(session.folder, to, datetime.now(UTC))
    size = file.stat().st_size
    session.report(
        [{"file": str(file), "bytes": size, "shop": manifest.shop, "taken_at": manifest.taken_at.isoformat()}],
        f"Wrote {file} ({size / 1e6:.1f} MB).",
        "It holds customers' messages and is not encrypted. Keep a copy somewhere private, off this machine.",
    )


@command(app)
def restore(
    session: Session,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `counterfoil backup` wrote.")],
    renamed: Annotated[bool, typer.Option("--renamed", help="The shop had another name in the backup.")] = False,
) -> None:
    """Put a backup in place of a stopped shop's stores, or into an empty folder. Sending starts paused."""
    from counterfoil_cli.backups.restoring import restore_backup
    from counterfoil_service.archive import in_words

    done = restore_backup(session.folder, file, datetime.now(UTC), renamed=renamed)
    kept = [words for name, words in _LATER_NEWS.items() if done.kept[name]]
    lost = [words for name, words in _LATER_NEWS.items() if not done.kept[name]]
    session.report(
        [vars(done) | {"manifest": done.manifest.model_dump(mode="json", include={"shop", "taken_at", "version"})}],
        f"Restored {done.manifest.shop} as it was at {in_words(done.manifest.taken_at)}.",
        *([f"Wrote the shop's files to {session.folder.absolute()}."] if done.shop_files else []),
        *([f"Kept from since then: {', '.join(kept)}."] if kept else []),
        *(f"What it replaced is in {place}." for place in done.set_aside),
        f"Sending is paused. Unfinished tasks, which may have been answered since: {done.unfinished_tasks}.",
        "Standing approvals and sign-ins have ended. Start the shop, look through those tasks, and then run:",
        f"  counterfoil sending resume{session.shop_option}",
    )
    if lost:
        tell(f"No store here could be read for later changes, so these are lost: {', '.join(lost)}.", "yellow")
