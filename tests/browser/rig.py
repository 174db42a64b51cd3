"""The built page and a real browser, for the browser tests and the page's benchmark."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

import rumpus

WEB = Path(__file__).parents[2] / "web"
DESKTOP = (1280, 800)
PHONE = (390, 844)
SMALLEST = (320, 568)
SIDEWAYS = (568, 320)


def built_page(scratch):
    """The folder with the page in it: $RUMPUS_PAGE, the installed one, or else one built now."""
    folder = Path(os.environ.get("RUMPUS_PAGE") or Path(rumpus.__file__).parent / "page")
    if not folder.exists():
        folder = scratch
        build = [shutil.which("npm"), "run", "build", "--", "--outDir", folder, "--emptyOutDir"]
        subprocess.run(build, cwd=WEB, check=True, stdout=subprocess.DEVNULL)
    return folder


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-component-update", "--mute-audio"],
        )
        yield browser
        browser.close()


class Device:
    """One person's browser, with storage of its own. `faults` collects what went wrong on its page."""

    def __init__(self, browser, url, size=DESKTOP, motion=False, **context):
        self.url = url
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **context,
        )
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self.page.on("console", self._logged)
        self.page.on("request", self._requested)

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _requested(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"fetched {request.url}")

    def visit(self, route=""):
        self.page.goto(f"{self.url}#/{route}")
        return self.page

    def sit(self, **table):
        """Make a table from the fields of `NewTable`, and open it. Returns the page."""
        self.visit().wait_for_selector("[data-game]", state="attached")
        token = json.loads(self.page.evaluate("localStorage.getItem('rumpus.token')"))["value"]
        made = self.context.request.post(
            f"{self.url}api/tables", data=table, headers={"Authorization": f"Bearer {token}"}
        )
        assert made.ok, made.text()
        self.table = made.json()["table"]
        self.visit(f"table/{self.table}").wait_for_selector("[role=log], [data-hand-over]", state="attached")
        return self.page

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def offered(self):
        """The names of the actions that have a control now."""
        return self.page.eval_on_selector_all("[data-action]", "all => all.map(one => one.dataset.action)")

    def violations(self):
        """What axe finds against WCAG 2.2 AA and its own best practices, one line each."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = self.page.evaluate(
            "axe.run({resultTypes: ['violations'], rules: {'target-size': {enabled: true}}})"
            ".then(({violations}) => violations)"
        )
        return [f"{rule['id']}: {node['html'][:120]}" for rule in found for node in rule["nodes"]]
