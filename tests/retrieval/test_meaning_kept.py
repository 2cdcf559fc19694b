"""Nothing outside the run of the text that could change its meaning is dropped in silence."""

import pytest

from counterfoil_retrieval.reading.folder import check
from tests.retrieval.formats import drawn_pdf, line, pdf, text_at, word, word_xml
from tests.retrieval.test_tables import sentences_of

NOTED = "Soles last six months (Not on suede; Ask us)."
NOTE = "Not on suede. Ask us."


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def noted_in_word(kind):
    body = para(run("Soles last six months."), f'<w:r><w:{kind}Reference w:id="2"/></w:r>')
    return word_xml(body, **{f"{kind}s": f'<w:{kind} w:id="2">{para(run(NOTE))}</w:{kind}>'})


def control(text, settings=""):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"


CASES = {
    "footnote.docx": (noted_in_word("footnote"), [NOTED]),
    "endnote.docx": (noted_in_word("endnote"), [NOTED]),
    "footnote.md": (f"Soles last six months.[^a]\n\n[^a]: {NOTE}", [NOTED]),
    "one-word-note.md": ("Soles last[^1].\n\n[^1]: Usually", ["Soles last (Usually)."]),
    "asterisk.txt": ("Soles last a year*.\n\n*Not suede.", ["Soles last a year (Not suede).", "*Not suede."]),
    "price-lines.txt": ("Heels £12*\nSoles £30\n\n* per pair", ["Heels £12 (per pair).", "Soles £30.", "*per pair."]),
    "after-a-table.md": (
        "| Job | Price |\n|-|-|\n| Heels | £12 |\nNo `<table>`.",
        ["Job: Heels; Price: £12.", "No <table>."],
    ),
    "raised.pdf": (
        drawn_pdf(
            [
                "BT /Plain 11 Tf 60 700 Td (Heels cost £20) Tj /Plain 7 Tf 4 Ts (1) Tj /Plain 11 Tf 0 Ts (.) Tj ET",
                "BT /Plain 7 Tf 60 200 Td 4 Ts (1) Tj /Plain 11 Tf 0 Ts ( Each shoe.) Tj ET",
            ]
        ),
        ["Heels cost £20 (Each shoe).", "¹ Each shoe."],
    ),
    "raised.docx": (word_xml(para(run("It is £20"), run("1", '<w:vertAlign w:val="superscript"/>'))), ["It is £20¹."]),
    "footer.docx": (
        word_xml(para(run("Heels are £20.")), footer=para(run("Prices exclude VAT. Page 1 of 2"))),
        ["Heels are £20.", "Prices exclude VAT."],
    ),
    "footer.pdf": (
        pdf(*([line(it, gap=60), line("Prices exclude VAT.", gap=680)] for it in ("Heels are £20.", "Zips are £9."))),
        ["Heels are £20.", "Zips are £9.", "Prices exclude VAT."],
    ),
    "struck.pdf": (
        drawn_pdf([text_at(60, 700, "It is"), text_at(83, 700, "£5"), text_at(99, 700, "£6."), "83 703 12 0.6 re f"]),
        ["It is £6."],
    ),
    "struck.md": ("It is <del>£5</del> £6 <not Sundays>.", ["It is £6 <not Sundays>."]),
    "last-heading.md": ("## Hours\nWe open at 9.\n## Closed on Sundays", ["We open at 9.", "Closed on Sundays."]),
    "text-box.docx": (
        word_xml(
            para(
                run("We open."),
                f"<w:r><w:pict><w:txbxContent>{para(run('Not Sundays.'))}</w:txbxContent></w:pict></w:r>",
            )
        ),
        ["We open.", "Not Sundays."],
    ),
    "controls.docx": (
        word_xml(para(run("We close at "), control("5pm."), control("Click to enter text.", "<w:showingPlcHdr/>"))),
        ["We close at 5pm."],
    ),
    "symbols.docx": (
        word_xml(para(run("Suede "), '<w:r><w:sym w:font="Wingdings" w:char="F0FB"/></w:r>')),
        ["Suede ✗."],
    ),
    "deleted-break.docx": (
        word_xml(para("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", run("We do not ")) + para(run("take cheques."))),
        ["We do not take cheques."],
    ),
    "deep-list.docx": (
        word("We mend:", ("bags", "List Bullet"), ("but never", "List Bullet 2"), ("suede", "List Bullet 3")),
        ["We mend: bags: but never: suede."],
    ),
    "mixed.md": ("Over £60 – we’re sorry.\n".encode() + "Café.".encode("cp1252"), ["Over £60 – we’re sorry.", "Café."]),
    "stray-spaces.txt": (
        "We are  open all week and\nwe close at  five.",
        ["We are open all week and we close at five."],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_read_as_a_person_would_read_it(folder, name):
    content, expected = CASES[name]
    assert sentences_of(folder, name, content) == expected
    assert not check(folder)


PICTURE = '<w:r><w:drawing><wp:inline><wp:extent cx="5000000" cy="5000000"/><a:blip/></wp:inline></w:drawing></w:r>'
UNREAD = {
    "embedded.docx": (word_xml(para(run("We mend.")) + "<w:altChunk/>"), "an embedded file"),
    "picture.docx": (word_xml(para(run("We mend."), PICTURE)), "a large picture"),
    "picture.pdf": (
        drawn_pdf([text_at(60, 700, "We mend."), "q 400 0 0 400 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q"]),
        "A large picture",
    ),
    "stamp.pdf": (
        drawn_pdf([text_at(60, 700, "We mend."), "BT /Bold 40 Tf 1 1 -1 1 200 200 Tm (VOID) Tj ET"]),
        "slanted",
    ),
}


@pytest.mark.parametrize("name", UNREAD)
def test_what_cannot_be_read_is_named(folder, name):
    content, cause = UNREAD[name]
    assert sentences_of(folder, name, content) == ["We mend."]
    assert cause in check(folder)[0].message
