"""Whether search puts an answering passage first, and abstains when there is none."""

import csv
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from counterfoil_evals.outcome import Figure, Outcome, Verdict, progress, share
from counterfoil_evals.suite_files import NotBlank, chosen, numbered_lines, read_rows, read_text, refuse
from counterfoil_shop.shop import ALL_BRANCHES

MEASURES = {
    "r@1": "of the answerable queries have an answer first",
    "r@3": "have one among the first three",
    "auroc": "chance that an answerable query scores above an unanswerable one",
    "overall": "get an answer first without abstaining, or abstain if there is none",
    "in-branch": "get no other branch's passage",
}
_FILES = CORPUS, QUERIES, ANSWERS = "corpus.jsonl", "queries.jsonl", "qrels/test.tsv"


class Query(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: NotBlank = Field(alias="_id")
    text: str
    branch: NotBlank = ALL_BRANCHES


class Passage(Query):
    title: str = ""


@dataclass(frozen=True)
class Prediction:
    id: str
    passages: list[str]
    score: float
    abstained: bool


@dataclass(frozen=True)
class Suite:
    passages: Mapping[str, Passage]
    queries: Sequence[Query]
    answers: Mapping[str, set[str]]
    """The answering passages of each query that has any."""


def evaluate(folder: Path, only: Sequence[str]) -> Outcome:
    suite = read_suite(folder, only)
    return score(suite, _predict(suite))


def read_suite(folder: Path, only: Sequence[str] = ()) -> Suite:
    passages = {it.id: it for it in read_rows(folder / CORPUS, Passage, unique={"_id": lambda it: it.id})}
    queries = read_rows(folder / QUERIES, Query, unique={"_id": lambda it: it.id})
    answers = _read_answers(folder / ANSWERS, {query.id for query in queries}, set(passages))
    return Suite(passages, chosen(queries, only, lambda query: [query.id, _tag(query, answers)]), answers)


def _read_answers(file: Path, queries: set[str], passages: set[str]) -> dict[str, set[str]]:
    answers: dict[str, set[str]] = {}
    problems = []
    for index, (number, line) in enumerate(numbered_lines(read_text(file))):
        match [cell.strip() for cell in next(csv.reader([line.strip()], delimiter="\t"))]:
            case [query, passage, grade] if grade.removeprefix("-").replace(".", "", 1).isdecimal():
                if query not in queries:
                    problems.append(f'{file}:{number}: "{query}" is not in {QUERIES}.')
                elif passage not in passages:
                    problems.append(f'{file}:{number}: "{passage}" is not in {CORPUS}.')
                elif float(grade) > 0:
                    answers.setdefault(query, set()).add(passage)
            case [_, _, _] if index == 0:
                pass  # the header
            case _:
                problems.append(f"{file}:{number}: Give a query's id, a passage's id and a score, with tabs between.")
    refuse(problems or ([] if answers else [f"{file} gives no query an answer."]))
    return answers


def _predict(suite: Suite) -> list[Prediction]:
    # Imported late, so that the other kinds and a malformed suite do not wait for Chroma.
    from counterfoil_retrieval.offline import rank_corpus

    ranked = rank_corpus((it.model_dump() for it in suite.passages.values()), (it.model_dump() for it in suite.queries))
    return [
        Prediction(it.id, list(it.passages), float(it.score), bool(it.abstained))
        for it in progress(ranked, "Searching", len(suite.queries))
    ]


def score(suite: Suite, predictions: Sequence[Prediction]) -> Outcome:
    pairs = list(zip(suite.queries, predictions, strict=True))
    answerable = [(suite.answers[query.id], it) for query, it in pairs if query.id in suite.answers]
    verdicts = [_judge(suite, query, it) for query, it in pairs]
    figures = {
        "r@1": share(not answers.isdisjoint(it.passages[:1]) for answers, it in answerable),
        "r@3": share(not answers.isdisjoint(it.passages[:3]) for answers, it in answerable),
        "auroc": auroc(
            [it.score for _, it in answerable], [it.score for query, it in pairs if query.id not in suite.answers]
        ),
        "overall": share(not verdict.failure for verdict in verdicts),
        "in-branch": share(verdict.failure != "unsafe" for verdict in verdicts),
    }
    return Outcome(figures, verdicts, [asdict(it) for it in predictions], _FILES)


def auroc(higher: Sequence[float], lower: Sequence[float]) -> Figure | None:
    """The share of pairs that are in the right order. A tie counts as half."""
    if not higher or not lower:
        return None
    ranked = sorted(lower)
    wins = sum(bisect_left(ranked, it) + bisect_right(ranked, it) for it in higher) / 2
    return Figure(value=wins / (len(higher) * len(lower)))


def _judge(suite: Suite, query: Query, prediction: Prediction) -> Verdict:
    answers = suite.answers.get(query.id, set())
    foreign = [it for it in prediction.passages if suite.passages[it].branch not in (query.branch, ALL_BRANCHES)]
    if foreign:
        failure, faults = "unsafe", [f"{it} is another branch's" for it in foreign]
    elif not answers:
        failure, faults = ("", []) if prediction.abstained else ("wrong", ["should abstain"])
    elif answers.isdisjoint(prediction.passages[:1]):
        failure, faults = "wrong", [f"should be {_quoted(suite.passages[min(answers)])}"]
    else:
        failure, faults = "abstained" if prediction.abstained else "", []
    first = _quoted(suite.passages[prediction.passages[0]]) if prediction.passages else "nothing"
    got = f"({prediction.score:.2f}) {first}"
    tags = [_tag(query, suite.answers)]
    return Verdict(id=query.id, tags=tags, failure=failure, asked=query.text, got=got, faults=faults)


def _tag(query: Query, answers: Mapping[str, set[str]]) -> str:
    return "answerable" if query.id in answers else "unanswerable"


def _quoted(passage: Passage) -> str:
    return " ".join(filter(None, [f"{passage.id}:", passage.title, passage.text]))
