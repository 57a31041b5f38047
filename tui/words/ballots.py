"""Sentences about changes of players: what is proposed, what passed, and what can be trusted."""

from collections.abc import Iterable

from net.notices import Branched, Hold, Motion, Passed, Player
from tui.text import _, clean, listed, ngettext, verbatim
from tui.words.game import Names
from tui.words.table import people, seat_names


def motion(motion: Motion, names: Names) -> str:
    """The question that a ballot puts."""
    sentences, newcomer = [], clean(motion.newcomer)
    if motion.ends:
        sentences.append(_("End the game now, with no winner?"))
    elif motion.leaving:
        question = _("Go on without {people}? Bots take the empty seats.")
        sentences.append(question.format(people=people(motion.leaving, names)))
    if motion.returns:
        sentences.append(_("Let {name} back in?").format(name=newcomer))
    elif motion.joining:
        question = _("Let {name} take the seat of {people}?")
        sentences.append(question.format(name=newcomer, people=people(motion.joining, names)))
    if motion.fingerprint and not motion.returns:
        code = _("Their screen should show the code {fingerprint}.")
        sentences.append(code.format(fingerprint=verbatim(motion.fingerprint)))
    if motion.forced_draw:
        sentences.append(_("When that seat was left, a draw had to be made again."))
    if motion.forced_deal:
        sentences.append(_("When that seat was left, the hidden cards had to be dealt again."))
    if motion.redeals:
        sentences.append(_("Everyone's hidden cards will be shuffled and dealt again."))
    return " ".join(sentences) or _("Go on with the same players?")


def passed(ballot: Passed, names: Names) -> str:
    """What a ballot did, who left in it and how, and whether a draw was made again.

    Give the names as they were before it, when those who left were not yet bots.
    """
    motion = ballot.motion
    sentences = [_("A ballot passed at step {step}.").format(step=ballot.step)]
    if ballot.farewells:
        sentence = ngettext(
            "{people} said farewell.", "{people} said farewell.", len(ballot.farewells)
        )
        sentences.append(sentence.format(people=people(ballot.farewells, names)))
    if ousted := [seat for seat in motion.leaving if seat not in ballot.farewells]:
        sentence = ngettext("{people} was voted out.", "{people} were voted out.", len(ousted))
        sentences.append(sentence.format(people=people(ousted, names)))
    if motion.joining:
        sentences.append(_arrival(ballot).format(name=clean(motion.newcomer)))
    if motion.ends and len(ballot.voters) == 1:
        sentences.append(
            _("{name} stopped the game alone.").format(name=clean(ballot.voters[0].name))
        )
    elif motion.ends:
        sentences.append(_("The players agreed to stop."))
    if motion.redeals:
        sentences.append(_("The hidden cards were shuffled and dealt again."))
    if ballot.redrawn:
        sentences.append(_("A draw was made again, because a leaver's secret was missing."))
    return " ".join(sentences)


def _arrival(ballot: Passed) -> str:
    if ballot.motion.returns:
        return _("{name} came back, with the same key.")
    if ballot.same_key:
        return _("{name} took a seat, with a key that had had another seat or name.")
    return _("{name} took a seat, with a new key.")


def with_codes(players: Iterable[Player]) -> str:
    """A name is whatever someone typed, so the key's fingerprint goes with it."""
    return listed(
        _("{name} ({fingerprint})").format(name=clean(p.name), fingerprint=verbatim(p.fingerprint))
        for p in players
    )


def solo_draws(count: int, who: str) -> str:
    return ngettext(
        "{count} draw was made by {people} alone, who could have chosen it.",
        "{count} draws were made by {people} alone, who could have chosen them.",
        count,
    ).format(count=count, people=who)


def branched(split: Branched) -> str:
    if split.over:
        sentence = _("The game has ended without you, with {people}.")
    else:
        sentence = _("The game goes on without you, with {people}.")
    return sentence.format(people=people(split.seats, seat_names(split.players)))


def draws_missed(split: Branched) -> str:
    if not split.draws:
        return _("No draw was made there without you.")
    sentence = ngettext(
        "{count} draw was made there without you.",
        "{count} draws were made there without you.",
        split.draws,
    ).format(count=split.draws)
    if not split.solo_draws:
        return sentence
    return f"{sentence} {solo_draws(split.solo_draws, listed(clean(p.name) for p in split.alone))}"


def hold(why: Hold) -> str:
    match why:
        case Hold.UNCONFIRMED:
            return _("Your move waits until another player shows that this laptop is up to date.")
        case Hold.NO_ONE_THERE:
            return _(
                "No one from this game is in reach. It may have ended while you were away: "
                "go on without them, or delete it in the lobby."
            )
        case Hold.REWOUND:
            return _(
                "This laptop has played further than the others' record goes, so they may know "
                "its next roll or its cards. Ask for your seat anew, or go on without them."
            )
