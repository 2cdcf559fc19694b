import json
from dataclasses import replace
from datetime import date

import pytest

from counterfoil.errors import Invalid
from counterfoil_evals.kinds import claims, replies, retrieval, routing
from counterfoil_evals.shop_suite import ShopSuite
from tests.evals.suites import SUITES, read_lines, reply_case, retrieval_suite, watch_shop, write_lines


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (reply_case("b", mustnot=["x"]), "`mustnot` is not a field"),
        (reply_case("b", states=["ready"]), '"ready" is not one of'),
        (reply_case("b", must=["("]), "not a regular expression"),
        (reply_case("b", messages=[]), "`messages` is empty"),
        (reply_case("b", messages=["Hi", {"shop": "Hello"}]), "the last should be the customer's"),
        (reply_case("b", messages=["Hi", {"clerk": "Hello"}, "Hi"]), "clerk` is not a field"),
        (reply_case("b", branch="moon"), "should be one of: arcade, harbour"),
        (reply_case("b", must_not=["{{weekday 2}}"]), "is not a date"),
        (reply_case("b", **{"from": "READY@example.com"}), "`from` is the same as on line 1"),
        (reply_case("b", **{"from": "nobody"}), "neither a phone number nor an email"),
        (reply_case("b", id="ready"), "`id` is the same as on line 1"),
        (["a list"], "one JSON object"),
    ],
)
def test_a_mistake_in_a_case_is_explained_by_line_before_the_shop_starts(tmp_path, second, cause):
    with pytest.raises(Invalid, match=rf"replies\.jsonl:2: .*{cause}"):
        replies.evaluate(watch_shop(tmp_path, reply_case(), second), [])


def test_cases_saved_on_windows_are_read_and_can_be_chosen_by_id_or_tag(tmp_path):
    cases = [reply_case("a", tags=["x"]), reply_case("b"), reply_case("c")]
    suite = ShopSuite.at(watch_shop(tmp_path))
    (tmp_path / "replies.jsonl").write_bytes("\r\n\r\n".join(map(json.dumps, cases)).encode("utf-8-sig"))

    assert [it.id for it in suite.cases("replies.jsonl", replies.ReplyCase, ["x", "c"])] == ["a", "c"]
    with pytest.raises(Invalid, match='No case has the id or tag "y"'):
        suite.cases("replies.jsonl", replies.ReplyCase, ["y"])


@pytest.mark.parametrize(("name", "day"), [("choice-of-source", "Friday 1 May"), ("bike-shop", "Friday, May 1")])
def test_dates_are_counted_from_the_day_of_the_run(name, day):
    suite = replace(ShopSuite.at(SUITES / name), today=date(2026, 4, 29))

    assert suite.fill("{{-1}}|{{+2 9:30}}|{{weekday +0}}|{{day +2}}") == f"2026-04-28|2026-05-01 9:30|Wednesday|{day}"


def test_the_scratch_copy_keeps_encodings_and_leaves_out_a_runs_state(tmp_path):
    shop = watch_shop(tmp_path / "suite") / "shop"
    (shop / "notes.txt").write_bytes(b"\xa3 {{+0}}")
    write_lines(shop / ".counterfoil/addresses.json", [{}])
    suite = ShopSuite.at(shop.parent)

    suite.copy_shop(tmp_path / "copy")

    assert (tmp_path / "copy/notes.txt").read_bytes() == b"\xa3 " + str(suite.today).encode()
    assert not (tmp_path / "copy/.counterfoil").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [("hours\tlost\t1", "not in corpus"), ("lost\tpaying\t1", "not in queries"), ("hours,paying,1", "with tabs")],
)
def test_an_answer_must_name_a_query_and_a_passage(tmp_path, line, cause):
    (retrieval_suite(tmp_path) / "qrels/test.tsv").write_text(f"query-id\tcorpus-id\tscore\n{line}\n")

    with pytest.raises(Invalid, match=rf"test\.tsv:2: .*{cause}"):
        retrieval.read_suite(tmp_path)


def test_answers_need_no_header_and_a_score_of_zero_is_no_answer(tmp_path):
    (retrieval_suite(tmp_path) / "qrels/test.tsv").write_text("cards\tpaying\t2\nhours\tpaying\t0\n")

    assert retrieval.read_suite(tmp_path).answers == {"cards": {"paying"}}


@pytest.mark.parametrize("kind", [replies, claims, retrieval, routing])
def test_a_folder_that_is_no_suite_is_told_what_it_lacks(tmp_path, kind):
    with pytest.raises(Invalid, match="is missing"):
        kind.evaluate(tmp_path, [])


@pytest.mark.parametrize(
    "file",
    sorted(it for it in SUITES.glob("*/*.jsonl") if it.stem != "recorded"),
    ids=lambda it: f"{it.parent.name}/{it.name}",
)
def test_the_projects_own_suites_are_well_formed(file):
    model = {"replies": replies.ReplyCase, "claims": claims.ClaimCase}[file.stem]

    assert len(ShopSuite.at(file.parent).cases(file.name, model)) == len(read_lines(file))
