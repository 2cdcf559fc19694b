import json
import os
import subprocess
import sys

from counterfoil_orchestrator.workflow.oversight import status
from tests.support.stack import OWNER_TOKEN


def test_the_command_lists_everything_and_fails_if_anything_is_wrong(shop, monkeypatch):
    def run(*options):
        where = {"COUNTERFOIL_ORCHESTRATOR_ADDRESS": shop.orchestrator.address, "COUNTERFOIL_TOKEN": OWNER_TOKEN}
        command = [sys.executable, "-m", "counterfoil_cli", "status", *options]
        return subprocess.run(command, env=os.environ | where, capture_output=True, text=True)

    well = run("--json")
    assert (well.returncode, {json.loads(it)["problem"] for it in well.stdout.splitlines()}) == (0, {""})
    monkeypatch.setattr(status, "PATIENCE_SECONDS", 1)
    shop.stop("lookup")
    unwell = run()
    assert (unwell.returncode, unwell.stdout.count("WRONG")) == (1, 1)
    assert "The lookup service: Orders and prices cannot be looked up." in unwell.stdout
