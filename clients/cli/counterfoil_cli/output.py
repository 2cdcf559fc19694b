"""Writes results to standard output, and everything else to standard error."""

import io
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from counterfoil.errors import CounterfoilError

Record = Message | Mapping[str, object]

# Control characters drive a terminal, and direction overrides make one text look like another.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(content: str, style: str = "") -> Text:
    """Text that is shown as written: never read as markup, and with control characters spelled out."""
    visible = _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), content.replace("\r\n", "\n"))
    return Text(visible, style)


def table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> Table:
    result = Table(box=None, pad_edge=False)
    for heading in headings:
        result.add_column(plain(heading), overflow="fold")
    for row in rows:
        result.add_row(*(plain(cell) if isinstance(cell, str) else cell for cell in row))
    return result


def show(*parts: RenderableType) -> None:
    """Lines of text are left for the terminal to wrap, so that a command or a token can be copied whole."""
    console = Console()
    for part in parts:
        shown = plain(part) if isinstance(part, str) else part
        console.print(shown, soft_wrap=isinstance(shown, Text))


def show_json(record: Record) -> None:
    if isinstance(record, Message):
        record = MessageToDict(record, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)
    print(json.dumps(record), flush=True)


def tell(message: str | Table, style: str = "") -> None:
    """Progress, a warning or a refusal."""
    shown = plain(message, style) if isinstance(message, str) else message
    Console(stderr=True).print(shown, soft_wrap=isinstance(shown, Text))


@contextmanager
def at_the_terminal() -> Iterator[None]:
    """Around a whole command. A refusal ends it with one message and status 1."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show every customer's alphabet
    try:
        yield
    except CounterfoilError as refusal:
        tell(str(refusal), "red")
        sys.exit(1)
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.", "red")
        sys.exit(1)
