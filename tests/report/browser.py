"""Headless Chromium, driven through ChromeDriver on loopback with the standard library alone."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import urllib.request

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def find_program(variable, *names):
    for name in [os.environ.get(variable), *names]:
        if name and shutil.which(name):
            return shutil.which(name)
    raise SystemExit(f"{names[0]} is not on PATH; install it, or name it in ${variable}")


class Browser:
    def __init__(self, url):
        self.url = url

    def call(self, path, body=None, method="POST"):
        data = json.dumps(body or {}).encode() if method == "POST" else None
        request = urllib.request.Request(self.url + path, data, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=300) as response:
            return json.load(response)["value"]

    def open(self, path):
        self.call("/url", {"url": path.resolve().as_uri()})

    def run(self, script, *arguments):
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def texts(self, selector):
        """The text of each visible element that matches."""
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".filter(e => e.checkVisibility()).map(e => e.textContent)", selector)

    def element(self, xpath):
        found = self.call("/element", {"using": "xpath", "value": xpath})
        return "/element/" + next(iter(found.values()))

    def click(self, xpath):
        # A row that was out of view is laid out only in the frame after it comes into view.
        self.call("/execute/async", {"args": [xpath], "script": """
            const [xpath, done] = arguments;
            document.evaluate(xpath, document).iterateNext().scrollIntoView({block: "center"});
            requestAnimationFrame(() => requestAnimationFrame(() => done()));"""})
        self.call(self.element(xpath) + "/click")

    def type(self, xpath, text):
        element = self.element(xpath)
        self.call(element + "/clear")
        self.call(element + "/value", {"text": text})

    def complaints(self):
        """What the console has said since the last call: script errors and policy violations."""
        return [entry["message"] for entry in self.call("/se/log", {"type": "browser"})]


def listening_port(driver):
    for line in driver.stdout:
        if match := re.search(r"started successfully on port (\d+)", line):
            return match[1]
    raise SystemExit("chromedriver did not start")


@contextlib.contextmanager
def chromium():
    binary = find_program("CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    command = [find_program("CHROMEDRIVER", "chromedriver"), "--port=0"]
    with contextlib.ExitStack() as stack:
        profile = stack.enter_context(tempfile.TemporaryDirectory())
        driver = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(driver.terminate)
        flags = [*FLAGS, f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium refuses to start as root without it
        browser = Browser(f"http://127.0.0.1:{listening_port(driver)}/session")
        wanted = {"goog:chromeOptions": {"binary": binary, "args": flags},
                  "goog:loggingPrefs": {"browser": "WARNING"}}
        session = browser.call("", {"capabilities": {"alwaysMatch": wanted}})
        browser.url += "/" + session["sessionId"]
        stack.callback(browser.call, "", method="DELETE")
        yield browser
