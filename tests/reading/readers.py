"""The local reader, on the real model or on tags that a test has marked in its messages."""

import re
from datetime import timedelta
from pathlib import Path

import numpy as np

from counterfoil_orchestrator.domain.conversation import SendStatus, Turn, TurnKind
from counterfoil_orchestrator.domain.enquiry import Input, Intent
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import spelt, words
from counterfoil_orchestrator.replies.understand.asking import Mark
from counterfoil_orchestrator.replies.understand.reading import LocalReader
from tests.replies.situations import CLERK, NOW, settings
from tests.support import models

_NEED = re.compile(r"\[(\w+)(\+?)(?: (\w+)=([\d.]+))?: ([^\]]*)\]")
_MARKED = re.compile(r"\{([^}~]*)(?:~([\d.]+))?\}|<([^>]*)>")
_NEVER = 1e-6


def with_formats(*formats):
    it = settings()
    return it.model_copy(update={"orders": it.orders.model_copy(update={"id_formats": formats})}) if formats else it


def labelled(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.replace("\\n", "\n").split(" | ", 1) for line in lines if not line.startswith("#")]


def read(*messages, after="", formats=(), tag=models.tag, not_found=()):
    """Each message is its text, or an `Input`'s fields. `after` is what the shop last sent."""
    fields = ({"text": it} if isinstance(it, str) else it for it in messages)
    inputs = [Input(version, NOW, **it) for version, it in enumerate(fields, 1)]
    sent = Turn("task", TurnKind.REPLY, NOW - timedelta(hours=1), CLERK, after, status=SendStatus.DELIVERED)
    return LocalReader(with_formats(*formats), tag).read(inputs, [sent] if after else [], not_found)


def routes(reading):
    return [it.route for it in reading.needs]


def read_marked(*messages, together="", **more):
    """As the corpus marks them: `[status: is {73120} done?]`, with `+` if it leans and `<both>` for a count.

    `[status complaint=0.4: …]` gives a second intent a chance, and `{73120~0.6}` does so for a number. `none` is the
    intent of no need. `together` is how some of the messages are read when they are put side by side.
    """
    tagger = MarkedTagger()
    fields = [{"text": it} if isinstance(it, str) else it for it in messages]
    plain = [it | {key: tagger.learn(it[key]) for key in ("text", "subject") if key in it} for it in fields]
    tagger.learn(together)
    return read(*plain, tag=tagger, **more)


class MarkedTagger:
    """Stands where the call to retrieval does, so that what code makes of the odds can be tested exactly."""

    def __init__(self):
        self._known = {}

    def learn(self, marked):
        """Returns the text without its marks."""
        text, tags, done = "", [], 0
        for need in [*_NEED.finditer(marked), None]:
            around = _tagged(marked[done : need and need.start()], {"": 1.0})
            own = _tagged(need[5], _chances(need), begins=True) if need else ("", [])
            text, tags, done = text + around[0] + own[0], [*tags, *around[1], *own[1]], need and need.end()
        if tags:
            self._known[tuple(spelt(it.text) for it in words(Span.of(text)))] = tags
        return text

    def __call__(self, messages):
        return [
            {name: np.array([_log_odds(name, word) for word in tags]) for name in ("", *Intent, *Mark)}
            for tags in (self._tags(tuple(it)) for it, _ in messages)
        ]

    def _tags(self, given):
        if not given:
            return []
        first = max((it for it in self._known if given[: len(it)] == it), key=len)
        return [*self._known[first], *self._tags(given[len(first) :])]


def _chances(need):
    intent, leans, rival, chance = need.groups()[:4]
    chances = {intent.replace("none", ""): 1 - float(chance or 0), Mark.LEANS: float(bool(leans))}
    return chances | ({rival: float(chance)} if rival else {})


def _tagged(marked, chances, begins=False):
    text, marks, done = "", [], 0
    for it in _MARKED.finditer(marked):
        text += marked[done : it.start()]
        mark = {Mark.COUNT: 1.0} if it[3] else {Mark.NUMBER: float(it[2] or 1)}
        marks.append((len(text), len(text := text + (it[1] or it[3])), mark))
        done = it.end()
    text += marked[done:]
    tags = [
        chances
        | {Mark.BEGINS: float(begins and not at)}
        | next((mark for start, end, mark in marks if start <= word.start < end), {})
        for at, word in enumerate(words(Span.of(text)))
    ]
    return text, tags


def _log_odds(name, chances):
    chance = np.clip(chances.get(name, 0), _NEVER, 1 - _NEVER)
    return np.log(chance / (1 - chance) if isinstance(name, Mark) else chance)
