"""Model-written and model-labelled drafts that restate a step of the work, an exclusion or a place."""

from tests.checks.desk import CLOCKS, desk, item, marked, order, passage


def _at(phase, says):
    return desk(CLOCKS, order("J27-104", item("mantel clock", phase, says)))


DRAFTS = [
    *marked(
        _at("in_progress", "away at the platers for gilding"),
        """
        + Your clock is at the platers being gilded.
        - Your clock has been gilded.
        """,
    ),
    *marked(
        _at("in_progress", "rebuilt, and waiting to be regulated"),
        """
        + It's been rebuilt but still needs regulating.
        - It is rebuilt and regulated.
        - It is rebuilt and next in the queue.
        """,
    ),
    *marked(
        _at("in_progress", "waiting for a new spring to come in"),
        """
        + It's on hold until the new spring arrives.
        + It isn't ready yet. I know that's frustrating, and we'll reach out when it is.
        - It isn't ready yet, but feel free to come and collect it.
        """,
    ),
    *marked(
        _at("waiting_on_customer", "on hold until you choose a dial"),
        """
        + We're waiting for you to choose a dial.
        - It's on hold until the dial arrives.
        """,
    ),
    *marked(
        desk(CLOCKS, passage("Guarantee", "Our work is guaranteed for two years. Broken glass is not covered.")),
        """
        + Broken glass isn't covered, sorry.
        - The two-year guarantee covers broken glass.
        """,
    ),
    *marked(
        desk(CLOCKS, passage("Parking", "We share a free car park with the library.")),
        """
        - There is a free car park behind the shop.
        """,
    ),
]
