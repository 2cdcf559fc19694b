"""Searches made by hand, with verdicts that are far from any threshold."""

from counterfoil_orchestrator.domain.evidence import Passage
from counterfoil_orchestrator.domain.search import Search, Verdict

YES = Verdict(0.999, likeness=0.7)
NO = Verdict(0.001, likeness=0.1)
LACKS_ITEM = Verdict(0.001, lacks_item=0.99, likeness=0.1)
LACKS_WORK = Verdict(0.001, lacks_work=0.99, likeness=0.1)


def passage(heading, text, branch="all", file="", **more):
    """Sentences are parted by " | "."""
    source = f"reference/{file or branch}.md#{heading}"
    return Passage(source, "Visiting", heading, tuple(text.split(" | ")), "Ada", branch, "2026-01-01", **more)


def search(question, verdicts, **more):
    """`verdicts` are by passage or service. A candidate with None was found and not read."""
    passages = tuple(it for it in verdicts if isinstance(it, Passage))
    services = tuple(it for it in verdicts if it not in passages)
    read = {it.source if it in passages else it.name: verdict for it, verdict in verdicts.items() if verdict}
    return Search(question, passages, services, read, **more)
