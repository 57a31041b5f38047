"""A player's web page: a real child process, which ends with whatever started it."""

import asyncio
import os
import signal
import subprocess
import sys
from unittest.mock import AsyncMock
from urllib.parse import urlsplit

import pytest

from net.link.faults import Fault
from net.notices import Plan
from net.trouble import Trouble
from tests.lan.programs import until
from tests.tui.app.conftest import no_tables_nearby  # noqa: F401
from tests.tui.app.laptops import office as app_office
from tui.app.openings import New
from tui.settings import Settings
from tui.watch.qr import qr_rows
from tui.watch.web import __main__ as child
from tui.watch.web.process import WebProcess, WebSetup

PARENT = """
import asyncio, time
from tui.settings import Settings
from tui.watch.web.process import WebSetup, WebProcess
page = WebProcess(WebSetup(Settings(), "Ada", "127.0.0.1", 0, False))
print(asyncio.run(page.news()).url, flush=True)
time.sleep(120)
"""


async def visit(url):
    address = urlsplit(url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port, limit=2**20)
    writer.write(f"GET {address.path}screen HTTP/1.0\r\n\r\n".encode())
    await reader.readuntil(b"data: ")
    return reader, writer


async def until_it_ends(reader, writer):
    async with asyncio.timeout(60):
        await asyncio.gather(reader.read(), return_exceptions=True)
    writer.close()


async def test_a_player_shares_a_private_table_until_she_leaves():
    async with app_office() as laptops:
        sara = await laptops.open(New(Plan("pandemic", "Ours", 2, 1, private=True)))
        await sara.until(lambda: sara.table and sara.table.prompt)
        web = sara.app.visit.web
        assert not web.url
        await sara.command("Show on a TV or phone")
        await sara.until(lambda: sara.now.knocks, seconds=90)
        (knock,) = sara.now.knocks
        assert (knock.name, knock.watcher) == ("Sara's web page", True)
        await sara.until(knock.fingerprint)
        sara.session.admit(knock.fingerprint)
        await sara.until(lambda: web.url and web.url in sara.text())
        await sara.until("on the web")
        assert all(row in sara.text() for row in qr_rows(web.url))
        assert len(urlsplit(web.url).path) == 24

        reader, writer = await visit(web.url)
        async with asyncio.timeout(60):
            await reader.readuntil(b"Atlanta")
        await sara.press("escape", "q", "enter")
        await until_it_ends(reader, writer)


async def test_the_page_does_not_outlive_a_parent_that_is_killed():
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PARENT, stdout=subprocess.PIPE
    )
    try:
        stream = await visit((await parent.stdout.readline()).decode().strip())
    finally:
        parent.kill()
        await parent.wait()
    await until_it_ends(*stream)


async def test_the_page_calls_again_at_a_table_that_is_slow_to_answer(monkeypatch):
    silence = Trouble(Fault.NO_ANSWER)
    monkeypatch.setattr(child, "probe", AsyncMock(side_effect=[silence, silence, "the table"]))
    assert await child.table_at(["an address"], None) == "the table"
    monkeypatch.setattr(child, "probe", AsyncMock(side_effect=silence))
    with pytest.raises(Trouble):
        await child.table_at(["an address"], None)


async def test_a_page_that_has_to_be_killed_leaves_no_record_behind(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    page = WebProcess(WebSetup(Settings(), "Ada", "127.0.0.1", 0, False))
    await page.news()
    (scratch,) = tmp_path.glob("roomizi-*/roomizi-*")
    os.kill(page.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    page.stop()
    await asyncio.to_thread(until, lambda: not scratch.parent.exists())


def test_a_table_loads_neither_http_nor_qr_codes_until_the_page_is_asked_for():
    program = "import sys, tui.app.visit, tui.app.table.live, tui.watch.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "tui.watch.web.menu" in loaded and not {"h11", "segno"} & set(loaded)
