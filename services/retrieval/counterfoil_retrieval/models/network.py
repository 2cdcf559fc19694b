"""Runs one converted model, on one core."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"
VOCABULARY = "vocabulary.npy"

_PARTS = {"input_ids": "ids", "token_type_ids": "type_ids", "attention_mask": "attention_mask"}

Row = str | tuple[str, str] | tuple[tuple[str, ...], tuple[str, ...]]
"""A text, two texts, or the words of two."""


class Output(NamedTuple):
    encoding: Encoding
    whole: NDArray[np.float32]
    tokens: NDArray[np.float32]
    """A row for each token, if the model gives one."""


class Network:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._pad_id = (self.tokenizer.padding or {})["pad_id"]
        self.tokenizer.no_padding()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # An arena would keep, for good, as much memory as the largest batch has needed.
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, providers=["CPUExecutionProvider"])
        self._inputs = [it.name for it in self._session.get_inputs()]

    def run(self, rows: Sequence[Row]) -> list[Output]:
        """What does not fit the model's window is not read."""
        texts = ((row, None) if isinstance(row, str) else row for row in rows)
        encodings = [self.tokenizer.encode(one, other, isinstance(one, tuple)) for one, other in texts]
        longest = max(map(len, encodings))
        for encoding in encodings:
            encoding.pad(longest, pad_id=self._pad_id)
        feed = {name: np.array([getattr(it, _PARTS[name]) for it in encodings], np.int64) for name in self._inputs}
        outputs = self._session.run(None, feed)
        return list(map(Output, encodings, outputs[0], outputs[-1]))
