"""Runs a suite against recorded answers, and writes out each request that has none. For `make eval-recorded`.

python -m counterfoil_evals.replay run SUITE FOLDER [--everything] [--operations NAME,...] [OPTIONS]
python -m counterfoil_evals.replay keep SUITE FOLDER
"""

import argparse
import json
import signal
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import tomlkit
from fastapi import FastAPI
from pydantic import BaseModel

from counterfoil_cli.launcher.addresses import LOOPBACK
from counterfoil_cli.output import at_the_terminal, tell
from counterfoil_evals.local_model import running
from counterfoil_evals.recordings import Json, Recorded, Request, recorded, replayed
from counterfoil_evals.suite_files import read_rows, refuse
from counterfoil_service.web import serving_web

RECORDED = "recorded.jsonl"
REQUESTS, ANSWERS = "requests.jsonl", "answers.jsonl"
BUILT_IN = {"read", "draft", "summary"}


class Answer(BaseModel):
    id: str
    answer: Json


class Replay:
    """An OpenAI-compatible endpoint. To a request that has no answer, it gives a refusal."""

    def __init__(self, answers: Iterable[Recorded]) -> None:
        self._answers: defaultdict[str, list[Recorded]] = defaultdict(list)
        for it in answers:
            self._answers[it.key].append(it)
        self.prompts: dict[str, str] = {}
        self.missing: list[Request] = []
        self.replayed = self.with_lost_picks = self.second_tries = 0

    async def complete(self, body: Json) -> Json:
        operation, (prompt, given, *advice) = body["response_format"]["json_schema"]["name"], body["messages"]
        request = Request.of(operation, json.loads(given["content"]))
        self.prompts[operation] = max(self.prompts.get(operation, ""), prompt["content"], key=len)
        message: Json = {"refusal": "No answer is recorded."}
        if advice:
            self.second_tries += 1
        elif kept := self._answers.get(request.key):
            answer, lost = replayed(request, next((it for it in kept if it.days == request.days), kept[0]))
            message = {"content": json.dumps(answer)}
            self.replayed += 1
            self.with_lost_picks += bool(lost)
        else:
            self.missing.append(request)
        return {"choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **message}}]}

    @contextmanager
    def serving(self) -> Iterator[str]:
        application = FastAPI()
        application.post("/v1/chat/completions")(self.complete)
        with serving_web(application, f"{LOOPBACK}:0", remedy="Replaying needs a free port.") as address:
            yield f"http://{address}/v1"

    def write_missing(self, folder: Path) -> None:
        """With nothing of the cases but what a model would be sent, and in an order that says nothing of them."""
        folder.mkdir(parents=True, exist_ok=True)
        lines = {it.id: {"id": it.id, **it.model_dump()} for it in self.missing}
        _write(folder / REQUESTS, (lines[it] for it in sorted(lines)))
        for operation, prompt in self.prompts.items():
            (folder / f"{operation}.md").write_text(prompt + "\n", "utf-8")

    @property
    def in_words(self) -> str:
        return (
            f"Requests with a recorded answer: {self.replayed}. With none: {len(self.missing)}.\n"
            f"Answers that picked a candidate that is no longer on offer: {self.with_lost_picks}.\n"
            f"Answers that were sent back for a second try, which a recording cannot give: {self.second_tries}."
        )


def kept_in(suite: Path) -> list[Recorded]:
    return read_rows(suite / RECORDED, Recorded) if (suite / RECORDED).exists() else []


def keep(suite: Path, folder: Path) -> int:
    """Adds the folder's answers to the suite's, and returns how many they were."""
    requests = {it.id: it for it in read_rows(folder / REQUESTS, Request)}
    answers = read_rows(folder / ANSWERS, Answer, unique={"id": lambda it: it.id})
    refuse([f'{folder / REQUESTS} has no request "{it.id}".' for it in answers if it.id not in requests])
    every = {
        (it.key, *it.days): it for it in (*kept_in(suite), *(recorded(requests[it.id], it.answer) for it in answers))
    }
    _write(suite / RECORDED, (every[it].model_dump() for it in sorted(every)))
    return len(answers)


def run(suite: Path, folder: Path, model: Json, options: Sequence[str]) -> int:
    """The exit status, which is not 0 if any request had no answer."""
    replay = Replay(kept_in(suite))
    with tempfile.TemporaryDirectory() as scratch, replay.serving() as url:
        setting = Path(scratch, "recorded.toml")
        setting.write_text(tomlkit.dumps({"model": {"base_url": url, "name": "recorded", **model}}), "utf-8")
        with running("counterfoil", "eval", "replies", str(suite), *options, "--model", str(setting)) as evaluation:
            status = evaluation.wait()
    replay.write_missing(folder)
    tell(replay.in_words)
    if replay.missing:
        tell(f"Those with none are in {folder / REQUESTS}. The figures count them as if there were no model.", "yellow")
    return status or bool(replay.missing)


def _write(file: Path, lines: Iterable[Json]) -> None:
    file.write_text("".join(json.dumps(it, ensure_ascii=False) + "\n" for it in lines), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("command", choices=["run", "keep"])
    parser.add_argument("suite", type=Path)
    parser.add_argument("folder", type=Path, help="for the requests and their answers")
    parser.add_argument("--everything", action="store_true", help="as `read_everything` under [model]")
    parser.add_argument("--operations", default="read", help="the built-in ones to run")
    given, options = parser.parse_known_args()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    with at_the_terminal():
        if given.command == "keep":
            tell(f"Kept {keep(given.suite, given.folder)} answers in {given.suite / RECORDED}.")
        else:
            model = {"skip": sorted(BUILT_IN - set(given.operations.split(","))), "read_everything": given.everything}
            sys.exit(int(run(given.suite, given.folder, model, options)))


if __name__ == "__main__":
    main()
