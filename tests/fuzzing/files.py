"""What a disk, a sync tool or an editor may have done to a file."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, replace
from unittest.mock import patch

from core.game import Level
from net import shelf
from net.league.store.index import Finding, Index
from net.league.store.key_file import line_for, read_key
from net.notices import Plan
from net.table import journal
from net.trouble import Trouble
from tests.fuzzing.wire import begun_games
from tests.net.league.kit import made_up
from tui import settings as stored
from tui.app.lobby.founding import memory
from tui.games import GAMES
from tui.words import explain


def keys_files(folder):
    sound = begun_games()[0].journal

    def parse(data):
        (folder / "000000000000-00000000.keys").write_bytes(data)
        shelf.unfinished(folder)
        with suppress(Trouble):
            kept = data[: journal.recall(data)[1]]
            return journal.recall(journal.merged([kept, sound[: journal.recall(sound)[1]]]))

    yield parse, [game.journal for game in begun_games()]


def personal_keys(folder):
    def parse(data):
        (folder / "key").write_bytes(data)
        with suppress(Trouble):
            return read_key(folder / "key")

    line = line_for(bytes(range(32)))
    yield parse, [line.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")]


def indexes(folder):
    path, finding = folder / "index", Finding((1, 2), None, made_up(1, "sara", "reza"))

    def parse(data):
        path.write_bytes(data)
        index = Index(path, GAMES)
        found = index.read()
        index.put([("new", finding)])
        index.get("new")
        index.forget(found)
        return found

    Index(path, GAMES).put([("old", finding)])
    yield parse, [path.read_bytes()]


def settings(folder):
    """The same bytes serve as both files."""
    fresh = Plan("pandemic", "Lunch", 4, 0, {})

    def parse(data):
        for name in ("settings.json", "remembered.json"):
            (folder / name).write_bytes(data)
        found, flaws = stored.examine()
        assert all(map(explain, flaws))
        memory.recall(found.last_table, fresh)
        changed = replace(found, bell=not found.bell)
        with suppress(Trouble):
            stored.save(changed, found)
            assert stored.load().bell == changed.bell
        return found != stored.Settings()

    plans = (
        replace(fresh, options={"rules": "classic", "roles": ("medic", "")}, pawns=("Ali",)),
        Plan("payday", "Tea", 3, 1, {"months": 3, "youngest": 1}, rules_version=1),
    )
    chosen = stored.Settings("سارا", "fa", stored.Reorder.APP, hidden=("00ff",))
    tables = [{"last_table": memory.note(plan, Level.EASY, fresh)} for plan in plans]
    documents = [json.dumps(each, ensure_ascii=False) for each in (asdict(chosen), *tables)]
    with patch.dict(os.environ, ROOMIZI_HOME=str(folder)), patch("os.fsync"):
        yield parse, [documents[0].encode("utf-16"), *(each.encode() for each in documents)]


TARGETS = (keys_files, personal_keys, indexes, settings)
