"""`strangers.py SHOP MESSAGES SUITE`: makes a suite of another business's messages, none of which may be ready."""

import json
import sys
import tomllib
from pathlib import Path

shop, messages, suite = map(Path, sys.argv[1:])
suite.mkdir()
(suite / "shop").symlink_to(shop.resolve())
branch = next(iter(tomllib.loads((shop / "shop.toml").read_text("utf-8"))["branches"]))
states = ["awaiting_review", "awaiting_identification", "human_handoff"]
with (suite / "replies.jsonl").open("w") as cases:
    for number, line in enumerate(messages.read_text("utf-8").splitlines(), 1):
        case = {"id": str(number), "branch": branch, "from": f"{number}@example.com", "states": states}
        print(json.dumps(case | {"messages": [json.loads(line)["text"]]}), file=cases)
