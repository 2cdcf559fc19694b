"""Writes out the shop folders that ship in `shops/`, in which `{{+2}}` stands for the date two days from today."""

import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from counterfoil.errors import AlreadyExists, Invalid

_SHOPS = Path(__file__).with_name("shops")
_DAYS_FROM_TODAY = re.compile(r"\{\{([+-]\d{1,4})( \d\d?:\d\d)?\}\}")


def fill_dates(text: str, today: date) -> str:
    """A token may end with a time, as in `{{+2 15:00}}`."""
    return _DAYS_FROM_TODAY.sub(lambda token: f"{today + timedelta(int(token[1]))}{token[2] or ''}", text)


def refuse_to_overwrite(folder: Path) -> None:
    if folder.is_file():
        raise Invalid(f"{folder} is a file. Name a folder.")
    if (folder / "shop.toml").exists():
        raise AlreadyExists(f"{folder.absolute()} already has a shop.toml. Nothing was changed.")


def write_shop(name: str, folder: Path) -> list[str]:
    """Returns the files written. One that is there already, such as the shop's own export, is kept."""
    refuse_to_overwrite(folder)
    today, written = datetime.now(UTC).date(), []
    for source in sorted((_SHOPS / name).rglob("*.*")):
        file = source.relative_to(_SHOPS / name)
        if not (folder / file).exists():
            text = fill_dates(source.read_text("utf-8"), today)
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text, "utf-8")
            written.append(file.as_posix())
    return written
