import os
import shutil

import pytest

from counterfoil.errors import Invalid
from counterfoil_retrieval.index import in_files
from counterfoil_retrieval.models import Encoder
from tests.retrieval.shop import page, retrained, save, started

HOURS = "# Visiting\n## Hours\nWe close at {}pm.\n## Parking\nPark in the yard."


def test_added_edited_and_deleted_files_take_effect_at_the_next_search(folder):
    with started(folder) as service:
        assert service.search("closing time") == []
        file = save(folder, "visiting.md", page(HOURS.format(5)))
        assert service.sentences("closing time") == ["We close at 5pm.", "Park in the yard."]

        before = file.stat()
        save(folder, "visiting.md", page(HOURS.format(6)))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert service.sentences("closing time") == ["We close at 6pm.", "Park in the yard."]

        shutil.rmtree(file.parent)
        assert service.search("closing time") == []


def test_a_file_that_breaks_is_withdrawn_and_logged_once(folder, caplog):
    save(folder, "visiting.md", page(HOURS.format(5)))
    save(folder, "paying.md", page("We take cards."))
    with started(folder) as service:
        save(folder, "visiting.md", page(HOURS.format(6), updated="soon"))
        assert service.sentences("closing time") == service.sentences("parking") == ["We take cards."]
    assert caplog.text.count("reference/visiting.md has a problem") == 1


def test_a_file_given_to_another_branch_moves_without_being_embedded_again(folder, embedded):
    save(folder, "visiting.md", page(HOURS.format(5), "old-town"))
    with started(folder) as service:
        embedded.clear()
        save(folder, "visiting.md", page(HOURS.format(5), "harbour"))
        assert service.search("hours", "old-town") == []
        assert len(service.search("hours", "harbour")) == 2
    assert embedded == ["hours", "hours"]


def test_only_changed_passages_are_embedded_even_across_a_restart(folder, embedded):
    save(folder, "visiting.md", page(HOURS.format(5)))
    with started(folder) as service:
        embedded.clear()
        save(folder, "visiting.md", page(HOURS.format(6)))
        service.search("hours")
    save(folder, "visiting.md", page(HOURS.format(7)))
    with started(folder) as service:
        assert service.sentences("hours", limit=1) == ["We close at 7pm."]
    passages = [text for text in embedded if text not in ("hours", "Visiting. Hours.")]
    assert passages == ["Visiting. Hours. We close at 6pm.", "Visiting. Hours. We close at 7pm."]


def test_an_index_is_built_again_for_other_weights_and_keeps_none_of_the_old_vectors(folder, monkeypatch):
    save(folder, "visiting.md", page(HOURS.format(5)))
    encoder, embed = Encoder(), Encoder.embed
    with retrained("encoder", folder), monkeypatch.context() as other:
        other.setattr("counterfoil_retrieval.main.prepare_models", lambda: None)
        other.setattr(Encoder, "embed", lambda self, texts: -embed(self, texts))
        with started(folder) as service:
            assert service.embed(["hours"]).model != encoder.name
    with started(folder) as service:
        assert service.search("When do you close?")[0].verdict.likeness > 0
    with in_files.open_index(folder / ".counterfoil/retrieval", encoder) as index:
        assert [it.count() for it in index._connect().list_collections()] == [2]


def test_naming_a_source_does_not_bring_back_an_expired_passage(folder):
    save(folder, "offers.md", page("# Offers\nTyres are half price.", valid_until="2026-03-03"))
    save(folder, "paying.md", page("We take cards."))
    with started(folder) as service:
        assert len(service.search("cards", limit=1, sources=["reference/offers.md#Offers"])) == 2
        service.clock.advance(days=1)
        assert len(service.search("cards", limit=1, sources=["reference/offers.md#Offers"])) == 1


def test_a_passage_lasts_until_the_end_of_its_last_day_in_each_branch(folder):
    offers = "\n".join(f"## Offer {number}\nTyres are half price." for number in range(8))
    save(folder, "offers.md", page(offers, valid_until="2026-03-03"))
    save(folder, "paying.md", page("We take cards."))
    with started(folder) as service:

        def best(branch):
            return service.sentences("half price tyres", branch, limit=1)

        assert best("harbour") == best("old-town") == ["Tyres are half price."]
        service.clock.advance(hours=1)  # midnight in Auckland
        assert (best("harbour"), best("old-town")) == (["We take cards."], ["Tyres are half price."])
        service.clock.advance(hours=13)
        assert best("old-town") == ["We take cards."]


def test_the_same_words_in_two_files_are_two_passages_and_the_branchs_own_is_first(folder):
    for name, branch in [("a.md", "all"), ("b.md", "all"), ("c.md", "old-town")]:
        save(folder, name, page("# Paying\nWe take cards.", branch))
    with started(folder) as service:
        assert [it.source for it in service.search("cards")] == [f"reference/{name}.md#Paying" for name in "cab"]


@pytest.mark.parametrize("pattern", ["chroma.sqlite3", "*.bin"])
@pytest.mark.parametrize("content", [b"", b"damaged " * 500], ids=["emptied", "overwritten"])
def test_a_damaged_index_is_rebuilt(folder, pattern, content):
    save(folder, "visiting.md", page(HOURS.format(5)))
    with started(folder) as service:
        service.search("hours")
    files = list((folder / ".counterfoil/retrieval").rglob(pattern))
    assert files
    for file in files:
        file.write_bytes(content)
    with started(folder) as service:
        assert service.sentences("closing time") == ["We close at 5pm.", "Park in the yard."]


def test_an_index_that_crashed_the_last_start_is_not_opened_again(folder):
    save(folder, "visiting.md", page(HOURS.format(5)))
    with started(folder):
        (store,) = (folder / ".counterfoil/retrieval").glob("chroma-*")
    (store.parent / "opening").touch()
    with started(folder) as service:
        assert len(service.search("hours")) == 2
    assert not store.exists()


def test_an_index_removed_while_running_is_rebuilt(folder):
    save(folder, "visiting.md", page(HOURS.format(5)))
    with started(folder) as service:
        shutil.rmtree(folder / ".counterfoil")
        save(folder, "visiting.md", page(HOURS.format(6)))
        assert service.sentences("hours", limit=1) == ["We close at 6pm."]


def test_a_second_service_on_the_same_index_is_refused(folder, monkeypatch):
    monkeypatch.setattr(in_files, "LOCK_WAIT_SECONDS", 0)
    with started(folder), pytest.raises(Invalid, match="Another retrieval service"), started(folder):
        pass
