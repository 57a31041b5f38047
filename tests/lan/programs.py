"""A running program that speaks JSON lines, and waiting for what it says."""

import ctypes
import json
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

PATIENCE_SECONDS = 90
_POLL_SECONDS = 0.01


def until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if found := condition():
            return found
        time.sleep(_POLL_SECONDS)
    raise AssertionError(f"gave up waiting for {what}")


def start_afresh(command, environment, folder, errors):
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=errors,
        env=environment,
        cwd=folder,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class Program:
    def __init__(self, laptop, arguments, start):
        self.laptop = laptop
        self.label = f"{laptop.name}: {' '.join(arguments)}"
        self.lines = []
        self.prompt = None
        """The latest, until it is answered."""
        self._taken = set()
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._complaints = ""
        self._process = start(self._errors)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for text in self._process.stdout:
            if text.endswith(b"\n"):
                line = json.loads(text)
                if line["type"] == "prompt":
                    self.prompt = line
                self.lines.append(line)

    def all(self, type):
        return [line for line in self.lines if line["type"] == type]

    def last(self, type):
        return next((line for line in reversed(self.lines) if line["type"] == type), {})

    def expect(self, type, **fields):
        """The first such line that no earlier `expect` has returned."""
        wanted = {"type": type, **fields}
        read = 0

        def arrived():
            nonlocal read
            ended = not self._reader.is_alive()
            for number, line in enumerate(self.lines[read:], read):
                read = number + 1
                if number not in self._taken and wanted.items() <= line.items():
                    self._taken.add(number)
                    return line
            assert not ended, f"{self.label} ended without {wanted}"
            return None

        return until(arrived, f"{wanted} from {self.label}")

    def awaits(self, *seats):
        """Waits until this program says that these seats, or none, hold the game up."""
        until(
            lambda: self.last("waiting").get("seats", []) == sorted(seats),
            f"{self.label} to wait for {seats}",
        )

    @property
    def seat(self):
        """The last that it had, even if it has since lost it."""
        seats = [line["you"] for line in self.all("started") if line["you"] is not None]
        return seats[-1] if seats else None

    @property
    def record(self):
        return Path(self.last("started")["record"])

    @property
    def head(self):
        return self.last("step").get("head")

    def send(self, **order):
        self._process.stdin.write(json.dumps(order).encode() + b"\n")
        self._process.stdin.flush()

    def peak_memory_mib(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def exit_status(self):
        status = self._process.wait(PATIENCE_SECONDS)
        self._reader.join(PATIENCE_SECONDS)
        return status

    def quit(self):
        """As Ctrl+C or a closed terminal would."""
        windows = sys.platform == "win32"
        if windows and hasattr(ctypes.windll.ntdll, "wine_get_version"):
            self.kill()  # Wine cannot deliver Ctrl+Break.
            return
        self._process.send_signal(signal.CTRL_BREAK_EVENT if windows else signal.SIGTERM)
        assert self.exit_status() == 0

    def kill(self):
        self._process.kill()
        self.exit_status()

    def complaints(self):
        """Its standard error, once it has ended."""
        if not self._errors.closed:
            self._errors.seek(0)
            self._complaints = self._errors.read().decode(errors="replace")
            for stream in (self._errors, self._process.stdout, self._process.stdin):
                with suppress(OSError):
                    stream.close()
        return self._complaints

    def story(self):
        """Its last words, for the report of a failed test."""
        lines = [line for line in self.lines if line["type"] not in ("step", "prompt")][-12:]
        lines += [self.last("step"), self.prompt]
        return "\n    ".join([self.label, *(json.dumps(line)[:240] for line in lines if line)])
