"""`python -m training [MODEL ...]`: trains the local models from the corpus, and keeps what they learned."""

import json
import sys
from collections.abc import Sequence

from counterfoil_retrieval.models.learned import MANIFEST, digest_of_file, weights_of
from training import encoder
from training.corpus import digest_for, read_corpus
from training.recipes import RECIPES, trained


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
