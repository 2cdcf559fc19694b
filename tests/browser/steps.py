"""What people do on every page."""

from playwright.sync_api import expect


def open_task(page, task):
    page.goto(f"/tasks/{task.id}")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def submit(page, name):
    with page.expect_navigation():
        button(page, name).click()


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()


def press(page, key):
    """A key that leads to another page."""
    for control in page.locator(f"[data-key='{key}']").all():
        expect(control).to_be_enabled()
    with page.expect_navigation():
        page.keyboard.press(key)


def shows(page, text, within="main"):
    expect(page.locator(within)).to_contain_text(text)


def sign_in(page, name, secret):
    page.get_by_label("Name").fill(name)
    page.locator("[name=password]").fill(secret)
    submit(page, "Sign in")


def come_in(page, link):
    page.goto(link)
    submit(page, "Sign in")
