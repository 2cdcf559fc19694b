"""The shop of `waiting-drafts/`: a store with a waiting draft of every kind, as the last format without picks wrote it.

Commit 137dcd7 drafted them, with a scripted language model for the contacts whose names start with `model`.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path

from counterfoil_retrieval import main as retrieval
from tests.lookup.shop import SETTINGS as SHOP
from tests.retrieval.shop import PUBLIC_KEY, page, save
from tests.support.clock import FakeClock
from tests.support.files import save_finished
from tests.support.stack import ANY_PORT, Stack

SPECIMEN = Path(__file__).with_name("waiting-drafts")
SETTINGS = """\
[quotes]
prices = "prices.csv"
approval_over = 300

[branches.downtown.hours]
Mon-Fri = "9am-6pm"
Saturday = "10am-4pm"
"""
PRICES = """\
service,price,unit,days
Chain replacement,30.10,each,1
Wheel truing,25.00,wheel,2
Basic tune-up,70.00,bike,3
Full tune-up,95.00,bike,5
Frame repaint,400.00,bike,21
"""
CHANGES = {
    "BK-1004": {"bike": "black fixie", "status": "In the stand", "pickup": "2026-03-08 11:00"},
    "BK-1005": {"bike": "white tourer", "status": "Picked up", "changed": "2026-02-20 09:30"},
    "BK-1006": {"bike": "yellow scooter", "email": "several@example.com"},
    "BK-1007": {"bike": "orange unicycle", "email": "several@example.com"},
    "BK-1008": {"bike": "pink cruiser", "email": "item@example.com"},
    "BK-1009": {"bike": "grey tricycle", "email": "item@example.com"},
    "BK-1010": {"bike": "brown roadster", "email": "return-without-number@example.com"},
    "BK-1011": {"bike": "purple hybrid", "email": "go-ahead@example.com"},
}
PAYING = "# Paying\n\n## Payment methods\n\nWe take cash, Visa and Mastercard. We don’t take cheques."
REFERENCE = {
    "paying.md": page(PAYING),
    "parking.md": page("# Parking\n\nThere is free parking in the yard behind the shop."),
    "storage.md": page("# Storage\n\n## Storage fee\n\nStorage costs $2 a day after 30 days."),
    "warranty.md": page(
        "# Warranty\n\n## Parts\n\nParts have a 12 month warranty.\n\n## Labour\n\nLabour has a 90 day warranty."
    ),
    "winter.md": page("# Winter\n\n## Studded tyres\n\nStudded tyres grip well on ice. We fit them from November."),
    "west.md": page(
        "# Visiting\n\n## Opening hours\n\nWe are open Tuesday to Saturday from 10am to 5pm.", "west", public="yes"
    ),
}


@contextmanager
def retrieval_in(folder):
    (folder / "shop.toml").write_text(SHOP)
    for name, content in REFERENCE.items():
        save(folder, name, content)
    with retrieval.running(folder, address=ANY_PORT, public_key=PUBLIC_KEY, clock=FakeClock()) as address:
        yield address


def shop_in(folder, retrieval_address, more=""):
    save_finished(folder / "prices.csv", PRICES)
    # Its own copy, since a change to a route is a change to its drafts' facts.
    shutil.copytree(SPECIMEN / "routes", folder / "routes")
    shop = Stack(folder, retrieval_address, settings=SETTINGS + more)
    shop.export(CHANGES)
    return shop
