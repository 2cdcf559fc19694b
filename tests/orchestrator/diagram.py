"""Draws the state table for docs/architecture.md. After changing the table: python -m tests.orchestrator.diagram"""

import re
from collections import defaultdict
from pathlib import Path

from counterfoil_orchestrator.domain.states import TABLE, Action, Signal, State

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"
LEFT_TO_THE_LIST = {
    *(Action.CANCEL, Action.CLOSE),
    *(Signal.MESSAGE, Signal.LATE_REPORT, Signal.RESTORED, Signal.DOUBTED, Signal.WITHDRAWN),
    *(Signal.COMPLAINT_MARKED, Signal.COMPLAINT_CLEARED),
}
"""They can happen almost anywhere, and their arrows would hide the rest."""

_GENERATED = re.compile(r"(?<=<!-- state table -->\n).*(?=<!-- end of state table -->)", re.DOTALL)


def diagram():
    lines = ["stateDiagram-v2", f"[*] --> {State.RECEIVED}", f"[*] --> {State.AWAITING_DRAFT}: a notice"]
    for state, row in TABLE.items():
        arrows = defaultdict(list)
        for trigger in sorted(set(row) - LEFT_TO_THE_LIST):
            for target in row[trigger] - {state}:
                arrows[target].append(trigger)
        lines += [f"{state} --> {target}: {', '.join(arrows[target])}" for target in State if target in arrows]
    return "```mermaid\n" + "\n    ".join(lines) + "\n```\n"


def listing():
    def cell(row, kind):
        return "<br>".join(f"{it} → {', '.join(to for to in State if to in row[it])}" for it in kind if it in row)

    rows = [f"| `{state}` | {cell(row, Action)} | {cell(row, Signal)} |\n" for state, row in TABLE.items()]
    return "| State | Staff can | Otherwise |\n|---|---|---|\n" + "".join(rows)


def redrawn():
    whole = f"{diagram()}\n<details>\n<summary>The whole table</summary>\n\n{listing()}\n</details>\n"
    before, after = _GENERATED.split(PAGE.read_text("utf-8"))
    return before + whole + after


if __name__ == "__main__":
    PAGE.write_text(redrawn(), "utf-8")
