"""Alerts about the other people: their knocks, their proposals and their absence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from textual.content import Content

from core.flow import Seat, Shuffle
from net.notices import Knock, Motion, Player
from net.session import Session
from tui.app.look import colours
from tui.app.table.alerts.alert import Alert
from tui.app.widgets.menu import Item, Menu, confirm
from tui.app.widgets.text import Words
from tui.league.at_table import about_newcomer, is_colleague
from tui.text import _, clean, verbatim
from tui.words import ballots, table
from tui.words.game import Names


def votes(session: Session, names: Names) -> Iterator[Alert]:
    now = session.snapshot
    seated = now.you is not None
    if now.motion:
        known = is_colleague(session, now.motion.fingerprint or "")
        asked = replace(now.motion, fingerprint=None) if known else now.motion
        sentence = _question(asked, now.players, names)
        yield Alert(
            (now.motion, now.motion.id),
            sentence,
            _("Vote"),
            partial(_vote, session, now.motion, sentence),
            urgent=True,
        )
    yield from knocks(session)
    if now.supported and not seated:
        sentence = _("You have asked for a seat, and the players are voting. Your code is {code}.")
        sentence = sentence.format(code=verbatim(session.fingerprint))
        title = _("Stop asking for a seat?")
        withdraw = partial(confirm, title, sentence, _("Stop asking"), session.withdraw)
        yield Alert("seat", sentence, _("Stop asking"), withdraw)
    elif now.supported:
        sentence = _("You said yes, and the others are voting: {question}")
        if now.undecided:
            sentence = _("You said yes. No answer yet from {people}: {question}")
        sentence = sentence.format(
            people=table.people(table.without_bots(now.undecided, now.players), names),
            question=_question(now.supported, now.players, names),
        )
        withdraw = partial(
            confirm, _("Take back your yes?"), sentence, _("Take it back"), session.withdraw
        )
        yield Alert(("supported", now.supported), sentence, _("Take back"), withdraw)


def absences(session: Session, names: Names) -> Iterator[Alert]:
    now = session.snapshot
    for cheat in now.cheats:
        yield Alert(cheat, table.cheat(cheat, now.players))
    if not now.connected:
        yield Alert("lost", _("The table is out of reach. Trying again…"))
    if now.waiting:
        note = _("They can come back at any time, and the table will wait as long as you like.")
        question = partial(go_on_without, session, now.waiting, names, note)
        ours = now.you is not None and now.you not in now.waiting
        sentence = table.waiting(table.without_bots(now.waiting, now.players), names)
        yield Alert(now.waiting, sentence, _("Go on without them"), question if ours else None)


def knocks(session: Session) -> Iterator[Alert]:
    for knock in session.snapshot.knocks:
        sentence = _("{name} asks to watch.") if knock.watcher else _("{name} asks to join.")
        sentence = sentence.format(name=clean(knock.name))
        question = partial(_admission, session, knock, sentence)
        yield Alert(knock, sentence, _("Answer"), question, urgent=True)


def gathering(session: Session) -> Iterator[Alert]:
    """What a founder must see to before the game can start."""
    now = session.snapshot
    yield from knocks(session)
    if now.founder and now.waiting:
        late = table.people(now.waiting, table.seat_names(now.players))
        sentence = _("The game cannot start until it hears from {people}.").format(people=late)
        title = _("Put {people} out of the waiting room?").format(people=late)
        put_out = partial(confirm, title, sentence, _("Put out"), lambda: session.drop(now.waiting))
        yield Alert((now.waiting, now.players), sentence, _("Put out"), put_out)


def _question(motion: Motion, players: Sequence[Player], names: Names) -> str:
    leaving = table.without_bots(motion.leaving, players)
    return ballots.motion(replace(motion, leaving=leaving), names)


def _admission(session: Session, knock: Knock, sentence: str) -> Menu[bool]:
    code = _("Their screen should show the code {fingerprint}.")
    code = code.format(fingerprint=verbatim(knock.fingerprint))
    known = is_colleague(session, knock.fingerprint)
    return Menu(
        sentence,
        [Item(True, _("Let them in"), key="y"), Item(False, _("Turn them away"), key="n")],
        lambda welcome: session.admit(knock.fingerprint, welcome),
        note=_introduced(session, knock.name, knock.fingerprint, "" if known else code),
    )


def _introduced(session: Session, name: str, fingerprint: str, rest: str) -> Words:
    """A note that begins with what past games say of this newcomer."""
    colour = colours().good if is_colleague(session, fingerprint) else colours().warning
    about = Content.styled(about_newcomer(session, name, fingerprint), colour)
    return Content("\n").join(part for part in (about, Content(rest)) if part)


def go_on_without(session: Session, seats: tuple[Seat, ...], names: Names, why: str) -> Menu[bool]:
    people = table.without_bots(seats, session.snapshot.players)
    title = _("Go on without {people}?").format(people=table.people(people, names))
    if any(isinstance(moment.state.awaiting(), Shuffle) for moment in session.history):
        effect = _("If the others agree, a bot takes over. Any hidden cards may be dealt again.")
    else:
        effect = _("If the others agree, a bot takes over.")
    return confirm(title, f"{why}\n{effect}", _("Propose it"), lambda: session.drop(seats))


def _vote(session: Session, motion: Motion, question: str) -> Menu[bool]:
    answers = [Item(True, _("Yes"), key="y"), Item(False, _("No"), key="n")]
    note: Words = question
    if motion.fingerprint and not motion.returns:
        note = _introduced(session, motion.newcomer, motion.fingerprint, question)
    vote = partial(session.vote, on=motion)
    return Menu(_("The table asks for your vote"), answers, vote, note=note)
