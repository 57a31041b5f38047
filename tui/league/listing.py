"""`history` and `league`: the same lists as on the screen, as sentences or JSON lines."""

from itertools import groupby

from core.game import Json
from net.league.past import PastGame
from net.league.standings import League, Rank, Team
from net.league.store import checker
from net.league.store.archive import Archive
from tui.cli import lines
from tui.cli.call import Call
from tui.league import home, words
from tui.league.search import Search
from tui.text import _, clean, listed, parts
from tui.words.game import words_for


def history(call: Call, typed: str | None) -> None:
    archive = home.archive()
    league = _read(call, archive)
    own = [game for game in league.games if game.own]
    found = Search(own).find(typed or "")
    for game in found:
        if call.json:
            call.output.line(_game(game, league, archive))
        else:
            people = listed(words.seat_names(game))
            what = words.title(game), words.setup(game), people, words.outcome(game)
            call.output.say(parts(words.day_and_time(game), *what))
    if not found:
        call.output.say(_("Nothing matches.") if own else _("You have not finished a game yet."))


def league(call: Call) -> None:
    found, output = _read(call, home.archive()), call.output
    names = words.names_of(found.people)
    for game, ranks in found.rankings.items():
        output.say(words_for(game).title())
        for place, rank in enumerate(ranks, 1):
            record = words.won_of(rank.wins, len(rank.games))
            sentence = parts(names[rank.person], words.rating(rank), record)
            output.tell(_standing(game, rank, found), f"{place:>3}. {sentence}")
        if any(rank.provisional for rank in ranks):
            output.say(words.provisional())
    for _board, group in groupby(found.teams, lambda team: (team.game, team.difficulty)):
        teams = list(group)
        output.say(parts(words.title(teams[0].games[0]), words.setup(teams[0].games[0])))
        for team in teams:
            record = words.won_of(team.wins, len(team.games))
            output.tell(_team(team), "     " + parts(words.line_up(team, names), record))
    if not (found.rankings or found.teams):
        output.say(words.no_league())


def _read(call: Call, archive: Archive) -> League:
    (you, trouble), hidden = home.you(), home.hidden(call.settings)
    if trouble:
        call.output.remark(words.key_trouble(trouble))
    reading = checker.read(archive, you, hidden)
    if reading.backlog:
        try:
            for left in checker.catch_up(archive, you, hidden):
                call.output.progress(words.checking(left))
        finally:
            call.output.progress("")
        reading = checker.read(archive, you, hidden)
    for sentence in words.unsound(reading.unsound):
        call.output.remark(sentence)
    return reading.league


def _game(game: PastGame, league: League, archive: Archive) -> Json:
    summary, why = game.summary, league.unrated(game)
    seats = zip(words.players(game), words.seat_names(game), strict=True)
    return {
        "type": "game",
        "id": summary.id.hex(),
        "game": summary.terms.game,
        "options": dict(summary.terms.options),
        "players": [clean(player.name or called) for player, called in seats],
        "you": game.seat,
        "result": lines.result(summary.result),
        "rated": why is None and not summary.cooperative,
        "record": str(archive.path(game)),
        "title": clean(summary.terms.title),
        "head": summary.head.hex(),
        "rules_version": summary.terms.rules_version,
        "scores": summary.scores,
        "date": game.date,
        "unrated": why,
    }


def _standing(game: str, rank: Rank, league: League) -> Json:
    return {
        "type": "standing",
        "game": game,
        "person": rank.fingerprint,
        "name": clean(rank.name),
        "games": len(rank.games),
        "wins": rank.wins,
        "rating": rank.rating,
        "provisional": rank.provisional,
        "you": rank.person == league.people.you,
    }


def _team(team: Team) -> Json:
    return {
        "type": "team",
        "game": team.game,
        "options": dict(team.difficulty),
        "people": [clean(name) for name in team.names],
        "games": len(team.games),
        "wins": team.wins,
    }
