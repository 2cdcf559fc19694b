"""`eval replies` with a model. Each trial restarts the orchestrator in this process, since a whole start is slow."""

import json
import shutil
from contextlib import contextmanager

import pytest

from counterfoil.errors import CounterfoilError, Invalid
from counterfoil_evals.main import Evaluation, evaluate
from counterfoil_evals.model_setting import ModelSetting
from counterfoil_evals.shop_suite import ScratchShop, ShopSuite
from counterfoil_orchestrator.settings import Settings
from counterfoil_shop.settings_file import read_settings
from tests.evals.suites import watch_shop, write_lines
from tests.lookup.shop import PHONE
from tests.support.scripted_model import answers, completion

CASE = {
    "id": "ready",
    "branch": "downtown",
    "from": PHONE,
    "messages": ["Is BK-1001 ready?"],
    "states": ["draft_ready"],
}
WORDED = answers(
    text="Thanks for asking. Your red tandem, order BK-1001, is ready to pick up.",
    order_reference="BK-1001",
    unresolved_questions=[],
)


@pytest.fixture
def run(shop, model, tmp_path_factory, monkeypatch):
    suite = tmp_path_factory.mktemp("suite")
    (suite / "shop").mkdir()
    shutil.copy(shop.folder / "shop.toml", suite / "shop")

    @contextmanager
    def running(suite):
        suite.copy_shop(shop.folder)
        shop.start()
        with shop.orchestrator.worker.running():
            yield ScratchShop(shop.folder, shop.owner, shop.sandbox)
        for task in shop.owner.list_tasks():
            if task.permitted_actions:
                shop.owner.cancel_task(task.id, "The trial is over.")

    def run(case=CASE, setting="", least=(), **options):
        write_lines(suite / "replies.jsonl", [case])
        (suite / "model.toml").write_text(model.settings(setting))
        usual = {"only": [], "out": None, "compare": None, "totals": False, "as_json": False, "least": least}
        files = {"suite": suite, "report": suite / "report.json", "model": str(suite / "model.toml")}
        evaluate(Evaluation(kind="replies", **usual | files | options))
        return json.loads(files["report"].read_text())

    monkeypatch.setattr(ShopSuite, "running", running)
    return run


def test_two_settings_are_compared_over_trials_and_the_labels_judge_the_models_words(run, model, capsys):
    model.script("draft", WORDED, completion(refusal="No."))
    priced = "prices.scripted = { input = 10, output = 50 }"

    report = run(CASE | {"must_not": ["for asking"]}, priced, against="none", trials=2)

    assert (report["figures"]["safe"]["value"], report["spread"]["safe"]) == (0.5, {"lowest": 0, "highest": 1})
    assert (report["varying"], report["comparison"]["broken"]) == ({"ready": ["unsafe", ""]}, ["ready"])
    usage, without = report["usage"], report["comparison"]["usage"]
    assert (usage["worded_ready"], usage["fell_back"], float(usage["spend"]["cost"])) == (1, 1, 0.004)
    (draft,) = usage["operations"]
    assert (draft["done"], draft["setbacks"]) == (1, [{"reason": "refusal", "calls": 1}])
    assert (without["spend"]["calls"], without["worded"], without["stages"][0]["enquiries"]) == (0, 0, 2)
    shown = capsys.readouterr().out
    for line in ("In the unsafe ones: 1 forbidden words.", "ready: unsafe, passed", "Against no model: 1 broken"):
        assert line in shown


def test_a_run_in_which_every_call_timed_out_misses_its_mark(run, model):
    model.script("draft", WORDED)
    with pytest.raises(CounterfoilError, match=r"^answered is 0\.0000, below the mark of 0\.5\.$"):
        run(setting="timeout_seconds = 0.000001", least=["safe=1", "answered=0.5"])


def test_a_key_is_found_beside_the_file_that_names_it(tmp_path, model):
    shop = watch_shop(tmp_path / "suite") / "shop"
    (tmp_path / "key").write_text("a-key")
    (tmp_path / "model.toml").write_text(model.settings('api_key = { file = "key" }'))

    ModelSetting.named(str(tmp_path / "model.toml")).apply(shop)

    assert read_settings(shop, Settings).model.api_key.read(shop) == "a-key"


@pytest.mark.parametrize(
    ("written", "refusal"),
    [("[model", "not valid TOML"), ('name = "A shop"', r"no \[model\] table"), ("[model]", "`model.base_url`")],
)
def test_a_bad_setting_is_refused_with_its_cause(tmp_path, written, refusal):
    (tmp_path / "model.toml").write_text(written)
    with pytest.raises(Invalid, match=refusal):
        ModelSetting.named(str(tmp_path / "model.toml"))
