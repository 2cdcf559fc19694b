"""Names in a route's template that lead nowhere, found on every branch of it and not only those that are tried."""

from collections.abc import Collection, Iterator, Mapping

from jinja2 import Environment, meta, nodes

from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.workflow.shop_files.route_mistakes import hint

WINDOW_FIELDS = ("open", "closed", "ends", "days")


def template_mistakes(
    route: OwnRoute, environment: Environment, common: Mapping[str, object]
) -> Iterator[tuple[int, str]]:
    """Each with its line. `common` is what every template is given. Raises `TemplateSyntaxError`."""
    declared, tree = route.declared, environment.parse(route.template)
    with_fields: dict[str, Collection[str]] = {**dict.fromkeys(declared.windows, WINDOW_FIELDS), **route.outputs}
    known = [*declared.questions, *with_fields, *common]
    known += (["item"] if declared.order_question else []) + (["sources", "citations"] if declared.report else [])
    undeclared = meta.find_undeclared_variables(tree)
    field_of = {id(it.node): it.attr for it in tree.find_all(nodes.Getattr)}
    for name in (it for it in tree.find_all(nodes.Name) if it.name in undeclared):
        if name.name == "message":
            yield name.lineno, "A reply cannot repeat the customer's message. Only a step can be given it."
        elif name.name not in known:
            yield name.lineno, f"Nothing in this route is called `{name.name}`. {hint(name.name, known)}"
        elif (fields := with_fields.get(name.name)) and field_of.get(id(name)) not in fields:
            yield name.lineno, f"Write one of: {', '.join(f'{name.name}.{it}' for it in fields)}."
    for test in tree.find_all(nodes.Compare):
        question = declared.questions.get(test.expr.name) if isinstance(test.expr, nodes.Name) else None
        answers = question.answers if question else None
        for written in (it.value for it in test.find_all(nodes.Const)):
            if answers and written and written not in answers:
                yield test.lineno, f'The answer is never "{written}". {hint(str(written), answers)}'
