"""Sets up `.counterfoil/`, which only the user who runs the shop may read."""

import os
import secrets
import tempfile
from pathlib import Path

from counterfoil.local_shop import OWNER_TOKEN, LocalShop
from counterfoil.tokens import new_key_pair
from counterfoil_cli.launcher.services import PUBLIC_KEY, SANDBOX_CONTROL_KEY, SANDBOX_KEY, SIGNING_KEY


def make_state_folder(shop: LocalShop) -> None:
    shop.state_folder.mkdir(exist_ok=True)
    shop.state_folder.chmod(0o700)  # also one that was copied here with wider rights
    (shop.state_folder / ".gitignore").write_text("*\n")


def make_missing_secrets(shop: LocalShop) -> None:
    signing_key, public_key = shop.secret_file(SIGNING_KEY), shop.secret_file(PUBLIC_KEY)
    signing_key.parent.mkdir(mode=0o700, exist_ok=True)
    if not (signing_key.exists() and public_key.exists()):
        # The public key is written last, so an interrupted start never leaves halves of two different pairs.
        public_key.unlink(missing_ok=True)
        for file, key in zip((signing_key, public_key), new_key_pair(), strict=True):
            write_private(file, key)
    for file in map(shop.secret_file, (OWNER_TOKEN, SANDBOX_KEY, SANDBOX_CONTROL_KEY)):
        if not file.exists():
            write_private(file, secrets.token_urlsafe(32).encode())


def write_private(file: Path, content: bytes) -> None:
    """A reader finds all of it or none, even after a power cut."""
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(file)
