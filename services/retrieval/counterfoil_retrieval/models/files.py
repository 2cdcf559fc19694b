"""Gets a pretrained model ready to run: downloaded into this machine's cache, and converted once."""

import io
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock
from tqdm import tqdm

from counterfoil.errors import Unavailable
from counterfoil_retrieval.models.learned import version_of
from counterfoil_retrieval.pinned_models import BASES, Base

_CONVERTED = "counterfoil-onnx-2"
"""A new name has every model converted again."""
_ESSENTIAL_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
_BYTES_PER_LINE = 25_000_000


def prepared(*names: str) -> list[Path]:
    """The folder of each. The network is used only for what is missing. Raises `Unavailable` if one cannot be had."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    home = Path(_cache() or HF_ASSETS_CACHE) / _CONVERTED
    folders = {name: home / version_of(name).replace("/", "--") for name in names}
    if not all(it.is_dir() for it in folders.values()):
        try:
            with FileLock(home / "lock"):
                for interrupted in home.glob("tmp*"):
                    shutil.rmtree(interrupted, ignore_errors=True)
                _convert({name: folder for name, folder in folders.items() if not folder.is_dir()})
        except OSError as error:
            raise _unavailable(f"The models cannot be kept in {home}: {error.strerror}. Set HF_HOME.") from None
    return list(folders.values())


def _convert(folders: dict[str, Path]) -> None:
    """A folder gets its name only once it is whole."""
    if not folders:
        return
    for name in folders:
        _fetch(BASES[name])
    print("Preparing the models to run quickly. This happens once.", file=sys.stderr, flush=True)
    with ExitStack() as stack:
        drafts = {name: Path(stack.enter_context(TemporaryDirectory(dir=it.parent))) for name, it in folders.items()}
        command = [sys.executable, "-P", "-m", "counterfoil_retrieval.models.converting"]
        arguments = (it for pair in drafts.items() for it in pair)
        done = subprocess.run([*command, *arguments], capture_output=True, env=os.environ | {"HF_HUB_OFFLINE": "1"})
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise _unavailable(f"The models could not be converted. The cause: {cause}")
        for name, draft in drafts.items():
            draft.chmod(0o755)
            draft.rename(folders[name])


def _fetch(base: Base) -> None:
    try:
        if _missing_files(base):
            _download(base)
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise _unavailable(
            f"The model {base.repository} is not on this machine and could not be downloaded. Connect to the "
            "internet for the first start, or set HF_HOME to a copy of a model cache that holds it. "
            f"The cause: {cause}"
        ) from None


def _unavailable(message: str) -> Unavailable:
    return Unavailable(message, reason="MODEL_UNAVAILABLE")


def _download(base: Base) -> None:
    from huggingface_hub import snapshot_download

    print(f"Downloading the model {base.repository}. This happens once.", file=sys.stderr, flush=True)
    # A repository holds the same weights in several formats, ten times the size in all.
    wanted = ["*.json", "*.txt", "*.model", "model.safetensors"]
    snapshot_download(
        base.repository,
        revision=base.revision,
        allow_patterns=wanted,
        cache_dir=_cache(),
        tqdm_class=_progress_in_whole_lines(),
    )
    # Offline, the hub hands back whatever part of the model it has.
    if missing := _missing_files(base):
        raise FileNotFoundError(f"{missing[0]} is missing")


def _progress_in_whole_lines() -> Any:
    """The hub's own bars move the cursor about, which would garble the launcher's lines on the same terminal."""
    shown = 0.0

    class Lines(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.update(disable=False, file=io.StringIO())
            super().__init__(*args, **options)

        def display(self, *_: object, **__: object) -> None:
            nonlocal shown
            if self.unit == "B" and self.total and self.n >= shown + _BYTES_PER_LINE:
                shown = self.n
                print(f"  {self.n / 1e6:.0f} of {self.total / 1e6:.0f} MB", file=sys.stderr, flush=True)

    return Lines


def _missing_files(base: Base) -> list[str]:
    from huggingface_hub import try_to_load_from_cache

    found = {file: try_to_load_from_cache(base.repository, file, _cache(), base.revision) for file in _ESSENTIAL_FILES}
    return [file for file, path in found.items() if not isinstance(path, str)]


def _cache() -> str | None:
    return os.environ.get("SENTENCE_TRANSFORMERS_HOME")
