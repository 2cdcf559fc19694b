"""A shop's `examples/`, through the real models."""

import pytest

from counterfoil_orchestrator.workflow.shop_files.examples import MAX_EXAMPLES_PER_FILE, check, read_examples
from tests.routes.shop import routes
from tests.support.stack import state

JARGON = "Has the café's Gaggia left the bench?"


def write(folder, name, content):
    (folder / "examples").mkdir(exist_ok=True)
    (folder / "examples" / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_an_example_applies_from_the_next_message_and_to_no_ordinary_one(shop):
    assert routes(shop.ask(JARGON, "a@example.com")) != ["balance"]
    write(shop.folder, "balance.txt", JARGON)
    assert routes(shop.ask(JARGON.upper(), "b@example.com")) == ["balance"]
    assert (routes(task := shop.ask("Is BK-1001 ready?")), state(task)) == (["status"], "draft_ready")
    write(shop.folder, "balance.txt", "")
    assert routes(shop.ask(JARGON, "c@example.com")) != ["balance"]


def test_examples_teach_other_words_for_the_same_thing(shop):
    lines = ("Is the tab settled?", "What's on my tab?", "How big has my tab got?", "Anything left on the tab?")
    write(shop.folder, "balance.txt", "\n".join(lines))
    assert routes(shop.ask("what is left on my tab")) == ["balance"]


def test_a_shops_own_words_for_opting_out_hold_the_message(shop):
    write(shop.folder, "opt_out.txt", "Radio silence from now on")
    assert shop.ask("Is BK-1001 ready? Radio silence from now on.").handoff.reason == "possible_opt_out"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    write(tmp_path, "Balance.txt", f"# Our regulars\r\n\r\n{JARGON}\r\n#10421 paid?".encode(encoding))
    assert read_examples(tmp_path) == ([(JARGON, "balance"), ("#10421 paid?", "balance")], [])


def test_check_names_each_mistake_and_none_stops_the_shop(tmp_path):
    write(tmp_path, ".DS_Store", b"\0")
    write(tmp_path, "balance.txt", b"\0\1\2\xff" * 9)
    write(tmp_path, "complaints.txt", "It broke")
    write(tmp_path, "faq.txt", "Any offers?\n" + "long " * 200)
    write(tmp_path, "quote.txt", "\nany offers")
    write(tmp_path, "status.txt", "Done?\n" * (MAX_EXAMPLES_PER_FILE + 1))
    problems = check(tmp_path)
    assert [str(it) for it in problems] == [
        "examples/balance.txt: This is not text. Save it again with the encoding set to UTF-8.",
        "examples/complaints.txt: This is not read, because it is not named after a route. Call it complaint.txt.",
        "examples/faq.txt:2: An example can have at most 500 characters.",
        "examples/quote.txt:2: This is already an example in faq.txt. Keep one of the two.",
        "examples/status.txt:301: Only the first 300 examples are read.",
    ]
    assert not any(it.fatal for it in problems)
