"""A shop with a calendar, asked with no service running. It is Tuesday 1 December 2026 unless a test says otherwise."""

import tomllib
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from counterfoil_orchestrator.domain.enquiry import CLASSIFIER, Input, Intent, Need, Reading
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.search import Search
from counterfoil_orchestrator.replies.answer.composing import compose
from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import Templates, Wording
from counterfoil_orchestrator.replies.answer.written_hours import QUESTION
from counterfoil_orchestrator.settings import Settings
from tests.checks.desk import Desk, no_model
from tests.faq import verdicts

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
    return verdicts.passage(heading, text, branch, **more)


def context_at(now=NOW, answers=(), settings=SETTINGS):
    return Context(Settings.model_validate(tomllib.loads(settings)), "quay", "sms", now, tuple(answers))


class Enquiry:
    """The reader has taken `text` for this intent, and is sure that only `answering` answers it."""

    def __init__(
        self,
        text,
        *passages,
        intent=Intent.HOURS,
        answering=None,
        now=NOW,
        answers=(),
        settings=SETTINGS,
        **material,
    ):
        context = context_at(now, answers, settings)
        read = {it: verdicts.YES if it == answering else verdicts.NO for it in passages}
        found = Material(searches=(verdicts.search(text, read), Search(QUESTION, passages)), **material)
        reading = Reading((Need(intent.route, text, CLASSIFIER, 1, intent=intent),))
        proposal = compose([Input(1, now, text)], reading, found, context, Wording(context, _BODY_ALONE))
        self.reply, self.handoff, self.text = proposal.reply, proposal.handoff, proposal.reply.text
        self.questions = [it.text for it in self.reply.open_questions]
        self.desk = Desk(replace(context, answers=self.reply.evidence.answers), self.reply.evidence, text, self.text)

    @property
    def is_ready(self):
        findings = self.desk.check(self.text, entail=no_model)
        assert not findings, "the template's own words were flagged"
        return not self.handoff and not self.questions

    def findings_in(self, edit, **model):
        return [it.claim for it in self.desk.check(edit, **model)]


_BODY_ALONE = Templates({"message.txt": "{{ body }}"})
