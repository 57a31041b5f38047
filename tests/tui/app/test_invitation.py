import sys

import pytest
from textual import events

from tests.tui.app.laptops import office
from tui.app import clipboard


async def test_an_invitation_is_shown_unless_surely_copied_and_pasting_it_joins():
    async with office() as room:
        sara = await room.found(title="join 127.0.0.9:1")
        await sara.press("c")
        await sara.until("Text to copy")
        assert "Copied" not in sara.text()
        assert "python3 scripts/play.py join 127.0.0.1:" in sara.text()
        assert "py scripts/play.py join 127.0.0.1:" in sara.app.clipboard.splitlines()[-1]
        reza = await room.open(name="Reza")
        await reza.press("a")
        reza.app.post_message(events.Paste(sara.app.clipboard))
        await reza.settle()
        assert reza.page.field.value == str(sara.session.addresses[0])
        await reza.press("enter")
        await reza.until(lambda: reza.table)


@pytest.mark.skipif(sys.platform == "win32", reason="its programs are shell scripts")
def test_only_a_program_that_succeeds_has_copied(tmp_path, monkeypatch):
    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(clipboard, "_COPIERS", [("first",), ("second",)])
    monkeypatch.setattr(clipboard, "_PATIENCE_SECONDS", 60)
    assert not clipboard.copy_by_program("میز")
    install("first", "exit 1")
    assert not clipboard.copy_by_program("میز")
    install("second", f'/bin/cat >"{tmp_path}/held"')
    assert clipboard.copy_by_program("میز")
    assert (tmp_path / "held").read_text("utf-8") == "میز"
    monkeypatch.setenv("SSH_CONNECTION", "far away")
    assert not clipboard.copy_by_program("میز")
