import pytest

from tests.channels.sms.fake_twilio import PUBLIC_URL, TOKEN, WEST_NUMBER, FakeTwilio, channel
from tests.support.clock import FakeClock
from tests.support.web import web_server


@pytest.fixture
def twilio(monkeypatch):
    monkeypatch.setenv("SHOP_TWILIO_TOKEN", TOKEN)
    twilio = FakeTwilio(FakeClock())
    with web_server(twilio) as twilio.url:
        yield twilio


@pytest.fixture
def ways_in():
    """Most tests leave polling out, so that it cannot make up for a webhook that failed."""
    return {"webhook"}


@pytest.fixture
def timeout():
    return 60


@pytest.fixture
def settings(twilio, ways_in, timeout):
    table = {"poll_seconds": 0.03 if "polling" in ways_in else 3600, "timeout_seconds": timeout}
    return (
        channel(twilio.url, more='branches = ["downtown"]', **table)
        + channel(twilio.url, "west", WEST_NUMBER, 'branches = ["west"]', **table)
        + f'[webhooks]\npublic_url = "{PUBLIC_URL}/"\nport = {twilio.listener_port}\n' * ("webhook" in ways_in)
    )


@pytest.fixture
def shop(shop, twilio):
    twilio.clock = shop.clock
    return shop
