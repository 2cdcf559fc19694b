import pytest

from counterfoil.errors import Invalid
from counterfoil_shop.accounts import ShopWithChannels
from counterfoil_shop.problems import ShopError
from counterfoil_shop.secrets import Secret
from counterfoil_shop.settings_file import read_settings
from tests.lookup.shop import SETTINGS


def read(folder, channels):
    (folder / "shop.toml").write_text(SETTINGS + "[channels]\n" + channels)
    return read_settings(folder, ShopWithChannels)


def test_each_branch_replies_from_its_own_address_however_that_is_typed(tmp_path):
    shop = read(
        tmp_path,
        'mail = { from = " Desk@Example.com" }\ntexts = { from = "(614) 555-0199", branches = ["west side"] }',
    )
    accounts = [shop.account_for(branch, channel) for branch in ("downtown", "west") for channel in ("email", "sms")]
    assert accounts == ["desk@example.com", "none", "desk@example.com", "+16145550199"]


def test_a_shop_with_no_channel_uses_the_sandbox(tmp_path):
    assert read(tmp_path, "").account_for("west", "sms") == "sandbox"


@pytest.mark.parametrize(
    ("channels", "cause"),
    [
        ('a = { from = "the desk" }', "neither a phone number nor an email address"),
        ('a = { from = "a@example.com", branches = ["east"] }', '"east", which is not a branch'),
        ('a = { from = "a@example.com" }\nb = { from = "A@example.com" }', "the same `from`"),
        ('a = { from = "a@example.com" }\nb = { from = "b@example.com" }', "both send email for downtown"),
    ],
)
def test_channels_that_leave_a_doubt_are_refused(tmp_path, channels, cause):
    with pytest.raises(ShopError, match=cause):
        read(tmp_path, channels)


def test_a_secret_comes_from_its_variable_or_its_file_as_notepad_saves_it(tmp_path, monkeypatch):
    monkeypatch.setenv("MAIL_PASSWORD", "one two")
    (tmp_path / "key.txt").write_bytes(b"\xef\xbb\xbfone two\r\n")
    assert Secret(env="MAIL_PASSWORD").read(tmp_path) == Secret(file="key.txt").read(tmp_path) == "one two"


@pytest.mark.parametrize(("place", "cause"), [({"env": "NOT_SET"}, "NOT_SET is not set"), ({"file": "no"}, "file no")])
def test_a_missing_secret_is_named_by_its_place(tmp_path, place, cause):
    with pytest.raises(Invalid, match=cause):
        Secret(**place).read(tmp_path)
