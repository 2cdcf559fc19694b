"""`python -m training.curve SIZE ...`: trains on that many shops, and plots how well the held-out ones are then read.

The last point is of the weights that are kept, which learned from the whole corpus.
"""

import random
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from counterfoil_retrieval.models.architecture import Model
from counterfoil_retrieval.models.learned import weights_of
from training import measure
from training.corpus import HELD_OUT, read_corpus
from training.recipes import RECIPES, SEED, trained

PLOT = Path(__file__).parents[1] / "docs" / "corpus-size.png"


def kept(name: str) -> Model:
    model: Model = RECIPES[name].untrained().eval()
    model.learn(weights_of(name))
    return model


def draw(points: Mapping[int, measure.Figures]) -> None:
    figure = Figure(figsize=(8, 4), layout="constrained")
    axes = figure.subplots()
    for name in next(iter(points.values())):
        axes.plot(list(points), [it[name] for it in points.values()], marker="o", label=name)
    axes.set(xscale="log", xlabel="Examples trained on", ylabel="At the held-out shops")
    axes.set_xticks(list(points), [f"{it:,}" for it in points])
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(PLOT, dpi=100)


def main(sizes: Sequence[int]) -> None:
    shops, held_out, points = read_corpus(), read_corpus(HELD_OUT), {}
    random.Random(SEED).shuffle(shops)
    for some in (*(shops[:it] for it in sorted(sizes)), shops):
        figures: measure.Figures = {}
        for name in RECIPES:
            figures |= measure.OF[name](kept(name) if some is shops else trained(name, some), held_out)
        examples = sum(it.examples for it in some)
        points[examples] = figures
        print(f"{len(some)} shops, {examples} examples:", {key: round(it, 3) for key, it in figures.items()})
    draw(points)


if __name__ == "__main__":
    main([int(it) for it in sys.argv[1:]])
