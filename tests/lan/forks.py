"""Laptops' programs, forked from a Python that has already imported Roomizi. Linux only.

Importing is most of what a short-lived program costs, and the tests start hundreds. A fork is a
process like any other, with its own namespaces, environment, streams, signals and exit status.
"""

import ctypes
import gc
import json
import os
import runpy
import select
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from importlib import import_module

HASH_SEEDS = 3
"""Forks share their template's, and a table whose laptops all had one would hide a fault."""
_IMPORTED = (
    "core.catalogue",
    "net.session",
    "tui.cli.tables.entering",
    "tui.cli.offline.records",
    "tui.league.listing",
    "tui.cli.seating",  # In 1.0.0.
    "cryptography.x509",
    "cryptography.hazmat.backends.openssl",
    "cryptography.hazmat.primitives.serialization",
    "zeroconf.asyncio",
)
_ORDER_BYTES = 2**17
_PR_SET_PDEATHSIG = 1


class Templates:
    """A few for each source tree, each started when it is first needed."""

    def __init__(self):
        self._started = {}

    def fork(self, number, arguments, namespaces, environment, folder, errors):
        """As `python -m ARGUMENTS`. Programs with consecutive numbers hash differently."""
        key = environment["PYTHONPATH"], number % HASH_SEEDS
        if key not in self._started:
            self._started[key] = _Template(environment)
        order = [arguments, namespaces, environment, str(folder)]
        return Fork(self._started[key].orders, order, errors)

    def close(self):
        for template in self._started.values():
            template.close()


class _Template:
    def __init__(self, environment):
        self.orders, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__, str(theirs.fileno())],
                # Its forks inherit `sys.stdin` and `sys.stdout`, which should be made for pipes.
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
                pass_fds=[theirs.fileno()],
            )

    def close(self):
        self.orders.close()
        self._process.communicate()


class Fork:
    """As much of a `subprocess.Popen` as a `Program` uses."""

    def __init__(self, orders, order, errors):
        (its_input, stdin), (stdout, its_output), (news, its_news) = (os.pipe() for _ in range(3))
        streams = [its_input, its_output, errors.fileno(), its_news]
        socket.send_fds(orders, [json.dumps(order).encode()], streams)
        for descriptor in (its_input, its_output, its_news):
            os.close(descriptor)
        self.stdin, self.stdout = os.fdopen(stdin, "wb"), os.fdopen(stdout, "rb")
        self._news = os.fdopen(news, "rb", buffering=0)
        self._status = None
        self.pid = int(self._news.readline())

    def wait(self, timeout):
        if self._status is None:
            if not select.select([self._news], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(f"process {self.pid}", timeout)
            with self._news:
                self._status = int(self._news.readline())
        return self._status

    def send_signal(self, number):
        try:
            self.wait(0)
        except subprocess.TimeoutExpired:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _serve(orders):
    """Returns only in a fork, with its order and streams. It ends when the tests do."""
    while True:
        order, streams, _, _ = socket.recv_fds(orders, _ORDER_BYTES, 4)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        if not order:
            os._exit(0)
        if not os.fork():
            orders.close()
            _fork_and_report(*streams)
            return json.loads(order), streams[:-1]
        for descriptor in streams:
            os.close(descriptor)


def _fork_and_report(*streams):
    """Only a parent can learn an exit status, so each program has one to itself."""
    *its_own, news = streams
    _die_with_parent()
    if not (pid := os.fork()):
        os.close(news)
        return
    try:
        for descriptor in its_own:
            os.close(descriptor)
        os.write(news, b"%d\n" % pid)
        os.write(news, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    finally:
        os._exit(0)


def _become(streams, arguments, namespaces, environment, folder):
    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
        os.close(descriptor)
    for descriptor in [os.open(path, os.O_RDONLY) for path in namespaces]:
        _call("setns", descriptor, 0)
        os.close(descriptor)
    _die_with_parent()  # Not before: entering a user namespace would undo it.
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[:] = arguments
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)


def _die_with_parent():
    _call("prctl", _PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def _call(function, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments):
        raise OSError(ctypes.get_errno(), f"{function} failed")


if __name__ == "__main__":
    for name in _IMPORTED:
        with suppress(ModuleNotFoundError):
            import_module(name)
    gc.freeze()  # Or else each fork's collections would copy every page.
    order, streams = _serve(socket.socket(fileno=int(sys.argv[1])))
    _become(streams, *order)
