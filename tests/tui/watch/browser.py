"""Headless Chromium, driven through its DevTools pipe. It is kept from every host but one."""

import base64
import json
import os
import select
import shutil
import subprocess
import sys
from itertools import count

PATIENCE_SECONDS = 90
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_QUIET = (
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-features=MediaRouter,NetworkTimeServiceQuerying",
    "--remote-debugging-pipe",
)


def chromium():
    """None if there is none, or no way to hand it the pipe."""
    return None if sys.platform == "win32" else next(filter(None, map(shutil.which, _NAMES)), None)


class Browser:
    def __init__(self, profile, host="127.0.0.1", inside=()):
        """`inside` is a command that enters a network namespace."""
        only = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {host}"
        command = [*inside, chromium(), *_QUIET, only, f"--user-data-dir={profile}"]
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.events = []
        self._ids, self._unread, self._session = count(1), b"", {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Network", "Runtime", "Log"):
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        number = next(self._ids)
        message = {"id": number, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while (answer := self._read()).get("id") != number:
            self.events.append(answer)
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["result"]

    def _read(self):
        while b"\0" not in self._unread:
            ready = select.select([self._process.stdout], [], [], PATIENCE_SECONDS)[0]
            if not (more := ready and os.read(self._process.stdout.fileno(), 1 << 20)):
                raise RuntimeError("Chromium does not answer")
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def resize(self, width, height, phone=False):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 2 if phone else 1}
        self.call("Emulation.setDeviceMetricsOverride", **metrics, mobile=phone)

    def open(self, url):
        self.call("Page.navigate", url=url)

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        return answer["result"].get("value")

    def text(self):
        """What the screen says, a row to a line."""
        rows = "[...document.querySelectorAll('#screen > g')]"
        pieces = "[...row.querySelectorAll('text')].map(piece => piece.textContent).join(' ')"
        return self.evaluate(f"{rows}.map(row => {pieces}).join('\\n')") or ""

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def close(self):
        try:
            self._process.communicate(timeout=10)  # It quits when its pipe closes.
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.communicate()
