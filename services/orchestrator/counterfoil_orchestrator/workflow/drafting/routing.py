"""Routes messages with the built-in examples and the shop's own, and keeps what is learnt from them."""

import hashlib
import json
import threading
import zipfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np

from counterfoil_orchestrator.domain.enquiry import Input, Need
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies.own_routes.claiming import claimed, examples_of, with_routes
from counterfoil_orchestrator.replies.routing import find_needs
from counterfoil_orchestrator.replies.routing.classifier import VERSION, Classifier, Guess, Learnt
from counterfoil_orchestrator.replies.routing.opt_outs import may_be_opt_out
from counterfoil_orchestrator.replies.routing.training import Example, with_built_in
from counterfoil_orchestrator.workflow.shop_files.examples import read_examples
from counterfoil_orchestrator.workflow.shop_files.route_files import Routes, each_once
from counterfoil_service.environment import state_folder

# Two classifiers, so that the examples of a shop's routes cannot change how the built-in routes read a message.
_USUAL, _WITH_ROUTES = "routing", "routing-own"


class Routing:
    def __init__(self, folder: Path, retrieval: RetrievalGateway, routes: Routes | None = None) -> None:
        self._folder = folder
        self._retrieval = retrieval
        self._learning = threading.Lock()
        self._current: dict[str, tuple[list[Example], Learnt]] = {}
        self._routes = routes or {}
        self._of_routes = [(text, it.name) for it, text, flaw in examples_of(each_once(self._routes)) if not flaw]

    def needs(self, branch: str, text: str) -> tuple[Need, ...]:
        """What one message asks for. May raise `Unavailable`, unless the rules explain all of it."""
        needs = find_needs(text, partial(self._guess, branch, _USUAL))
        names = [name for name, it in self._routes.get(branch, {}).items() if it.declared.examples]
        return claimed(text, needs, names, partial(self._guess, branch, _WITH_ROUTES)) if names else needs

    def may_be_opt_out(self, branch: str, message: Input) -> bool:
        """May raise `Unavailable`, unless the rules explain all of it."""
        return may_be_opt_out(message, partial(self._guess, branch, _USUAL))

    def prepare(self, branch: str) -> None:
        """Learn now, so that no message has to wait for it. May raise `Unavailable`."""
        self._learnt(branch, _USUAL)
        if self._of_routes:
            self._learnt(branch, _WITH_ROUTES)

    def _guess(self, branch: str, lesson: str, texts: Sequence[str]) -> list[Guess]:
        return Classifier(self._learnt(branch, lesson), partial(self._retrieval.embed, branch)).guess(texts)

    def _learnt(self, branch: str, lesson: str) -> Learnt:
        """All branches share it. The branch is only what retrieval needs to be called for."""
        with self._learning:
            own, _ = read_examples(self._folder)
            if lesson not in self._current or self._current[lesson][0] != own:
                examples = with_built_in(own) if lesson == _USUAL else with_routes(own, self._of_routes)
                self._current[lesson] = own, self._recall_or_learn(branch, lesson, examples)
            return self._current[lesson][1]

    def _recall_or_learn(self, branch: str, lesson: str, examples: list[Example]) -> Learnt:
        digest = hashlib.sha256(json.dumps([VERSION, self._retrieval.embedding_model(branch), examples]).encode())
        file = state_folder(self._folder, "orchestrator") / f"{lesson}-{digest.hexdigest()[:32]}.npz"
        try:
            with file.open("rb") as stream, np.load(stream, allow_pickle=False) as arrays:
                return Learnt(**arrays)
        except (OSError, EOFError, ValueError, zipfile.BadZipFile):
            learnt = Classifier.learn(examples, partial(self._retrieval.embed, branch)).learnt
        _keep(learnt, lesson, file)
        return learnt


def _keep(learnt: Learnt, lesson: str, file: Path) -> None:
    for outdated in file.parent.glob(f"{lesson}-{'?' * 32}.npz"):
        outdated.unlink(missing_ok=True)
    with NamedTemporaryFile(dir=file.parent, delete=False) as draft:
        np.savez_compressed(draft, **learnt.arrays())
    Path(draft.name).replace(file)
