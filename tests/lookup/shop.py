"""A bicycle shop's folder, and a caller of its running lookup service."""

from datetime import timedelta

from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil.lookup.v1.lookup_pb2_grpc import LookupServiceStub
from counterfoil.rpc import bearer, translated_errors
from counterfoil.status.v1.status_pb2 import ListComponentsRequest
from counterfoil.status.v1.status_pb2_grpc import StatusServiceStub
from counterfoil.tokens import Audience
from tests.support.files import save_finished

SETTINGS = """\
name = "Spoke & Chain"
country = "US"
currency = "USD"

[branches.downtown]
name = "Main Street"
timezone = "America/New_York"

[branches.west]
name = "West Side"
timezone = "America/Chicago"

[orders]
source = "orders.csv"
id_formats = ["BK-####", "EB-####"]

[orders.columns]
id = "Job"
branch = "Shop"
item = "Bike"
stage = "Job status"
updated_at = "Changed"
collection_at = "Pickup"
phone = "Cell"
email = "Email"

[orders.stages]
"In the stand" = { phase = "in_progress", says = "with a mechanic" }
"Ready" = { phase = "ready" }
"Picked up" = { phase = "collected" }
"Void" = { phase = "cancelled" }
"""
HEADER = "Job,Shop,Bike,Job status,Changed,Pickup,Cell,Email,Customer\n"
WITH_ACCOUNTS = SETTINGS.replace(
    "\n[orders.stages]\n",
    """name = "Customer"
balance = "Owed"
estimate = "Quoted"

[orders.stages]
"Needs OK" = { phase = "waiting_on_customer" }
"Beyond repair" = { phase = "not_repaired" }
""",
)
ACCOUNTS_HEADER = HEADER.replace("\n", ",Owed,Quoted\n")
PHONE = "+16145550101"


def row(job="BK-1001", **changes):
    cells = {
        "shop": "downtown",
        "bike": "red tandem",
        "status": "Ready",
        "changed": "2026-03-02 09:30",
        "pickup": "",
        "cell": "(614) 555-0101",
        "email": "",
        "customer": "Dana Whitlock",
    }
    return ",".join([job, *(cells | changes).values()]) + "\n"


def account_row(job="BK-1001", owed="", quoted="", customer="Dana Whitlock", **changes):
    return row(job, customer=f'"{customer}","{owed}","{quoted}"', **changes)


def many(count):
    return [row(f"BK-{1001 + number}") for number in range(count)]


class Lookup:
    def __init__(self, folder, channel, signer, clock):
        self.file, self.signer, self.clock = folder / "orders.csv", signer, clock
        self.stub, self._status = LookupServiceStub(channel), StatusServiceStub(channel)

    def export(self, *rows, age=timedelta()):
        self.save(HEADER + "".join(rows), age)

    def save(self, content, age=timedelta()):
        save_finished(self.file, content, self.clock() - age)

    def status(self, branch="downtown"):
        """Each component's problem, by its name."""
        with translated_errors("lookup"):
            response = self._status.ListComponents(ListComponentsRequest(), metadata=[bearer(self.token(branch))])
        return {it.name: it.problem for it in response.components}

    def get(self, number="BK-1001", contact=PHONE, branch="downtown"):
        return self.call("GetOrder", pb.GetOrderRequest(number=number, contact=contact), self.token(branch))

    def open_orders(self, contact=PHONE, branch="downtown", **paging):
        return self.call("ListOpenOrders", pb.ListOpenOrdersRequest(contact=contact, **paging), self.token(branch))

    def search(self, text="", branch="downtown", **others):
        return self.call("SearchOrders", pb.SearchOrdersRequest(text=text, **others), self.token(branch))

    def token(self, branch):
        return self.signer.token(Audience.LOOKUP, branch, self.clock())

    def call(self, method, request, token):
        with translated_errors("lookup"):
            return getattr(self.stub, method)(request, metadata=[bearer(token)] if token else [], timeout=30)
