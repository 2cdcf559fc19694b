"""What a browser would not send, and so cannot be tested in one."""

import re
from contextlib import ExitStack

import httpx
import pytest

from counterfoil_frontdesk.guards import MAX_BODY_BYTES
from tests.frontdesk.routes import every_route
from tests.recovery.steps import damaged
from tests.support.signing_in import sign_in_by_link
from tests.support.stack import PASSWORD, state


@pytest.fixture
def connect(site):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(httpx.Client(base_url=site, trust_env=False, timeout=60))


@pytest.fixture
def owner(shop, connect):
    client = connect()
    sign_in_by_link(client, shop.owner.create_sign_in_code().code)
    return client


def csrf(client, page="/account"):
    return re.search(r'name="csrf" value="(\w+)"', client.get(page).text)[1]


def test_every_route_but_signing_in_needs_a_session(shop, connect):
    stranger = connect()
    for method, path in every_route(shop.ask().id):
        if not path.startswith("/sign-in"):
            assert stranger.request(method, path).headers["location"].startswith("/sign-in?next="), path
    assert stranger.get("/", headers={"X-Requested-With": "fetch"}).status_code == 401


def test_every_form_needs_the_token_of_this_session(shop, owner, connect):
    task = shop.ask()
    for token in ("", "é", csrf(connect(), "/sign-in")):
        form = {"csrf": token, "version": 1, "digest": task.draft.digest, "inputs": 1, "paused": "yes"}
        for method, path in every_route(task.id):
            if method == "POST":
                assert owner.post(path, data=form).status_code == 403, path
    assert (shop.get(task), shop.owner.get_shop().sending_paused) == (task, False)


@pytest.mark.parametrize("junk", ["", "-1", "\0", "9" * 30, "nan", pytest.param("<é>" * 100, id="markup")])
def test_no_junk_in_any_field_is_a_server_error(shop, owner, junk):
    task, token = shop.ask("Is BK-1002 ready?"), csrf(owner)
    names = """name password pin next text version revision digest inputs question answer date time to orders role
        branch branches contact from message draft age service_1 quantity_1 price_1 queue q start days after code
        route until daily_limit"""
    fields = dict.fromkeys(names.split(), junk)
    for method, path in every_route(task.id):
        for known in ({}, {"version": 1, "revision": 1, "inputs": 1}) if path != "/sign-out" else ():
            sent = {"data": fields | known | {"csrf": token}} if method == "POST" else {"params": fields}
            assert owner.request(method, path, **sent).status_code < 500, path


def test_every_response_is_locked_down(owner):
    for path in ("/", "/nowhere", "/static/desk.js", "/next"):
        policy = owner.get(path).headers["content-security-policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    assert owner.get("/").headers["cache-control"] == "no-store"


def test_the_session_cookie_is_hidden_from_scripts_and_behind_tls_is_secure(shop, connect):
    code = shop.owner.create_sign_in_code().code
    form = {"csrf": csrf(browser := connect(), "/sign-in"), "code": code}
    answer = browser.post("/sign-in/link", data=form, headers={"X-Forwarded-Proto": "https"})
    for cookie in answer.headers.get_list("set-cookie"):
        assert {"HttpOnly", "Secure", "SameSite=lax"} <= set(cookie.split("; "))
    assert "counterfoil_session" in answer.headers["set-cookie"]


def test_signing_in_leads_only_to_this_site(shop, connect):
    shop.enrol("Ana")
    places = {"/counter": "/counter", "/?q=a": "/?q=a", "//example.com": "/", "/\\example.com": "/", "https://a.b": "/"}
    for wanted, reached in places.items():
        client = connect()
        form = {"csrf": csrf(client, "/sign-in"), "name": "Ana", "password": PASSWORD, "next": wanted}
        assert client.post("/sign-in", data=form).headers["location"] == reached


def test_a_form_sent_twice_takes_effect_once(shop, owner):
    task = shop.ask()
    form = {"csrf": csrf(owner), "page": "p", "version": 1, "digest": task.draft.digest}
    assert [owner.post(f"/tasks/{task.id}/approve", data=form).status_code for _ in range(2)] == [303, 303]
    assert len(shop.get(task).approvals) == 1


def test_without_scripts_a_changed_text_is_not_approved_as_the_old_one(shop, owner):
    task = shop.ask()
    form = {"csrf": csrf(owner), "version": 1, "digest": task.draft.digest, "shown": task.draft.text, "text": "Mine."}
    answer = owner.post(f"/tasks/{task.id}/approve", data=form)
    assert (answer.status_code, "Mine.</textarea>" in answer.text, state(shop.get(task))) == (409, True, "draft_ready")


def test_an_oversized_form_is_refused_unread(owner):
    assert owner.post("/counter", data={"text": "x" * MAX_BODY_BYTES}).status_code == 413


def test_while_the_orchestrator_is_down_what_was_typed_is_given_back(shop, owner):
    task, token = shop.ask(), csrf(owner)
    shop.stop("orchestrator")
    answer = owner.post(f"/tasks/{task.id}/edit", data={"csrf": token, "version": 1, "text": "Ten minutes' work"})
    assert (answer.status_code, "Ten minutes" in answer.text) == (503, True)


def test_an_owner_is_led_to_an_incident_and_can_dismiss_it(shop, owner):
    task = shop.ask()
    with damaged(shop, task):
        shop.orchestrator.incidents.run_once()
        assert "found something wrong" in owner.get("/").text
        page = owner.get("/controls").text
        assert re.search(rf"A task cannot resume</b>\s+at Main Street, in .+{task.id}.+\s+It was found just now", page)
        assert "cannot be read" in owner.get(f"/tasks/{task.id}/record").text
        owner.post(re.search(r"/controls/incidents/\w+/dismiss", page)[0], data={"csrf": csrf(owner)})
        assert "found something wrong" not in owner.get("/").text
