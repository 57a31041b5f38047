"""A review in words, for the screen, the command line and the office chat."""

from collections.abc import Iterator, Sequence
from pkgutil import resolve_name
from typing import Final, NamedTuple

from core.flow import Over
from core.game import View
from core.review import Alternative, Analysis, Swing, Turn
from net.notices import ENDED_EARLY, Moment, Plan
from net.record.opening import game_named
from tui.games import GAMES, REGISTER
from tui.text import _, isolate, ngettext
from tui.words import table
from tui.words.chances import percent, side_names, whole_percent
from tui.words.game import Names, words_for

_SPARKS: Final = "▁▂▃▄▅▆▇█"
_MOST_SPARKS: Final = 40


class Points(NamedTuple):
    """A swing in whole percentage points, rounded so that the figures on a screen add up."""

    change: int
    draw: int
    choice: int

    @classmethod
    def of(cls, swing: Swing) -> "Points":
        change, choice = (
            whole_percent(swing.after) - whole_percent(swing.before),
            round(100 * swing.choice),
        )
        return cls(change, change - choice, choice)


def signed(points: int) -> str:
    return isolate(f"{points:+d}" if points else "0")


def span(swing: Swing) -> str:
    return _("{before} → {after}").format(before=percent(swing.before), after=percent(swing.after))


def turn_name(turn: Turn) -> str:
    return _("Turn {number}").format(number=turn.number)


def better_by(alternative: Alternative) -> str:
    count = round(100 * alternative.gain)
    return ngettext(
        "Another plan was {count} point better.", "Another plan was {count} points better.", count
    ).format(count=count)


def caveat() -> str:
    return _("The chances are estimates, for play like the bots'.")


def explanation(commentary: "Commentary") -> str:
    paragraphs = [
        _(
            "The chart has the chance of winning as each turn begins. It is an estimate, learnt "
            "from games between bots, and it uses only what everyone could see."
        ),
        _(
            "Each swing is in percentage points. Choice is what everyone's moves gained or lost, "
            "beside those that a bot would have made. Draw is the rest: the dice and the cards."
        ),
        _("A choice that rests on hidden cards cannot be judged, and counts as the draw.")
        if commentary.words.HIDDEN_HANDS
        else _(
            "A star marks a turn in which a bot found a clearly better plan, without knowing the "
            "cards to come. The replay draws it on the map."
        ),
        _("Press a turning point's number to see that moment in the replay."),
    ]
    return "\n\n".join(paragraphs)


class Commentary:
    """A game's `analysis`, which is yet to be made, and what there is to say of it."""

    def __init__(self, plan: Plan, history: Sequence[Moment]) -> None:
        self.plan, self.history = plan, tuple(history)
        self.game = game_named(plan.game, plan.rules_version, GAMES)
        self.words = words_for(plan.game)
        self.analysis = Analysis(self.game, resolve_name(REGISTER[plan.game].analyst), self.history)

    def names(self, turn: Turn | None = None) -> Names:
        """As they were in that turn, or else at the end."""
        return self.words.names(self.history[turn.start if turn else -1].players)

    def sides(self, turn: Turn | None = None) -> Names:
        return side_names(self.game, self.names(turn))

    def title(self) -> str:
        setup = self.words.setup(self.plan.players, self.plan.options)
        return " · ".join(filter(None, [_("Review"), self.words.title(), setup]))

    def progress(self) -> str:
        done, turns = len(self.analysis.turns), self.analysis.length
        return _("Reviewing turn {number} of {turns}…").format(number=done + 1, turns=turns)

    def outcome(self) -> str:
        last = self.history[-1]
        if last.ballot and last.ballot.motion.ends:
            return table.result(self.plan.game, ENDED_EARLY, self.names())
        if isinstance(awaited := last.state.awaiting(), Over):
            return table.result(self.plan.game, awaited.result, self.names())
        return _("The game is not finished.")

    def news(self, turn: Turn) -> str:
        steps = self.history[turn.start + 1 : turn.end + 1]
        return self.words.news(steps, turn.swing, self.names(turn))

    def _sparklines(self) -> Iterator[str]:
        """The chart in a line for each side."""
        curve = [chances for _step, chances in self.analysis.curve()]
        count = min(len(curve), _MOST_SPARKS)
        sample = [curve[round(i * (len(curve) - 1) / max(1, count - 1))] for i in range(count)]
        for seat, name in enumerate(self.sides()):
            sparks = "".join(_SPARKS[round(each[seat] * (len(_SPARKS) - 1))] for each in sample)
            yield f"{isolate(sparks)}  {isolate(name)}"

    def summary(self) -> Iterator[str]:
        yield from (self.title(), self.outcome(), *self._sparklines())
        yield from map(self._told, self.sides(), self.analysis.overall())

    def report(self) -> Iterator[str]:
        """All of it, as lines of plain text."""
        yield from self.summary()
        for turn in self.analysis.turning_points():
            yield from ("", *self._turn_told(turn))
        yield from ("", caveat())

    def _told(self, subject: str, swing: Swing) -> str:
        points = Points.of(swing)
        return _("{subject}: {span} (draw {draw}, choice {choice})").format(
            subject=subject,
            span=span(swing),
            draw=signed(points.draw),
            choice=signed(points.choice),
        )

    def _turn_told(self, turn: Turn) -> Iterator[str]:
        names, state = self.names(turn), self.history[turn.start].state
        yield self._told(f"{turn_name(turn)} · {isolate(names[turn.swing.seat])}", turn.swing)
        if news := self.news(turn):
            yield news
        if better := turn.better:
            moves = (self.words.move(m, View(state, seat, {}), names) for seat, m in better.moves)
            yield f"{better_by(better)} {' › '.join(moves)}"
