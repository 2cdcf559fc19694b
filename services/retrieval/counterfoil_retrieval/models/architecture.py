"""The three local models in PyTorch. Only training and the conversion to ONNX import this.

Each is a pretrained model with small heads, and gives two outputs: one for the whole text and one for each token.
"""

from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from torch import Tensor, nn

from counterfoil_retrieval.pinned_models import BASES

_STEP = 0.4
"""A weight's change is kept to this share of its matrix's typical change, which takes about three bits."""
_SMALL = 20_000
"""A tensor with fewer weights is kept as it is."""


class Model(nn.Module):
    name: ClassVar[str]
    window: ClassVar[int]
    """In tokens."""
    tokenizer: Any

    def learn(self, file: Path) -> None:
        """Adds what `keep` wrote."""
        with np.load(file) as kept, torch.no_grad():
            for name, weights in self.named_parameters():
                if name in kept:
                    weights.add_(torch.from_numpy(kept[name] * kept.get(f"{name}.step", np.float32(1))))

    def keep(self, start: "Model", file: Path) -> None:
        """Writes how it differs from `start`, which is untrained."""
        kept: dict[str, Any] = {}
        for (name, weights), before in zip(self.named_parameters(), start.parameters(), strict=True):
            change = (weights - before).detach().numpy()
            if change.any() and change.size < _SMALL:
                kept[name] = change
            elif change.any():
                kept[f"{name}.step"] = step = max(_STEP * change.std(), np.abs(change).max() / 127)
                kept[name] = np.round(change / step).astype(np.int8)
        np.savez_compressed(file, **kept)


class Encoder(Model):
    """A text's meaning as a vector, and for each token the log-odds of each tag."""

    name, window = "encoder", 256

    def __init__(self, tags: int) -> None:
        super().__init__()
        pretrained = _pretrained(SentenceTransformer, self.name)
        self.body, self.tokenizer = pretrained[0].auto_model, pretrained.tokenizer
        self.head = _blank(self.body.config.hidden_size, tags)

    def forward(self, input_ids: Tensor, token_type_ids: Tensor, attention_mask: Tensor) -> tuple[Tensor, Tensor]:
        tokens = self.body(input_ids, token_type_ids=token_type_ids, attention_mask=attention_mask).last_hidden_state
        return nn.functional.normalize((tokens * attention_mask[..., None]).sum(1)), self.head(tokens)


class Matcher(Model):
    """For a query and a candidate, the log-odds of each verdict, and of each token's being worth quoting.

    The verdicts are no, yes, the item is not given, and the work is not given.
    """

    name, window = "matcher", 384

    def __init__(self) -> None:
        super().__init__()
        pretrained = _pretrained(CrossEncoder, self.name)
        self.body, self.relevance, self.tokenizer = (
            pretrained.model.bert,
            pretrained.model.classifier,
            pretrained.tokenizer,
        )
        size = self.body.config.hidden_size
        self.head_shared, self.head_verdicts, self.head_quoted = _blank(1, size), _blank(size, 3), _blank(size, 1)

    def forward(self, input_ids: Tensor, token_type_ids: Tensor, attention_mask: Tensor) -> tuple[Tensor, Tensor]:
        # A small model is slow to learn that "13 Pro" is not "13". It is told which tokens the other text has too.
        same = (input_ids[:, :, None] == input_ids[:, None]) & (token_type_ids[:, :, None] != token_type_ids[:, None])
        shared = (same * attention_mask[:, None]).sum(2, keepdim=True).clamp(max=1).float()
        embedded = self.body.embeddings.word_embeddings(input_ids) + self.head_shared(shared) / 10
        read = self.body(inputs_embeds=embedded, token_type_ids=token_type_ids, attention_mask=attention_mask)
        relevance = self.relevance(read.pooler_output) / 3
        verdicts = relevance + self.head_verdicts(read.last_hidden_state[:, 0])
        return torch.cat([torch.zeros_like(relevance), verdicts], 1), self.head_quoted(read.last_hidden_state)


class Checker(Model):
    """For a premise and a statement, the log-odds that the second follows, is left open, or is contradicted."""

    name, window = "checker", 512

    def __init__(self) -> None:
        super().__init__()
        pretrained = _pretrained(CrossEncoder, self.name)
        self.body, self.tokenizer = pretrained.model, pretrained.tokenizer
        self._columns = [self.body.config.label2id[it] for it in ("entailment", "neutral", "contradiction")]

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> tuple[Tensor]:
        return (self.body(input_ids, attention_mask=attention_mask).logits[:, self._columns],)


def _pretrained(kind: Any, name: str) -> Any:
    return kind(BASES[name].repository, revision=BASES[name].revision, device="cpu")


def _blank(inputs: int, outputs: int) -> nn.Linear:
    """All zeros, so that a head's difference from its start is the head itself."""
    head = nn.Linear(inputs, outputs)
    for it in head.parameters():
        nn.init.zeros_(it)
    return head
