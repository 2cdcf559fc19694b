import json
import re
from pathlib import Path

import pytest

from counterfoil_retrieval.models.learned import MANIFEST, digest_of_file, weights_of
from counterfoil_retrieval.pinned_models import BASES
from training.corpus import HELD_OUT, digest_for, read_corpus, read_shop

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def shops():
    return read_corpus()


@pytest.mark.parametrize("model", BASES)
def test_the_weights_were_learned_from_this_corpus(shops, model):
    kept = json.loads(MANIFEST.read_text())[model]
    assert kept["corpus"] == digest_for(model, shops), f"The corpus has changed. Run: make train MODELS={model}"
    assert kept["weights"] == digest_of_file(weights_of(model))


@pytest.mark.parametrize(
    ("line", "outdates"),
    [
        ("M [status: ready yet?]", {"encoder", "matcher"}),
        ("E card? :: passage pay\n+ Cash only, sorry.", {"checker"}),
        ("  No cheques.", {"encoder", "matcher", "checker"}),
        ("# a comment", set()),
    ],
)
def test_a_change_outdates_the_models_that_learn_from_it(tmp_path, line, outdates):
    shop = "passage pay: Paying\n  Cash only.\n{}\nE cheque? :: passage pay\n- Cheques are fine."
    (tmp_path / "old.txt").write_text(shop.format(""))
    (tmp_path / "new.txt").write_text(shop.format(line))
    old, new = ([read_shop(tmp_path / it)] for it in ("old.txt", "new.txt"))
    assert {it for it in BASES if digest_for(it, old) != digest_for(it, new)} == outdates


def test_the_weights_stay_small_enough_to_commit():
    assert sum(weights_of(it).stat().st_size for it in BASES) <= 25_000_000


def test_no_case_of_a_suite_is_in_the_corpus(shops):
    """Three words or fewer, such as "is it ready", coincide by chance. A held-out case is never printed."""
    cases = [json.loads(line) for it in ROOT.glob("evals/suites/*/*.jsonl") for line in it.read_text().splitlines()]
    messages = [it for case in cases for it in case.get("messages", [case.get("message")]) if isinstance(it, str)]
    scored = {words(it) for it in (*messages, *(it["text"] for case in cases for it in case.get("drafts", ())))}
    assert len(scored) > 1000
    shared = {
        shop.name
        for shop in (*shops, *read_corpus(HELD_OUT))
        for it in (*shop.messages, *shop.order_choices, *shop.edits)
        if len(words(it.text)) > 3 and words(it.text) in scored
    }
    assert not shared


def test_a_mistake_is_named_by_its_line(tmp_path):
    (file := tmp_path / "shop.txt").write_text("shop: Heels\nM [quote heel: new heels?]\nM [moan: late again]\n")
    with pytest.raises(ValueError, match=r"shop.txt:2: there is no heel\nshop.txt:3: moan is no label"):
        read_shop(file)


def words(text):
    return tuple(re.findall(r"\w+", text.casefold()))
