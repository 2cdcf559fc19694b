"""What training added to each pretrained model. `make train` writes these files from the corpus."""

import hashlib
import json
from functools import cache
from pathlib import Path

from counterfoil_retrieval.pinned_models import BASES

MANIFEST = Path(__file__).with_name("manifest.json")


def weights_of(name: str) -> Path:
    return MANIFEST.with_name(f"{name}.npz")


def digest_of_file(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:16]


@cache
def version_of(name: str) -> str:
    return f"{BASES[name].repository}+{json.loads(MANIFEST.read_text())[name]['weights']}"


@cache
def tags() -> tuple[str, ...]:
    """What the encoder's outputs for a word stand for."""
    return tuple(json.loads(MANIFEST.read_text())["encoder"]["tags"])
