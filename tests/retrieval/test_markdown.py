import pytest

from counterfoil_retrieval.documents import Section
from counterfoil_retrieval.reading.markdown import read_markdown
from counterfoil_shop.sentences import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["We close at 5.30pm.", "Saturdays differ."],
        ["Bring ID, e.g. A passport.", "It costs £2.50."],
        ["We are at No. 4 St. Mary's Road.", "Ask for Mr. J. Wren."],
        ["We are on Main St.", "The door is green."],
        ["Open Mon.-Fri. 9 a.m. to 5 p.m.", "On Sunday we rest."],
        ["Open from 9 a.m. Monday to Friday."],
        ["Can we post it?", "No.", 'Ask for "the bench."', "24 hours is usual!"],
        ["See example.com/help.", "Thanks"],
        [],
    ],
)
def test_sentences_end_only_where_a_reader_would_stop(sentences):
    assert split_sentences("\n".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("markdown", "sentences"),
    [
        ("We are on the\nHigh Street. **Do** come &amp; `see`.", ["We are on the High Street.", "Do come & see."]),
        (
            "Sorry. We do not accept:\n- cheques\n- coins\n\nCards are fine.",
            ["Sorry.", "We do not accept: cheques.", "We do not accept: coins.", "Cards are fine."],
        ),
        ("We do not accept:\n• cheques\n• coins", ["We do not accept: cheques.", "We do not accept: coins."]),
        ("## We never mend\n- watches\n- keys", ["We never mend: watches.", "We never mend: keys."]),
        ("## Drying\n1. Wipe it. Be gentle.\n2. Leave it.", ["Wipe it.", "Be gentle.", "Leave it."]),
        (
            "Open:\n- Saturday\n  - 9 to 12\n  - 2 to 5\n- Sunday",
            ["Open: Saturday: 9 to 12.", "Open: Saturday: 2 to 5.", "Open: Sunday."],
        ),
        (
            "| Day | Hours | Note |\n|-|-|-|\n| Monday | 9 to 5.30 | |\n| | | |\n| Sunday | Closed | Ring us |",
            ["Day: Monday; Hours: 9 to 5.30.", "Day: Sunday; Hours: Closed; Note: Ring us."],
        ),
        ("Monday: 9 to 5\nSunday: closed", ["Monday: 9 to 5.", "Sunday: closed."]),
        ("It is ~~£5~~ £6. <!-- ask Ada -->\n\n<!-- the safe\nis open -->", ["It is £6."]),
        ("> Book [online](https://example.com/book). ![logo](a.png)", ["Book online (https://example.com/book)."]),
        ("```\n# not a heading\n```", ["# not a heading."]),
    ],
)
def test_markdown_becomes_plain_sentences_that_stand_alone(markdown, sentences):
    (section,) = read_markdown(markdown).sections
    assert list(section.sentences) == sentences


def test_each_section_knows_the_headings_above_it():
    outline = read_markdown("Hello.\n\nCare\n====\n## Chains\n### *Oil*\nWeekly.\n## Tyres\nPump them.")
    assert outline.title == "Care"
    assert outline.sections == (
        Section((), ("Hello.",)),
        Section(("Care", "Chains", "Oil"), ("Weekly.",)),
        Section(("Care", "Tyres"), ("Pump them.",)),
    )
