"""What `counterfoil check` and `counterfoil channels test` find. `tests/cli` runs the commands themselves."""

import json

import pytest

from counterfoil_sender.channels import check, print_tests
from counterfoil_shop.problems import ShopError
from tests.channels.sms.fake_twilio import NUMBER, PUBLIC_URL, WEBHOOK, channel
from tests.lookup.shop import SETTINGS
from tests.support.web import web_server

WEBHOOKS = f'[webhooks]\npublic_url = "{PUBLIC_URL}"\n'
SET_THE_WEBHOOK = f"to the webhook {WEBHOOK}#rc=3&rp=ct,rt,5xx with HTTP POST"


@pytest.fixture
def tried(tmp_path, capsys):
    def tried(settings):
        (tmp_path / "shop.toml").write_text(SETTINGS + settings)
        print_tests(tmp_path, [])
        result = json.loads(capsys.readouterr().out)
        return result["works"], result["detail"]

    return tried


@pytest.mark.parametrize(
    ("account", "number", "webhooks", "works", "says"),
    [
        ({}, {}, WEBHOOKS, True, f"{NUMBER} can text. Twilio posts texts to {WEBHOOK}."),
        ({}, {"sms_url": WEBHOOK}, WEBHOOKS, True, "so that it retries"),
        ({}, {"sms_url": ""}, "", True, "fetched by polling"),
        ({"type": "Trial"}, {}, WEBHOOKS, True, "only verified numbers"),
        ({"status": "suspended"}, {}, WEBHOOKS, False, "is suspended"),
        ({}, {"phone_number": f"{NUMBER}1"}, WEBHOOKS, False, "not a number of this Twilio account"),
        ({}, {"capabilities": {"voice": True, "sms": False}}, WEBHOOKS, False, "cannot send or receive texts"),
        ({}, {"sms_url": None}, WEBHOOKS, False, SET_THE_WEBHOOK),
        ({}, {"sms_url": PUBLIC_URL}, WEBHOOKS, False, SET_THE_WEBHOOK),
        ({}, {"sms_method": "GET"}, WEBHOOKS, False, SET_THE_WEBHOOK),
        ({}, {"sms_application_sid": "AP1"}, WEBHOOKS, False, SET_THE_WEBHOOK),
        ({}, {"sms_url": "https://bot.example.com/reply"}, "", False, "can answer them unapproved"),
    ],
)
def test_a_number_is_compared_with_what_the_shop_needs(twilio, tried, account, number, webhooks, works, says):
    twilio.account |= account
    twilio.number |= number
    worked, detail = tried(channel(twilio.url) + webhooks)
    assert (worked, twilio.requests) == (works, [])
    assert says in detail


@pytest.mark.parametrize(("status", "says"), [(200, "something that its API would not"), (503, "status 503")])
def test_a_page_in_place_of_the_api_is_reported(twilio, tried, status, says):
    with web_server(lambda request: (status, {}, b"<html>Sign in</html>")) as url:
        assert tried(channel(url)) == (False, f"Twilio at {url}/ answered with {says}.")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"AC', '"SK', "should be the Account SID"),
        (NUMBER, "desk@example.com", "carries sms"),
        ("http://127.0.0.1", "http://api.example.com", "the auth token goes to it"),
        ("https://shop", "http://shop", "should be https://"),
        ("/hooks", "/hooks?key=1", "with nothing else"),
        ("shop.example", "my_shop.example", "underscore"),
        ("[webhooks]", "[webhooks]\nport = 0", "`webhooks.port`"),
    ],
)
def test_a_setting_that_could_never_work_is_refused_with_its_cause(tmp_path, right, wrong, cause):
    (tmp_path / "shop.toml").write_text(SETTINGS + (channel("http://127.0.0.1") + WEBHOOKS).replace(right, wrong))
    with pytest.raises(ShopError, match=cause):
        list(check(tmp_path))


@pytest.mark.parametrize(
    ("service", "webhooks", "works", "says"),
    [
        ({}, WEBHOOKS, False, '"Offers" takes this number\'s texts, and drops them'),
        ({}, "", False, "drops them"),
        ({"inbound_request_url": "https://bot.example.com/reply"}, WEBHOOKS, False, "can answer them unapproved"),
        ({"inbound_request_url": WEBHOOK}, WEBHOOKS, True, f'"Offers" posts texts to {WEBHOOK}'),
        ({"use_inbound_webhook_on_number": True}, WEBHOOKS, True, "Twilio posts texts to"),
        ({"numbers": ["+16145550199"]}, WEBHOOKS, True, "Twilio posts texts to"),
    ],
)
def test_a_messaging_service_that_takes_the_numbers_texts_is_noticed(twilio, tried, service, webhooks, works, says):
    usual = {"friendly_name": "Offers", "inbound_method": "POST", "use_inbound_webhook_on_number": False}
    twilio.services = [usual | {"numbers": []}, usual | {"numbers": [NUMBER]} | service]
    twilio.number["sms_url"] = WEBHOOK if webhooks else ""
    worked, detail = tried(channel(twilio.url) + webhooks)
    assert (worked, says in detail) == (works, True), detail
