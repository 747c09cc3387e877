"""Runs `cgrade review` in the current folder, and drives its page."""

import http.client
import json
import os
import re
import signal
import subprocess
import time
import urllib.parse

ENTER, ESCAPE = "\ue007", "\ue00c"
PATIENCE_S = 45


def command(name, *words):
    return [os.environ["CGRADE"], name, "--valgrind=off", *words]


def cgrade(name, *words):
    return subprocess.run(command(name, *words), check=True, stdout=subprocess.PIPE,
                          text=True).stdout


class Server:
    def __init__(self, marker, *words):
        self.process = subprocess.Popen(
            command("review", "--stop-with-parent", f"--marker={marker}", *words),
            stdout=subprocess.PIPE, text=True)
        for line in self.process.stdout:
            if match := re.search(r"http://127\.0\.0\.1:(\d+)(/\w+/)", line):
                self.url, self.port, self.root = match[0], int(match[1]), match[2]
                return
        raise RuntimeError("cgrade review printed no address")

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.communicate()
        return self.process.returncode

    def ask(self, path, body=None, **headers):
        """The response, with its `data`. A header that is None is left out."""
        headers = {"Origin": f"http://127.0.0.1:{self.port}", **headers}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        connection.request("GET" if body is None else "POST",
                           urllib.parse.urljoin(self.root, path), body,
                           {name: value for name, value in headers.items() if value})
        response = connection.getresponse()
        response.data = response.read()
        connection.close()
        return response

    def change(self, key, *changes, by="kim", **headers):
        return self.ask("change", json.dumps({"by": by, "key": key, "changes": changes}), **headers)


class Page:
    def __init__(self, browser):
        self.browser = browser

    def open(self, server, student):
        self.browser.call("/url", {"url": "about:blank"})
        self.browser.call("/url", {"url": server.url})
        self.wait_for("#position", " of ")
        self.go_to(student)

    def go_to(self, student):
        self.press("g" + student + ENTER)
        self.wait_for("h1", student)

    def press(self, keys):
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.browser.call("/actions", {"actions": [{"type": "key", "id": "k", "actions": strokes}]})

    def text(self, selector):
        return "\n".join(self.browser.texts(selector))

    def value(self, name):
        return self.browser.run("return document.getElementsByName(arguments[0])[0].value", name)

    def fill(self, name, text):
        self.browser.run("const field = document.getElementsByName(arguments[0])[0];"
                         "field.focus(); field.select()", name)
        self.press(text + ENTER + ESCAPE)

    def click(self, label):
        self.browser.click(f"//button[starts-with(., '{label}')]")

    def wait_for(self, selector, wanted):
        deadline = time.monotonic() + PATIENCE_S
        while wanted not in (found := self.text(selector)):
            if time.monotonic() > deadline:
                raise AssertionError(f"{selector} has {found!r}, not {wanted!r}; "
                                     f"{self.text('#alerts')} {self.browser.complaints()}")
            time.sleep(0.05)

    def wait_for_total(self, total):
        self.wait_for("#total", f"{total} / 25")
        self.wait_for("#state", "Saved")
