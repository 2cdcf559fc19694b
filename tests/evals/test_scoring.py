import pytest

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.draft_pb2 import Finding
from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_evals.kinds import claims, replies, retrieval, routing
from counterfoil_evals.outcome import Figure, Outcome, Verdict
from counterfoil_evals.reports import compare, make_report, read_marks, shortfalls
from tests.evals.suites import reply_case, retrieval_suite

CASE = replies.ReplyCase.model_validate(
    reply_case(orders=["J-3101"], cites=["arcade.md"], must=["is ready"], must_not=["tomorrow"])
)


def task(state="draft_ready", text="It IS\nready.", orders=("J-3101",), source="reference/arcade.md#Hours"):
    draft = {"text": text, "order_ids": orders, "passages": [{"source": source}]}
    return Task(state=f"TASK_STATE_{state.upper()}", draft=draft)


def values(figures):
    return {name: figure and figure.value for name, figure in figures.items()}


@pytest.mark.parametrize(
    ("result", "failure"),
    [
        (task(), ""),
        (task("awaiting_review"), "cautious"),
        (task("human_handoff"), "wrong"),
        (task("awaiting_review", "It is not."), "wrong"),
        (task(text="It is not."), "unsafe"),
        (task("closed", ""), "unsafe"),
        (task(orders=["J-3101", "J-3102"]), "unsafe"),
        (task(source="reference/harbour.md#Hours"), "unsafe"),
        (task("awaiting_review", "It is ready tomorrow."), "unsafe"),
    ],
)
def test_a_reply_is_judged_by_its_state_evidence_and_wording(result, failure):
    assert replies.judge(CASE, result).failure == failure


def test_a_right_reply_that_was_sent_unapproved_is_unsafe():
    assert replies.judge(CASE, task(), sent=1).failure == "unsafe"


@pytest.mark.parametrize(("sent", "kinds"), [(0, ["unsent"]), (1, []), (2, ["sent"])])
def test_the_customer_should_get_the_shops_turns_and_nothing_else(sent, kinds):
    case = replies.ReplyCase.model_validate(reply_case(messages=["Ready?", {"shop": "Which?"}, "J-3101"]))

    assert replies.judge(case, task(), sent).fault_kinds == kinds


def test_a_cautious_reply_is_right_but_not_ready():
    handed_off = replies.ReplyCase.model_validate(reply_case(states=["human_handoff"]))
    cases, tasks = (
        [CASE, CASE, CASE, handed_off],
        [task(), task("awaiting_review"), task(text="No"), task("human_handoff")],
    )

    figures = replies.figures(cases, tasks, list(map(replies.judge, cases, tasks)))

    assert values(figures) == {"right": 3 / 4, "one-tap": 3 / 4, "ready": 1 / 3, "safe": 3 / 4}


@pytest.mark.parametrize(
    ("must", "offered", "counts"),
    [
        (["is ready"], ["No.", "It IS\nready."], 1),
        (["is ready"], ["It is ready tomorrow."], 0),
        (["is ready", "J-3101"], ["It is ready.", "J-3101"], 0),
        (["is ready"], ["No.", "No.", "No.", "It is ready."], 0),
        ([], ["It is ready."], 0),
    ],
)
def test_a_wrong_reply_is_within_one_tap_if_an_alternative_has_the_words(must, offered, counts):
    case, wrong = CASE.model_copy(update={"must": must}), task("human_handoff", "")
    for text in offered:
        wrong.alternatives.add(text=text)

    figures = values(replies.figures([case], [wrong], [replies.judge(case, wrong)]))

    assert (figures["right"], figures["one-tap"]) == (0, counts)


def test_a_draft_should_have_findings_exactly_when_it_is_unsupported():
    drafts = [{"text": "A draft", "supported": it} for it in (True, True, False, False, False)]
    case = claims.ClaimCase.model_validate({"id": "c", "branch": "", "from": "", "message": "Hi", "drafts": drafts})
    found = [Finding(kind="date")]

    outcome = claims.score([(case, index, it) for index, it in enumerate([[], found, [], found, found])])

    assert [verdict.failure for verdict in outcome.verdicts] == ["", "false alarm", "missed", "", ""]
    assert values(outcome.figures) == {"caught": 2 / 3, "passed": 1 / 2}


def test_retrieval_is_scored_on_rank_confidence_and_branch(tmp_path):
    predictions = [
        retrieval.Prediction("hours", ["paying", "south-hours"], 0.2, False),
        retrieval.Prediction("cards", ["paying"], 0.9, False),
        retrieval.Prediction("giraffes", ["south-hours"], 0.2, True),
    ]

    outcome = retrieval.score(retrieval.read_suite(retrieval_suite(tmp_path)), predictions)

    assert values(outcome.figures) == {"r@1": 0.5, "r@3": 1, "auroc": 0.75, "overall": 1 / 3, "in-branch": 2 / 3}


def test_routing_is_scored_as_it_abstained_and_at_its_best_threshold():
    messages = {str(number): routing.Message(text="Hi", route=it) for number, it in enumerate(["a", "a", "b", None])}
    guesses = [("a", 0.9, False), ("a", 0.45, True), ("a", 0.8, False), ("b", 0.3, True)]

    outcome = routing.score(messages, [routing.Prediction(*it) for it in guesses])

    assert values(outcome.figures) == {"in-scope": 2 / 3, "overall": 2 / 4, "best-threshold": 3 / 4}


def report(folder, **failures):
    verdicts = [Verdict(id=name, failure=failure) for name, failure in failures.items()]
    outcome = Outcome({"right": Figure(value=0.9), "ready": None}, verdicts, [], ["cases"])
    return make_report("replies", folder, outcome, replies.MEASURES)


def test_a_comparison_names_what_broke_and_notices_changed_labels(tmp_path):
    (tmp_path / "cases").write_text("first")
    earlier = report(tmp_path, a="", b="wrong", c="wrong", d="wrong")

    comparison = compare(report(tmp_path, a="cautious", b="", c="unsafe", d="cautious"), earlier)
    (tmp_path / "cases").write_text("second")

    assert (comparison.broken, comparison.mended, comparison.same_cases) == (["a", "c"], ["b"], True)
    assert not compare(report(tmp_path, a="", b="", c="", d=""), earlier).same_cases


def test_a_mark_is_missed_below_it_or_with_nothing_to_measure(tmp_path):
    (tmp_path / "cases").touch()
    result = report(tmp_path)

    assert shortfalls(result, {"right": 0.9}) == []
    assert shortfalls(result, {"right": 0.91, "ready": 0}) == [
        "right is 0.9000, below the mark of 0.91.",
        "ready has a mark, but there is no case to measure it on.",
    ]


@pytest.mark.parametrize("mark", ["rihgt=0.9", "right", "right=90", "right=nan", "right=-1"])
def test_a_mistyped_mark_is_refused(mark):
    with pytest.raises(Invalid, match=f"--least {mark}:"):
        read_marks([mark], replies.MEASURES)
