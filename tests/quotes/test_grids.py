"""A phone repairer's grid with tax on top, at a running shop. The cases are model-labelled."""

from datetime import UTC
from decimal import Decimal

import httpx
import pytest
from rich.console import Console

from counterfoil.errors import Denied, Stale
from counterfoil.orchestrator.v1.review_service_pb2 import QuoteChange
from counterfoil_cli.views.task import details
from counterfoil_frontdesk import main as frontdesk
from counterfoil_orchestrator.domain.quote import Quote, QuoteLine, Tax
from tests.support.files import save_finished
from tests.support.signing_in import sign_in_by_link
from tests.support.stack import ANY_PORT, Stack, questions, state

GRID = """\
Model,Screen,Battery,Back Glass
Turnaround,1 hour,30 min,2-3 days
iPhone 11,129,79,109
iPhone 12 / 12 Pro,169,89,129
iPhone 13,189,99,139
iPhone 13 Pro,269,109,n/a
iPhone 16,Call,Call,Call
Samsung,,,
Galaxy S23,299,95,89
MacBook Air M1,449,199,-

Other services,Price,Notes
Data recovery,from 149,
Tempered glass screen protector,20,
Speaker cleaning,15,plus parts
"""
SCREEN = "How much is an iPhone 13 screen?"
MOST_DOUBTED = 0.5
BATTERY = "An iPhone 13 battery is $99 plus HST."


def start(folder, retrieval, included):
    stack = Stack(folder, retrieval)
    tax = f'tax = {{ name = "HST", percent = 13, included = {included} }}'
    with (folder / "shop.toml").open("a") as settings:
        settings.write(f'\n[quotes]\nprices = "prices.csv"\napproval_over = 500\n{tax}\n')
    save_finished(folder / "prices.csv", GRID)
    return stack


@pytest.fixture
def shop(tmp_path, retrieval):
    with start(tmp_path, retrieval, "false") as stack:
        yield stack


def edited(shop, task, text):
    return shop.owner.edit_draft(task.id, task.draft.version, text)


def misjudged(shop, message, listing):
    """Of lines that start with "+" for a supported text and "-" for an unsupported one.

    The checker's model may doubt some true sentences as a whole, so those count only if there are too many.
    """
    task = shop.ask(message)
    found = {}
    for line in map(str.strip, listing.strip().splitlines()):
        task = edited(shop, task, line[2:])
        found[line] = {it.kind for it in task.draft.findings}
    true = [it for it in found if it[0] == "+"]
    doubted = [it for it in true if found[it] == {"unsupported"}]
    excused = doubted if len(doubted) <= MOST_DOUBTED * len(true) else []
    return {line: kinds for line, kinds in found.items() if bool(kinds) == (line in true) and line not in excused}


@pytest.mark.parametrize(
    ("price", "currency", "charged"), [("189", "CAD", "213.57"), ("0.50", "CAD", "0.57"), ("50", "JPY", "57")]
)
def test_tax_is_rounded_half_up_to_the_smallest_coin(price, currency, charged):
    quote = Quote((QuoteLine("Work", 1, "each", Decimal(price)),), currency, tax=Tax("HST", Decimal(13), False))
    assert str(quote.total_with_tax) == charged


def test_tax_is_a_fact_only_where_there_is_one():
    lines = (QuoteLine("Work", 1, "each", Decimal(5)),)
    assert Quote(lines, "CAD").facts == [
        [["Work", 1, "each", ["5", None], [None, *[False] * 3]]],
        [],
        "CAD",
        None,
        None,
    ]
    assert len({str(Quote(lines, "CAD", tax=Tax("HST", Decimal(it), False)).facts) for it in ("13", "13.0", "15")}) == 2


def test_a_price_names_its_tax_and_what_the_till_will_charge(shop):
    task = shop.ask(SCREEN)
    assert state(task) == "draft_ready"
    assert "$189.00 plus HST. That is $213.57 with tax. The work usually takes 1 hour." in task.draft.text


def test_staff_are_shown_what_the_till_will_charge(shop, capsys):
    task = shop.ask(SCREEN)
    Console(width=200).print(details(task, UTC))
    assert "Total: 213.57 USD, including 13% HST" in capsys.readouterr().out
    site = frontdesk.running(shop.folder, address=ANY_PORT, orchestrator=shop.orchestrator.address, clock=shop.clock)
    with site as at, httpx.Client(base_url=f"http://{at}", trust_env=False) as client:
        sign_in_by_link(client, shop.owner.create_sign_in_code().code)
        page = client.get(f"/tasks/{task.id}").text
    assert all(it in page for it in ("$213.57 with HST", "Listed prices are before 13% HST.", "Give it before HST"))


def test_a_revised_total_includes_the_tax(shop):
    task = shop.ask(SCREEN)
    changes = [QuoteChange(service="Data recovery"), QuoteChange(service="Case", unit_price="10")]
    task = shop.owner.revise_quote(task.id, task.draft.version, changes)
    assert (state(task), task.draft.quote.total, task.draft.quote.total_with_tax) == ("draft_ready", "348.00", "393.24")
    assert "Case: $10.00 plus HST.\nThe total is from $393.24 including HST." in task.draft.text


def test_a_quantity_is_not_taken_for_a_model(shop):
    task = shop.ask(SCREEN)
    task = shop.owner.revise_quote(task.id, task.draft.version, [QuoteChange(service="iPhone 11 battery", quantity=13)])
    assert ("so $1,027.00 for 13, plus HST" in task.draft.text, task.draft.findings) == (True, [])


def test_the_threshold_is_held_against_what_will_be_charged(shop):
    task = shop.ask("How much is a MacBook Air M1 screen?")
    assert (task.draft.quote.total, questions(task)) == ("449.00", ["large_quote"])
    with pytest.raises(Denied):
        shop.approve(task, by=shop.hire("Sam"), accept=True)


def test_a_tax_that_is_included_is_named_and_never_added(tmp_path, retrieval):
    with start(tmp_path, retrieval, "true") as shop:
        assert "is $189.00 including HST. The work" in shop.ask(SCREEN).draft.text
        texts = (
            "+ It's $189.\n+ It's $189, tax included.\n- It's $189 plus HST.\n- It's $213.57.\n- $189. HST is extra."
        )
        assert misjudged(shop, SCREEN, texts) == {}


def test_a_price_before_tax_never_passes_for_the_whole(shop):
    texts = """
        + It's $189+tax.
        + It's $189 before tax, and takes about an hour.
        + The screen is $189. HST is extra.
        + The screen is $189, not including tax.
        + That's $213.57.
        + That's $213.57 all in.
        + It's $189 plus HST ($213.57).
        + It's $189 plus $24.57 HST.
        + It's $189, and with 13% HST it comes to $213.57.
        - It's $189.
        - It's $189 plus HST for two.
        - An OEM screen for an iPhone 13 is $189 plus HST.
        - It's $189 all in.
        - It's $189 including HST.
        - It's $189, tax included.
        - It's $189. HST is included.
        - It's $189, no tax.
        - It's $189. There is no tax.
        - It's $189 plus 15% HST.
        - It's $213.57 plus HST.
        - It's $217.35 with HST.
        - It's $24.57 with HST.
        - It's $189 plus HST. Your total is $189.
        - It's $189 plus HST, and takes 30 minutes.
    """
    assert misjudged(shop, SCREEN, texts) == {}


TYPED = """
    + An iPhone 13 battery is $99 plus HST.
    + An iPhone 11 screen is $129 and a battery is $79. The two together are $208 before tax.
    + For the iPhone 13 Pro, a new battery is $109 plus HST.
    + It's $99 for a battery in the iPhone 13 plus HST.
    + A battery for the 12 Pro is $100.57 with tax.
    + The S23 screen is $299 and the iPhone 11 battery is $79, plus HST.
    + A screen and battery for an iPhone 11 come to $208 plus HST.
    + A screen protector is $20 plus HST.
    + Data recovery starts from $149 plus HST.
    - An iPhone 13 battery is $109 plus HST.
    - An iPhone 13 battery is $189 plus HST.
    - An iPhone 13 battery is $99.
    - An iPhone 13 Pro battery is $99 plus HST.
    - An iPhone 13 Pro screen is $189 plus HST.
    - An iPhone 13 Pro Max battery is $109 plus HST.
    - A Pixel 13 battery is $99 plus HST.
    - An iPhone 13 camera is $99 plus HST.
    - An iPhone 13 screen protector is $189 plus HST.
    - An iPhone 16 screen is $189 plus HST.
    - A MacBook Air M2 battery is $199 plus HST.
    - The S23 screen is $79 and the iPhone 11 battery is $299, plus HST.
    - Data recovery is $149 plus HST.
    - Speaker cleaning is $15 plus HST.
"""


@pytest.mark.parametrize(
    "message", [SCREEN, "Is WO-10421 ready?", "You scratched my phone and I am furious", "iphone 13 pro max camera?"]
)
def test_a_typed_price_is_checked_against_the_whole_list_on_any_route(shop, message):
    assert misjudged(shop, message, TYPED) == {}


def test_a_neighbouring_rows_price_is_no_evidence_and_the_right_one_is_named(shop):
    task = edited(shop, shop.ask(), BATTERY.replace("99", "109"))
    assert "iPhone 13 battery costs $99.00, tax extra" in task.draft.findings[0].instead
    assert not task.draft.HasField("quote")


def test_a_price_in_another_countrys_dollars_is_not_the_shops(shop):
    texts = """
        + It's US$189 plus HST.
        + It's $189 USD plus HST.
        + It's 189 US dollars plus HST.
        + It's 189 dollars plus HST.
        + A Galaxy S23 screen is $299 plus HST.
        - It's CA$189 plus HST.
        - It's C$189 plus HST.
        - It's $189 CAD plus HST.
        - It's CAD 189 plus HST.
        - It's 189 AUD plus HST.
        - An iPhone 13 battery is NZ$99 plus HST.
    """
    assert misjudged(shop, SCREEN, texts) == {}


@pytest.mark.parametrize(
    ("text", "is_the_tax"), [("It's $189.", True), ("It's $189 all in.", True), ("It's $179.", False)]
)
def test_a_finding_says_when_the_tax_is_the_fault(shop, text, is_the_tax):
    finding = edited(shop, shop.ask(SCREEN), text).draft.findings[0]
    assert finding.instead.startswith("This price is before HST") == is_the_tax


def test_the_quotes_price_is_no_evidence_for_another_row(shop):
    (finding,) = edited(shop, shop.ask(SCREEN), "An iPhone 13 Pro screen is $189 plus HST.").draft.findings
    assert "iPhone 13 Pro screen costs $269.00" in finding.instead


def test_a_typed_row_is_evidence_for_as_long_as_the_text_names_it(shop):
    task = edited(shop, shop.ask(SCREEN), f"The screen is $189 plus HST. {BATTERY}")
    assert [(it.service, it.typed) for it in task.draft.quote.lines] == [
        ("iPhone 13 screen", False),
        ("iPhone 13 battery", True),
    ]
    task = edited(shop, task, "The screen is $189 plus HST.")
    assert (len(task.draft.quote.lines), state(shop.send(task))) == (1, "sent")


def test_a_revision_makes_a_typed_row_a_line_of_the_quote(shop):
    task = edited(shop, shop.ask(SCREEN), BATTERY)
    task = shop.owner.revise_quote(task.id, task.draft.version, [QuoteChange(service="iPhone 13 battery", quantity=2)])
    task = edited(shop, task, f"{task.draft.text}\nA screen protector is $20 plus HST.")
    assert [it.typed for it in task.draft.quote.lines] == [False, False, True]
    assert (task.draft.findings, state(shop.send(task))) == ([], "sent")


def test_a_typed_row_is_read_again_before_approval_and_before_sending(shop):
    task = edited(shop, shop.ask(), BATTERY)
    save_finished(shop.folder / "prices.csv", GRID.replace("189,99", "189,105"))
    with pytest.raises(Stale):
        shop.approve(task)
    shop.approve(edited(shop, shop.get(task), BATTERY.replace("99", "105")))
    save_finished(shop.folder / "prices.csv", GRID)
    shop.work()
    assert shop.sent() == []
    assert state(shop.send(edited(shop, shop.get(task), BATTERY))) == "sent"
