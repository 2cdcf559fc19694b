"""A shop's own cards."""

from importlib.resources import files

import httpx
import pytest

from counterfoil_frontdesk.presenting.cards import Cards
from tests.support.signing_in import sign_in_by_link


def save(folder, name, content):
    (folder / "cards").mkdir(exist_ok=True)
    (folder / "cards" / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_a_copy_of_each_built_in_card_is_accepted(tmp_path):
    for card in files("counterfoil_frontdesk").joinpath("templates/cards").iterdir():
        save(tmp_path, card.name.title(), card.read_text().encode("utf-16"))
    assert len(list((tmp_path / "cards").iterdir())) == 4
    assert Cards(tmp_path).problems == []


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("orders.html", "x", 0, "order.html"),
        ("order.html", "\n{% if %}", 2, "Expected an expression"),
        ("order.html", "{{ order.customer }}", 0, "customer"),
        ("order.html", "{{ order.__class__.__mro__ }}", 0, "unsafe"),
        ("quote.html", b"\x89PNG\0\x81", 0, "not text"),
        ("quote.html", "", 0, "shows nothing"),
        ("quote.html", "x" * 50_001, 0, "larger"),
    ],
    ids=["name", "syntax", "field", "sandbox", "binary", "empty", "size"],
)
def test_a_card_that_cannot_be_used_is_a_warning_with_its_cause(tmp_path, name, content, line, cause):
    save(tmp_path, name, content)
    (problem,) = Cards(tmp_path).problems
    assert (problem.file, problem.line, problem.fatal) == (f"cards/{name}", line, False)
    assert cause in problem.message


def test_the_shops_card_is_shown_with_text_escaped_and_the_built_in_one_if_it_fails(shop, request):
    card = "<h3>Our {{ order.items[0].name }} for {{ order.items[0].collection_at | when }}</h3>"
    save(shop.folder, "order.html", card)
    shop.export({"BK-1003": {"bike": "<b>bike</b>"}})
    dated, undated = shop.ask("Is BK-1003 ready?"), shop.ask(contact="a@example.com")
    with httpx.Client(base_url=request.getfixturevalue("site"), trust_env=False) as client:
        sign_in_by_link(client, shop.owner.create_sign_in_code().code)
        assert "<h3>Our &lt;b&gt;bike&lt;/b&gt; for Fri Mar 6, 3:00 PM</h3>" in client.get(f"/tasks/{dated.id}").text
        assert "<dd>red tandem</dd>" in client.get(f"/tasks/{undated.id}").text
