import pytest

from counterfoil_shop.problems import ShopError
from counterfoil_shop.settings_file import read_settings, setting_problem
from counterfoil_shop.shop import Shop

SETTINGS = """\
name = "Tick Tock"
country = "ie"
currency = "eur"

[branches.old-town]
name = "The Quays"
timezone = "Europe/Dublin"
"""


def read(folder, text, encoding="utf-8"):
    (folder / "shop.toml").write_text(text, encoding)
    return read_settings(folder, Shop)


def problems(folder, text, encoding="utf-8"):
    with pytest.raises(ShopError) as refusal:
        read(folder, text, encoding)
    return sorted(refusal.value.problems)


def test_a_file_with_a_byte_order_mark_and_other_programs_sections_is_read(tmp_path):
    shop = read(tmp_path, SETTINGS + "[orders]\nanything = 1\n", "utf-8-sig")
    assert (shop.country, shop.currency, shop.branches["old-town"].timezone.key) == ("IE", "EUR", "Europe/Dublin")


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ('"ie"', '"Ireland"', 2, "two-letter country code"),
        ('"eur"', '"euro"', 3, "three-letter currency code"),
        ('"eur"', "eur", 3, "not valid TOML"),
        ("Europe/Dublin", "Dublin", 7, "`branches.old-town.timezone`"),
        ("Europe/Dublin", "Europe", 7, "`branches.old-town.timezone`"),
        ('name = "The Quays"', "", 5, "`branches.old-town.name` is missing"),
        ('"The Quays"', '"The Quays"\nfloor = 2', 7, "`branches.old-town.floor` is not a setting"),
        ('"The Quays"', '"All"', 5, 'no branch can be called "all"'),
        ("\n\n", "\n[order]\n", 4, "Did you mean `orders`?"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, right, wrong, line, message):
    [problem] = problems(tmp_path, SETTINGS.replace(right, wrong))
    assert (problem.file, problem.line, problem.fatal) == ("shop.toml", line, True)
    assert message in problem.message


def test_all_mistakes_are_reported_together(tmp_path):
    text = SETTINGS.replace('"ie"', "1").replace("Dublin", "Cork") + "[quote]\n"
    assert [problem.line for problem in problems(tmp_path, text)] == [2, 7, 8]


def test_two_branches_cannot_answer_to_one_name(tmp_path):
    [problem] = problems(tmp_path, SETTINGS + '[branches.b]\nname = "Old Town"\ntimezone = "UTC"\n')
    assert "old-town and b have the same name" in problem.message


def test_a_missing_or_wrongly_encoded_file_comes_with_its_remedy(tmp_path):
    with pytest.raises(ShopError, match="counterfoil init"):
        read_settings(tmp_path, Shop)
    assert "UTF-8" in problems(tmp_path, SETTINGS, "utf-16")[0].message


def test_a_branch_is_known_by_its_whole_key_or_name(tmp_path):
    shop = read(tmp_path, SETTINGS)
    assert {shop.branch_key(written) for written in ("old-town", "Old Town", " the  QUAYS")} == {"old-town"}
    assert {shop.branch_key(written) for written in ("Quays", "")} == {None}


def test_a_later_problem_can_be_placed_at_a_setting(tmp_path):
    read(tmp_path, SETTINGS)
    assert str(setting_problem(tmp_path, ("branches", "old-town", "name"), "Closed.")) == "shop.toml:6: Closed."
