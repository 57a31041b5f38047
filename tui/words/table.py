"""Sentences about the people at a table: who they are, what they propose, and how it ended."""

from collections import Counter
from collections.abc import Iterable, Sequence

from core.flow import Result, Seat
from core.game import Level
from net.listing import Stage
from net.notices import ENDED_EARLY, Branched, Cheat, Motion, Offence, Passed, Player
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


def people(seats: Iterable[Seat], names: Names) -> str:
    return listed(names[seat] for seat in seats)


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


def waiting(seats: Sequence[Seat], names: Names) -> str:
    return _("Waiting for {people}.").format(people=people(seats, names))


def motion(motion: Motion, names: Names) -> str:
    """The question that a ballot puts."""
    sentences = []
    if motion.ends:
        sentences.append(_("End the game now, with no winner?"))
    elif motion.leaving:
        sentences.append(
            _("Go on without {people}? Bots take the empty seats.").format(
                people=people(motion.leaving, names)
            )
        )
    if motion.joining:
        sentences.append(
            _("Let {name} take the seat of {people}?").format(
                name=clean(motion.newcomer), people=people(motion.joining, names)
            )
        )
    if motion.redeals:
        sentences.append(_("Everyone's hidden cards will be shuffled and dealt again."))
    return " ".join(sentences) or _("Go on with the same players?")


def passed(ballot: Passed, names: Names) -> str:
    """What a ballot did, who left in it, and whether a draw was made again.

    Give the names as they were before it, when those who left were not yet bots.
    """
    motion = ballot.motion
    sentences = [_("A ballot passed at step {step}.").format(step=ballot.step)]
    if motion.leaving:
        sentences.append(
            ngettext(
                "{people} left the game.", "{people} left the game.", len(motion.leaving)
            ).format(people=people(motion.leaving, names))
        )
    if motion.joining:
        sentences.append(_("{name} took a seat.").format(name=clean(motion.newcomer)))
    if motion.ends:
        sentences.append(_("The players agreed to stop."))
    if motion.redeals:
        sentences.append(_("The hidden cards were shuffled and dealt again."))
    if ballot.redrawn:
        sentences.append(_("A draw was made again, because a leaver's secret was missing."))
    return " ".join(sentences)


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


def branched(split: Branched) -> str:
    if split.over:
        sentence = _("You were voted out, and the game has ended elsewhere with {people}.")
    else:
        sentence = _("You were voted out, and the game goes on elsewhere with {people}.")
    return sentence.format(people=people(split.seats, seat_names(split.players)))


def result(game: str, result: Result, names: Names) -> str:
    """How a game ended, by its rules or by a ballot."""
    if result == ENDED_EARLY:
        return _("The game was ended early, by agreement.")
    return words_for(game).result(result, names)
