"""A real release and the working tree at one table, each in processes of its own."""

import pytest

from tests.lan.playing import (
    begun,
    changes,
    ended,
    found,
    join,
    left,
    play_on,
    prompted,
    resume,
    vote_out,
    welcome,
    wind_up,
)
from tests.lan.programs import until

SHORT_GAME = {"pandemic": (), "payday": ("--months", 1)}
either_way = pytest.mark.parametrize("ours", ["old", "new"])


class Mixed:
    """Laptops of two sides: `ours` founds the table, and `theirs` runs the other version."""

    def __init__(self, office, release, ours):
        self._office, self._release, self._we_are_old = office, release, ours == "old"

    def ours(self):
        return self._laptop(old=self._we_are_old)

    def theirs(self):
        return self._laptop(old=not self._we_are_old)

    def found(self, laptop, game, players, *options):
        """A table under the rules that both sides have."""
        if not self._we_are_old:
            options += ("--rules-version", 1)
        return found(laptop, game, players, *SHORT_GAME[game], *options)

    def _laptop(self, old):
        laptop = self._office.laptop()
        if old:
            laptop.source = self._release
        return laptop


def watch(laptop, table):
    return laptop.roomizi("watch", table["address"], "--wait", 60)


def verifies(laptop, program, over):
    laptop.roomizi("verify", program.record).expect(
        "verified", finished=True, head=over["head"], unsigned=[]
    )


@either_way
@pytest.mark.parametrize("game", SHORT_GAME)
def test_a_whole_game_with_a_watcher_and_a_resume(office, release, game, ours):
    mixed = Mixed(office, release, ours)
    founder, table = mixed.found(mixed.ours(), game, 3, "--bots", 1)
    # By its id, so that each side also reads the other's advertisement.
    guest = mixed.theirs().roomizi("join", table["id"], "--wait", 60, "--level", "random")
    watcher = watch(mixed.theirs(), table)
    play_on(begun(founder, guest), 6)
    watcher.expect("started", you=None)
    founder.send(chat="سلام")
    guest.expect("chat", seat=founder.seat, text="سلام")

    guest.kill()
    founder.awaits(guest.seat)
    guest = resume(guest.laptop)
    for player in (founder, guest):
        player.send(cover=True)
    over = ended(founder, guest, watcher)
    assert over["result"]["reason"] != "ended" and not over["ballots"]
    verifies(guest.laptop, founder, over)
    verifies(founder.laptop, guest, over)


def test_a_release_plays_on_undisturbed_by_suggestions(office, release):
    mixed = Mixed(office, release, "new")
    founder, table = mixed.found(mixed.ours(), "pandemic", 3)
    players = begun(founder, old := join(mixed.theirs(), table), new := join(mixed.ours(), table))
    # Nothing can be suggested until the cards are dealt.
    dealt = prompted(players)
    until(lambda: founder.head == new.head == dealt.head, "the deal to reach everyone")
    new.send(suggest=["drive chicago"])
    founder.expect("suggestion", seat=new.seat, moves=["drive chicago"])
    new.send(chat="after the suggestion")
    assert old.expect("chat")["text"] == "after the suggestion"
    play_on(players, 6)
    assert changes(wind_up(players)) == []


@either_way
def test_a_farewell_a_newcomer_and_a_vote_on_an_absent_player(office, release, ours):
    mixed = Mixed(office, release, ours)
    founder, table = mixed.found(mixed.ours(), "payday", 3)
    stayer, leaver = join(mixed.theirs(), table), join(mixed.theirs(), table)
    play_on(begun(founder, stayer, leaver), 4)
    leaver.send(farewell=True)
    left(leaver, founder, stayer)

    newcomer = join(mixed.ours(), table)
    welcome(newcomer, leaver.seat, founder, stayer)
    play_on([founder, stayer, newcomer])

    newcomer.kill()
    founder.awaits(leaver.seat)
    stayer.awaits(leaver.seat)
    vote_out(leaver, founder, stayer)
    over = wind_up([stayer, founder])
    assert changes(over) == [([leaver.seat], []), ([], [leaver.seat]), ([leaver.seat], [])]
    verifies(stayer.laptop, founder, over)


@either_way
def test_one_side_relays_for_two_of_the_other_who_cannot_reach_each_other(
    sealed_office, release, ours
):
    mixed = Mixed(sealed_office, release, ours)
    relay, table = mixed.found(mixed.ours(), "payday", 3)
    apart = [mixed.theirs(), mixed.theirs()]
    for laptop in apart:
        laptop.isolate()
    first, second = (join(laptop, table) for laptop in apart)
    players = begun(relay, first, second)
    play_on(players, 12)
    first.send(chat="over the wall")
    second.expect("chat", seat=first.seat, text="over the wall")
    assert changes(wind_up(players)) == []
