"""Small shops, served by the real retrieval service.

Each file in `shops/` has `files` (keyed "branch/name"), `ready` (by branch: a question, and words that its answer
must hold) and `not_ready` (by branch: questions that the material does not settle).
"""

import tomllib
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from counterfoil.tokens import Audience, Signer, new_key_pair
from counterfoil_orchestrator.gateways.link import Link
from counterfoil_orchestrator.gateways.retrieval import RetrievalGateway
from counterfoil_orchestrator.replies.faq import answer
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.drafting.consulting import Consultant
from counterfoil_retrieval.main import running
from counterfoil_service.clock import system_clock
from counterfoil_shop.settings_file import read_settings

SHOPS = {it.stem: tomllib.loads(it.read_text("utf-8")) for it in sorted(Path(__file__).parent.glob("shops/*.toml"))}
A_WEDNESDAY = datetime(2026, 2, 11, 10, tzinfo=ZoneInfo("UTC"))


@dataclass
class Desk:
    folder: Path
    settings: Settings
    consultant: Consultant

    def ask(self, branch, question, now=A_WEDNESDAY, answers=()):
        key = self.settings.branch_key(branch)
        return answer(self.consultant.search(key, question), Context(self.settings, key, "sms", now, answers))


def is_ready(part):
    return bool(part.text) and not part.questions and not part.unanswered


def write_shop(folder, shop):
    lines = ['name = "Mend & Co"', f'country = "{shop["country"]}"', 'currency = "USD"']
    lines += ["[orders]", 'id_formats = ["R-#####"]']
    for name in shop["branches"]:
        lines += [f"[branches.{name.lower().replace(' ', '-')}]", f'name = "{name}"', 'timezone = "UTC"']
    (folder / "shop.toml").write_text("\n".join(lines))
    for name, text in shop["files"].items():
        write_reference(folder, name, text)
    return folder


def write_reference(folder, name, text, more=""):
    file = folder / "reference" / f"{name}.md"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"---\nowner: Owner\nbranch: {file.parent.name}\nupdated: 2026-01-05\n{more}\n---\n{text}", "utf-8")
    return file


@contextmanager
def open_desk(folder):
    private, public = new_key_pair()
    with running(folder, address="127.0.0.1:0", public_key=public) as address:
        link = Link(Audience.RETRIEVAL, address, Signer(private), system_clock)
        settings = read_settings(folder, Settings)
        yield Desk(folder, settings, Consultant(folder, settings, RetrievalGateway(link)))
        link.close()
