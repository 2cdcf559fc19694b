"""The YAML block at the top of a reference file."""

import re
from collections.abc import Iterator
from functools import partial

import yaml

from counterfoil_retrieval.reading.metadata import Metadata, read_metadata
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.shop import Shop

MAX_CHARACTERS = 10_000

_BLOCK = re.compile(r"\s*^-{3,}[ \t]*\n(?P<yaml>.*?)^(?:-{3,}|\.{3})[ \t]*$", re.DOTALL | re.MULTILINE)
_SETTING = re.compile(r"^\s*(?:[a-z_]+|(?i:owner|branch|valid.until|expires))\s*[:=]", re.MULTILINE)
_HEADING = re.compile(r"^Branch: (.+)", re.MULTILINE)
_BADLY_FENCED = re.compile(
    r"\s*(?:[-–—+]+\s*\n)?(?:(?:#.*|[\w ]+[:=].*)\n)*?[ \t]*(?:branch|valid.until|expires) *[:=]", re.IGNORECASE
)


def has_front_matter(text: str) -> bool:
    return bool(_block(text))


def read_front_matter(path: str, text: str, shop: Shop) -> tuple[Metadata | None, str]:
    """None if there is none. Also gives the rest of the file. Raises `ShopError` with every mistake."""
    if not (block := _block(text)):
        # "Branch: Danforth" is a heading, which does what the setting would.
        start = _HEADING.sub(lambda it: "#" if shop.branch_key(it[1]) else it[0], text[: 2 * MAX_CHARACTERS])
        if _BADLY_FENCED.match(start):
            message = f"Put the front matter between two lines of `---`, within {MAX_CHARACTERS:,} characters."
            raise ShopError([Problem(path, 1, message)])
        return None, text
    opening_line = text.count("\n", 0, block.start("yaml"))
    entries = _entries(path, block["yaml"], opening_line)
    return read_metadata(entries, partial(Problem, path), shop), text[block.end() :]


def _block(text: str) -> re.Match[str] | None:
    """A title between two ruled lines is not front matter, though it has the shape."""
    block = _BLOCK.match(text[:MAX_CHARACTERS])
    return block if block and _SETTING.search(block["yaml"]) else None


def _entries(path: str, source: str, opening_line: int) -> Iterator[tuple[int, str, object]]:
    """Each key, with its line in the file. Nodes keep their lines and leave a branch called "no" or "010" as text."""
    first_line = opening_line + 1
    try:
        root = yaml.compose(re.sub(r"[^\S\n]", " ", source), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        message = "This is not valid YAML. Write each line as `key: value`, and quote a value that holds a colon."
        raise ShopError([Problem(path, first_line + (mark.line if mark else 0), message)]) from None
    if not isinstance(root, yaml.MappingNode):
        raise ShopError([Problem(path, first_line, "Write each line as `key: value`, with a space after the colon.")])
    for key, value in root.value:
        if isinstance(key, yaml.ScalarNode):
            yield first_line + key.start_mark.line, key.value, value.value
