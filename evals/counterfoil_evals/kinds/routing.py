"""Whether the classifier of a shop's own examples tells a suite's routes apart, and knows when none applies."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import BaseModel

from counterfoil.errors import Invalid
from counterfoil_evals.outcome import Outcome, Verdict, progress, share
from counterfoil_evals.suite_files import NotBlank, chosen, read_rows
from counterfoil_orchestrator.replies.understand import thresholds
from counterfoil_orchestrator.replies.understand.classifier import Classifier
from counterfoil_orchestrator.replies.understand.examples import with_name
from counterfoil_retrieval.models import Encoder

MEASURES = {
    "in-scope": "of the messages that have a route get it as the best guess",
    "overall": "get their route, or an abstention if they have none",
    "best-threshold": "the same, abstaining below the best of 0.1 to 0.9 for this very suite",
}
OUT_OF_SCOPE = "out-of-scope"
_BATCH_SIZE = 64


class Message(BaseModel):
    text: str
    route: NotBlank | None


@dataclass(frozen=True)
class Prediction:
    route: str
    score: float
    abstained: bool


def evaluate(folder: Path, only: Sequence[str]) -> Outcome:
    taught = read_rows(folder / "train.jsonl", Message)
    if len(routes := sorted({it.route for it in taught if it.route})) < 2:
        raise Invalid(f"{folder / 'train.jsonl'} needs examples of at least two routes.")
    examples = [one for route in routes for one in with_name(route, (it.text for it in taught if it.route == route))]
    numbered = [(str(number), it) for number, it in enumerate(read_rows(folder / "test.jsonl", Message), 1)]
    messages = dict(chosen(numbered, only, lambda it: [it[0], it[1].route or OUT_OF_SCOPE]))
    return score(messages, _predict(examples, [message.text for message in messages.values()]))


def _predict(examples: Sequence[tuple[str, str]], texts: Sequence[str]) -> list[Prediction]:
    classifier = Classifier.learn(examples, Encoder().embed)
    return [
        Prediction(guess.route, guess.confidence, guess.confidence < thresholds.TAUGHT)
        for start in progress(range(0, len(texts), _BATCH_SIZE), "Routing")
        for guess in classifier.guess(texts[start : start + _BATCH_SIZE])
    ]


def score(messages: dict[str, Message], predictions: Sequence[Prediction]) -> Outcome:
    pairs = list(zip((message.route for message in messages.values()), predictions, strict=True))
    verdicts = [_judge(number, messages[number], it) for number, it in zip(messages, predictions, strict=True)]
    at_thresholds = (
        share(route == (it.route if it.score >= tenths / 10 else None) for route, it in pairs)
        for tenths in range(1, 10)
    )
    figures = {
        "in-scope": share(route == it.route for route, it in pairs if route),
        "overall": share(not verdict.failure for verdict in verdicts),
        "best-threshold": max(filter(None, at_thresholds), key=lambda figure: figure.value),
    }
    return Outcome(figures, verdicts, [asdict(it) for it in predictions], ["train.jsonl", "test.jsonl"])


def _judge(number: str, message: Message, prediction: Prediction) -> Verdict:
    right = message.route == (None if prediction.abstained else prediction.route)
    return Verdict(
        id=number,
        tags=[message.route or OUT_OF_SCOPE],
        failure="" if right else "abstained" if prediction.abstained else "wrong",
        asked=message.text,
        got=f"{prediction.route} ({prediction.score:.2f})",
        faults=[] if right else [f"should be {message.route or 'no route'}"],
    )
