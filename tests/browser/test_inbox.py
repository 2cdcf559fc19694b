from playwright.sync_api import expect

from tests.browser.steps import button, follow, open_task, press, shows, submit
from tests.lookup.shop import PHONE
from tests.support.stack import state


def test_the_inbox_updates_by_itself_explains_its_order_and_shows_what_is_overdue(shop, clerk):
    shows(clerk, "Nothing here.")
    shop.ask("Is BK-1002 ready?")
    shop.ask("The brakes you fitted failed and I was hurt.", "hurt@example.com")
    expect(clerk.locator(".opens")).to_have_text(["hurt@example.com", "(614) 555-0101"])
    clerk.get_by_text("Why is this first?").click()
    shop.clock.advance(hours=5)
    last = clerk.locator(".entry").last
    expect(last).to_contain_text("Overdue")
    expect(last).to_contain_text("Next: BK-1002 has no confirmed time. When will it be ready?")
    expect(clerk.get_by_role("row", name="Score 16.0")).to_be_visible()
    clerk.keyboard.type("jjk")
    press(clerk, "Enter")
    shows(clerk, "hurt@example.com", "h1")


def test_search_and_paging(shop, clerk):
    for number in range(26):
        shop.submit(f"Is BK-100{1 if number else 3} ready?", f"{number}@example.com")
    shop.work()
    follow(clerk, "Ready to approve")
    expect(clerk.locator(".entry")).to_have_count(25)
    follow(clerk, "Next page")
    expect(clerk.locator(".entry")).to_have_count(1)
    clerk.keyboard.type("/cargo")
    press(clerk, "Enter")
    expect(clerk.locator(".opens")).to_have_text(["0@example.com"])


def test_one_key_approves_and_moves_to_the_next_task_that_nobody_has_claimed(shop, clerk):
    tasks = []
    for name in "abc":
        tasks.append(shop.ask(contact=f"{name}@example.com"))
        shop.clock.advance(minutes=1)
    shop.hire("Ben").claim_task(tasks[1].id)
    clerk.goto("/")
    press(clerk, "n")
    press(clerk, "a")
    shows(clerk, "c@example.com", "h1")
    expect(button(clerk, "Dealt with at the counter")).to_be_enabled()
    clerk.keyboard.press("d")
    expect(button(clerk, "Dealt with at the counter")).to_be_focused()
    press(clerk, "Enter")
    shows(clerk, "Claimed by Ben")
    shop.work()
    assert [state(shop.get(task)) for task in tasks] == ["sent", "draft_ready", "closed"]
    assert shop.sent() == [tasks[0].draft.text]
    shows(open_task(clerk, tasks[0]), "Sandbox: no customer received this.")


def test_a_skipped_task_does_not_come_back_and_words_typed_outside_the_box_approve_nothing(shop, clerk):
    skipped = shop.ask(contact="a@example.com")
    shop.clock.advance(minutes=1)
    shop.ask(contact="b@example.com")
    clerk.clock.install()
    clerk.goto("/next")
    expect(button(clerk, "Approve and send")).to_be_enabled()
    clerk.clock.pause_at(clerk.evaluate("Date.now() / 1000 + 60"))
    clerk.keyboard.type("Add a day")
    clerk.clock.resume()
    follow(clerk, "Next")
    submit(clerk, "Approve and send")
    shows(clerk, "Inbox", "h1")
    assert state(shop.get(skipped)) == "draft_ready"


def test_a_batch_approves_only_what_was_shown_ticked_and_unchanged(shop, clerk):
    kept, changed, unticked = (shop.ask(contact=f"{name}@example.com") for name in "abc")
    unsure = shop.ask("Is BK-1002 ready?")
    clerk.goto("/?queue=ready")
    follow(clerk, "Approve several")
    expect(clerk.locator(".bubble.ours")).to_have_text([kept.draft.text] * 3)
    clerk.get_by_label("To c@example.com").uncheck()
    shop.hire("Ben").edit_draft(changed.id, 1, "BK-1001 is ready.")
    late = shop.ask(contact="late@example.com")
    submit(clerk, "Approve the ticked replies")
    shows(clerk, "Approved 1 reply. 1 could not be approved.")
    shows(clerk, "Edited by Ben")
    assert [len(shop.get(it).approvals) for it in (kept, changed, unticked, unsure, late)] == [1, 0, 0, 0, 0]


def test_a_walk_in_question_is_answered_with_nothing_to_send(shop, clerk):
    press(clerk, "w")
    clerk.get_by_label("What are they asking?").fill("Is BK-1003 ready?")
    submit(clerk, "Find the answer")
    shows(clerk, "Friday, March 6", ".answer")
    shows(clerk, "green cargo bike", ".card")
    assert list(shop.owner.list_tasks()) == []


def test_the_counter_does_not_answer_the_next_customer_with_the_last_ones_order(clerk):
    def ask(contact="", press="Find the answer"):
        clerk.get_by_label("What are they asking?").fill("Is my tandem ready?")
        if contact:
            clerk.get_by_label("Their phone or email").fill(contact)
        submit(clerk, press)
        return clerk.locator(".evidence").inner_text()

    clerk.goto("/counter")
    assert "tandem" in ask(PHONE)
    assert "tandem" not in ask()
    ask(PHONE)
    assert "tandem" in ask(press=f"Find it for {PHONE} again")
    clerk.goto("/counter")
    ask(PHONE)
    clerk.go_back()
    assert "tandem" not in ask()


def test_the_pretend_customer_writes_and_sees_the_reply_only_once_it_is_approved(shop, clerk):
    clerk.get_by_label("Message", exact=True).fill("Is my tandem ready?")
    clerk.keyboard.press("Enter")
    shows(clerk, "Is my tandem ready?", ".thread")
    shop.work()
    clerk.goto("/next")
    expect(clerk.locator(".thread .bubble")).to_have_count(1)
    press(clerk, "a")
    shop.work()
    expect(clerk.locator(".thread .arrived")).to_have_text(shop.sent())
