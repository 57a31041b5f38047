import json
import os
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

from core.refusal import Refusal
from net.trouble import Why
from tui import settings
from tui.app import look
from tui.settings import Settings
from tui.text import language
from tui.text.digits import Digits
from tui.text.terminal import Reorder, Terminal, terminal
from tui.words import explain


def write(content):
    path = settings.settings_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


def test_settings_come_back_as_saved():
    assert settings.examine() == (Settings(), [])
    chosen = Settings("مریم", "fa", Reorder.TERMINAL, "light", True, False, False)
    settings.save(chosen)
    assert settings.examine() == (chosen, [])
    assert [path.name for path in settings.settings_file().parent.iterdir()] == ["settings.json"]


def test_the_setting_overrides_the_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ar")
    Settings().apply()
    assert language() == "ar"
    Settings(language="fa", reorder=Reorder.TERMINAL, ascii=True).apply()
    assert (language(), terminal()) == ("fa", Terminal(Reorder.TERMINAL, ascii=True))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_any_editor_may_save_the_file(encoding):
    write('{\r\n "name": "São",\r\n "language": "FA"\r\n}\r\n'.encode(encoding))
    assert settings.examine() == (Settings(name="São", language="fa"), [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["", "\r\n"])
def test_an_emptied_file_holds_the_defaults(text, encoding):
    write(text.encode(encoding))
    assert settings.examine() == (Settings(), [])


def test_the_first_releases_file_keeps_its_meaning():
    stored = {"name": "Sam", "language": "ar", "reorder": "terminal", "theme": "light"}
    write(stored | {"ascii": True, "animation": False, "bell": False})
    chosen = Settings("Sam", "ar", Reorder.TERMINAL, "light", True, False, False)
    assert settings.examine() == (chosen, [])


def test_a_faulty_entry_is_named_and_passed_over_but_kept():
    path = write({"name": "Sam", "langauge": "fa", "reorder": "quantum", "bell": 0})
    loaded, flaws = settings.examine()
    assert loaded == Settings(name="Sam")
    assert [explain(flaw) for flaw in flaws] == [
        "There is no field “langauge”. Did you mean “language”?",
        "“reorder” cannot be “quantum”.",
        "“bell” must be true or false.",
    ]
    settings.save(replace(loaded, name="Kim"))
    kept = {"name": "Kim", "langauge": "fa", "reorder": "quantum", "bell": 0}
    assert json.loads(path.read_bytes()) == kept


def test_a_theme_is_read_like_any_other_name():
    write({"theme": "Light"})
    assert settings.examine() == (Settings(theme="light"), [])
    write({"theme": "ligth"})
    (flaw,) = settings.examine()[1]
    assert explain(flaw) == "“theme” cannot be “ligth”. Did you mean “light”?"


def test_every_theme_of_the_app_can_be_stored():
    assert set(look.THEMES) == set(settings.THEMES)


def test_two_terminals_keep_each_others_changes():
    opened = settings.load()
    settings.save(replace(opened, name="Sam"), since=opened)
    settings.save(replace(opened, bell=False), since=opened)
    assert settings.load() == Settings(name="Sam", bell=False)


def test_a_broken_file_is_set_aside_before_it_is_replaced():
    path = write(b'{"name": "Sam",}')
    settings.save(Settings(name="Kim"))
    assert settings.load().name == "Kim"
    assert path.with_name("settings.broken.json").read_bytes() == b'{"name": "Sam",}'


def test_a_failed_save_leaves_the_file_as_it_was(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = write({"name": "Sam"})
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Refusal) as refused:
        settings.save(Settings(name="Kim"))
    assert refused.value.reason is Why.CANNOT_WRITE
    assert (settings.load().name, list(path.parent.iterdir())) == ("Sam", [path])


def test_home_replaces_the_platforms_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("ROOMIZI_HOME", str(tmp_path))
    assert settings.games_folder() == tmp_path / "games"
    monkeypatch.delenv("ROOMIZI_HOME")
    assert settings.games_folder().parts[-2:] == ("roomizi", "games")
    assert settings.settings_file().parts[-2:] == Path("roomizi/settings.json").parts


NEWER = Settings(
    digits=Digits.NATIVE,
    poker_face=True,
    silent_bots=True,
    sharing=False,
    hidden=("ab" * 32,),
    told_of_sharing=True,
    last_table={"game": "payday", "options": {"months": 2}},
)


def test_what_the_app_notes_by_itself_stays_out_of_the_file_that_older_versions_read():
    path = write({"name": "Sam"})
    settings.save(Settings("Sam", told_of_sharing=True, last_table={"game": "payday"}))
    assert json.loads(path.read_bytes()) == {"name": "Sam"}
    settings.save(NEWER)
    assert settings.examine() == (NEWER, [])
    path.with_name("remembered.json").write_bytes(b"\0")
    assert settings.examine() == (replace(NEWER, told_of_sharing=False, last_table={}), [])


def test_a_huge_file_is_named_and_set_aside_without_being_read():
    path = write(b"")
    os.truncate(path, 16 * settings.MOST_BYTES)
    tracemalloc.start()
    loaded, (flaw,) = settings.examine()
    settings.save(Settings(name="Kim"))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4 * settings.MOST_BYTES
    assert loaded == Settings()
    assert explain(flaw).endswith("settings can take at most 1,048,576 bytes.")
    assert settings.load().name == "Kim"
    assert path.with_name("settings.broken.json").stat().st_size == 16 * settings.MOST_BYTES


def test_settings_that_could_not_be_read_back_are_not_saved():
    write({"name": "Sam"})
    with pytest.raises(Refusal):
        settings.save(Settings(hidden=("ab" * 32,) * 20_000))
    assert settings.examine() == (Settings(name="Sam"), [])
