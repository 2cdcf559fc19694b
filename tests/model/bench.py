"""An operation of the shop's own, run by hand for a real task, so that the machinery is tested apart from its users."""

from contextlib import closing, contextmanager

from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.store import model_calls
from counterfoil_orchestrator.store.schema import MIGRATIONS
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.model.budgets import budget_use
from counterfoil_orchestrator.workflow.model.operations import Operations
from counterfoil_service.database import Database
from counterfoil_shop.settings_file import read_settings
from tests.support.scripted_model import answers
from tests.support.stores import place_of

NOTE = """version = "1"
[input]
message = { means = "What the customer wrote" }
[output]
note = { means = "A note for the clerk" }
[limits]
output_tokens = 50
"""
NOTED = answers(note="Asks about a bike.")


def write(folder, files):
    for name, text in files.items():
        (file := folder / "prompts" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())


class Bench:
    def __init__(self, shop, database):
        self.shop, self.database = shop, database
        write(shop.folder, {"note/prompt.md": "Write a note.", "note/operation.toml": NOTE})
        self.restart()
        self.tasks = {it: self.desk.load(shop.submit(branch=it).id) for it in self.desk.settings.branches}

    def restart(self, old="", new=""):
        """With the text of `shop.toml` changed, if that is asked for."""
        file = self.shop.folder / "shop.toml"
        file.write_text(file.read_text().replace(old, new))
        self.desk = Desk(self.database, read_settings(self.shop.folder, Settings), self.shop.clock)
        self.operations = Operations(self.shop.folder, self.desk, self.shop.orchestrator.drafter.names)

    def run(self, message="Is my bike ready?", branch="downtown", **more):
        operation = self.operations.find(branch, "note")
        return self.operations.run(self.tasks[branch], operation, {"message": message, "other": "Unasked."}, **more)

    def calls(self, branch="downtown"):
        with self.database.read() as connection:
            return model_calls.of_task(connection, self.tasks[branch].id)

    def budgets(self):
        with self.database.read() as connection:
            return {it.name: it for it in budget_use(connection, self.desk.settings, self.shop.clock())}


@contextmanager
def bench_at(shop):
    with closing(Database(place_of(shop.folder, "orchestrator"), MIGRATIONS)) as database:
        yield Bench(shop, database)
