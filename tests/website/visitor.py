"""Someone at the site, with keys and mouse."""

import re
from functools import cache

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from website import SITE

expect.set_options(timeout=30_000)

PAGES = {
    file.relative_to(SITE).as_posix(): BeautifulSoup(file.read_bytes(), "html.parser")
    for file in sorted(SITE.rglob("*.html"))
}
LESSON_PAGES = [address for address in PAGES if re.search(r"/\d\d_", address)]
PHONE = {"width": 390, "height": 800}


def page_of(lesson):
    return next(address for address in LESSON_PAGES if f"/{lesson}_" in address)


@cache
def page_with(selector):
    return next(address for address in LESSON_PAGES if PAGES[address].select_one(selector))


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

    def scratch(self, lesson):
        return self.open(page_of(lesson)).locator(".scratch")

    def example(self, lesson, code):
        """The first one that holds `code` as the lesson has it."""
        address = page_of(lesson)
        found = next(one for one in PAGES[address].select(".example") if code in one.pre.text)
        return self.open(address).locator(f"#{found['id']}")

    def select_all(self, cell):
        cell.get_by_role("textbox").click()
        self.page.keyboard.press("Control+a")

    def type_in(self, cell, text):
        """Key by key, over what is there, and over the indentation that the editor offers."""
        self.select_all(cell)
        for number, line in enumerate(text.split("\n")):
            if number:
                self.page.keyboard.press("Enter")
                self.page.keyboard.press("Shift+Home")
            self.page.keyboard.type(line)

    def submit(self, cell, button):
        """Return the result, once it is there."""
        cell.get_by_role("button", name=button, exact=True).click()
        expect(cell.locator(".result")).to_have_attribute("aria-busy", "false")
        return cell.locator(".result")

    def run(self, cell, text):
        self.type_in(cell, text)
        return self.submit(cell, "Run")

    def run_pasted(self, cell, text):
        self.paste_in(cell, text)
        return self.submit(cell, "Run")

    def write(self, name, answer):
        self.type_in(self.exercise(name), answer)

    def answer(self, name, answer):
        self.write(name, answer)
        return self.press(name, "Check")

    def paste_in(self, cell, text):
        """Quicker than `type_in`, but it presses no keys."""
        self.select_all(cell)
        self.page.keyboard.insert_text(text)

    def paste(self, name, answer):
        self.paste_in(self.exercise(name), answer)
        return self.press(name, "Check")

    def press(self, name, button):
        return self.submit(self.exercise(name), button)

    def takes_a_phone(self):
        device = self.page.context.new_cdp_session(self.page)
        self.page.set_viewport_size(PHONE)
        screen = {**PHONE, "deviceScaleFactor": 3, "mobile": True}
        device.send("Emulation.setDeviceMetricsOverride", screen)
        device.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        return device

    def never_gets_python(self):
        """For a test that needs none, and would only share the processor with its start."""
        self.page.add_init_script("window.Worker = class { postMessage() {} }")

    def forgets_its_cache(self):
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def opens_all_folds(self):
        self.page.evaluate(
            "document.querySelectorAll('article details').forEach(f => f.open = true)"
        )


def text_in(cell):
    return "\n".join(cell.locator(".cm-line").all_text_contents())
