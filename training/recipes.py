"""How each model is trained. The same corpus gives the same weights on the same machine."""

import random
from collections.abc import Sequence

import torch

from counterfoil_retrieval.models.architecture import Model
from training import checker, encoder, matcher
from training.corpus import Shop

SEED = 1
RECIPES = {"encoder": encoder, "matcher": matcher, "checker": checker}


def trained(name: str, shops: Sequence[Shop]) -> Model:
    torch.manual_seed(SEED)
    model: Model = RECIPES[name].train(shops, random.Random(SEED))
    return model
