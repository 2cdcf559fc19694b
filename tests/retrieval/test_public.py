import pytest

from counterfoil_retrieval.reading.folder import check
from tests.retrieval.formats import line, pdf
from tests.retrieval.shop import page, save, started
from tests.retrieval.test_files import read
from tests.retrieval.test_listing import KEYS, describe


def found(service, branch, **more):
    return {(it.source.partition("#")[0], it.branch) for it in service.search("Where are you?", branch, **more)}


def test_other_branches_find_only_public_files_and_only_when_they_ask_for_them(folder):
    save(folder, "address.md", page("We are at 3 Corn Street.", "old-town", public="yes"))
    save(folder, "map.pdf", pdf([line("We are behind the church.")]))
    describe(folder, "map.pdf", KEYS + "public = true")
    save(folder, "keys.md", page("The spare key is with the baker.", "old-town"))
    save(folder, "pop-up.md", page("We are in the market.", "old-town", public="yes", valid_until="2026-02-02"))
    save(folder, "paying.md", page("We take cards.", public="yes"))
    public = {("reference/address.md", "old-town"), ("reference/map.pdf", "old-town")}
    with started(folder) as service:
        assert found(service, "harbour") == {("reference/paying.md", "all")}
        assert found(service, "harbour", public_elsewhere=True) == public
        assert found(service, "old-town") > public
        assert found(service, "old-town", public_elsewhere=True) == set()
        named = [it.source for it in service.search("Where are you?", "old-town", limit=50)]
        assert found(service, "harbour", limit=1, sources=named, public_elsewhere=True) == public
        assert found(service, "harbour", sources=named) == {("reference/paying.md", "all")}

        save(folder, "address.md", page("We are at 3 Corn Street.", "old-town"))
        describe(folder, "map.pdf", KEYS + "public = false")
        assert found(service, "harbour", public_elsewhere=True) == set()


@pytest.mark.parametrize(("typed", "is_public"), [("Yes", True), ("TRUE", True), ("no", False), ("", False)])
def test_the_mark_is_read_as_people_type_it(folder, typed, is_public):
    save(folder, "address.md", page("We are at 3 Corn Street.", "old-town", Public=typed))
    assert read(folder).documents[0].provenance.public is is_public


def test_a_mark_that_is_neither_yes_nor_no_is_reported_with_its_line(folder):
    save(folder, "address.md", page("We are at 3 Corn Street.", "old-town", public="harbour"))
    (problem,) = check(folder)
    assert (problem.line, "neither yes nor no" in problem.message) == (5, True)
