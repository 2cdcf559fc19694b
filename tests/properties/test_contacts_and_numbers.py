import re
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from counterfoil_lookup.cells import contacts_in, order_number_in
from counterfoil_orchestrator.replies.text.order_numbers import candidates
from counterfoil_orchestrator.replies.text.spans import Span
from counterfoil_shop.contacts import Channel, Contact, parse_contact
from counterfoil_shop.order_numbers import spellings
from tests.properties.strategies import jumble, mistyped
from tests.reading.readers import with_formats

SHAPES = ["WO-#####", "RX####", "J##-###", "######", "R/##/####", "####-B"]

countries = st.sampled_from(["GB", "US", "DE", "IT", "AU", "IN", "BR"])
contacts = mistyped(
    "+44 7700 900123|(614) 555-0101|07700900123|0049 30 123456 ext. 7|4.477009E+11|Dana@Example.com"
    "|Dana <d.w+x@mail.example.org>; 614-555-0101"
)


@st.composite
def order_numbers(draw):
    shape = draw(st.sampled_from(SHAPES))
    return shape, re.sub("#", lambda _: draw(st.sampled_from("0123456789")), shape)


def found(message, shape):
    return [it.span for it in candidates(Span.of(message), with_formats(shape))]


@given(contacts, countries, countries)
def test_a_contact_has_one_spelling_which_reads_the_same_in_every_country(written, here, there):
    for contact in filter(None, [parse_contact(written, here), *contacts_in(written, here)]):
        assert parse_contact(contact.address, there) == contact
        assert not re.search(r"[\s,;<>\0]", contact.address)


@given(st.integers(0, 9999), st.sampled_from(["(614) 555-{}", "614.555.{}", "+1 614 555 {}", "1-614-555-{}"]))
def test_a_customer_and_the_export_agree_on_a_phone_number(line, spelling):
    written, contact = spelling.format(f"{line:04}"), Contact(Channel.SMS, f"+1614555{line:04}")
    assert parse_contact(written, "US") == contact
    for cell in (written, f"mobile: {written}", f"1614555{line:04}.0", f"1.614555{line:04}E+10"):
        assert list(contacts_in(cell, "US")) == [contact]


@given(order_numbers(), st.sampled_from(["", " ", "-", "–", " - "]), st.sampled_from([str.lower, str.upper]))
def test_an_order_number_is_the_same_however_it_is_spaced(numbered, gap, case):
    shape, number = numbered
    written = case(re.sub("[-/]", gap, number))
    assert spellings(written, [shape]) == [number]
    assert order_number_in(written, [shape])[1] == (number,)


@given(order_numbers(), st.sampled_from(["Is order {} ready?", "Hi. Ticket no. {}, any news", "job {}"]))
def test_a_named_order_is_found_in_a_message(numbered, message):
    shape, number = numbered
    assert [it.text for it in found(message.format(number), shape)] == [number]


@given(order_numbers(), st.data())
def test_a_number_with_a_digit_missing_is_never_completed(numbered, data):
    shape, number = numbered
    at = data.draw(st.sampled_from([at for at, it in enumerate(shape) if it == "#"]))
    message = f"Is order {number[:at]}{number[at + 1 :]} ready?"
    assert not any(spellings(it.text, [shape]) for it in found(message, shape))


@given(jumble("order|ticket no.|WO-|wo|RX|J|#|-|/|.|£|call me on|ending in|10421|12-345|@|?"), st.sampled_from(SHAPES))
def test_candidates_are_copied_from_the_message_and_do_not_overlap(message, shape):
    done = 0
    for it in found(message, shape):
        assert done <= it.start < it.end
        assert it.text == message[it.start : it.end]
        done = it.end


@given(mistyped('WO-10421|10421.0|1.0421E+4|10,421|="00421"|\'0421|#wo 10421'))
def test_an_export_s_cell_gains_no_digit_but_zeros(cell):
    for number in order_number_in(cell, ["WO-#####"])[1]:
        assert re.fullmatch(r"WO-[0-9]{5}", number)
        assert number[3:].strip("0") in re.sub(r"\D", "", unicodedata.normalize("NFKC", cell))
