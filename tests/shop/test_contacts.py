import pytest

from counterfoil_shop.contacts import Channel, Contact, parse_contact


@pytest.mark.parametrize(
    "written", ["07700 900101", "(07700) 900-101", "+44 (0)7700 900101", "0044 7700 900101", "7700900101"]
)
def test_a_phone_number_has_one_spelling(written):
    assert parse_contact(written, "GB") == Contact(Channel.SMS, "+447700900101")


def test_the_shops_country_applies_only_to_a_number_without_its_own():
    assert parse_contact("614-555-0101", "US").address == "+16145550101"
    assert parse_contact("+44 7700 900101", "US").address == "+447700900101"


def test_a_number_that_would_read_as_another_once_stored_is_no_contact():
    assert parse_contact("00049 30 123456", "DE") is None
    assert parse_contact("06 1234 5678", "IT").address == "+390612345678"


def test_an_email_address_is_compared_in_lower_case():
    assert parse_contact(" O'Neil+Bike@Example.com ", "US") == Contact(Channel.EMAIL, "o'neil+bike@example.com")


@pytest.mark.parametrize(
    "written", ["", "Dana", "555-0101", "a@b", "a b@example.com", "a@example.com\nBcc: b", "a" * 250 + "@example.com"]
)
def test_anything_else_is_no_contact(written):
    assert parse_contact(written, "US") is None


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("Dana@Bücher.example", "dana@xn--bcher-kva.example"),
        ("dana@bu\u0308cher.example", "dana@xn--bcher-kva.example"),
        ("dana@XN--BCHER-KVA.example", "dana@xn--bcher-kva.example"),
        ("zoë@straße.example", "zoë@xn--strae-oqa.example"),
        ("dana@example.भारत", "dana@example.xn--h2brj9c"),
    ],
)
def test_an_international_domain_has_one_spelling(written, address):
    assert parse_contact(written, "US") == Contact(Channel.EMAIL, address)
