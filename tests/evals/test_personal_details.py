import pytest

from counterfoil_evals.regression.order_rows import order_pattern
from counterfoil_evals.regression.personal_details import without_personal_details


def cleaned(text):
    return without_personal_details(text, "GB", order_pattern(["WO-#####", "R-#######"], ["R-7654321"]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ring 01632 960 555 or +44 (0)7700-900123.", "Ring +447700900000 or +447700900000."),
        ("WO-10421 (614) 555-0142", "WO-10421 +447700900000"),
        ("cell 555-0142", "cell +447700900000"),
        ("Mail j.o'hara+shoes@mail.example.org.", "Mail someone@example.com."),
        ("See https://example.org/~jo/shoes.", "See https://example.com."),
        ("Post it to Flat 2, 14 Larch Close, Upper Denby, HD8 8UN please", "Post it to [address] please"),
        ("I live at 9 Heron Ct, Elm Falls, OH 44999-1234. Ready?", "I live at [address]. Ready?"),
        ("im at 12 mill lane ls1 4ab", "im at [address]"),
        ("My zip is 44999", "My zip is [postcode]"),
        ("Is it ready? Thanks, Jo Hartley", "Is it ready? Thanks"),
        ("Is it ready? Émile", "Is it ready?"),
        ("Is it ready - Jo x", "Is it ready"),
        ("is it ready? cheers, jo", "is it ready? cheers"),
        (
            "Ready?\r\n\r\nKind regards,\r\nDr. Ann Lee\r\nLee & Co\r\nP.S. It's WO-10421",
            "Ready?\n\nKind regards\nP.S. It's WO-10421",
        ),
        ("Ready?\n\nAnn Lee | Partner\nLee & Co", "Ready?"),
        ("Ann here. Is it ready?\nThanks\nAnn", "Sam here. Is it ready?\nThanks"),
        ("Hi, this is Mrs. Okoro. Is it ready?", "Hi, this is Sam. Is it ready?"),
        ("This is Ann. Is it ready?", "This is Sam. Is it ready?"),
        ("my name is ann lee and i left boots", "my name is Sam and i left boots"),
    ],
)
def test_personal_details_are_removed(text, expected):
    assert cleaned(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Is 7654321 ready, or r 1234567?",
        "WO 10421 and wo10422",
        "It's WO-10421. Thanks!",
        "Can I come on 2026-03-04, 9.30 - 10.30? It's a 10 minute drive.",
        "I paid £1,250.00 for 2 carbon road bikes in 2019. Thank you",
        "When are you open? Saturday",
        "Is it ready? Thanks. Please",
        "Hello.\n\nMy boots need heels.\nHow much?",
    ],
)
def test_what_decides_the_reply_is_kept(text):
    assert cleaned(text) == text
