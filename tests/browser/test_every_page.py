"""What must hold on all pages: scope, text staying text, and accessibility."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.steps import open_task, shows, submit
from tests.frontdesk.routes import every_route
from tests.retrieval.shop import page, save

MARKUP = "</textarea><img src=x id=planted>"
OWNERS_ONLY = ("/dashboard", "/questions", "/staff", "/controls")
NOT_PAGES = ("/next", "/status", "/customer")


def test_a_clerk_of_another_branch_is_refused_on_every_route(shop, signed_in):
    task, wes = shop.ask(), signed_in("Wes", "west")
    form = {"csrf": wes.locator("[name=csrf]").first.input_value(), "version": 1, "revision": 1, "inputs": 1}
    form |= {"digest": task.draft.digest, "draft": f"{task.id}:1:{task.draft.digest}", "to": "west"}
    form |= {"branch": "downtown", "text": "Is BK-1001 ready?", "message": "Is BK-1001 ready?"}
    statuses = {}
    for method, path in every_route(task.id):
        if path != "/sign-out":
            for query in ("?q=tandem", "?branch=downtown", "?branch="):
                answer = wes.request.fetch(path + query, method=method, form=form if method == "POST" else None)
                assert "red tandem" not in answer.text(), path
                statuses[method, path + query] = answer.status
    assert {status for (_, path), status in statuses.items() if path.startswith("/tasks/")} == {404}
    assert {status for (_, path), status in statuses.items() if path.startswith(OWNERS_ONLY)} == {403}
    for route in [("GET", "/"), ("GET", "/next"), ("GET", "/batch"), ("POST", "/counter"), ("POST", "/phone")]:
        assert statuses[route[0], f"{route[1]}?branch=downtown"] == 403
    assert list(shop.owner.list_tasks()) == [task]
    shows(open_task(wes, task), "in your branches")


def test_markup_in_a_message_an_item_a_passage_or_a_name_shows_as_text(shop, retrieval_folder, owner, request):
    file = save(retrieval_folder, "parking.md", page(f"# Parking\n\n## Parking\n\nParking is free at `{MARKUP}`."))
    request.addfinalizer(file.unlink)
    shop.export({"BK-1001": {"bike": MARKUP}})
    task = shop.ask(f"Is BK-1001 ready? Is there parking? {MARKUP}")
    shop.ask(contact="a@example.com", subject=MARKUP)
    shop.hire(MARKUP).claim_task(task.id)

    open_task(owner, task)
    for part in (".conversation", ".card >> nth=0", ".card >> nth=1", "#pulse", ".thread"):
        shows(owner, MARKUP, part)
    expect(owner.locator("#text")).to_have_value(task.draft.text)
    owner.fill("#text", f"{MARKUP} It costs $5.")
    expect(owner.locator("#marks mark").last).to_be_attached()
    shows(owner, MARKUP, "#marks")
    expect(owner.locator("#planted")).to_have_count(0)
    submit(owner, "Save and check")
    for path in (f"/tasks/{task.id}", f"/tasks/{task.id}/record", f"/?q={MARKUP}", "/batch", "/staff", "/phone"):
        owner.goto(path)
        shows(owner, MARKUP)
        expect(owner.locator("#planted")).to_have_count(0)


@pytest.mark.parametrize(("width", "scheme"), [(1440, "light"), (390, "dark")])
def test_axe_finds_no_serious_violation_and_nothing_is_wider_than_the_screen(shop, owner, width, scheme):
    flawed = shop.owner.edit_draft(shop.ask("Is BK-1002 ready? What are your opening hours?").id, 1, "It is ready.")
    unknown = shop.send(shop.ask(contact="a@example.com"), "lose-response")
    sent = shop.send(shop.ask(contact="b@example.com"))
    quote = shop.ask("How much is a basic tune-up?", "c@example.com")
    unanswered = shop.ask("Do you sell gift cards?", "d@example.com")
    addresses = (path for method, path in every_route(sent.id) if method == "GET")
    pages = [path for path in addresses if "." not in path and not path.endswith(NOT_PAGES)]
    owner.set_viewport_size({"width": width, "height": 900})
    owner.emulate_media(color_scheme=scheme)
    faults = {}
    for path in [*pages, *(f"/tasks/{it.id}" for it in (flawed, unknown, quote, unanswered)), "/nowhere"]:
        owner.goto(path)
        owner.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
        for violation in Axe().run(owner).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                faults[path, violation["id"]] = violation["nodes"][0]["html"]
        if owner.locator("html, nav").evaluate_all("all => all.some(it => it.scrollWidth > it.clientWidth)"):
            faults[path, "too wide"] = ""
    assert faults == {}
