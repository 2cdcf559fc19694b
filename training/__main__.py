"""`python -m training [MODEL ...]`: trains the local models from the corpus, and keeps what they learned."""

import json
import random
import sys
from collections.abc import Sequence

import torch

from counterfoil_retrieval.models.architecture import Model
from counterfoil_retrieval.models.learned import MANIFEST, digest_of_file, weights_of
from training import checker, encoder, matcher
from training.corpus import Shop, digest_for, read_corpus

SEED = 1
RECIPES = {"encoder": encoder, "matcher": matcher, "checker": checker}


def trained(name: str, shops: Sequence[Shop]) -> Model:
    torch.manual_seed(SEED)
    model: Model = RECIPES[name].train(shops, random.Random(SEED))
    return model


def main(names: Sequence[str]) -> None:
    shops = read_corpus()
    for name in names or RECIPES:
        trained(name, shops).keep(RECIPES[name].untrained(), weights_of(name))
        manifest = json.loads(MANIFEST.read_text())
        manifest[name] = {"corpus": digest_for(name, shops), "weights": digest_of_file(weights_of(name))}
        manifest["encoder"]["tags"] = encoder.TAGS
        MANIFEST.write_text(json.dumps(manifest, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
