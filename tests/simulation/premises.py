"""What every history has in common: the shop's settings, keys, customer and orders."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import counterfoil_sandbox
import counterfoil_sender
from counterfoil.tokens import Signer, Verifier, new_key_pair
from counterfoil_shop.settings_file import read_settings
from tests.lookup.shop import PHONE, SETTINGS

BRANCH, OTHER_BRANCH = "downtown", "west"
CUSTOMER = PHONE
ORDER = "BK-1001"
STAGES = {"Ready": "ready to pick up", "In the stand": "with a mechanic", "Picked up": "been picked up"}
"""As the export has them, and as a reply says them."""
CLERKS_WORDS = "Thank you."
"""What every edit adds."""
APPROVAL_MINUTES = 60

SENDER_MIGRATIONS = Path(counterfoil_sender.__file__).with_name("migrations")
SANDBOX_MIGRATIONS = Path(counterfoil_sandbox.__file__).with_name("migrations")
SIGNING_KEY, _PUBLIC_KEY = new_key_pair()
SIGNER, VERIFIER = Signer(SIGNING_KEY), Verifier(_PUBLIC_KEY)

# Few tries, so that a short history can run out of them.
_LIMITS = f"retry_seconds = 5\nrechecks = 3\nsend_attempts = 3\napproval_minutes = {APPROVAL_MINUTES}\n"
_NOTICES = '[notices]\nready = true\nquiet_hours = "none"\n'
_scratch = TemporaryDirectory()
FOLDER = Path(_scratch.name)


@cache
def settings(kind, guarantee):
    """In a folder of its own, since forked processes share `FOLDER`."""
    sandbox = f'[sandbox]\nguarantee = "{guarantee}"\n'
    with TemporaryDirectory() as folder:
        Path(folder, "shop.toml").write_text(f"{SETTINGS}\n{sandbox}{_NOTICES}[limits]\n{_LIMITS}")
        return read_settings(Path(folder), kind)
