"""The keys and the lines of what-if and suggestions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from textual.content import Content

from core.game import Advice, View
from core.pandemic import notation, what_if
from core.pandemic.state import PandemicState
from core.pandemic.tabletop import SET_UP
from core.pandemic.what_if import Line
from core.pandemic.world import City
from core.refusal import Refusal
from tui.app.art.shapes import muted
from tui.app.board import Host, Sight
from tui.app.keys import Command
from tui.app.look import colours
from tui.pandemic.choosing.offer import Offer
from tui.pandemic.choosing.questions import Answer, Do
from tui.pandemic.drawing import marks
from tui.pandemic.drawing.caption import actions_left, wrapped_strip
from tui.pandemic.map.markings import Trail
from tui.pandemic.team.outline import gains, outline, trail
from tui.pandemic.team.suggestions import Suggested, SuggestionList
from tui.pandemic.team.what_if import WhatIf
from tui.pandemic.words.proposals import propose, purpose
from tui.text import _, pgettext


class Planning:
    """`offer` is what the board's usual keys act on: the what-if if there is one, or the game."""

    def __init__(
        self,
        host: Host,
        sight: Sight[PandemicState],
        changed: Callable[[], object],
        follow: Callable[[Answer], object],
        point: Callable[[City], object],
    ) -> None:
        self._host, self._changed, self._follow, self._point = host, changed, follow, point
        self.what_if: WhatIf | None = None
        self.suggestions = SuggestionList()
        self.see(sight)

    def see(self, sight: Sight[PandemicState]) -> None:
        self._sight = sight
        if self.what_if:
            self.what_if = self.what_if.following(sight) if self._can_plan else None
        self.suggestions.follow(sight)
        self._make_offer()

    def play(self, moves: Sequence[str]) -> None:
        """Make moves in the what-if."""
        if self.what_if is None:
            return
        try:
            if moves == ("undo",):
                self.what_if.undo()
            else:
                self.what_if.play([(self.offer.player_of(move), move) for move in moves])
        except Refusal as refusal:
            self._host.refuse(refusal)
        self._renew()

    def first_commands(self) -> Iterator[Command]:
        """Those that come before the board's own."""
        if hint := self._hint:
            yield Command("y", _("Try the hint"), partial(self._try_hint, hint))
        if self.what_if:
            if lines := self.what_if.plan.lines:
                help = _("Show this plan on everyone's map.")
                yield Command("w", _("Suggest"), partial(self._suggest, lines), help)
            yield Command("escape", _("Back to the game"), partial(self._set, None), pinned=True)
        elif chosen := self.suggestions.chosen:
            if not self._sight.hint and (moves := self._own_part(chosen)):
                help = _("Play your part of the suggestion. One undo takes it all back.")
                yield Command("y", _("Do it"), partial(self._follow, Do(moves)), help)
            several = len(self.suggestions.standing) > 1
            help = _("Bring a suggestion into view on the map.")
            yield Command("tab", _("Compare") if several else _("Show"), self._show_next, help)

    def later_commands(self) -> Iterator[Command]:
        if not self._can_plan:
            return
        if self.what_if is None:
            help = _("Try moves on a copy of the board, for any player, and suggest them.")
            yield Command("w", _("What if"), partial(self._open, ()), help)
            if any(each.author in self._sight.yours for each in self.suggestions.standing):
                help = _("Take your suggestion off everyone's map.")
                yield Command(
                    "backspace",
                    pgettext("a suggestion", "Withdraw"),
                    partial(self._host.suggest, ()),
                    help,
                )
            if chosen := self.suggestions.chosen:
                help = _("See where the suggestion leads, and change it.")
                yield Command("f", _("Try it"), partial(self._open, chosen.plan.lines), help)
        if self.what_if or not self._sight.prompt:
            help = _("See what a bot would do.")
            yield Command("h", _("Hint"), self._ask_hint, help, footer=self.what_if is not None)

    def what_if_notice(self) -> str:
        if self.what_if is None:
            return ""
        board = self.offer.board
        if board.ending:
            turn = _("the team would win")
        else:
            turn = f"{self.offer.names[self.offer.seat]}: {actions_left(board.actions_left)}"
        state = _("the table waits for you") if self._sight.prompt else _("not the real game")
        return " · ".join((_("What if"), turn, state))

    def trails(self) -> list[Trail]:
        if self.what_if:
            return [trail(self.what_if.plan, self._own_ink)]
        return self.suggestions.trails()

    def caption(self, width: int) -> Content | None:
        """The chosen suggestion, unless it has a row of its own."""
        chosen = None if self.what_if or self.suggestions.comparing else self.suggestions.chosen
        return self.suggestions.lines(chosen, self._sight.names, width)[0] if chosen else None

    def lines(self, width: int) -> list[Content]:
        """The rows that the viewer has asked for."""
        if self.what_if is None:
            compared = self.suggestions.standing if self.suggestions.comparing else ()
            names = self._sight.names
            return [row for each in compared for row in self.suggestions.lines(each, names, width)]
        plan = self.what_if.plan
        advice = _("Move as usual. Ending a turn draws nothing, and goes on to the next player.")
        words = outline(plan.lines) if plan.lines else Content(advice)
        return wrapped_strip(words, muted(gains(plan)), self._own_ink, width)

    @property
    def _own_ink(self) -> str:
        return colours().seat(self._sight.you or 0)

    @property
    def _can_plan(self) -> bool:
        sight, board = self._sight, self._sight.state.board
        return not (sight.you is None or sight.finished or board.ending or board.phase in SET_UP)

    def _make_offer(self) -> None:
        self._hint: Line | None = None
        if self.what_if:
            undoable = bool(self.what_if.plan.lines)
            self.offer = Offer.imagining(self.what_if.state, self._sight, undoable=undoable)
        else:
            self.offer = Offer(self._sight)

    def _renew(self) -> None:
        self._make_offer()
        self._changed()

    def _set(self, what_if: WhatIf | None) -> None:
        self.what_if = what_if
        self._renew()

    def _open(self, lines: Sequence[Line]) -> None:
        self._set(WhatIf(self._sight, lines))

    def _suggest(self, lines: Sequence[Line]) -> None:
        self._set(None)
        self._host.suggest(lines)

    def _own_part(self, suggestion: Suggested) -> tuple[str, ...]:
        """Out of turn that is one event card at most."""
        seat, first = suggestion.plan.lines[0]
        if notation.parse(first) not in self.offer.moves or self.offer.player_of(first) != seat:
            return ()
        moves = suggestion.plan.part_of(seat)
        prompt = self._sight.prompt
        return moves if prompt and not prompt.window and seat == self.offer.seat else moves[:1]

    def _show_next(self) -> None:
        self.suggestions.choose_next()
        if chosen := self.suggestions.chosen:
            self._changed()
            if stops := list(trail(chosen.plan, "").tags):
                self._point(stops[-1])

    def _ask_hint(self) -> None:
        asked = self.offer
        state = self.what_if.state if self.what_if else what_if.begin(self._sight.state)
        seat, names = Offer.imagining(state, self._sight).seat, self._sight.names

        def words(advice: Advice) -> Content:
            move = propose(notation.parse(advice.move), names)
            hint = _("Hint for {name}: {move}").format(name=names[seat], move=move)
            why = purpose(advice.intent, names) if advice.intent else ""
            return marks.spaced([Content.styled(hint, f"bold {colours().good}"), why], " · ")

        def show(advice: Advice) -> None:
            if self.offer.board is asked.board:
                self._hint = seat, advice.move
                self._host.tell(partial(words, advice))
                self._point(getattr(notation.parse(advice.move), "city", state.board.active.city))

        if not state.board.ending:
            self._host.advise(View(state, seat, {}), show)

    def _try_hint(self, hint: Line) -> None:
        self.what_if = self.what_if or WhatIf(self._sight)
        self.what_if.play([hint])
        self._renew()
