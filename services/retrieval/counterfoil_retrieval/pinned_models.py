"""The pretrained models that the local reader starts from. What it learned is a difference from these very weights."""

from typing import NamedTuple


class Base(NamedTuple):
    repository: str
    revision: str


BASES = {
    "encoder": Base("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"),
    "matcher": Base("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"),
    "checker": Base("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24"),
}
