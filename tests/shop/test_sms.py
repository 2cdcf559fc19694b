import pytest

from counterfoil_shop.sms import as_sms, sms_size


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


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("It’s “ready”…", 'It\'s "ready"...'),
        ("9am–5pm, 2 × £5", "9am-5pm, 2 x £5"),
        ("$40—2 days — or so", "$40 - 2 days - or so"),
        ("\ufeff3\u202fpm\u200b\u2028Rene\u0301", "3 pm\nRené"),
    ],
)
def test_typography_is_made_plain_once_and_for_all(typed, plain):
    assert as_sms(typed) == as_sms(plain) == plain
    assert sms_size(plain).costly == ""


def test_letters_and_emoji_are_left_as_they_are():
    assert as_sms("Zoë Łukasz 你好 👩\u200d🔧") == "Zoë Łukasz 你好 👩\u200d🔧"
