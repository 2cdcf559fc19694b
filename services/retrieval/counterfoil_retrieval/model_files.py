"""Gets a pretrained model from this machine's cache, or else downloads it."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from tqdm import tqdm

from counterfoil.errors import Unavailable

Model = TypeVar("Model")

_ESSENTIAL_FILES = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
_BYTES_PER_LINE = 25_000_000


def prepare_libraries() -> None:
    """Call before importing sentence-transformers, which reads some of these settings as it is imported."""
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    # The hub's telemetry makes a request of its own, even when it is asked for local files only.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # These take seconds to import, which a mistake in the shop folder should not have to wait for.
    import torch
    from transformers.utils import logging as transformers_logging

    torch.set_num_threads(1)
    transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]


def fetch(name: str) -> None:
    """Download the model unless its files are here, without loading it. Raises `Unavailable` if it cannot be had."""
    if _missing_files(name):
        with _explained(name):
            _download(name)


def load(name: str, model_class: Callable[..., Model]) -> Model:
    """From the cache without touching the network, or else downloaded. Raises `Unavailable` if it cannot be had."""
    with suppress(Exception):  # An interrupted download fails in a different way for each file that it lacks.
        return model_class(name, device="cpu", local_files_only=True)
    with _explained(name):
        _download(name)
        return model_class(name, device="cpu", local_files_only=True)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise Unavailable(
            f"The model {name} is not on this machine and could not be downloaded. Connect to the internet for the "
            f"first start, or set HF_HOME to a copy of a model cache that holds it. The cause: {cause}",
            reason="MODEL_UNAVAILABLE",
        ) from None


def _download(name: str) -> None:
    from huggingface_hub import snapshot_download

    print(f"Downloading the model {name}. This happens once.", file=sys.stderr, flush=True)
    # A repository holds the same weights in several formats, ten times the size in all.
    wanted = ["*.json", "*.txt", "*.model", "model.safetensors"]
    snapshot_download(name, allow_patterns=wanted, cache_dir=_cache(), tqdm_class=_progress_in_whole_lines())
    # Offline, the hub hands back whatever part of the model it has.
    if missing := _missing_files(name):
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


def _missing_files(name: str) -> list[str]:
    from huggingface_hub import try_to_load_from_cache

    return [file for file in _ESSENTIAL_FILES if not isinstance(try_to_load_from_cache(name, file, _cache()), str)]


def _cache() -> str | None:
    return os.environ.get("SENTENCE_TRANSFORMERS_HOME")
