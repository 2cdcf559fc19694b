"""Compares a number's set-up at Twilio with what the shop needs, and says what to change."""

from typing import Any
from urllib.parse import urldefrag

from twilio.rest.api.v2010.account.incoming_phone_number import IncomingPhoneNumberInstance
from twilio.rest.messaging.v1.service import ServiceInstance

from counterfoil.errors import Invalid
from counterfoil_sender.sms.account import Account
from counterfoil_sender.sms.webhook import RETRIES, TwilioWebhook

_SETTING = '"A message comes in" in the number\'s settings at Twilio'


def diagnose(account: Account, address: str, webhook: TwilioWebhook | None) -> str:
    number, is_trial = number_that_texts(account, address)
    trial = " A trial account texts only verified numbers, and Twilio adds words of its own." * is_trial
    service = _service_that_takes(account, address)
    way_in = _way_in_through(service, webhook) if service else _way_in(number, webhook)
    return f"{address} can text. {way_in}{trial}"


def number_that_texts(account: Account, address: str) -> tuple[IncomingPhoneNumberInstance, bool]:
    """The number, and whether its account is on trial."""
    with account.reading() as client:
        details = client.api.v2010.accounts(account.sid).fetch()
        # The filter also matches part of a number.
        numbers = [it for it in client.incoming_phone_numbers.list(phone_number=address) if it.phone_number == address]
    if str(details.status) != "active":
        raise Invalid(f"The Twilio account is {details.status}. Reactivate it in Twilio's console.")
    if not numbers:
        raise Invalid(
            f"{address} is not a number of this Twilio account. Change `from`, or use the account that has it."
        )
    capabilities: Any = numbers[0].capabilities or {}  # the SDK declares it as text
    if not capabilities.get("sms"):
        raise Invalid(f"{address} cannot send or receive texts. Change `from` to a Twilio number with SMS.")
    return numbers[0], str(details.type) == "Trial"


def _service_that_takes(account: Account, address: str) -> ServiceInstance | None:
    """Unless a number's Messaging Service defers to it, the number's own settings count for nothing."""
    with account.reading() as client:
        services = (it for it in client.messaging.v1.services.list() if not it.use_inbound_webhook_on_number)
        return next((it for it in services if address in [its.phone_number for its in it.phone_numbers.list()]), None)


def _way_in_through(service: ServiceInstance, webhook: TwilioWebhook | None) -> str:
    name, url = f'The Messaging Service "{service.friendly_name}"', service.inbound_request_url
    if webhook and url and urldefrag(url).url == webhook.url and service.inbound_method == "POST":
        return _posting(name, url)
    fate = "passes them to another program, which can answer them unapproved" if url else "drops them"
    raise Invalid(
        f"{name} takes this number's texts, and {fate}. "
        'Under its "Integration" at Twilio, choose "Defer to sender\'s webhook".'
    )


def _way_in(number: IncomingPhoneNumberInstance, webhook: TwilioWebhook | None) -> str:
    # The address that is set now is not quoted, since it can hold another program's password.
    if webhook is None:
        if number.sms_url or number.sms_application_sid:
            raise Invalid(
                "Twilio passes texts to another program, which can answer them unapproved. "
                f"Clear {_SETTING}, or set `webhooks.public_url`."
            )
        return "With no `webhooks.public_url`, texts to it are fetched by polling."
    remedy = f"Set {_SETTING} to the webhook {webhook.url}{RETRIES} with HTTP POST."
    url = number.sms_url or ""
    if number.sms_application_sid or urldefrag(url).url != webhook.url or number.sms_method != "POST":
        raise Invalid(f"Twilio does not post texts to this shop. {remedy}")
    return _posting("Twilio", url)


def _posting(who: str, written_url: str) -> str:
    url, ending = urldefrag(written_url)
    return f"{who} posts texts to {url}." + ("" if ending else f" Add {RETRIES} to that, so that it retries.")
