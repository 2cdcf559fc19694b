"""Small PDF and Word files, made as the tests need them."""

from io import BytesIO

import docx
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q"


def line(text, *, size=11, bold=False, gap=0):
    return (text, size, bold, gap)


def pdf(*pages, **encryption):
    """Each page is a list of lines, or `PICTURE`."""
    writer = PdfWriter()
    for content in pages:
        page = writer.add_blank_page(595, 842)
        fonts = _dictionary(Plain=_font("Helvetica"), Bold=_font("Helvetica-Bold"))
        page[NameObject("/Resources")] = _dictionary(Font=fonts)
        stream = DecodedStreamObject()
        stream.set_data((content if content is PICTURE else "\n".join(_drawn(content))).encode("cp1252"))
        page.replace_contents(stream)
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
