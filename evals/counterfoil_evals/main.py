"""Does one job for `counterfoil eval`, which passes a command's name and then its options as a JSON object."""

import io
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from counterfoil.errors import CounterfoilError, Invalid
from counterfoil_cli.output import show, show_json, tell
from counterfoil_evals import views
from counterfoil_evals.kinds import claims, replies, retrieval, routing
from counterfoil_evals.regression.adding import Addition, add_case
from counterfoil_evals.reports import compare, make_report, read_marks, read_report, shortfalls
from counterfoil_evals.suite_files import json_lines

KINDS = {"retrieval": retrieval, "routing": routing, "replies": replies, "claims": claims}
EXIT_INTERRUPTED = 130


class Evaluation(BaseModel):
    kind: Literal["retrieval", "routing", "replies", "claims"]
    suite: Path
    only: list[str]
    out: Path | None
    report: Path | None
    compare: Path | None
    least: list[str]
    totals: bool
    as_json: bool


def evaluate(job: Evaluation) -> None:
    kind = KINDS[job.kind]
    # A run can take minutes, so whatever would stop it at the end is tried first.
    marks = read_marks(job.least, kind.MEASURES)
    earlier = read_report(job.compare, job.kind) if job.compare else None
    if not job.suite.is_dir():
        raise Invalid(f"{job.suite} is not a folder. Name the folder that holds the suite.")
    for file in filter(None, (job.out, job.report)):
        if file.is_dir() or not file.parent.is_dir():
            raise Invalid(f"{file} cannot be written. Name a file in a folder that exists.")

    outcome = kind.evaluate(job.suite, job.only)

    report = make_report(job.kind, job.suite, outcome, kind.MEASURES)
    if earlier:
        report.comparison = compare(report, earlier)
    if job.out:
        job.out.write_text(json_lines(outcome.predictions), "utf-8")
    if job.report:
        job.report.write_text(report.model_dump_json(indent=2) + "\n", "utf-8")
    if job.as_json:
        show_json(report.model_dump(mode="json", exclude={"cases"} if job.totals else None))
    else:
        show(*views.describe(report, totals=job.totals))
    if missed := shortfalls(report, marks):
        raise CounterfoilError("\n".join(missed))


def add(job: Addition) -> None:
    added = add_case(job)
    if job.as_json:
        show_json(added.case)
    else:
        show(*views.describe_addition(added, job.suite))
    for warning in added.warnings:
        tell(warning, "yellow")


def _stop(*_: object) -> None:
    # Ctrl-C arrives twice, from the terminal and from the command, and the second must not cut the clean-up short.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)
    command, options = sys.argv[1:]
    with suppress(KeyboardInterrupt):
        try:
            if command == "add-case":
                add(Addition.model_validate_json(options))
            else:
                evaluate(Evaluation.model_validate_json(options))
        except CounterfoilError as refusal:
            tell(str(refusal), "red")
            sys.exit(1)
        except OSError as error:
            tell(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.", "red")
            sys.exit(1)
        return
    sys.exit(EXIT_INTERRUPTED)
