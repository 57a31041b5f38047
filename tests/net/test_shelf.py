"""The games folder, as sync tools, backups and killed programs leave it."""

import os
import shutil

import pytest

from net import shelf
from net.record.file import read_record
from net.record.formats import Move, Moves
from net.saved.copies import name_for
from net.saved.sweeping import sweep
from net.storage import Files
from net.table.inputs import (
    Rejoin,
)
from net.trouble import Trouble, Why
from tests.simulator.liars import go_to
from tests.simulator.office import GAMES
from tests.simulator.scenes import entry_by, finish, inject, play_until, seated, vote
from tests.simulator.schemes import alone_from, pair, unchecked

COPY = " (conflicted copy 2026-01-01)"


def save(folder, laptop, files, suffix="", modified=None):
    name = name_for(laptop.tip.company.id, laptop.key) + suffix
    paths = folder / f"{name}.keys", folder / f"{name}.roomizi"
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
        if modified is not None:
            os.utime(path, (modified, modified))
    return paths


@pytest.fixture(scope="module")
def game():
    """A player, a watcher, and the player's files early on, later and at the end."""
    office = seated(2)
    player, watcher = office.laptops[0], office.watch()
    early = player.copy_of_files()
    play_until(office, lambda: player.tip.step >= 10)
    later, step, watched = player.copy_of_files(), player.tip.step, watcher.copy_of_files()
    finish(office)
    return player, early, later, step, watcher, watched


@pytest.mark.parametrize("old_one_is_the_copy", [True, False])
def test_a_conflicted_copy_is_one_game_made_from_all_its_files(tmp_path, game, old_one_is_the_copy):
    player, early, later, step, *_ = game
    save(tmp_path, player, early, COPY * old_one_is_the_copy, modified=2**31 - 1)
    save(tmp_path, player, later, COPY * (not old_one_is_the_copy))
    (saved,) = shelf.unfinished(tmp_path)
    assert saved.steps == step
    files, memory, record = shelf.take_down(saved, GAMES)
    files.close()
    assert record.chain.tip.step == step and memory.spoken
    kept = {path.suffix: path.read_bytes() for path in tmp_path.iterdir() if path.suffix != ".lock"}
    assert kept == {".keys": later[0], ".roomizi": later[1]}


@pytest.mark.parametrize("torn", [b"", b"\0\0"])
def test_a_proof_of_cheating_that_only_a_copy_has_is_kept(tmp_path, torn):
    office = seated(3)
    eve, absent, bob = office.laptops
    unchecked(office)
    keys, record = bob.copy_of_files()
    absent.kill()
    inject(eve, bob, entry_by(eve, Moves((Move("win", ()),))))
    office.run(1)
    _, path = save(tmp_path, bob, (keys, record + torn))
    save(tmp_path, bob, bob.copy_of_files(), COPY)
    files, _, merged = shelf.take_down(shelf.unfinished(tmp_path)[0], GAMES)
    files.close()
    assert eve.key in merged.verdicts
    assert merged.fault if torn else eve.key in read_record(path.read_bytes(), GAMES).verdicts


def test_a_copy_does_not_bring_a_finished_game_back(tmp_path, game):
    player, early, *_ = game
    save(tmp_path, player, early, COPY)
    save(tmp_path, player, player.copy_of_files())[0].unlink()
    assert shelf.unfinished(tmp_path) == [] and len(shelf.finished(tmp_path)) == 1


def test_deleting_a_game_deletes_its_copies(tmp_path, game):
    player, early, later, *_ = game
    save(tmp_path, player, early, COPY)
    save(tmp_path, player, later)
    shelf.delete(*shelf.unfinished(tmp_path))
    assert list(tmp_path.iterdir()) == []


def test_a_game_whose_keys_are_gone_says_so_and_is_joined_anew(tmp_path, game):
    player, _, later, *_ = game
    save(tmp_path, player, later)[0].unlink()
    (saved,) = shelf.unfinished(tmp_path)
    with pytest.raises(Trouble) as caught:
        shelf.take_down(saved, GAMES)
    assert caught.value.reason is Why.KEYS_GONE
    assert shelf.left_at(tmp_path, saved.id) is None and saved.record.read_bytes() == later[1]


def test_a_newcomer_who_said_yes_and_was_killed_can_still_resume(tmp_path):
    office = seated(2, bots=1)
    *players, newcomer = *office.laptops, office.visit()
    vote(True, *players)
    assert office.run(5, until=lambda: newcomer.context.memory.answers)
    assert not newcomer.context.memory.began
    save(tmp_path, newcomer, newcomer.copy_of_files(), modified=0)
    sweep(tmp_path)
    assert len(shelf.unfinished(tmp_path)) == 1


def test_a_sweep_takes_what_is_left_over_and_no_game(tmp_path, game):
    player, _, later, _, watcher, watched = game
    for folder in ("resumable", "keyless", "finished", "watched", "recent", "open", "renamed"):
        (tmp_path / folder).mkdir()
    save(tmp_path / "resumable", player, later, modified=0)
    save(tmp_path / "keyless", player, later, modified=0)[0].unlink()
    save(tmp_path / "finished", player, player.copy_of_files(), modified=0)
    keys, record = save(tmp_path / "watched", watcher, watched, modified=0)
    shutil.copy2(keys, keys.with_name("0123456789ab-01234567.lock"))
    shutil.copy2(record, tmp_path / "renamed" / "lunch.roomizi")
    save(tmp_path / "recent", watcher, watched)
    lock = Files(save(tmp_path / "open", watcher, watched, modified=0)[1])

    left = {}
    for folder in tmp_path.iterdir():
        sweep(folder)
        left[folder.name] = sorted(p.suffix for p in folder.iterdir() if p.suffix != ".lock")
    lock.close()
    both = [".keys", ".roomizi"]
    assert left == {
        **dict.fromkeys(("resumable", "recent", "open"), both),
        **{name: [".roomizi"] for name in ("keyless", "finished", "renamed")},
        "watched": [],
    }
    assert list((tmp_path / "watched").iterdir()) == []


@pytest.mark.parametrize("plays", [False, True], ids=["having only voted", "having played"])
def test_an_old_conflicted_copy_does_not_displace_the_branch_that_was_chosen(tmp_path, plays):
    office, eve, bob = pair(on_screen=True)
    unchecked(office)
    play_until(office, lambda: bob.tip.step >= 16)
    old = bob.copy_of_files()
    go_to(eve, alone_from(eve, eve.chain.standings[0]))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.do(Rejoin())
    vote(True, eve)
    office.run(4)
    if plays:
        play_until(office, lambda: bob.tip.step >= 6)
    assert bob.table.ledger.playing
    assert any(s.drawn for s in bob.chain.standings) is plays
    save(tmp_path, bob, bob.copy_of_files())
    save(tmp_path, bob, old, COPY)
    files, _, record = shelf.take_down(*shelf.unfinished(tmp_path), GAMES)
    files.close()
    assert record.chain.tip.head == bob.tip.head
