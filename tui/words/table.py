"""Sentences about a table: who is at it, what is free, who cheated, and how it ended."""

from collections import Counter
from collections.abc import Iterable, Sequence

from core.flow import Result, Seat
from core.game import Level
from net import limits
from net.listing import Listing, Stage
from net.notices import ENDED_EARLY, Cheat, Offence, Player
from tui.text import _, clean, fold, listed, ngettext, pgettext
from tui.words.game import Names, words_for


def seat_names(players: Sequence[Player]) -> tuple[str, ...]:
    """What to call each seat. Bots are labelled, and namesakes are numbered."""
    names = [_seat_name(seat, player) for seat, player in enumerate(players)]
    uses = Counter(map(fold, names))
    return tuple(
        name
        if uses[fold(name)] == 1
        else pgettext("one of two namesakes", "{name} {seat}").format(name=name, seat=seat + 1)
        for seat, name in enumerate(names)
    )


def _seat_name(seat: Seat, player: Player) -> str:
    name = clean(player.name).strip()
    if name:
        return _("{name} (bot)").format(name=name) if player.bot else name
    return (_("Bot {seat}") if player.bot else _("Player {seat}")).format(seat=seat + 1)


def short(name: str) -> str:
    """Without a label that follows it in brackets, as in "Kim (bot)"."""
    return clean(name).partition(" (")[0]


def short_names(names: Names) -> Names:
    """For sentences that name people again and again, unless that would confuse two of them."""
    brief = tuple(map(short, names))
    return brief if len(set(map(fold, brief))) == len(names) else names


def people(seats: Iterable[Seat], names: Names) -> str:
    return listed(names[seat] for seat in seats)


def without_bots(seats: tuple[Seat, ...], players: Sequence[Player]) -> tuple[Seat, ...]:
    """A laptop's bots come and go with it, and need no mention unless there is no one else."""
    return tuple(seat for seat in seats if not players[seat].bot) or seats


def level(level: Level) -> str:
    match level:
        case Level.RANDOM:
            return pgettext("bot level", "random")
        case Level.EASY:
            return pgettext("bot level", "easy")
        case Level.NORMAL:
            return pgettext("bot level", "normal")
        case Level.HARD:
            return pgettext("bot level", "hard")


def stage(stage: Stage) -> str:
    match stage:
        case Stage.GATHERING:
            return pgettext("table", "waiting for players")
        case Stage.PLAYING:
            return pgettext("table", "playing")
        case Stage.OVER:
            return pgettext("table", "finished")


def default_title(founder: str) -> str:
    title = clean(_("{name}'s table").format(name=founder))
    return title if len(title) <= limits.NAME_CHARACTERS else founder


def seats_free(count: int) -> str:
    return ngettext("{count} seat free", "{count} seats free", count).format(count=count)


def vacancy(listing: Listing) -> str:
    gathering = listing.stage is Stage.GATHERING
    return seats_free(listing.vacancies) if gathering else stage(listing.stage)


def waiting(seats: Sequence[Seat], names: Names) -> str:
    return _("Waiting for {people}.").format(people=people(seats, names))


def cheat(cheat: Cheat, players: Sequence[Player]) -> str:
    """It goes by the cheat's own name, since the seat may have changed hands."""
    as_it_was = list(players)
    for seat in cheat.seats:
        as_it_was[seat] = Player(cheat.name, False, cheat.fingerprint)
    culprit = people(cheat.seats, seat_names(as_it_was)) or cheat.fingerprint
    match cheat.offence:
        case Offence.EQUIVOCATION:
            sentence = _("The laptop of {people} cheated: it signed two versions of one step.")
        case Offence.DOUBLE_VOTE:
            sentence = _("The laptop of {people} cheated: it voted both yes and no.")
        case Offence.OUT_OF_TURN:
            sentence = _("The laptop of {people} cheated: it acted out of turn.")
        case Offence.ILLEGAL_MOVE:
            sentence = _("The laptop of {people} cheated: it signed an illegal move.")
        case Offence.WRONG_REVEAL:
            sentence = _("The laptop of {people} cheated: it changed its secret for a draw.")
        case Offence.BAD_PROOF:
            sentence = _("The laptop of {people} cheated: it gave a false proof about cards.")
    return sentence.format(people=culprit)


def result(game: str, result: Result, names: Names) -> str:
    """How a game ended, by its rules or by a ballot."""
    if result == ENDED_EARLY:
        return _("The game was ended early, by a ballot.")
    return words_for(game).result(result, names)
