"""The zipped XML of which .xlsx and .ods files are made."""

import re
from collections.abc import Iterator
from functools import partial
from typing import cast
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZipFile, ZipInfo

from counterfoil_lookup.spreadsheets.limits import (
    HEADER_ROWS,
    MAX_CELLS,
    MAX_ROW_MEGABYTES,
    MAX_ROWS,
    MAX_UNPACKED_MEGABYTES,
    require_within,
)

_ROW_ENDS = (b"</row>", b"</x:row>", b"</table:table-row>")
_CELL_ENDS = (b"</c>", b"</x:c>")


class Archive:
    def __init__(self, file: ZipFile) -> None:
        self._file = file
        self._members = {it.filename.replace("\\", "/").casefold(): it for it in file.infolist()}

    def __contains__(self, name: str) -> bool:
        return name.casefold() in self._members

    def require_modest_size(self) -> None:
        """Counting tags is rough, and takes a moment where parsing as far as a limit would take many seconds."""
        unpacked = sum(it.file_size for it in self._file.infolist())
        require_within(MAX_UNPACKED_MEGABYTES, unpacked / 1e6, "MB once unpacked", "Save it as CSV.")
        rows = cells = 0
        for name, member in self._members.items():
            for chunk in self._chunks(member) if name.endswith(".xml") else ():
                rows += sum(map(chunk.count, _ROW_ENDS))
                cells += sum(map(chunk.count, _CELL_ENDS))
                require_within(MAX_ROWS, rows - HEADER_ROWS, "rows")
                require_within(MAX_CELLS, cells, "cells")

    def glance(self, name: str, pattern: re.Pattern[bytes]) -> Iterator[bytes]:
        """Far quicker than parsing, and may miss some matches."""
        return (found for chunk in self._chunks(self._members[name.casefold()]) for found in pattern.findall(chunk))

    def elements(self, name: str, *tags: str) -> Iterator[Element]:
        """Those with these tags, as each ends. Tags lose their namespace, and each is emptied once it is used."""
        parser: XMLPullParser[Element] = XMLPullParser()
        held = 0
        for chunk in self._chunks(self._members[name.casefold()]) if name in self else ():
            held += len(chunk)
            require_within(MAX_ROW_MEGABYTES, held / 1e6, "MB in one row", "Save it as CSV.")
            parser.feed(chunk)
            for _, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
                element.tag = tag = element.tag.rpartition("}")[2]
                if tag in tags:
                    yield element
                    element.clear()
                    held = 0

    def _chunks(self, member: ZipInfo) -> Iterator[bytes]:
        with self._file.open(member) as stream:
            yield from iter(partial(stream.read, 2**16), b"")


def attributes(element: Element) -> dict[str, str]:
    """Without their namespaces."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def text_of(element: Element) -> str:
    return "".join(element.itertext())
