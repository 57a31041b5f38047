"""Five laptops that only ever meet in twos and threes, and a sixth with release 1.0.0."""

import shutil

from core.catalogue import GAMES
from net.league.store import checker
from net.league.store.archive import Archive
from tests.lan.playing import begun, finish, found, join, start, wind_up
from tests.lan.programs import until

MONTH = ("--months", 1, "--rules-version", 1)


def heads_at(laptop):
    archive = Archive(laptop.home / "games", laptop.home / "league", GAMES)
    return {head.hex() for head in checker.glance(archive, None, ()).by_head}


def lines_of(*programs):
    assert [program.exit_status() for program in programs] == [0] * len(programs)
    return [program.lines for program in programs]


def test_five_laptops_come_to_one_league_whatever_the_order_of_their_meetings(office, release):
    five = sara, reza, nima, lale, omid = [
        office.laptop(name) for name in ("Sara", "Reza", "Nima", "Lale", "Omid")
    ]
    old = office.laptop("Old")
    old.source = release

    founder, table = found(sara, "pandemic", 2, "--private")
    private = finish(begun(founder, join(reza, table)))["head"]
    played = {laptop: set() for laptop in [*five, old]}
    for people, *game in [
        ([sara, reza, nima], "payday", *MONTH),
        ([nima, lale, omid], "pandemic"),
        ([lale, sara, old], "payday", *MONTH),
    ]:
        head = finish(start(people, *game))["head"]
        for laptop in people:
            played[laptop].add(head)
    for laptop in five:
        shutil.copytree(laptop.home, laptop.home.with_suffix(".before"))

    leagues = []
    for meetings in (
        [(omid, lale, nima), (nima, sara, reza)],
        [(sara, nima), (reza, sara), (lale, omid, reza)],
    ):
        known = dict(played)
        for people in meetings:
            players, pooled = start(people), set().union(*map(known.get, people))
            until(lambda: all(pooled <= heads_at(x) for x in people), "the exchange")  # noqa: B023
            wind_up(players)
            known |= dict.fromkeys(people, pooled)
        leagues += lines_of(*(laptop.roomizi("league") for laptop in five))
        assert [private in heads_at(laptop) for laptop in five] == [True, True, False, False, False]
        for laptop in five:
            shutil.rmtree(laptop.home)
            shutil.copytree(laptop.home.with_suffix(".before"), laptop.home)

    standings, *others = (
        [line | {"you": None} for line in lines if line.get("people") != ["Reza", "Sara"]]
        for lines in leagues
    )
    assert others == [standings] * 9
    *ranks, team = standings
    games = {line["name"]: line["games"] for line in ranks}
    assert games == {"Sara": 2, "Reza": 1, "Nima": 1, "Lale": 1}
    assert (team["people"], team["games"]) == (["Lale", "Nima", "Omid"], 1)
    assert not (old.home / "league").exists()
