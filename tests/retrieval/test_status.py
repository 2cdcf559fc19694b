import shutil
import threading
from types import SimpleNamespace

import pytest

from counterfoil.errors import CounterfoilError
from counterfoil.status.v1.status_pb2 import COMPONENT_KIND_FILE, COMPONENT_KIND_STORE
from counterfoil_retrieval.models import Encoder
from counterfoil_retrieval.reading import files
from tests.retrieval.shop import page, save, started
from tests.retrieval.test_listing import KEYS, describe
from tests.support.waiting import eventually


def test_a_file_that_breaks_is_reported_with_no_search_and_until_it_is_mended(folder):
    for name in ("a.md", "b.md"):
        save(folder, name, page("We take cards."))
    with started(folder) as service:
        save(folder, "b.md", page("We take cards.", updated="soon"))
        assert eventually(service.problems)["reference/b.md"].startswith("Line 4 of reference/b.md: `updated`")
        assert [(it.kind, it.name) for it in service.components()] == [
            (COMPONENT_KIND_FILE, "reference/b.md"),
            (COMPONENT_KIND_STORE, "the search index"),
            (COMPONENT_KIND_FILE, "reference/a.md"),
        ]
        save(folder, "b.md", page("We take cash."))
        assert service.problems() == {}


def test_a_branch_hears_of_its_own_files_and_of_those_that_may_be_anyones(folder):
    save(folder, "bad-date.md", page("Hello.", "harbour", updated="soon"))
    save(folder, "no-text.md", page("", "harbour"))
    save(folder, "good.md", page("Hello.", "harbour"))
    save(folder, "bad-table.txt", "Hello.")
    save(folder, "nobodys.md", page("Hello.", "uptown"))
    describe(folder, "bad-table.txt", KEYS.replace("2026-02-01", "2026"))
    with started(folder) as service:
        assert {it.name for it in service.components("old-town")} == {
            "the search index",
            "reference/bad-table.txt",
            "reference/nobodys.md",
        }
        assert set(service.problems("harbour")) == {f"reference/{it}.md" for it in ("bad-date", "no-text", "nobodys")}
        with pytest.raises(CounterfoilError, match="token"):
            service.components(token="forged")


def test_no_more_than_a_hundred_are_listed_and_problems_come_first(folder):
    for number in range(101):
        save(folder, f"{number}.md", page("We take cards."))
    save(folder, "z.odt", "Hello.")
    with started(folder) as service:
        components = service.components()
    assert (len(components), components[0].name) == (100, "reference/z.odt")


def test_a_full_disk_is_named_and_what_is_already_indexed_still_answers(folder, monkeypatch):
    """Chroma is not even asked to write, since a write that fails can leave it stuck."""

    save(folder, "paying.md", page("We take cards."))
    with started(folder) as service:
        with monkeypatch.context() as full:
            full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
            save(folder, "hours.md", page("We close at 5pm."))
            assert service.sentences("closing time") == ["We take cards."]
            assert "is full" in service.problems()["the search index"]
        assert service.sentences("closing time", limit=1) == ["We close at 5pm."]
        assert service.problems() == {}


@pytest.mark.parametrize("step", ["reading", "indexing"])
def test_the_other_files_answer_and_can_be_edited_while_a_long_one_is_worked_on(folder, monkeypatch, step):
    may_finish = threading.Event()

    def held(work):
        def holding(*arguments):
            if "Oil the chain" in str(arguments):
                assert may_finish.wait(60)
            return work(*arguments)

        return holding

    if step == "reading":
        monkeypatch.setattr(files, "read_markdown", held(files.read_markdown))
    else:
        monkeypatch.setattr(Encoder, "embed", held(Encoder.embed))
    save(folder, "paying.md", page("We take cards."))
    save(folder, "manual.md", page("Never use oil."))
    with started(folder) as service:
        try:
            save(folder, "manual.md", page("## Chains\nOil the chain once a week.\n" * 800))
            assert service.sentences("oil") == ["We take cards."]
            assert "still being read" in service.problems()["reference/manual.md"]
            save(folder, "paying.md", page("We take cash."))
            assert service.sentences("oil") == ["We take cash."]
        finally:
            may_finish.set()
        eventually(lambda: service.sentences("oil", limit=1) == ["Oil the chain once a week."])
        assert service.problems() == {}
