"""Headless Chromium, driven through its DevTools pipe. It is kept from every host but one."""

import json
import os
import select
import shutil
import subprocess
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, Final

PATIENCE_SECONDS: Final = 90
_NAMES: Final = ("chromium", "chromium-browser", "google-chrome")
_QUIET: Final = (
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


def chromium() -> str | None:
    """None if there is none, or no way to hand it the pipe."""
    return None if sys.platform == "win32" else next(filter(None, map(shutil.which, _NAMES)), None)


class Browser:
    def __init__(self, profile: Path, host: str = "127.0.0.1", inside: Sequence[str] = ()) -> None:
        """`inside` is a command that enters a network namespace."""
        only = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {host}"
        command = [*inside, chromium() or _NAMES[0], *_QUIET, only, f"--user-data-dir={profile}"]
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self._process.stdin and self._process.stdout
        self._orders, self._answers = self._process.stdin, self._process.stdout
        self._events: list[dict[str, Any]] = []
        self._ids, self._unread = count(1), b""
        self._session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Network", "Runtime", "Log"):
            self.call(f"{domain}.enable")

    def call(self, method: str, **params: object) -> Any:
        number = next(self._ids)
        message = {"id": number, "method": method, "params": params, **self._session}
        self._orders.write(json.dumps(message).encode() + b"\0")
        self._orders.flush()
        while (answer := self._read()).get("id") != number:
            self._events.append(answer)
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["result"]

    def _read(self) -> Any:
        while b"\0" not in self._unread:
            ready = select.select([self._answers], [], [], PATIENCE_SECONDS)[0]
            if not (more := os.read(self._answers.fileno(), 1 << 20) if ready else b""):
                raise RuntimeError("Chromium does not answer")
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def resize(self, width: int, height: int, phone: bool = False) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 2 if phone else 1}
        self.call("Emulation.setDeviceMetricsOverride", **metrics, mobile=phone)

    def open(self, url: str) -> None:
        self.call("Page.navigate", url=url)

    def evaluate(self, script: str) -> Any:
        """Waits for it, if it is a promise."""
        answer = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        return answer["result"].get("value")

    def text(self) -> str:
        """What the screen says, a row to a line."""
        rows = "[...document.querySelectorAll('#screen > g')]"
        pieces = "[...row.querySelectorAll('text')].map(piece => piece.textContent).join(' ')"
        return self.evaluate(f"{rows}.map(row => {pieces}).join('\\n')") or ""

    def seen(self, method: str) -> list[Any]:
        return [event["params"] for event in self._events if event.get("method") == method]

    def close(self) -> None:
        try:
            self._process.communicate(timeout=10)  # It quits when its pipe closes.
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.communicate()
