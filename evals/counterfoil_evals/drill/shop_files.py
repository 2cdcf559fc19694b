"""The scratch shop's folder. It is written from nothing, so it holds no channel, database or key of a real one."""

import os
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from counterfoil_cli.launcher.private_files import write_private
from counterfoil_shop.settings_file import SETTINGS_FILE

BRANCH = "high-street"
OTHER_BRANCH = "station"
ITEM = "oxblood brogues"
LOOKUP_TRIES = 2
GUARANTEE = "Our repairs are guaranteed for six months."

_SETTINGS = f"""
name = "The drill's shop"
country = "GB"
currency = "GBP"

[branches]
{BRANCH} = {{ name = "High Street", timezone = "Europe/London" }}
{OTHER_BRANCH} = {{ name = "Station", timezone = "Europe/London" }}

[orders]
source = "orders.csv"
id_formats = ["WO-#####"]
columns = {{ id = "Ticket", branch = "Branch", item = "Item", stage = "Stage", phone = "Phone" }}
stages = {{ Ready = {{ phase = "ready" }}, Started = {{ phase = "in_progress" }} }}

[limits]
lookups = {LOOKUP_TRIES}
retry_seconds = 0.5
"""

Stage = Literal["Ready", "Started"]


@dataclass(frozen=True)
class Setup:
    """What a scenario needs in `shop.toml`."""

    guarantee: Literal["none", "safe_replay"] = "none"
    """Under safe replay the sandbox would absorb a duplicate, and the drill is there to count them."""
    has_model: bool = False


class ShopFiles:
    def __init__(self, folder: Path, model_url: str) -> None:
        self._folder = folder
        self._model_url = model_url
        self._rows: dict[str, str] = {}
        self._page = folder / "reference" / "guarantee.md"
        self._page.parent.mkdir()
        self.write_settings(Setup())
        self.write_guarantee()
        self._export()

    def write_settings(self, setup: Setup) -> None:
        sandbox = f'[sandbox]\nguarantee = "{setup.guarantee}"\n'
        model = f'[model]\nbase_url = "{self._model_url}"\nname = "forgetful"\n' if setup.has_model else ""
        (self._folder / SETTINGS_FILE).write_text("\n".join([_SETTINGS, sandbox, model]))

    def write_order(self, number: str, phone: str, stage: Stage, branch: str) -> None:
        self._rows[number] = f"{number},{branch},{ITEM},{stage},{phone}\n"
        self._export()

    def write_guarantee(self) -> None:
        front_matter = f"---\nowner: The owner\nbranch: all\nupdated: {datetime.now(UTC).date()}\n---\n"
        self._page.write_text(f"{front_matter}\n# Guarantee\n\n{GUARANTEE}\n")

    def remove_guarantee(self) -> None:
        self._page.unlink()

    def _export(self) -> None:
        lines = ["Ticket,Branch,Item,Stage,Phone\n", *self._rows.values()]
        write_private(export := self._folder / "orders.csv", "".join(lines).encode())
        os.utime(export, (time.time() - 60,) * 2)  # or lookup would wait to see whether it is still being written
