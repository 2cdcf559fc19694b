import pytest

from counterfoil_orchestrator.replies.routing import find_needs
from counterfoil_orchestrator.replies.routing.alarms import alarm
from counterfoil_orchestrator.replies.routing.clauses import clauses
from counterfoil_orchestrator.replies.routing.spelling import plain


class AskedTheModel(Exception):
    pass


def no_model(texts):
    raise AskedTheModel


@pytest.mark.parametrize(
    ("message", "route"),
    [
        ("Is WO-20933 ready?", "status"),
        ("Hi there, any news on my violin? Many thanks", "status"),
        ("r my boots rdy yet", "status"),
        ("#20933", "status"),
        ("sorry, it's 20933", "status"),
        ("20933 not 20939", "status"),
        ("Please cancel.", "change"),
        ("I want a refund", "complaint"),
        ("Thank you so much!", "no_reply"),
    ],
)
def test_rules_settle_a_plain_message_without_the_model(message, route):
    assert [(it.route, it.stage, it.confidence) for it in find_needs(message, no_model)] == [(route, "rules", 1)]


@pytest.mark.parametrize(
    "message",
    [
        "Is WO-20933 ready? The left one pinches.",
        "is 20933 ready make them navy",
        "Is my invoice ready?",
        "ok 20933",
        "Is WO-20933 ready?\nThanks\nJo\nnavy would suit better",
    ],
)
def test_rules_settle_nothing_that_they_only_partly_explain(message):
    with pytest.raises(AskedTheModel):
        find_needs(message, no_model)


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("it's DANGEROUS", "complaint"),
        ("the strap you fitted has snapped", "complaint"),
        ("very dissappointed", "complaint"),
        ("plz cancle", "change"),
        ("can u post them", "change"),
        ("my strap has snapped", None),
        ("what's your refund policy", None),
        ("I'm not complaining", None),
        ("do you need my go-ahead", None),
    ],
)
def test_alarms(text, route):
    assert alarm(plain(text)) == route


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("is it done what time do u close", ["is it done", "what time do u close"]),
        ("is it done the last one leaks", ["is it done", "the last one leaks"]),
        ("Do you know what time you close?", ["Do you know what time you close?"]),
        ("How much do you charge for soles, heels and laces?", ["How much do you charge for soles, heels and laces?"]),
        ("If it breaks, is it covered?", ["If it breaks, is it covered?"]),
        ("Job no. 20933 for Mr. Ito. It was £12.50.", ["Job no. 20933 for Mr. Ito.", "It was £12.50."]),
        ("Hi-fi ready?", ["Hi-fi ready?"]),
    ],
)
def test_clauses(text, expected):
    assert [it.text for it in clauses(text, 10)] == expected
