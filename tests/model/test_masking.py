import json

import pytest

from counterfoil_orchestrator.domain.model import Setback
from counterfoil_orchestrator.replies.model.masking import Mask
from tests.model.readings import need, reads
from tests.support.scripted_model import answers

DETAILS = {
    "phone": """07700 900456 | 07700900456 | +44 7700 900456 | +44 (0)7700 900 456 | 0044 7700-900-456 | 07700.900.456
        | (020) 7946 0958 | 020/7946/0958 | 0 7 7 0 0 9 0 0 4 5 6 | O77OO 9OO456 | 07700\u2013900456 | 7946 0958
        | 07700\u00a0900456 | (202) 555-0143 | 555-0143 | +1 202 555 0143 | 06.12.34.56.78 | 06 12 34 56 78
        | 01632 96 01 23 | oh seven seven double oh nine double oh four five six | \uff10\uff17700 900456""",
    "email": """sam@example.com | Sam.O'Neil+boots@mail.example.co.uk | sam @ example.com | sam(at)example(dot)com
        | sam dot lee at example dot com | sam at gmail.com | sam@hotmail | zoë@exämple.de | 07700900456@example.com""",
    "link": "https://example.com/a?b=c@d.com | www.example.shop | example.co.uk | wa.me/447700900456 | t.co/x1",
    "postcode": "SW1A 1AA | AB1 2CD | m11ae | ls6 2qb | K1A 0B1 | D02 X285 | NY 10001-1234 | NSW 2000 | postcode 75011",
    "address": """12 Acacia Avenue | 221b baker street | 4, St. John's Road | 17 Mill Close | 350 5th Ave | Flat 3b
        | 1600 Pennsylvania Avenue | 12-14 Old Kent Rd | 9 The Green Way | PO Box 123 | Hauptstraße 12""",
}
READABLE = """WO-10421 | wo 10421 10422 | #10421 | 10421 10422 | 10421/10422 | 10421 12 March | 10421 at High Street
    | 2026-03-06 | 2026-03-06 15:00 | 2026-03-06T15:00:00+00:00 | 06/03/2026 | 6.3.26 | 06-03-2026 10:30 | 24/12 - 27/12
    | 01/03/2026-05/03/2026 | Saturday 2 January 2027 10.30 | 9.00-17.30 | 09:00 - 17:30 | 0900-1730 | 2026-2027
    | £1,250.00 | £25.00-£40.00 | 125.00 - 140.00 | 2 @ 12.50 | $12500.50 | 700x25c | size 10 1/2 | 2 road bikes
    | 2 new road tyres | 3 days either way. | at 5 we close. | 6pm on High Street | thanks.It was | prices.csv
    | a flat 2 days ago | one or two | look at it | 2 pairs too"""


def each(listed):
    return [it.strip(" \n") for it in listed.split("|")]


def mask(contact="+447700900123", formats=("WO-#####",), country="GB"):
    return Mask(country, contact, formats)


@pytest.mark.parametrize(("kind", "detail"), [(kind, it) for kind, listed in DETAILS.items() for it in each(listed)])
def test_a_contact_detail_is_swapped_for_a_label_and_back(kind, detail):
    it, text = mask(), f"Use {detail}, thanks."
    assert it.hide(text) == f"Use [{kind} 1], thanks."
    assert it.show(it.hide(text)) == text


@pytest.mark.parametrize("text", each(READABLE))
def test_dates_times_prices_and_order_numbers_stay_readable(text):
    assert mask().hide(f"About {text}") == f"About {text}"


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("10421 07700 900456", "10421 [phone 1]"),
        ("07700 900456 10421", "[phone 1] 10421"),
        ("WO-10421 07700 900456 06/03/2026", "WO-10421 [phone 1] 06/03/2026"),
        ("10421 High Street", "10421 [address 1]"),
        ("to 3 mill close ls6 2qb", "to [address 1] [postcode 2]"),
        ("tel:07700900456", "tel:[phone 1]"),
    ],
)
def test_a_detail_is_told_from_what_stands_beside_it(text, hidden):
    assert mask().hide(text) == hidden


@pytest.mark.parametrize(("shape", "number"), [("########", "20260412"), ("R-##########", "R-2025550143")])
def test_an_order_number_as_long_as_a_phone_number_stays_readable(shape, number):
    assert mask(formats=[shape], country="US").hide(f"Is {number} done?") == f"Is {number} done?"


@pytest.mark.parametrize(
    ("contact", "typed"),
    [
        ("+447700900123", "07700, 900, 123"),
        ("+447700900123", "07700\n900123"),
        ("+447700900123", "0 seven 7 0 0 nine 00 one 2 three"),
        ("jo.lee@leeworks.shop", "JO LEE at leeworks.shop"),
        ("jo.lee@leeworks.shop", "jo.lee leeworks shop"),
    ],
)
def test_the_tasks_own_contact_is_found_in_any_spelling(contact, typed):
    assert mask(contact).hide(f"Try {typed} today") in ("Try [phone 1] today", "Try [email 1] today")


def test_a_label_that_a_customer_typed_does_not_come_back_as_somebodys_number():
    it, texts = mask(), ["Ring 020 7946 0958", "Who is [phone 1]?"]
    assert it.show(it.hide(texts)) == texts


def test_no_detail_reaches_the_model_in_inputs_or_advice(bench, model):
    advice = ["Do not write to advice@example.com."]

    def review(_):
        if advice:
            raise Setback("wrong", retry=advice.pop())

    model.script("note", answers(note="Write to [email 1]."))
    result = bench.run({"I am input@example.com": ["So is nested@example.com"]}, review=review)
    assert result.output == {"note": "Write to input@example.com."}
    assert len(model.requests["note"]) == 2
    assert "example.com" not in json.dumps(model.requests)


@pytest.mark.parametrize("model_settings", ["read_everything = true"])
def test_a_need_is_quoted_through_the_mask(shop, model):
    model.script("read", reads(need("status"), orders=["BK-1001"]))
    task = shop.ask(message := "Is BK-1001 ready? Tell sam@example.com")
    assert [(it.stage, it.text) for it in task.needs] == [("model", message)]
    assert "example.com" not in json.dumps(model.requests)
