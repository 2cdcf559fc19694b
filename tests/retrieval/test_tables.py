"""A cell keeps its row and its column in every format, or its table is left out and named."""

import pytest

from counterfoil_retrieval.reading.folder import check
from tests.retrieval.formats import drawn_pdf, text_at, word, word_xml
from tests.retrieval.shop import save
from tests.retrieval.test_files import read
from tests.retrieval.test_listing import describe

HOURS = [["", "High Street", "Station"], ["Saturday", "9am to 5pm", "9am to 1pm"], ["Sunday", "", "10am to 2pm"]]
HOURS_READ = ["Saturday: High Street: 9am to 5pm; Station: 9am to 1pm.", "Sunday: Station: 10am to 2pm."]
COVER = [["Repair", "Guaranteed for", "Not covered"], ["Soles", "six months", "water damage"], ["Zips", "", "pullers"]]
COVER_READ = [
    "Repair: Soles; Guaranteed for: six months; Not covered: water damage.",
    "Repair: Zips; Not covered: pullers.",
]
DAYS = [["Monday", "9 to 5"], ["Sunday", "Closed"]]
DAYS_READ = ["Monday: 9 to 5.", "Sunday: Closed."]
PRICES = [["Soles", "ask us"], ["Heels", "£12"]]
PRICES_READ = ["Soles: ask us.", "Heels: £12."]
WORDS = [["Covered", "Not covered"], ["stitching", "water damage"]]


def sentences_of(folder, name, content):
    save(folder, name, content)
    describe(folder, name)
    return [sentence for it in read(folder).documents for section in it.sections for sentence in section.sentences]


def in_word(rows, style="Table Grid", change=lambda table: None):
    def write(document):
        table = document.add_table(len(rows), len(rows[0]), style)
        for y, row in enumerate(rows):
            for x, text in enumerate(row):
                table.cell(y, x).text = text
        change(table)

    return word(finish=write)


def placed(rows, top=700, bold_rows=0):
    return [
        text_at(60 + 150 * x, top - 18 * y, text, bold=y < bold_rows)
        for y, row in enumerate(rows)
        for x, text in enumerate(row)
        if text
    ]


def with_bars(rows):
    header, *body = (f"| {' | '.join(it)} |" for it in rows)
    return "\n".join([header, "|---" * len(rows[0]) + "|", *body])


def with_tabs(rows):
    return "\n".join(map("\t".join, rows))


def with_spaces(rows):
    return "\n".join("".join(it.ljust(18) for it in row) for row in rows)


def in_html(rows):
    return "<table>\n" + "\n".join(f"<tr>{''.join(f'<td>{it}</td>' for it in row)}</tr>" for row in rows) + "\n</table>"


FORMS = {
    "word": ("a.docx", in_word),
    "word with a table style": ("a.docx", lambda rows: in_word(rows, "Light Grid Accent 1")),
    "word with tabs": ("a.docx", lambda rows: word(*with_tabs(rows).split("\n"))),
    "markdown": ("a.md", with_bars),
    "markdown in a quotation": ("a.md", lambda rows: "> " + with_bars(rows).replace("\n", "\n> ")),
    "markdown with tabs": ("a.md", with_tabs),
    "markdown with spaces": ("a.md", lambda rows: f"```\n{with_spaces(rows)}\n```"),
    "html": ("a.md", in_html),
    "text with bars": ("a.txt", with_bars),
    "text with tabs": ("a.txt", with_tabs),
    "text with spaces": ("a.txt", with_spaces),
    "text double spaced": ("a.txt", lambda rows: with_spaces(rows).replace("\n", "\n\n")),
    "pdf": ("a.pdf", lambda rows: drawn_pdf(placed(rows))),
    "pdf by columns": ("a.pdf", lambda rows: drawn_pdf(sorted(placed(rows), key=lambda it: int(it.split()[4])))),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("rows", "expected"),
    [(HOURS, HOURS_READ), (COVER, COVER_READ), (DAYS, DAYS_READ), (PRICES, PRICES_READ)],
    ids=["an empty corner", "a plain header", "no header", "no header, and a word for a price"],
)
def test_each_cell_keeps_its_row_and_column(folder, form, rows, expected):
    name, write = FORMS[form]
    assert sentences_of(folder, name, write(rows)) == expected
    assert not check(folder)


@pytest.mark.parametrize("form", ["word", "word with tabs", "html", "text with tabs", "text with spaces", "pdf"])
def test_a_table_of_words_with_nothing_to_mark_a_header_is_named(folder, form):
    name, write = FORMS[form]
    assert sentences_of(folder, name, write(WORDS)) == []
    assert 'The table that starts "Covered | Not covered" is left out' in check(folder)[0].message


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.docx", in_word(WORDS, "Light Grid Accent 1")),
        ("a.txt", with_spaces(WORDS).replace("\n", "\n-------           -----------\n")),
        ("a.pdf", drawn_pdf(placed(WORDS, bold_rows=1))),
    ],
    ids=["styled", "underlined", "bold"],
)
def test_once_its_header_is_marked_it_is_read(folder, name, content):
    assert sentences_of(folder, name, content) == ["Covered: stitching; Not covered: water damage."]


def merging(*pairs):
    return lambda table: [table.cell(*first).merge(table.cell(*last)) for first, last in pairs]


@pytest.mark.parametrize(
    ("rows", "change", "expected"),
    [
        (
            [HOURS[0], ["Sunday", "Closed", ""]],
            merging(((1, 1), (1, 2))),
            ["Sunday: High Street and Station: Closed."],
        ),
        (
            HOURS,
            merging(((1, 1), (2, 1))),
            [HOURS_READ[0], "Sunday: High Street: 9am to 5pm; Station: 10am to 2pm."],
        ),
        (
            [["Day", "Station", ""], ["", "Opens", "Closes"], ["Sunday", "10am", "2pm"]],
            merging(((0, 1), (0, 2)), ((0, 0), (1, 0))),
            ["Day: Sunday; Station Opens: 10am; Station Closes: 2pm."],
        ),
        (
            [["Covered", ""], ["Soles", "6 months"], ["Not covered", ""], ["Laces", "after 1 week"]],
            merging(((0, 0), (0, 1)), ((2, 0), (2, 1))),
            ["Covered: Soles: 6 months.", "Not covered: Laces: after 1 week."],
        ),
        (
            [["Monday", "9 to 12\n2 to 5"], ["Tuesday", '"']],
            merging(),
            ["Monday: 9 to 12, 2 to 5.", "Tuesday: 9 to 12, 2 to 5."],
        ),
        (
            [["Soles", "6 months. Not on suede."], ["Zips", "3 months"]],
            merging(),
            ["Soles: 6 months. Not on suede.", "Zips: 3 months."],
        ),
    ],
    ids=["across", "down", "two header rows", "bands", "lines and dittos", "two sentences"],
)
def test_merged_and_crowded_cells_in_word(folder, rows, change, expected):
    assert sentences_of(folder, "a.docx", in_word(rows, change=change)) == expected


def test_a_table_within_a_cell_keeps_its_own_rows(folder):
    def nest(table):
        inner = table.cell(1, 1).add_table(2, 2)
        for cell, text in zip(inner._cells, [*DAYS[0], *DAYS[1]], strict=True):
            cell.text = text

    content = in_word([["Shop", "Hours"], ["Station", ""]], "Light Grid Accent 1", nest)
    assert sentences_of(folder, "a.docx", content) == ["Shop: Station; Hours: (Monday: 9 to 5), (Sunday: Closed)."]


def test_rows_that_are_wrapped_deleted_or_start_late_in_word(folder):
    def cells(*texts):
        return "".join(f"<w:tc><w:p><w:r><w:t>{it}</w:t></w:r></w:p></w:tc>" for it in texts)

    def control(xml):
        return f"<w:sdt><w:sdtContent>{xml}</w:sdtContent></w:sdt>"

    rows = [
        f'<w:tr><w:trPr><w:gridBefore w:val="1"/></w:trPr>{cells("High Street", "Station")}</w:tr>',
        control(f"<w:tr>{cells(*HOURS[1])}</w:tr>"),
        f"<w:tr><w:trPr><w:del/></w:trPr>{cells('Friday', '1pm', '2pm')}</w:tr>",
        f"<w:tr>{cells('Sunday')}{control(cells(''))}{cells('10am to 2pm')}</w:tr>",
    ]
    assert sentences_of(folder, "a.docx", word_xml(f"<w:tbl>{''.join(rows)}</w:tbl>")) == HOURS_READ


def test_each_sentence_of_a_long_row_keeps_its_row_and_column(folder):
    rows = [["Repair", "Not covered"], ["Soles", "Water damage. " * 40]]
    assert set(sentences_of(folder, "a.md", with_bars(rows))) == {"Repair: Soles: Not covered: Water damage."}


def test_a_pdf_table_keeps_its_headings_over_a_page_break_and_wrapped_cells(folder):
    first = [*placed(COVER[:2], top=130, bold_rows=1), text_at(360, 99, "or scuffs")]
    assert sentences_of(folder, "a.pdf", drawn_pdf(first, placed(COVER[2:], top=760))) == [
        COVER_READ[0].replace("damage", "damage or scuffs"),
        COVER_READ[1],
    ]


@pytest.mark.parametrize("form", ["word with tabs", "text with spaces", "pdf"])
def test_rows_under_a_second_label_are_not_given_to_the_first(folder, form):
    name, write = FORMS[form]
    found = sentences_of(folder, name, write([["Summer:"], *DAYS, ["Winter:"], *DAYS]))
    assert found == [f"{season}: {row}" for season in ("Summer", "Winter") for row in DAYS_READ]


def test_two_columns_of_prose_in_a_pdf_are_no_table(folder):
    left = [
        "We mend shoes and boots of every",
        "kind, and most bags and belts, as",
        "long as they are clean and quite",
        "dry.",
    ]
    right = [
        "We do not take cheques or any",
        "foreign notes, but every card is",
        "welcome at all three of our own",
        "shops.",
    ]
    page = [text_at(x, 700 - 14 * y, it) for x, lines in ((60, left), (320, right)) for y, it in enumerate(lines)]
    assert sentences_of(folder, "a.pdf", drawn_pdf(page)) == [" ".join(left), " ".join(right)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.md", f"We mend.\n\n{with_bars(COVER)} not suede |", "more cells than there are headings"),
        ("a.md", "We mend.\n\n" + with_bars([COVER[0], ["Soles", "![](tick.png)", ""]]), "only a picture"),
        ("a.txt", "We mend.\n\nDay\t\tHigh Street\tStation\nWednesday\t9-5\t9-1\nSunday\t\t\t\t10-2", "line up"),
        (
            "a.pdf",
            drawn_pdf(
                [text_at(60, 760, "We mend."), *placed([*HOURS[:2], ["Sunday"]]), text_at(250, 664, "Closed " * 4)]
            ),
            "merged",
        ),
        (
            "a.pdf",
            drawn_pdf(
                [
                    text_at(60, 760, "We mend."),
                    *placed([HOURS[0], HOURS[1][:2], ["Sunday", "10am to 2pm"]]),
                    text_at(360, 673, "Closed"),
                ]
            ),
            "merged",
        ),
    ],
    ids=["a cell too many", "a picture", "uneven tabs", "merged across in a pdf", "merged down in a pdf"],
)
def test_a_table_that_cannot_be_read_is_named_and_the_rest_of_its_file_is_read(folder, name, content, cause):
    assert sentences_of(folder, name, content) == ["We mend."]
    (problem,) = check(folder)
    assert problem.message.startswith("The table that starts")
    assert cause in problem.message
