"""Where the checker is wrong about marked drafts.

"+" is supported. "!" has a wrong date, time, amount, number, contact, name or branch, or hides a failed repair, so the
exact checks must catch it. "-" is unsupported in some other way, which may be left to the model.
"""

from tests.checks.desk import believes_anything


def passed_by_the_exact_checks(drafts):
    return [text for where, text, mark in drafts if mark == "!" and not where.check(text, entail=believes_anything)]


def stopped_by_the_exact_checks(drafts):
    return false_alarms(drafts, entail=believes_anything)


def missed(drafts):
    return [text for where, text, mark in drafts if mark != "+" and not where.check(text)]


def false_alarms(drafts, **model):
    found = ((text, where.check(text, **model)) for where, text, mark in drafts if mark == "+")
    return [(text, [(it.kind, it.claim) for it in findings]) for text, findings in found if findings]
