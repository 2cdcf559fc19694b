"""Reads the messages that a shop has listed in `examples/` or accepted, for the routing to learn from."""

from difflib import get_close_matches
from functools import partial
from pathlib import Path

from counterfoil_orchestrator.replies.understand.classifier import Example, same_words
from counterfoil_orchestrator.replies.understand.examples import LABELS
from counterfoil_orchestrator.workflow.shop_files.accepted_questions import read_accepted
from counterfoil_shop.problems import Problem
from counterfoil_shop.text_files import read_text

EXAMPLES_FOLDER = "examples"
MAX_EXAMPLES_PER_FILE = 300
MAX_EXAMPLE_CHARACTERS = 500
MAX_FILE_BYTES = 1_000_000


def read_examples(folder: Path) -> tuple[list[Example], list[Problem]]:
    """Accepted ones are kept in `questions.toml`, with the origin by which erasing a customer finds them."""
    listed, problems = _listed(folder)
    accepted = [(it.question, it.route) for it in read_accepted(folder)[0] if it.route]
    return list({same_words(text): (text, label) for text, label in (*listed, *accepted)}.values()), problems


def _listed(folder: Path) -> tuple[list[Example], list[Problem]]:
    examples: dict[tuple[str, ...], Example] = {}
    problems: list[Problem] = []
    for file in sorted((folder / EXAMPLES_FOLDER).glob("[!.~]*")):
        problem = partial(Problem, f"{EXAMPLES_FOLDER}/{file.name}", fatal=False)
        try:
            label, lines = _label(file), _lines(read_text(file, MAX_FILE_BYTES))
        except ValueError as error:
            problems.append(problem(0, str(error)))
            continue
        for number, line in lines[:MAX_EXAMPLES_PER_FILE]:
            if len(line) > MAX_EXAMPLE_CHARACTERS:
                problems.append(problem(number, f"An example can have at most {MAX_EXAMPLE_CHARACTERS} characters."))
            elif (other := examples.setdefault(same_words(line), (line, label))[1]) != label:
                problems.append(problem(number, f"This is already an example in {other}.txt. Keep one of the two."))
        if unread := lines[MAX_EXAMPLES_PER_FILE:]:
            problems.append(problem(unread[0][0], f"Only the first {MAX_EXAMPLES_PER_FILE} examples are read."))
    return list(examples.values()), problems


def check(folder: Path) -> list[Problem]:
    """What is wrong with the shop's own examples. The shop runs without the file or line concerned."""
    return read_examples(folder)[1]


def _label(file: Path) -> str:
    label = file.stem.lower().replace("-", "_").replace(" ", "_")
    if label in LABELS and file.suffix.lower() == ".txt":
        return label
    names = [f"{it}.txt" for it in get_close_matches(label, LABELS, 1) or LABELS]
    raise ValueError(f"This is not read, because it is not named after a route. Call it {' or '.join(names)}.")


def _lines(text: str) -> list[tuple[int, str]]:
    """Each example with its line number. A comment starts with "# ", since a message can start with "#10421"."""
    lines = enumerate((line.strip() for line in text.splitlines()), 1)
    return [(number, line) for number, line in lines if same_words(line) and not line.startswith("# ")]
