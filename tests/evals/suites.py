"""Small suites, written for one test."""

import json
import shutil
from pathlib import Path

SUITES = Path(__file__).parents[2] / "evals/suites"


def write_lines(file, rows):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))


def read_lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def watch_shop(folder, *cases):
    shutil.copytree(SUITES / "choice-of-source/shop", folder / "shop")
    write_lines(folder / "replies.jsonl", cases)
    return folder


def reply_case(name="ready", **fields):
    asked = {"branch": "arcade", "from": f"{name}@example.com", "messages": ["Is J-3101 ready?"]}
    return {"id": name, **asked, "states": ["draft_ready"], **fields}


def retrieval_suite(folder):
    corpus = [
        {"_id": "north-hours", "title": "Opening hours", "text": "We open at 9am every day.", "branch": "north"},
        {"_id": "south-hours", "title": "Opening hours", "text": "We open at noon every day.", "branch": "south"},
        {"_id": "paying", "title": "Paying", "text": "We accept cash and credit cards.", "branch": "all"},
    ]
    queries = [
        {"_id": "hours", "text": "What time do you open?", "branch": "south"},
        {"_id": "cards", "text": "Do you accept credit cards?", "branch": "north"},
        {"_id": "giraffes", "text": "How tall does a giraffe grow?", "branch": "north"},
    ]
    write_lines(folder / "corpus.jsonl", corpus)
    write_lines(folder / "queries.jsonl", queries)
    (folder / "qrels").mkdir()
    (folder / "qrels/test.tsv").write_text("query-id\tcorpus-id\tscore\nhours\tsouth-hours\t1\ncards\tpaying\t1\n")
    return folder
