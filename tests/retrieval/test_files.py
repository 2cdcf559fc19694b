from datetime import date

import pytest

from counterfoil_retrieval.documents import Provenance, Section
from counterfoil_retrieval.reading import folder as reference
from counterfoil_retrieval.reading.dates import read_date
from counterfoil_shop.settings_file import read_settings
from counterfoil_shop.shop import Shop
from tests.retrieval.shop import page, save

CLEAN = page("# Café\n\nIt’s £5 – or €6.", "old-town", valid_until="2026-04-03")


def read(folder):
    return reference.ReferenceFolder(folder, read_settings(folder, Shop)).read()


@pytest.mark.parametrize(
    "content",
    [
        *(pytest.param(CLEAN.encode(name), id=name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        "\n\n" + CLEAN.replace("---", "--- "),
        CLEAN.replace("owner: ", "OWNER:\t").replace("valid_until", "Valid Until"),
        CLEAN.replace("old-town", "the OLD town"),
        CLEAN.replace("2026-04-03", "03/04/2026").replace("2026-02-01", '"1st February 2026"'),
        CLEAN.replace("owner", "tags: [a, b]\nowner"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(folder, content):
    save(folder, "Counter/Prices.MD", content)
    (document,) = read(folder).documents
    assert (document.path, document.title) == ("reference/Counter/Prices.MD", "Café")
    assert document.provenance == Provenance("Ada Wren", "old-town", date(2026, 2, 1), date(2026, 4, 3))
    assert document.sections == (Section(("Café",), ("It’s £5 – or €6.",)),)


@pytest.mark.parametrize(
    ("written", "country"),
    [
        ("3/4/26", "GB"),
        ("4/3/2026", "US"),
        ("03.04.2026", "DE"),
        ("3 avril 2026", "FR"),
        ("2026/4/3", "GB"),
        ("2026-04-03T23:30:00Z", "AU"),
        ("Friday, April 3, 2026", "GB"),
        ("3-Apr-2026", "CA"),
    ],
)
def test_a_date_is_read_as_the_shops_country_writes_it(written, country):
    assert read_date(written, country) == date(2026, 4, 3)


def test_a_few_words_in_another_script_are_kept(folder):
    save(folder, "a.md", page("## How long we keep repairs 盎怜丑纺\nWe keep them for 90 days. Storage is £2 a week."))
    assert read(folder).documents[0].sections[0].headings == ("How long we keep repairs 盎怜丑纺",)


def test_a_date_that_the_countrys_custom_does_not_settle_is_refused():
    with pytest.raises(ValueError, match="could be 2026-03-04 or 2026-04-03"):
        read_date("03/04/2026", "CA")


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 0, "no text"),
        (CLEAN.removeprefix("---\n"), 1, "between two lines of `---`"),
        (CLEAN.replace("\n---", ""), 1, "between two lines of `---`"),
        (CLEAN.replace("---", "—"), 1, "between two lines of `---`"),
        ("Branch: Harbour\nExpires: 3 April 2026\n\nWe close at 5pm.", 1, "between two lines of `---`"),
        ("---\nbranch = harbour\n---\nWe close at 5pm.", 2, "`key: value`"),
        ("---\nbrnach: harbor\n---\nWe close at 5pm.", 2, "Did you mean `branch`?"),
        (CLEAN.replace("branch:", "only at:"), 3, "Did you mean `branch`?"),
        (CLEAN.replace("old-town", ""), 3, "is not a branch"),
        (CLEAN.replace("Ada Wren", "Ada: Wren"), 2, "not valid YAML"),
        (CLEAN.replace("old-town", "uptown"), 3, "Use one of: all, old-town, harbour"),
        ("\n" + CLEAN.replace("old-town", "[old-town, harbour]"), 4, "give one value"),
        (CLEAN.replace("2026-02-01", "2026-02-30"), 4, "not a date"),
        (CLEAN.replace("2026-04-03", "April 2026"), 5, "not a date"),
        (CLEAN.replace("valid_until", "vaild_untl"), 5, "Did you mean `valid_until`?"),
        (CLEAN.replace("valid_until", "Branch"), 5, "`branch` is given twice"),
        (page("# Only a heading"), 0, "no text"),
        pytest.param(page("word " * 100_001), 0, "larger than 500 kB", id="too large"),
        pytest.param(CLEAN.replace("Ada Wren", "a" * 10_000), 1, "within 10,000 characters", id="long front matter"),
        pytest.param(bytes(range(255)), 0, "not text", id="binary"),
    ],
)
def test_a_bad_file_is_reported_by_line_and_the_others_are_read(folder, content, line, cause):
    save(folder, "bad.md", content)
    save(folder, "good.md", CLEAN)
    contents = read(folder)
    (problem,) = contents.problems
    assert (problem.file, problem.line, problem.fatal) == ("reference/bad.md", line, False)
    assert cause in problem.message
    assert [it.path for it in contents.documents] == ["reference/good.md"]


def test_what_is_not_read_is_reported_unless_it_is_clutter(folder):
    for name in (".DS_Store", "Thumbs.db", "hours.md~", ".drafts/hours.md", "hours.odt"):
        save(folder, name, CLEAN)
    (folder / "reference/gone.md").symlink_to("nowhere.md")
    (folder / "reference/loop").symlink_to(".")
    contents = read(folder)
    assert not contents.documents
    assert [it.file for it in contents.problems] == ["reference/gone.md", "reference/hours.odt", "reference/loop"]


def test_files_past_the_limit_are_reported(folder, monkeypatch):
    monkeypatch.setattr(reference, "MAX_FILES", 2)
    for name in "abcd":
        save(folder, f"{name}.md", CLEAN)
    contents = read(folder)
    assert (len(contents.documents), [it.file for it in contents.problems]) == (2, ["reference/c.md"])


def test_a_missing_folder_is_an_empty_library(folder):
    assert read(folder) == reference.Contents(())
