"""Several pawns on one laptop, and suggestions, as a script sees them."""

from tests.lan.playing import harmless
from tests.tui.cli.promises import check_fields


def prompted_seats(laptop, count):
    """Plays on until so many different seats have been asked."""
    seats = set()
    for _ in range(100):
        prompt = laptop.next("prompt")
        seats.add(prompt["seat"])
        laptop.send(
            move="end" if "end" in prompt["moves"] else harmless(prompt), turn=prompt["turn"]
        )
        if len(seats) == count:
            break
    return seats


def test_each_pawn_is_prompted_and_all_come_back_with_a_resume(laptop):
    ada = laptop("Ada", "new", "pandemic", "--seats", 2, "--bots", 1, "--level", "random")
    seats = ada.next("started")["seats"]
    own = {seat for seat, player in enumerate(seats) if not player["bot"]}
    assert (len(seats), len(own)) == (3, 2)
    assert prompted_seats(ada, 2) == own
    ada.next("prompt")
    ada.process.stdin.close()
    assert ada.wait() == 0

    ada = laptop("Ada", "resume", "--level", "random")
    assert prompted_seats(ada, 2) == own
    ada.send(end=True)
    assert (ada.next("over")["result"]["reason"], ada.wait()) == ("ended", 0)


def test_a_suggestion_reaches_players_and_watchers_unless_it_is_illegal(laptop):
    ada = laptop("Ada", "new", "pandemic", "--open", "--rules", "classic")
    address = ada.next("table")["address"]
    bo, cy = laptop("Bo", "join", address), laptop("Cy", "watch", address)
    for each in (ada, bo, cy):
        next(
            line for line in each if any(e["type"] == "turn-began" for e in line.get("events", ()))
        )

    bo.send(suggest=["drive tokyo"])
    assert bo.next("error")["reason"] == "not_linked"
    for moves in (["drive chicago", "drive montreal"], []):
        bo.send(suggest=moves)
        for each in (ada, cy):
            line = each.next("suggestion")
            assert (line["seat"], line["moves"]) == (bo.last("started")["you"], moves)
    check_fields(ada.lines)
