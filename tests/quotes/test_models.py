"""No row is ready for a model that the customer did not write. The cases are model-labelled."""

from decimal import Decimal

import pytest

from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.replies.text.service_names import ServiceNames
from counterfoil_orchestrator.replies.quotes.pricing import price

MODELS = """iPhone SE (2020/2022); iPhone XR; iPhone 8; iPhone 12 / 12 Pro; iPhone 12 Pro Max; iPhone 13; iPhone 13 Pro
iPhone 13 Pro Max; Samsung Galaxy S23; Samsung Galaxy S23 Ultra; Google Pixel 7; Google Pixel 8; Google Pixel 9
Google Pixel 9 XL; iPad 9th gen; iPad Air 4; MacBook Air M1; MacBook Pro 13"""
NAMES = tuple(f"{it.strip()} {work}" for it in MODELS.replace("\n", ";").split(";") for work in ("screen", "battery"))
SERVICES = tuple(Service(it, Decimal(100), "each") for it in NAMES)


def ready(message):
    pricing = price(message.split(" >> "), SERVICES)
    return [] if pricing.doubts or pricing.cautions else [it.service for it in pricing.lines]


@pytest.mark.parametrize(
    ("message", "model"),
    [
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
    ],
)
def test_the_model_that_was_written_is_ready(message, model):
    assert ready(message) == [f"{model} screen"]


@pytest.mark.parametrize(
    "message",
    [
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
    ],
)
def test_another_model_is_not(message):
    assert ready(message) == []


@pytest.mark.parametrize("message", ["macbook air m2 screen", "ipad air 5 screen", "macbook pro m1 screen"])
def test_an_unlisted_model_is_told_no_price(message):
    pricing = price([message], SERVICES)
    assert (pricing.lines, [it.options for it in pricing.doubts]) == ((), [()])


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
def test_the_guard_stands_without_the_matching(text, models):
    names = ServiceNames(NAMES)
    rows = (it for it in NAMES if it.endswith("screen") and names.is_for_the_model_in(it, text))
    assert [it.removesuffix(" screen") for it in rows] == models
