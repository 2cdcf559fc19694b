"""Coming in to the front desk by a link, with an HTTP client that keeps cookies."""

import re


def sign_in_by_link(browser, code):
    page = browser.get("/sign-in/link", params={"code": code})
    form = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    return browser.post("/sign-in/link", data=form)
