"""What a table needs of its players besides moves: votes, admissions, and patience."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from core.flow import Seat, Shuffle
from net.notices import Branched, Knock, Motion, Player
from net.session import Session
from tui.app.widgets.menu import Item, Menu, confirm
from tui.text import _, clean
from tui.words import table
from tui.words.game import Names


@dataclass(frozen=True, slots=True)
class Matter:
    about: Hashable
    """The same for as long as the matter stands."""
    sentence: str
    action: str = ""
    """A word or two for what `question` offers."""
    question: Callable[[], Menu[Any]] | None = None
    urgent: bool = False
    """Whether the question opens by itself."""


def matters(session: Session, names: Names) -> Iterator[Matter]:
    """The most pressing first."""
    now = session.snapshot
    seated = now.you is not None
    if now.branched:
        rejoin = partial(_rejoin, session, now.branched)
        yield Matter(now.branched, table.branched(now.branched), _("Rejoin"), rejoin, urgent=True)
    if now.motion:
        sentence = _question(now.motion, now.players, names)
        yield Matter(
            now.motion,
            sentence,
            _("Vote"),
            partial(_vote, session, now.motion, sentence),
            urgent=True,
        )
    yield from knocks(session)
    if now.supported and not seated:
        sentence = _("You have asked for a seat, and the players are voting.")
        title = _("Stop asking for a seat?")
        withdraw = partial(confirm, title, sentence, _("Stop asking"), session.withdraw)
        yield Matter("seat", sentence, _("Stop asking"), withdraw)
    elif now.supported:
        sentence = _("You said yes, and the others are voting: {question}").format(
            question=_question(now.supported, now.players, names)
        )
        withdraw = partial(
            confirm, _("Take back your yes?"), sentence, _("Take it back"), session.withdraw
        )
        yield Matter(("supported", now.supported), sentence, _("Take back"), withdraw)
    for cheat in now.cheats:
        yield Matter(cheat, table.cheat(cheat, now.players))
    if not now.connected:
        yield Matter("lost", _("The table is out of reach. Trying again…"))
    if now.waiting:
        note = _("They can come back at any time, and the table will wait as long as you like.")
        question = partial(go_on_without, session, now.waiting, names, note)
        ours = seated and now.you not in now.waiting
        sentence = table.waiting(_people(now.waiting, now.players), names)
        yield Matter(now.waiting, sentence, _("Go on without them"), question if ours else None)


def knocks(session: Session) -> Iterator[Matter]:
    for knock in session.snapshot.knocks:
        sentence = _("{name} asks to watch.") if knock.watcher else _("{name} asks to join.")
        sentence = sentence.format(name=clean(knock.name))
        question = partial(_admission, session, knock, sentence)
        yield Matter(knock, sentence, _("Answer"), question, urgent=True)


def _people(seats: tuple[Seat, ...], players: Sequence[Player]) -> tuple[Seat, ...]:
    """A laptop's bots come and go with it, and need no mention."""
    return tuple(seat for seat in seats if not players[seat].bot) or seats


def _question(motion: Motion, players: Sequence[Player], names: Names) -> str:
    if not motion.returns or motion.leaving:
        return table.motion(replace(motion, leaving=_people(motion.leaving, players)), names)
    sentence = _("Let {name} back in?").format(name=clean(motion.newcomer))
    redeal = _("Everyone's hidden cards will be shuffled and dealt again.")
    return f"{sentence} {redeal}" if motion.redeals else sentence


def _admission(session: Session, knock: Knock, sentence: str) -> Menu[bool]:
    note = _("Their screen should show the code {fingerprint}.")
    return Menu(
        sentence,
        [Item(True, _("Let them in"), key="y"), Item(False, _("Turn them away"), key="n")],
        lambda welcome: session.admit(knock.fingerprint, welcome),
        note=note.format(fingerprint=knock.fingerprint),
    )


def go_on_without(session: Session, seats: tuple[Seat, ...], names: Names, why: str) -> Menu[bool]:
    people = _people(seats, session.snapshot.players)
    title = _("Go on without {people}?").format(people=table.people(people, names))
    if any(isinstance(moment.state.awaiting(), Shuffle) for moment in session.history):
        effect = _("If the others agree, a bot takes over. Any hidden cards may be dealt again.")
    else:
        effect = _("If the others agree, a bot takes over.")
    return confirm(title, f"{why}\n{effect}", _("Propose it"), lambda: session.drop(seats))


def _vote(session: Session, motion: Motion, question: str) -> Menu[bool]:
    answers = [Item(True, _("Yes"), key="y"), Item(False, _("No"), key="n")]
    return Menu(
        _("The table asks for your vote"), answers, partial(session.vote, on=motion), note=question
    )


def _rejoin(session: Session, split: Branched) -> Menu[bool]:
    if split.over:
        note = _("To rejoin them ends your game too. What was played here since would be lost.")
    else:
        note = _("You can ask for your seat there. What was played here since then would be lost.")
    text = f"{table.branched(split)}\n{note}"
    return confirm(_("The game has split in two"), text, _("Rejoin them"), session.rejoin)
