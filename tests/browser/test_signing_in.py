from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.steps import button, come_in, follow, open_task, shows, sign_in, submit
from tests.support.stack import PASSWORD, state


def test_wrong_passwords_are_refused_and_then_slowed(shop, device):
    shop.enrol("Ana")
    page = device()
    page.goto("/counter")
    for _ in range(5):
        sign_in(page, "Ana", "not the password")
        shows(page, "do not match")
    sign_in(page, "Ana", PASSWORD)
    shows(page, "Try again in 30 seconds")
    shop.clock.advance(seconds=30)
    sign_in(page, "Ana", PASSWORD)
    shows(page, "At the counter", "h1")


def test_two_clerks_share_a_tablet_by_name_and_pin(shop, clerk):
    shop.enrol("Ben")
    task = shop.ask()
    follow(clerk, "Choose a password")
    clerk.get_by_label("New password").fill(PASSWORD)
    clerk.get_by_label("New PIN").fill("4821")
    submit(clerk, "Save")
    open_task(clerk, task).fill("#text", "Half a thought of Ana's")
    left_open = clerk.context.new_page()
    for polled in ("**/pulse", "**/phone", "**/status"):
        left_open.route(polled, lambda it: it.abort())  # as in a tab that is out of sight
    open_task(left_open, task)

    submit(clerk, "Change clerk")
    sign_in(clerk, "Ben", PASSWORD)
    expect(open_task(clerk, task).locator("#text")).to_have_value(task.draft.text)
    submit(left_open, "Approve and send")
    shows(left_open, "nothing was done")
    assert state(shop.get(task)) == "draft_ready"

    submit(clerk, "Change clerk")
    follow(clerk, "Ana")
    clerk.get_by_label("PIN or password").fill("4821")
    submit(clerk, "Sign in")
    shows(clerk, "Ana", ".who")
    expect(open_task(clerk, task).locator("#text")).to_have_value("Half a thought of Ana's")


def test_an_expired_session_leads_back_to_the_task_and_the_typing(shop, device):
    shop.enrol("Ana")
    page = open_task(device(), shop.ask())
    sign_in(page, "Ana", PASSWORD)
    page.fill("#text", "Not yet saved")
    shop.clock.advance(hours=12)
    shows(page, "Who is at the desk?")
    sign_in(page, "Ana", PASSWORD)
    expect(page.locator("#text")).to_have_value("Not yet saved")


def test_a_poll_that_finds_the_session_ended_does_not_overtake_the_form_that_ended_it(shop, clerk):
    open_task(clerk, shop.ask())
    held, visited = [], []
    clerk.route("**/sign-out", lambda route: held.append((route, route.fetch(max_redirects=0))))
    clerk.on("request", lambda it: it.is_navigation_request() and visited.append(urlsplit(it.url).path))
    with clerk.expect_response(lambda it: it.status == 401):
        button(clerk, "Change clerk").click(no_wait_after=True)
    with clerk.expect_response(lambda it: it.status == 401):
        pass  # by the next poll, the page has dealt with the first
    [(route, response)] = held
    with clerk.expect_navigation():
        route.fulfill(response=response)
    assert visited == ["/sign-out", "/sign-in"]


def test_a_link_outlasts_a_preview_that_runs_its_scripts_and_then_works_once(shop, device):
    shop.hire("Ana")
    link = f"/sign-in/link?code={shop.owner.create_sign_in_code('Ana').code}"
    preview, ana = device(), device()
    preview.goto(link, wait_until="networkidle")
    assert "counterfoil_session" not in [it["name"] for it in preview.context.cookies()]
    come_in(ana, preview.url)  # as "Open in browser" does
    shows(ana, "Ana", ".who")
    submit(preview, "Sign in")
    shows(preview, "has been used")
