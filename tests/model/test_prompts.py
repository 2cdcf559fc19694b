"""What a shop writes in `prompts/` and `[model]`, and what `counterfoil check` says of it."""

import re

import pytest

from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.workflow.shop_files import prompts
from counterfoil_shop.problems import ShopError
from counterfoil_shop.settings_file import read_settings
from tests.lookup.shop import SETTINGS
from tests.model.bench import NOTE, write

MODEL = '[model]\nname = "small"\n'
LOCAL = 'base_url = "http://127.0.0.1:8080/v1"\n'
OWN = {"note/prompt.md": "Write a note.", "note/operation.toml": NOTE}
MONEY = '[model.budgets.ours]\nper = "day"\nunit = "money"\nhard = 1\n'
PRICED = "prices.small = { input = 1, output = 2 }\n"


@pytest.fixture
def read(tmp_path):
    def read(files):
        (tmp_path / "shop.toml").write_text(SETTINGS)
        write(tmp_path, files)
        return prompts.read_operations(tmp_path, read_settings(tmp_path, Settings))

    return read


@pytest.fixture
def check(tmp_path):
    def check(files, model=LOCAL):
        (tmp_path / "shop.toml").write_text(f"{SETTINGS}\n{MODEL}{model}" if model else SETTINGS)
        write(tmp_path, files)
        try:
            return prompts.check(tmp_path)
        except ShopError as error:
            return list(error.problems)

    return check


def test_a_branch_overrides_the_shop_which_overrides_only_what_it_names(read):
    built_in = read({})["west"]["summary"]
    found = read(
        {
            "summary/operation.toml": 'temperature = 0.5\nlimits.tries = 1\noutput.summary.means = "The gist"',
            "west/summary/prompt.md": "Be brief.",
        }
    )
    downtown, west = found["downtown"]["summary"], found["west"]["summary"]
    assert (downtown.prompt, west.prompt) == (built_in.prompt, "Be brief.")
    assert (west.metadata.temperature, west.metadata.output["summary"].means) == (0.5, "The gist")
    assert west.metadata.limits == built_in.metadata.limits.model_copy(update={"tries": 1})
    assert west.metadata.input == built_in.metadata.input


def test_each_change_has_a_version_of_its_own_whatever_label_the_shop_gives(read):
    changes = [{}, {"summary/prompt.md": "One."}, {"summary/prompt.md": "Two."}]
    changes.append({"summary/operation.toml": "version = 1\ntemperature = 1"})
    built_in, *others = versions = [read(it)["west"]["summary"].metadata.version for it in changes]
    assert len(set(versions)) == 4
    assert all(re.fullmatch(rf"{built_in}\+[0-9a-f]{{8}}", it) for it in others)


def test_preferences_go_only_to_operations_that_write_to_customers(read):
    letter = {"letter/prompt.md": "Write.", "letter/operation.toml": f"writes_to_customers = true\n{NOTE}"}
    found = read(OWN | letter | {"preferences.md": "Be warm.", "west/preferences.md": "Say howdy."})
    assert found["downtown"]["letter"].prompt.endswith("\nBe warm.")
    assert found["west"]["letter"].prompt.endswith("\nBe warm.\nSay howdy.")
    assert found["west"]["letter"].metadata.version != found["downtown"]["letter"].metadata.version
    assert (found["west"]["note"].prompt, found["west"]["note"].metadata.version) == ("Write a note.", "1")
    assert "Be warm." not in found["west"]["summary"].prompt
    assert "Be warm." in found["west"]["draft"].prompt


def test_a_branchs_new_operation_is_its_alone(read):
    found = read({f"west/{name}": text for name, text in OWN.items()})
    assert ("note" in found["west"], "note" in found["downtown"]) == (True, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_however_they_were_named_and_saved(read, encoding):
    files = {"WEST/Weekly Note/Prompt.MD": "Say £5,\r\nplease.\r\n", "WEST/Weekly Note/Operation.toml": NOTE}
    litter = dict.fromkeys([".DS_Store", "README.md", ".git/config", "summary/prompt.md~"], "")
    found = read({name: text.encode(encoding) for name, text in files.items()} | litter)
    assert found["west"]["weekly_note"].prompt == "Say £5,\nplease."


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("summary/operation.toml", "[input]\nphone = {}", 2, "no input `phone`. summary is given only: message"),
        ("summary/operation.toml", "\n[output]\napproved = {}", 3, "no output `approved`"),
        ("summary/operation.toml", '[output.summary]\ntype = "number"', 2, "`type` of `summary` cannot be changed"),
        ("summary/operation.toml", "\ntemprature = 1", 2, "`temprature` is not a setting"),
        ("summary/operation.toml", "[limits]\ntries = 5", 2, "`limits.tries`"),
        ("summary/operation.toml", "\nversion = two", 2, "not valid TOML"),
        ("summary/prompt.md", " \n", 0, "empty"),
        ("summary/prompt.md", "a" * 60_000, 0, "larger than"),
        ("summary/prompt.txt", "Hello", 0, "NAME/prompt.md"),
        ("sumary/prompt.md", "Hello", 0, "needs operation.toml too. Did you mean to override summary?"),
        ("interpret/prompt.md", "Hello", 0, "`interpret` has been replaced by `read`. Delete this folder"),
        ("west/Quote/operation.toml", NOTE, 0, "`quote` has been replaced by `read`"),
        ("read/operation.toml", "[output.needs.fields.approved]", 1, "`fields` of `needs` cannot be changed"),
        ("note/operation.toml", NOTE.replace("note = {", "note = { fields.a = {},"), 5, "cannot have `fields`"),
        ("east/summary/prompt.md", "Hello", 0, 'no branch "east"'),
        ("east/preferences.md", "Hello", 0, 'no branch "east"'),
        ("note/operation.toml", NOTE.replace('version = "1"', ""), 0, "`version` is missing"),
        ("note/operation.toml", NOTE.replace("note = {", 'note = { type = "choice",'), 5, "candidates in `among`"),
        ("note/operation.toml", "version = 1\n[input]\n[output]", 3, "at least one field"),
        ("west/note/operation.toml", "[output]\nmore = {}", 2, "no output `more`"),
        ("note/prompt.md", "", 0, "empty"),
    ],
    ids=lambda it: str(it)[:24],
)
def test_a_mistake_in_a_prompt_is_explained_once_by_file_and_line(check, file, text, line, words):
    [problem] = check(OWN | {file: text})
    assert (problem.file, problem.line, problem.fatal) == (f"prompts/{file}", line, True)
    assert words in problem.message


@pytest.mark.parametrize(
    ("model", "at", "words"),
    [
        (f'{LOCAL}skip = ["Summary", "sumary"]', "skip", 'no operation "sumary"'),
        (f'{LOCAL}skip = ["confirm"]', "skip", "`confirm` has been replaced by `read`"),
        (f'{LOCAL}api_key = {{ env = "NO_SUCH_KEY" }}', "api_key", "NO_SUCH_KEY is not set"),
        (f'{LOCAL}api_key = {{ file = "shop.toml" }}', "api_key", "one line"),
        (f'{LOCAL}api_key = "sk-secret"', "api_key", "does not belong in shop.toml"),
        ('base_url = "https://api.openai.com/v1"', "base_url", "needs a key"),
        ('base_url = "https://me:sk-secret@example.com/v1"', "base_url", "A key goes in `api_key`"),
        ('base_url = "http://example.com/v1"', "base_url", "unencrypted"),
        ('base_url = "http://example.com/v1"\napi_key = { env = "KEY" }', "api_key", "unencrypted"),
        (LOCAL + MONEY, "[model.budgets.ours]", 'Add "small" ='),
        (f'{LOCAL}{MONEY}branch = "east"', "branch", 'no branch "east"'),
        (f"{LOCAL}{MONEY}soft = 2", "[model.budgets.ours]", "`soft` is above `hard`"),
        (LOCAL + MONEY.replace("hard = 1", ""), "[model.budgets.ours]", "set `soft`, `hard` or both"),
    ],
)
def test_a_mistake_in_the_settings_is_explained_at_its_line(check, tmp_path, model, at, words):
    [problem] = check({}, model)
    assert (tmp_path / problem.file).read_text().splitlines()[problem.line - 1].startswith(at)
    assert words in problem.message
    assert "sk-secret" not in problem.message


def test_a_budget_in_money_needs_the_price_of_a_model_that_only_one_operation_uses(check):
    files = {"west/summary/operation.toml": 'model = "large"'}
    assert ['"large"' in it.message for it in check(files, LOCAL + PRICED + MONEY)] == [True]
    assert not check(files, f'{LOCAL}{PRICED}{MONEY}branch = "downtown"')


def test_the_orchestrator_does_not_start_with_a_budget_that_it_cannot_keep(shop):
    with pytest.raises(ShopError, match="price"):
        shop.reconfigure('name = "scripted"', f'name = "scripted"\n{MONEY}')


@pytest.mark.parametrize("host", ["localhost:11434", "ollama:11434", "192.168.1.20:8000", "[::1]:8080", "box.local"])
@pytest.mark.parametrize("path", ["", "/v1/", "/v1/chat/completions"])
def test_an_address_in_the_shop_is_read_however_it_was_pasted_and_may_have_a_key(check, tmp_path, host, path):
    (tmp_path / "key").write_text("sk-secret\n")
    assert not check({}, f'base_url = "http://{host}{path}"\napi_key = {{ file = "key" }}')
    assert str(read_settings(tmp_path, Settings).model.base_url) == f"http://{host}/v1"


def test_a_shop_with_no_model_may_keep_anything_in_the_folder(check):
    assert not check({"ideas.docx": "Anything"}, model="")
