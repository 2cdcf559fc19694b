from concurrent.futures import ThreadPoolExecutor

from counterfoil_cli.sample_routes import add_route
from tests.browser.steps import follow, shows, submit
from tests.routes.shop import collected, declare
from tests.support.scripted_model import answers


def test_a_clerk_starts_a_route_and_sees_what_it_settled_and_what_it_adds_to_the_score(shop, signed_in):
    add_route("returns", shop.folder)
    shop.start()
    collected(shop, "2026-02-20")
    clerk = signed_in("Ana")
    follow(clerk, "Start a route")
    clerk.get_by_label("Phone or email").fill("nobody")
    clerk.get_by_label("Which order").fill("BK-1001")
    clerk.get_by_label("What does the customer want?").select_option("refund")
    submit(clerk, "Make the draft")
    shows(clerk, "neither a phone number nor an email address")
    clerk.get_by_label("Phone or email").fill("(614) 555-0101")
    submit(clerk, "Make the draft")
    shop.work()
    shows(clerk, "refund (from staff)")
    shows(clerk, "The last day for it is Sunday, March 22.")
    clerk.goto("/")
    shows(clerk, "Started the route returns.")
    shows(clerk, "Returns: refund", ".why")


def test_a_models_summary_and_wording_are_marked_as_its_own(shop, model, signed_in):
    step = '[steps.gist]\noperation = "summary"\ninputs.message = "template"'
    declare(shop.folder, f'title = "Mine"\n{step}', "{{ gist.summary or 'Thank you.' }}")
    shop.reconfigure("[sandbox]", f"{model.settings()}[sandbox]")
    model.script("summary", answers(summary="Thanks."), answers(summary="They are unhappy with the staff."))
    task = shop.owner.start_route("mine", "a@example.com", "Your staff were rude", branch="downtown")
    with ThreadPoolExecutor() as worker:  # Playwright's event loop has this thread, and a model call needs its own
        worker.submit(shop.work).result()
    clerk = signed_in("Ana")
    for path, credit in (("/", "Worded by a model"), (f"/tasks/{task.id}", "Worded by the model scripted (summary")):
        clerk.goto(path)
        shows(clerk, "A model's summary, which may be wrong: They are unhappy with the staff.")
        shows(clerk, credit)
