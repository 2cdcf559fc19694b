import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from counterfoil_retrieval.reading.pdf import read_pdf
from counterfoil_retrieval.reading.plain_text import read_plain_text
from counterfoil_retrieval.reading.word import read_word
from tests.retrieval.formats import line, pdf, word

OPEN = "We are open from 9am on weekdays, and you will find us on the"
VISITING = [
    (("Visiting", "Hours"), [f"{OPEN} High Street."]),
    (("Visiting", "Paying"), ["A deposit is £5.", "We do not accept: cheques.", "We do not accept: coins."]),
]
TEXT = f"""{{}}

{{}}
{OPEN}
High Street.

{{}}

A deposit is £5. We do not accept:
  * cheques
  * coins
"""
PAGE = [
    line("Visiting", size=20),
    line("Hours", size=14, gap=10),
    line(OPEN),
    line("High Street."),
    line("Paying", size=14, gap=10),
    line("A deposit is £5. We do not accept:"),
    line("• cheques", gap=8),
    line("• coins"),
]
PARAGRAPHS = [
    ("Visiting", "Title"),
    ("Hours", "Heading 1"),
    f"{OPEN} High Street.",
    "",
    ("Paying", "Heading 1"),
    "A deposit is £5. We do not accept:",
    ("cheques", "List Bullet"),
    ("coins", "List Bullet"),
]


def sections(outline):
    return [(it.headings, list(it.sentences)) for it in outline.sections]


def sentences(outline):
    return [list(it.sentences) for it in outline.sections]


@pytest.mark.parametrize(
    ("read", "content"),
    [
        (read_plain_text, TEXT.format("Visiting", "Hours", "Paying")),
        (read_plain_text, TEXT.format("========\nVisiting\n========", "Hours\n-----", "Paying\n-----")),
        (read_plain_text, TEXT.format("# Visiting", "## Hours", "## Paying").replace("\n", " \t\n")),
        (read_pdf, pdf(PAGE)),
        (read_pdf, pdf([line(text, bold=size > 11, gap=gap) for text, size, _, gap in PAGE])),
        (read_pdf, pdf(PAGE, user_password="", owner_password="no copying")),
        (
            read_pdf,
            pdf(
                [*PAGE[:3], line("Visiting, page 1", gap=680)],
                [*PAGE[3:], line("Visiting, page 2", gap=656.4), line("2")],
            ),
        ),
        (read_word, word(*PARAGRAPHS)),
        (
            read_word,
            word(
                *[
                    (it[0], it[1].replace("1", "2").replace("Title", "Heading 1")) if isinstance(it, tuple) else it
                    for it in PARAGRAPHS
                ]
            ),
        ),
    ],
    ids=["bare", "underlined", "hashes", "large type", "bold type", "restricted", "page break", "title", "no title"],
)
def test_every_format_is_divided_at_its_headings(read, content):
    outline = read(content)
    assert (outline.title, sections(outline)) == ("Visiting", VISITING)


@pytest.mark.parametrize(
    ("read", "content"),
    [
        (read_plain_text, "We take cards. Cash too.\n\n\nWe do not mend:\n\n- keys\n\nPark in the yard."),
        (read_word, word("We take cards. Cash too.", "We do not mend:", ("keys", "List Number"), "Park in the yard.")),
        (
            read_pdf,
            pdf(
                [line("We take cards."), line("Cash too."), line("We do not mend:", gap=9), line("- keys")],
                [line("Park in the yard.")],
            ),
        ),
    ],
    ids=["text", "word", "pdf"],
)
def test_with_no_headings_each_paragraph_is_a_section(read, content):
    assert sentences(read(content)) == [
        ["We take cards.", "Cash too."],
        ["We do not mend: keys."],
        ["Park in the yard."],
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Use *any* <b> size_2_ or [a](b) &amp; ~~this~~.",
            [((), ["Use *any* <b> size_2_ or [a](b) &amp; ~~this~~."])],
        ),
        ("Heels ........ £12\nSoles . . . . . £30", [((), ["Heels: £12.", "Soles: £30."])]),
        ("    Indented lines\n    are text.", [((), ["Indented lines are text."])]),
        ("Come in.\n\nCASH ONLY", [((), ["Come in."]), ((), ["CASH ONLY."])]),
        ("Monday: 9 to 5\nSunday: closed", [((), ["Monday: 9 to 5.", "Sunday: closed."])]),
        (f"{OPEN} left.\nMon 9-5\nSun shut", [((), [f"{OPEN} left.", "Mon 9-5.", "Sun shut."])]),
        (
            "How do I pay?\nBy card.\nWhere do I park?\nOutside.",
            [(("How do I pay?",), ["By card."]), (("Where do I park?",), ["Outside."])],
        ),
    ],
)
def test_plain_text_keeps_every_word_as_typed(text, expected):
    assert sections(read_plain_text(text)) == expected


GLASS, WET = "A glass protector is $20.", "Water damage cleaning starts from $79, and takes about a week in all."


@pytest.mark.parametrize(
    ("above", "heading", "below"),
    [
        ("\n\n", "Water damage and data recovery", "\n"),
        ("\n\n", "Water damage and data recovery", "\n\n"),
        ("\n", "Water damage and data recovery", "\n"),
        ("\n", "Water damage", "\n"),
        ("\n\n", "Phones that have been in the bath", "\n"),
        ("\n\n", "What we can do for a wet phone", "\n"),
    ],
)
def test_a_typed_heading_is_told_by_the_prose_under_it_whatever_its_length(above, heading, below):
    outline = read_plain_text(f"Protectors\n{GLASS}{above}{heading}{below}{WET}")
    assert sections(outline) == [(("Protectors",), [GLASS]), ((heading,), [WET])]


@pytest.mark.parametrize(
    "text",
    [
        f"We do not mend water damage\n{WET}",
        f"Water damage is never guaranteed\n{WET}",
        f"No refunds on water damage\n{WET}",
        f"Parking behind the shop at weekends\n\n{WET}",
        f"{GLASS}\nFitted while you wait\n{WET}",
        f"Phones and tablets of every make\nLaptops and desktops\n\n{WET}",
        "Boots and shoes that come to our shop in the\nHigh Street take a week.",
        f"What do you mend?\nWater damage of every kind\n{WET}",
    ],
)
def test_a_line_that_may_only_lack_its_full_stop_stays_text(text):
    said = " ".join(it for section in sentences(read_plain_text(text)) for it in section)
    assert all(it in said for it in text.split("\n") if not it.endswith("?"))


def test_word_is_read_with_its_changes_accepted_and_without_what_is_struck_out():
    def revise(document):
        price = document.add_paragraph("It costs ")
        price.add_run("£4").font.strike = True
        price.add_run("(ask Ada)").font.hidden = True
        price._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>£5</w:delText></w:r></w:del>"))
        price._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>£6.</w:t></w:r></w:ins>"))

    assert sentences(read_word(word(finish=revise))) == [["It costs £6."]]


def test_a_link_in_word_keeps_its_address():
    def link(document):
        key = document.part.relate_to("https://example.com/book", RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        runs = "<w:r><w:t>Bo</w:t></w:r><w:r><w:t>ok</w:t></w:r>"
        document.add_paragraph()._p.append(
            parse_xml(f'<w:hyperlink {nsdecls("w", "r")} r:id="{key}">{runs}</w:hyperlink>')
        )

    assert sentences(read_word(word(finish=link))) == [["Book (https://example.com/book)."]]


def test_a_bold_line_in_word_is_a_heading_unless_it_is_a_statement():
    def write(document):
        for text, bold in [("Hours", True), ("We close at 5.", False), ("Paying", True), ("No cheques.", True)]:
            document.add_paragraph().add_run(text).bold = bold

    assert sections(read_word(word(finish=write))) == [(("Hours",), ["We close at 5."]), (("Paying",), ["No cheques."])]


@pytest.mark.parametrize(
    ("first_row", "bold", "expected"),
    [
        (("Day", "Hours"), True, ["Day: Sunday; Hours: Closed."]),
        (("Monday", "9 to 5"), False, ["Monday: 9 to 5.", "Sunday: Closed."]),
    ],
)
def test_the_first_row_of_a_word_table_names_the_columns_only_if_it_is_marked(first_row, bold, expected):
    def write(document):
        table = document.add_table(2, 2)
        for column, (top, bottom) in enumerate(zip(first_row, ("Sunday", "Closed"), strict=True)):
            table.cell(0, column).paragraphs[0].add_run(top).bold = bold
            table.cell(1, column).text = bottom

    assert sentences(read_word(word(finish=write))) == [expected]
