import pytest

from counterfoil.errors import AlreadyExists, Invalid
from counterfoil_cli.sample_routes import add_route
from counterfoil_orchestrator.replies.text.affirming import answers_in
from counterfoil_orchestrator.replies.understand.examples import examples_of
from counterfoil_orchestrator.workflow.shop_files import route_files
from counterfoil_shop.problems import ShopError
from tests.lookup.shop import SETTINGS
from tests.routes.shop import OWNER, declare

TITLE = 'title = "Mine"\n'
SIZE = '[questions.size]\nask = "Which?"\nanswers = ["small", "large"]\n'
ORDER = '[questions.order]\nask = "Which?"\nanswers = "orders"\n'


def step(name, given="message"):
    return f'[steps.{name}]\noperation = "summary"\ninputs = {{ message = "{given}" }}\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shop.toml").write_text(SETTINGS)
    return tmp_path


def only_problem(folder):
    with pytest.raises(ShopError) as error:
        route_files.check(folder)
    (problem,) = error.value.problems
    return str(problem)


def test_the_examples_pass_the_check_and_overwrite_nothing(folder):
    with pytest.raises(Invalid, match="--to"):
        add_route("weekly-summary", folder)
    for name, to in (("returns", ""), ("Support_Ticket", ""), ("weekly-summary", OWNER)):
        add_route(name, folder, to)
    assert route_files.check(folder) == []
    with pytest.raises(AlreadyExists):
        add_route("returns", folder)


@pytest.mark.parametrize(
    ("declaration", "line", "cause"),
    [
        ("approval = false", 2, "`approval` is not a setting"),
        ("skip_check = true", 2, "`skip_check` is not a setting"),
        (step("a") + "trusted = true", 5, "is not a setting"),
        ('[steps.a]\noperation = "send"', 3, 'no operation "send"'),
        (step("a", "b.summary") + step("b"), 4, "Nothing before this is called `b.summary`"),
        (step("a") + step("b", "a.sumary"), 7, "Did you mean `a.summary`?"),
        ('[steps.a]\noperation = "summary"', 2, "needs the input `message`"),
        ("[report]\n" + step("a", "sources"), 5, "`sources` is a list, but summary needs text"),
        (step("a", "sources"), 4, "Nothing before this is called `sources`"),
        (step("a") + '[confirm.x]\nask = "?"\nif.a.summary = "x"', 7, "is text, and a condition needs"),
        (SIZE + '[priority.x]\npoints = 1\nif = { size = "huge" }', 7, 'is never "huge"'),
        ('[priority.x]\npoints = 1\nif = "1 == 1"', 4, "should be a table"),
        ("[priority.x]\npoints = 4\n[priority.y]\npoints = 4", 2, "at most 7"),
        ("[priority.x]\npoints = -5", 3, "greater than 0"),
        ("[windows.in_time]\ndays = 30", 2, "counted from an order"),
        (SIZE + step("size"), 5, "already in use"),
        ('branches = ["east"]', 2, 'no branch "east"'),
        ('[schedule]\ndays = "Mon"\nat = "8am"', 2, "needs `to`"),
        ('to = "a@example.com"\n[schedule]\ndays = "Mon"\nat = "8"', 5, "morning or evening"),
        ('when = "x"\nexamples = ["Send me the figures"]\n[report]', 3, "no message can start one"),
        ("[report]\n" + SIZE + 'ask_customer = "Which?"', 6, "takes no messages"),
        ("examples = [", 2, "not valid TOML"),
    ],
)
def test_a_mistake_in_a_declaration_has_its_line(folder, declaration, line, cause):
    declare(folder, TITLE + declaration)
    problem = only_problem(folder)
    assert problem.startswith(f"routes/mine/route.toml:{line}: ")
    assert cause in problem


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{% if size %}{{ sise }}{% endif %}", "Nothing in this route is called `sise`"),
        ("{{ message }}", "cannot repeat the customer's message"),
        ("{{ a.text }}", "Write one of: a.summary"),
        ("{% if in_time %}Yes{% endif %}", "in_time.open"),
        ('{% if size == "Large" %}Big{% endif %}', "Did you mean `large`?"),
        ("{{ size | shout }}", "not a valid template"),
        ("{% if %}", "not a valid template"),
    ],
)
def test_a_mistake_in_a_template_has_its_line(folder, template, cause):
    declare(folder, TITLE + SIZE + ORDER + "[windows.in_time]\ndays = 3\n" + step("a"), f"Thanks.\n{template}")
    problem = only_problem(folder)
    assert problem.startswith("routes/mine/reply.txt:2: ")
    assert cause in problem


@pytest.mark.parametrize(("template", "cause"), [(" ", "empty"), ("{{ in_time.ends | when }}", "nothing is settled")])
def test_a_template_must_work_before_anything_is_settled(folder, template, cause):
    declare(folder, TITLE + ORDER + "[windows.in_time]\ndays = 3", template)
    assert cause in only_problem(folder)


@pytest.mark.parametrize("name", ["Complaint", "ready-notice", "none"])
def test_a_route_cannot_take_a_built_in_name(folder, name):
    declare(folder, TITLE, name=name)
    assert "already a route called" in only_problem(folder)


def test_examples_that_could_never_start_their_route_are_pointed_out_and_not_learnt(folder):
    declare(folder, f'{TITLE}when = "x"\nexamples = ["I want to hire a trailer"]', name="hire")
    declare(folder, f'{TITLE}when = "y"\nexamples = [\n"Buy mine?",\n"It caught fire",\n"i want to hire a trailer!"]')
    assert [(it.line, it.fatal) for it in route_files.check(folder)] == [(5, False), (6, False)]
    routes = route_files.read_routes(folder, route_files.read_settings(folder, route_files.Settings))
    learnt = examples_of(route_files.each_once(routes))
    assert [text for text, route in learnt if route == "mine"] == ["mine", "Mine", "y", "Buy mine?"]


def test_a_route_saved_by_windows_reads_the_same(folder):
    declare(folder, TITLE + SIZE, name="My Route")
    file = folder / "routes/My Route/route.toml"
    file.with_name("Route.TOML").write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-16"))
    file.unlink()
    settings = route_files.read_settings(folder, route_files.Settings)
    assert list(route_files.read_routes(folder, settings)["west"]["my_route"].declared.questions) == ["size"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("I'd like it REFUNDED", ["refund"]),
        ("I don't want a refund, just redo it", ["rework"]),
        ("Redo it rather than a refund", ["rework"]),
        ("I am not happy and want a refund", ["refund"]),
        ("It did not last so please redo it", ["rework"]),
        ("Redo it or refund me", ["rework", "refund"]),
        ("It's a tuxedo, is that refundable", []),
    ],
)
def test_a_customers_words_settle_an_answer_unless_they_deny_it(text, found):
    assert answers_in(text, {"rework": ["redo"], "refund": ["refund"]}) == found
