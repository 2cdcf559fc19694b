"""Small PDF and Word files, made as the tests need them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from docx.oxml.ns import nsdecls
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_LINKS = "word/_rels/document.xml.rels"


def line(text, *, size=11, bold=False, gap=0):
    return (text, size, bold, gap)


def pdf(*pages, **encryption):
    """Each page is a list of lines, or drawing commands such as `PICTURE`."""
    writer = PdfWriter()
    for content in pages:
        page = writer.add_blank_page(595, 842)
        fonts = _dictionary(Plain=_font("Helvetica"), Bold=_font("Helvetica-Bold"))
        page[NameObject("/Resources")] = _dictionary(Font=fonts)
        stream = DecodedStreamObject()
        stream.set_data((content if isinstance(content, str) else "\n".join(_drawn(content))).encode("cp1252"))
        page.replace_contents(stream.flate_encode())
    if encryption:
        writer.encrypt(algorithm="AES-128", **encryption)
    writer.write(file := BytesIO())
    return file.getvalue()


def word(*paragraphs, finish=lambda document: None):
    """Each paragraph is its text, or its text and its style."""
    document = docx.Document()
    for it in paragraphs:
        document.add_paragraph(*([it] if isinstance(it, str) else it))
    finish(document)
    document.save(file := BytesIO())
    return file.getvalue()


def _drawn(lines):
    height = 800
    for text, size, bold, gap in lines:
        height -= 1.2 * size + gap
        yield f"BT /{'Bold' if bold else 'Plain'} {size} Tf 50 {height} Td ({text}) Tj ET"


def _font(name):
    names = {"Type": "Font", "Subtype": "Type1", "BaseFont": name, "Encoding": "WinAnsiEncoding"}
    return _dictionary(**{key: NameObject(f"/{value}") for key, value in names.items()})


def _dictionary(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def drawn_pdf(*pages):
    """Each page is a list of drawing commands."""
    return pdf(*("\n".join(it) for it in pages))


def text_at(x, y, text, *, bold=False, size=11):
    return f"BT /{'Bold' if bold else 'Plain'} {size} Tf {x} {y} Td ({text}) Tj ET"


def word_xml(body, **parts):
    """With this XML as its body. `parts` are others that it refers to, such as `footnotes`."""
    with ZipFile(BytesIO(word())) as blank, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        contents = {name: blank.read(name) for name in blank.namelist()}
        contents["word/document.xml"] = (
            f"<w:document {nsdecls('w', 'r', 'wp', 'a')}><w:body>{body}</w:body></w:document>"
        )
        for kind, xml in parts.items():
            contents[f"word/{kind}.xml"] = f"<w:{kind} {nsdecls('w')}>{xml}</w:{kind}>"
            link = f'<Relationship Id="{kind}" Type="{_RELATIONS}/{kind}" Target="{kind}.xml"/></Relationships>'
            contents[_LINKS] = contents[_LINKS].replace(b"</Relationships>", link.encode())
        for name, content in contents.items():
            archive.writestr(name, content)
    return file.getvalue()
