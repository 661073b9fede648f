"""Firefox and WebKitGTK, through Selenium. Run by `python3 build.py smoke`, and only by that."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from lusoria import catalog
from tests.support.driver import Driver
from tooling.browsers import geckodriver
from tooling.preview import serving

# The file is caught on its way out, since WebDriver cannot answer a dialog for saving it.
CATCH_DOWNLOAD = """
    URL.createObjectURL = (blob) => blob.text().then((text) => (window.caught = text));
    HTMLAnchorElement.prototype.click = () => {};"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
        yield driver


@contextmanager
def webkit():
    screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            variables = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


class Person:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 60, 0.1, ignored_exceptions=[WebDriverException]).until

    def find(self, selector):
        return self.wait(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.find(selector).click()

    def go(self, address, screen):
        self.driver.get(address)
        self.find(f'html[data-ready][data-screen="{screen}"]')

    def reload(self):
        # WebDriver's own refresh is a forced one in Firefox, which skips the service worker.
        self.driver.execute_script("document.body.id = 'old'; location.reload()")
        self.find("html[data-ready] body:not(#old)")

    def is_restored(self):
        code = "import gc; gc.get_freeze_count() > 0"
        return self.driver.execute_script("return lusoria.python().runPython(arguments[0])", code)

    def cells(self):
        return self.driver.execute_script(
            """return Object.fromEntries([...document.querySelectorAll("[data-cell]")]
                .map((cell) => [cell.dataset.cell, cell.dataset.state ?? null]))"""
        )


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_play_share_reload_offline_back_resume_backup_and_a_bot(engine, built_site, tmp_path):
    with engine() as driver:
        driver.set_window_size(1280, 900)
        person = Person(driver)
        with serving(built_site) as site:
            person.go(site + "#mines", "mines")
            person.click('[data-cell="4,4"]')
            person.find('[data-cell="4,4"][data-state="0"]')
            cells = person.cells()
            person.click('#bar [data-act="shell:share"]')
            person.click("dialog summary")
            person.find(".qr svg")
            assert Driver(person.find("#share-link").get_property("value")).cells() == cells
            person.click('[data-act="shell:close"]')
            person.reload()
            assert person.cells() == cells
            person.find("html[data-offline][data-settled]")

        for _ in range(3):
            person.reload()
            assert person.is_restored()
            assert person.cells() == cells

        person.click("#bar .logo")
        person.find("html[data-ready] #resume [data-saved-game]")
        driver.back()
        person.find('html[data-ready][data-screen="mines"]')
        assert person.cells() == cells
        driver.forward()
        person.click("html[data-ready] #resume [data-saved-game] a")
        person.find('html[data-ready][data-screen="mines"]')
        assert person.cells() == cells

        person.go(site + "#games", "games")
        driver.execute_script(CATCH_DOWNLOAD)
        person.click('#screen [data-act="shell:backup"]')
        backup = tmp_path / "backup.json"
        backup.write_text(person.wait(lambda _: driver.execute_script("return window.caught")))
        driver.execute_script("localStorage.clear()")
        person.reload()
        assert driver.find_elements(By.CSS_SELECTOR, "[data-saved-game]") == []
        person.find('[data-act="import"]').send_keys(str(backup))
        person.click("[data-saved-game] a")
        person.find('html[data-ready][data-screen="mines"]')
        assert person.cells() == cells

        for game in catalog.GAMES:
            person.go(f"{site}#{game}", game)
            driver.save_screenshot(tmp_path / f"{game}.png")
        person.go(site + "#rota", "rota")
        person.click('[data-cell="5"]')
        person.find('[data-cell][data-state="c"]')

        person.go(site + "#bots", "bots")
        person.find(".cm-content")
        person.click('[data-act="run"][data-value="one"]')
        person.find(".stage [data-cell]")
        assert person.find("[role=alert]").text == ""
        driver.save_screenshot(tmp_path / "bots.png")
