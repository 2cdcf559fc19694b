import json

import pytest

ASK = ["ask", "--branch", "high-street", "--from", "someone@example.net"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*ASK, "  "], "empty"),
        ([*ASK, "x" * 20_001], "20,000"),
        ([*ASK, b"caf\xe9"], "UTF-8"),
        ([*ASK, "--branch", "moon", "Ready?"], "moon"),
        ([*ASK, "--from", "nobody", "Ready?"], "phone number"),
        (ASK, "the message"),
        (["ask", "--batch", "no-such-file"], "no-such-file: No such file"),
        (["task", "approve", "x", "--digest", "x", "--version", "9" * 30], "--version"),
        (["task", "list", "--state", "done"], "draft_ready"),
        (["sandbox", "write", "--branch", "moon", "--from", "someone@example.net", "Ready?"], "high-street"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_bad_input_is_refused_with_its_cause_and_changes_nothing(desk, client, words, cause):
    before = [task.id for task in client.list_tasks()]
    assert cause in desk.refusal(*words)
    assert [task.id for task in client.list_tasks()] == before


def test_a_token_that_no_header_could_carry_is_refused(desk):
    assert "not a staff token" in desk.acting_as("two\nlinés").refusal("task", "list")


def test_a_batch_with_bad_lines_names_each_and_submits_none(desk, client, customer, tmp_path):
    good = {"branch": "high-street", "from": customer, "text": "Ready?"}
    changes = [
        {"text": " "},
        {"text": "x" * 20_001},
        {"text": "\ud800"},
        {"branch": "moon"},
        {"from": "me"},
        {"from": 7},
    ]
    lines = [json.dumps(good), *(json.dumps(good | change) for change in changes), "{", "[]", "{}"]
    (tmp_path / "batch").write_text("\n".join(lines))
    refusal = desk.refusal("ask", "--batch", str(tmp_path / "batch"))
    assert [number for number in range(1, 11) if f"batch:{number}: " in refusal] == list(range(2, 11))
    assert customer not in [task.contact for task in client.list_tasks()]
