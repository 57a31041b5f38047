"""Sentences about past games and the league, for the screen and the command line alike."""

import time
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from net import keys
from net.league.counting import Unrated
from net.league.introductions import Person
from net.league.past import PastGame
from net.league.people import People
from net.league.standings import League, Rank, Team
from net.notices import Player
from net.trouble import Trouble, Why
from tui.text import _, clean, fold, isolate, listed, ngettext, parts, pgettext, verbatim
from tui.words import explain, table
from tui.words.game import words_for

_fold = lru_cache(maxsize=4096)(fold)


def day(game: PastGame) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(game.date))


def day_and_time(game: PastGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.date))


def title(game: PastGame) -> str:
    return words_for(game.summary.terms.game).title()


def setup(game: PastGame) -> str:
    summary = game.summary
    return words_for(summary.terms.game).setup(len(summary.names), dict(summary.terms.options))


def players(game: PastGame) -> list[Player]:
    """Each seat as at the end. One that a bot took over keeps the name that it began with."""
    seats = [Player(name, True, "") for name in game.summary.names]
    for entrant in game.summary.entrants:
        if entrant.stayed:
            seats[entrant.seat] = Player(entrant.name, False, "")
    return seats


def seat_names(game: PastGame) -> tuple[str, ...]:
    return words_for(game.summary.terms.game).names(players(game))


def outcome(game: PastGame) -> str:
    """In a few words."""
    summary = game.summary
    if summary.ended_early:
        return _("Ended early")
    if summary.cooperative:
        return _("Team won") if summary.winners else _("Team lost")
    if game.won:
        return _("You won")
    names = seat_names(game)
    winners = listed(names[seat] for seat in summary.winners)
    return ngettext("{people} won", "{people} won", len(summary.winners)).format(
        people=isolate(winners)
    )


def result(game: PastGame) -> str:
    """Everyone's score, or else who played and how it ended."""
    summary, names = game.summary, seat_names(game)
    wording = words_for(summary.terms.game)
    if summary.ended_early or not summary.scores:
        return parts(listed(names), table.result(summary.terms.game, summary.result, names))
    placed = sorted(zip(summary.scores, names, strict=True), key=lambda pair: -pair[0])
    return parts(*(f"{isolate(name)} {isolate(wording.amount(score))}" for score, name in placed))


def whether_it_counts(league: League, game: PastGame) -> str:
    """And if it does not, why."""
    why = league.unrated(game)
    if why is None:
        return _("On the team board.") if game.summary.cooperative else _("Rated.")
    cooperative = game.summary.cooperative
    sentence = _("Not on the team board: {reason}") if cooperative else _("Not rated: {reason}")
    if game.own and game.you is None and not any(game.people):
        return sentence.format(reason=_("you only watched."))
    return sentence.format(reason=_reason(why))


def _reason(why: Unrated) -> str:
    match why:
        case Unrated.ALONE:
            return _("only one laptop played.")
        case Unrated.ENDED_EARLY:
            return _("the game was ended early.")
        case Unrated.REDRAWN:
            return _("a draw was made again.")
        case Unrated.ABSENCE:
            return _("someone was not there from start to end.")
        case Unrated.NOT_INTRODUCED:
            return _("a laptop had no personal key, as with Roomizi 1.0.0.")
        case Unrated.SAME_PERSON:
            return _("both laptops had the same personal key.")
        case Unrated.NOT_COUNTED:
            return _("a player is hidden, or not yet known well enough.")
        case Unrated.ANOTHER_ENDING:
            return _("this table has another ending.")


def names_of(people: People) -> dict[Person, str]:
    """What to call each person who is counted or hidden. Namesakes get their codes."""
    shown = people.names.keys() & (people.counted | people.hidden)
    names = {person: clean(people.names[person]).strip() for person in shown}
    uses = Counter(map(_fold, names.values()))
    return {
        person: name if name and uses[_fold(name)] == 1 else f"{isolate(name)} {code(person)}"
        for person, name in names.items()
    }


def code(person: Person) -> str:
    return isolate(verbatim(keys.fingerprint(person)))


def rating(rank: Rank) -> str:
    if rank.provisional:
        return pgettext("a provisional rating", "{rating}?").format(rating=rank.rating)
    return str(rank.rating)


def provisional() -> str:
    return _("A rating with a question mark rests on fewer than five games.")


def won_of(wins: int, games: int) -> str:
    return _("won {wins} of {games}").format(wins=wins, games=games)


def line_up(team: Team, names: dict[Person, str]) -> str:
    guests = team.names[len(team.people) :]
    return listed([*sorted(names[person] for person in team.people), *map(clean, guests)])


def checking(count: int) -> str:
    return ngettext("Checking {count} record…", "Checking {count} records…", count).format(
        count=count
    )


def unsound(paths: Iterable[object]) -> Iterable[str]:
    for path in paths:
        yield _("This record does not verify, and is left out: {path}").format(path=path)


def key_trouble(trouble: Trouble) -> str:
    if trouble.reason is not Why.KEYS_DAMAGED:
        return explain(trouble)
    return _(
        "Your personal key is damaged, so your games are not rated. "
        "Put back a copy, or delete it to start afresh: {path}"
    ).format(path=trouble.details["path"])


def no_league() -> str:
    return _("Nothing counts yet. Finish a game with someone on another laptop.")
