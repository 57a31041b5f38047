"""Pay Day goes on when laptops drop out while cards are face down."""

from tests.lan.playing import (
    QUICK_BOTS,
    begun,
    changes,
    join,
    left,
    play_on,
    play_until,
    resume,
    start,
    vote_out,
    wind_up,
)


def test_a_resume_a_farewell_and_a_vote_in_mid_shuffle(office):
    first, *laptops = office.several(4)
    founder = first.roomizi("new", "payday", "--players", 4, "--months", 1, *QUICK_BOTS)
    table = founder.expect("table")
    crashing = {"module": "tests.lan.rogue", "before": ["crash_in_shuffle"]}
    guests = []
    for laptop, how in zip(laptops, (crashing, {}, crashing), strict=True):
        guests.append(join(laptop, table, **how))
        founder.send(admit=founder.expect("knock")["fingerprint"])
    crashed, leaver, lost = guests
    assert [program.seat for program in begun(founder, leaver, lost)] == [0, 2, 3]

    # Peers shuffle in seat order, so the deck is stuck at each crash in turn.
    assert crashed.exit_status() == 9
    leaver.send(farewell=True)
    assert leaver.exit_status() == 0
    back = resume(crashed.laptop)
    assert lost.exit_status() == 9
    vote_out(lost, founder, back)
    play_on([founder, back], 20)
    assert changes(wind_up([founder, back])) == [([2], []), ([3], [])]


def test_a_resume_a_farewell_and_a_vote_in_mid_auction(office):
    players = start(office.several(4), "payday", "--months", 12)

    def bidder():
        """Who must bid for a card that no one else has seen."""
        asked = (p for p in players if p.prompt and "withdraw" in p.prompt["moves"])
        return next((player for player in asked if player.prompt["view"]["deals"]), None)

    asked = play_until(players, bidder)
    leaver, lost, other = (player for player in players if player is not asked)
    asked.kill()
    back = resume(asked.laptop)
    again = back.expect("prompt")
    assert (again["view"], again["moves"]) == (asked.prompt["view"], asked.prompt["moves"])

    leaver.send(farewell=True)
    left(leaver, back, lost, other)
    lost.kill()
    vote_out(lost, back, other)
    play_on([back, other], 20)
    farewell, vote, _ = wind_up([back, other])["ballots"]
    assert (farewell["redeals"], vote["redeals"]) == (False, True)
