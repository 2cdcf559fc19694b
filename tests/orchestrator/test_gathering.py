"""An alternative reads the sources again only if its evidence is not already at hand."""

import pytest

from counterfoil_orchestrator.workflow.drafting.gathering import Gatherer
from tests.alternatives.steps import which_order, which_price
from tests.quotes.conftest import shop  # noqa: F401 (a fixture)


@pytest.mark.parametrize(("unsure", "gatherings"), [(which_price, 1), (which_order, 3)])
def test_another_pick_needs_no_second_gathering_and_another_order_does(shop, monkeypatch, unsure, gatherings):  # noqa: F811
    gather, calls = Gatherer.gather, []
    monkeypatch.setattr(Gatherer, "gather", lambda *given: calls.append(given) or gather(*given))
    assert (len(unsure(shop).alternatives), len(calls)) == (2, gatherings)
