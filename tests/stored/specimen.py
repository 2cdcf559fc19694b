"""A small shop's stores, as one release wrote them, for every later release to open.

A change of format adds one and alters none: `python -m tests.stored.specimen NAME`. Each store is kept as SQL, and
`told.json` is what that release said about its tasks and staff.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from google.protobuf.json_format import MessageToDict

from counterfoil_orchestrator.domain.enquiry import Intent
from counterfoil_orchestrator.domain.picks import Fit, Pick
from tests.alternatives.steps import need, read_as
from tests.support.files import save_finished
from tests.support.stack import Stack, shared_retrieval

SPECIMENS = Path(__file__).with_name("specimens")
SETTINGS = '[quotes]\nprices = "prices.csv"\n[notices]\nready = true\nquiet_hours = "none"\n'
PRICES = "service,price,unit,days\nTune-up,60,each,2\nWheel truing,25,wheel,1\n"
CHANGES = {"BK-1004": {"bike": "black fixie", "status": "Ready"}}


def shop_in(folder, retrieval):
    save_finished(folder / "prices.csv", PRICES)
    return Stack(folder, retrieval, guarantee="none", settings=SETTINGS)


def told(shop):
    tasks = [shop.get(it) for it in shop.owner.list_tasks()]
    standing = shop.owner.list_standing_approvals().standing_approvals
    parts = {"tasks": tasks, "staff": shop.owner.list_staff(), "standing_approvals": standing}
    return {
        name: [MessageToDict(it, preserving_proto_field_name=True) for it in found] for name, found in parts.items()
    }


def unpack(specimen, folder):
    for dump in specimen.glob("*/*.sql"):
        store = folder / ".counterfoil" / dump.relative_to(specimen).with_suffix("")
        store.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(store)) as connection:
            connection.executescript(dump.read_text())


def _live_a_day(shop):
    def ask(text, name):
        return shop.ask(text, f"{name}@example.com")

    clerk = shop.enrol("Ada")
    shop.look()
    shop.look(CHANGES)
    edited = clerk.edit_draft(ask("Is BK-1001 ready?", "sent").id, 1, "BK-1001 is ready to pick up.")
    shop.send(edited, by=clerk)
    shop.send(ask("Is BK-1001 ready?", "unknown"), "lose-response")
    shop.send(ask("Is my bike ready?", "unidentified"))
    clerk.cancel_task(ask("Is BK-1001 ready?", "cancelled").id, "They came in.")
    shop.send(ask("Is BK-1001 ready?", "erased"))
    shop.owner.erase_customer("erased@example.com")
    shop.owner.grant_standing_approval("faq", until="2026-03-31", daily_limit=1, branch="downtown")
    ask("What are your opening hours?", "unattended")
    ask("You scratched my frame and I am very unhappy", "complaint")
    ask("Is BK-1002 ready?", "estimate")
    ask("What are your opening hours?", "hours")
    ask("How much is a tune-up?", "quote")
    picks = Pick(Fit.LIKELY, "Tune-up"), Pick(Fit.POSSIBLE, "Wheel truing")
    read_as(shop, need(Intent.QUOTE, "How much to stop the wobble?", picks=picks), contact="unsure@example.com")
    for text in ("Is BK-1001 ready?", "What are your opening hours?"):
        shop.clock.advance(seconds=1)
        shop.send(ask(text, "regular"), accept=True)
    shop.clock.advance(seconds=1)
    ask("You scratched my frame and I am very unhappy", "regular")
    shop.send(clerk.take_up_draft(ask("Do you sell gift cards?", "promised").id, 1), by=clerk, accept=True)
    clerk.write_message("BK-1001 is ready to pick up.", order_id="BK-1001")
    shop.owner.set_sending_paused(True)
    shop.approve(ask("Is BK-1003 ready?", "approved"), by=clerk)
    shop.submit("Is BK-1001 ready?", "received@example.com")


def _keep(name):
    with tempfile.TemporaryDirectory() as material, tempfile.TemporaryDirectory() as folder:
        with shared_retrieval(Path(material)) as retrieval, shop_in(Path(folder), retrieval) as shop:
            _live_a_day(shop)
            (SPECIMENS / name).mkdir(parents=True)
            (SPECIMENS / name / "told.json").write_text(json.dumps(told(shop), ensure_ascii=False) + "\n")
        for store in (it for it in Path(folder).glob(".counterfoil/*/*") if it.suffix in (".sqlite", ".db")):
            dump = SPECIMENS / name / store.parent.name / f"{store.name}.sql"
            dump.parent.mkdir()
            with closing(sqlite3.connect(store)) as connection:
                dump.write_text("\n".join(connection.iterdump()) + "\n")


if __name__ == "__main__":
    _keep(sys.argv[1])
