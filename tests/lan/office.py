"""A sealed office network: each laptop is a network namespace, cabled to a switch in another.

The namespaces have no names and no route out. Each is held by a process that ends with this one,
so nothing can clash with another test run, or be left behind by one that was killed.
"""

import os
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

import net
from tests.checkout import ROOT
from tests.lan.programs import Program, start_afresh

SOURCE = Path(net.__file__).parents[1]
"""The working tree, unless the benchmark is measuring a release."""
_ENVIRONMENT = {"PATH": os.environ.get("PATH", "") + os.pathsep + "/usr/sbin:/sbin"}
_DIE_WITH_US = ["setpriv", "--pdeathsig", "KILL"]


class Namespace:
    def __init__(self, parent=None):
        # Without root, a user namespace of our own gives the same powers over our own network.
        self._rootless = os.geteuid() != 0
        create = [*parent.enter, "unshare"] if parent else ["unshare"]
        if self._rootless and not parent:
            create += ["--user", "--map-root-user"]
        self._holder = subprocess.Popen(
            [*create, "--net", "--mount", "--uts", "sh", "-c", "echo ready && exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_ENVIRONMENT,
        )
        self.pid = self._holder.pid
        if self._holder.stdout.readline() != b"ready\n":
            self.close()
            raise OSError("cannot make a namespace")

    @property
    def enter(self):
        user = ["--user", "--preserve-credentials"] if self._rootless else []
        return [
            "nsenter",
            f"--target={self.pid}",
            *user,
            "--net",
            "--mount",
            "--uts",
            f"--wd={ROOT}",
        ]

    @property
    def paths(self):
        """For a process that enters by itself, in this order."""
        kinds = ["user"] * self._rootless + ["net", "mnt", "uts"]
        return [f"/proc/{self.pid}/ns/{kind}" for kind in kinds]

    def inside(self, *command):
        return [*self.enter, *_DIE_WITH_US, *map(str, command)]

    def shell(self, script):
        command = self.inside("sh", "-ec", script)
        done = subprocess.run(command, env=_ENVIRONMENT, capture_output=True, text=True, timeout=60)
        if done.returncode:
            raise OSError(f"{script}: {done.stderr}")
        return done.stdout

    def close(self):
        self._holder.kill()
        self._holder.communicate()


@cache
def can_seal():
    """Setting ROOMIZI_TEST_LOOPBACK shows what the tests do on a system that cannot."""
    if sys.platform != "linux" or os.environ.get("ROOMIZI_TEST_LOOPBACK"):
        return False
    try:
        trial = Namespace()
    except OSError:
        return False
    try:
        trial.shell("ip link add hub type bridge; ip link add type veth; bridge link")
    except OSError:
        return False
    finally:
        trial.close()
    return True


def can_degrade():
    return can_seal() and os.access("/dev/net/tun", os.R_OK | os.W_OK)


class Office:
    """Where there are no namespaces, every laptop is this one's loopback."""

    def __init__(self, folder, templates=None):
        self.folder = folder
        self.templates = templates
        """What programs in namespaces are forked from. With None, each starts afresh."""
        self.sealed = can_seal()
        self.laptops = []
        self.programs = []
        self.radios = []
        if self.sealed:
            self.switch = Namespace()
            self.switch.shell(
                "for hub in hub annex; do ip link add $hub up type bridge mcast_snooping 0; done"
            )

    def laptop(self, name=None, *, online=True):
        laptop = Laptop(self, len(self.laptops) + 1, name)
        self.laptops.append(laptop)
        if online:
            laptop.connect()
        return laptop

    def several(self, count):
        return [self.laptop() for _ in range(count)]

    def close(self):
        for program in self.programs:
            program.kill()
        for radio in self.radios:
            radio.communicate()
        if self.sealed:
            for namespace in (*(laptop.namespace for laptop in self.laptops), self.switch):
                namespace.close()


class Laptop:
    def __init__(self, office, number, name):
        self.office, self.number, self.name = office, number, name or f"Laptop {number}"
        self.home = office.folder / f"laptop-{number}"
        self.home.mkdir()
        self.host = "127.0.0.1"
        self.source = SOURCE
        """The folder whose `core`, `net` and `tui` it runs."""
        self._port = f"port{number}"
        if office.sealed:
            self.namespace = Namespace(office.switch)
            self.shell = self.namespace.shell
            office.switch.shell(
                f"ip link add {self._port} up master hub type veth"
                f" peer name eth0 netns {self.namespace.pid}"
            )
            self.shell(
                "ip link set lo up; ip link set eth0 addrgenmode none || true; ip link set eth0 up"
            )

    def roomizi(self, *arguments, module="tui", before=()):
        return self.python(module, *before, *arguments, "--json", "--name", self.name)

    def python(self, module, *arguments):
        environment = os.environ | {
            "ROOMIZI_HOME": str(self.home),
            "ROOMIZI_DEBUG": "1",
            "ROOMIZI_INTERFACE": "127.0.0.1",
            "LANGUAGE": "en",
            "LC_ALL": "C.UTF-8",
            "PYTHONPATH": os.pathsep.join(map(str, (self.source, ROOT, ROOT / "scripts"))),
            "PYTHONSAFEPATH": "1",
        }
        office, arguments = self.office, [module, *map(str, arguments)]
        command = [sys.executable, "-m", *arguments]
        if office.sealed:
            command = self.namespace.inside(*command)
            del environment["ROOMIZI_INTERFACE"]
        if office.sealed and office.templates:
            number = len(office.programs)
            start = partial(office.templates.fork, number, arguments, self.namespace.paths)
        else:
            start = partial(start_afresh, command)
        program = Program(self, arguments, partial(start, environment, ROOT))
        office.programs.append(program)
        return program

    def connect(self, subnet="10.77.0", number=None):
        """Joins the network, under a new address if it had one."""
        if self.office.sealed:
            self.host = f"{subnet}.{number or self.number}"
            self.shell(f"ip address flush dev eth0; ip address add {self.host}/24 dev eth0")

    def plug(self, hub="hub"):
        self.office.switch.shell(f"ip link set {self._port} master {hub}")

    def unplug(self):
        """Silently, as when a lid closes."""
        self.office.switch.shell(f"ip link set {self._port} nomaster")

    def degrade(self, delay=0.0, loss=0.0, largest=1500):
        """What comes to it is that many seconds late, or lost by chance or for its size."""
        switch, near, far = self.office.switch, f"near{self.number}", f"far{self.number}"
        air = sys.executable, "-m", "tests.lan.air", near, far, delay, loss, largest
        radio = subprocess.Popen(switch.inside(*air), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.office.radios.append(radio)
        assert radio.stdout.readline() == b"ready\n"
        aerial = f"aerial{self.number}"
        switch.shell(
            f"ip link add {aerial} up type bridge mcast_snooping 0;"
            f" ip link set {near} up master {aerial}; ip link set {far} up master hub;"
            f" ip link set {self._port} master {aerial}"
        )
        self._port = far
        # Like most laptops' TCP, and unlike some servers', this one slows down at every loss.
        self.shell("echo reno > /proc/sys/net/ipv4/tcp_congestion_control")

    def packets(self):
        """How many it has sent, and how many it has received."""
        rows = Path(f"/proc/{self.namespace.pid}/net/dev").read_text().splitlines()
        (counts,) = (row.split(":")[1].split() for row in rows if "eth0:" in row)
        return int(counts[9]), int(counts[1])

    def isolate(self):
        """Isolated laptops cannot reach each other, but still reach the rest."""
        self.office.switch.shell(f"bridge link set dev {self._port} isolated on")

    def block_multicast(self):
        self.office.switch.shell(f"bridge link set dev {self._port} mcast_flood off")

    def block_inbound(self):
        """Callers hear nothing at all, as from a firewall."""
        self.shell("ip rule add ipproto tcp sport 7666 blackhole")

    def add_adapter(self, name, address):
        """One that leads nowhere."""
        self.shell(
            f"ip link add {name} up type veth peer name {name}-end; ip link set {name}-end up;"
            f" ip address add {address} dev {name}"
        )

    def sees(self, path):
        """A path as this laptop's programs see it, under any mounts of its own."""
        return Path(f"/proc/{self.namespace.pid}/root{path}")
