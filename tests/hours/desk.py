"""A shop with a calendar, asked with no service running. It is Tuesday 1 December 2026 unless a test says otherwise."""

import tomllib
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from counterfoil_orchestrator.domain.enquiry import Input, Need, Reading
from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.answer.composing import compose
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import Templates, Wording
from counterfoil_orchestrator.settings import Settings
from tests.checks.desk import Desk, no_model

SETTINGS = """\
name = "Tick & Tock"
country = "GB"
currency = "GBP"
orders.id_formats = ["JB-#####"]

[branches.market]
name = "Market Square"
timezone = "Europe/London"
hours = { Mon-Sat = "8am-4pm" }
closures = { "9 December 2026" = "closed" }

[branches.quay]
name = "Quayside"
timezone = "Europe/London"

[branches.quay.hours]
Mon-Fri = "9am-5:30pm"
Wed = "9am-1pm, 2pm-5:30pm"
Sat = "10am-4pm"

[branches.quay.closures]
"10 December 2026" = { name = "Stocktaking" }
"24 December" = "9am-1pm"
"25-28 December 2026" = { name = "Christmas break" }
"""


def at(written):
    return datetime.fromisoformat(written).replace(tzinfo=ZoneInfo("Europe/London"))


NOW = at("2026-12-01 10:00")


def passage(heading, text, branch="quay", **more):
    source = f"reference/{branch}.md#{heading}"
    return Passage(source, "Visiting", heading, tuple(text.split(" | ")), "Ada", branch, "2026-01-01", **more)


class Enquiry:
    def __init__(self, text, *passages, route="faq", now=NOW, written=None, answers=(), settings=SETTINGS, **material):
        shop = Settings.model_validate(tomllib.loads(settings))
        context = Context(shop, "quay", "sms", now, tuple(answers))
        found = Material(searches=(Search(text, passages, (0.7,) * len(passages)),), **material)
        reading, wording = Reading((Need(route, text, "rules", 1),)), Wording(context, _BODY_ALONE)
        proposal = compose([Input(1, written or now, text)], reading, found, context, wording)
        self.reply, self.handoff, self.text = proposal.reply, proposal.handoff, proposal.reply.text
        self.questions = [it.text for it in self.reply.open_questions]
        self._desk = Desk(replace(context, answers=self.reply.evidence.answers), self.reply.evidence, text, self.text)

    @property
    def is_ready(self):
        findings = self._desk.check(self.text, entail=no_model, embed=no_model)
        assert not findings, "the template's own words were flagged"
        return not self.handoff and not self.questions

    def findings_in(self, edit):
        return [it.claim for it in self._desk.check(edit)]


_BODY_ALONE = Templates({"message.txt": "{{ body }}"})
