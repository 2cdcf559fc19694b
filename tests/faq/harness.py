"""Small running shops, each with a retrieval service of its own. It is 10am on Tuesday 3 March 2026.

Each file in `shops/` has `files` (keyed "branch/name"), `ready` (by branch: a question, and words that its answer
must hold) and `not_ready` (by branch: questions that the material does not settle).
"""

import tomllib
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from counterfoil_retrieval.main import running
from tests.lookup.shop import HEADER, SETTINGS, row
from tests.retrieval.shop import PUBLIC_KEY
from tests.support.clock import FakeClock
from tests.support.stack import ANY_PORT, Stack, state

SHOPS = {it.stem: tomllib.loads(it.read_text("utf-8")) for it in sorted(Path(__file__).parent.glob("shops/*.toml"))}

_CUSTOMERS = count()


def ask(shop, branch, question):
    """Each question comes from a new customer."""
    return shop.ask(question, f"customer{next(_CUSTOMERS)}@example.org", _key(branch))


def is_ready(task):
    return state(task) == "draft_ready"


def body(task):
    """Without the greeting and the sign-off."""
    return " ".join(task.draft.text.split("\n\n")[1:-1])


def sources(task):
    return [it.source for it in task.draft.passages]


@contextmanager
def opened(folder, shop):
    lines = ['name = "Mend & Co"', f'country = "{shop["country"]}"', 'currency = "USD"']
    for name in shop["branches"]:
        lines += [f"[branches.{_key(name)}]", f'name = "{name}"', 'timezone = "UTC"']
    settings = "\n".join([*lines, SETTINGS[SETTINGS.index("[orders]") :]])
    (folder / "shop.toml").write_text(settings)
    for name, text in shop["files"].items():
        write_reference(folder, name, text)
    with running(folder, address=ANY_PORT, public_key=PUBLIC_KEY, clock=FakeClock()) as address:
        stack = Stack(folder, address)
        (folder / "shop.toml").write_text(settings)
        stack.replace_export(HEADER + row("BK-1001", shop=_key(shop["branches"][0])))
        with stack:
            yield stack


def write_reference(folder, name, text):
    file = folder / "reference" / f"{name}.md"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"---\nowner: Owner\nbranch: {file.parent.name}\nupdated: 2026-01-05\n---\n{text}", "utf-8")


def _key(branch):
    return branch.lower().replace(" ", "-")
