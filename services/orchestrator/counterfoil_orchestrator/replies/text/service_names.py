"""Which services a text names, by exact comparison with the price list's own words.

A name's model is its first figure with the words that vary it: the "13 Pro Max" of "iPhone 13 Pro Max screen".
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from counterfoil_orchestrator.replies.text.spans import fold, phrases
from counterfoil_orchestrator.replies.text.words import LISTS, any_of, stem, stems

_MODEL_WORDS = re.compile(any_of("model_words"))
_BEFORE_AN_ENDING = re.compile(rf"(?<=\d) (?={any_of('model_endings')}\b)")
_GRADES = phrases(any_of("grades"))
_GRAMMAR = frozenset(LISTS["articles"])

_AMOUNTS = re.compile(
    r"[$£€¥] ?[\d,.]*\d|(?:plus )?[\d.]+ ?%|for \d+(?=[,.]|$)|\b\d+ (?:working )?(?:day|week|hour|minute)s?"
    r"|, plus\b|plus (?=tax|vat|[ghpq]st)"
)
"""Their figures are no model's, and their "plus" is not that of "iPhone 8 Plus"."""
_TOKEN = re.compile(r"[a-z]{4,}(?=\d)|\d+(?=(?:st|nd|rd|th)\b)|\d+\.\d+|[^\W_]+(?:'s)?|[/.!?\n░]")
_GOES_WITHOUT_SAYING = stems("repair replacement replace st nd rd th gen generation")


@dataclass(frozen=True)
class Model:
    marks: frozenset[str]
    family: str
    """The word before it, such as "iphone"."""


@dataclass(frozen=True)
class _Name:
    models: tuple[Model, ...]
    """Several for "iPhone 12 / 12 Pro", and none for "Watch battery"."""
    words: frozenset[str]
    work: tuple[str, ...]
    """The words that are left without the model and what is in brackets. The last is what it is about."""


class ServiceNames:
    def __init__(self, names: tuple[str, ...]) -> None:
        self._variants = set(_variants_in({tuple(_tokens(it)) for it in names}))
        self._names = {it: self._read(it) for it in names}
        models = {model for it in self._names.values() for model in it.models}
        self._marks = {it.marks for it in models}
        self._families = {it.family for it in models} - {""}
        self._by_last_word: dict[str, list[str]] = defaultdict(list)
        for name, read in self._names.items():
            self._by_last_word["".join(read.work[-1:])].append(name)

    def models_in(self, text: str) -> list[Model]:
        """Listed or not. A figure that is like none of the list's and follows no family is a quantity or a time."""
        return [
            it
            for it in self._runs(_tokens(text))
            if it.marks in self._marks or it.family in self._families or 0 < len(self._varying(it)) < len(it.marks)
        ]

    def is_for_the_model_in(self, name: str, text: str) -> bool:
        """As "iPhone 13 screen" is not in "13 Pro", or in "an iPhone 13. Sorry, it's the Pro"."""
        models, said = self._names[name].models, list(self._runs(_tokens(text)))
        strays = [it.marks for it in said if self._varying(it) == it.marks]
        is_varied = any(it.marks | stray in self._marks - {it.marks} for it in models for stray in strays)
        if any(it.family for it in models):  # a Redmi 13 is no iPhone 13
            said = [it for it in said if not it.family or it.family in self._names[name].words]
        return self._fits(name, said) and not is_varied

    def is_for_another_model(self, name: str, text: str) -> bool:
        """Or for no stated grade of part, where the text asks for one."""
        lacks_the_grade = bool(_GRADES.search(fold(text))) and not _GRADES.search(fold(name))
        return lacks_the_grade or (bool(said := self.models_in(text)) and not self._fits(name, said))

    def agree(self, one: str, other: str) -> bool:
        """Both have the same figures, and the same of the list's words."""
        differing = words_in(one) ^ words_in(other)
        return not any(
            self._is_mark(word) or any(word in it.words for it in self._names.values()) for word in differing
        )

    def named_in(self, clause: str, context: str) -> list[str]:
        """The clause names the work, and `context` the model or the garment if the clause does not."""
        own, models = words_in(clause), self.models_in(clause) or self.models_in(context)
        said = own | words_in(context)
        near = {it: self._names[it] for word in own for it in self._by_last_word.get(word, ())}
        near = {name: it for name, it in near.items() if self._fits(name, models)}
        near = {name: it for name, it in near.items() if 2 * len(said.intersection(it.work)) >= len(it.work)}
        # A screen protector is no screen.
        pairs = set(pairwise(map(_stem, _tokens(clause))))
        leading = {it.work[-2] for it in near.values() if it.work[-2:] in pairs}
        shared = {name: it.words & said for name, it in near.items() if it.work[-1] not in leading}
        best = [name for name, mine in shared.items() if not any(mine < theirs for theirs in shared.values())]
        tied = {name: [it for it in best if shared[it] == shared[name]] for name in best}
        return sorted(it for it in best if tied[it] == [it] or near[it].words <= said)

    def _fits(self, name: str, said: Sequence[Model]) -> bool:
        read = self._names[name]
        possible = [it.marks for it in said if it.family not in self._families - read.words]
        return not read.models or any(it.marks in possible for it in read.models)

    def _read(self, name: str) -> _Name:
        models: list[Model] = []
        for part in re.split(r"/|,| or ", name):
            if model := next(self._runs(_tokens(part)), None):
                # In "SE (2020/2022)" the second is an SE too, but in "12 Pro / 13" the second is no Pro.
                before = re.split(r"\d", fold(name))[0] if part.lstrip()[:1].isdigit() else ""
                models.append(Model(model.marks | set(filter(self._is_mark, _tokens(before))), model.family))
        of_models = {word for it in models for word in (*map(_stem, it.marks), it.family)}
        words = map(_stem, _tokens(re.sub(r"\(.*?\)", "", name)))
        work = [it for it in words if it.isalnum() and it not in _GRAMMAR and it not in of_models]
        kept = [it for it in work if it not in _GOES_WITHOUT_SAYING] or work
        return _Name(tuple(models), words_in(name), tuple(kept))

    def _runs(self, tokens: list[str]) -> Iterator[Model]:
        before = ""
        for is_model, group in groupby(tokens, self._is_mark):
            run = list(group)
            if is_model:
                yield Model(frozenset(run), before)
            before = stem(run[-1]) if run[-1].isalpha() and stem(run[-1]) not in _GRAMMAR else ""

    def _is_mark(self, token: str) -> bool:
        return _has_a_figure(token) or token in self._variants or bool(_MODEL_WORDS.fullmatch(token))

    def _varying(self, model: Model) -> frozenset[str]:
        return frozenset(it for it in model.marks if not _has_a_figure(it))


service_names = lru_cache(maxsize=16)(ServiceNames)


def words_in(text: str) -> frozenset[str]:
    return frozenset(_stem(it) for it in _tokens(text) if it[0].isalnum()) - _GRAMMAR


def _tokens(text: str) -> list[str]:
    plain = _BEFORE_AN_ENDING.sub("", _AMOUNTS.sub(".", fold(text)))
    return _TOKEN.findall(re.sub(r"(?<=\d)\+", " plus ", plain))


def _stem(token: str) -> str:
    return token if _has_a_figure(token) else stem(token)


def _has_a_figure(token: str) -> bool:
    return any(map(str.isdigit, token))


def _variants_in(names: set[tuple[str, ...]]) -> Iterator[str]:
    """Each word after a figure without which its name would be another's, like the "XL" of "Pixel 9 XL screen"."""
    for name in names:
        for place in range(1, len(name) - 1):
            if _has_a_figure(name[place - 1]) and (*name[:place], *name[place + 1 :]) in names:
                yield name[place]
