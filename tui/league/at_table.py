"""What the league has to say at a table: of a knock, of the people waiting, and of the result."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Final

from net.league.introductions import Person
from net.league.ratings import START
from net.league.sharing.meeting import Meeting, Membership
from net.league.sharing.messages import EXTRA
from net.league.standings import League
from net.notices import Plan
from net.session import Session
from tui.games import GAMES
from tui.league import home, words
from tui.settings import Settings
from tui.text import _, clean, fold, isolate, parts

_LINGER_SECONDS: Final = 10
"""Bots can finish a game before there is an idle moment, and then no ending keeps them there."""


def membership(
    settings: Callable[[], Settings], *, colleagues: bool = False, headless: bool = False
) -> Membership:
    """For `Setup.extensions`."""
    return Membership(
        home.archive(),
        home.key_file(),
        shares=lambda: settings().sharing,
        hidden=lambda: home.hidden(settings()),
        admits_colleagues=colleagues,
        linger=_LINGER_SECONDS if headless else 0,
    )


def meeting_of(session: Session) -> Meeting | None:
    meeting = session.attachments.get(EXTRA)
    return meeting if isinstance(meeting, Meeting) else None


def _colleague(session: Session, fingerprint: str) -> str | None:
    """The name that they last played under."""
    meeting = meeting_of(session)
    if meeting is None or meeting.league is None:
        return None
    people, person = meeting.league.people, meeting.person_with(fingerprint)
    return people.names[person] if person in people.colleagues else None


def is_colleague(session: Session, fingerprint: str) -> bool:
    return _colleague(session, fingerprint) is not None


def has_colleagues_name(session: Session, name: str, fingerprint: str) -> bool:
    """Whether someone goes by the name of a colleague whom they are not."""
    meeting = meeting_of(session)
    if meeting is None or meeting.league is None:
        return False
    people, person = meeting.league.people, meeting.person_with(fingerprint)
    namesakes = {each for each in people.colleagues if fold(people.names[each]) == fold(name)}
    return bool(namesakes) and person not in {*namesakes, people.you}


def about_newcomer(session: Session, name: str, fingerprint: str) -> str:
    """What to tell whoever must let them in, if there is anything."""
    known_as = _colleague(session, fingerprint)
    if known_as is None:
        warning = _("This is not the key of the {name} whom you have played with.")
        is_namesake = has_colleagues_name(session, name, fingerprint)
        return warning.format(name=clean(name)) if is_namesake else ""
    if fold(known_as) == fold(name):
        return "✓ " + _("A colleague: you have played together before.")
    return "✓ " + _("A colleague, who last played as {name}.").format(name=clean(known_as))


def cost_of_leaving(session: Session) -> str:
    """For the question on leaving, if a farewell would be a loss."""
    meeting = meeting_of(session)
    if meeting is None or GAMES[session.game].cooperative or not session.history:
        return ""
    seated = {player.fingerprint for player in session.snapshot.players if not player.bot}
    openers = seated & {player.fingerprint for player in session.history[0].players}
    people = set(map(meeting.person_with, openers)) - {None}
    if session.fingerprint in openers and meeting.you in people and len(people) > 1:
        return _("In the league that is a loss, even if you come back.")
    return ""


def standing_between(session: Session, plan: Plan) -> str:
    """How the people who are waiting stand against each other, or have done together."""
    meeting = meeting_of(session)
    if meeting is None or meeting.league is None:
        return ""
    found = (meeting.person_with(p.fingerprint) for p in session.snapshot.players if not p.bot)
    people = list(dict.fromkeys(filter(None, found)))
    if len(people) < 2:
        return ""
    if GAMES[plan.game].cooperative:
        return _together(meeting.league, plan, people)
    return parts(*_against(meeting.league, plan.game, people)) or _("No rated game yet.")


def _together(league: League, plan: Plan, people: Sequence[Person]) -> str:
    teams = [t for t in league.teams if t.game == plan.game and set(t.people) == set(people)]
    if not teams:
        return _("This is a new team.")
    teams.sort(key=lambda team: not set(team.difficulty) <= set(plan.options.items()))
    records = (f"{words.setup(t.games[0])}: {words.won_of(t.wins, len(t.games))}" for t in teams)
    return parts(*records)


def _against(league: League, game: str, people: Sequence[Person]) -> Iterator[str]:
    names = {person: isolate(name) for person, name in words.names_of(league.people).items()}
    records = {person: league.head_to_head(game, person) for person in people[:-1]}
    for one, other in combinations(people, 2):
        if record := records[one].get(other):
            ahead, behind = (one, other) if record.wins >= record.losses else (other, one)
            more, fewer = max(record.wins, record.losses), min(record.wins, record.losses)
            if more == fewer:
                sentence = _("{name} and {other} are level at {more}")
            else:
                sentence = _("{name} leads {other} by {more} to {fewer}")
            yield sentence.format(name=names[ahead], other=names[behind], more=more, fewer=fewer)


def rating_of(session: Session, fingerprint: str) -> str:
    meeting = meeting_of(session)
    person = meeting.person_with(fingerprint) if meeting else None
    rank = meeting and meeting.league and person and meeting.league.rank(session.game, person)
    return _("rated {rating}").format(rating=words.rating(rank)) if rank else ""


def what_changed(session: Session) -> str:
    """Once the finished game has been checked: its effect on the league, or why it has none."""
    meeting, finished = meeting_of(session), session.snapshot.finished
    if meeting is None or finished is None:
        return ""
    if meeting.trouble:
        return words.key_trouble(meeting.trouble)
    league, before = meeting.league, meeting.before
    if league is None or before is None or (game := league.by_head.get(finished.head)) is None:
        return ""
    if league.unrated(game):
        return words.whether_it_counts(league, game)
    if game.summary.cooperative:
        team = next(team for team in league.teams if game in team.games)
        sentence = _("Team board: together you have won {wins} of {games} at this level.")
        return sentence.format(wins=team.wins, games=len(team.games))
    changes, names = [], words.names_of(league.people)
    for rank in league.rankings[session.game]:
        if any(each is game for each in rank.games):
            old = before.rank(session.game, rank.person)
            change = isolate(f"({rank.rating - (old.rating if old else START):+})")
            changes.append(f"{isolate(names[rank.person])} {isolate(words.rating(rank))} {change}")
    # As a field, the list would be isolated, and run from the left in any language.
    return _("Ratings:") + f" {parts(*changes)}"
