"""The quick batch. `make simulate` runs a longer one."""

import os
import subprocess
import sys
from collections import Counter
from itertools import chain, islice
from pathlib import Path

import pytest

from counterfoil_orchestrator.domain.states import State
from tests.simulation import history
from tests.simulation.__main__ import main
from tests.simulation.mutations import MUTATIONS
from tests.simulation.weather import GUARANTEES, Trouble, Weather

BATCH = 200


@pytest.fixture(scope="module")
def results():
    return [history.run(seed) for seed in range(BATCH)]


def test_no_history_breaks_an_invariant(results):
    assert {it.seed: it.lines[-1] for it in results if it.broken} == {}


def test_the_batch_meets_every_fault_and_sends_under_every_guarantee(results):
    counts = sum((it.counts for it in results), Counter())
    assert [it for it in Trouble if not counts["Faults", it]] == []
    assert [it for it in GUARANTEES if counts["Sends", f"messages taken, under {it}"] < BATCH / 20] == []
    assert counts["Clerks' actions", "choose"]


def test_a_new_message_meets_every_state(results):
    """Some states last only for a moment, so this may take more histories than the batch has."""
    further = (history.run(it) for it in range(BATCH, 5000) if Trouble.MESSAGE in Weather.of(it).troubles)
    unmet = set(State)
    for result in chain(results, further):
        if not (unmet := {it for it in unmet if not result.counts["Messages, by the state that they met", it]}):
            break
    assert unmet == set()


def test_a_history_replays_line_for_line_in_another_process(results):
    """Hashes are seeded differently there, and no other history has run before it."""
    longest = max(results, key=lambda it: len(it.lines))
    replay = subprocess.run(
        [sys.executable, "-m", "tests.simulation", "--seed", str(longest.seed)],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert replay.stdout == "\n".join(longest.lines) + "\n"


def test_a_failure_is_reported_with_a_seed_that_replays_it(capsys):
    mutation = MUTATIONS["no-pause"]
    with mutation.applied():
        seed = next(it for it in islice(mutation.likely_seeds(), 50) if history.run(it).broken)

    assert main(["--mutation", "no-pause", "--first-seed", str(seed), "--histories", "1", "--processes", "1"]) == 1
    reported = capsys.readouterr().out.splitlines()[0]
    assert main(["--mutation", "no-pause", "--seed", str(seed)]) == 1
    assert reported == f"Seed {seed}. {capsys.readouterr().out.splitlines()[-1]}"
    assert main(["--seed", str(seed)]) == 0
