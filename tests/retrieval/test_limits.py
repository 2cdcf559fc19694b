"""Each oversized file is refused by a process that is killed if it takes more memory or CPU time than is promised."""

import subprocess
import sys

import pytest

from tests.retrieval.formats import drawn_pdf, pdf, text_at, word_xml
from tests.retrieval.shop import save
from tests.retrieval.test_listing import describe

# The caps start once the libraries are loaded. The PDF reader's own process inherits them.
CAPPED_CHECK = """
import resource, signal, sys
from pathlib import Path
from counterfoil_retrieval.reading.folder import check

resource.setrlimit(resource.RLIMIT_DATA, (300_000_000, 300_000_000))
signal.setitimer(signal.ITIMER_PROF, 2)
print(*check(Path(sys.argv[1])))
children = resource.getrusage(resource.RUSAGE_CHILDREN)
assert children.ru_utime + children.ru_stime < signal.getitimer(signal.ITIMER_PROF)[0], "more than two seconds of CPU"
"""


def paragraphs(count, text="We mend shoes."):
    return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>" * count


def cells(count, settings=""):
    return f"<w:tr>{f'<w:tc><w:tcPr>{settings}</w:tcPr>{paragraphs(1)}</w:tc>' * count}</w:tr>"


WIDE = '<w:gridSpan w:val="9999"/>'
PIECES, CHARACTERS = "20,000 paragraphs, lines and table cells", "a million characters"
OVERSIZED = {
    "million-paragraphs.docx": (lambda: word_xml(paragraphs(1_000_000)), "10 MB of text and formatting"),
    "paragraphs.docx": (lambda: word_xml(paragraphs(50_000)), PIECES),
    "tags.docx": (lambda: word_xml(f"<w:p>{'<w:r/>' * 1_400_000}</w:p>"), "formatting tags"),
    "characters.docx": (lambda: word_xml(paragraphs(9, "word " * 200_000)), CHARACTERS),
    "spans.docx": (lambda: word_xml(f"<w:tbl>{cells(9000, WIDE)}</w:tbl>"), PIECES),
    "expands.pdf": (lambda: pdf(f"{text_at(60, 700, 'We mend shoes.')}\n" * 1_500_000), "250 MB of memory"),
    "characters.pdf": (
        lambda: drawn_pdf(*[[text_at(9, 9 * y, "word " * 25, size=5) for y in range(80)]] * 120),
        CHARACTERS,
    ),
    "lines.pdf": (lambda: drawn_pdf(*[[text_at(9, 4 * y, f"line {y}", size=3) for y in range(200)]] * 150), PIECES),
    "pages.pdf": (lambda: pdf(*[[]] * 201), "200 pages"),
    "large.pdf": (lambda: bytes(30_000_000), "10 MB"),
    "large.txt": (lambda: "word " * 4_000_000, "500 kB"),
    "lines.txt": (lambda: "a\n\n" * 160_000, PIECES),
    "columns.txt": (lambda: ("a   " * 500 + "\n") * 240, PIECES),
    "lines.md": (lambda: "- a\n" * 120_000, PIECES),
    "cells.md": (lambda: "|a|b|\n|-|-|\n" + "|1|2|\n" * 15_000, PIECES),
    "marks.md": (lambda: "*a* " * 120_000, "marks of formatting"),
    "long-heading.md": (lambda: f"|Repair|{'word ' * 80_000}|\n|-|-|\n" + "|Heels|£12|\n" * 3000, CHARACTERS),
    "footnotes.md": (lambda: "a[^1] " * 20_000 + f"\n\n[^1]: {'word ' * 70_000}", CHARACTERS),
    "spans.md": (lambda: "<table><tr><td colspan=99999999>a</td></tr></table>", PIECES),
}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not cap memory")
@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_file_is_refused_cheaply_and_the_limit_is_named(folder, name):
    make, limit = OVERSIZED[name]
    save(folder, name, make())
    describe(folder, name)
    assert limit in checked_under_caps(folder)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not cap memory")
def test_a_long_word_file_within_the_limits_is_read_under_the_same_caps(folder):
    save(folder, "long.docx", word_xml(paragraphs(4000)))
    describe(folder, "long.docx")
    assert checked_under_caps(folder) == ""


def checked_under_caps(folder):
    done = subprocess.run([sys.executable, "-c", CAPPED_CHECK, folder], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()
