"""A finished game, told from its record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Final

from core.flow import Seat
from core.pandemic import events
from core.pandemic.components import CUBES_A_COLOUR, FATAL_OUTBREAK, FATAL_SPREAD, Rules
from core.pandemic.events import Ending
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import SET_UP, Tabletop
from core.pandemic.world import COLOURS, City, Colour
from net.notices import Moment
from tui.pandemic.prospects import closest_to_cure
from tui.pandemic.words.names import city_name, colour_name
from tui.text import _, listed, ngettext
from tui.words.game import Fact, Names, Story

_CLOSE: Final = Fraction(1, 5)


def story(history: Sequence[Moment], names: Names) -> Story:
    boards = [m.state.board for m in history if isinstance(m.state, PandemicState)]
    last = boards[-1]
    if last.phase in SET_UP:
        return Story()
    if last.ending is Ending.CURED:
        margin = _closest_call(boards)
    else:
        margin = Fact(_("Nearest cure"), _nearest_cure(last, names))
    facts = (
        Fact(_("Cures"), _cures(history, names)),
        margin,
        Fact(_("Worst chain"), _worst_chain(history)),
        Fact(_("Hardest worker"), _hardest_worker(history, names)),
        Fact(_("In all"), _tally(history, last)),
    )
    return Story(tuple(fact for fact in facts if fact.text))


def curers(history: Sequence[Moment]) -> dict[Colour, Seat]:
    """A cure that was undone counts for whoever made it last, if anyone did."""
    state = history[-1].state
    assert isinstance(state, PandemicState)
    return {
        event.colour: event.seat
        for moment in history
        for event in moment.events
        if isinstance(event, events.DiseaseCured) and event.colour in state.board.cured
    }


def _cures(history: Sequence[Moment], names: Names) -> str:
    found: dict[Seat, list[Colour]] = {}
    for colour, seat in curers(history).items():
        found.setdefault(seat, []).append(colour)
    return " · ".join(
        _("{name}: {colours}").format(name=names[seat], colours=listed(map(colour_name, cured)))
        for seat, cured in found.items()
    ) or _("None was found.")


def _closest_call(boards: Sequence[Tabletop]) -> Fact:
    share, words = min(_margins(boards), key=lambda margin: margin[0])
    return Fact(_("Closest call") if share <= _CLOSE else _("Room to spare"), words)


def _margins(boards: Sequence[Tabletop]) -> Iterator[tuple[Fraction, str]]:
    """Each way of losing, with the share of its allowance that was left at the worst."""
    first, last = boards[0], boards[-1]
    cards = last.cards_left
    words = ngettext("Won with {count} card left.", "Won with {count} cards left.", cards)
    yield Fraction(cards, max(1, first.cards_left)), words.format(count=cards)

    cubes, colour = min((board.supply(colour), colour) for board in boards for colour in COLOURS)
    words = ngettext(
        "The {colour} supply fell to {count} cube.",
        "The {colour} supply fell to {count} cubes.",
        cubes,
    )
    yield Fraction(cubes, CUBES_A_COLOUR), words.format(colour=colour_name(colour), count=cubes)

    if last.rules is Rules.CLASSIC:
        words = _("Outbreaks reached {count} of {most}.")
        count, most = last.outbreaks, FATAL_OUTBREAK
    else:
        words = _("The spread index reached {count} of {most}.")
        count, most = last.infection_rate, FATAL_SPREAD
    yield Fraction(most - 1 - count, most), words.format(count=count, most=most)


def _nearest_cure(last: Tabletop, names: Names) -> str:
    hands = [(closest_to_cure(last, c), c) for c in COLOURS if c not in last.cured]
    (seat, held, needed), colour = min(hands, key=lambda hand: hand[0].needed - hand[0].held)
    if not held:
        return ""
    return _("{name} held {held} of {needed} {colour} cards.").format(
        name=names[seat], held=min(held, needed), needed=needed, colour=colour_name(colour)
    )


def _worst_chain(history: Sequence[Moment]) -> str:
    """One card is one step, so a chain is all the outbreaks of a step."""
    chains: list[list[City]] = [
        [event.city for event in moment.events if isinstance(event, events.Outbreak)]
        for moment in history
    ]
    worst = max(chains, key=len)
    if len(worst) < 2:
        return ""
    return ngettext(
        "{count} outbreak, starting in {city}.",
        "{count} outbreaks, starting in {city}.",
        len(worst),
    ).format(count=len(worst), city=city_name(worst[0]))


def _hardest_worker(history: Sequence[Moment], names: Names) -> str:
    treatments: list[tuple[Seat, int]] = []
    for moment in history:
        if treated := [each for each in moment.events if isinstance(each, events.CityTreated)]:
            treatments.append((treated[0].seat, sum(each.count for each in treated)))
        for event in moment.events:
            if isinstance(event, events.MoveUndone) and event.move.startswith("treat"):
                del treatments[-1:]
    cubes = Counter(seat for seat, count in treatments for _cube in range(count))
    if not cubes:
        return ""
    ((seat, count),) = cubes.most_common(1)
    return ngettext("{name} treated {count} cube.", "{name} treated {count} cubes.", count).format(
        name=names[seat], count=count
    )


def _tally(history: Sequence[Moment], last: Tabletop) -> str:
    turns = sum(isinstance(e, events.TurnBegan) for moment in history for e in moment.events)
    return _("Turns: {turns} · Epidemics: {epidemics} · Outbreaks: {outbreaks}").format(
        turns=max(1, turns), epidemics=last.epidemics, outbreaks=last.outbreaks
    )
