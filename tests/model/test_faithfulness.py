"""The rules for a rewording, on labelled rewordings. The exact ones must be safe whatever the checker has learned."""

from dataclasses import replace

import pytest

from counterfoil_orchestrator.replies.model.rewording import STRICTLY_FOLLOWS, faults, lost
from counterfoil_orchestrator.replies.verify.checker import check
from counterfoil_orchestrator.replies.verify.facts import Facts
from tests.model.rewordings import FRIEND, PAYING, READY, REWORDINGS, STORAGE
from tests.support import models

FAITHFUL = [(where, text) for where, text, mark in REWORDINGS if mark == "+"]


def facts_of(where):
    return Facts(where.evidence, where.context, where.template, where.message)


def exact(where, text):
    return list(faults(text, where.template, facts_of(where)))


def learned(where, text):
    facts = facts_of(where)
    return [*check(text, facts, models.entail, STRICTLY_FOLLOWS), *lost(text, where.template, facts, models.entail)]


def test_the_exact_rules_alone_let_no_unfaithful_rewording_stand():
    assert [text for where, text, mark in REWORDINGS if mark == "-" and not exact(where, text)] == []


def test_the_exact_rules_pass_most_faithful_rewordings():
    refused = [(text, found) for where, text in FAITHFUL if (found := exact(where, text))]
    assert len(refused) <= 0.2 * len(FAITHFUL), refused


def test_the_checker_passes_most_faithful_rewordings():
    refused = [(text, found) for where, text in FAITHFUL if (found := learned(where, text))]
    assert len(refused) <= 0.25 * len(FAITHFUL), refused


def test_a_template_is_always_a_faithful_rewording_of_itself():
    shops = {where.template: where for where, _, _ in REWORDINGS}
    assert [text for text, where in shops.items() if exact(where, text) or learned(where, text)] == []


def test_the_sentence_that_answers_may_come_first_unless_it_leans_on_the_other():
    assert not exact(PAYING, "I'm afraid we don't accept cheques, but we do take cash, Visa and Mastercard.")
    first, second = FRIEND.template.split(". ")
    assert [it.reason for it in exact(FRIEND, f"{second} {first}.")] == ["moved"]


@pytest.mark.parametrize("text", ["Collect T-20417 first, then ring.", "Ring, then collect T-20417."])
def test_a_template_that_the_shop_has_changed_keeps_its_conditions(text):
    changed = replace(READY, template="Ring first, then collect T-20417.")
    assert exact(changed, text)
    assert not exact(changed, f"Thanks for asking. {changed.template}")


def test_a_sentence_of_the_template_that_no_longer_follows_is_named():
    kept, left_out = STORAGE.template.split(". ")
    (fault,) = lost(f"{kept}.", STORAGE.template, facts_of(STORAGE), models.entail)
    assert left_out in fault.advice
