"""A scripted model's answers to `read`, written with the candidates' own words in place of their codes."""

from tests.support.scripted_model import answers, given


def need(intent, *picks, words=None, **more):
    """`words` are by default all of the last new message."""
    return {"intent": intent, "picks": picks, "words": words, **more}


def reads(*needs, orders=(), in_english=True, **more):
    """A pick is an order's number, a service, a sentence, a route or an option. Any other is sent as it stands."""

    def answer(request):
        asked = given(request)
        codes, last = codes_in(asked), [it["text"] for it in asked["conversation"] if it.get("new")][-1]
        said = []
        for it in needs:
            words, picks = it["words"] or last, [codes.get(pick, pick) for pick in it["picks"]]
            usual = {"english": words, "lacks": "none", "quantity": 0, "sure": True}
            said.append(usual | it | {"words": words, "picks": picks})
        return answers(in_english=in_english, needs=said, orders=[codes.get(it, it) for it in orders], **more)

    return answer


def codes_in(asked):
    codes = {it["number"]: code for code, it in reversed(asked["orders"].items())}
    codes |= {it["name"]: code for kind in ("services", "routes") for code, it in asked[kind].items()}
    parts = [it["sentences"] for it in asked["passages"].values()]
    parts += (options for it in asked["routes"].values() for options in it.get("follow_ups", {}).values())
    return codes | {text: code for part in parts for code, text in part.items()}


def offered(model, kind):
    """The candidates of the last request, without the control."""
    return list(given(model.requests["read"][-1])[kind].values())[1:]


def stages(task):
    return [(it.route, it.stage) for it in task.needs]


def timeline(task):
    return " ".join(it.note for it in task.timeline)
