"""A modified program at the table."""

import pytest

from tests.lan.playing import begun, changes, found, join, left, play_until, vote_out, wind_up


def with_rogue(office, trick):
    first, second, third = office.several(3)
    founder, table = found(first, "pandemic", 3)
    rogue = join(third, table, module="tests.lan.rogue", before=[trick])
    honest = [founder, join(second, table)]
    begun(rogue, *honest)
    return honest, rogue


@pytest.mark.parametrize(
    ("trick", "offence"),
    [
        ("equivocate", "equivocation"),
        ("move_illegally", "illegal_move"),
        ("reveal_wrongly", "wrong_reveal"),
    ],
)
def test_a_cheat_is_named_to_everyone_and_the_rest_go_on(office, trick, offence):
    honest, rogue = with_rogue(office, trick)
    play_until([*honest, rogue], lambda: any(player.all("cheat") for player in honest))
    seat = honest[0].last("started")["seats"][rogue.seat]
    named = {"seats": [rogue.seat], "reason": offence}
    named |= {"name": seat["name"], "fingerprint": seat["fingerprint"]}
    for player in honest:
        player.expect("cheat", **named)
    left(rogue, *honest)
    wind_up(honest, cheats=1)
    honest[1].laptop.roomizi("verify", honest[1].record).expect("verified", cheats=[named])


def test_a_withheld_reveal_is_named_and_the_draw_is_made_again(office):
    honest, rogue = with_rogue(office, "withhold")
    play_until([*honest, rogue], lambda: honest[0].last("waiting").get("seats"))
    for player in honest:
        player.awaits(rogue.seat)
    vote_out(rogue, *honest)
    honest[1].expect("ballot", joining=[rogue.seat])
    honest[1].send(vote=False)
    over = wind_up(honest)
    assert changes(over) == [([rogue.seat], [])]
    assert over["ballots"][0]["redrawn"]
    honest[1].laptop.roomizi("verify", honest[1].record).expect("verified", ballots=over["ballots"])
