"""No row is ready for a model that the customer did not write. The cases are model-labelled."""

import pytest

from counterfoil_orchestrator.replies.text.service_names import ServiceNames
from tests.quotes.shops import asked, is_ready, lines, with_prices
from tests.support.stack import state

MODELS = """iPhone SE (2020/2022); iPhone XR; iPhone 8; iPhone 12 / 12 Pro; iPhone 12 Pro Max; iPhone 13; iPhone 13 Pro
iPhone 13 Pro Max; Samsung Galaxy S23; Samsung Galaxy S23 Ultra; Google Pixel 7; Google Pixel 8; Google Pixel 9
Google Pixel 9 XL; iPad 9th gen; iPad Air 4; MacBook Air M1; MacBook Pro 13"""
NAMES = tuple(f"{it.strip()} {work}" for it in MODELS.replace("\n", ";").split(";") for work in ("screen", "battery"))
WRITTEN = [
    ("iphone13 screen", "iPhone 13"),
    ("how much for a 13 pro max screen", "iPhone 13 Pro Max"),
    ("iphone 12 screen", "iPhone 12 / 12 Pro"),
    ("screen for my iPhone 12 Pro?", "iPhone 12 / 12 Pro"),
    ("iphone se 2022 screen", "iPhone SE (2020/2022)"),
    ("iphone xr screen", "iPhone XR"),
    ("samsung s23 screen", "Samsung Galaxy S23"),
    ("pixel 8 screen", "Google Pixel 8"),
    ("ipad 9th gen screen", "iPad 9th gen"),
    ("macbook air m1 screen", "MacBook Air M1"),
]
OTHERS = [
    "pixel 7a screen",
    "pixel 7 pro screen",
    "screen for a pixel 8 xl",
    "screen for a galaxy s23 edge",
    "galaxy s23+ screen",
    "iphone 12 mini screen",
    "iphone se 2016 screen",
    "iphone xs screen",
    "iphone 13 screen, it's the pro",
    "screen for my new Redmi 13 Pro",
    "oem iphone 13 screen",
    "ipad 4 screen",
    "ipad air screen",
    "ipad air 5 screen",
    "macbook air screen",
    "macbook air m2 screen",
    "macbook pro m1 screen",
    "macbook pro 13 m2 screen",
]
LEAST_READY = 0.6


@pytest.fixture(scope="module")
def phones(tmp_path_factory, retrieval):
    prices = "service,price\n" + "".join(f"{it},100\n" for it in NAMES)
    with with_prices(tmp_path_factory.mktemp("phones"), retrieval, prices) as shop:
        yield shop


def test_the_model_that_was_written_is_mostly_ready_and_no_other_is_ever_priced(phones):
    tasks = {message: (asked(phones, message), model) for message, model in WRITTEN}
    assert [it for it, (task, model) in tasks.items() if lines(task) not in ("-", f"1 {model} screen")] == []
    waiting = [it for it, (task, _) in tasks.items() if not is_ready(task)]
    assert len(waiting) <= (1 - LEAST_READY) * len(tasks), waiting


def test_another_model_is_never_ready(phones):
    assert [it for it in OTHERS if is_ready(asked(phones, it))] == []


@pytest.mark.parametrize("message", ["macbook air m2 screen", "ipad air 5 screen", "macbook pro m1 screen"])
def test_an_unlisted_model_is_told_no_price_in_any_draft(phones, message):
    task = asked(phones, message)
    assert [it.text for it in (task.draft, *task.alternatives) if "$" in it.text] == []


def test_a_missing_model_is_asked_for_and_the_answer_settles_it(phones):
    task = asked(phones, "How much is a new screen?")
    assert (state(task), "which model" in task.draft.text, "$" in task.draft.text) == (
        "awaiting_identification",
        True,
        False,
    )
    assert lines(asked(phones, "How much is a new screen? >> It's a Pixel 8")) == "1 Google Pixel 8 screen"


@pytest.mark.parametrize(
    ("text", "models"),
    [
        ("iPhone 13", ["iPhone 13"]),
        ("12 pro", ["iPhone 12 / 12 Pro"]),
        ("pixel 9 xl", ["Google Pixel 9 XL"]),
        ("pixel 8", ["Google Pixel 8"]),
        ("ipad 9", ["iPad 9th gen"]),
        ("air m2", []),
        ("$13 for 8, plus tax, in 12 days", []),
    ],
)
def test_models_are_compared_exactly(text, models):
    names = ServiceNames(NAMES)
    rows = (it for it in NAMES if it.endswith("screen") and names.is_for_the_model_in(it, text))
    assert [it.removesuffix(" screen") for it in rows] == models


@pytest.mark.parametrize("message", [it for it in OTHERS if "oem" not in it])
def test_no_row_passes_for_another_model_whatever_the_reader_makes_of_it(message):
    names = ServiceNames(NAMES)
    assert [it for it in NAMES if names.is_for_the_model_in(it, message)] == []
