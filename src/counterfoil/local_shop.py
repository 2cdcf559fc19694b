"""What `counterfoil up` leaves in a shop folder, so that programs on the same machine can find the running shop."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from counterfoil.errors import Denied, Unavailable

OWNER_TOKEN = "owner-token"


@dataclass(frozen=True)
class LocalShop:
    folder: Path

    @property
    def state_folder(self) -> Path:
        return self.folder / ".counterfoil"

    @property
    def lock_file(self) -> Path:
        """Locked for as long as the launcher lives."""
        return self.state_folder / "up.lock"

    @property
    def addresses_file(self) -> Path:
        """Written once every service is ready."""
        return self.state_folder / "addresses.json"

    @property
    def backups_folder(self) -> Path:
        """Where a backup goes if it is given no other place."""
        return self.state_folder / "backups"

    def secret_file(self, name: str) -> Path:
        return self.state_folder / "secrets" / name

    def secret(self, name: str) -> str:
        return self.secret_file(name).read_text().strip()

    def address(self, service: str) -> str:
        """Where a service of the running shop listens."""
        # A killed launcher leaves its addresses behind, and by now they may be another program's.
        if not self._is_running():
            raise Unavailable(
                f"No shop is running in {self.folder.absolute()}. "
                f"Start it with `counterfoil up --shop {shlex.quote(str(self.folder))}`, or name another with --shop.",
                reason="NOT_RUNNING",
            )
        try:
            return str(json.loads(self.addresses_file.read_text())[service])
        except FileNotFoundError:
            raise Unavailable(
                "The shop is still starting, or is stopping. Wait until `counterfoil up` says Ready.",
                reason="NOT_RUNNING",
            ) from None

    def _is_running(self) -> bool:
        try:
            if not self.state_folder.is_dir():
                return False
            with FileLock(self.lock_file, blocking=False):
                return False
        except Timeout:
            return True
        except PermissionError:
            raise Denied(f"{self.state_folder} is private to the user who runs the shop.") from None
