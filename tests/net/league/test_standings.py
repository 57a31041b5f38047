"""What a set of games adds up to."""

from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from net.league import ratings
from net.league.counting import Unrated
from net.league.standings import League
from tests.net.league.kit import made_up, person

NAMES = ["sara", "reza", "nima", "lale", "omid"]
orders = st.lists(st.sampled_from(NAMES), min_size=2, max_size=4, unique=True)


def league(*games, you="sara", hidden=()):
    return League(games, person(you), [person(name) for name in hidden])


def table(league):
    return [(r.name, r.rating, len(r.games), r.wins) for r in league.rankings.get("payday", ())]


def counted(league):
    return {league.people.names[each] for each in league.people.counted}


@example(
    {("sara", "nima"): 18, ("nima", "sara"): 323, ("reza", "lale"): 23, ("lale", "reza"): 2349}
)
@given(st.dictionaries(st.tuples(*[st.sampled_from(NAMES)] * 2), st.integers(0, 3000)))
def test_at_the_fitted_ratings_everyone_has_won_as_often_as_expected(results):
    wins = {(person(a), person(b)): n for (a, b), n in results.items() if a != b}
    strength = {who: 10 ** ((rating - 1500) / 400) for who, rating in ratings.fit(wins).items()}
    surprise = Counter({who: 1 - 2 * own / (own + 1) for who, own in strength.items()})
    for (winner, loser), count in wins.items():
        unexpected = count * strength[loser] / (strength[winner] + strength[loser])
        surprise[winner] += unexpected
        surprise[loser] -= unexpected
    assert all(abs(each) < 1e-6 for each in surprise.values())


def test_three_wins_in_four_are_worth_191_points_and_one_game_is_provisional():
    fitted = ratings.fit({(person("a"), person("b")): 3000, (person("b"), person("a")): 1000})
    assert fitted[person("a")] == pytest.approx(1500 + 191 / 2, abs=0.5)
    one = league(made_up(1, "sara", "reza"))
    assert table(one) == [("sara", 1592, 1, 1), ("reza", 1408, 1, 0)]
    assert one.rankings["payday"][0].provisional
    five = league(*(made_up(n, "sara=reza") for n in range(5)))
    assert {(r.rating, r.wins, r.provisional) for r in five.rankings["payday"]} == {
        (1500, 5, False)
    }


@settings(max_examples=40)
@given(st.lists(orders, max_size=25), st.randoms())
def test_neither_the_order_nor_the_dates_nor_copies_change_the_standings(results, random):
    games = [made_up(n, *order) for n, order in enumerate(results)]
    others = [replace(game, date=random.randrange(99)) for game in games + games[:3]]
    random.shuffle(others)
    assert table(league(*games)) == table(league(*others))


def test_a_person_counts_who_is_a_colleague_or_has_played_two_who_count():
    games = [made_up(1, "sara", "reza"), made_up(2, "sara", "nima"), made_up(3, "lale", "reza")]
    assert counted(league(*games, made_up(4, "lale", "reza"))) == {"sara", "reza", "nima"}
    games += [made_up(4, "lale", "nima"), made_up(5, "omid", "lale", "reza")]
    assert counted(league(*games)) == set(NAMES)
    assert league(*games).people.colleagues == {person("reza"), person("nima")}
    assert counted(league(*games, hidden=["nima"])) == {"sara", "reza"}


def test_someone_who_makes_a_hundred_keys_and_beats_them_all_gains_nothing():
    honest = [made_up(0, "sara", "mallory")]
    staged = [made_up(n, "mallory", f"key {n}", f"key {n + 1}") for n in range(1, 101)]
    teams = [made_up(n + 200, "mallory", f"key {n}", won=True) for n in range(100)]
    found = league(*honest, *staged, *teams)
    assert table(found) == table(league(*honest)) and not found.teams
    assert found.unrated(staged[0]) is Unrated.NOT_COUNTED


def test_people_seated_after_one_was_voted_out_are_not_ones_colleagues():
    game = made_up(1, "mallory", "puppet", "sara", intact=False, pairs=())
    *others, sara = game.summary.entrants
    summary = replace(game.summary, entrants=(*others, replace(sara, stayed=False)))
    assert not league(replace(game, summary=summary)).people.colleagues


def test_endings_that_differ_cancel_and_endings_that_agree_count_once():
    won = made_up(1, "sara", "reza", table="split")
    again, lost = (
        made_up(2, "sara", "reza", table="split"),
        made_up(3, "reza", "sara", table="split"),
    )
    assert table(league(won, again)) == table(league(won))
    assert table(league(won, again, lost)) == []
    assert league(won, lost).unrated(won) is Unrated.ANOTHER_ENDING


def test_two_losers_cannot_cancel_a_win_by_playing_on_without_the_winner():
    true = made_up(1, "sara", "reza", "nima", table="split")
    staged = made_up(2, "nima", "reza", table="split")
    assert table(league(true, staged))[0][::2] == ("sara", 1)


def test_a_key_that_two_people_claim_loses_for_both_and_wins_for_neither():
    known = [made_up(1, "sara=reza"), made_up(2, "sara=nima")]
    both = (person("nima"), person("reza"))
    lost = replace(made_up(3, "sara", "reza"), people=((person("sara"),), both))
    won = replace(made_up(3, "reza", "sara"), people=(both, (person("sara"),)))
    records = league(*known, lost).head_to_head("payday", person("sara"))
    assert [records[each].wins for each in both] == [1, 1]
    assert league(*known, won).unrated(won) is not None


def test_head_to_head_records_have_their_games():
    games = [
        made_up(1, "sara", "reza", "nima"),
        made_up(2, "reza", "sara"),
        made_up(3, "sara=reza"),
    ]
    records = league(*games).head_to_head("payday", person("sara"))
    reza, nima = records[person("reza")], records[person("nima")]
    assert (reza.wins, reza.ties, reza.losses, reza.games) == (1, 1, 1, games[::-1])
    assert (nima.wins, nima.ties, nima.losses, nima.games) == (1, 0, 0, games[:1])


def test_the_team_board_has_a_row_for_each_line_up_and_difficulty():
    def game(number, *people, won, epidemics=4, **more):
        difficulty = (("epidemics", epidemics),)
        return made_up(number, *people, game="pandemic", won=won, difficulty=difficulty, **more)

    found = league(
        game(1, "sara", "reza", won=True),
        game(2, "reza", "sara", won=False),
        game(3, "sara", "reza", won=True, epidemics=6),
        game(4, "sara", "reza", "(old)", won=False),
        game(5, "sara", "reza", won=True, intact=False),
        game(6, "sara", "reza", won=True, redrawn=True),
        game(7, "sara", "(old)", won=True),
    )
    assert [(t.difficulty[0][1], t.names, len(t.games), t.wins) for t in found.teams] == [
        (4, ("reza", "sara"), 2, 1),
        (4, ("reza", "sara", "(old)"), 1, 0),
        (6, ("reza", "sara"), 1, 1),
    ]
    assert not found.rankings


@pytest.mark.parametrize(
    ("people", "more", "why"),
    [
        (["sara", "reza"], {}, None),
        (["sara", "reza", "(old)"], {}, None),
        (["sara"], {}, Unrated.ALONE),
        (["sara", "reza"], {"ended_early": True, "pairs": ()}, Unrated.ENDED_EARLY),
        (["sara", "reza"], {"redrawn": True, "pairs": ()}, Unrated.REDRAWN),
        (["sara", "reza"], {"intact": False, "pairs": ()}, Unrated.ABSENCE),
        (["sara", "reza"], {"intact": False, "won": True}, Unrated.ABSENCE),
        (["sara", "(old)"], {}, Unrated.NOT_INTRODUCED),
        (["sara", "sara"], {}, Unrated.SAME_PERSON),
    ],
)
def test_a_game_that_does_not_count_says_why(people, more, why):
    game = made_up(1, *people, you="sara", **more)
    assert league(game).unrated(game) is why
