"""The parts of a .docx file. Only those that hold words are unpacked."""

import posixpath
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser
from zipfile import ZipFile

from counterfoil_retrieval.reading.limits import check_pieces, too_large

MAX_UNPACKED_BYTES = 10_000_000
MAX_TAGS = 600_000

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"

_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R[1:-1].encode(),
}


class _WithoutEntities(TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ValueError("Word writes none, and its entities could expand past every limit.")


class Package:
    def __init__(self, content: bytes) -> None:
        self._archive = ZipFile(BytesIO(content))
        self._bytes = self._tags = self._pieces = 0
        self._main = next(target for _, kind, target in self._relations("") if kind == "officeDocument")
        self.document = self._part(self._main)
        self._related = list(self._relations(self._main))
        self.links = {key: target for key, kind, target in self._related if kind == "hyperlink"}

    def parts(self, *kinds: str) -> list[Element]:
        return [self._part(target) for _, kind, target in self._related if kind in kinds]

    def _relations(self, name: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and target of each."""
        folder, base = posixpath.split(name)
        if (listing := posixpath.join(folder, "_rels", f"{base}.rels")) in self._archive.namelist():
            for it in self._part(listing):
                target = it.attrib["Target"]
                if it.get("TargetMode") != "External":
                    target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
                yield it.attrib["Id"], it.attrib["Type"].rpartition("/")[2], target

    def _part(self, name: str) -> Element:
        with self._archive.open(name) as file:
            xml = file.read(MAX_UNPACKED_BYTES + 1 - self._bytes)
        self._bytes += len(xml)
        self._tags += xml.count(b"<")
        if self._bytes > MAX_UNPACKED_BYTES:
            raise too_large(f"unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB of text and formatting")
        if self._tags > MAX_TAGS:
            raise too_large(f"has more than {MAX_TAGS:,} formatting tags")
        for strict, usual in _STRICT.items():
            xml = xml.replace(strict, usual)
        parser = XMLParser(target=_WithoutEntities())
        parser.feed(xml)
        root: Element = parser.close()
        self._pieces += sum(1 for _ in root.iter(f"{W}p"))
        check_pieces(self._pieces)
        return root


def value(element: Element | None, *path: str) -> str | None:
    """That of the setting at this path, empty if it has none, or None if there is no such setting."""
    for name in path:
        element = None if element is None else element.find(W + name)
    return None if element is None else element.get(f"{W}val", "")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


class Styles:
    def __init__(self, package: Package) -> None:
        self._by_id = {it.get(f"{W}styleId"): it for part in package.parts("styles") for it in part.iter(f"{W}style")}
        self.lineage = cache(self._lineage)
        self.value = cache(self._value)

    def _lineage(self, key: str | None) -> list[Element]:
        """The style, and those that it is based on."""
        styles: list[Element] = []
        while key and (style := self._by_id.get(key)) is not None and style not in styles:
            styles.append(style)
            key = value(style, "basedOn")
        return styles

    def _value(self, key: str | None, *path: str) -> str | None:
        return next((found for it in self.lineage(key) if (found := value(it, *path)) is not None), None)
