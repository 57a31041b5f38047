"""What the web server gives, and what it refuses."""

import asyncio
import json
import re
import socket
import zlib
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import pytest

from tui.cli.output import Failure
from tui.watch.web import server as servers
from tui.watch.web.audience import VISITORS, Audience, Frame
from tui.watch.web.server import CALLERS, Server

HERE = "127.0.0.1"


class Site:
    def __init__(self, stack):
        self.rows, self.draws = ["first", "second"], 0
        self.audience = Audience(self._draw)
        self._stack = stack

    def _draw(self):
        self.draws += 1
        return Frame({"title": "Lunch"}, list(self.rows))

    async def start(self, port=0, secret=False):
        server = await self._stack.enter_async_context(
            Server(self.audience, HERE, port, secret=secret)
        )
        self.url = urlsplit(server.url)

    async def call(self, request=b""):
        reader, writer = await asyncio.open_connection(HERE, self.url.port, limit=2**20)
        self._stack.callback(writer.close)
        writer.write(request)
        return reader, writer

    async def ask(self, request):
        """The status and all the rest, which must come to an end."""
        reader, _ = await self.call(request)
        answer = await reader.read()
        return int(answer.split()[1]), answer

    async def get(self, path):
        return await self.ask(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())

    async def visit(self):
        return await self.call(f"GET {self.url.path}screen HTTP/1.0\r\n\r\n".encode())


async def message(reader):
    return json.loads((await reader.readuntil(b"\n\n")).partition(b"data: ")[2])


async def rest_of(reader):
    with suppress(ConnectionError):
        return await reader.read()
    return b""


@pytest.fixture
async def unstarted():
    async with AsyncExitStack() as stack:
        yield Site(stack)


@pytest.fixture
async def site(unstarted):
    await unstarted.start()
    return unstarted


async def test_it_serves_its_own_files_which_name_no_other_host(site):
    for path in ("/", "/?from=qr", "/page.js", "/page.css"):
        status, answer = await site.get(path)
        assert status == 200 and b"default-src 'none'" in answer
        assert set(re.findall(rb"https?://[^/]+", answer)) <= {b"http://www.w3.org"}
    assert site.draws == 0


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"GET /../server.py HTTP/1.0\r\n\r\n", 404),
        (b"GET /%2e%2e/%2e%2e/settings.json HTTP/1.0\r\n\r\n", 404),
        (b"GET /static/page.js HTTP/1.0\r\n\r\n", 404),
        (b"POST /screen HTTP/1.0\r\nContent-Length: 1\r\n\r\nq", 405),
        (b"HEAD / HTTP/1.0\r\n\r\n", 405),
        (b"GET /screen HTTP/1.0\r\nContent-Length: 99999999\r\n\r\n", 413),
        (b"GET /screen HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n", 413),
        (b"GET /" + b"x" * 9000, 431),
        (b"GET / HTTP/1.0\r\nCookie: " + b"x" * 9000 + b"\r\n\r\n", 431),
        (b"\x16\x03\x01 a browser that tries https\r\n\r\n", 400),
    ],
    ids=lambda value: repr(value)[:30],
)
async def test_anything_else_is_refused(site, request_, status):
    assert (await site.ask(request_))[0] == status
    assert site.draws == 0


async def test_a_secret_address_is_the_only_way_in(unstarted):
    site = unstarted
    await site.start(secret=True)
    secret = site.url.path
    assert len(secret) >= 24
    for path in ("/", "/screen", "/page.js", secret[:-2] + "/", secret[:-2] + "/screen"):
        status, answer = await site.get(path)
        assert status == 404 and secret[1:-2].encode() not in answer
    assert (await site.get(secret))[0] == 200
    await site.start(secret=True)
    assert site.url.path != secret


async def test_the_screen_is_drawn_once_for_a_full_house_and_one_more_is_refused(site):
    visitors = [await site.visit() for _ in range(VISITORS)]
    whole = {"page": {"title": "Lunch"}, "rows": {"0": "first", "1": "second"}}
    assert [await message(reader) for reader, _ in visitors] == [whole] * VISITORS
    site.rows[1] = "changed"
    for _ in range(10):
        site.audience.changed()
    assert [await message(r) for r, _ in visitors] == [{"rows": {"1": "changed"}}] * VISITORS
    assert site.draws == 2
    assert [(await site.get(path))[0] for path in ("/", "/screen")] == [503, 503]

    reader, writer = visitors[0]
    writer.write(b"q")
    assert await rest_of(reader) == b""
    reader, _ = await site.visit()
    assert (await message(reader))["rows"] == {"0": "first", "1": "changed"}


async def test_a_late_visitor_can_unpack_what_was_compressed_for_everyone(site):
    await message((await site.visit())[0])
    reader, _ = await site.call(b"GET /screen HTTP/1.0\r\nAccept-Encoding: gzip, br\r\n\r\n")
    assert b"Content-Encoding: gzip" in await reader.readuntil(b"\r\n\r\n")
    site.rows[0] = "سلام" * 1000
    site.audience.changed()
    unpacker, packed, plain = zlib.decompressobj(wbits=31), 0, b""
    while plain.count(b"\n\n") < 2:
        data = await reader.read(4096)
        packed, plain = packed + len(data), plain + unpacker.decompress(data)
    assert json.loads(plain.split(b"data: ")[2]) == {"rows": {"0": site.rows[0]}}
    assert packed < 300


async def test_a_visitor_who_stops_reading_is_cut_off_and_holds_no_one_up(site):
    (slow, line), (quick, _) = await site.visit(), await site.visit()
    await message(slow), await message(quick)
    line.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.transport.pause_reading()
    for number in range(12):
        site.rows[0] = chr(ord("a") + number) * 100_000
        site.audience.changed()
        assert (await message(quick))["rows"] == {"0": site.rows[0]}
    line.transport.resume_reading()
    assert len(await rest_of(slow)) < 600_000


async def test_a_request_that_never_ends_is_dropped(site, monkeypatch):
    monkeypatch.setattr("tui.watch.web.connection.REQUEST_SECONDS", 0.05)
    reader, _ = await site.call(b"GET / HT")
    assert await rest_of(reader) == b""


async def test_silent_callers_keep_no_one_out(site, monkeypatch):
    monkeypatch.setattr("tui.watch.web.connection.REQUEST_SECONDS", 3600)
    silent = [await site.call() for _ in range(CALLERS)]
    assert (await site.get("/"))[0] == 200
    assert await rest_of(silent[0][0]) == b""


async def test_a_port_in_use_is_an_error_if_it_was_asked_for(site, monkeypatch):
    taken = site.url.port
    with pytest.raises(Failure, match=f"Port {taken} is in use.*--web-port"):
        await site.start(taken)
    monkeypatch.setattr(servers, "DEFAULT_PORT", taken)
    await site.start(None)
    assert site.url.port != taken and (await site.get("/"))[0] == 200
