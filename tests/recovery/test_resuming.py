"""Resuming ends only the incidents that the owner has seen."""

import os
import pty
import subprocess

import pytest

from counterfoil.errors import NotAllowed
from counterfoil_orchestrator.workflow.oversight import incidents as oversight
from tests.cli.harness import desk_at
from tests.recovery.steps import damaged, incidents, stop_sending


def is_paused(shop):
    return shop.owner.get_shop().sending_paused


def test_a_program_that_resumes_its_own_pause_does_not_clear_an_incident_that_came_meanwhile(shop):
    shop.owner.set_sending_paused(True)
    shop.approve(shop.ask())
    incident = stop_sending(shop)
    with pytest.raises(NotAllowed, match=incident) as refusal:
        shop.owner.set_sending_paused(False)
    shop.work()
    assert (refusal.value.reason, len(incidents(shop)), shop.sent()) == ("INCIDENT_UNSEEN", 1, [])


def test_every_incident_that_paused_sending_is_shown_and_must_be_named(shop, monkeypatch):
    monkeypatch.setattr(oversight, "MOST_SHOWN", 1)
    first, second = stop_sending(shop), stop_sending(shop, "west")
    with pytest.raises(NotAllowed, match=second):
        shop.owner.set_sending_paused(False, seen_incident_ids=[first])
    assert (len(incidents(shop)), is_paused(shop)) == (2, True)
    shop.owner.set_sending_paused(False, seen_incident_ids=[first, second])
    assert (incidents(shop), is_paused(shop)) == ([], False)


def test_a_stuck_task_does_not_hold_up_resuming(shop):
    with damaged(shop, shop.ask()):
        shop.orchestrator.incidents.run_once()
        shop.owner.set_sending_paused(True)
        assert len(shop.owner.set_sending_paused(False).incidents) == 1


def test_the_command_shows_the_incident_and_resumes_only_once_it_is_named(shop):
    first = stop_sending(shop)
    with desk_at(shop) as desk:
        said = desk.refusal("sending", "resume")
        assert ("another branch's record" in said, f"--seen {first}" in said) == (True, True)
        second = stop_sending(shop, "west")
        assert second in desk.refusal("sending", "resume", "--seen", first)
        assert not desk.record("sending", "resume", "--seen", first, "--seen", second)["sending_paused"]


@pytest.mark.parametrize("another_comes", [False, True])
def test_a_yes_at_the_terminal_covers_only_what_was_shown(shop, another_comes):
    shown, (keyboard, terminal) = stop_sending(shop), pty.openpty()
    with (
        desk_at(shop) as desk,
        os.fdopen(terminal) as stdin,
        desk.spawn("sending", "resume", stdin=stdin, stderr=subprocess.PIPE, text=True) as command,
        os.fdopen(keyboard, "wb", buffering=0) as keys,
    ):
        assert any(shown in line for line in command.stderr)
        if another_comes:
            stop_sending(shop, "west")
        keys.write(b"y\n")
        command.communicate(timeout=180)
    assert is_paused(shop) == another_comes
