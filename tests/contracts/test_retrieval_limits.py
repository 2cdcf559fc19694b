"""Whatever the orchestrator accepts from a customer, it must be able to put to retrieval."""

import pytest

from counterfoil_orchestrator.workflow.typed_text import MAX_MESSAGE


@pytest.mark.parametrize("start", ["", "How much is a ", "Do you take "])
def test_the_longest_message_is_read_with_its_subject_and_after_another(shop, start):
    for _ in range(2):
        task = shop.ask(start.ljust(MAX_MESSAGE, "x"), "long@example.com", subject="How much is it? " * 30)
        assert (task.busy, bool(task.needs)) == (False, True)
