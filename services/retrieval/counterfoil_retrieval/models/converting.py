"""`python -m counterfoil_retrieval.models.converting NAME FOLDER ...`: turns sentence-transformers models into ONNX.

The weights are the same, in full precision. ONNX Runtime runs them about three times as fast as PyTorch does, and a
service that never imports PyTorch starts seconds sooner. This is a process of its own so that the service never has to.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

from counterfoil_retrieval.models.network import GRAPH, LABELS, TOKENIZER, VOCABULARY, Network
from counterfoil_retrieval.pinned_models import REVISIONS

_TRACED_ON = ["Are my boots ready?", "No."]
_CHECKED_ON = ["Heels are guaranteed for six months. " * 8, "Thanks", "Do you repair zips on leather bags?"]


class _OneOutput(torch.nn.Module):
    def __init__(self, model: torch.nn.Module, inputs: list[str], output: str) -> None:
        super().__init__()
        self._model = model
        self._inputs = inputs
        self._output = output

    def forward(self, *tensors: torch.Tensor) -> Any:
        return self._model(dict(zip(self._inputs, tensors, strict=True)))[self._output]


def convert(name: str, folder: Path) -> None:
    reads_pairs = name.startswith("cross-encoder/")
    kind = CrossEncoder if reads_pairs else SentenceTransformer
    model: Any = kind(name, revision=REVISIONS[name], device="cpu", local_files_only=True)
    sample = model.tokenizer(_TRACED_ON, padding=True, return_tensors="pt")
    inputs = list(sample)
    whole = _OneOutput(model, inputs, "scores" if reads_pairs else "sentence_embedding").eval()
    axes = {it: {0: "texts", 1: "tokens"} for it in inputs}
    # The newer exporter gives the same results, and takes four times as long.
    torch.onnx.export(
        whole, tuple(sample.values()), folder / GRAPH, input_names=inputs, dynamic_axes=axes, dynamo=False
    )

    expected = whole(*model.tokenizer(_CHECKED_ON, padding=True, return_tensors="pt").values()).detach().numpy()
    tokenizer = model.tokenizer.backend_tokenizer
    tokenizer.enable_truncation(model.max_seq_length)
    tokenizer.save(str(folder / TOKENIZER))
    if reads_pairs:
        (folder / LABELS).write_text(json.dumps(model.config.label2id))
    else:
        np.save(folder / VOCABULARY, model[0].auto_model.get_input_embeddings().weight.detach().numpy())
    # Tracing follows one path through the model's code, and could fix a shape without saying so.
    if not np.allclose(Network(folder).run(_CHECKED_ON), expected, atol=1e-3):
        raise ValueError(f"The converted {name} does not give the same results.")


if __name__ == "__main__":
    for name, folder in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
        convert(name, Path(folder))
