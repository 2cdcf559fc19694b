import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from counterfoil.errors import Invalid
from counterfoil_orchestrator.domain.search import AcceptedQuestion
from counterfoil_orchestrator.workflow.shop_files.accepted_questions import Origin, accept, check, read_accepted
from counterfoil_orchestrator.workflow.shop_files.examples import read_examples
from tests.retrieval.shop import page, save
from tests.support.stack import state

SOURCE = "reference/pans.md#Retinning"
PANS = "## Retinning\n\nWe reline copper pans with pure tin. Pans come back safe to cook in."
ORIGIN = Origin("task-7", "Sam", "Alex", datetime(2026, 2, 11, 10, tzinfo=UTC))
ENTRY = f'[[questions]]\nsource = "{SOURCE}"\nquestion = "Is the lining toxic?"\n'
ODDLY_PUT = "Will it poison my guests?"


@pytest.fixture
def folder(tmp_path):
    save(tmp_path, "pans.md", page(PANS))
    return tmp_path


@pytest.fixture
def pans(folder, retrieval_folder):
    """Only the downtown branch has the passage."""
    file = save(retrieval_folder, "pans.md", page(PANS, "downtown"))
    yield
    file.unlink()


@pytest.mark.usefixtures("pans")
def test_once_accepted_a_question_is_ready_with_that_passage_and_an_unlike_one_is_not(shop):
    accept(shop.folder, AcceptedQuestion(SOURCE, ODDLY_PUT, route="faq"), ORIGIN)

    task = shop.ask(ODDLY_PUT.lower())

    assert (state(task), "safe to cook in" in task.draft.text) == ("draft_ready", True)
    assert state(shop.ask("Do you sell gift cards?", "other@example.org")) == "human_handoff"


@pytest.mark.usefixtures("pans")
def test_an_accepted_question_does_not_reach_another_branchs_passage(shop):
    accept(shop.folder, AcceptedQuestion(SOURCE, ODDLY_PUT, route="faq"), ORIGIN)
    task = shop.ask(ODDLY_PUT, branch="west")
    assert (state(task), "pure tin" in str(task)) == ("human_handoff", False)


def test_a_route_is_one_of_the_shops_examples_and_the_last_accepted_wins(folder):
    for name, text in {"examples/status.txt": "Any joy?\nAny news?", "routes/Gift cards/route.toml": ""}.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text)
    for route in ("change", "gift_cards"):
        accept(folder, AcceptedQuestion("", "any joy", route=route), ORIGIN)
    accept(folder, AcceptedQuestion("", "How much?", service="Retinning"), ORIGIN)

    assert read_examples(folder) == ([("any joy", "gift_cards"), ("Any news?", "status")], [])
    assert read_accepted(folder)[0][-1].service == "Retinning"


def test_accepting_keeps_the_owners_text_and_records_the_origin(folder):
    file = folder / "questions.toml"
    file.write_text(f"# Ask Alex first.\n{ENTRY}")
    question = 'Is "tin" \\ safe? 🙂 [[questions]]'

    assert accept(folder, AcceptedQuestion(SOURCE, f" {question}\n"), ORIGIN)
    assert not accept(folder, AcceptedQuestion(SOURCE, question), ORIGIN)

    text = file.read_text("utf-8")
    assert text.startswith(f"# Ask Alex first.\n{ENTRY}")
    assert tomllib.loads(text)["questions"][1:] == [{"source": SOURCE, "question": question, "origin": vars(ORIGIN)}]


def test_acceptances_at_the_same_moment_are_all_kept(folder):
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda it: accept(folder, AcceptedQuestion(SOURCE, f"Question {it}?"), ORIGIN), range(8)))
    assert len(read_accepted(folder)[0]) == 8


@pytest.mark.parametrize("broken", ["[[questions]\n", "questions = []\n"])
def test_a_file_that_cannot_be_added_to_is_left_as_it_is(folder, broken):
    (folder / "questions.toml").write_text(broken)
    with pytest.raises(Invalid, match=r"questions\.toml"):
        accept(folder, AcceptedQuestion(SOURCE, "Is it safe?"), ORIGIN)
    assert (folder / "questions.toml").read_text() == broken


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('source = "reference/all/gone.md#Retinning"\nquestion = "Why?"', "There is no file reference/all/gone.md"),
        ('source = "reference/pans.md"\nquestion = "Why?"', "a file and a heading"),
        ('source = "reference/../shop.toml#x"\nquestion = "Why?"', "a file and a heading"),
        (f'source = "{SOURCE}"\nquestion = 4', "`question` should be some text"),
        (f'source = "{SOURCE}"\nquesiton = "Why?"', "`quesiton` is not one of"),
        (f'source = "{SOURCE}"\nquestion = "{"x" * 501}"', "at most 500"),
        ('question = "Why?"', "Give the `source` or the `service`"),
        (f'source = "{SOURCE}"\nservice = "Tin"\nquestion = "Why?"', "not both"),
        ('service = " "\nquestion = "Why?"', "`service` should be some text"),
        ('route = "stauts"\nquestion = "Why?"', "`route` should be one of: status"),
    ],
)
def test_a_mistaken_entry_is_reported_with_its_line_and_the_rest_are_used(folder, entry, message):
    (folder / "questions.toml").write_text(f"{ENTRY}[[questions]]\n{entry}")
    (problem,) = check(folder)
    assert (problem.line, problem.fatal) == (4, False)
    assert message in problem.message
    assert len(read_accepted(folder)[0]) == 1


def test_a_file_saved_on_windows_is_read_or_names_its_encoding(folder):
    (folder / "questions.toml").write_bytes(ENTRY.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (len(read_accepted(folder)[0]), check(folder)) == (1, [])
    (folder / "questions.toml").write_bytes(ENTRY.encode("utf-16"))
    assert "not UTF-8" in check(folder)[0].message
