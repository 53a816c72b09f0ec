"""A page in Selenium's hands. Like Playwright's, its every step waits until it can be done."""

import re
from pathlib import Path

from PIL import Image
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

TIMEOUT_SECONDS = 60
SHOTS = Path(__file__).parents[3] / "screenshots" / "browsers"
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
# How WebKit and Firefox print a page's uncaught errors and broken policies.
PAGE_ERROR = re.compile(r".*CONSOLE (?:JS|SECURITY) ERROR.*|JavaScript error: http://.*")
# WebKit photographs the last frame that it drew, which may be older than the page.
AFTER_NEXT_FRAME = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
TAKES_TAPS = """
const [control] = arguments;
return !control.disabled && getComputedStyle(control).pointerEvents !== "none";
"""


def share_of(colour, path):
    with Image.open(path) as picture:
        small = picture.convert("RGB").resize((100, 100), Image.Resampling.NEAREST)
    alike = (
        count
        for count, other in small.getcolors(10_000)
        if max(abs(one - two) for one, two in zip(colour, other, strict=True)) < 60
    )
    return sum(alike) / 10_000


class Screen:
    def __init__(self, driver, name, log):
        self.driver, self.name, self.log = driver, name, log

    @property
    def errors(self):
        return PAGE_ERROR.findall(self.log.read_text(errors="replace"))

    def open(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_until(self, expression):
        return self._wait(lambda: self.evaluate(expression), expression)

    def see(self, selector, pattern=""):
        def shown():
            element = self._find(selector)
            has_text = re.search(pattern, element.get_property("textContent"))
            return has_text and element.is_displayed() and element

        return self._wait(shown, f"{selector} {pattern}")

    def see_colour(self, colour, scene):
        """Only a screenshot shows that a picture or a video is really drawn."""
        self._wait(lambda: share_of(colour, self.photograph(scene)) > 0.02, f"the {scene}")

    def tap(self, selector):
        def tapped():
            control = self._find(selector)
            if not self.driver.execute_script(TAKES_TAPS, control):
                return False
            control.click()
            return True

        self._wait(tapped, f"a tap on {selector}")

    def fill(self, selector, text):
        field = self.see(selector)
        field.clear()
        field.send_keys(text)

    def photograph(self, scene):
        """Returns the picture's path."""
        SHOTS.mkdir(parents=True, exist_ok=True)
        path = SHOTS / f"{self.name}-{scene}.png"
        self.driver.execute_async_script(AFTER_NEXT_FRAME)
        self.driver.save_screenshot(path)
        return path

    def _find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def _wait(self, attempt, what):
        wait = WebDriverWait(self.driver, TIMEOUT_SECONDS, 0.2, NOT_YET)
        return wait.until(lambda _: attempt(), f"{self.name} waited for {what}")
