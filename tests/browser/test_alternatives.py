from playwright.sync_api import expect

from tests.alternatives.steps import SPECIAL, which_price
from tests.browser.steps import button, open_task, press, shows, submit


def test_an_alternative_is_chosen_by_a_tap_or_its_number_but_not_while_typing_and_is_then_taught(shop, owner):
    task = which_price(shop)
    open_task(owner, task)
    expect(owner.locator(".alternative .card").first).to_contain_text("1 × Full tune-up")

    press(owner, "2")
    expect(owner.locator("#text")).to_have_value(task.alternatives[1].text)
    shows(owner, "2. As it was first read", ".evidence")

    owner.locator("#text").press_sequentially("2")
    expect(owner.locator("#text")).not_to_have_value(task.alternatives[1].text)
    button(owner, "Discard my changes").click()
    submit(owner, "1 Full tune-up")
    expect(owner.locator("#text")).to_have_value(task.alternatives[0].text)
    with owner.expect_navigation():
        button(owner, "Use this").last.click()
    assert [it.text for it in shop.get(task).drafts[2:]] == [task.alternatives[0].text, task.draft.text]
    press(owner, "2")

    owner.goto("/questions")
    shows(owner, "Price: Full tune-up")
    expect(owner.locator("[name=wording]")).to_have_value(SPECIAL)
    submit(owner, "Accept")
    shows(owner, "None is waiting.")
