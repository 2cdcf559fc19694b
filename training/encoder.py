"""Teaches the encoder two things at once: what each word of a message is for, and which candidates lie near a query."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from counterfoil_orchestrator.domain.enquiry import Intent
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_orchestrator.replies.text.words import spelt, words
from counterfoil_orchestrator.replies.understand.asking import Mark, last_words
from counterfoil_retrieval.models.architecture import Encoder
from training.corpus import Message, Shop
from training.fitting import Step, batches, encoded, fit
from training.noise import mistyped, renumbered
from training.queries import Query, passage_text, queries_of

INTENTS = ["", *Intent]
"""A word has one of these, and the first is for none."""
TAGS = [*INTENTS, *Mark]

EPOCHS, RATE = 2, 1.3e-4
_SHARPNESS, _NO_ANSWER = 20, 0.45
"""Cosines are multiplied by the first. The second is the cosine that a candidate must beat to be the answer."""
_FIGURES_COUNT = 8
_JOINERS: Sequence[list[str]] = ([], [], ["and"], ["and"], ["also"], [",", "also"], ["oh", "and"])
_STAND_ALONE = {"spam", "foreign", "thanks", "unclear"}
_NOT_TO_BE_MISSED = {"complaint", "hurt", "change", "optout"}


@dataclass(frozen=True)
class Tagged:
    words: list[str]
    intents: list[int]
    marks: list[list[bool]]
    before: list[str]

    def joined(self, between: list[str], other: "Tagged") -> "Tagged":
        unmarked = [[False] * len(Mark)] * len(between)
        intents = self.intents + [0] * len(between) + other.intents
        return Tagged(self.words + between + other.words, intents, self.marks + unmarked + other.marks, self.before)

    def within(self, letter: "Tagged") -> "Tagged":
        """Between that one's greeting and sign-off."""
        asking = [at for at, it in enumerate(letter.intents) if it]
        opening, ending = letter.only(range(asking[0])), letter.only(range(asking[-1] + 1, len(letter.words)))
        return replace(opening.joined([], self).joined([], ending), before=self.before)

    def only(self, places: Sequence[int]) -> "Tagged":
        words, intents, marks = zip(*((self.words[at], self.intents[at], self.marks[at]) for at in places), strict=True)
        return Tagged(list(words), list(intents), list(marks), self.before)


def untrained() -> Encoder:
    return Encoder(len(TAGS))


def train(shops: Sequence[Shop], chance: random.Random) -> Encoder:
    model, steps = untrained(), list[Step]()
    for _ in range(EPOCHS):
        examples = [it for shop in shops for it in (*_varied(shop, chance), *_beside_a_question(shop, chance))]
        steps += (partial(_tagging_loss, model, it) for it in batches(examples, 32, _length, chance))
    others = [it for shop in shops for it in _searches(model, shop, chance)]
    for step in (*others, *_reminders(model, shops, chance)):
        steps.insert(chance.randrange(len(steps)), step)
    fit(model, steps, RATE, frozen=["word_embeddings"])
    return model


def tagged(message: Message) -> Tagged:
    found, intents, marks = words(Span.of(message.text)), [], []
    begun = set()
    for word in found:
        span = next((it for it in message.spans if it.start < word.end and word.start < it.end), None)
        within = [any(a < word.end and word.start < b for a, b in it) for it in (message.numbers, message.counts)]
        intents.append(INTENTS.index(span.label if span else ""))
        marks.append([bool(span) and id(span) not in begun, bool(span and span.leans), *within])
        begun.add(id(span))
    return Tagged([spelt(it.text) for it in found], intents, marks, last_words("".join(message.earlier[-1:])))


def _length(it: Tagged) -> int:
    return sum(1 + len(word) // 7 for word in (*it.words, *it.before))


def _varied(shop: Shop, chance: random.Random) -> Iterator[Tagged]:
    """People run messages together, sign them or not, drop the punctuation, write twice, and change the subject."""
    turns = [it.earlier[-1] for it in shop.messages if it.earlier]
    short = [it for it in shop.messages if _is_joinable(it) and len(it.text) < 60]
    letters = [it for it in map(tagged, shop.messages) if not (it.intents[0] or it.intents[-1]) and len(it.words) < 40]
    for message in shop.messages:
        example, draw = tagged(message), chance.random()
        is_plain = _is_joinable(message)
        if draw < 0.16 and len(example.words) < 20 and _STAND_ALONE.isdisjoint(_labels(message)):
            example = example.joined(chance.choice(_JOINERS), tagged(chance.choice(short)))
        elif is_plain and draw < 0.26:
            example = replace(example, before=last_words(chance.choice(turns)))
        elif len(message.earlier) > 1 and message.spans[0].label in ("quote", "status") and draw < 0.3:
            example = replace(example, before=last_words(message.earlier[-2]))
        elif is_plain and draw > 0.88 and len(example.words) < 16 and letters:
            example = example.within(chance.choice(letters))
        yield _as_typed(example, chance)


def _beside_a_question(shop: Shop, chance: random.Random) -> Iterator[Tagged]:
    """A plain "is it ready?" so sways the model that it would pass over a complaint or a change beside it.

    As much harmless chat goes beside one too, or any second sentence would be taken for a complaint.
    """
    short = [it for it in shop.messages if len(it.text) < 100]
    questions = [tagged(it) for it in short if len(it.text) < 45 and _labels(it) == {"status"} and not it.earlier]
    concerns = [tagged(it) for it in short if _labels(it) <= _NOT_TO_BE_MISSED and not it.earlier]
    chat = [it for message in shop.messages for it in _chat_in(message)]
    some = chance.sample(concerns, len(concerns) // 2)
    for other in (*some, *chance.choices(chat, k=len(some))) if questions and chat else ():
        first, second = chance.sample([other, chance.choice(questions)], 2)
        yield _as_typed(first.joined([], second), chance)


def _chat_in(message: Message) -> Iterator[Tagged]:
    """What a customer says around a question about their order, or by way of thanks, that asks for nothing."""
    if _labels(message) <= {"status", "balance", "thanks"}:
        example, idle = tagged(message), (0, INTENTS.index(Intent.THANKS))
        for is_chat, run in groupby(range(len(example.words)), lambda at: example.intents[at] in idle):
            if is_chat and 6 <= len(said := [example.words[at] for at in run]) <= 30:
                yield Tagged(said, [0] * len(said), [[False] * len(Mark)] * len(said), [])


def _labels(message: Message) -> set[str]:
    return {it.label for it in message.spans}


def _as_typed(example: Tagged, chance: random.Random) -> Tagged:
    if chance.random() < 0.15:
        kept = [at for at, it in enumerate(example.words) if it not in ".,?!" or example.marks[at][0]] or [0]
        example = example.only(kept)
    return replace(example, words=[renumbered(mistyped(it, chance), chance) for it in example.words])


def _is_joinable(message: Message) -> bool:
    return not message.earlier and _STAND_ALONE.isdisjoint(_labels(message))


def word_logits(model: Encoder, batch: Sequence[Tagged]) -> list[Tensor]:
    """For each message, a row for each word: the mean of its tokens'."""
    inputs = encoded(model, [it.words for it in batch], [it.before for it in batch], is_split_into_words=True)
    _, tokens = model(**inputs)
    found = []
    for row, example in enumerate(batch):
        owners = zip(inputs.word_ids(row), inputs.sequence_ids(row), strict=True)
        word_of = torch.tensor([word if part == 0 else -1 for word, part in owners])
        shares = (word_of == torch.arange(len(example.words))[:, None]).float()
        found.append(shares @ tokens[row] / shares.sum(1, keepdim=True).clamp(min=1))
    return found


def _tagging_loss(model: Encoder, batch: Sequence[Tagged]) -> Tensor:
    """A short message counts for nearly as much as a long one."""
    logits = torch.cat(word_logits(model, batch))
    weights = torch.tensor([len(it.words) ** -0.5 for it in batch for _ in it.words])
    intents = torch.tensor([intent for it in batch for intent in it.intents])
    marks = torch.tensor([marks for it in batch for marks in it.marks]).float()
    of_intents = cross_entropy(logits[:, : len(INTENTS)], intents, reduction="none")
    of_marks = binary_cross_entropy_with_logits(logits[:, len(INTENTS) :], marks, reduction="none")
    # Few words are figures, and which of them is the order decides the whole reply.
    is_a_figure = torch.tensor([bool(re.search(r"\d{3}", word)) for it in batch for word in it.words])
    of_numbers = of_marks[:, list(Mark).index(Mark.NUMBER)] * is_a_figure * _FIGURES_COUNT
    return ((of_intents + of_marks.sum(1) + of_numbers) * weights).sum() / weights.sum()


def _searches(model: Encoder, shop: Shop, chance: random.Random) -> Iterator[Step]:
    queries = list(queries_of(shop, chance))
    chance.shuffle(queries)
    for_rows = [it for it in queries if it.span.label == "quote" and not shop.passages.keys() & it.span.answers]
    for_passages = [it for it in queries if it not in for_rows]
    for batch in _evenly(for_passages, 44):
        passages = {key: " ".join(passage_text(shop, key, chance)) for key in shop.passages}
        yield partial(_search_loss, model, batch, passages)
    for batch in _evenly(for_rows, 44):
        yield partial(_search_loss, model, batch, shop.rows)


def _reminders(model: Encoder, shops: Sequence[Shop], chance: random.Random) -> Iterator[Step]:
    """Vectors drift towards the few intents, and a shop's own routes need the general meaning that they had."""
    start, texts = untrained().eval(), [it.text for shop in shops for it in shop.messages if len(it.text) < 120]

    def loss(batch: Sequence[str]) -> Tensor:
        with torch.no_grad():
            before = vectors(start, batch)
        return _SHARPNESS / 4 * (1 - (vectors(model, batch) * before).sum(1)).mean()

    return (partial(loss, it) for it in batches(chance.sample(texts, len(texts) // 4), 24, len, chance))


def _evenly(queries: list[Query], size: int) -> Iterator[list[Query]]:
    count = max(round(len(queries) / size), 1)
    return (queries[at::count] for at in range(count))


def _search_loss(model: Encoder, queries: Sequence[Query], candidates: dict[str, str]) -> Tensor:
    asked, offered = vectors(model, [it.text for it in queries]), vectors(model, list(candidates.values()))
    cosines = torch.cat([asked @ offered.T, torch.full((len(queries), 1), _NO_ANSWER)], 1)
    right = [[key in it.span.answers for key in candidates] for it in queries]
    wanted = torch.tensor([[*row, not any(row)] for row in right])
    return -(cosines * _SHARPNESS).log_softmax(1).masked_fill(~wanted, -1e4).logsumexp(1).mean()


def vectors(model: Encoder, texts: Sequence[str]) -> Tensor:
    order = sorted(range(len(texts)), key=lambda at: len(texts[at]))
    groups = (order[start : start + 12] for start in range(0, len(order), 12))
    found = torch.cat([model(**encoded(model, [texts[at] for at in it]))[0] for it in groups])
    return found[torch.tensor(order).argsort()]
