import os
import subprocess
from contextlib import contextmanager, suppress

import pytest

from counterfoil_service.messages import enum_value


def problems(client, **how):
    """By kind and name."""
    return {(enum_value(it, "kind"), it.name): it.problem for it in client.list_components(**how) if it.problem}


@contextmanager
def small_disk(folder):
    folder.mkdir(mode=0o700, exist_ok=True)
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m,mode=700", "tmpfs", folder]
    if os.getuid() or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("A small filesystem cannot be mounted here")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(9_000_000))
    try:
        yield
    finally:
        (disk / "filler").unlink()
