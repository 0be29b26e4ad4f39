"""Someone at the site, with keys and mouse."""

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from website import SITE

expect.set_options(timeout=30_000)

PAGES = {
    file.relative_to(SITE).as_posix(): BeautifulSoup(file.read_bytes(), "html.parser")
    for file in sorted(SITE.rglob("*.html"))
}


def page_with(selector):
    return next(address for address, page in PAGES.items() if page.select_one(selector))


class Visitor:
    def __init__(self, page, top):
        self.page, self.top, self.errors, self.asked = page, top, [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.asked.append(request.url))

    def open(self, address):
        if self.page.url != self.top + address:
            self.page.goto(self.top + address)
        return self.page

    def explorer(self, name):
        selector = f'.explorer[data-name="{name}"]'
        explorer = self.open(page_with(selector)).locator(selector).first
        explorer.scroll_into_view_if_needed()
        expect(explorer.locator("[name]").first).to_be_enabled()
        return explorer

    def exercise(self, name):
        return self.open(page_with(f"#answer-{name}")).locator(f"#answer-{name}")

    def write(self, name, answer):
        self.exercise(name).get_by_role("textbox").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(answer)

    def answer(self, name, answer):
        """Return the verdict, once it is there."""
        self.write(name, answer)
        return self.press(name, "Check")

    def press(self, name, button):
        exercise = self.exercise(name)
        exercise.get_by_role("button", name=button, exact=True).click()
        expect(exercise.locator(".verdict")).to_have_attribute("aria-busy", "false")
        return exercise.locator(".verdict")
