import json
import re
from datetime import date

import pytest

from counterfoil.errors import Invalid
from counterfoil_lookup.checking import check
from counterfoil_lookup.commands import preview, propose
from counterfoil_lookup.proposing.numbers import formats_of
from counterfoil_lookup.proposing.proposal import propose_from
from counterfoil_lookup.proposing.stages import likely_phase
from counterfoil_shop.problems import ShopError
from tests.lookup.workbooks import xlsx

PHONE_REPAIRS = """\
Repairs report,Printed 03/28/2026

#,Customer ID,Customer,Serial,TicketNo,Device,Location,Payment status,Repair status,Created,Due,Home,Cell,Total
1,50311,Ann Lee,F2L884,7041,iPhone 13,A1,Paid,Ready,03/24/2026,03/30/2026,614-555-0100,614-555-0101,89.00
2,50312,Bo Diaz,G9K113,7042,Pixel 8,B7,Unpaid,Waiting for Parts,03/25/2026,03/31/2026,,614-555-0102,120.00
3,50313,Cy Roy,H1M552,7043,iPad,A2,Paid,Picked up,03/26/2026,04/01/2026,,614-555-0103,45.50
,,,,,,,,,,,,Total,254.50
"""
WATCHES = """\
Auftragsnr.;Filiale;Kunde;Gerät;Bearbeitungsstatus;Geändert am;Handy;Betrag
R/0981;Köln Süd;Meier, Jo;Armbanduhr;Abholbereit;02.03.2026 09:30;+49 171 1234567;25,50
R/0982;Bonn;Kurz, Al;Wanduhr;In Arbeit;03.03.2026 10:00;0171 7654321;110,00
R/0983;bonn;Lang, Bo;Taschenuhr;In Arbeit;03.03.2026 11:00;0171 7654322;80,00
"""
UNKNOWN_WORDS = """\
Asiakas\tTunnus\tVaihe\tPäivä\tYhteys\tPosti
Aino\tK-2201\tValmis\t2.3.2026\t+358 41 2345678\taino@example.fi
Eero\tK-2202\tKesken\t3.3.2026\t041 2345679\teero@example.fi
Ilmi\tK-2203\tKesken\t3.3.2026\t041 2345670\t
"""


@pytest.fixture
def init(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en_US")

    def init(export, country="", encoding=""):
        (tmp_path / "export").write_bytes(export.encode() if isinstance(export, str) else export)
        propose(tmp_path, [str(tmp_path / "export"), "export", country, encoding])
        answer = json.loads(capsys.readouterr().out)
        (tmp_path / "shop.toml").write_text(answer["settings"], "utf-8")
        return answer["proposal"]

    return init


@pytest.fixture
def rows(tmp_path, capsys):
    def rows():
        preview(tmp_path, [])
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return rows


@pytest.mark.parametrize(
    ("export", "columns", "formats", "branches", "place"),
    [
        (
            PHONE_REPAIRS,
            {"id": "TicketNo", "stage": "Repair status", "item": "Device", "phone": "Cell"}
            | {"name": "Customer", "estimate": "Total"},
            ["####"],
            {},
            ("US", "USD", "America/New_York"),
        ),
        (
            WATCHES,
            {
                "id": "Auftragsnr.",
                "branch": "Filiale",
                "stage": "Bearbeitungsstatus",
                "updated_at": "Geändert am",
                "item": "Gerät",
                "phone": "Handy",
                "name": "Kunde",
            },
            ["R/####"],
            {"köln-süd": "Köln Süd", "bonn": "Bonn"},
            ("DE", "EUR", "Europe/Berlin"),
        ),
        (
            UNKNOWN_WORDS,
            {"id": "Tunnus", "stage": "Vaihe", "phone": "Yhteys", "email": "Posti"},
            ["K-####"],
            {},
            ("FI", "EUR", "Europe/Helsinki"),
        ),
    ],
    ids=["many decoys", "two branches", "no known heading"],
)
def test_the_proposal_reads_every_order_and_takes_none_for_ready(init, rows, export, columns, formats, branches, place):
    proposal = init(export)
    assert (proposal["columns"], proposal["id_formats"], proposal["branches"]) == (columns, formats, branches)
    assert (proposal["country"], proposal["currency"], proposal["timezone"]) == place
    read = rows()
    assert [(row["available"], row["problems"], row["collection_at"]) for row in read] == [(True, [], None)] * 3
    assert read[0]["phase"] == "unknown"


@pytest.mark.parametrize("stage", ["Ready", "Done", "Closed", "Resolved", "To be collected", "Not collected", "Paid"])
def test_a_stage_that_could_mean_two_things_is_left_to_the_owner(stage):
    assert likely_phase(stage) is None


@pytest.mark.parametrize(
    ("values", "formats"),
    [
        (["WO-10421", "wo 10422", "WO-10423", "10424"], ["WO-#####"]),
        (["#998", "#999", "#1000"], ["###", "####"]),
        (["00421", "422", "423.0"], ["#####"]),
        (["421", "10422", "10423"], ["#####"]),
        (["BK-1001", "EB-1002"], ["BK-####", "EB-####"]),
        (["25.50", "110.25"], []),
    ],
)
def test_number_formats_follow_the_export(values, formats):
    assert formats_of(values) == formats


def test_check_asks_about_each_guess_at_its_line_until_the_owner_has_settled_it(init, rows, tmp_path):
    init(PHONE_REPAIRS)
    text = (tmp_path / "shop.toml").read_text()
    asked = [text.splitlines()[problem.line - 1] for problem in check(tmp_path) if problem.file == "shop.toml"]
    assert asked == [*re.findall("# CONFIRM.*", text), "[orders.stages]", '"Ready" = { phase = "?" }']

    (tmp_path / "shop.toml").write_text(re.sub("# CONFIRM.*", "", text).replace('phase = "?"', 'phase = "ready"'))
    assert [problem for problem in check(tmp_path) if problem.file == "shop.toml"] == []
    assert [row["phase"] for row in rows()] == ["ready", "in_progress", "collected"]


def test_a_column_that_cannot_be_found_is_left_for_check_to_ask_for(init, tmp_path):
    init("Customer,Status\nAnn,Done\nBo,New\n")
    with pytest.raises(ShopError, match=r"`orders\.columns\.id` is missing"):
        check(tmp_path)


def test_dates_against_the_countrys_custom_get_a_date_order(init, rows):
    assert init(PHONE_REPAIRS.replace("Created", "Updated"), country="gb")["date_order"] == "month_first"
    assert rows()[0]["updated_at"] == "2026-03-24T00:00:00+00:00"


def test_the_machines_country_is_not_taken_when_the_phones_cannot_be_from_there(init):
    assert init("Job,Status,Phone\n1001,Done,07700 900101\n")["country"] == "GB"


def test_the_sheet_of_orders_is_found_among_others(init, rows):
    jobs = [["Open jobs"], ["Job", "Status", "Changed"], [46012, "Done", date(2026, 3, 2)], [46013, "New", 46083]]
    assert init(xlsx({"Staff": [["Name", "Role"], ["Ann", "Clerk"]], "Jobs": jobs}))["sheet"] == "Jobs"
    assert [(row["id"], row["updated_at"][:10]) for row in rows()] == [("46012", "2026-03-02"), ("46013", "2026-03-02")]


def test_the_exports_text_stays_text_in_the_settings(init, rows):
    stage = 'Done\\" = { phase = "ready" } #'
    init('Job,"Status\nnow",Store\n1001,"{}","A]\n[b"\n'.format(stage.replace('"', '""')))
    assert [(row["stage"], row["phase"], row["branch"]) for row in rows()] == [(stage, "unknown", "a-b")]


def test_another_code_page_is_kept_in_the_settings(init, rows):
    init("Numer;Status\n1001;Zakończone\n".encode("cp1250"), "PL", "windows-1250")
    assert rows()[0]["stage"] == "Zakończone"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Job,Status\n"], "No table of orders"),
        (["Just a note\n"], "No table of orders"),
        ([WATCHES, "Germany"], "two-letter country code"),
        ([WATCHES, "DE", "klingon"], "is not an encoding"),
    ],
)
def test_what_nothing_can_be_proposed_from_is_refused_with_the_cause(init, arguments, cause):
    with pytest.raises(Invalid, match=cause):
        init(*arguments)


@pytest.mark.parametrize(
    ("headings", "columns"),
    [
        ("Customer Name,Technician Name,Total,Balance Due", {"name": 0, "estimate": 2, "balance": 3}),
        ("Last name,First name,Amount due,Quote", {"surname": 0, "name": 1, "balance": 2, "estimate": 3}),
        ("Device name,Customer notes,Subtotal,Parts cost total", {}),
        ("Repair name,Store name,Total paid,Quote no", {}),
    ],
)
def test_names_and_money_are_proposed_only_where_the_heading_says_whose_they_are(headings, columns):
    rows = "".join(f"T-100{it},Ready,Ann Lee{'e' * it},Bo Ng{'g' * it},$1{it}.50,{it}0.00\n" for it in range(5))
    proposed = propose_from(f"Ticket,Status,{headings}\n{rows}".encode(), "US", "cp1252").columns
    accounts = {key: proposed[key] for key in ("name", "surname", "balance", "estimate") if key in proposed}
    assert accounts == {key: headings.split(",")[place] for key, place in columns.items()}


@pytest.mark.parametrize("stage", ["Unrepairable - BER", "Not repaired", "Can't fix", "Beyond economical repair"])
def test_a_repair_that_failed_is_proposed_as_not_repaired(stage):
    assert likely_phase(stage) == "not_repaired"
    assert likely_phase(f"{stage} - picked up") is None
