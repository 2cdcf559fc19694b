import socket

import pytest

from counterfoil.errors import Invalid
from counterfoil_sender.credentials import Credential
from counterfoil_sender.sms.account import Account
from counterfoil_sender.sms.feed import TwilioFeed
from counterfoil_sender.webhooks import MAX_POST_BYTES
from counterfoil_shop.secrets import Secret
from tests.channels.sms.fake_twilio import ACCOUNT, NUMBER, TOKEN, WEBHOOK, WEST_NUMBER, signature
from tests.channels.sms.steps import polled, said, tasks, unwritable
from tests.mail.letters import new_line
from tests.support.stack import state
from tests.support.waiting import eventually

by_polling = pytest.mark.parametrize("ways_in", [{"polling"}])


@pytest.fixture(autouse=True)
def first_pass(shop, twilio):
    """The sender asks once as it starts, and that must not be what finds a test's text."""
    eventually(lambda: twilio.listings)


def test_a_text_is_on_disk_before_it_is_answered_with_empty_twiml(shop, twilio):
    text = twilio.receive("Is BK-1001 ready? 100% & more 😀")
    twilio.messages.clear()
    with unwritable(shop, "sender", "inbound_messages"):
        assert twilio.post_text(text).status_code == 500
    answer = twilio.post_text(text)
    assert (answer.status_code, answer.text) == (200, "<Response/>")
    assert answer.headers["Content-Type"].startswith("text/xml")
    shop.stop("sender")
    shop.start()
    assert said(shop) == [text["body"]]


def test_a_proxy_may_keep_the_prefix_and_twilio_may_sign_with_the_port(shop, twilio):
    kept, with_port = (twilio.form_of(twilio.receive(it)) for it in ("one", "two"))
    twilio.post(WEBHOOK, kept, strip="https://shop.example.com")
    twilio.post(WEBHOOK, with_port, {"X-Twilio-Signature": signature(WEBHOOK.replace(".com", ".com:443"), with_port)})
    assert said(shop) == ["one", "two"]


def test_a_post_that_is_not_signed_for_the_public_address_and_one_of_the_shops_numbers_is_refused(shop, twilio):
    form = twilio.form_of(twilio.receive("Is BK-1001 ready?"))
    signed = {"X-Twilio-Signature": signature(WEBHOOK, form)}
    elsewhere = {"Host": "other.example.com", "X-Forwarded-Host": "other.example.com", "X-Forwarded-Proto": "https"}
    answers = [
        twilio.post(WEBHOOK, form, {}),
        twilio.post(WEBHOOK, form, {"X-Twilio-Signature": signature(WEBHOOK, form, "another token")}),
        twilio.post(WEBHOOK, form | {"Body": "STOP"}, signed),
        twilio.post(f"{WEBHOOK}?operation=another", form, signed),
        twilio.post(
            WEBHOOK, form, elsewhere | {"X-Twilio-Signature": signature("https://other.example.com/twilio", form)}
        ),
        twilio.post(WEBHOOK, form | {"To": "+16145550199"}),
    ]
    assert [it.status_code for it in answers] == [403] * 6
    assert tasks(shop) == []


def test_the_longest_text_is_taken_and_a_post_over_the_limit_is_not(shop, twilio):
    assert [twilio.text(it).status_code for it in ("😀" * 1600, "a" * MAX_POST_BYTES)] == [200, 413]
    assert said(shop) == ["😀" * 1600]


@pytest.mark.parametrize(
    ("ways_in", "media_type"), [({"webhook"}, "image/jpeg"), ({"polling"}, "application/octet-stream")]
)
def test_pictures_with_no_words_reach_a_person_as_files_that_were_left_out(shop, twilio, ways_in, media_type):
    text = twilio.receive("", media=2)
    twilio.post_text(text) if "webhook" in ways_in else polled(twilio)
    [task] = tasks(shop)
    assert state(task) == "human_handoff"
    assert [(it.media_type, "Twilio" in it.left_out) for it in task.inputs[0].attachments] == [(media_type, True)] * 2


def test_a_port_that_is_in_use_stops_the_sender_with_what_to_change(shop, twilio):
    shop.stop("sender")
    with (
        socket.create_server(("127.0.0.1", twilio.listener_port)),
        pytest.raises(Invalid, match=r"in use.*webhooks\.port"),
    ):
        shop.start()


@by_polling
def test_a_shop_with_no_public_address_answers_texts_in_the_branch_that_they_came_to(shop, twilio):
    twilio.receive("Is BK-2001 ready?", to=WEST_NUMBER)
    [task] = eventually(lambda: tasks(shop))
    assert (task.branch, state(shop.send(task)), len(twilio.taken)) == ("west", "sent", 1)


@by_polling
def test_texts_from_before_the_first_start_stay_with_twilio(shop, twilio):
    for minutes in (-3000, 2999, 1):
        shop.clock.advance(minutes=minutes)
        twilio.receive(f"after {minutes}")
    polled(twilio)
    assert said(shop) == ["after 1"]


@by_polling
def test_texts_that_came_while_the_shop_was_off_for_days_arrive_in_order_even_after_a_failed_page(shop, twilio):
    shop.stop("sender")
    bodies = [f"text {number}" for number in range(8)]
    for body in bodies:
        twilio.receive(body)
        shop.clock.advance(hours=15)
    twilio.pages_fail = True
    shop.start()
    polled(twilio)
    twilio.pages_fail = False
    polled(twilio)
    assert said(shop) == bodies


@by_polling
def test_a_text_that_could_not_be_stored_is_fetched_again_however_much_later(shop, twilio):
    with unwritable(shop, "sender", "inbound_messages"):
        twilio.receive("Is BK-1001 ready?")
        shop.clock.advance(days=3)
        polled(twilio)
    polled(twilio)
    assert said(shop) == ["Is BK-1001 ready?"]


@by_polling
def test_a_text_that_is_listed_hours_late_is_still_found(shop, twilio):
    late = twilio.receive("late", to="not listed yet")
    shop.clock.advance(hours=20)
    prompt = twilio.receive("prompt")
    polled(twilio)
    late["to"] = prompt["to"]
    polled(twilio)
    assert said(shop) == ["prompt", "late"]


@by_polling
def test_a_token_that_stops_working_is_named_in_the_log(shop, twilio, caplog):
    twilio.token = "a new token"
    eventually(lambda: "held up. Twilio did not accept `account_sid` and `auth_token`" in caplog.text)


def test_closing_ends_the_wait_for_a_twilio_that_says_nothing(pool, tmp_path):
    (tmp_path / "token").write_text(TOKEN)
    token = Credential(Secret(file="token"), tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        account = Account(ACCOUNT, token, f"http://127.0.0.1:{mute.getsockname()[1]}", timeout_seconds=3600)
        feed = TwilioFeed(account, new_line(address=NUMBER), pause_seconds=1)
        waiting = pool.submit(feed.wait_for_news)
        with mute.accept()[0]:
            feed.close()
            assert str(waiting.exception(10)) == "The feed is closed."
