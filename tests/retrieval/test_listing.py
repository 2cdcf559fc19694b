import os
from datetime import date, datetime

import pytest

from counterfoil_retrieval.documents import Provenance
from counterfoil_retrieval.reading import files
from counterfoil_retrieval.reading.folder import check
from tests.retrieval.formats import PICTURE, line, pdf, word
from tests.retrieval.shop import make_shop, page, save, started
from tests.retrieval.test_files import read

KEYS = 'owner = "Ada Wren"\nbranch = "old-town"\nupdated = 2026-02-01\n'
CLOSING = [line("We close at 5pm.")]
OLD_CONTAINER = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500)
TABLE_LINE = 13


def describe(folder, name, keys=KEYS, *, table='[reference.files."{}"]'):
    settings = make_shop(folder) / "shop.toml"
    settings.write_text(f"{settings.read_text()}{table.format(name)}\n{keys}")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("hours.txt", "We close at 5pm."),
        ("hours.md", "We close at 5pm."),
        ("hours.pdf", pdf(CLOSING)),
        ("hours.docx", word("We close at 5pm.")),
    ],
    ids=["text", "markdown", "pdf", "word"],
)
def test_a_file_described_in_the_settings_is_searched(folder, name, content):
    save(folder, name, content)
    describe(folder, name, KEYS + 'valid_until = "31 December 2026"')
    with started(folder) as service:
        (found,) = service.search("closing time")
    assert (found.source, found.sentences) == (f"reference/{name}#Hours", ["We close at 5pm."])
    assert (found.owner, found.branch, found.updated, found.valid_until) == (
        "Ada Wren",
        "old-town",
        "2026-02-01",
        "2026-12-31",
    )
    assert not check(folder)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("hours.txt", "We close at 5pm."),
        ("hours.md", "We close at 5pm."),
        ("hours.md", "---\ntitle: Hours\nlayout: page\n---\nWe close at 5pm."),
        ("hours.pdf", pdf(CLOSING)),
        ("hours.docx", word("We close at 5pm.")),
    ],
    ids=["text", "markdown", "other keys", "pdf", "word"],
)
def test_a_file_that_says_nothing_of_itself_is_the_shops_for_all_branches_from_when_it_was_saved(folder, name, content):
    saved = datetime.fromisoformat("2026-06-30T23:30Z").timestamp()
    os.utime(save(folder, name, content), (saved, saved))
    contents = read(folder)
    assert [it.provenance for it in contents.documents] == [Provenance("Spoke & Chain", "all", date(2026, 7, 1))]
    assert contents.documents[0].sections[0].sentences == ("We close at 5pm.",)
    assert not contents.problems


def test_a_table_left_behind_by_a_deleted_file_costs_no_other(folder):
    save(folder, "paying.txt", "We take cards.")
    describe(folder, "hours.pdf")
    assert [it.path for it in read(folder).documents] == ["reference/paying.txt"]


def test_edited_metadata_takes_effect_at_the_next_search_with_nothing_embedded_again(folder, embedded):
    save(folder, "hours.pdf", pdf(CLOSING))
    save(folder, "paying.md", page("We take cards."))
    describe(folder, "hours.pdf")
    with started(folder) as service:

        def branches_with_hours():
            return [it for it in ("old-town", "harbour") if "We close at 5pm." in service.sentences("hours", it)]

        assert branches_with_hours() == ["old-town"]
        embedded.clear()
        describe(folder, "hours.pdf", KEYS.replace("old-town", "Harbour"))
        assert branches_with_hours() == ["harbour"]
        assert set(embedded) == {"hours"}
        describe(folder, "hours.pdf", KEYS + "valid_until = 2026-02-02")
        assert branches_with_hours() == []
        describe(folder, "hours.pdf", KEYS + "half typed")
        assert service.sentences("hours") == ["We take cards."]
        (folder / "shop.toml").write_text("")
        assert branches_with_hours() == []
        describe(folder, "hours.pdf")
        assert branches_with_hours() == ["old-town"]


@pytest.mark.parametrize(
    "table",
    ['"Café/hours.txt"', '"reference/café/HOURS.TXT"', "'Café\\hours.txt'", '"Cafe\u0301/hours".txt'],
)
def test_a_name_is_matched_however_it_is_typed(folder, table):
    save(folder, "Café/hours.txt", "We close at 5pm.")
    describe(folder, table, table="[reference.files.{}]")
    contents = read(folder)
    assert [it.provenance for it in contents.documents] == [Provenance("Ada Wren", "old-town", date(2026, 2, 1))]
    assert not contents.problems


def test_plain_text_may_have_front_matter_instead(folder):
    save(folder, "hours.txt", page("We close at 5pm."))
    assert read(folder).documents[0].sections[0].sentences == ("We close at 5pm.",)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", pdf(PICTURE), "probably a scan"),
        ("locked.pdf", pdf(CLOSING, user_password="secret"), "encrypted"),
        ("cut.pdf", pdf(CLOSING)[:200], "damaged"),
        ("empty.pdf", b"", "damaged"),
        ("long.pdf", pdf(*[[]] * 201), "more than 200 pages"),
        ("large.pdf", bytes(files.MAX_FILE_BYTES + 1), "larger than 10 MB"),
        ("large.txt", b"word " * 100_001, "larger than 500 kB"),
        ("cut.docx", word("Hello.")[:2000], "damaged"),
        ("blank.docx", word(""), "no text"),
        ("blank.txt", b" \r\n", "no text"),
        ("locked.docx", OLD_CONTAINER + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("renamed.docx", OLD_CONTAINER, "save it as .docx"),
        ("old.doc", OLD_CONTAINER, "save it as .docx"),
        ("both.md", page("Hello.").encode(), "both front matter and"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_explained(folder, name, content, cause):
    save(folder, name, content)
    describe(folder, name)
    contents = read(folder)
    (problem,) = contents.problems
    assert (problem.file, problem.fatal, contents.documents) == (f"reference/{name}", False, ())
    assert cause in problem.message


def test_a_scanned_page_is_reported_and_the_others_are_searched(folder):
    save(folder, "hours.pdf", pdf(CLOSING, [], PICTURE))
    describe(folder, "hours.pdf")
    contents = read(folder)
    assert len(contents.documents) == 1
    assert "only a picture are not searched: 3." in contents.problems[0].message


def test_a_misspelt_name_is_explained_from_both_sides(folder):
    save(folder, "desk/hours.pdf", pdf(CLOSING))
    describe(folder, "huors.pdf")
    unlisted, missing = check(folder)
    assert (unlisted.file, unlisted.fatal) == ("reference/desk/hours.pdf", False)
    assert 'describes "huors.pdf", which may mean this file' in unlisted.message
    assert not read(folder).documents
    assert (missing.file, missing.line, missing.fatal) == ("shop.toml", TABLE_LINE, False)
    assert 'There is no file "huors.pdf"' in missing.message


@pytest.mark.parametrize(
    ("keys", "line_in_table", "cause"),
    [
        (KEYS.replace("branch", "brnach"), 2, "Did you mean `branch`?"),
        (KEYS.replace("old-town", "uptown"), 2, "is not a branch"),
        (KEYS.replace('"old-town"', '["old-town"]'), 2, "give one value"),
        (KEYS.replace("2026-02-01", "2026"), 3, "not a date"),
        (KEYS + "valid_till = 2026-12-31", 4, "Did you mean `valid_until`?"),
        (KEYS + f'[reference.files."HOURS.txt"]\n{KEYS}', 4, "two tables"),
    ],
)
def test_a_mistake_in_a_table_is_reported_by_line_and_costs_only_its_file(folder, keys, line_in_table, cause):
    save(folder, "hours.txt", "We close at 5pm.")
    save(folder, "paying.md", page("We take cards."))
    describe(folder, "hours.txt", keys)
    contents = read(folder)
    (problem,) = contents.problems
    assert (problem.file, problem.line, problem.fatal) == ("shop.toml", TABLE_LINE + line_in_table, False)
    assert cause in problem.message
    assert [it.path for it in contents.documents] == ["reference/paying.md"]


@pytest.mark.parametrize("table", ['[reference."{}"]', "[[reference.files]]", "[reference.files]"])
def test_a_table_of_another_shape_is_shown_the_right_one(folder, table):
    save(folder, "hours.txt", "We close at 5pm.")
    describe(folder, "hours.txt", table=table)
    assert not read(folder).documents
    assert {'[reference.files."guarantee.pdf"]' in it.message for it in check(folder)} == {True}
