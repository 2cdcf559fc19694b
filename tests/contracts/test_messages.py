from dataclasses import replace

import pytest

from counterfoil.sender.v1 import sender_pb2 as pb
from counterfoil_orchestrator.domain.sending import Delivery, Operation, Receipt, SendOutcome
from counterfoil_service.messages import enum_value, from_message, to_message
from tests.support.clock import FakeClock

NOW = FakeClock()()
UNSENT = Operation("a1", SendOutcome.NOT_ATTEMPTED)
SENT = Operation("a1", SendOutcome.ACCEPTED, True, "Why.", Receipt("sandbox", "m1", NOW, True, Delivery.FAILED), NOW)


@pytest.mark.parametrize("operation", [UNSENT, SENT])
def test_enums_times_nested_values_and_absences_survive_the_round_trip(operation):
    assert from_message(to_message(operation, pb.Operation, attempts=()), Operation) == operation


def test_a_given_field_replaces_the_attribute():
    message = to_message(SENT, pb.Operation, attempts=(), receipt=None)
    assert from_message(message, Operation) == replace(SENT, receipt=None)


def test_a_field_with_no_attribute_is_an_error_and_not_left_empty():
    with pytest.raises(AttributeError, match="attempts"):
        to_message(SENT, pb.Operation)


@pytest.mark.parametrize("number", [0, 99])
def test_an_enum_number_from_a_later_contract_is_unspecified(number):
    assert enum_value(pb.Operation(outcome=number), "outcome") == "unspecified"
