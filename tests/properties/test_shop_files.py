"""Reference material and shop.toml."""

import tomllib
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterfoil_lookup.settings import LookupShop
from counterfoil_orchestrator.settings import Settings
from counterfoil_retrieval.reading.front_matter import read_front_matter
from counterfoil_retrieval.reading.markdown import read_markdown
from counterfoil_retrieval.reading.plain_text import read_plain_text
from counterfoil_shop.problems import ShopError
from counterfoil_shop.sentences import split_sentences
from counterfoil_shop.settings_file import parse_toml
from counterfoil_shop.shop import Shop
from counterfoil_shop.text_files import decoded
from tests.lookup.shop import SETTINGS
from tests.properties.refusals import unless_refused
from tests.properties.strategies import damaged, jumble

SHOP = Shop.model_validate(tomllib.loads(SETTINGS))
PAGE = "---\nowner: Jo\nbranch: downtown\nupdated: 2026-03-01\nvalid_until: 31 March 2027\n---\n# Visiting\n"
WITH_HOURS = SETTINGS.replace(
    "[branches.west]", 'hours = { "Mon-Fri" = "9am-5pm" }\npublic_holidays = "closed"\n\n[branches.west]'
)
ACCENTED = ["Hermès café loafers\n", "Over £60 – we’re sorry.\n", "Chloé\n", "“Zoë”, 5 €\n"]

prose = jumble('We are open|Mon.|e.g.|No.|St.|5p.m.|. |? |The|closed|"|)|:|\n|\n\n|…')
markup = jumble(
    "We are open.|Sunday: closed|Why?|\n|\n\n|\n# |\n## |\n- |\n  - |\n1. |\n> |\n```|\n===|\n---|• |:|*|~~|<br>"
    "|<!--|<div>|[a](http://b)|![a](b)|\n    ",
    st.sampled_from(["\n\n| a | b |\n|---|---|\n", "|"]),
    most=14,
)


@given(prose)
def test_splitting_sentences_loses_and_adds_nothing(text):
    sentences = split_sentences(text)
    assert " ".join(sentences) == " ".join(text.split())
    assert all(sentences)


@pytest.mark.parametrize("read", [read_markdown, read_plain_text])
@given(markup)
def test_a_section_is_read_whatever_follows_it_and_no_sentence_is_empty(read, rest):
    first, *others = read(f"# Paying\n\nWe take cards.\n\n# More\n\nAsk us.\n\n{rest}").sections
    assert (first.headings, first.sentences) == (("Paying",), ("We take cards.",))
    assert all(it.strip() for section in others for it in section.sentences)


@given(damaged(st.just(PAGE), jumble(": |\n|- |[|]|{|}|&a |*a|!!|'|#|? |---|all", most=2)))
def test_front_matter_names_a_real_branch_or_is_refused_by_line(text):
    try:
        metadata, rest = read_front_matter("visiting.md", text, SHOP)
    except ShopError as error:
        lines = [it.line for it in error.problems]
    else:
        assert metadata is None or metadata.branch in ("", "all", *SHOP.branches)
        assert text.endswith(rest)
        return
    assert lines
    assert all(1 <= it <= text.count("\n") + 1 for it in lines)


@pytest.mark.parametrize("model", [LookupShop, Settings])
@given(st.sampled_from([it for it in WITH_HOURS.splitlines() if " = " in it]), st.data())
def test_any_value_in_shop_toml_is_taken_or_refused_by_line(model, line, data):
    key, _, value = line.partition(" = ")
    others = st.sampled_from(['""', "0", "true", "[]", "[[1]]", "{}", "{ a = 1 }", "2026-03-01", '"/"', '"America"'])
    slip = data.draw(others | damaged(st.just(value), jumble('"|/|.|#|,|\\u0000', most=1)))
    text = WITH_HOURS.replace(line, f"{key} = {slip}")
    try:
        assert parse_toml("shop.toml", text, model).branches
    except ShopError as error:
        problems = error.problems
    else:
        return
    assert problems
    assert all(it.message and 0 <= it.line <= text.count("\n") + 1 for it in problems)


@given(st.text(st.characters(categories=["L", "N", "P", "S"])), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_a_unicode_file_is_read_back(words, encoding):
    assert decoded(f"Price: {words}\r\n".encode(encoding)) == unicodedata.normalize("NFC", f"Price: {words}\n")


@given(st.lists(st.tuples(st.sampled_from(ACCENTED), st.sampled_from(["utf-8", "cp1252"]))), st.booleans())
def test_lines_in_utf_8_and_in_the_windows_code_page_can_share_a_file(lines, has_mark):
    content = b"\xef\xbb\xbf" * has_mark + b"Paying\r\n" + b"".join(line.encode(it) for line, it in lines)
    assert decoded(content) == "Paying\n" + "".join(line for line, _ in lines)


@given(st.binary())
def test_any_file_is_text_with_plain_line_breaks_or_is_refused_in_words(content):
    assert "\r" not in (unless_refused(decoded, content) or "")
