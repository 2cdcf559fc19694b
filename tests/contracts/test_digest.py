import hashlib
from dataclasses import fields, replace

import pytest

from counterfoil.digest import Envelope, digest_of

MESSAGE = Envelope("task-1", 1, "sms", "sandbox", "+13125550142", "", "It’s ready.", "facts")


def test_the_spelling_that_stored_approvals_depend_on_does_not_change():
    canonical = (
        '{"account":"sandbox","channel":"sms","facts_digest":"facts","recipient":"+13125550142",'
        '"references":"","subject":"","task_id":"task-1","text":"It\\u2019s ready.","version":1}'
    )
    assert MESSAGE.digest == hashlib.sha256(canonical.encode()).hexdigest() == replace(MESSAGE, manual=True).digest


@pytest.mark.parametrize("name", [field.name for field in fields(Envelope) if field.name != "manual"])
def test_every_part_of_a_message_is_in_its_digest(name):
    assert replace(MESSAGE, **{name: 2 if name == "version" else "other"}).digest != MESSAGE.digest


@pytest.mark.parametrize(
    ("one", "other"), [(["ab", "c"], ["a", "bc"]), (1, "1"), (None, ""), ("\u00e9", "e\u0301"), ("a", "a ")]
)
def test_values_that_look_alike_have_different_digests(one, other):
    assert digest_of(one) != digest_of(other)


def test_the_order_of_keys_does_not_matter():
    assert digest_of({"a": 1, "b": 2}) == digest_of({"b": 2, "a": 1})
