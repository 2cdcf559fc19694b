"""`python -m counterfoil_retrieval.models.converting NAME FOLDER ...`: adds what each model learned, and writes ONNX.

ONNX Runtime runs them about three times as fast as PyTorch does, and a service that never imports PyTorch starts
seconds sooner. This is a process of its own so that the service never has to.
"""

import sys
from inspect import signature
from pathlib import Path

import numpy as np
import torch

from counterfoil_retrieval.models.architecture import Checker, Encoder, Matcher, Model
from counterfoil_retrieval.models.learned import tags, weights_of
from counterfoil_retrieval.models.network import GRAPH, TOKENIZER, VOCABULARY, Network

_TRACED_ON = [("Are my boots ready?", "Your boots are."), ("No.", "Yes.")]
_CHECKED_ON = [("Heels are guaranteed for six months. " * 8, "Heels?"), ("Thanks", "Do you repair zips on bags?")]


def trained(name: str) -> Model:
    model = Encoder(len(tags())) if name == Encoder.name else Matcher() if name == Matcher.name else Checker()
    model.learn(weights_of(name))
    return model.eval()


def convert(name: str, folder: Path) -> None:
    model = trained(name)
    inputs = list(signature(model.forward).parameters)

    def tensors(pairs: list[tuple[str, str]]) -> tuple[torch.Tensor, ...]:
        encoded = model.tokenizer(pairs, padding=True, return_tensors="pt")
        return tuple(encoded[it] for it in inputs)

    axes = {it: {0: "texts", 1: "tokens"} for it in inputs}
    # The newer exporter gives the same results, and takes four times as long.
    torch.onnx.export(model, tensors(_TRACED_ON), folder / GRAPH, input_names=inputs, dynamic_axes=axes, dynamo=False)

    expected = model(*tensors(_CHECKED_ON))[0].detach().numpy()
    tokenizer = model.tokenizer.backend_tokenizer
    tokenizer.enable_truncation(model.window)
    tokenizer.save(str(folder / TOKENIZER))
    if isinstance(model, Encoder):
        np.save(folder / VOCABULARY, model.body.get_input_embeddings().weight.detach().numpy())
    # Tracing follows one path through the model's code, and could fix a shape without saying so.
    if not np.allclose([it.whole for it in Network(folder).run(_CHECKED_ON)], expected, atol=1e-3):
        raise ValueError(f"The converted {name} does not give the same results.")


if __name__ == "__main__":
    for name, folder in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
        convert(name, Path(folder))
