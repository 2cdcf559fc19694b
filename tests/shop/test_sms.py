import pytest

from counterfoil_shop.sms import sms_size


@pytest.mark.parametrize(
    ("text", "segments"),
    [
        ("", 0),
        ("£é" * 80, 1),
        ("a" * 161, 2),
        ("a" * 306, 2),
        ("a" * 307, 3),
        ("€" * 80, 1),
        ("€" * 81, 2),
        ("a" * 152 + "€" + "a" * 152, 3),
        ("’" + "a" * 69, 1),
        ("’" + "a" * 70, 2),
        ("😀" * 35, 1),
        ("😀" * 36, 2),
    ],
)
def test_segments(text, segments):
    assert sms_size(text).segments == segments


def test_the_characters_that_make_it_costly_are_named():
    assert sms_size("It’s £5 – it’s ready").costly == "’–"
