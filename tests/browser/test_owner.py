import csv
import json

import pytest
from playwright.sync_api import expect

from tests.alternatives.conftest import winter  # noqa: F401 (a fixture)
from tests.alternatives.steps import LODGERS, which_passage
from tests.browser.steps import button, come_in, follow, open_task, press, shows, submit
from tests.recovery.steps import incidents, stop_sending
from tests.support.stack import state


def download(owner, name):
    with owner.expect_download() as started:
        owner.get_by_role("link", name=name).click()
    return started.value.path().read_text("utf-8-sig")


def test_one_page_tells_a_replys_whole_story_and_exports_it(shop, spans, owner):
    ana, task = shop.hire("Ana"), shop.ask()
    shop.clock.advance(minutes=4)
    task = shop.settle(shop.send(ana.edit_draft(task.id, 1, "BK-1001 is ready."), "busy", by=ana))
    follow(open_task(owner, task), "Full record")
    told = ["BK-1001", "Version 2, by Ana", "Version 2 did, to the sandbox"]
    expect(owner.locator(".tiles p")).to_contain_text(told)
    for fact in (task.drafts[0].text, task.draft.digest, "Attempt 1", "Attempt 2", "after 4 min", "Delivery"):
        shows(owner, fact)
    trace = owner.get_by_role("link", name="Trace").first
    expect(trace).to_have_attribute("href", f"http://127.0.0.1:16686/trace/{task.timeline[0].trace_id}")

    assert json.loads(download(owner, "JSON"))["approval"]["digest"] == task.draft.digest
    rows = list(csv.DictReader(download(owner, "CSV").splitlines()))
    assert {row["kind"] for row in rows} == {"message", "draft", "order", "approval", "attempt", "receipt", "event"}
    assert [(row["who"], row["version"]) for row in rows if row["kind"] == "approval"] == [("Ana", "2")]


def test_a_formula_stays_text_in_the_csv(shop, owner):
    shop.export({"BK-1001": {"bike": "@SUM(A1)"}})
    task = shop.ask("=1+1 Is BK-1001 ready?")
    shop.owner.edit_draft(task.id, 1, "-2+3")
    owner.goto(f"/tasks/{task.id}/record")
    cells = [cell for row in csv.reader(download(owner, "CSV").splitlines()) for cell in row]
    assert {"'=1+1 Is BK-1001 ready?", "'@SUM(A1)", "'-2+3", "'+16145550101"} <= set(cells)
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_the_dashboard_by_branch_and_period(shop, owner):
    shop.send(shop.ask())
    shop.clock.advance(days=2)
    shop.ask("Is BK-1001 ready?", branch="west")
    come_in(owner, f"/sign-in/link?code={shop.owner.create_sign_in_code('Olga').code}")
    follow(owner, "Dashboard")
    expect(owner.locator(".big")).to_contain_text(["2", "50%", "100%"])
    expect(owner.locator(".chart").first.locator("rect")).to_have_count(3)
    shows(owner, "Another branch's order")
    owner.get_by_role("combobox", name="Branch").select_option("downtown")
    expect(owner.locator(".big")).to_contain_text(["1", "100%", "100%"])
    owner.wait_for_load_state()
    owner.get_by_role("combobox", name="Period").select_option("1")
    expect(owner.locator(".big").first).to_have_text("0")


@pytest.mark.usefixtures("winter")
def test_unanswered_questions_are_grouped_and_a_confirmed_one_is_accepted(shop, clerk, owner):
    submit(open_task(clerk, which_passage(shop)), "Yes")
    shop.ask("Is there anywhere to park?", "a@example.com")
    shop.ask("Where can I park my car?", "b@example.com")
    follow(owner, "Questions")
    expect(owner.locator("details .count")).to_have_text(["2"])
    shows(owner, "Ana said just now")
    submit(owner, "Accept")
    shows(owner, "None is waiting.")
    assert state(shop.ask(LODGERS, "c@example.com")) == "draft_ready"


def test_an_owner_adds_a_clerk_moves_them_and_ends_their_access(owner, device):
    follow(owner, "Staff")
    form = owner.locator("#add")
    form.get_by_label("Name").fill("Ben")
    submit(owner, "Add")
    shows(owner, "Tick at least one branch.")
    form.get_by_label("West Side").check()
    submit(owner, "Add")
    ben = device()
    come_in(ben, owner.input_value("#link"))
    shows(ben, "Ben", ".who")

    entry = owner.locator("details", has_text="Ben")
    entry.locator("summary").click()
    entry.get_by_label("Main Street").check()
    submit(owner, "Save")
    expect(entry.locator("summary")).to_contain_text("Main Street, West Side")
    entry.locator("summary").click()
    submit(owner, "End their access")
    shows(ben, "Who is at the desk?")
    entry.locator("summary").click()
    submit(owner, "Restore their access")
    come_in(ben, owner.input_value("#link"))
    shows(ben, "Ben", ".who")


def test_the_last_owner_is_told_why_they_cannot_end_their_own_access(owner):
    follow(owner, "Staff")
    owner.locator("summary", has_text="Olga").click()
    submit(owner, "End their access")
    assert "You are the last owner" in owner.locator("main").inner_text()


def test_resume_on_a_page_from_before_an_incident_shows_it_and_does_not_clear_it(shop, owner):
    follow(owner, "Controls")
    submit(owner, "Pause all sending")
    stop_sending(shop)
    submit(owner, "Resume sending")
    assert shop.owner.get_shop().sending_paused
    shows(owner, "Another branch's record turned up")
    submit(owner, "Resume sending")
    assert (shop.owner.get_shop().sending_paused, incidents(shop)) == (False, [])


def test_the_switch_pauses_all_sending_and_the_weights_can_be_changed(shop, clerk, owner):
    follow(owner, "Controls")
    submit(owner, "Pause all sending")
    shows(open_task(clerk, shop.ask()), "Sending is paused.")
    press(clerk, "a")
    shop.work()
    assert shop.sent() == []
    submit(owner, "Resume sending")
    shop.work()
    assert len(shop.sent()) == 1
    expect(button(owner, "Pause all sending")).to_be_visible()

    owner.get_by_label("Waiting time").fill("20.5")
    submit(owner, "Save the weights")
    assert (shop.owner.get_weights().age, shop.owner.get_weights().urgency) == (20.5, 12)
