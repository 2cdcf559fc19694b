"""Whose each part of a file is, when only its headings or its name say."""

import pytest

from counterfoil_retrieval.passages import passages_of
from tests.retrieval.formats import line, pdf, word
from tests.retrieval.shop import page, save, started
from tests.retrieval.test_files import read

OLD, HARBOUR = "Mon-Fri 9am-7pm", "Mon-Sat 8am-6pm"


def seen(folder, content, name="notes.txt"):
    """The text for each branch, and for all."""
    save(folder, name, content)
    texts = {}
    for document in read(folder).documents:
        for it in passages_of(document, lambda text: True):
            texts[it.provenance.branch] = " ".join([texts.get(it.provenance.branch, ""), *it.sentences]).strip()
    return texts


def assert_apart(texts):
    assert {key: ("7pm" in it, "6pm" in it) for key, it in texts.items() if "pm" in it} == {
        "old-town": (True, False),
        "harbour": (False, True),
    }


def call_harbour(folder, name):
    settings = folder / "shop.toml"
    settings.write_text(settings.read_text().replace('"Harbour"', f'"{name}"'))


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("name", ["notes.txt", "notes.md"])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The Old Town", "Harbour"),
        ("OLD TOWN", "harbour"),
        ("old-town:", "Harbour branch:"),
        ("Our Old Town location", "Harbour store"),
        ("## Old Town", "## Harbour"),
        ("# Old Town shop", "# Visiting Harbour"),
        ("1. Old Town", "2. Harbour"),
        ("Old Town (upstairs)", "Harbour (our newest, by the ferry)"),
        ("Old Town (closed Sundays)", "Harbour (open late)"),
        ("Welcome to our Old Town flagship store", "Hours for the Harbour store are:"),
        ("Old Town Sat 9-1", "Harbour Sunday closed"),
        ("**Old Town**", "**Harbour:**"),
        ("Old Town opening hours", "Hours (Harbour)"),
        ("Old Town - 1 Mill Lane", "Harbour - 2 Quay Street"),
        ("Old Town, 1 Harbour Road", "Harbour (09) 555 0100"),
        ("Old Town\nHours", "Harbour\nHours"),
        ("Old Town\n1 Mill Lane\n\nHours", "Harbour\n2 Quay Street\n\nWhen to come"),
        ("Opening hours\n\nOld Town", "Harbour"),
        ("# Old Town\n## Summer\n### Hours", "# Harbour\n## Hours"),
    ],
)
def test_what_is_typed_under_a_branchs_name_is_that_branchs_alone(folder, name, gap, one, other):
    assert_apart(seen(folder, f"{one}\n{OLD}{gap}{other}\n{HARBOUR}\n", name))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.docx", word(("Old Town", "Heading 1"), ("Hours", "Heading 2"), OLD, ("Harbour", "Heading 1"), HARBOUR)),
        ("a.docx", word(("Our shops", "Title"), "Old Town", OLD, "Harbour branch:", HARBOUR)),
        ("a.docx", word(f"Old Town\n{OLD}", f"Harbour\n{HARBOUR}")),
        ("a.docx", word("Old Town: 1 Mill Lane", OLD, "Harbour: 2 Quay Street", HARBOUR)),
        ("a.pdf", pdf([line("Old Town", size=14), line(OLD), line("Harbour", size=14, gap=9), line(HARBOUR)])),
        ("a.pdf", pdf([line("Old Town"), line(OLD), line("Harbour"), line(HARBOUR)])),
        ("a.txt", "Old Town: Closed Sunday. Open until 7pm.\nHarbour: Closed Monday. Open until 6pm."),
        ("a.txt", f"Old Town.\n{OLD}\n\nHarbour.\n{HARBOUR}"),
        ("a.txt", f"Branch: Old Town\n{OLD}\n\nBranch: Harbour\n{HARBOUR}"),
        ("a.txt", f"Store\tHours\nOld Town\t{OLD}\nHarbour\t{HARBOUR}"),
        ("a.txt", f"Old Town\t{OLD}\nHarbour\t{HARBOUR}"),
        ("a.txt", "\tOld Town\tHarbour\nMonday\t9am-7pm\t8am-6pm\nSunday\tClosed\tClosed"),
        ("a.txt", "Old Town\nMonday\t9am-7pm\nSunday\tClosed\nHarbour\nMonday\t8am-6pm\nSunday\tClosed"),
        ("a.md", "## Hours\n| Day | Old Town | Harbour |\n|-|-|-|\n| Monday | 9am-7pm | 8am-6pm |"),
        ("a.md", f"## Hours\n| Hours | Shop |\n|-|-|\n| {OLD} | Old Town |\n| {HARBOUR} | Harbour |"),
        ("a.md", f"## Hours\n- **Old Town:** {OLD}\n- **Harbour:** {HARBOUR}"),
        ("a.md", f"## Hours\n- Old Town\n  - {OLD}\n- Harbour\n  - {HARBOUR}"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_each_format_row_and_column_keeps_the_branches_apart(folder, name, content):
    assert_apart(seen(folder, content, name))


@pytest.mark.parametrize("name", ["Harbour hours.txt", "hours_HARBOUR.txt", "harbour/a.txt", "Harbour price list.txt"])
def test_a_file_or_folder_that_is_named_for_a_branch_is_that_branchs(folder, name):
    assert seen(folder, HARBOUR, name).keys() == {"harbour"}


@pytest.mark.parametrize(
    ("name", "heading", "whose"),
    [
        ("Station", "Station parking", "harbour"),
        ("Station", "Paying at Station", "harbour"),
        ("Station", "Lockers (Station)", "harbour"),
        ("Station", "Charging station", "all"),
        ("Main", "Main entrance", "all"),
        ("Main", "Main store", "harbour"),
        ("Chain", "Spoke & Chain guarantee", "all"),
        ("Old Town Quay", "Old Town Quay", "harbour"),
        ("St. Clément’s", "St Clements", "harbour"),
        ("Harbour", "Old Town and Harbour", "all"),
        ("Harbour", "Every shop except Harbour", "old-town"),
    ],
)
def test_a_name_counts_in_a_heading_unless_it_is_there_as_a_plain_word(folder, name, heading, whose):
    call_harbour(folder, name)
    assert seen(folder, f"## Paying\nCards only.\n## {heading}\nRing the bell.", "a.md")[whose].endswith("the bell.")


def test_a_heading_that_names_two_of_three_branches_is_for_those_two(folder):
    with (folder / "shop.toml").open("a") as settings:
        settings.write('[branches.airport]\nname = "Airport"\ntimezone = "UTC"\n')
    assert seen(folder, f"Old Town & Harbour\n{OLD}").keys() == {"old-town", "harbour"}


@pytest.mark.parametrize(
    "content",
    [
        f"Old Town\n{OLD}\n\nHarbour\n{HARBOUR}\n\nBoth shops close for stocktaking. Ring first.",
        f"Old Town\n{OLD}\n\nHarbour\n{HARBOUR}\n\nLarge items\nRing first.",
        f"Old Town\nHours\n{OLD}\n\nHarbour\nHours\n{HARBOUR}\n\nLarge items\nRing first.",
        f"Old Town:\n{OLD}\nHarbour:\n{HARBOUR}\n\nDo you take tandems?\nRing first.",
        f"## Old Town\n{OLD}\n## Large items\nRing first.\n## Harbour\n{HARBOUR}",
        f"## Hours\nOld Town: {OLD}\nHarbour: {HARBOUR}\n\nRing first.",
        "| Day | Old Town | Harbour | Notes |\n|-|-|-|-|\n| Monday | 9am-7pm | 8am-6pm | Ring first |",
        f"Who mends tandems?\nHarbour\n\nLarge items\nRing first.\n\nOld Town\n{OLD}\n\nHarbour\n{HARBOUR}",
    ],
)
def test_what_follows_a_branchs_part_is_still_for_every_branch(folder, content):
    texts = seen(folder, content, "a.md")
    assert_apart(texts)
    assert all("Ring first" in texts[it] + texts.get("all", "") for it in ("old-town", "harbour"))


@pytest.mark.parametrize("start", ["Harbour opens", "Harbour: open"])
def test_a_wrapped_sentence_that_starts_with_a_name_stays_whole(folder, start):
    rest = " Monday to Friday from 9am to 5pm, and in the summer also on\nSunday."
    assert list(seen(folder, f"# Hours\n{start}{rest}", "a.md").values()) == [start + rest.replace("\n", " ")]


def test_a_stated_branch_wins_over_the_files_name_and_is_never_widened(folder):
    content = page(f"## Hours\n{OLD}\n## Harbour\n{HARBOUR}\n## Sending work to Harbour\nBy van.", "old-town")
    assert seen(folder, content, "harbour.md") == {"old-town": f"{OLD}. By van."}
    assert "headed by Harbour is left out" in read(folder).problems[0].message


def test_a_branchs_section_reaches_another_only_if_the_file_is_stated_to_be_for_all(folder):
    save(folder, "hours.txt", f"Old Town\n{OLD}\n\nHarbour\n{HARBOUR}")
    save(folder, "parking.md", page("## Harbour\nPark on the quay."))
    with started(folder) as service:
        (own,) = service.search("hours and parking")
        (public,) = service.search("hours and parking", public_elsewhere=True)
    assert (own.source, own.branch, own.sentences) == ("reference/hours.txt#Old Town", "old-town", [f"{OLD}."])
    assert (public.branch, public.sentences) == ("harbour", ["Park on the quay."])
