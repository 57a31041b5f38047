"""A table on this laptop alone, with a trusted referee: for lessons and practice."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from core.flow import (
    PASS,
    Answers,
    Chance,
    Decision,
    GiveWay,
    Input,
    Outcome,
    Play,
    Seat,
    Window,
)
from core.game import Advice, Event, Game, Level, Scene, State, Teammate, View
from core.referee import Referee
from core.refusal import Refusal
from core.script import seat_and_move
from net.notices import (
    Changed,
    Manner,
    Moment,
    Notice,
    Player,
    Prompt,
    Refused,
    Said,
    Snapshot,
)


class LocalTable:
    """Bots play every seat but `you`, at once. `listener` hears of each change."""

    def __init__(
        self, game: Game[Any], state: State, players: Sequence[Player], you: Seat, seed: int = 0
    ) -> None:
        self.game = game.name
        self.you = you
        self.listener: Callable[[Notice], None] = lambda notice: None
        self.history: list[Moment] = []
        self.moves: list[str] = []
        """The person's own, so far."""
        self.outcomes: deque[int] = deque()
        """Results for chance to have, before it is left to the seed."""
        self.pauses: Callable[[], bool] = lambda: False
        """Whether to stop where a bot would decide."""
        self._players = tuple(players)
        self._seed = seed
        self._referee = Referee(state, seed)
        self._bots = [
            game.adviser(seed + seat) if seat == you else game.bot(Level.NORMAL, seed + seat)
            for seat in range(len(players))
        ]
        self._waiting_card: str | None = None
        self._record(())

    @property
    def state(self) -> State:
        return self._referee.state

    @property
    def snapshot(self) -> Snapshot:
        view = self._view(self.you)
        return Snapshot(
            players=self._players,
            you=self.you,
            seats=(self.you,),
            moment=self.history[-1],
            view=view,
            prompt=self._prompt(view),
        )

    def stage(self, scene: Scene[Any], happened: Iterable[Event] = ()) -> None:
        """Go on from another position, as one more step."""
        self._referee = Referee(scene.state, self._seed)
        for seat in range(len(self._players)):
            self._referee.place(scene.secrets, seat)
        self._waiting_card = None
        self._record(tuple(happened))

    def play(self, move: str, turn: int | None = None, seat: Seat | None = None) -> None:
        if turn not in (None, len(self.history)):
            return
        try:
            play = self._view(self.you).declare(move)
        except Refusal as refusal:
            self.listener(Refused(refusal))
            return
        self.moves.append(play.move)
        match self.state.awaiting():
            case Window() as window:
                self._answer(window, play)
            case Decision(mover) if mover != self.you:
                self._waiting_card = play.move
                self._apply(GiveWay(self.you))
            case _:
                self._apply(play)
        self.run_on()

    def say(self, text: str, manner: Manner = Manner.CHAT) -> None:
        self.listener(Said(self.you, manner, text))
        asked = seat_and_move(text) if manner is Manner.ASK else None
        for seat, bot in enumerate(self._bots):
            if seat == self.you or not isinstance(bot, Teammate):
                continue
            if manner is Manner.SUGGEST:
                bot.consider(self._view(seat), self.you, text)
            elif asked and asked[0] == seat:
                bot.hear(self._view(seat), asked[1].strip())
            else:
                continue
            if bot.interrupts(self._view(seat)):
                self._apply(GiveWay(seat))
                self.run_on()

    async def hint(self) -> Advice | None:
        prompt = self.snapshot.prompt
        return self._bots[self.you].advise(prompt.view) if prompt else None

    def run_on(self) -> None:
        """Play on until the person must choose, or there is a pause, or the game is over."""
        while self.snapshot.prompt is None:
            match self.state.awaiting():
                case Decision(seat) if not self.pauses():
                    self._apply(self._bots_play(seat))
                case Window() as window:
                    move, self._waiting_card = self._waiting_card or PASS, None
                    self._answer(window, Play(self.you, PASS) if move == PASS else self._own(move))
                case Chance(sides) if self.outcomes:
                    self._apply(Outcome(self.outcomes.popleft() % sides))
                case _ if given := self._referee.automatic():
                    self._apply(given)
                case _:
                    break
        self.listener(Changed())

    def _view(self, seat: Seat) -> View[State]:
        return self._referee.view(seat)

    def _prompt(self, view: View[State]) -> Prompt | None:
        match self.state.awaiting():
            case Decision(seat) if seat == self.you:
                return Prompt(view, len(self.history), None)
            case Window(seats, reaction=True) as window if self.you in seats:
                return None if self._waiting_card else Prompt(view, len(self.history), window)
            case _:
                return None

    def _own(self, move: str) -> Play:
        return self._view(self.you).declare(move)

    def _bots_play(self, seat: Seat) -> Play:
        view = self._view(seat)
        return view.declare(self._bots[seat].advise(view).move)

    def _answer(self, window: Window, own: Play) -> None:
        plays = (own if seat == self.you else self._bots_play(seat) for seat in window.seats)
        self._apply(Answers(tuple(plays)))

    def _apply(self, given: Input) -> None:
        self._record(self._referee.apply(given))

    def _record(self, happened: tuple[Event, ...]) -> None:
        step = len(self.history)
        self.history.append(Moment(step, step.to_bytes(4), self.state, happened, self._players))
