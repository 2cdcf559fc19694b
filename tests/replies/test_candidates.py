import pytest

from counterfoil_orchestrator.replies.status.candidates import candidates

FIVE, FOUR, BARE, YEARLY = ["JB-#####"], ["R####"], ["######"], ["24-####", "T##-###"]


def found(text, formats):
    return [(it.written, it.complete) for it in candidates(text, formats)]


@pytest.mark.parametrize(
    ("text", "formats", "written"),
    [
        ("Is JB-73120 done?", FIVE, "JB-73120"),
        ("any news on jb 73120", FIVE, "jb 73120"),
        ("jb73120??", FIVE, "jb73120"),
        ("JB–73120, please", FIVE, "JB–73120"),
        ("ticket #73120", FIVE, "73120"),
        ("is 73120 done", FIVE, "73120"),
        ("73120", FIVE, "73120"),
        ("my number is 73120", FIVE, "73120"),
        ("Hi Sam, 73120 done yet?", FIVE, "73120"),
        ("Hello, Priya here 73120 any good?", FIVE, "73120"),
        ("Thanks, Jo 73120", FIVE, "73120"),
        ("is my phone 73120 fixed", FIVE, "73120"),
        ("the card says 73120", FIVE, "73120"),
        ("r4410 ready?", FOUR, "r4410"),
        ("job 2019 please", FOUR, "2019"),
        ("2019", FOUR, "2019"),
        ("checking on 004417.", BARE, "004417"),
        ("it's 24-0193", YEARLY, "24-0193"),
        ("t24 193 done?", YEARLY, "t24 193"),
        ("order 0123456789", ["##########"], "0123456789"),
    ],
)
def test_a_number_is_found_however_it_is_written(text, formats, written):
    assert found(text, formats) == [(written, True)]


@pytest.mark.parametrize(
    ("text", "formats", "written"),
    [
        ("Is JB-731 done?", FIVE, "JB-731"),
        ("Is JB-731200 done?", FIVE, "JB-731200"),
        ("JB-731?? the rest is smudged", FIVE, "JB-731??"),
        ("JB-7312O", FIVE, "JB-7312O"),
        ("order number 7312", FIVE, "7312"),
        ("it ends in 120", FIVE, "120"),
        ("is ZX-73120 back", FIVE, "ZX-73120"),
        ("731", FIVE, "731"),
        ("R44 done?", FOUR, "R44"),
    ],
)
def test_an_incomplete_number_is_copied_and_marked(text, formats, written):
    assert found(text, formats) == [(written, False)]


@pytest.mark.parametrize(
    ("text", "formats"),
    [
        ("Ring me on 07700 900123", FIVE),
        ("Ring me on 07700 900123", BARE),
        ("+91 98765 43210", FIVE),
        ("my mobile is 98765 43210", FIVE),
        ("call (614) 555-0142", FOUR),
        ("614.555.0142 or 555-0142", FOUR),
        ("I paid $1200 for it", FOUR),
        ("it was 12000 rupees", FIVE),
        ("is my 2019 road bike done", FOUR),
        ("left it on 12/03/2026 at 10:30", FOUR),
        ("Dayton, OH 45402", FIVE),
        ("Dayton, Ohio 45402-1234", FIVE),
        ("zip code is 45402", FIVE),
        ("Newtown NSW 2042", FOUR),
        ("I'm at 4410 North Maple Ave", FOUR),
        ("serial number 731200", BARE),
        ("write to jo73120@example.com or see https://example.com/73120", FIVE),
        ("it has done 12000 miles", FIVE),
        ("I have a 26 inch wheel", ["A####"]),
        ("I left my order 10 days ago", FIVE),
        ("can you repair 20 chairs", FIVE),
    ],
)
def test_other_numbers_are_not_order_numbers(text, formats):
    assert found(text, formats) == []


def test_each_candidate_marks_its_own_words():
    text = "JB-73120 and 73121, not 07700 900123"
    assert [text[it.start : it.end] for it in candidates(text, FIVE)] == ["JB-73120", "73121"]
